//! Grades one student's submission into a record.

use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::Result;
use rayon::prelude::*;
use tracing::{debug, debug_span};

use super::attempts::{self, Contention};
use super::unnamed_files::{Identified, identify};
use crate::diagnosis::{Depth, Examined, examine};
use crate::model::{
    Assignment, AttemptResult, AttemptSummary, Compilation, Counts, Decisions, Exercise,
    ExerciseRecord, Note, Notice, Record, SourceText, Submission,
};
use crate::testing::{Runner, catch_panic};
use crate::{judge, score};

pub struct Graded {
    pub record: Record,
    /// Whether grading again with [`Depth::Explanations`] might say more.
    pub is_unexplained: bool,
}

/// Never fails: a fault of ours leaves the exercise that it hit ungraded. Explanations that are
/// cached are always given.
pub fn grade(
    runner: &Runner,
    assignment: &Assignment,
    submission: &Submission,
    depth: Depth,
) -> Graded {
    let identified = catch_panic(|| Ok(identify(runner, assignment, submission)));
    let identified = identified.unwrap_or_else(|fault| Identified::failed(&fault));
    let is_unexplained = AtomicBool::new(false);
    let work = Work {
        runner,
        assignment,
        submission,
        identified: &identified,
        depth,
        is_unexplained: &is_unexplained,
    };
    let graded: Vec<_> =
        assignment.exercises.par_iter().map(|exercise| work.grade(exercise)).collect();
    let (exercises, notices): (Vec<_>, Vec<_>) = graded.into_iter().unzip();
    let record = Record {
        student: submission.student.clone(),
        notices: [&submission.notices[..], &identified.notices, &notices.concat()].concat(),
        other_versions: [&submission.other_versions[..], &identified.other_versions].concat(),
        exercises,
    };
    Graded { record, is_unexplained: is_unexplained.into_inner() }
}

/// The record of a student who handed in nothing; or, with a `fault`, of one whose work could not
/// be graded.
pub fn without_running(
    assignment: &Assignment,
    submission: &Submission,
    fault: Option<&anyhow::Error>,
) -> Record {
    let identified = fault.map(Identified::failed).unwrap_or_default();
    Record {
        student: submission.student.clone(),
        notices: submission.notices.clone(),
        other_versions: submission.other_versions.clone(),
        exercises: assignment
            .exercises
            .iter()
            .map(|exercise| blank(exercise, submission, &identified))
            .collect(),
    }
}

struct Work<'a> {
    runner: &'a Runner,
    assignment: &'a Assignment,
    submission: &'a Submission,
    identified: &'a Identified<'a>,
    depth: Depth,
    is_unexplained: &'a AtomicBool,
}

impl Work<'_> {
    fn id(&self) -> &str {
        &self.submission.student.id
    }

    fn grade(&self, exercise: &Exercise) -> (ExerciseRecord, Vec<Notice>) {
        let _span =
            debug_span!(parent: None, "grade", student = ?self.id(), exercise = ?exercise.name)
                .entered();
        let ungraded = |fault| ExerciseRecord {
            attempt: AttemptResult::Ungraded(format!("{fault:#}")),
            ..self.blank(exercise)
        };
        catch_panic(|| Ok(self.grade_attempts(exercise)))
            .unwrap_or_else(|fault| (ungraded(fault), Vec::new()))
    }

    /// The record is that of the latest attempt that contends, with the others as its rivals.
    fn grade_attempts(&self, exercise: &Exercise) -> (ExerciseRecord, Vec<Notice>) {
        let Self { assignment, submission, identified, .. } = self;
        let named = submission.files.get(&exercise.name).into_iter().flatten();
        let files = named
            .chain(identified.files.get(&exercise.name).into_iter().flatten().copied())
            .collect();
        let lateness =
            |arrival| assignment.deadline.as_ref()?.lateness(arrival, submission.extension);
        let all = attempts::attempts(exercise, files, assignment.counts, lateness);

        let (mut contenders, mut listed) = (Vec::new(), Vec::new());
        for attempt in &all {
            let record = (attempt.contention != Contention::Replaced)
                .then(|| self.grade_attempt(exercise, attempt));
            let graded = record.as_ref().filter(|record| record.attempt.compilation().is_some());
            let score =
                graded.map(|record| score::automatic_grade(record, &Decisions::default()).score);
            let (path, commit) = (attempt.file.path.clone(), attempt.file.receipt.commit.clone());
            listed.push(AttemptSummary { path, time: attempt.file.arrival.time, commit, score });
            if attempt.contention == Contention::Contends {
                contenders.extend(record);
            }
        }
        if contenders.is_empty() {
            return (self.blank(exercise), Vec::new());
        }
        let mut notices = self.notes_on_attempts(exercise, &all, &listed);
        let first = contenders.remove(0);
        let all_attempts = if listed.len() > 1 { listed } else { Vec::new() };
        let record = ExerciseRecord { rivals: contenders, all_attempts, ..first };
        notices.extend(record.contenders().flat_map(|attempt| unchecked(self.id(), attempt)));
        notices.dedup();
        (record, notices)
    }

    fn grade_attempt(&self, exercise: &Exercise, attempt: &attempts::Attempt) -> ExerciseRecord {
        let file = attempt.file;
        let (path, sender, lateness) =
            (Some(file.path.clone()), file.receipt.sender.clone(), attempt.lateness.clone());
        let record = ExerciseRecord {
            path,
            sender,
            commit: file.receipt.commit.clone(),
            lateness,
            ..self.blank(exercise)
        };
        match catch_panic(|| self.examine_or_reuse(exercise, &attempt.sources)) {
            Ok(Examined { attempt, smallest_failure, without_hidden, .. }) => {
                debug!(path = ?file.path, cases = attempt.cases().len(), "done");
                let mut record =
                    ExerciseRecord { attempt, smallest_failure, without_hidden, ..record };
                record.annotate(judge::missing_files(self.assignment, exercise, self.submission));
                record
            }
            Err(fault) => {
                ExerciseRecord { attempt: AttemptResult::Ungraded(format!("{fault:#}")), ..record }
            }
        }
    }

    fn examine_or_reuse(&self, exercise: &Exercise, sources: &[SourceText]) -> Result<Examined> {
        let files: Vec<_> =
            sources.iter().map(|source| (&source.name, &source.text, source.read_as)).collect();
        self.runner.cached_or(exercise, (self.id(), files), |runner| {
            let examined = examine(runner, exercise, sources.to_vec(), self.id(), self.depth)?;
            if examined.is_unexplained {
                self.is_unexplained.store(true, Ordering::Relaxed);
                runner.sandbox.do_not_keep_conclusion();
                runner.sandbox.keep_whole_cache();
            }
            Ok(examined)
        })
    }

    /// Says where the mark is not simply that of the one latest file. `listed` has the score of
    /// each of `all`.
    fn notes_on_attempts(
        &self,
        exercise: &Exercise,
        all: &[attempts::Attempt],
        listed: &[AttemptSummary],
    ) -> Vec<Notice> {
        let (student, exercise) = (|| self.id().to_owned(), || exercise.name.clone());
        let with_standing = |contention| {
            all.iter().zip(listed).filter(move |(attempt, _)| attempt.contention == contention)
        };
        let contenders: Vec<_> = with_standing(Contention::Contends).collect();
        let mut notices = Vec::new();
        if contenders.iter().all(|(attempt, _)| attempt.file.receipt.is_gone) {
            notices.push(Notice::Kept { student: student(), exercise: exercise() });
        }
        if self.assignment.counts != Counts::Best && contenders.len() > 1 {
            let (first, first_listed) = contenders[0];
            if contenders.iter().any(|(other, _)| other.late_penalty() != first.late_penalty()) {
                notices.push(Notice::LateAttempt { student: student(), exercise: exercise() });
            } else if contenders.iter().any(|(_, other)| other.score != first_listed.score) {
                notices.push(Notice::NoOrder { student: student(), exercise: exercise() });
            }
        }
        let counted = contenders.iter().filter_map(|(_, listed)| listed.score).max();
        let passed_over =
            with_standing(Contention::PassedOver).filter_map(|(_, it)| Some((it.score?, &it.path)));
        if let Some((score, path)) =
            passed_over.max().filter(|(score, _)| counted.is_some_and(|own| *score > own))
        {
            notices.push(Notice::BetterAttempt {
                student: student(),
                exercise: exercise(),
                path: path.clone(),
                score,
            });
        }
        notices
    }

    fn blank(&self, exercise: &Exercise) -> ExerciseRecord {
        blank(exercise, self.submission, self.identified)
    }
}

/// The record of an exercise for which there is no file.
fn blank(exercise: &Exercise, submission: &Submission, identified: &Identified) -> ExerciseRecord {
    let attempt = if exercise.file.is_empty() {
        AttemptResult::ByHand(Compilation::default())
    } else if let Some(fault) = &identified.fault {
        AttemptResult::Ungraded(fault.clone())
    } else if identified.has_undecided_file {
        AttemptResult::Unidentified
    } else if submission.unopened.contains(&exercise.name) {
        AttemptResult::Unopened
    } else {
        AttemptResult::Missing
    };
    let file =
        Vec::from_iter(exercise.files().map(|file| file.replace("{id}", &submission.student.id)))
            .join(" / ");
    ExerciseRecord {
        attempt,
        ..ExerciseRecord::missing(&exercise.name, file, exercise.points, &exercise.rubric)
    }
}

/// A check that was not made may hide a wrong mark, so the class page has to show it.
fn unchecked(id: &str, record: &ExerciseRecord) -> impl Iterator<Item = Notice> {
    record.attempt.annotations().iter().filter_map(move |annotation| {
        match annotation.as_note()? {
            Note::NotChecked { key } => Some(Notice::NotChecked {
                student: id.to_owned(),
                exercise: record.name.clone(),
                key: key.clone(),
            }),
            _ => None,
        }
    })
}
