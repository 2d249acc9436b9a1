//! `grader doctor`: says what is in force on this machine, and how to improve it.

use anyhow::anyhow;

use super::{Outcome, next, print_line};
use crate::build::Gcc;
use crate::sandbox::{NoSandbox, Sandbox};
use crate::terminal::say;
use crate::testing::Runner;

pub fn run() -> Outcome {
    let gcc = Gcc::find();
    match &gcc {
        Ok(gcc) => {
            print_line(&say!("doctor-compiler", path = gcc.path.display(), version = gcc.version))
        }
        Err(_) => print_line(&say!("doctor-no-compiler")),
    }
    let sandbox = Sandbox::confined(Gcc::or_absent().folders()).map_err(|error| {
        let reasons = error.downcast_ref().map_or_else(|| error.to_string(), NoSandbox::reasons);
        print_line(&say!("doctor-no-sandbox"));
        print_cure(&reasons);
        if !is_listener_taken(&reasons) {
            print_line(&format!("  {}", say!("doctor-get-landlock")));
        }
        anyhow!(reasons)
    })?;
    match sandbox.setback() {
        Some(reason) => {
            print_line(&say!("doctor-landlock", reason));
            print_cure(reason);
        }
        None => print_line(&say!("doctor-namespaces")),
    }
    if sandbox.is_as_root() {
        print_line(&say!("doctor-root"));
    }
    if std::ffi::c_char::MIN == 0 {
        print_line(&say!("doctor-unsigned-char"));
    }
    gcc?;
    let has_sanitizers = Runner::new(true)?.has_sanitizers();
    print_line(&if has_sanitizers {
        say!("doctor-sanitizers")
    } else {
        say!("doctor-no-sanitizers")
    });
    print_line(&say!("doctor-cores", count = rayon::current_num_threads()));
    next::suggest(&say!("next-init"));
    Ok(())
}

/// `reasons` come from a worker, as text.
fn is_listener_taken(reasons: &str) -> bool {
    reasons.contains(&std::io::Error::from_raw_os_error(libc::EBUSY).to_string())
}

fn print_cure(reasons: &str) {
    let cure = if is_listener_taken(reasons) {
        say!("doctor-free-listener")
    } else {
        say!("doctor-allow-namespaces")
    };
    print_line(&format!("  {cure}"));
}
