//! `grader erase`: the one command that takes work off the record.

use std::path::Path;

use anyhow::{Context, Result, anyhow, bail, ensure};
use clap::Args;
use indexmap::IndexSet;

use super::class_run::Finished;
use super::options::RunningOptions;
use super::regrade::open_with_assignment;
use super::results::ResultsOptions;
use super::{Failure, Outcome, print_visible};
use crate::grading::{self, Plan};
use crate::intake;
use crate::model::{Assignment, Class, Decision, History, plain_path};
use crate::results::{self, GradedClass, Undecided};
use crate::store::{NewHistory, Results};
use crate::terminal::say;

#[derive(Args)]
pub struct Options {
    /// The student whose work is erased, with every attempt and report
    #[arg(required_unless_present = "input", conflicts_with = "input")]
    id: Option<String>,
    /// Erase all that came from this folder, archive or mailbox instead
    #[arg(long, value_name = "PATH")]
    input: Option<String>,
    #[command(flatten)]
    results: ResultsOptions,
    #[command(flatten)]
    running: RunningOptions,
}

pub fn run(options: &Options) -> Outcome {
    options.running.machine.start_threads()?;
    let (assignment, results, _run) = open_with_assignment(&options.results)?;
    let (before, mut history) = (results.class()?, results.history()?);
    let said = match (&options.id, &options.input) {
        _ if before.shard.is_some() => Err(anyhow!(say!("erase-in-shard"))),
        (Some(id), _) => erase_student(id, &before, &assignment, &mut history),
        (None, input) => erase_input(input.as_deref().unwrap_or_default(), &mut history),
    };
    let said = said.map_err(Failure::Usage)?;
    let plan = Plan::new(assignment, history).map_err(Failure::Usage)?;
    let vetted = options.running.vet(&plan.assignment, results.folder())?;
    let results = results.upgraded()?;
    let class = options.running.grade(&plan, &results, vetted)?;

    // The copies go first. If this is cut short, the same command still finds the work and
    // finishes.
    results.remove_copies(options.id.as_deref())?;
    let has_work_left = |id: &String| class.hand_ins.get(id).is_some_and(|keys| !keys.is_empty());
    if let Some(id) = options.id.as_ref().filter(|id| !has_work_left(id)) {
        withdraw_decisions(&results, id)?;
    }
    let finished = Finished::commit(&results, class, NewHistory::Other(&plan.history), Vec::new())?;
    print_visible(&said);
    finished.print_changes()
}

/// Returns what to tell the user.
fn erase_student(
    id: &str,
    class: &Class,
    assignment: &Assignment,
    history: &mut History,
) -> Result<String> {
    ensure!(class.records.contains_key(id), say!("no-such-student", id));
    let erased = intake::without_student(&grading::given(assignment, history)?, id)?;
    let mut left = History { deliveries: erased.deliveries, ..history.clone() };
    left.erase_uploads_of(id);
    if left.fingerprint() == history.fingerprint() {
        let reason = if erased.is_shared { say!("erase-all-shared") } else { say!("erase-none") };
        bail!(say!("erase-nothing", id, reason));
    }
    *history = left;
    let shared =
        if erased.is_shared { format!(" {}", say!("erase-shared-stays")) } else { String::new() };
    Ok(say!("erase-student-done", id, shared))
}

/// Several places may have been given under one name, such as `.`. Only one of them is erased.
fn erase_input(path: &str, history: &mut History) -> Result<String> {
    let all: IndexSet<_> =
        history.deliveries.iter().map(|delivery| delivery.location.clone()).collect();
    let name = plain_path(path.trim_end_matches('/'));
    let with_name =
        history.deliveries.iter().filter(|delivery| plain_path(&delivery.input) == name);
    let named: IndexSet<_> = with_name.map(|delivery| delivery.location.clone()).collect();
    let here =
        Path::new(path).canonicalize().map_or(path.to_owned(), |real| real.display().to_string());
    let place =
        if all.contains(&here) { Some(&here) } else { named.first().filter(|_| named.len() == 1) };
    let listed = || Vec::from_iter(all.iter().cloned()).join(", ");
    let place = place.with_context(|| say!("erase-unknown-input", path, listed = listed()))?;
    history.deliveries.retain(|delivery| delivery.location != *place);

    let mut said = say!("erase-input-done", place);
    for other in named.iter().filter(|other| *other != place) {
        said += &format!(" {}", say!("erase-other-stays", other));
    }
    Ok(said)
}

/// Decisions about work that is gone would hold up every export.
fn withdraw_decisions(results: &Results, id: &String) -> Result<()> {
    let mut graded = GradedClass::open(results, None)?;
    let about_student =
        graded.decisions().entries().filter(|(entry, _)| entry.decision.students().contains(id));
    for of in Vec::from_iter(about_student.map(|(entry, _)| entry.id.clone())) {
        let withdrawal = Decision::Withdrawal { of, student: Some(id.clone()) };
        if let Err(Undecided::Fault(fault)) = results::decide(&mut graded, withdrawal, None) {
            return Err(fault);
        }
    }
    Ok(())
}
