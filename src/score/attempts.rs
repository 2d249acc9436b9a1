//! Picks the best of rival attempts. Which that is depends on staff's answers and waivers, so it is
//! decided here.

use std::cmp::Reverse;

use super::cases::{after_lateness, by_tests};
use crate::model::{Decisions, ExerciseRecord, Lateness, Record, Status};

pub fn has_rivals(record: &Record) -> bool {
    record.exercises.iter().any(|exercise| !exercise.rivals.is_empty())
}

/// Puts the attempt that counts first in each exercise.
pub fn put_best_attempts_first(record: &mut Record, decisions: &Decisions) {
    for exercise in &mut record.exercises {
        let ranked = exercise.contenders().enumerate();
        let best =
            ranked.max_by_key(|(place, attempt)| (merit(attempt, decisions), Reverse(*place)));
        if let Some(place) = best.and_then(|(place, _)| place.checked_sub(1)) {
            let mut rivals = std::mem::take(&mut exercise.rivals);
            std::mem::swap(exercise, &mut rivals[place]);
            exercise.all_attempts = std::mem::take(&mut rivals[place].all_attempts);
            exercise.rivals = rivals;
        }
    }
}

/// Greater is better.
fn merit(attempt: &ExerciseRecord, decisions: &Decisions) -> impl Ord + use<> {
    let grade = by_tests(attempt, decisions);
    // While a question is open, the attempt that it may make the best counts, so that staff are
    // asked.
    let at_best = grade.score + grade.pending + after_lateness(attempt, attempt.rubric.points());
    // One that we failed to grade may be the best.
    (
        grade.status == Status::Ungraded,
        at_best,
        grade.score,
        Reverse(attempt.lateness.as_ref().map(Lateness::percent)),
    )
}
