//! Puts a student's attempts at an exercise in order, and picks the one that counts.

use crate::intake::sources_of;
use crate::model::{
    Arrival, Assignment, Attempt, Counts, Decisions, Exercise, ExerciseRecord, HandedIn, Lateness, Points, SourceFile,
    Submission,
};
use crate::score;

/// Those in the input and those on record, each once and the latest first. `file` is the input's latest.
pub fn all(exercise: &Exercise, file: Option<&SourceFile>, submission: &Submission) -> Vec<HandedIn> {
    let handed_in = |file: &SourceFile| HandedIn {
        path: file.path.clone(),
        arrival: file.arrival,
        sources: sources_of(exercise, file),
        score: None,
        is_later: false,
    };
    let in_input = file.into_iter().chain(submission.earlier.get(&exercise.name).into_iter().flatten()).map(handed_in);
    let mut attempts = Vec::<HandedIn>::new();
    for attempt in in_input.chain(submission.on_record.get(&exercise.name).into_iter().flatten().cloned()) {
        let texts = |attempt: &HandedIn| Vec::from_iter(attempt.sources.iter().map(|source| source.text.clone()));
        if let Some(same) = attempts.iter_mut().find(|known| texts(known) == texts(&attempt)) {
            same.arrival = first_of(same.arrival, attempt.arrival);
            continue;
        }
        // Without times, what is handed in now is later than what is on record.
        let is_older = |known: &HandedIn| known.arrival.time.is_some() && known.arrival.time < attempt.arrival.time;
        let is_after_input =
            file.is_some_and(|file| file.arrival.time.is_some() && file.arrival.time < attempt.arrival.time);
        let place = attempts.iter().position(is_older).filter(|_| is_after_input);
        attempts.insert(place.unwrap_or(attempts.len()), HandedIn { score: None, ..attempt });
    }
    attempts
}

/// Sending the same files again does not make them late.
fn first_of(new: Arrival, earlier: Arrival) -> Arrival {
    let time = new.time.into_iter().chain(earlier.time).min();
    Arrival { time, marked_late: new.marked_late && earlier.marked_late }
}

/// The record of the attempt that counts, which lists the others. `None` if there is no attempt.
pub fn counted(
    assignment: &Assignment,
    mut attempts: Vec<HandedIn>,
    grade: impl Fn(&HandedIn) -> ExerciseRecord,
) -> Option<ExerciseRecord> {
    let mut records = vec![grade(attempts.first()?)];
    // Where the latest counts and is late, staff should hear if the student was better off before.
    if assignment.counts == Counts::Best || records[0].lateness.as_ref().is_some_and(|late| Lateness::percent(late) > 0)
    {
        records.extend(attempts[1..].iter().map(grade));
    }
    for (attempt, record) in attempts.iter_mut().zip(&records).filter(|(_, record)| !is_ungraded(record)) {
        attempt.score = Some(score::by_tests(record, &Decisions::default()).score);
    }
    let place = match assignment.counts {
        Counts::Latest => 0,
        // An attempt that we failed to grade may be the best.
        Counts::Best => {
            (0..records.len()).rev().max_by_key(|&at| (is_ungraded(&records[at]), at_best(&records[at])))?
        }
    };
    let mut record = records.swap_remove(place);
    attempts.iter_mut().enumerate().for_each(|(at, attempt)| attempt.is_later = at < place);
    // An ungraded record holds no sources, so they are kept with the others.
    if !is_ungraded(&record) {
        attempts.remove(place);
    }
    record.other_attempts = attempts;
    Some(record)
}

fn is_ungraded(record: &ExerciseRecord) -> bool {
    matches!(record.attempt, Attempt::Ungraded(_))
}

/// If every review and the whole rubric go its way.
fn at_best(record: &ExerciseRecord) -> Points {
    let grade = score::by_tests(record, &Decisions::default());
    grade.score + grade.pending + score::after_lateness(record, record.rubric.points())
}
