//! What a job's processes are using, read from `/proc`.

use std::collections::HashSet;
use std::fs;
use std::io;
use std::os::unix::fs::FileTypeExt;
use std::path::{Path, PathBuf};
use std::time::Duration;

use rustix::param::{clock_ticks_per_second, page_size};
use rustix::process::Pid;

use crate::model::MIB;

/// Every program needs some of the kernel's memory. That is not held against a tight limit.
const FREE_IN_KERNEL: u64 = 2 * MIB;
const PIPE_BUFFER: u64 = 64 * 1024;
const SOCKET_BUFFER: u64 = 256 * 1024;

#[derive(Clone, Copy, Default)]
pub struct Usage {
    pub cpu: Duration,
    pub memory: u64,
    /// Whether any process is running, or would be if it had a core or the disk.
    pub busy: bool,
    /// Processes and their threads.
    pub tasks: u64,
}

pub fn is_led_by(pid: i32, leader: Pid) -> bool {
    // SAFETY: `getpgid` touches no memory. The kernel's own threads answer 0, which `rustix` cannot
    // express.
    unsafe { libc::getpgid(pid) == leader.as_raw_pid() }
}

/// Sums over the processes led by `leader`, or with `None` over all but process 1.
pub fn sample(leader: Option<Pid>) -> io::Result<Usage> {
    let (mut total, mut in_kernel, mut buffers) = (Usage::default(), 0, HashSet::new());
    for entry in fs::read_dir("/proc")?.flatten() {
        let pid = entry.file_name().to_str().and_then(|name| name.parse::<i32>().ok());
        let is_the_jobs =
            pid.is_some_and(|pid| leader.map_or(pid != 1, |leader| is_led_by(pid, leader)));
        let Some(stat) = is_the_jobs.then(|| Stat::read(entry.path().join("stat"))).flatten()
        else {
            continue;
        };
        total.tasks += stat.field(20);
        let ticks: u64 = (14..=17).map(|field| stat.field(field)).sum();
        total.cpu += Duration::from_millis(ticks * 1000 / clock_ticks_per_second());
        total.memory += stat.memory();
        in_kernel += kernel_memory(&entry.path(), &mut buffers);
        total.busy |= stat.0.starts_with(['R', 'D']);
    }
    total.memory += in_kernel.saturating_sub(FREE_IN_KERNEL);
    Ok(total)
}

/// What the kernel keeps for a process: its page tables, and the most that its pipes and sockets
/// can hold. Those in `counted` are another's too.
fn kernel_memory(process: &Path, counted: &mut HashSet<PathBuf>) -> u64 {
    let mut bytes = status_field(process, "VmPTE:");
    for descriptor in fs::read_dir(process.join("fd")).into_iter().flatten().flatten() {
        let Ok(file) = fs::read_link(descriptor.path()) else { continue };
        let is_pipe = descriptor.path().metadata().is_ok_and(|it| it.file_type().is_fifo());
        let is_socket = file.as_os_str().as_encoded_bytes().starts_with(b"socket:");
        if (is_pipe || is_socket) && counted.insert(file) {
            bytes += if is_pipe { PIPE_BUFFER } else { SOCKET_BUFFER };
        }
    }
    bytes
}

/// One that is given in kB, as bytes.
fn status_field(process: &Path, name: &str) -> u64 {
    let status =
        String::from_utf8_lossy(&fs::read(process.join("status")).unwrap_or_default()).into_owned();
    // The process's name comes first, and may hold anything but a line end.
    let line = status.lines().find_map(|line| line.strip_prefix(name));
    line.and_then(|rest| rest.split_whitespace().next()?.parse().ok()).unwrap_or(0_u64) * 1024
}

/// The bytes that one process has resident. 0 if it is gone.
pub fn resident(process: Pid) -> u64 {
    Stat::read(format!("/proc/{}/stat", process.as_raw_pid())).map_or(0, |stat| stat.memory())
}

/// The most that the worker has ever had resident. A child's peak starts from it, as they share
/// memory until it executes.
pub fn own_peak_memory() -> u64 {
    status_field(Path::new("/proc/self"), "VmHWM:")
}

/// The fields of `proc_pid_stat(5)` from the third on.
struct Stat(String);

impl Stat {
    fn read(path: impl AsRef<Path>) -> Option<Self> {
        // The second field is the process's name, which may hold anything.
        let line = fs::read(path).ok()?;
        Some(Self(String::from_utf8_lossy(&line).rsplit_once(") ")?.1.to_owned()))
    }

    fn field(&self, number: usize) -> u64 {
        self.0.split(' ').nth(number - 3).and_then(|field| field.parse().ok()).unwrap_or(0)
    }

    fn memory(&self) -> u64 {
        self.field(24) * page_size() as u64
    }
}
