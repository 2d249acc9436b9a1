//! Confines a whole copy of the grader, before it unpacks or parses a student's upload.
//!
//! A parser may have a bug that an upload can use. The process then finds no secret, can change no
//! file, and has no network. It can still start the workers that confine the student's program.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::mount::{self, MountFlags, MountPropagationFlags};
use rustix::process::{self, Pid, PidfdFlags, Signal, WaitOptions};
use rustix::thread::{self, CapabilitySet, CapabilitySets, UnshareFlags};
use serde::{Deserialize, Serialize};

use super::{namespaces, syscalls, usage};
use crate::model::MIB;
use crate::terminal::say;

const TICK: Timespec = Timespec { tv_sec: 0, tv_nsec: 20_000_000 };

#[derive(Deserialize, Serialize)]
pub struct Enclosure {
    /// These files and folders look empty. The first is a folder, and takes the temporary files.
    pub hidden: Vec<PathBuf>,
    /// Resident bytes of the process itself.
    pub memory: u64,
    /// By the clock, for it and all that it starts.
    pub time: Duration,
}

impl Enclosure {
    /// Returns in a child. The caller's process, which must have one thread, watches the child and
    /// then exits.
    pub fn enter(&self) -> Result<()> {
        thread::set_no_new_privs(true)?;
        let (uid, gid) = (process::geteuid(), process::getegid());
        // Root needs no user namespace, and inside one its workers could not become `nobody`.
        if !uid.is_root() {
            namespaces::unshare_as(UnshareFlags::empty(), uid.as_raw(), gid.as_raw())
                .with_context(|| say!("no-namespaces"))?;
        }
        namespaces::unshare(UnshareFlags::NEWPID).with_context(|| say!("no-namespaces"))?;
        if let Some(child) = namespaces::fork()? {
            process::set_parent_process_death_signal(Some(Signal::KILL))?;
            let succeeded = self.watch(child)?;
            std::process::exit(i32::from(!succeeded));
        }
        process::set_parent_process_death_signal(Some(Signal::KILL))?;
        process::setsid()?;
        self.cover_files().with_context(|| say!("cannot-hide-site"))?;
        let kept = if uid.is_root() {
            CapabilitySet::SETUID | CapabilitySet::SETGID
        } else {
            CapabilitySet::empty()
        };
        let sets = CapabilitySets {
            effective: kept,
            permitted: kept,
            inheritable: CapabilitySet::empty(),
        };
        thread::set_capabilities(None, sets)?;
        // SAFETY: the process has one thread, so nothing else reads the environment.
        unsafe { std::env::set_var("TMPDIR", &self.hidden[0]) };
        syscalls::refuse_network()
    }

    fn cover_files(&self) -> Result<()> {
        namespaces::unshare(UnshareFlags::NEWNS | UnshareFlags::NEWIPC)?;
        mount::mount_change("/", MountPropagationFlags::PRIVATE | MountPropagationFlags::REC)?;
        namespaces::make_read_only(Path::new("/"))?;
        let inert = MountFlags::NOSUID | MountFlags::NODEV;
        for path in &self.hidden {
            if path.is_dir() {
                mount::mount("tmpfs", path, "tmpfs", inert, c"size=512m,mode=700")?;
            } else if path.exists() {
                mount::mount_bind("/dev/null", path)?;
            }
        }
        // The old one shows the server's process.
        mount::mount("proc", "/proc", "proc", inert | MountFlags::NOEXEC, None)?;
        Ok(process::chdir("/")?)
    }

    /// Returns whether the child succeeded. On an `Err` this process ends, and that kills the
    /// child.
    fn watch(&self, child: Pid) -> Result<bool> {
        let (started, ended) = (Instant::now(), process::pidfd_open(child, PidfdFlags::empty())?);
        while rustix::io::retry_on_intr(|| {
            poll(&mut [PollFd::new(&ended, PollFlags::IN)], Some(&TICK))
        })? == 0
        {
            if started.elapsed() > self.time {
                bail!(say!("hand-in-too-slow", time = self.time.as_secs()));
            }
            if usage::resident(child) > self.memory {
                bail!(say!("hand-in-too-large", memory = self.memory / MIB));
            }
        }
        let (_, status) = process::waitpid(Some(child), WaitOptions::empty())?
            .with_context(|| say!("child-gone"))?;
        if let Some(signal) = status.terminating_signal() {
            bail!(say!("grader-crashed", signal));
        }
        Ok(status.exit_status() == Some(0))
    }
}
