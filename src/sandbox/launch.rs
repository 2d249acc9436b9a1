//! Starts a job's process, and ends all that it leaves.

use std::collections::BTreeMap;
use std::ffi::{OsStr, OsString};
use std::io;
use std::os::fd::OwnedFd;
use std::os::unix::net::UnixStream;
use std::os::unix::process::ExitStatusExt;
use std::path::Path;
use std::process::ExitStatus;
use std::time::Duration;

use anyhow::{Context, Result};
use rustix::process::{self, Pid, Resource, Rlimit, Signal};

use super::job::{Confinement, Job, Program, Tier};
use super::spawn::{Invocation, c_string, spawn};
use super::trap::Trap;
use super::usage::{self, Usage};
use super::workspace::{PROGRAM, Workspace};
use super::{fence, view};
use crate::terminal::say;

const OPEN_FILES: u64 = 256;

/// A job's processes. Dropping it kills them.
pub struct Family {
    pub leader: Pid,
    /// Readable once the leader has ended.
    pub pidfd: OwnedFd,
    /// The job's own trap, where the worker has none for all jobs.
    pub trap: Option<Trap>,
    /// In a namespace, every process but the worker is the job's; elsewhere, the leader's group is.
    has_namespace: bool,
    reaped: bool,
}

/// The most that this user may give a job.
pub fn largest_stack() -> u64 {
    process::getrlimit(Resource::Stack).maximum.unwrap_or(u64::MAX)
}

pub fn start(
    job: &Job,
    confinement: &Confinement,
    workspace: &Workspace,
    streams: [OwnedFd; 3],
) -> Result<Family> {
    let (root, work) = (workspace.root(), workspace.inside("work"));
    let mut limits = vec![
        (Resource::Core, 0),
        (Resource::Stack, job.limits.stack),
        (Resource::Nofile, OPEN_FILES),
        (Resource::Fsize, job.limits.disk),
        // Only a backstop: the worker watches CPU time more finely.
        (Resource::Cpu, job.limits.cpu.as_secs() + 2),
    ];
    if root.is_some() {
        // The worker's two processes count too. Outside a namespace all of the user's would.
        limits.push((Resource::Nproc, job.limits.processes + 2));
    }
    let (worker_end, job_end) =
        (confinement.tier == Tier::Landlock).then(UnixStream::pair).transpose()?.unzip();
    let further = match job.program {
        _ if confinement.tier != Tier::Landlock => Vec::new(),
        Program::Installed(_) => {
            view::for_tools(&confinement.toolchain).map(Path::to_owned).collect()
        }
        _ => view::compiler_libraries(&confinement.toolchain),
    };
    let prepare = || {
        process::setsid()?;
        process::set_parent_process_death_signal(Some(Signal::KILL))?;
        if let Some(root) = root {
            process::chroot(root)?;
        }
        process::chdir(&work)?;
        for &(resource, wanted) in &limits {
            let value = Some(wanted.min(process::getrlimit(resource).maximum.unwrap_or(wanted)));
            process::setrlimit(resource, Rlimit { current: value, maximum: value })?;
        }
        // SAFETY: this sets a flag of the process. Fixed addresses make stray reads repeatable.
        unsafe { libc::personality(libc::ADDR_NO_RANDOMIZE as libc::c_ulong) };
        if let Some(socket) = &job_end {
            fence::enter(&workspace.base(), &further, job.program.is_own())?;
            Trap::install(&fence::guarded_calls(), true)?.send(socket)?;
        }
        Ok(())
    };
    let started =
        invocation(job, confinement.tier, workspace, streams).and_then(|what| spawn(what, prepare));
    let (leader, pidfd) = started.with_context(|| say!("cannot-run", path = job.program.name()))?;
    let mut family =
        Family { leader, pidfd, trap: None, has_namespace: root.is_some(), reaped: false };
    family.trap = worker_end.map(Trap::receive).transpose()?;
    Ok(family)
}

fn invocation(
    job: &Job,
    tier: Tier,
    workspace: &Workspace,
    streams: [OwnedFd; 3],
) -> io::Result<Invocation> {
    let path = match &job.program {
        Program::Installed(path) | Program::Interpreted { interpreter: path, .. } => path.clone(),
        Program::Built { .. } => workspace.inside(PROGRAM),
    };
    let mut env: BTreeMap<OsString, OsString> = match tier {
        Tier::Trusting => std::env::vars_os().collect(),
        _ => [("TMPDIR".into(), workspace.inside("tmp").into())].into(),
    };
    let own = if let Program::Built { env, .. } = &job.program { &env[..] } else { &[] };
    env.extend(own.iter().chain(&job.env).map(|(name, value)| (name.into(), value.into())));
    let setting =
        |(name, value): (OsString, OsString)| c_string([name, value].join(OsStr::new("=")));
    Ok(Invocation {
        path: c_string(path)?,
        args: [&job.program.name()]
            .into_iter()
            .chain(&job.args)
            .map(c_string)
            .collect::<io::Result<_>>()?,
        env: env.into_iter().map(setting).collect::<io::Result<_>>()?,
        streams,
    })
}

impl Family {
    pub fn usage(&self) -> io::Result<Usage> {
        usage::sample((!self.has_namespace).then_some(self.leader))
    }

    pub fn signal(&self, signal: Signal) {
        if self.reaped {
            return;
        }
        // Only the first process of a pid namespace may use -1, which elsewhere means the user's
        // all.
        let everyone = self.has_namespace && process::getpid().is_init();
        let target = if everyone { -1 } else { -self.leader.as_raw_pid() };
        // SAFETY: `kill` touches no memory. It fails only if no process is left.
        unsafe { libc::kill(target, signal.as_raw()) };
    }

    /// Kills what still runs, and returns how the leader ended and what all of them used.
    pub fn reap(&mut self) -> io::Result<(ExitStatus, Usage)> {
        self.signal(Signal::KILL);
        self.reaped = true;
        let (mut ending, mut total) = (None, Usage::default());
        loop {
            let mut status = 0;
            // SAFETY: `rusage` is plain integers.
            let mut used: libc::rusage = unsafe { std::mem::zeroed() };
            // SAFETY: both pointers are to locals of the right types.
            let pid = unsafe {
                libc::wait4(
                    if self.has_namespace { -1 } else { -self.leader.as_raw_pid() },
                    &mut status,
                    libc::__WALL,
                    &mut used,
                )
            };
            if pid < 0 {
                return ending.map(|ending| (ending, total)).ok_or_else(io::Error::last_os_error);
            }
            if pid == self.leader.as_raw_pid() {
                ending = Some(ExitStatus::from_raw(status));
            }
            for time in [used.ru_utime, used.ru_stime] {
                total.cpu += Duration::new(time.tv_sec as u64, time.tv_usec as u32 * 1000);
            }
            total.memory = total.memory.max(used.ru_maxrss as u64 * 1024);
        }
    }
}

impl Drop for Family {
    fn drop(&mut self) {
        if !self.reaped {
            drop(self.reap());
        }
    }
}
