//! Picks from a run what a reader needs to see the findings for themselves. Pure.

mod diff;
mod excerpt;

use std::ops::Range;

use crate::model::{Case, Comparison, Evidence, Exercise, Finding, Mark, Panel, Source, Subject, Transcript};
use crate::text::visible;
use excerpt::{Focus, Screen};

const MOST_INPUT_FILES: usize = 4;

pub fn gather(
    exercise: &Exercise,
    command: &[String],
    case: &Case,
    transcript: &Transcript,
    findings: &[Finding],
) -> Evidence {
    let marks = |source: Source| -> Vec<Range<usize>> {
        let marks = findings.iter().filter_map(Finding::mark).filter(|mark| mark.source == source);
        marks.map(|Mark { bytes, .. }| bytes.clone()).collect()
    };
    let mut panels = Vec::new();
    let mut show = |subject, rows: Vec<_>| {
        if !rows.is_empty() {
            panels.push(Panel { subject, rows });
        }
    };
    show(Subject::Input, Screen::plain(&case.stdin).excerpt(&[], Focus::Start));
    for (file, content) in case.files.iter().take(MOST_INPUT_FILES) {
        show(Subject::InputFile { file: file.clone() }, Screen::plain(content).excerpt(&[], Focus::Start));
    }

    let compared = |expected: &[u8], actual: &[u8]| match exercise.comparison {
        Comparison::LinesAnyOrder => diff::of_outputs(&diff::in_order_of(actual, expected), actual, false),
        _ => diff::of_outputs(expected, actual, matches!(exercise.comparison, Comparison::Exact)),
    };
    let expected = &case.expected;
    if let Some((dialogue, model)) = transcript.dialogue.as_ref().zip(expected.dialogue.as_ref()) {
        let (screen, marks) = (Screen::dialogue(&transcript.stdout, dialogue, case), marks(Source::Screen));
        show(Subject::Dialogue, screen.excerpt(&marks, Focus::End));
        let turn = marks
            .first()
            .map_or(dialogue.typed_at.len(), |mark| dialogue.typed_at.partition_point(|&at| at <= mark.start));
        show(
            Subject::DialogueDiff,
            diff::of_dialogues(&Screen::dialogue(&expected.stdout, model, case), &screen, turn),
        );
    } else {
        let has_diff = findings
            .iter()
            .any(|finding| matches!(finding, Finding::OutputDiffers { .. } | Finding::SpacingDiffers { .. }));
        let was_cut_short = !transcript.has_exited();
        if !has_diff {
            show(Subject::Output, Screen::plain(&transcript.stdout).excerpt(&[], Focus::End));
        }
        if has_diff || (was_cut_short && !expected.is_refusal()) {
            show(Subject::OutputDiff, compared(&expected.stdout, &transcript.stdout));
        }
        show(Subject::Errors, Screen::plain(&transcript.stderr).excerpt(&[], Focus::End));
    }

    for (file, wanted) in &expected.files {
        let Some(written) = transcript.files.get(file) else { continue };
        let marks = marks(Source::File(file.clone()));
        if !marks.is_empty() {
            show(Subject::OutputFile { file: file.clone() }, Screen::plain(written).excerpt(&marks, Focus::End));
            show(
                Subject::FileDiff { file: file.clone() },
                diff::of_dialogues(&Screen::plain(wanted), &Screen::plain(written), 0),
            );
        } else if findings
            .iter()
            .any(|finding| matches!(finding, Finding::FileDiffers { file: name, .. } if name == file))
        {
            show(Subject::FileDiff { file: file.clone() }, compared(wanted, written));
        }
    }
    let words = command.iter().chain(&case.args).map(String::as_str);
    let invocation = visible(shlex::try_join(words).unwrap_or_default().as_bytes());
    Evidence { invocation, hint: case.hint.clone(), panels }
}
