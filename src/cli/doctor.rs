//! `grader doctor`: says what is in force on this machine, and how to improve it.

use anyhow::anyhow;

use super::{Outcome, print};
use crate::build::Gcc;
use crate::pipeline::Runner;
use crate::sandbox::{Sandbox, Tier};

const ALLOW_NAMESPACES: &str = "  To allow user namespaces, which confine more tightly:
    Ubuntu 24.04 and later: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
    elsewhere:              sudo sysctl user.max_user_namespaces=15000
    Docker:                 --security-opt seccomp=unconfined --security-opt systempaths=unconfined
";

pub fn run() -> Outcome {
    let gcc = Gcc::find()?;
    print(&format!("compiler:   {}\n", gcc.path.display()));
    let sandbox = Sandbox::confined(gcc.folders()).map_err(|error| {
        print(&format!(
            "sandbox:    none\n{ALLOW_NAMESPACES}  Or use Linux 6.2 or later, booted with landlock in its lsm= list.\n"
        ));
        anyhow!("{}", error.to_string().split("\n`grader doctor`").next().unwrap_or_default())
    })?;
    match (sandbox.tier(), sandbox.setback()) {
        (Tier::Landlock, Some(setback)) => {
            print(&format!("sandbox:    Landlock with seccomp, because: {setback}\n{ALLOW_NAMESPACES}"))
        }
        _ => print("sandbox:    namespaces with seccomp\n"),
    }
    let has_sanitizers = Runner::new()?.has_sanitizers();
    print(if has_sanitizers {
        "sanitizers: installed\n"
    } else {
        "sanitizers: absent, so crashes are not traced to a line. Install libasan and libubsan.\n"
    });
    print(&format!("cores:      {}\n", rayon::current_num_threads()));
    Ok(())
}
