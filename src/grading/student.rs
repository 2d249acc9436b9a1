//! Grades one student's submission into a record.

use anyhow::Result;
use rayon::prelude::*;
use tracing::{debug, debug_span};

use super::attempts;
use super::identify::{Identified, identify};
use crate::diagnosis::{Examined, examine};
use crate::model::{
    Arrival, Assignment, Attempt, Compilation, Decisions, Exercise, ExerciseRecord, HandedIn, Note, Notice, Record,
    SourceText, Submission,
};
use crate::score;
use crate::testing::{Runner, catch_panic};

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

fn recall_or_examine(runner: &Runner, exercise: &Exercise, sources: &[SourceText], id: &str) -> Result<Examined> {
    let files: Vec<_> = sources.iter().map(|source| (&source.name, &source.text, source.read_as)).collect();
    runner.recall_or(exercise, (id, files), |runner| examine(runner, exercise, sources.to_vec(), id))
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
