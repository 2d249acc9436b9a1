//! Adds where the bugs are to a record, and caches what was found.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use serde_json::json;
use tracing::debug_span;

use super::class::{ClassRun, RunMode, Vetted};
use super::identity::assignment_of;
use super::plan::provenance;
use crate::diagnosis::{Located, has_a_bug, locate};
use crate::model::{
    Assignment, Exercise, ExerciseRecord, GivenOption, History, Record, Remembered,
};
use crate::store::{GradedStudent, Results};
use crate::terminal::say;
use crate::testing::{Runner, open_assignment};

impl ClassRun<'_> {
    /// Looks in the exercises that are `wanted`, and leaves the others as they are.
    pub fn locate(&self, record: &mut Record, wanted: impl Fn(&str) -> bool) -> Result<()> {
        let id = record.student.id.clone();
        if !record
            .exercises
            .iter()
            .any(|graded| wanted(&graded.name) && graded.contenders().any(has_a_bug))
        {
            return Ok(());
        }
        self.with_cache_of(&id, |runner| {
            runner.sandbox.keep_whole_cache();
            self.add_locations(runner, record, wanted, |exercise, attempt| {
                let _span =
                    debug_span!(parent: None, "locate", student = ?id, exercise = ?exercise.name)
                        .entered();
                let located = locate(
                    &runner.in_sandbox(runner.sandbox.keeping_no_jobs()),
                    exercise,
                    attempt,
                    &id,
                );
                if located.is_worth_keeping() {
                    runner.sandbox.keep(&self.key(exercise, attempt), &located)?;
                }
                Ok(Some(located))
            })
        })
    }

    /// The same, from the cache alone. Returns whether that had all.
    pub(super) fn add_known_locations(
        &self,
        runner: &Runner,
        record: &mut Record,
        wanted: impl Fn(&str) -> bool,
    ) -> Result<bool> {
        let mut is_whole = true;
        self.add_locations(runner, record, wanted, |_, _| {
            is_whole = false;
            Ok(None)
        })?;
        Ok(is_whole)
    }

    /// A cache keeps only what is asked for while a student is graded.
    pub(super) fn keep_locations(&self, runner: &Runner, record: &Record) {
        for (exercise, graded) in self.assignment.exercises.iter().zip(&record.exercises) {
            for attempt in graded.contenders().filter(|attempt| has_a_bug(attempt)) {
                runner.sandbox.cached::<Located>(&self.key(exercise, attempt));
            }
        }
    }

    /// `search` is asked for each failing attempt that the cache has nothing for.
    fn add_locations(
        &self,
        runner: &Runner,
        record: &mut Record,
        wanted: impl Fn(&str) -> bool,
        mut search: impl FnMut(&Exercise, &ExerciseRecord) -> Result<Option<Located>>,
    ) -> Result<()> {
        for (exercise, graded) in self.assignment.exercises.iter().zip(&mut record.exercises) {
            if !wanted(&exercise.name) {
                continue;
            }
            let mut rivals = std::mem::take(&mut graded.rivals);
            for attempt in
                rivals.iter_mut().chain([&mut *graded]).filter(|attempt| has_a_bug(attempt))
            {
                let located = match runner.sandbox.cached(&self.key(exercise, attempt)) {
                    Some(known) => Some(known),
                    None => search(exercise, attempt)?,
                };
                if let Some(located) = located {
                    located.put_into(attempt);
                }
            }
            graded.rivals = rivals;
        }
        Ok(())
    }

    /// Stands for all that a search depends on, besides the grader and gcc.
    fn key(&self, exercise: &Exercise, graded: &ExerciseRecord) -> String {
        let sources = graded.attempt.compilation().map(|built| &built.sources);
        json!(["locate", self.runner.stamps.get(&exercise.name), sources, graded.lateness])
            .to_string()
    }
}

/// Looks for the bugs of one student of a class that is graded already, and rewrites the reports.
/// Later runs look too. `assignment` is needed only if it has moved since.
pub fn locate_student(
    results: &Results,
    id: &str,
    only: Option<&str>,
    assignment: Option<&Path>,
    is_confined: bool,
) -> Result<()> {
    let _run = results.lock_for_run()?;
    let (class, mut history) = (results.class()?, results.history()?);
    let name = class.records.get(id).with_context(|| say!("no-such-student", id))?;
    let assignment = open_assignment(assignment.unwrap_or(&assignment_of(results, &class)))?;
    let is_known =
        only.is_none_or(|name| assignment.exercises.iter().any(|exercise| exercise.name == name));
    ensure!(is_known, say!("no-such-exercise", only = only.unwrap_or_default()));
    let now = provenance(&assignment, &history);
    ensure!(now.assignment == class.provenance.assignment, say!("regrade-first"));

    let mut record = results.record(name)?;
    let vetted = Vetted::on_trust(
        &assignment,
        Some(results.folder()),
        RunMode { is_confined, uses_cache: true },
    )?;
    let run = ClassRun::new(&assignment, results.folder(), vetted);
    run.locate(&mut record, |name| only.is_none_or(|only| only == name))?;
    ask_to_locate(&mut history, &assignment, id, only);
    results.add_options(&history)?;
    let hand_ins = class.hand_ins.get(id).cloned().unwrap_or_default();
    results.commit_student(GradedStudent { record, hand_ins, upload: None })?;
    crate::results::catch_up(results)
}

/// Makes every later run look for this student's bugs, in all exercises or in `only` one.
pub fn ask_to_locate(history: &mut History, assignment: &Assignment, id: &str, only: Option<&str>) {
    if !assignment.exercises.iter().all(|exercise| history.locates(id, &exercise.name)) {
        let option =
            Remembered::LocateOne { student: id.to_owned(), exercise: only.map(String::from) };
        history.add_option(GivenOption::new(option, assignment, jiff::Timestamp::now()));
    }
}
