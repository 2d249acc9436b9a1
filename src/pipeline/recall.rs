//! Spares a regrade the judging and explaining of work that has not changed.

use std::collections::BTreeMap;

use anyhow::Result;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::runner::Runner;
use super::tools::{reference_sources, source_bytes};
use crate::model::{Assignment, Comparison, Exercise, Reference};

/// For each exercise, a value that changes whenever its results may. Empty if nothing is to be remembered.
#[derive(Default)]
pub struct Stamps(BTreeMap<String, String>);

impl Stamps {
    pub fn new(assignment: &Assignment) -> Result<Self> {
        let entry = |exercise: &Exercise| Ok((exercise.name.clone(), stamp(exercise, &assignment.fingerprint)?));
        assignment.exercises.iter().map(entry).collect::<Result<_>>().map(Self)
    }

    pub fn of(&self, exercise: &Exercise) -> Option<&String> {
        self.0.get(&exercise.name)
    }
}

/// A command may read any file of the machine.
fn has_a_command(exercise: &Exercise) -> bool {
    let is_command = |tool: &Option<Reference>| matches!(tool, Some(Reference::Command(_)));
    is_command(&exercise.reference)
        || is_command(&exercise.generator)
        || matches!(exercise.comparison, Comparison::Checker(Reference::Command(_)))
}

fn stamp(exercise: &Exercise, fingerprint: &str) -> Result<String> {
    let tools = [&exercise.reference, &exercise.generator].map(|tool| tool.as_ref().map(source_bytes));
    // A reference that cannot be read is reported elsewhere.
    let all = (fingerprint, &exercise.name, exercise.limits, tools, reference_sources(exercise).ok());
    Ok(blake3::hash(&serde_json::to_vec(&all)?).to_string())
}

impl Runner {
    /// What `work` concludes about `exercise`, or concluded before. `given` stands for all else that it depends on.
    pub(super) fn recall_or<T: Serialize + DeserializeOwned>(
        &self,
        exercise: &Exercise,
        given: impl Serialize,
        work: impl FnOnce(&Self) -> Result<T>,
    ) -> Result<T> {
        let Some(stamp) = self.stamps.of(exercise).filter(|_| !has_a_command(exercise)) else { return work(self) };
        self.sandbox.recall_or(&(stamp, given), |sandbox| work(&self.in_sandbox(sandbox)))
    }
}
