//! Notes on what, in the cases and their runs, may be why a program fails.

use crate::model::{Annotation, Note, Verdict, has_fixed_seed};
use crate::testing::TestedProgram;

pub fn notes(tested: &TestedProgram) -> Vec<Annotation> {
    let notes = [missing_line_end(tested), chance(tested)]
        .into_iter()
        .flatten()
        .map(|note| Annotation::note(note, None));
    run_time_error(tested).into_iter().chain(notes).collect()
}

fn run_time_error(tested: &TestedProgram) -> Option<Annotation> {
    let mut crashed = tested
        .failed_by_size()
        .into_iter()
        .filter(|&index| tested.verdict(index) == Verdict::Crashed);
    Some(Annotation::of_problem(
        crashed.find_map(|index| tested.transcripts[index].problem())?,
        &tested.sources[0],
    ))
}

fn missing_line_end(tested: &TestedProgram) -> Option<Note> {
    let mut exhausted = tested.failed_cases();
    exhausted.retain(|&index| tested.verdict(index) == Verdict::InputExhausted);
    let are_all_bare =
        exhausted.iter().all(|&index| tested.exercise.cases[index].lacks_last_line_end());
    (!exhausted.is_empty() && are_all_bare).then_some(Note::NoLastLineEnd)
}

/// A program may use its random numbers by a method that no order makes agree with the reference's,
/// so a TA is told.
fn chance(tested: &TestedProgram) -> Option<Note> {
    let runs = tested.runs();
    let mut failed = tested.failed_cases().into_iter().map(|index| runs[index]);
    let (case, transcript) = failed.find(|(case, _)| !case.ranges().is_empty() && !case.hidden)?;
    let (drawn, expected) = (transcript.reported("draw").count(), case.ranges().len());
    if has_fixed_seed(transcript) {
        return Some(Note::FixedSeed);
    }
    // One number has no order.
    ((drawn, expected) != (1, 1) && transcript.has_exited())
        .then_some(Note::Draws { drawn, expected })
}
