//! The shape of an assignment, as results keep it. It shows what an exercise, a case or an item is
//! called after an edit.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::{Comparison, Exercise, Points, Rubric, short_id};

#[derive(Clone, Debug, Deserialize, PartialEq, Serialize)]
pub struct ExerciseOutline {
    pub name: String,
    pub file: String,
    /// With the rubric's.
    pub max_score: Points,
    pub rubric: Rubric,
    /// A fingerprint of each case's input, by the case's name. Migrated results do not know it.
    pub cases: BTreeMap<String, Option<String>>,
    pub facts: Vec<String>,
}

impl ExerciseOutline {
    pub fn of(exercise: &Exercise) -> Self {
        let mut cases = BTreeMap::new();
        for case in &exercise.cases {
            cases.insert(case.name.clone(), Some(short_id(case.fingerprint().as_bytes())));
        }
        let facts = match &exercise.comparison {
            Comparison::Facts(sheet) => sheet.facts.iter().map(|fact| fact.name.clone()).collect(),
            _ => Vec::new(),
        };
        Self {
            name: exercise.name.clone(),
            file: exercise.file.clone(),
            max_score: exercise.points + exercise.rubric.points(),
            rubric: exercise.rubric.clone(),
            cases,
            facts,
        }
    }

    /// In how many of these two exercises agree: the name, the file, and the inputs of the cases.
    pub fn likeness(&self, other: &Self) -> usize {
        let inputs =
            |exercise: &Self| BTreeSet::from_iter(exercise.cases.values().flatten().cloned());
        let has_same_file = !self.file.is_empty() && self.file == other.file;
        let has_same_inputs = !inputs(self).is_empty() && inputs(self) == inputs(other);
        usize::from(self.name == other.name)
            + usize::from(has_same_file)
            + usize::from(has_same_inputs)
    }
}

/// What `exercise`, which is one of `before`, has become among `after`. `None` if it is gone, or if
/// that is in doubt.
pub fn successor<'o>(
    exercise: &ExerciseOutline,
    before: &[ExerciseOutline],
    after: &'o [ExerciseOutline],
) -> Option<&'o ExerciseOutline> {
    let best = after.iter().max_by_key(|other| exercise.likeness(other))?;
    let likeness = exercise.likeness(best);
    let as_alike_after = after.iter().filter(|other| exercise.likeness(other) >= likeness).count();
    let as_alike_before = before.iter().filter(|other| other.likeness(best) >= likeness).count();
    (likeness > 0 && as_alike_after == 1 && as_alike_before == 1).then_some(best)
}
