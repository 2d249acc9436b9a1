//! `grader erase`: the one command that takes work off the record.

use anyhow::{Context, Result, anyhow, bail, ensure};
use clap::Args;
use indexmap::IndexSet;

use super::class_run::{Finished, RunningOptions};
use super::regrade::open_with_assignment;
use super::results::ResultsOptions;
use super::{Failure, Outcome, print_visible};
use crate::grading::{self, Plan};
use crate::intake;
use crate::model::{Assignment, Class, Decision, History, plain_path};
use crate::results::{self, GradedClass, Undecided};
use crate::store::{NewHistory, Results};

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
    options.running.start_threads()?;
    let (assignment, results, _run) = open_with_assignment(&options.results)?;
    let (before, mut history) = (results.class()?, results.history()?);
    let said = match (&options.id, &options.input) {
        _ if before.shard.is_some() => {
            Err(anyhow!("this is a shard; erase in the merged results, and delete the shards"))
        }
        (Some(id), _) => erase_student(id, &before, &assignment, &mut history),
        (None, input) => erase_input(input.as_deref().unwrap_or_default(), &mut history),
    };
    let said = said.map_err(Failure::Usage)?;
    let plan = Plan::new(assignment, history).map_err(Failure::Usage)?;
    let results = results.upgraded()?;
    let class = options.running.grade(&plan, &results)?;

    let changed = before.records.iter().filter(|(id, name)| class.records.get(*id) != Some(name)).map(|(id, _)| id);
    // The copies go first. If this is cut short, the same command still finds the work and finishes.
    results.remove_copies(changed.chain(&options.id))?;
    let gone = Vec::from_iter(before.records.keys().filter(|id| !class.records.contains_key(*id)));
    let finished = Finished::commit(&results, class, NewHistory::Other(&plan.history), Vec::new())?;
    withdraw_decisions(&results, &gone)?;
    print_visible(&said);
    finished.print_changes()
}

/// Returns what to tell the user.
fn erase_student(id: &str, class: &Class, assignment: &Assignment, history: &mut History) -> Result<String> {
    ensure!(class.records.contains_key(id), "there is no student `{id}`");
    let erased = intake::without_student(&grading::given(assignment, history)?, id)?;
    let left = History { deliveries: erased.deliveries, options: history.options.clone() };
    if left.fingerprint() == history.fingerprint() {
        let reason = if erased.is_shared { "all of it is other students' too" } else { "there is none" };
        bail!("no work of student {id} was erased: {reason}");
    }
    *history = left;
    let shared = if erased.is_shared { " Work that is also other students' stays." } else { "" };
    Ok(format!("Erased the work of student {id}.{shared} It comes back if you grade an input that still holds it."))
}

fn erase_input(path: &str, history: &mut History) -> Result<String> {
    let known = IndexSet::<_>::from_iter(history.deliveries.iter().map(|delivery| delivery.input.clone()));
    let input = known.iter().find(|input| plain_path(input) == plain_path(path.trim_end_matches('/')));
    let names = || Vec::from_iter(known.iter().cloned()).join(", ");
    let input = input.with_context(|| format!("nothing came from {path}. The inputs on record are: {}", names()))?;
    history.deliveries.retain(|delivery| delivery.input != *input);
    Ok(format!("Erased all that came from {input}."))
}

/// Decisions about students who are `gone` would hold up every export.
fn withdraw_decisions(results: &Results, gone: &[&String]) -> Result<()> {
    let mut graded = GradedClass::open(results, None)?;
    let mut withdrawals = Vec::new();
    for (entry, _) in graded.decisions().entries() {
        for &id in gone.iter().filter(|id| entry.decision.students().contains(id)) {
            withdrawals.push(Decision::Withdrawal { of: entry.id.clone(), student: Some(id.clone()) });
        }
    }
    for withdrawal in withdrawals {
        if let Err(Undecided::Fault(fault)) = results::decide(&mut graded, withdrawal, None) {
            return Err(fault);
        }
    }
    drop(graded);
    results::catch_up(results)
}
