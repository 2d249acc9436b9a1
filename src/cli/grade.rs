//! `grader --assignment NAME SUBMISSIONS...`: the main job.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, ensure};
use clap::Args;
use jiff::civil::DateTime;

use super::class_run::{claim, lock_earlier};
use super::options::{RunningOptions, open_assignment};
use super::remembered::{RememberedOptions, with_value};
use super::results::default_folder;
use super::{Failure, Outcome, next, print};
use crate::grading::{Identity, Plan};
use crate::intake;
use crate::model::{Assignment, Deadline, Decisions, Delivery, History, Shard};
use crate::report::Reporter;
use crate::store::{Damaged, Lock, NewHistory, Results};
use crate::terminal::say;

#[derive(Args)]
pub struct Options {
    /// A folder with assignment.toml, a name under ./testcases/, or a built-in assignment
    #[arg(short, long, value_name = "NAME|DIR")]
    assignment: PathBuf,
    /// A folder per student, files, archives, mail, or a learning platform's download
    #[arg(required_unless_present = "with_record")]
    submissions: Vec<PathBuf>,
    /// Where the results go [default: reports/<assignment>, in the course's folder if there is one]
    #[arg(short, long = "results", alias = "out", value_name = "DIR")]
    out: Option<PathBuf>,
    /// These are further hand-ins for the class that is already in the results
    #[arg(long)]
    add: bool,
    /// The time of hand-ins that bring none, in the deadline's zone, such as "2026-03-15 18:00"
    #[arg(long, value_name = "TIME", value_parser = local_time)]
    at: Option<DateTime>,
    /// Show whose each file is and what it is taken for, and grade nothing
    #[arg(long)]
    dry_run: bool,
    /// Grade only share K of N; `grader merge` joins the shares
    #[arg(long, value_name = "K/N")]
    shard: Option<Shard>,
    /// For a shard: also grade what these results have on record, so that merging into them runs no
    /// program
    #[arg(long, value_name = "RESULTS", requires = "shard")]
    with_record: Option<PathBuf>,
}

/// With the options that other commands share.
#[derive(Clone, Copy)]
pub struct Command<'o> {
    pub options: &'o Options,
    pub remembered: &'o RememberedOptions,
    pub running: &'o RunningOptions,
}

fn local_time(written: &str) -> Result<DateTime, String> {
    Deadline::last_local_moment(written).ok_or_else(|| say!("at-time-form"))
}

/// A run that has read its inputs, holds the lock on its results, and has graded nothing yet.
pub struct Prepared<V> {
    pub plan: Plan,
    pub vetted: V,
    pub results: Results,
    pub lock: Lock,
    /// As the user named it.
    pub out: PathBuf,
}

pub fn run(command: Command) -> Outcome {
    command.running.machine.start_threads()?;
    let prepared = command.prepare(|assignment, out| command.running.vet(assignment, out))?;
    let Some(Prepared { mut plan, vetted, results, lock: _run, out }) = prepared else {
        return Ok(());
    };
    let shard = command.options.shard;
    if let Some(shard) = shard {
        plan.keep_share(shard);
    }
    let history = if shard.is_some() {
        NewHistory::Other(&plan.history)
    } else {
        NewHistory::Longer(&plan.history)
    };
    command.running.grade_and_commit(&plan, &results, vetted, shard, history)?.print_summary(&out)
}

impl Command<'_> {
    /// `None` after a dry run. `vet` is given the assignment and the results folder before that is
    /// changed.
    pub fn prepare<V>(
        self,
        vet: impl Fn(&Assignment, &Path) -> Result<V, Failure>,
    ) -> Result<Option<Prepared<V>>, Failure> {
        let options = self.options;
        let assignment = open_assignment(&options.assignment).map_err(Failure::Usage)?;
        let out = options
            .out
            .clone()
            .unwrap_or_else(|| default_folder(&assignment.name, assignment.course.as_ref()));
        let deliveries = self.read_inputs(&assignment, &out).map_err(Failure::Usage)?;
        Results::ensure_free(&out, &options.submissions).map_err(Failure::Usage)?;
        // A shard holds nothing that its inputs do not, so a damaged one is simply graded again.
        if options.shard.is_some() && Results::find(&out).is_err_and(|error| error.is::<Damaged>())
        {
            if !options.dry_run {
                vet(&assignment, &out)?;
            }
            Results::set_damaged_aside(&out)?;
        }
        let earlier = lock_earlier(&out, |results| self.check_earlier(results, &assignment))?;
        if options.add && options.shard.is_none() && earlier.is_none() {
            return Err(Failure::Usage(anyhow!(say!("add-without-results", path = out.display()))));
        }
        let history =
            self.history_so_far(earlier.as_ref().map(|(results, _)| results), &assignment);
        let (plan, has_work) =
            history.and_then(|it| self.plan(assignment, it, deliveries)).map_err(Failure::Usage)?;
        if options.dry_run || !has_work {
            print_mapping(&plan)?;
            if !has_work {
                return Err(Failure::Usage(nothing_found(&plan.assignment)));
            }
            next::suggest(&say!("next-real-run"));
            return Ok(None);
        }
        let vetted = vet(&plan.assignment, &out)?;
        match claim(&out, earlier)? {
            Some((results, lock)) => Ok(Some(Prepared { plan, vetted, results, lock, out })),
            // Another run has made these results meanwhile, so start again from its history.
            None => self.prepare(vet),
        }
    }

    fn read_inputs(self, assignment: &Assignment, out: &Path) -> Result<Vec<Delivery>> {
        let Options { submissions, at, add, .. } = self.options;
        // The results and the assignment may both lie in the folder of hand-ins.
        let skipped: Vec<_> =
            out.canonicalize().into_iter().chain(assignment.folder.clone()).collect();
        let read = |path: &PathBuf| {
            Ok(Delivery {
                stated_time: *at,
                is_addition: *add,
                ..intake::read_input(path, &skipped)?
            })
        };
        submissions.iter().map(read).collect()
    }

    fn check_earlier(self, results: &Results, assignment: &Assignment) -> Result<()> {
        let (shown, is_shard) = (results.folder().display(), results.class()?.shard.is_some());
        ensure!(is_shard || self.options.shard.is_none(), say!("shard-into-class", path = shown));
        ensure!(
            !is_shard || self.options.shard.is_some() || !self.options.add,
            say!("add-to-shard", path = shown)
        );
        Identity::of(assignment).ensure_owns(results, false)
    }

    /// A shard does not build on its own earlier runs, since other shards have not seen those.
    fn history_so_far(self, earlier: Option<&Results>, assignment: &Assignment) -> Result<History> {
        if self.options.shard.is_none() {
            return earlier.map_or(Ok(History::default()), Results::history);
        }
        let Some(whole) =
            self.options.with_record.as_deref().map(Results::find).transpose()?.flatten()
        else {
            return Ok(History::default());
        };
        Identity::of(assignment).ensure_owns(&whole, false)?;
        whole.history()
    }

    /// Also returns whether there is anyone to grade by these deliveries.
    fn plan(
        self,
        assignment: Assignment,
        mut history: History,
        deliveries: Vec<Delivery>,
    ) -> Result<(Plan, bool)> {
        let inputs: Vec<_> =
            deliveries.into_iter().map(|delivery| history.add_delivery(delivery)).collect();
        self.remembered.add_to(&mut history, &assignment)?;
        let plan = Plan::new(assignment, history)?;
        if self.remembered.has_corrections() {
            plan.refuse_idle_corrections()?;
        }
        // With a roster, those who handed in nothing are graded too.
        let has_work = inputs.iter().any(|input| plan.intake.inputs_with_work.contains(input))
            || self.remembered.has_roster()
            || (inputs.is_empty() && !plan.intake.submissions.is_empty());
        Ok((plan, has_work))
    }

    /// The arguments that make another process grade a share of the same work, for a merge into
    /// `out`.
    pub fn for_shards(self, out: &Path) -> Vec<OsString> {
        let Options { assignment, submissions, add, at, .. } = self.options;
        let mut arguments =
            vec![with_value("assignment", assignment), with_value("with-record", out)];
        arguments.extend(at.map(|time| with_value("at", time.to_string())));
        arguments.extend(self.remembered.as_arguments());
        let (no_cache, no_sandbox) = (self.running.no_cache, self.running.machine.no_sandbox);
        for (is_given, flag) in
            [(*add, "--add"), (no_cache, "--no-cache"), (no_sandbox, "--no-sandbox"), (true, "--")]
        {
            if is_given {
                arguments.push(flag.into());
            }
        }
        arguments.extend(submissions.iter().map(OsString::from));
        arguments
    }
}

fn print_mapping(plan: &Plan) -> Result<()> {
    let (reporter, intake) =
        (Reporter::new(plan.class()?.setting, Decisions::default())?, &plan.intake);
    print(&reporter.mapping(
        &intake.submissions,
        plan.assignment.deadline.as_ref(),
        &intake.notices,
        &intake.ignored,
    ));
    Ok(())
}

fn nothing_found(assignment: &Assignment) -> anyhow::Error {
    let wanted: Vec<_> =
        assignment.exercises.iter().map(|exercise| exercise.file_of("<id>")).collect();
    anyhow!(say!("no-submissions", wanted = wanted.join(", ")))
}
