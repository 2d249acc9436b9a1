//! `grader slurm`: grades a class as a job array, or finishes doing so.

use clap::Args;

use super::grade::{self, Prepared};
use super::options::RunningOptions;
use super::remembered::RememberedOptions;
use super::{Failure, Outcome, check, merge, print};
use crate::cluster::{Array, SiteOptions};
use crate::terminal::say;

#[derive(Args)]
#[group(skip)]
#[command(
    mut_arg("submissions", |inputs| {
        inputs.required_unless_present("shards").help("As for grading [default: what is on record]")
    }),
    // A changed argument moves to the end of the list, and this one has to be last.
    mut_arg("site", |site| site),
    mut_arg("shard", |shard| shard.hide(true)),
    mut_arg("with_record", |option| option.hide(true)),
    mut_arg("jobs", |jobs| jobs.help("How many programs each task runs at once [default: its --cpus-per-task, or 1]"))
)]
pub struct Options {
    #[command(flatten)]
    grading: grade::Options,
    /// How many tasks share the students
    #[arg(long, value_name = "N", conflicts_with = "shard", value_parser = clap::value_parser!(u32).range(1..=10_000))]
    shards: u32,
    /// Submit the jobs and return, without showing their progress
    #[arg(long)]
    no_wait: bool,
    /// Options for sbatch, such as --partition, --account and --time
    #[arg(last = true, value_name = "SBATCH_OPTIONS")]
    site: Vec<String>,
    #[command(flatten)]
    remembered: RememberedOptions,
    #[command(flatten)]
    running: RunningOptions,
}

pub fn run(options: &Options) -> Outcome {
    let site = SiteOptions::new(&options.site).map_err(Failure::Usage)?;
    let command = grade::Command {
        options: &options.grading,
        remembered: &options.remembered,
        running: &options.running,
    };
    let prepared = command.prepare(|assignment, out| {
        check::refuse_if_unfit(assignment, Some(out), options.running.mode())
    })?;
    // The lock keeps two calls at once from both submitting.
    let Some(Prepared { plan, results, lock, out, .. }) = prepared else { return Ok(()) };
    let tell = |line: String| print(&format!("{line}\n"));
    let array =
        Array::new(results.folder(), options.shards, plan.class()?).map_err(Failure::Usage)?;
    let is_queued = array.submit(
        &command.for_shards(results.folder()),
        options.running.machine.jobs,
        &site,
        tell,
    )?;
    drop(lock);
    if is_queued {
        tell(say!("slurm-logs", path = array.shards_folder().display()));
        if options.no_wait {
            return Ok(());
        }
        tell(say!("slurm-following"));
        array.follow(tell)?;
    }
    array.ensure_done()?;
    // After the merge job this changes nothing, but gives the summary and the exit code of a plain
    // run.
    merge::merge(&array.folders(), &out, &options.running)
}
