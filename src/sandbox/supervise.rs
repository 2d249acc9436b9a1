//! Watches one job from start to end: its output, its reads and its limits.

use std::fs::File;
use std::io::{self, PipeReader};
use std::os::fd::{AsFd, BorrowedFd, OwnedFd};
use std::os::unix::process::ExitStatusExt;
use std::process::ExitStatus;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use rustix::buffer::spare_capacity;
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::Errno;
use rustix::process::Signal;

use super::fence::Guard;
use super::job::{Confinement, Job};
use super::keyboard::Keyboard;
use super::launch::{self, Family};
use super::locks;
use super::trap::{Event, Trap};
use super::usage::{self, Usage};
use super::workspace::Workspace;
use crate::model::{Files, Limit, MIB, Termination, Transcript};
use crate::terminal::say;

/// How often time and memory are measured. Most runs end before the first tick.
const TICK: Duration = Duration::from_millis(10);
/// For a job with this much memory, such as a build, a few ticks' overshoot is small beside its
/// limit.
const ROOMY: u64 = 1024 * MIB;
const ROOMY_TICK: Duration = Duration::from_millis(40);
/// Ticks that a stopped program gets to flush its output.
const GRACE_TICKS: u32 = 20;
const READ_AT_ONCE: usize = 16 * 1024;
/// Output allowed to a program that keeps prompting after its input has ended.
const OUTPUT_WHILE_INSISTING: usize = 16 * 1024;

pub fn run(
    job: &Job,
    confinement: &Confinement,
    workspace: &Workspace,
    shared_trap: Option<&Trap>,
    grader: &File,
) -> Result<Transcript> {
    let (keyboard, stdin) = Keyboard::new(&job.input)?;
    let (stdout, stdout_end) = Stream::new()?;
    let (stderr, stderr_end) = Stream::new()?;
    let stderr_end = if job.input.line_by_line { stdout_end.try_clone()? } else { stderr_end };
    let mut family = launch::start(job, confinement, workspace, [stdin, stdout_end, stderr_end])?;
    let own_trap = family.trap.take();
    let trap = own_trap.as_ref().or(shared_trap);
    ensure!(trap.is_some() || !job.input.line_by_line, say!("no-seccomp-notifications"));
    let mut watch = Watch {
        job,
        workspace,
        guard: Guard::new(family.leader, job.limits.processes),
        family,
        keyboard,
        streams: [stdout, stderr],
        stopped: None,
        ticks_since_stop: 0,
        insisting_from: None,
        idle: Duration::ZERO,
        cpu: Duration::ZERO,
        typed_since_tick: false,
    };
    watch.until_exit(trap, grader)?;
    watch.conclude()
}

struct Stream {
    pipe: Option<PipeReader>,
    bytes: Vec<u8>,
}

impl Stream {
    fn new() -> io::Result<(Self, OwnedFd)> {
        let (reader, writer) = io::pipe()?;
        rustix::io::ioctl_fionbio(&reader, true)?;
        Ok((Self { pipe: Some(reader), bytes: Vec::new() }, writer.into()))
    }

    /// Takes what is waiting, up to just past `limit` bytes in all.
    fn drain(&mut self, limit: u64) -> io::Result<()> {
        let Some(pipe) = &self.pipe else { return Ok(()) };
        while (self.bytes.len() as u64) <= limit {
            self.bytes.reserve(READ_AT_ONCE);
            match rustix::io::read(pipe, spare_capacity(&mut self.bytes)) {
                Err(Errno::AGAIN) => return Ok(()),
                Err(error) => return Err(error.into()),
                Ok(0) => break,
                // A pipe gives all that it holds, so asking again would only cost a call.
                Ok(count) if count < READ_AT_ONCE && self.bytes.len() as u64 <= limit => {
                    return Ok(());
                }
                Ok(_) => {}
            }
        }
        self.bytes.truncate(limit as usize + 1);
        self.pipe = None;
        Ok(())
    }
}

struct Watch<'j> {
    job: &'j Job,
    workspace: &'j Workspace,
    family: Family,
    guard: Guard,
    keyboard: Keyboard<'j>,
    streams: [Stream; 2],
    stopped: Option<Termination>,
    ticks_since_stop: u32,
    /// How much had been printed when the program began to insist on more input.
    insisting_from: Option<usize>,
    idle: Duration,
    cpu: Duration,
    typed_since_tick: bool,
}

impl Watch<'_> {
    fn until_exit(&mut self, trap: Option<&Trap>, grader: &File) -> Result<()> {
        let started = Instant::now();
        let patience = Duration::from_secs(60) + (self.job.limits.cpu + self.job.limits.idle) * 50;
        let mut next_tick = started + self.tick();
        loop {
            let timeout = next_tick.saturating_duration_since(Instant::now());
            let trap_fd = trap.map_or(grader.as_fd(), Trap::as_fd);
            let [leader, trapped, requests] =
                self.wait([self.family.pidfd.as_fd(), trap_fd, grader.as_fd()], timeout)?;
            ensure!(requests.is_empty(), say!("grader-gone"));
            if !leader.is_empty() {
                return Ok(());
            }
            // The reader is held, so all that it printed before is in the pipe by now.
            self.drain()?;
            self.keyboard.write()?;
            if trapped.contains(PollFlags::IN)
                && let Some(trap) = trap
            {
                trap.handle(|event| self.on_call(event))?;
            }
            if Instant::now() >= next_tick {
                ensure!(started.elapsed() < patience, say!("machine-too-busy"));
                self.on_tick()?;
                next_tick = Instant::now() + self.tick();
            }
        }
    }

    /// Sleeps until one of `alarms` or of the job's pipes is ready, and tells which alarms are.
    fn wait<const N: usize>(
        &self,
        alarms: [BorrowedFd<'_>; N],
        timeout: Duration,
    ) -> Result<[PollFlags; N]> {
        let outputs =
            self.streams.iter().filter_map(|stream| stream.pipe.as_ref().map(AsFd::as_fd));
        // In a brisk dialogue the next read comes at once, and waking for the prompt too would
        // double the cost.
        let outputs = outputs.filter(|_| !self.typed_since_tick);
        let readable =
            alarms.into_iter().chain(outputs).map(|fd| PollFd::from_borrowed_fd(fd, PollFlags::IN));
        let writable = self.keyboard.backlog().map(|pipe| PollFd::new(pipe, PollFlags::OUT));
        let mut fds: Vec<_> = readable.chain(writable).collect();
        let timeout = Timespec::try_from(timeout)?;
        rustix::io::retry_on_intr(|| poll(&mut fds, Some(&timeout)))?;
        Ok(std::array::from_fn(|index| fds[index].revents()))
    }

    fn tick(&self) -> Duration {
        if self.job.limits.memory >= ROOMY { ROOMY_TICK } else { TICK }
    }

    fn printed(&self) -> usize {
        self.streams.iter().map(|stream| stream.bytes.len()).sum()
    }

    fn drain(&mut self) -> io::Result<()> {
        for stream in &mut self.streams {
            stream.drain(self.job.limits.output)?;
        }
        if self.insisting_from.is_some_and(|from| self.printed() > from + OUTPUT_WHILE_INSISTING) {
            self.stop(Termination::InputExhausted);
        }
        if self.printed() as u64 > self.job.limits.output {
            self.stop(Termination::Exceeded(Limit::Output));
        }
        Ok(())
    }

    fn on_call(&mut self, event: Event) -> io::Result<Result<(), Errno>> {
        let printed = self.printed();
        match (event, &mut self.keyboard.dialogue) {
            (Event::WantsInput, _) => self.typed_since_tick |= self.keyboard.answer(printed)?,
            (Event::Starved, Some(dialogue)) => {
                dialogue.starved_at = dialogue.starved_at.or(Some(printed))
            }
            (Event::Starved, None) => {}
            (Event::Insisting, _) => self.insisting_from = self.insisting_from.or(Some(printed)),
            (Event::Stuck, _) => self.stop(Termination::InputExhausted),
            (Event::Guarded { process, call, args }, _) if locks::is_about_a_lock(call, args) => {
                return Ok(locks::decide(process, args[0], &self.workspace.base()));
            }
            (Event::Guarded { call, args, .. }, _) => return Ok(self.guard.decide(call, args)),
        }
        Ok(Ok(()))
    }

    fn on_tick(&mut self) -> Result<()> {
        let has_typed = std::mem::take(&mut self.typed_since_tick);
        if self.stopped.is_some() {
            self.ticks_since_stop += 1;
            if self.ticks_since_stop > GRACE_TICKS {
                self.family.signal(Signal::KILL);
            }
            return Ok(());
        }
        let used = self.family.usage()?;
        if !(used.busy || used.cpu > self.cpu || has_typed) {
            self.idle += self.tick();
        }
        self.cpu = used.cpu;
        if let Some(limit) =
            self.passed_limit(used).or(self.workspace.is_overfull(self.job)?.then_some(Limit::Disk))
        {
            self.stop(Termination::Exceeded(limit));
        }
        Ok(())
    }

    fn passed_limit(&self, used: Usage) -> Option<Limit> {
        let checks = [
            (used.memory > self.job.limits.memory, Limit::Memory),
            (used.cpu > self.job.limits.cpu, Limit::Cpu),
            (self.idle > self.job.limits.idle, Limit::Idle),
        ];
        checks.into_iter().find_map(|(passed, limit)| passed.then_some(limit))
    }

    fn stop(&mut self, reason: Termination) {
        if self.stopped.is_some() {
            return;
        }
        let out_of_time = matches!(reason, Termination::Exceeded(Limit::Cpu | Limit::Idle));
        self.stopped = Some(if out_of_time && self.insisting_from.is_some() {
            Termination::InputExhausted
        } else {
            reason
        });
        // SIGTERM lets the runtime flush what the program has printed.
        self.family.signal(if out_of_time { Signal::TERM } else { Signal::KILL });
    }

    fn conclude(mut self) -> Result<Transcript> {
        let (status, mut used) = self.family.reap()?;
        // A program that ended by itself did not keep asking.
        self.insisting_from = None;
        self.drain()?;
        // A peak that may be the worker's says nothing, and the ticks have to do. The kernel's
        // counts are rough.
        if used.memory > self.job.limits.memory && used.memory <= usage::own_peak_memory() * 5 / 4 {
            used.memory = 0;
        }
        let termination = self.stopped.or(self.passed_limit(used).map(Termination::Exceeded));
        let [stdout, stderr] = self.streams.map(|stream| stream.bytes);
        Ok(Transcript {
            termination: termination.unwrap_or_else(|| termination_of(status)),
            stdout,
            stderr,
            files: Files::new(),
            dialogue: self.keyboard.dialogue,
            cpu: used.cpu,
        })
    }
}

fn termination_of(status: ExitStatus) -> Termination {
    match status.signal() {
        Some(libc::SIGXCPU) => Termination::Exceeded(Limit::Cpu),
        Some(libc::SIGXFSZ) => Termination::Exceeded(Limit::Disk),
        Some(signal) => Termination::Signalled(signal),
        None => Termination::Exited(status.code().unwrap_or_default()),
    }
}
