//! Decides on a job's file locks. A lock on a shared library would be a signal to other jobs, which
//! see that file too.

use std::fs;
use std::path::Path;

use libc::c_long;
use rustix::io::Errno;

/// The commands of `fcntl` that set a lock or look at one.
pub const LOCK_COMMANDS: [libc::c_int; 6] = [
    libc::F_GETLK,
    libc::F_SETLK,
    libc::F_SETLKW,
    libc::F_OFD_GETLK,
    libc::F_OFD_SETLK,
    libc::F_OFD_SETLKW,
];

pub fn is_about_a_lock(call: c_long, args: [u64; 6]) -> bool {
    call == libc::SYS_flock
        || (call == libc::SYS_fcntl && LOCK_COMMANDS.contains(&(args[1] as libc::c_int)))
}

/// Only files in the job's own `workspace` may be locked.
pub fn decide(process: u32, descriptor: u64, workspace: &Path) -> Result<(), Errno> {
    // Another thread could put another file in the descriptor's place, after the check.
    let is_alone =
        fs::read_dir(format!("/proc/{process}/task")).is_ok_and(|threads| threads.count() == 1);
    let file = fs::read_link(format!("/proc/{process}/fd/{}", descriptor as u32))
        .map_err(|_| Errno::BADF)?;
    let is_own = workspace.canonicalize().is_ok_and(|workspace| file.starts_with(workspace));
    if is_alone && is_own { Ok(()) } else { Err(Errno::NOLCK) }
}
