//! Limits that the kernel itself keeps, where a service manager has given this process a cgroup of
//! its own.
//!
//! They also count the kernel's memory and the swap. Without them, the workers' own measuring has
//! to do.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

const MOST_TASKS: u32 = 512;

pub struct ControlGroups {
    folder: PathBuf,
    count: AtomicU64,
}

/// It is removed when dropped.
pub struct ControlGroup(PathBuf);

impl ControlGroups {
    /// `None` unless systemd's `Delegate=yes`, or the like, is in force. It comes before any child
    /// is started.
    pub fn delegated() -> Option<Self> {
        let own = fs::read_to_string("/proc/self/cgroup").ok()?;
        let folder = Path::new("/sys/fs/cgroup")
            .join(own.lines().find_map(|line| line.strip_prefix("0::/"))?);
        let is_marked = rustix::fs::getxattr(&folder, "user.delegate", &mut [0; 8][..]).is_ok();
        // Root may write to any cgroup, also to one that is not its own to change.
        if rustix::process::geteuid().is_root() && !is_marked {
            return None;
        }
        let is_alone = fs::read_to_string(folder.join("cgroup.procs")).ok()?.trim()
            == std::process::id().to_string();
        let controllers = fs::read_to_string(folder.join("cgroup.controllers")).ok()?;
        let has = |wanted| controllers.split_whitespace().any(|controller| controller == wanted);
        if !is_alone || !has("memory") || !has("pids") {
            return None;
        }
        // A group that has processes cannot pass limits on to groups inside it.
        fs::create_dir_all(folder.join("server")).ok()?;
        fs::write(folder.join("server/cgroup.procs"), "0").ok()?;
        fs::write(folder.join("cgroup.subtree_control"), "+memory +pids").ok()?;
        Some(Self { folder, count: AtomicU64::new(0) })
    }

    /// Puts a process, and all that it starts from now on, under a limit of `memory` bytes.
    pub fn limit(&self, process: u32, memory: u64) -> io::Result<ControlGroup> {
        let group = ControlGroup(
            self.folder.join(format!("hand-in-{}", self.count.fetch_add(1, Ordering::Relaxed))),
        );
        fs::create_dir_all(&group.0)?;
        fs::write(group.0.join("memory.max"), memory.to_string())?;
        // If only the student's program were killed, that would look like its own crash.
        fs::write(group.0.join("memory.oom.group"), "1")?;
        fs::write(group.0.join("pids.max"), MOST_TASKS.to_string())?;
        let swap = group.0.join("memory.swap.max");
        if swap.exists() {
            fs::write(swap, "0")?;
        }
        fs::write(group.0.join("cgroup.procs"), process.to_string())?;
        Ok(group)
    }
}

impl Drop for ControlGroup {
    /// Its last processes may still be dying.
    fn drop(&mut self) {
        for _ in 0..50 {
            if fs::remove_dir(&self.0).is_ok() {
                return;
            }
            std::thread::sleep(Duration::from_millis(10));
        }
    }
}
