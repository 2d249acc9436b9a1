//! Which of the decisions that were ever made count now.

use std::collections::{HashMap, HashSet};

use super::{Decision, Entry, Flag};

/// Indexed, so that scoring a student does not go through them all.
#[derive(Clone, Debug, Default)]
pub struct Decisions {
    history: Vec<Entry>,
    /// The decisions that are not withdrawn.
    entries: Vec<Entry>,
    /// The places in `entries` of those that a later one has replaced.
    replaced: HashSet<usize>,
    /// By question: the answer, and its place in `entries`.
    answers: HashMap<String, (bool, usize)>,
    /// Cases, by their exercise.
    waived: HashMap<String, HashSet<String>>,
    /// Places in `entries`, by the id of the student whom they name.
    personal: HashMap<String, Vec<usize>>,
    /// Whether hidden cases are left out of the score.
    withholds: bool,
}

impl Decisions {
    pub fn in_force(history: Vec<Entry>) -> Self {
        let entries = not_withdrawn(&history);
        let mut in_force = Self { replaced: replaced(&entries), ..Self::default() };
        for (place, entry) in
            entries.iter().enumerate().filter(|(place, _)| !in_force.replaced.contains(place))
        {
            match &entry.decision {
                Decision::Answer { question, accept, .. } => {
                    for id in entry.further_questions.iter().chain([question]) {
                        in_force.answers.insert(id.clone(), (*accept, place));
                    }
                }
                Decision::Waiver { exercise, case, .. } => {
                    in_force.waived.entry(exercise.clone()).or_default().insert(case.clone());
                }
                other => {
                    for id in other.students() {
                        in_force.personal.entry(id.clone()).or_default().push(place);
                    }
                }
            }
        }
        in_force.personal.values_mut().for_each(Vec::dedup);
        Self { history, entries, ..in_force }
    }

    /// Only the answers and the waivers, which hold for every attempt of every student.
    pub fn general(&self) -> Self {
        Self { answers: self.answers.clone(), waived: self.waived.clone(), ..Self::default() }
    }

    /// The decisions for a student's view before the release. The points of hidden cases are then
    /// pending.
    pub fn before_release(&self) -> Self {
        Self { withholds: true, ..self.general() }
    }

    pub fn withholds(&self) -> bool {
        self.withholds
    }

    /// The release of the marks, unless it was withdrawn.
    pub fn release(&self) -> Option<&Entry> {
        self.entries.iter().rfind(|entry| entry.decision == Decision::Release {})
    }

    /// Every entry, withdrawals too, oldest first.
    pub fn history(&self) -> &[Entry] {
        &self.history
    }

    pub fn find(&self, id: &str) -> Option<&Entry> {
        self.history.iter().rfind(|entry| entry.id == id)
    }

    /// The decisions that are not withdrawn, oldest first, each with whether a later one has
    /// replaced it.
    pub fn entries(&self) -> impl DoubleEndedIterator<Item = (&Entry, bool)> {
        self.entries
            .iter()
            .enumerate()
            .map(|(place, entry)| (entry, self.replaced.contains(&place)))
    }

    /// The decisions that count, and that could not follow a change of the assignment or the class.
    pub fn left_behind(&self) -> impl Iterator<Item = (&Entry, Flag)> {
        let counting =
            self.entries().filter(|(_, is_replaced)| !is_replaced).map(|(entry, _)| entry);
        // Work whose marking no longer holds is simply unmarked again.
        let lasting = counting.filter(|entry| !matches!(entry.decision, Decision::Marked { .. }));
        lasting.filter_map(|entry| Some((entry, entry.flag?)))
    }

    /// The decisions that count and name the student, oldest first.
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

    /// Follows withdrawals and keeps back to the decision that they are about.
    pub fn subject_of<'d>(&'d self, decision: &'d Decision) -> &'d Decision {
        let earlier = |later: &&Decision| Some(&self.find(later.target()?)?.decision);
        // Entries that were written by hand could name each other.
        std::iter::successors(Some(decision), earlier)
            .take(self.history.len() + 1)
            .last()
            .unwrap_or(decision)
    }
}

/// Goes backwards, since a withdrawal may itself be withdrawn.
fn not_withdrawn(history: &[Entry]) -> Vec<Entry> {
    let (mut withdrawn, mut withdrawn_for, mut kept) =
        (HashSet::new(), HashSet::new(), HashMap::<_, Vec<_>>::new());
    let mut entries = Vec::new();
    for entry in history.iter().rev() {
        match &entry.decision {
            _ if withdrawn.contains(&entry.id) => {}
            Decision::Withdrawal { of, student: None } => {
                withdrawn.insert(of);
            }
            Decision::Withdrawal { of, student: Some(student) } => {
                withdrawn_for.insert((of, student.clone()));
            }
            Decision::Keep { of, .. } => kept.entry(of).or_default().push(&entry.sources),
            decision => {
                let mut own = entry.clone();
                for &sources in kept.get(&entry.id).into_iter().flatten().rev() {
                    own.sources.extend(sources.clone());
                }
                let stays =
                    |student: &String| !withdrawn_for.contains(&(&entry.id, student.clone()));
                if let Some(students) = own.decision.student_list() {
                    students.retain(stays);
                }
                if decision.students().is_empty() || decision.students().iter().any(stays) {
                    entries.push(own);
                }
            }
        }
    }
    entries.reverse();
    entries
}

/// A word on a question or a pair replaces the earlier ones. An override replaces all that set the
/// same score before it.
fn replaced(entries: &[Entry]) -> HashSet<usize> {
    let (mut answered, mut overridden, mut judged) =
        (HashSet::new(), HashSet::new(), HashSet::new());
    let is_replaced = |(_, entry): &(usize, &Entry)| match entry.decision.clone() {
        Decision::Answer { question, .. } => !answered.insert(question),
        Decision::Override { student, exercise, .. } => !overridden.insert((student, exercise)),
        Decision::Adjustment { student, exercise, .. } => overridden.contains(&(student, exercise)),
        other => other.pair().is_some_and(|pair| !judged.insert(pair.map(String::from))),
    };
    entries.iter().enumerate().rev().filter(is_replaced).map(|(place, _)| place).collect()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::model::Points;

    proptest! {
        #![proptest_config(crate::seeded())]

        #[test]
        fn withdrawing_the_latest_entry_undoes_it(steps in prop::collection::vec((0..4u8, 0..8usize, "[ab]"), 1..10)) {
            let entry = |id: usize, decision| Entry::new(id.to_string(), decision);
            let step = |(id, (kind, earlier, student)): (usize, (u8, usize, String))| entry(id, match kind {
                0 => Decision::Override { student, exercise: None, score: Points::ZERO, reason: String::new() },
                1 => Decision::Marked { students: vec!["a".into(), "b".into()], exercise: String::new() },
                _ => Decision::Withdrawal { of: earlier.to_string(), student: Some(student).filter(|_| kind == 2) },
            });
            let counting = |history: &[Entry]| {
                let decisions = Decisions::in_force(history.to_vec());
                ["a", "b"].map(|id| Vec::from_iter(decisions.about(id).map(|entry| entry.id.clone())))
            };
            let mut history: Vec<_> = steps.into_iter().enumerate().map(step).collect();
            let last = history.len() - 1;
            history.push(entry(last + 1, Decision::Withdrawal { of: last.to_string(), student: None }));
            prop_assert_eq!(counting(&history), counting(&history[..last]));
        }
    }
}
