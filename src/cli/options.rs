//! Options that several commands share, so that each is spelled and explained in one place.

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow};
use clap::Args;

use super::Failure;
use crate::grading::RunMode;
use crate::model::Assignment;
use crate::terminal::{self, say};
use crate::testing::{self, Runner};

#[derive(Args)]
pub struct AssignmentOption {
    /// A folder with assignment.toml, a name under ./testcases/, or a built-in assignment
    #[arg(short, long, value_name = "NAME|DIR")]
    pub assignment: PathBuf,
}

#[derive(Args)]
pub struct ExerciseOption {
    /// This exercise only
    #[arg(short, long, value_name = "NAME")]
    pub exercise: Option<String>,
}

/// For every command that runs programs.
#[derive(Args)]
#[command(next_help_heading = "Running")]
pub struct MachineOptions {
    /// How many programs run at once [default: one per core]
    #[arg(short, long, value_name = "N")]
    pub jobs: Option<NonZeroUsize>,
    /// Run programs unconfined; only for a throwaway machine
    #[arg(long)]
    pub no_sandbox: bool,
}

/// For the commands that grade a class.
#[derive(Args)]
#[command(next_help_heading = "Running")]
pub struct RunningOptions {
    #[command(flatten)]
    pub machine: MachineOptions,
    /// Compile and run everything anew, and keep no cache
    #[arg(long)]
    pub no_cache: bool,
}

/// From here on, messages are in its language, unless `--lang` says otherwise.
pub fn open_assignment(wanted: &Path) -> Result<Assignment> {
    testing::open_assignment(wanted)
        .inspect(|assignment| terminal::set_default_language(assignment.language))
}

impl ExerciseOption {
    /// Drops the other exercises.
    pub fn narrow(&self, assignment: &mut Assignment) -> Result<(), Failure> {
        let Some(name) = &self.exercise else { return Ok(()) };
        assignment.exercises.retain(|exercise| exercise.name == *name);
        if assignment.exercises.is_empty() {
            return Err(Failure::Usage(anyhow!(say!("no-such-exercise-see-list", name))));
        }
        Ok(())
    }
}

impl MachineOptions {
    /// Comes before any work on threads.
    pub fn start_threads(&self) -> Result<()> {
        Ok(rayon::ThreadPoolBuilder::new()
            .num_threads(self.jobs.map_or(0, NonZeroUsize::get))
            .build_global()?)
    }

    pub fn runner(&self) -> Result<Runner> {
        Runner::new(!self.no_sandbox)
    }
}

impl RunningOptions {
    pub fn mode(&self) -> RunMode {
        RunMode { is_confined: !self.machine.no_sandbox, uses_cache: !self.no_cache }
    }
}
