//! The system calls that programs, compilers and the worker may make. Any other fails as if the
//! kernel lacked it.
//!
//! Left out are the network, new namespaces, other processes' memory and priority, memory that no
//! limit sees or that the next job would find, watching of files, and large parts of the kernel
//! such as BPF and io_uring.

use std::collections::BTreeMap;

use anyhow::Result;
use libc::*;
use seccompiler::{
    BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition, SeccompFilter,
    SeccompRule,
};

use super::job::Tier;

/// It makes the C library fall back, as from clone3 to clone.
const REFUSAL: SeccompAction = SeccompAction::Errno(ENOSYS as u32);

#[rustfmt::skip]
const ALLOWED: &[c_long] = &[
    // Reading and writing. The worker is asked about locks; see `locks`.
    SYS_read, SYS_write, SYS_readv, SYS_writev, SYS_pread64, SYS_pwrite64, SYS_preadv, SYS_pwritev, SYS_preadv2,
    SYS_pwritev2, SYS_lseek, SYS_close, SYS_close_range, SYS_dup, SYS_dup3, SYS_ioctl, SYS_flock, SYS_fsync,
    SYS_fdatasync, SYS_copy_file_range, SYS_ftruncate, SYS_fallocate,
    // Pipes, and pairs of sockets.
    SYS_pipe2, SYS_socketpair, SYS_sendto, SYS_recvfrom, SYS_recvmsg, SYS_shutdown, SYS_getsockname, SYS_getpeername,
    SYS_getsockopt, SYS_eventfd2, SYS_ppoll, SYS_pselect6, SYS_epoll_create1, SYS_epoll_ctl, SYS_epoll_pwait,
    // Files and folders.
    SYS_openat, SYS_fstat, SYS_newfstatat, SYS_statx, SYS_statfs, SYS_fstatfs, SYS_faccessat, SYS_faccessat2,
    SYS_getdents64, SYS_getcwd, SYS_chdir, SYS_fchdir, SYS_mkdirat, SYS_mknodat, SYS_unlinkat, SYS_renameat2,
    SYS_linkat, SYS_symlinkat, SYS_readlinkat, SYS_truncate, SYS_fchmod, SYS_fchmodat, SYS_fchown, SYS_fchownat,
    SYS_utimensat, SYS_umask, SYS_getxattr, SYS_lgetxattr, SYS_fgetxattr, SYS_listxattr, SYS_llistxattr, SYS_flistxattr,
    // Memory.
    SYS_brk, SYS_mmap, SYS_munmap, SYS_mremap, SYS_mprotect, SYS_madvise, SYS_msync, SYS_membarrier,
    // Processes and threads.
    SYS_execve, SYS_execveat, SYS_exit, SYS_exit_group, SYS_wait4, SYS_waitid, SYS_futex, SYS_set_tid_address,
    SYS_set_robust_list, SYS_rseq, SYS_sched_yield, SYS_setsid, SYS_setpgid, SYS_setrlimit, SYS_getrlimit, SYS_personality,
    // Signals and time.
    SYS_rt_sigaction, SYS_rt_sigprocmask, SYS_rt_sigreturn, SYS_rt_sigpending, SYS_rt_sigsuspend, SYS_rt_sigtimedwait,
    SYS_rt_sigqueueinfo, SYS_rt_tgsigqueueinfo, SYS_sigaltstack, SYS_signalfd4, SYS_kill, SYS_tkill, SYS_tgkill,
    SYS_restart_syscall, SYS_nanosleep, SYS_clock_nanosleep, SYS_clock_gettime, SYS_clock_getres, SYS_gettimeofday,
    SYS_times, SYS_getitimer, SYS_setitimer, SYS_timer_create, SYS_timer_settime, SYS_timer_gettime,
    SYS_timer_getoverrun, SYS_timer_delete, SYS_timerfd_create, SYS_timerfd_settime, SYS_timerfd_gettime,
    // Questions.
    SYS_getpid, SYS_getppid, SYS_gettid, SYS_getpgid, SYS_getsid, SYS_getuid, SYS_geteuid, SYS_getgid, SYS_getegid,
    SYS_getresuid, SYS_getresgid, SYS_getgroups, SYS_getrusage, SYS_getpriority, SYS_getcpu, SYS_getrandom, SYS_uname,
    SYS_sysinfo, SYS_sched_getaffinity, SYS_sched_getparam, SYS_sched_getscheduler, SYS_sched_get_priority_max,
    SYS_sched_get_priority_min,
    // With one user and no capability these change nothing, but make and the shell call them.
    SYS_setuid, SYS_setgid, SYS_setresuid, SYS_setresgid, SYS_setreuid, SYS_setregid,
    // The worker's own. They need a capability that no job has, or only confine further.
    SYS_mount, SYS_umount2, SYS_chroot, SYS_seccomp, SYS_landlock_create_ruleset, SYS_landlock_add_rule,
    SYS_landlock_restrict_self,
];

/// Newer processors lack these.
#[cfg(target_arch = "x86_64")]
#[rustfmt::skip]
const OLD_CALLS: &[c_long] = &[
    SYS_open, SYS_creat, SYS_stat, SYS_lstat, SYS_access, SYS_getdents, SYS_mkdir, SYS_rmdir, SYS_mknod, SYS_unlink,
    SYS_rename, SYS_renameat, SYS_link, SYS_symlink, SYS_readlink, SYS_chmod, SYS_chown, SYS_lchown, SYS_utime,
    SYS_utimes, SYS_futimesat, SYS_pipe, SYS_dup2, SYS_poll, SYS_select, SYS_epoll_create, SYS_epoll_wait, SYS_fork,
    SYS_vfork, SYS_getpgrp, SYS_alarm, SYS_pause, SYS_time, SYS_arch_prctl, SYS_sendfile, SYS_fadvise64,
];
/// `renameat`, `sendfile` and `fadvise64`, which the `libc` crate does not name for every
/// processor.
#[cfg(not(target_arch = "x86_64"))]
const OLD_CALLS: &[c_long] = &[38, 71, 223];

type Rules = BTreeMap<c_long, Vec<SeccompRule>>;

fn argument(place: u8, operator: SeccompCmpOp, value: c_int) -> Result<SeccompCondition> {
    Ok(SeccompCondition::new(place, SeccompCmpArgLen::Dword, operator, value as u64)?)
}

/// Binds the worker and all that it starts.
pub fn restrict(tier: Tier) -> Result<()> {
    let mut rules: Rules =
        ALLOWED.iter().chain(OLD_CALLS).map(|&call| (call, Vec::new())).collect();
    let flags_are = |mask: c_int, value| {
        SeccompRule::new(vec![argument(0, SeccompCmpOp::MaskedEq(mask as u64), value)?])
            .map_err(anyhow::Error::from)
    };
    // Only threads may share their open files. `locks` relies on that.
    let (process, thread) = (
        flags_are(CLONE_NEWUSER | CLONE_FILES, 0)?,
        flags_are(CLONE_NEWUSER | CLONE_THREAD, CLONE_THREAD)?,
    );
    rules.insert(SYS_clone, vec![process, thread]);
    rules.insert(SYS_prlimit64, vec![SeccompRule::new(vec![argument(0, SeccompCmpOp::Eq, 0)?])?]);
    // The worker has to see a program's open files, and pipes have to keep the size that it counts.
    rules.insert(
        SYS_prctl,
        vec![SeccompRule::new(vec![argument(0, SeccompCmpOp::Ne, PR_SET_DUMPABLE)?])?],
    );
    let commands =
        [F_SETPIPE_SZ, F_SETLEASE, F_NOTIFY].map(|command| argument(1, SeccompCmpOp::Ne, command));
    rules.insert(SYS_fcntl, vec![SeccompRule::new(commands.into_iter().collect::<Result<_>>()?)?]);
    // There a job passes its trap to the worker. It could also park open files where no limit sees
    // them.
    if tier == Tier::Landlock {
        rules.insert(SYS_sendmsg, Vec::new());
    }
    apply(rules, REFUSAL, SeccompAction::Allow)
}

/// For a process that still has to start workers. A socket also reaches the machine's own services.
pub fn refuse_network() -> Result<()> {
    let refused = [SYS_socket, SYS_connect, SYS_io_uring_setup, SYS_keyctl, SYS_bpf];
    apply(
        refused.into_iter().map(|call| (call, Vec::new())).collect(),
        SeccompAction::Allow,
        REFUSAL,
    )
}

fn apply(rules: Rules, unlisted: SeccompAction, listed: SeccompAction) -> Result<()> {
    let filter = SeccompFilter::new(rules, unlisted, listed, std::env::consts::ARCH.try_into()?)?;
    Ok(seccompiler::apply_filter(&BpfProgram::try_from(filter)?)?)
}
