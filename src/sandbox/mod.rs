//! Runs a command under limits and reports what happened. It measures; it does not judge.
//!
//! Each thread borrows a long-lived worker, a child copy of this program. A worker enters new
//! namespaces once, and is then process 1 of a small world that holds only system files.
//! For each job it readies a fresh tmpfs, starts the command, watches it and kills whatever is
//! left. Files travel in and out as bytes, so a worker sees no path of the user's.
//! Where namespaces are forbidden, `fence` confines each job with Landlock instead.
//! A worker ends, and its world with it, as soon as the pipe from the grader closes.

#![allow(unsafe_code)]

mod cache;
mod cgroup;
mod channel;
mod enclosure;
mod fence;
mod job;
mod keyboard;
mod launch;
mod locks;
mod namespaces;
mod reuse;
mod spawn;
mod supervise;
mod syscalls;
mod trap;
mod usage;
mod view;
mod worker;
mod workspace;

use std::fmt;
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::sync::{Arc, Mutex};

use anyhow::{Context, Result, anyhow};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::terminal;

pub use cache::JobCache;
pub use cgroup::ControlGroups;
pub use enclosure::Enclosure;
pub use job::{Input, Job, Program, Tier};
pub use launch::largest_stack;
pub use worker::serve;

use crate::model::Transcript;
use crate::terminal::say;
use cache::{Trail, lock};
use job::Confinement;

/// The hidden subcommand that must lead to [`serve`].
pub const WORKER_COMMAND: &str = "__worker";

/// Clones share their workers.
#[derive(Clone)]
pub struct Sandbox {
    confinement: Arc<Confinement>,
    idle: Arc<Mutex<Vec<Worker>>>,
    setback: Option<String>,
    is_as_root: bool,
    cache: Option<Arc<JobCache>>,
    keeps_jobs: bool,
    trail: Arc<Mutex<Trail>>,
}

/// Why each tier could not be had.
#[derive(Debug)]
pub struct NoSandbox {
    pub namespaces: String,
    pub landlock: String,
}

impl std::error::Error for NoSandbox {}

impl fmt::Display for NoSandbox {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}\n{}", self.reasons(), say!("no-sandbox-advice"))
    }
}

impl NoSandbox {
    pub fn reasons(&self) -> String {
        format!(
            "{}\n  namespaces: {}\n  Landlock: {}",
            say!("no-sandbox"),
            self.namespaces,
            self.landlock
        )
    }
}

impl Sandbox {
    /// For code that is not trusted: the best tier that the machine allows. Tools also see the
    /// `toolchain` folders.
    pub fn confined(toolchain: Vec<PathBuf>) -> Result<Self> {
        Self::start(Tier::Namespaces, toolchain.clone()).or_else(|first| {
            let second = Self::start(Tier::Landlock, toolchain).map_err(|second| NoSandbox {
                namespaces: format!("{first:#}"),
                landlock: format!("{second:#}"),
            })?;
            Ok(Self { setback: Some(format!("{first:#}")), ..second })
        })
    }

    /// Limits only: programs see the whole machine.
    pub fn open() -> Result<Self> {
        Self::start(Tier::Open, Vec::new())
    }

    /// For the instructor's own commands, which also get the user's environment.
    pub fn trusting() -> Result<Self> {
        Self::start(Tier::Trusting, Vec::new())
    }

    fn start(tier: Tier, toolchain: Vec<PathBuf>) -> Result<Self> {
        let confinement = Confinement { tier, toolchain, language: terminal::language() };
        let (first, is_as_root) = Worker::start(&confinement)?;
        tracing::debug!(?tier, "started the sandbox");
        let idle = Mutex::new(vec![first]).into();
        let (confinement, trail) = (confinement.into(), Arc::default());
        Ok(Self {
            confinement,
            idle,
            setback: None,
            is_as_root,
            cache: None,
            keeps_jobs: true,
            trail,
        })
    }

    pub fn tier(&self) -> Tier {
        self.confinement.tier
    }

    /// Whether programs run as root, as they do only where the machine has no other user.
    pub fn is_as_root(&self) -> bool {
        self.is_as_root
    }

    /// Why the first tier is not in force.
    pub fn setback(&self) -> Option<&str> {
        self.setback.as_deref()
    }

    pub fn with_cache(&self, cache: &Arc<JobCache>) -> Self {
        Self { cache: Some(Arc::clone(cache)), trail: Arc::default(), ..self.clone() }
    }

    /// What `work` concludes, or concluded before. `given` must stand for all that it depends on
    /// besides its jobs.
    pub fn cached_or<T: Serialize + DeserializeOwned>(
        &self,
        given: &impl Serialize,
        work: impl FnOnce(Self) -> Result<T>,
    ) -> Result<T> {
        let Some(cache) = &self.cache else { return work(self.clone()) };
        if let Some(known) = cache.conclusion(given) {
            return Ok(known);
        }
        let watched = self.with_cache(cache);
        let conclusion = work(watched.clone())?;
        cache.keep_conclusion(given, &watched.trail, &conclusion)?;
        Ok(conclusion)
    }

    /// For a search, whose thousands of jobs would swell the cache. It still uses those that are
    /// there.
    pub fn keeping_no_jobs(&self) -> Self {
        Self { keeps_jobs: false, ..self.clone() }
    }

    /// What was kept for `given`.
    pub fn cached<T: DeserializeOwned>(&self, given: &impl Serialize) -> Option<T> {
        self.cache.as_ref()?.conclusion(given)
    }

    /// `given` must stand for all that the conclusion depends on.
    pub fn keep(&self, given: &impl Serialize, conclusion: &impl Serialize) -> Result<()> {
        self.cache
            .as_ref()
            .map_or(Ok(()), |cache| cache.keep_conclusion(given, &Mutex::default(), conclusion))
    }

    /// The conclusion that is being reached will not be cached, since it is unfinished or may rest
    /// on a fault.
    pub fn do_not_keep_conclusion(&self) {
        lock(&self.trail).may_have_fault = true;
    }

    /// The cache usually drops what was not asked for. This is for work that is only a part of all.
    pub fn keep_whole_cache(&self) {
        if let Some(cache) = &self.cache {
            cache.keep_everything();
        }
    }

    /// An `Err` is a fault of the sandbox or the machine, never of the program.
    pub fn run(&self, job: &Job) -> Result<Transcript> {
        match &self.cache {
            Some(cache) => cache.job(job, self.keeps_jobs, &self.trail, || self.execute(job)),
            None => self.execute(job),
        }
    }

    fn execute(&self, job: &Job) -> Result<Transcript> {
        let reusable = lock(&self.idle).pop();
        let mut worker = reusable
            .map_or_else(|| Worker::start(&self.confinement).map(|(worker, _)| worker), Ok)?;
        let transcript = worker.ask(job)?;
        lock(&self.idle).push(worker);
        Ok(transcript)
    }
}

struct Worker(Child);

impl Worker {
    /// Also returns whether it is still root.
    fn start(confinement: &Confinement) -> Result<(Self, bool)> {
        let mut command = Command::new(job::OWN_PATH);
        command.arg(WORKER_COMMAND).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut worker = Self(command.spawn().with_context(|| say!("cannot-start-worker"))?);
        let is_root = worker.ask(confinement)?;
        Ok((worker, is_root))
    }

    fn ask<T: DeserializeOwned>(&mut self, request: &impl Serialize) -> Result<T> {
        let pipes = self.0.stdin.as_mut().zip(self.0.stdout.as_mut());
        let (requests, replies) = pipes.expect("a worker is started with both pipes");
        let reply: Result<T, String> = channel::send(requests, request)
            .and_then(|()| channel::receive(replies))
            .with_context(|| say!("worker-stopped"))?;
        reply.map_err(|reason| anyhow!(reason))
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        // `wait` closes the request pipe first, which is the worker's signal to end.
        drop(self.0.wait());
    }
}
