//! The second tier, for machines that forbid user namespaces.
//!
//! Landlock hides the files. What namespaces would also have done, the worker does by hand:
//! it is asked about each call that starts a process or sends a signal.

use std::io;
use std::path::{Path, PathBuf};

use anyhow::Result;
use landlock::{
    ABI, Access, AccessFs, CompatLevel, Compatible, Ruleset, RulesetAttr, RulesetCreated,
    RulesetCreatedAttr, path_beneath_rules,
};
use libc::c_long;
use rustix::io::Errno;
use rustix::process::{self, Pid};
use rustix::thread::{CapabilitySet, CapabilitySets};

use super::job::OWN_PATH;
use super::{namespaces, usage, view};

/// The first version that also guards against truncating a file.
const NEEDED: ABI = ABI::V3;
/// Not in every architecture's table of the `libc` crate.
const SYS_FCHMODAT2: c_long = 452;
const SYS_SETXATTRAT: c_long = 463;
const SYS_REMOVEXATTRAT: c_long = 466;
const SYS_FILE_SETATTR: c_long = 469;
const F_SETOWN_EX: u32 = 15;

#[cfg(target_arch = "x86_64")]
const OLD_CALLS: (&[c_long], &[c_long]) = (
    &[libc::SYS_fork, libc::SYS_vfork],
    &[
        libc::SYS_chmod,
        libc::SYS_chown,
        libc::SYS_lchown,
        libc::SYS_utime,
        libc::SYS_utimes,
        libc::SYS_futimesat,
    ],
);
#[cfg(not(target_arch = "x86_64"))]
const OLD_CALLS: (&[c_long], &[c_long]) = (&[], &[]);

const SIGNALLING: [c_long; 5] = [
    libc::SYS_kill,
    libc::SYS_tkill,
    libc::SYS_tgkill,
    libc::SYS_rt_sigqueueinfo,
    libc::SYS_rt_tgsigqueueinfo,
];
const FORBIDDEN: [c_long; 20] = [
    // Leaving the process group, by which the job is counted and killed.
    libc::SYS_setsid,
    libc::SYS_setpgid,
    libc::SYS_pidfd_send_signal,
    // Filling the disk faster than it is measured.
    libc::SYS_fallocate,
    // Changes to files that Landlock does not guard.
    libc::SYS_fchmod,
    libc::SYS_fchmodat,
    SYS_FCHMODAT2,
    libc::SYS_fchown,
    libc::SYS_fchownat,
    libc::SYS_utimensat,
    libc::SYS_setxattr,
    libc::SYS_lsetxattr,
    libc::SYS_fsetxattr,
    SYS_SETXATTRAT,
    libc::SYS_removexattr,
    libc::SYS_lremovexattr,
    libc::SYS_fremovexattr,
    SYS_REMOVEXATTRAT,
    SYS_FILE_SETATTR,
    libc::SYS_inotify_add_watch,
];

/// Readies the worker, and fails if the kernel's Landlock will not do.
pub fn prepare() -> Result<()> {
    ruleset()?;
    // In a container that maps no other user, root stays root, but loses its capabilities below.
    drop(namespaces::leave_root());
    let none = CapabilitySet::empty();
    rustix::thread::set_capabilities(
        None,
        CapabilitySets { effective: none, permitted: none, inheritable: none },
    )?;
    Ok(())
}

fn ruleset() -> Result<RulesetCreated> {
    Ok(Ruleset::default()
        .set_compatibility(CompatLevel::HardRequirement)
        .handle_access(AccessFs::from_all(NEEDED))?
        .create()?)
}

/// Called in the job's process, just before it executes. It may also read the `further` paths.
pub fn enter(workspace: &Path, further: &[PathBuf], is_own: bool) -> io::Result<()> {
    let confine = || -> Result<()> {
        let readable = view::for_runs()
            .map(Path::to_owned)
            .chain(further.iter().cloned())
            .chain(["/proc/self".into()]);
        let readable = readable.chain(is_own.then(|| OWN_PATH.into()));
        let writable = [workspace].into_iter().chain(view::DEVICES.iter().map(Path::new));
        ruleset()?
            .add_rules(path_beneath_rules(readable, AccessFs::from_read(NEEDED)))?
            .add_rules(path_beneath_rules(writable, AccessFs::from_all(NEEDED)))?
            .restrict_self()?;
        Ok(())
    };
    confine().map_err(io::Error::other)
}

/// The calls about which the worker is asked.
pub fn guarded_calls() -> Vec<c_long> {
    [&[libc::SYS_clone, libc::SYS_fcntl][..], OLD_CALLS.0, OLD_CALLS.1, &SIGNALLING, &FORBIDDEN]
        .concat()
}

/// Decides on a job's guarded calls. It looks only at registers, which the caller cannot change
/// meanwhile.
pub struct Guard {
    leader: Pid,
    most_processes: u64,
    /// Never below the number alive.
    started: u64,
}

impl Guard {
    pub fn new(leader: Pid, most_processes: u64) -> Self {
        Self { leader, most_processes, started: 1 }
    }

    pub fn decide(&mut self, call: c_long, args: [u64; 6]) -> Result<(), Errno> {
        if call == libc::SYS_clone || OLD_CALLS.0.contains(&call) {
            return self.admit_process();
        }
        if call == libc::SYS_fallocate {
            // Linkers then write their output the ordinary way.
            return Err(Errno::OPNOTSUPP);
        }
        let is_allowed = if SIGNALLING.contains(&call) {
            let target = args[0] as i32;
            let is_ours = |pid| usage::is_led_by(pid, self.leader);
            if target > 0 {
                is_ours(target)
            } else {
                call == libc::SYS_kill && [0, -self.leader.as_raw_pid()].contains(&target)
            }
        } else {
            // A descriptor's owner is sent signals.
            call == libc::SYS_fcntl
                && ![libc::F_SETOWN as u32, F_SETOWN_EX].contains(&(args[1] as u32))
        };
        if is_allowed { Ok(()) } else { Err(Errno::PERM) }
    }

    fn admit_process(&mut self) -> Result<(), Errno> {
        if self.started >= self.most_processes {
            self.started = usage::sample(Some(self.leader)).map_or(u64::MAX, |used| used.tasks);
        }
        if self.started >= self.most_processes {
            return Err(Errno::AGAIN);
        }
        self.started += 1;
        Ok(())
    }
}

/// Orphans then become the worker's children, to be counted and reaped.
pub fn adopt_orphans() -> io::Result<()> {
    Ok(process::set_child_subreaper(Some(process::getpid()))?)
}
