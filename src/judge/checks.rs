//! Tests of functions: what a check or a test driver reports of its run.

use crate::model::{Case, CheckForm, Comparison, Exercise, Finding, Transcript};
use crate::text::visible;

/// For a run of a check that ended by itself. `src/build/runtime/checks.c` writes the report.
pub fn check_failure(transcript: &Transcript) -> Option<Finding> {
    let form = match transcript.reported("check").next() {
        Some("passed") => return None,
        Some("condition") => CheckForm::Condition,
        Some("value") => CheckForm::Value,
        Some("printed") => CheckForm::Printed,
        _ => return Some(Finding::EndedInTest),
    };
    let text = |kind| {
        let digits: String = transcript.reported(kind).collect();
        let byte = |at| u8::from_str_radix(digits.get(at..at + 2)?, 16).ok();
        visible(&Vec::from_iter((0..digits.len()).step_by(2).filter_map(byte))).replace('␊', "↵")
    };
    Some(Finding::CheckFailed {
        call: text("check-call"),
        expected: text("check-expected"),
        actual: text("check-actual"),
        form,
        note: Some(text("check-note")).filter(|note| !note.is_empty()),
        line: transcript
            .reported("check-line")
            .find_map(|line| line.parse().ok())
            .unwrap_or_default(),
    })
}

/// A test driver that asserts, or prints only what fails, shows a pass by ending well. Its output
/// cannot show that.
pub fn driver_failure(
    exercise: &Exercise,
    case: &Case,
    transcript: &Transcript,
    code: i32,
) -> Option<Finding> {
    let (driver, expected) = (exercise.recipe.driver?, &case.expected);
    let is_silent = expected.stdout.is_empty() && expected.files.is_empty() && case.is_compared();
    let is_checked = matches!(exercise.comparison, Comparison::Checker(_));
    if expected.ends_in_error() || !(driver.uses_assert || (is_silent && !is_checked)) {
        return None;
    }
    if transcript.reported("driver").last() == Some("started") {
        return Some(Finding::EndedInTest);
    }
    (code != 0).then_some(Finding::WrongExit { expected: 0, actual: code })
}
