//! Picks the best of rival attempts. Which that is depends on staff's answers and waivers, so it is
//! decided here.

use std::cmp::Reverse;

use super::cases::{after_lateness, automatic_grade};
use crate::model::{Decisions, ExerciseRecord, Lateness, Record, Status};

pub fn has_rivals(record: &Record) -> bool {
    record.exercises.iter().any(|exercise| !exercise.rivals.is_empty())
}

/// Puts the attempt that counts first in each exercise.
pub fn put_best_attempts_first(record: &mut Record, decisions: &Decisions) {
    for exercise in &mut record.exercises {
        // Place 0 is the attempt that is in front already. It wins a tie.
        let ranked = exercise.contenders().enumerate();
        let best =
            ranked.max_by_key(|(place, attempt)| (merit(attempt, decisions), Reverse(*place)));
        let best_place = best.map_or(0, |(place, _)| place);
        if best_place > 0 {
            promote_rival(exercise, best_place - 1);
        }
    }
}

/// The two change places. Only the attempt in front holds the lists of the others.
fn promote_rival(front: &mut ExerciseRecord, index: usize) {
    let mut rivals = std::mem::take(&mut front.rivals);
    let all_attempts = std::mem::take(&mut front.all_attempts);
    std::mem::swap(front, &mut rivals[index]);
    front.rivals = rivals;
    front.all_attempts = all_attempts;
}

/// Greater is better.
fn merit(attempt: &ExerciseRecord, decisions: &Decisions) -> impl Ord + use<> {
    let grade = automatic_grade(attempt, decisions);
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
