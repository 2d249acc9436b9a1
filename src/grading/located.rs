//! Adds where the bugs are to a record, and caches what was found.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Context, Result, ensure};

use super::class::{ClassRun, Manner, Vetted, locations_cache};
use super::identity::assignment_of;
use super::plan::provenance;
use crate::diagnosis::{Located, locate};
use crate::model::{Assignment, Exercise, ExerciseRecord, GivenOption, History, Record, Remembered};
use crate::store::{self, GradedStudent, Results};
use crate::testing::open_assignment;

impl ClassRun<'_> {
    /// Looks in the exercises that are `wanted`, and leaves the others as they are.
    pub fn locate(&self, record: &mut Record, wanted: impl Fn(&str) -> bool) -> Result<()> {
        if !record.exercises.iter().any(|exercise| wanted(&exercise.name)) {
            return Ok(());
        }
        let (id, mut found) = (&record.student.id, BTreeMap::new());
        let file = Results::cache_file_in(self.folder, &locations_cache(id));
        let stored = std::fs::read(&file).ok().filter(|_| self.salt.is_some());
        let mut known: BTreeMap<String, Located> =
            stored.and_then(|bytes| serde_json::from_slice(&bytes).ok()).unwrap_or_default();
        for (exercise, graded) in self.assignment.exercises.iter().zip(&mut record.exercises) {
            let _span =
                tracing::debug_span!(parent: None, "locate", student = ?id, exercise = ?exercise.name).entered();
            let mut rivals = std::mem::take(&mut graded.rivals);
            for attempt in rivals.iter_mut().chain([&mut *graded]) {
                let key = self.key(exercise, attempt)?;
                let mut located = known.remove(&key);
                if wanted(&exercise.name) {
                    let located = located.get_or_insert_with(|| locate(&self.runner, exercise, attempt, id));
                    located.clone().put_into(attempt);
                }
                found.extend(located.filter(Located::is_worth_keeping).map(|located| (key, located)));
            }
            graded.rivals = rivals;
        }
        if self.salt.is_some() && !found.is_empty() {
            store::replace_cache(&file, &serde_json::to_vec(&found)?);
        }
        Ok(())
    }

    /// Stands for all that a search depends on.
    fn key(&self, exercise: &Exercise, graded: &ExerciseRecord) -> Result<String> {
        let sources = graded.attempt.compilation().map(|built| &built.sources);
        let all = (self.salt, self.runner.stamps.get(&exercise.name), sources, &graded.lateness);
        Ok(blake3::hash(&serde_json::to_vec(&all)?).to_string())
    }
}

/// Looks for the bugs of one student of a class that is graded already, and rewrites the reports. Later runs look too.
/// `assignment` is needed only if it has moved since.
pub fn locate_student(
    results: &Results,
    id: &str,
    only: Option<&str>,
    assignment: Option<&Path>,
    is_confined: bool,
) -> Result<()> {
    let _run = results.lock_for_run()?;
    let (class, mut history) = (results.class()?, results.history()?);
    let name = class.records.get(id).with_context(|| format!("there is no student `{id}`"))?;
    let assignment = open_assignment(assignment.unwrap_or(&assignment_of(results, &class)))?;
    let is_known = only.is_none_or(|name| assignment.exercises.iter().any(|exercise| exercise.name == name));
    ensure!(is_known, "there is no exercise `{}`", only.unwrap_or_default());
    let now = provenance(&assignment, &history);
    ensure!(now.assignment == class.provenance.assignment, "the assignment has changed; run `grader regrade` first");

    let mut record = results.record(name)?;
    let vetted = Vetted::on_trust(&assignment, Some(results.folder()), Manner { is_confined, uses_cache: true })?;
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
        let option = Remembered::LocateOne { student: id.to_owned(), exercise: only.map(String::from) };
        history.add_option(GivenOption::new(option, assignment, jiff::Timestamp::now()));
    }
}
