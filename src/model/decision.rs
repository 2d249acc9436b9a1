//! What staff have decided. Decisions change scores without any program being run again.

use std::collections::{BTreeMap, HashMap, HashSet};

use serde::{Deserialize, Serialize};

use super::Points;

/// Spelled as in `decisions.toml`.
#[derive(Clone, Debug, Deserialize, PartialEq, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case", deny_unknown_fields)]
pub enum Decision {
    /// Holds for every student who used the wording. `text` only makes the file readable.
    Answer {
        question: String,
        accept: bool,
        #[serde(default)]
        text: String,
    },
    /// Without an exercise, the student's total.
    Override {
        student: String,
        exercise: Option<String>,
        score: Points,
        reason: String,
    },
    Comment {
        students: Vec<String>,
        exercise: Option<String>,
        text: String,
    },
    /// Everyone whose program ran gets the case's points.
    Waiver {
        exercise: String,
        case: String,
        reason: String,
    },
    Withdrawal {
        of: String,
    },
}

#[derive(Clone, Debug, Deserialize, Serialize)]
pub struct Entry {
    #[serde(default)]
    pub id: String,
    pub by: Option<String>,
    pub at: Option<String>,
    #[serde(flatten)]
    pub decision: Decision,
    /// A fingerprint of each named student's work as it was then.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub sources: BTreeMap<String, String>,
}

/// The entries in force, indexed so that scoring a student does not go through them all.
/// Of two about the same thing, the later counts.
#[derive(Clone, Debug, Default)]
pub struct Decisions {
    entries: Vec<Entry>,
    /// By question: the answer, and its place in `entries`.
    answers: HashMap<String, (bool, usize)>,
    /// Cases, by their exercise.
    waived: HashMap<String, HashSet<String>>,
    /// Places in `entries`, by the id of the student whom they name.
    personal: HashMap<String, Vec<usize>>,
}

impl Decisions {
    pub fn in_force(all: Vec<Entry>) -> Self {
        let mut in_force = Self::default();
        for entry in all {
            match &entry.decision {
                Decision::Withdrawal { of } => in_force.entries.retain(|earlier| earlier.id != *of),
                _ => in_force.entries.push(entry),
            }
        }
        for (place, entry) in in_force.entries.iter().enumerate() {
            let mut name = |id: &String| in_force.personal.entry(id.clone()).or_default().push(place);
            match &entry.decision {
                Decision::Answer { question, accept, .. } => {
                    in_force.answers.insert(question.clone(), (*accept, place));
                }
                Decision::Waiver { exercise, case, .. } => {
                    in_force.waived.entry(exercise.clone()).or_default().insert(case.clone());
                }
                Decision::Override { student, .. } => name(student),
                Decision::Comment { students, .. } => students.iter().for_each(name),
                Decision::Withdrawal { .. } => {}
            }
        }
        in_force.personal.values_mut().for_each(Vec::dedup);
        in_force
    }

    /// Oldest first.
    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    /// The overrides and comments that name the student, oldest first.
    pub fn about(&self, id: &str) -> impl Iterator<Item = &Entry> {
        self.personal.get(id).into_iter().flatten().map(|&place| &self.entries[place])
    }

    /// With a number that is higher for a later answer.
    pub fn answer(&self, question: &str) -> Option<(bool, usize)> {
        self.answers.get(question).copied()
    }

    pub fn has_answers(&self) -> bool {
        !self.answers.is_empty()
    }

    pub fn is_waived(&self, exercise: &str, case: &str) -> bool {
        self.waived.get(exercise).is_some_and(|cases| cases.contains(case))
    }
}

/// A short, stable name for some content.
pub fn short_id(content: impl AsRef<[u8]>) -> String {
    blake3::hash(content.as_ref()).to_hex()[..10].to_owned()
}
