//! What decisions were made on. A decision names exercises, cases, items and students as they were
//! called then.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use serde::{Deserialize, Serialize};

use super::{Class, Decision, Entry, ExerciseOutline, Finding, Question, Record};

/// The results as they were when some decisions were made.
#[derive(Clone, Deserialize, Serialize)]
pub struct Ground {
    /// The ids of those decisions.
    pub decisions: BTreeSet<String>,
    pub exercises: Vec<ExerciseOutline>,
    /// For each student whom they name, the hand-ins that were that student's alone.
    pub hand_ins: BTreeMap<String, BTreeSet<String>>,
    /// The questions that they answer, by the id in the decision.
    pub questions: BTreeMap<String, Vec<Asked>>,
}

#[derive(Clone, Deserialize, PartialEq, Serialize)]
pub struct Asked {
    pub exercise: String,
    pub fact: String,
    pub question: Question,
}

impl Ground {
    /// The ground of decisions which were made on `class`. It has no questions yet.
    pub fn of(class: &Class, entries: &[Entry]) -> Self {
        let mut holders = HashMap::<&String, usize>::new();
        for key in class.hand_ins.values().flatten() {
            *holders.entry(key).or_default() += 1;
        }
        let mut hand_ins = BTreeMap::new();
        for id in entries.iter().flat_map(Entry::named_students) {
            let own = class.hand_ins.get(id).into_iter().flatten().filter(|key| holders[key] == 1);
            hand_ins.insert(id.clone(), own.cloned().collect());
        }
        let decisions = entries.iter().map(|entry| entry.id.clone()).collect();
        Self { decisions, exercises: class.exercises.clone(), hand_ins, questions: BTreeMap::new() }
    }

    /// Adds those of a record's questions that the `entries` answer. `id_of` gives the id that a
    /// question has there.
    pub fn add_questions(
        &mut self,
        record: &Record,
        entries: &[Entry],
        id_of: fn(&Asked) -> Option<String>,
    ) {
        let is_answered = |id: &String| {
            entries.iter().any(|entry| matches!(&entry.decision, Decision::Answer { question, .. } if question == id))
        };
        for (exercise, finding) in record.possible_questions() {
            let Finding::Unsure { fact, question, .. } = finding else { continue };
            let asked = Asked { exercise: exercise.to_owned(), fact, question };
            if let Some(id) = id_of(&asked).filter(is_answered) {
                let known = self.questions.entry(id).or_default();
                if !known.iter().any(|other| other.id() == asked.id()) {
                    known.push(asked.clone());
                }
            }
        }
    }
}

impl Asked {
    pub fn id(&self) -> String {
        self.question.id(&self.exercise, &self.fact)
    }
}
