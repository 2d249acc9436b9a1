//! Starts a program without copying the worker's memory.
//!
//! `std::process::Command` forks whenever code must run in the child, which costs half as much
//! again as a small program's whole run. Here the child borrows the worker's memory until it
//! executes.

use std::convert::Infallible;
use std::ffi::{CString, OsStr, c_char, c_int, c_void};
use std::io;
use std::os::fd::{FromRawFd, OwnedFd};
use std::os::unix::ffi::OsStrExt;

use rustix::process::{self, Pid, WaitOptions};

/// In units of 16 bytes, the alignment that a stack needs.
const CHILD_STACK: usize = 16 * 1024;

pub struct Invocation {
    /// Looked up on the worker's PATH if it has no slash.
    pub path: CString,
    pub args: Vec<CString>,
    pub env: Vec<CString>,
    pub streams: [OwnedFd; 3],
}

pub fn c_string(text: impl AsRef<OsStr>) -> io::Result<CString> {
    Ok(CString::new(text.as_ref().as_bytes())?)
}

struct Child<'c> {
    execute: &'c dyn Fn() -> io::Result<Infallible>,
    failure: Option<io::Error>,
}

/// Returns the process and its pidfd. `prepare` runs in it first. The caller must have one thread.
pub fn spawn(
    invocation: Invocation,
    prepare: impl Fn() -> io::Result<()>,
) -> io::Result<(Pid, OwnedFd)> {
    let Invocation { path, args, env, streams: [stdin, stdout, stderr] } = &invocation;
    let (args, env) = (pointers(args), pointers(env));
    let execute = || {
        rustix::stdio::dup2_stdin(stdin)?;
        rustix::stdio::dup2_stdout(stdout)?;
        rustix::stdio::dup2_stderr(stderr)?;
        // SAFETY: this sets no handler. Rust ignores the signal, and the program would inherit
        // that.
        unsafe { libc::signal(libc::SIGPIPE, libc::SIG_DFL) };
        prepare()?;
        // SAFETY: both lists end with a null pointer, and their strings live in `invocation`.
        unsafe { libc::execvpe(path.as_ptr(), args.as_ptr(), env.as_ptr()) };
        Err(io::Error::last_os_error())
    };
    let mut child = Child { execute: &execute, failure: None };
    // The C library copies the list of arguments onto the stack to run a script that has no `#!`.
    let mut stack = Box::<[u128]>::new_uninit_slice(CHILD_STACK + args.len());
    let (top, mut pidfd) = (stack.as_mut_ptr_range().end.cast(), -1);
    let flags = libc::CLONE_VM | libc::CLONE_VFORK | libc::CLONE_PIDFD | libc::SIGCHLD;
    // SAFETY: the only thread sleeps until the child has executed or ended, so meanwhile the child
    // is the one user of the shared memory, and `child` and its own `stack` outlive that use.
    let pid =
        unsafe { libc::clone(run_child, top, flags, (&raw mut child).cast(), &raw mut pidfd) };
    let pid = Pid::from_raw(pid.max(0)).ok_or_else(io::Error::last_os_error)?;
    // SAFETY: the kernel has just made this descriptor, so nothing else owns it.
    let pidfd = unsafe { OwnedFd::from_raw_fd(pidfd) };
    let Some(failure) = child.failure else { return Ok((pid, pidfd)) };
    process::waitpid(Some(pid), WaitOptions::empty())?;
    Err(failure)
}

extern "C" fn run_child(child: *mut c_void) -> c_int {
    // SAFETY: `spawn` passes its `Child`, and does not touch it until this process has let go.
    let child = unsafe { &mut *child.cast::<Child>() };
    let Err(failure) = (child.execute)();
    child.failure = Some(failure);
    libc::EXIT_FAILURE
}

fn pointers(strings: &[CString]) -> Vec<*const c_char> {
    strings.iter().map(|string| string.as_ptr()).chain([std::ptr::null()]).collect()
}
