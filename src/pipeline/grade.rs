//! Grades one student's submission into a record.

use std::panic::{AssertUnwindSafe, catch_unwind};

use anyhow::{Result, anyhow};
use rayon::prelude::*;
use tracing::{debug, debug_span};

use super::confirm::confirm_warnings;
use super::diagnose::diagnose;
use super::identify::{Identified, identify};
use super::leaks::leaks;
use super::runner::Runner;
use super::shrink::smallest_failure;
use super::tested::{TestedProgram, build_and_test, test_sources};
use super::{attempts, build_errors, circumstances};
use crate::judge::{self, Explanation};
use crate::model::{
    Arrival, Assignment, Attempt, CaseRecord, Compilation, Decisions, Exercise, ExerciseRecord, HandedIn, Note, Notice,
    Record, SourceFile, SourceText, Submission,
};
use crate::score;

/// Never fails: a fault of ours leaves the exercise that it hit ungraded.
pub fn grade(runner: &Runner, assignment: &Assignment, submission: &Submission) -> Record {
    let identified = catch_panic(|| Ok(identify(runner, assignment, submission)));
    let identified = identified.unwrap_or_else(|fault| Identified::failed(&fault));
    let grade_one = |exercise| grade_exercise(runner, assignment, exercise, submission, &identified);
    let exercises: Vec<_> = assignment.exercises.par_iter().map(grade_one).collect();
    let id = &submission.student.id;
    let mut notices = [&submission.notices[..], &identified.notices].concat();
    for record in &exercises {
        let is_new = submission.files.contains_key(&record.name) || identified.files.contains_key(&record.name);
        let is_kept = record.path.is_some() && !is_new && !submission.is_addition;
        notices.extend(is_kept.then(|| Notice::Kept { student: id.clone(), exercise: record.name.clone() }));
        notices.extend(unchecked(id, record).chain(better_attempt(id, record)));
    }
    // An attempt that was graded is no longer just a version that was passed over.
    let mut other_versions = [&submission.other_versions[..], &identified.other_versions].concat();
    for record in &exercises {
        let graded = record.other_attempts.iter().filter(|other| other.score.is_some()).map(|other| &other.path);
        let graded: Vec<_> = graded.chain(&record.path).collect();
        other_versions.retain(|version| version.exercise != record.name || !graded.contains(&&version.path));
    }
    Record { student: submission.student.clone(), extension: submission.extension, exercises, notices, other_versions }
}

fn grade_exercise(
    runner: &Runner,
    assignment: &Assignment,
    exercise: &Exercise,
    submission: &Submission,
    identified: &Identified,
) -> ExerciseRecord {
    let id = &submission.student.id;
    let _span = debug_span!(parent: None, "grade", student = ?id, exercise = ?exercise.name).entered();
    let blank = || ExerciseRecord {
        name: exercise.name.clone(),
        file: Vec::from_iter(exercise.files().map(|file| file.replace("{id}", id))).join(" / "),
        points: exercise.points,
        rubric: exercise.rubric.clone(),
        path: None,
        arrival: Arrival::default(),
        attempt: without_file(exercise, submission, identified),
        other_attempts: Vec::new(),
        smallest_failure: None,
        lateness: None,
        location: None,
    };
    let grade_attempt = |HandedIn { path, arrival, sources, .. }: &HandedIn| {
        let examined = catch_panic(|| recall_or_examine(runner, exercise, sources, id));
        let (attempt, smallest_failure) =
            examined.unwrap_or_else(|fault| (Attempt::Ungraded(format!("{fault:#}")), None));
        debug!(?path, cases = attempt.cases().len(), "done");
        let lateness =
            assignment.deadline.as_ref().and_then(|deadline| deadline.lateness(*arrival, submission.extension));
        ExerciseRecord { path: Some(path.clone()), arrival: *arrival, attempt, smallest_failure, lateness, ..blank() }
    };
    let file = submission.files.get(&exercise.name).or(identified.files.get(&exercise.name).copied());
    let all = catch_panic(|| Ok(attempts::all(exercise, file, submission)));
    match all {
        Ok(all) => attempts::counted(assignment, all, grade_attempt).unwrap_or_else(blank),
        Err(fault) => ExerciseRecord { attempt: Attempt::Ungraded(format!("{fault:#}")), ..blank() },
    }
}

fn better_attempt(id: &str, record: &ExerciseRecord) -> Option<Notice> {
    let (other, score) = record.other_attempts.iter().filter_map(|it| Some((it, it.score?))).max_by_key(|it| it.1)?;
    let is_better =
        record.attempt.compilation().is_some() && score > score::by_tests(record, &Decisions::default()).score;
    let (student, exercise, path) = (id.to_owned(), record.name.clone(), other.path.clone());
    is_better.then_some(Notice::BetterAttempt { student, exercise, path, score })
}

/// The attempt, and the smallest generated input that it fails.
type Examined = (Attempt, Option<CaseRecord>);

fn recall_or_examine(runner: &Runner, exercise: &Exercise, sources: &[SourceText], id: &str) -> Result<Examined> {
    let files: Vec<_> = sources.iter().map(|source| (&source.name, &source.text, source.read_as)).collect();
    runner.recall_or(exercise, (id, files), |runner| examine(runner, exercise, sources.to_vec(), id))
}

fn examine(runner: &Runner, exercise: &Exercise, sources: Vec<SourceText>, id: &str) -> Result<Examined> {
    if !exercise.is_tested() {
        return Ok((Attempt::ByHand(Compilation { sources, ..Compilation::default() }), None));
    }
    let (mut compilation, tested) = test_sources(runner, exercise, sources)?;
    let Some(mut tested) = tested else {
        compilation.annotations.extend(build_errors::cause(
            runner,
            exercise.for_file(compilation.file()),
            &compilation,
        )?);
        return Ok((Attempt::NotCompiled(compilation), None));
    };
    compilation.annotations.extend(circumstances::notes(&tested));
    confirm_warnings(&tested, &mut compilation.annotations)?;
    diagnose(&mut tested, &mut compilation.annotations)?;
    Ok((with_rules(compilation, &tested, id)?, smallest_failure(&tested)))
}

/// The attempt of a program that was tested, once the source rules are checked too.
pub(super) fn with_rules(mut compilation: Compilation, tested: &TestedProgram, id: &str) -> Result<Attempt> {
    let breaches = judge::breaches(tested.exercise, &compilation, id);
    compilation.annotations.extend(breaches.into_iter().chain(leaks(tested)?));
    Ok(Attempt::Tested(compilation, tested.case_records()))
}

/// A check that was not made may hide a wrong mark, so the class page has to show it.
fn unchecked(id: &str, record: &ExerciseRecord) -> impl Iterator<Item = Notice> {
    record.attempt.annotations().iter().filter_map(move |annotation| match annotation.as_note()? {
        Note::NotChecked { key } => {
            Some(Notice::NotChecked { student: id.to_owned(), exercise: record.name.clone(), key: key.clone() })
        }
        _ => None,
    })
}

fn without_file(exercise: &Exercise, submission: &Submission, identified: &Identified) -> Attempt {
    if exercise.file.is_empty() {
        Attempt::ByHand(Compilation::default())
    } else if let Some(fault) = &identified.fault {
        Attempt::Ungraded(fault.clone())
    } else if identified.has_undecided_file {
        Attempt::Unidentified
    } else if submission.unopened.contains(&exercise.name) {
        Attempt::Unopened
    } else {
        Attempt::Missing
    }
}

/// Turns a panic into an error, so that a bug which one program sets off does not end the whole run.
pub(super) fn catch_panic<T>(work: impl FnOnce() -> Result<T>) -> Result<T> {
    // What students share is only ever added to, whole values at a time, so a panic leaves it usable.
    catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|_| {
        // The panic's message is on stderr. It may quote a hidden case, so it stays out of the report.
        Err(anyhow!("the grader met a bug of its own; please report it with what it printed"))
    })
}

/// How the judge reads a program's output, in all cases or in the one named. Empty if it does not compile.
pub fn explain(
    runner: &Runner,
    exercise: &Exercise,
    file: &SourceFile,
    case: Option<&str>,
) -> Result<Vec<Explanation>> {
    let Some(tested) = build_and_test(runner, exercise, file)?.1 else { return Ok(Vec::new()) };
    let only = exercise.cases.iter().position(|each| Some(each.name.as_str()) == case);
    Ok(judge::explain(exercise, &tested.runs(), only))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_on_any_thread_fails_only_its_own_work() {
        let work = |student: u32| {
            catch_panic(|| Ok((0..8).into_par_iter().map(|case| 24 / (student + case)).sum::<u32>())).is_ok()
        };
        assert_eq!((0..3).into_par_iter().map(work).collect::<Vec<_>>(), [false, true, true]);
    }
}
