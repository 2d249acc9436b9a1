//! Adds where the bugs are to stored records, and remembers what was found.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Context, Result, ensure};

use super::class::ClassRun;
use super::provenance::provenance;
use crate::diagnosis::locate;
use crate::model::{Exercise, ExerciseRecord, Location, Setback};
use crate::store::{self, Results};

impl ClassRun<'_> {
    /// Returns the name of the student's new record. With `only`, other exercises are left as they are.
    pub fn locate(&self, record_name: &str, only: Option<&str>) -> Result<String> {
        let mut record = self.results.record(record_name)?;
        let (id, mut found) = (&record.student.id, BTreeMap::new());
        // Student ids never start with a dot.
        let file = self.results.cache_file(&format!(".located-{id}"));
        let stored = std::fs::read(&file).ok().filter(|_| self.salt.is_some());
        let mut known: BTreeMap<String, Location> =
            stored.and_then(|bytes| serde_json::from_slice(&bytes).ok()).unwrap_or_default();
        for (exercise, graded) in self.assignment.exercises.iter().zip(&mut record.exercises) {
            let _span =
                tracing::debug_span!(parent: None, "locate", student = ?id, exercise = ?exercise.name).entered();
            let key = self.key(exercise, graded)?;
            let earlier = known.remove(&key);
            if only.is_none_or(|name| name == exercise.name) {
                graded.location = earlier.or_else(|| locate(&self.runner, exercise, graded, id));
            }
            found.extend(graded.location.clone().filter(|it| it.setback != Some(Setback::Fault)).map(|it| (key, it)));
        }
        if self.salt.is_some() && !found.is_empty() {
            store::replace_cache(&file, &serde_json::to_vec(&found)?);
        }
        self.results.add_record(record)
    }

    /// Stands for all that a search depends on.
    fn key(&self, exercise: &Exercise, graded: &ExerciseRecord) -> Result<String> {
        let sources = graded.attempt.compilation().map(|built| &built.sources);
        let all = (self.salt, self.runner.stamps.get(&exercise.name), sources, &graded.lateness);
        Ok(blake3::hash(&serde_json::to_vec(&all)?).to_string())
    }
}

/// Looks for the bugs of one student of a class that is graded already, and rewrites the reports.
/// `assignment` is needed only if it has moved since.
pub fn locate_student(
    results: &Results,
    id: &str,
    only: Option<&str>,
    assignment: Option<&Path>,
    is_confined: bool,
) -> Result<()> {
    let _run = results.lock_for_run(|| eprintln!("Waiting for another run on {}", results.folder().display()))?;
    let class = results.class()?;
    let name = class.records.get(id).with_context(|| format!("there is no student `{id}`"))?;
    let stored = class.setting.try_command.last().map(Path::new);
    let assignment =
        crate::testing::open_assignment(assignment.or(stored).context("the results do not name their assignment")?)?;
    let is_known = only.is_none_or(|name| assignment.exercises.iter().any(|exercise| exercise.name == name));
    ensure!(is_known, "there is no exercise `{}`", only.unwrap_or_default());
    let now = provenance(&assignment, &[])?;
    ensure!(now.assignment == class.provenance.assignment, "the assignment has changed; grade the class again first");
    let name = ClassRun::new(&assignment, results, &now, is_confined, true)?.locate(name, only)?;
    crate::results::update(results, Some((id, name)))
}
