//! `grader doctor`: says what is in force on this machine, and how to improve it.

use anyhow::anyhow;

use super::{Outcome, print};
use crate::build::Gcc;
use crate::sandbox::{Sandbox, Tier};
use crate::testing::Runner;

const ALLOW_NAMESPACES: &str = "  To allow user namespaces, which confine more tightly:
    Ubuntu 24.04 and later: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
    elsewhere:              sudo sysctl user.max_user_namespaces=15000
";
const IN_DOCKER: &str = "    Docker, whose default profiles deny namespaces and `mount`:
      --security-opt seccomp=unconfined --security-opt apparmor=unconfined --security-opt systempaths=unconfined
";
const GET_LANDLOCK: &str = "  Or use Linux 6.2 or later, booted with landlock in its lsm= list.\n";
const FREE_THE_LISTENER: &str =
    "  Something else holds the one seccomp listener that Linux allows. WSL 2 does with mirrored networking:
    set networkingMode=NAT under [wsl2] in .wslconfig, in your Windows home folder, and run `wsl --shutdown`.
";

pub fn run() -> Outcome {
    let gcc = Gcc::find();
    match &gcc {
        Ok(gcc) => print(&format!("compiler:   {} ({})\n", gcc.path.display(), gcc.version)),
        Err(_) => print("compiler:   none, so only ΓΛΩΣΣΑ and interpreted languages can be graded\n"),
    }
    let sandbox = Sandbox::confined(Gcc::or_absent().folders()).map_err(|error| {
        let reasons = error.to_string();
        print(&format!("sandbox:    none\n{}", cure(&reasons, GET_LANDLOCK)));
        anyhow!("{}", reasons.split("\n`grader doctor`").next().unwrap_or_default())
    })?;
    match (sandbox.tier(), sandbox.setback()) {
        (Tier::Landlock, Some(setback)) => {
            print(&format!("sandbox:    Landlock with seccomp, because: {setback}\n{}", cure(setback, "")))
        }
        _ => print("sandbox:    namespaces with seccomp\n"),
    }
    if sandbox.is_as_root() {
        print("user:       programs run as root, without its powers. Run the grader as another user.\n");
    }
    if std::ffi::c_char::MIN == 0 {
        print(
            "char:       unsigned on this processor. Programs are built with -fsigned-char, so that it can hold EOF.\n",
        );
    }
    gcc?;
    let has_sanitizers = Runner::new()?.has_sanitizers();
    print(if has_sanitizers {
        "sanitizers: installed\n"
    } else {
        "sanitizers: absent, so crashes are not traced to a line. Install libasan and libubsan.\n"
    });
    print(&format!("cores:      {}\n", rayon::current_num_threads()));
    Ok(())
}

/// `reasons` come from a worker, as text.
fn cure(reasons: &str, further: &str) -> String {
    if reasons.contains(&std::io::Error::from_raw_os_error(libc::EBUSY).to_string()) {
        FREE_THE_LISTENER.to_owned()
    } else {
        [ALLOW_NAMESPACES, IN_DOCKER, further].concat()
    }
}
