//! What a job's processes are using, read from `/proc`.

use std::fs;
use std::io;
use std::time::Duration;

use rustix::param::{clock_ticks_per_second, page_size};
use rustix::process::Pid;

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
    // SAFETY: `getpgid` touches no memory. The kernel's own threads answer 0, which `rustix` cannot express.
    unsafe { libc::getpgid(pid) == leader.as_raw_pid() }
}

/// Sums over the processes led by `leader`, or with `None` over all but process 1.
pub fn sample(leader: Option<Pid>) -> io::Result<Usage> {
    let mut total = Usage::default();
    for entry in fs::read_dir("/proc")?.flatten() {
        let pid = entry.file_name().to_str().and_then(|name| name.parse::<i32>().ok());
        let is_the_jobs = pid.is_some_and(|pid| leader.map_or(pid != 1, |leader| is_led_by(pid, leader)));
        let Some(stat) = is_the_jobs.then(|| Stat::read(entry.path().join("stat"))).flatten() else { continue };
        total.tasks += stat.field(20);
        let ticks: u64 = (14..=17).map(|field| stat.field(field)).sum();
        total.cpu += Duration::from_millis(ticks * 1000 / clock_ticks_per_second());
        total.memory += stat.memory();
        total.busy |= stat.0.starts_with(['R', 'D']);
    }
    Ok(total)
}

/// The most that the worker has ever had resident. A child's peak starts from it, as they share memory until it executes.
pub fn own_peak_memory() -> u64 {
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    let kibibytes = status.split_once("VmHWM:").and_then(|(_, rest)| rest.split_whitespace().next()?.parse().ok());
    kibibytes.unwrap_or(0_u64) * 1024
}

/// The fields of `proc_pid_stat(5)` from the third on.
struct Stat(String);

impl Stat {
    fn read(path: impl AsRef<std::path::Path>) -> Option<Self> {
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
