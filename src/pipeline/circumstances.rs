//! Notes on what, in the cases themselves, may be why a program fails.

use super::tested::TestedProgram;
use crate::model::{Annotation, Note, Verdict};

pub fn notes(tested: &TestedProgram) -> Vec<Annotation> {
    [missing_line_end(tested)].into_iter().flatten().map(|note| Annotation::note(note, None)).collect()
}

fn missing_line_end(tested: &TestedProgram) -> Option<Note> {
    let mut exhausted = tested.failed_cases();
    exhausted.retain(|&index| tested.verdict(index) == Verdict::InputExhausted);
    let are_all_bare = exhausted.iter().all(|&index| tested.exercise.cases[index].lacks_last_line_end());
    (!exhausted.is_empty() && are_all_bare).then_some(Note::NoLastLineEnd)
}
