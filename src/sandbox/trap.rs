//! Tells the worker whenever a program is about to read its standard input, or to make a guarded
//! call.
//!
//! A seccomp filter holds each such call until the worker lets it go on. The runtime that is
//! linked into C programs also sends signals this way, as reads of zero bytes into a made-up
//! address.

use std::io::{self, IoSlice, IoSliceMut};
use std::mem::MaybeUninit;
use std::os::fd::{AsFd, AsRawFd, BorrowedFd, FromRawFd, OwnedFd, RawFd};

use libc::{
    BPF_ABS, BPF_JEQ, BPF_JGE, BPF_JMP, BPF_K, BPF_LD, BPF_RET, BPF_W, seccomp_data, sock_filter,
};

use rustix::io::Errno;
use rustix::net;

use super::locks::LOCK_COMMANDS;

pub enum Event {
    WantsInput,
    /// A read of stdin through the C library came back with nothing.
    Starved,
    /// Many reads in a row have come back with nothing.
    Insisting,
    /// So many have that the program will never stop.
    Stuck,
    Guarded {
        process: u32,
        call: libc::c_long,
        args: [u64; 6],
    },
}

pub struct Trap(OwnedFd);

impl Trap {
    /// Binds the calling process too, which must not make a trapped call while it holds the trap.
    pub fn install(guarded: &[libc::c_long], guards_locks: bool) -> io::Result<Self> {
        // Calls of the x32 ABI have this bit set, and would slip past rules that go by number.
        const X32: u32 = 0x4000_0000;
        let step = |code: u32, k: u32, jt, jf| sock_filter { code: code as u16, jt, jf, k };
        let load = |offset: usize| step(BPF_LD | BPF_W | BPF_ABS, offset as u32, 0, 0);
        let skip =
            |test, value, if_true, if_false| step(BPF_JMP | test | BPF_K, value, if_true, if_false);
        let answer = |action| step(BPF_RET | BPF_K, action, 0, 0);
        let mut steps = vec![load(std::mem::offset_of!(seccomp_data, nr))];
        for &call in guarded {
            steps.extend([skip(BPF_JEQ, call as u32, 0, 1), answer(libc::SECCOMP_RET_USER_NOTIF)]);
        }
        if guards_locks {
            steps.extend([
                skip(BPF_JEQ, libc::SYS_flock as u32, 0, 1),
                answer(libc::SECCOMP_RET_USER_NOTIF),
            ]);
            // The worker itself makes other calls of `fcntl`.
            let second_argument = std::mem::offset_of!(seccomp_data, args) + size_of::<u64>();
            steps.extend([
                skip(BPF_JEQ, libc::SYS_fcntl as u32, 0, LOCK_COMMANDS.len() as u8 * 2 + 2),
                load(second_argument),
            ]);
            for command in LOCK_COMMANDS {
                steps.extend([
                    skip(BPF_JEQ, command as u32, 0, 1),
                    answer(libc::SECCOMP_RET_USER_NOTIF),
                ]);
            }
            steps.push(answer(libc::SECCOMP_RET_ALLOW));
        }
        steps.extend([
            skip(BPF_JGE, X32, 6, 0),
            skip(BPF_JEQ, libc::SYS_read as u32, 1, 0),
            skip(BPF_JEQ, libc::SYS_readv as u32, 0, 3),
            load(std::mem::offset_of!(seccomp_data, args)),
            skip(BPF_JEQ, 0, 0, 1),
            answer(libc::SECCOMP_RET_USER_NOTIF),
            answer(libc::SECCOMP_RET_ALLOW),
            answer(libc::SECCOMP_RET_ERRNO | libc::ENOSYS as u32),
        ]);
        let program = libc::sock_fprog { len: steps.len() as u16, filter: steps.as_mut_ptr() };
        // SAFETY: `program` points at `steps` with its true length, and both outlive the call.
        let listener = checked(unsafe {
            libc::syscall(
                libc::SYS_seccomp,
                libc::SECCOMP_SET_MODE_FILTER,
                libc::SECCOMP_FILTER_FLAG_NEW_LISTENER,
                &program,
            )
        } as RawFd)?;
        // Hands the core straight back and forth. Kernels before 6.6 refuse, and are only slower.
        const SYNC_WAKE_UP: u64 = 1;
        // SAFETY: this request takes a plain integer.
        unsafe { libc::ioctl(listener, libc::SECCOMP_IOCTL_NOTIF_SET_FLAGS, SYNC_WAKE_UP) };
        // SAFETY: the kernel has just made this descriptor, so nothing else owns it.
        Ok(Self(unsafe { OwnedFd::from_raw_fd(listener) }))
    }

    /// Fails if a job could not install a trap. A filter binds only its thread, so the caller stays
    /// free.
    pub fn probe() -> io::Result<()> {
        let trial = std::thread::spawn(|| Self::install(&[], false).map(drop));
        trial.join().unwrap_or_else(|_| Err(io::Error::other("the trial of seccomp panicked")))
    }

    /// Passes the trap from a job's process to the worker.
    pub fn send(self, socket: impl AsFd) -> io::Result<()> {
        let (mut space, fds) =
            ([MaybeUninit::uninit(); rustix::cmsg_space!(ScmRights(1))], [self.0.as_fd()]);
        let mut control = net::SendAncillaryBuffer::new(&mut space);
        control.push(net::SendAncillaryMessage::ScmRights(&fds));
        net::sendmsg(socket, &[IoSlice::new(&[0])], &mut control, net::SendFlags::empty())?;
        // Executing closes it. Dropping it could make a trapped call, which nobody answers yet.
        std::mem::forget(self);
        Ok(())
    }

    pub fn receive(socket: impl AsFd) -> io::Result<Self> {
        let mut space = [MaybeUninit::uninit(); rustix::cmsg_space!(ScmRights(1))];
        let mut control = net::RecvAncillaryBuffer::new(&mut space);
        net::recvmsg(
            socket,
            &mut [IoSliceMut::new(&mut [0])],
            &mut control,
            net::RecvFlags::CMSG_CLOEXEC | net::RecvFlags::DONTWAIT,
        )?;
        let listener = control.drain().find_map(|message| match message {
            net::RecvAncillaryMessage::ScmRights(mut fds) => fds.next(),
            _ => None,
        });
        listener.map(Self).ok_or_else(|| io::Error::other("the job sent no trap"))
    }

    /// Takes the waiting call, and lets it go on or fail as `decide` says.
    pub fn handle(
        &self,
        decide: impl FnOnce(Event) -> io::Result<Result<(), Errno>>,
    ) -> io::Result<()> {
        // SAFETY: the struct is plain integers, and the kernel requires it zeroed.
        let mut call: libc::seccomp_notif = unsafe { std::mem::zeroed() };
        // SAFETY: the request is the one for a `seccomp_notif`, which outlives the call.
        let received =
            unsafe { libc::ioctl(self.0.as_raw_fd(), libc::SECCOMP_IOCTL_NOTIF_RECV, &mut call) };
        if caller_is_gone(received)? {
            return Ok(());
        }
        // The numbers are those of `enum signal` in the runtime.
        let event = match (libc::c_long::from(call.data.nr), call.data.args) {
            (libc::SYS_read, [_, 1, 0, ..]) => Event::Starved,
            (libc::SYS_read, [_, 2, 0, ..]) => Event::Insisting,
            (libc::SYS_read, [_, 3, 0, ..]) => Event::Stuck,
            (libc::SYS_read | libc::SYS_readv, _) => Event::WantsInput,
            (number, args) => Event::Guarded { process: call.pid, call: number, args },
        };
        let (error, flags) = match decide(event)? {
            Ok(()) => (0, libc::SECCOMP_USER_NOTIF_FLAG_CONTINUE as u32),
            Err(errno) => (-errno.raw_os_error(), 0),
        };
        let mut release = libc::seccomp_notif_resp { id: call.id, val: 0, error, flags };
        // SAFETY: the request is the one for a `seccomp_notif_resp`, which outlives the call.
        let sent = unsafe {
            libc::ioctl(self.0.as_raw_fd(), libc::SECCOMP_IOCTL_NOTIF_SEND, &mut release)
        };
        caller_is_gone(sent).map(drop)
    }
}

impl AsFd for Trap {
    fn as_fd(&self) -> BorrowedFd<'_> {
        self.0.as_fd()
    }
}

fn checked(result: libc::c_int) -> io::Result<libc::c_int> {
    if result < 0 { Err(io::Error::last_os_error()) } else { Ok(result) }
}

/// A signal may take the caller out of its read at any moment.
fn caller_is_gone(result: libc::c_int) -> io::Result<bool> {
    match checked(result) {
        Ok(_) => Ok(false),
        Err(error) if matches!(error.raw_os_error(), Some(libc::ENOENT | libc::EINTR)) => Ok(true),
        Err(error) => Err(error),
    }
}
