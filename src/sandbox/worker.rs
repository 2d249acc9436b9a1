//! The worker's side: confine itself once, then run jobs until the grader hangs up.

use std::fs::File;
use std::io::{stdin, stdout};
use std::os::fd::AsFd;

use anyhow::{Context, Result};

use super::job::{Confinement, Job, Tier};
use super::reuse::ReusableWorkspace;
use super::trap::Trap;
use super::{channel, fence, namespaces, supervise, syscalls};
use crate::model::{Limit, Termination, Transcript};
use crate::terminal::{self, say};

/// Must be called while the process has a single thread.
pub fn serve() -> Result<()> {
    // Reads of descriptor 0 will be trapped, so the worker listens on a copy.
    let mut requests = File::from(stdin().as_fd().try_clone_to_owned()?);
    let mut replies = File::from(stdout().as_fd().try_clone_to_owned()?);
    let confinement: Confinement = channel::receive(&mut requests)?;
    terminal::set_default_language(confinement.language);
    let trap = match confine(&confinement) {
        Ok(trap) => trap,
        Err(error) => return reply::<bool>(&mut replies, Err(error)),
    };
    reply(&mut replies, Ok(rustix::process::geteuid().is_root()))?;
    let mut kept = None;
    while let Ok(job) = channel::receive(&mut requests) {
        let transcript = run(&job, &confinement, trap.as_ref(), &requests, &mut kept);
        if reply(&mut replies, transcript).is_err() {
            break;
        }
    }
    Ok(())
}

fn reply<T: serde::Serialize>(replies: &mut File, result: Result<T>) -> Result<()> {
    channel::send(replies, &result.map_err(|error| format!("{error:#}")))
}

/// Returns the trap that all jobs share, if there is one.
fn confine(confinement: &Confinement) -> Result<Option<Trap>> {
    // Ctrl-C is for the grader; reaching a student's program it would look like a crash.
    // rustix loads such constants at their first use. Before Linux 6.4 that reads a file which we
    // soon shut off.
    std::hint::black_box(rustix::param::page_size());
    rustix::process::setsid()?;
    rustix::thread::set_no_new_privs(true)?;
    fence::adopt_orphans()?;
    match confinement.tier {
        Tier::Namespaces => namespaces::enter(&confinement.toolchain)?,
        Tier::Landlock => fence::prepare().with_context(|| say!("no-landlock"))?,
        Tier::Open => {
            // In a container that maps no other user, root stays root.
            drop(namespaces::leave_root());
            return Ok(Trap::install(&[], false).ok());
        }
        Tier::Trusting => return Ok(Trap::install(&[], false).ok()),
    }
    syscalls::restrict(confinement.tier).with_context(|| say!("no-seccomp-filter"))?;
    // Guarded calls are ones that the worker makes too, so with Landlock each job gets its own
    // trap.
    let shares_a_trap = confinement.tier == Tier::Namespaces;
    let trap = if shares_a_trap {
        Trap::install(&[], true).map(Some)
    } else {
        Trap::probe().map(|()| None)
    };
    trap.with_context(|| say!("cannot-watch-reads"))
}

fn run(
    job: &Job,
    confinement: &Confinement,
    trap: Option<&Trap>,
    grader: &File,
    kept: &mut Option<ReusableWorkspace>,
) -> Result<Transcript> {
    let reusable = ReusableWorkspace::for_job(job, confinement.tier, kept.take())
        .with_context(|| say!("no-working-directory"))?;
    let mut transcript = supervise::run(job, confinement, &reusable.workspace, trap, grader)?;
    reusable.workspace.ensure_disk_has_room()?;
    if reusable.is_untouched() {
        *kept = Some(reusable);
        return Ok(transcript);
    }
    match reusable.workspace.written_files(job)? {
        Some(files) => transcript.files = files,
        None => transcript.termination = Termination::Exceeded(Limit::Disk),
    }
    Ok(transcript)
}
