//! Carries confirmed pairs over into a new comparison, with the sources that staff judged.

use std::collections::HashSet;

use crate::model::{Compared, Decision, Decisions, Judged, Pair, Similarity};

pub fn keep_confirmed(found: &mut Similarity, earlier: Similarity, decisions: &Decisions) {
    let counting = decisions
        .entries()
        .filter(|(_, is_replaced)| !is_replaced)
        .map(|(entry, _)| &entry.decision);
    let confirmed =
        counting.filter(|decision| matches!(decision, Decision::Pair { confirmed: true, .. }));
    let confirmed: HashSet<_> = confirmed.filter_map(Decision::pair).collect();
    for mut old in earlier.exercises {
        for pair in std::mem::take(&mut old.pairs) {
            let [a, b] = &pair.students;
            if pair.likeness.is_none()
                || !confirmed.contains(&[old.exercise.as_str(), a.min(b), a.max(b)])
            {
                continue;
            }
            let has_student = |new: &&mut Compared| {
                new.fingerprints.contains_key(a) || new.fingerprints.contains_key(b)
            };
            // An exercise is compared once for each language.
            let same_exercise =
                found.exercises.iter_mut().filter(|new| new.exercise == old.exercise);
            if let Some(new) = same_exercise.max_by_key(has_student) {
                carry_over(pair, &old, new);
            }
        }
    }
}

fn carry_over(pair: Pair, old: &Compared, new: &mut Compared) {
    let fingerprints = old.fingerprints_of(&pair);
    let is_same = |other: &Pair| other.students.iter().all(|id| pair.students.contains(id));
    let shows_the_same =
        |other: &Pair| other.likeness.is_some() && new.fingerprints_of(other) == fingerprints;
    if new.pairs.iter().any(|other| is_same(other) && shows_the_same(other)) {
        return;
    }
    new.pairs.retain(|other| !is_same(other));
    let sources =
        pair.students.iter().map(|id| (id.clone(), old.sources_of(&pair, id).to_vec())).collect();
    let place = new.pairs.partition_point(|other| other.score >= pair.score);
    new.pairs.insert(place, Pair { judged: Some(Judged { fingerprints, sources }), ..pair });
}
