//! Picks from a run what a reader needs to see the findings for themselves. Pure.

mod diff;
mod excerpt;
mod hex;

use std::ops::Range;

use crate::model::{
    Case, Check, Comparison, Dialogue, Evidence, Exercise, Finding, OutputChannel, Panel, Row,
    Stream, Subject, TextRule, Transcript,
};
use crate::text::{is_binary, same_token, visible};
use excerpt::{Focus, Screen};

const MOST_INPUT_FILES: usize = 4;

pub fn gather(
    exercise: &Exercise,
    command: &[String],
    case: &Case,
    transcript: &Transcript,
    findings: &[Finding],
) -> Evidence {
    let mut picker = Picker { exercise, case, transcript, findings, panels: Vec::new() };
    picker.input();
    match transcript.dialogue.as_ref().zip(case.expected.dialogue.as_ref()) {
        Some((dialogue, model)) => picker.dialogue(dialogue, model),
        None => picker.stdout(),
    }
    picker.stderr();
    picker.files();
    let words = command.iter().chain(&case.args).map(String::as_str);
    let mut invocation = visible(shlex::try_join(words).unwrap_or_default().as_bytes());
    if case.check.is_some() {
        invocation.clear();
    }
    Evidence { invocation, hint: case.hint.clone(), panels: picker.panels }
}

struct Picker<'a> {
    exercise: &'a Exercise,
    case: &'a Case,
    transcript: &'a Transcript,
    findings: &'a [Finding],
    panels: Vec<Panel>,
}

impl Picker<'_> {
    fn show(&mut self, subject: Subject, rows: Vec<Row>) {
        if !rows.is_empty() {
            self.panels.push(Panel { subject, rows });
        }
    }

    fn marks(&self, source: &OutputChannel) -> Vec<Range<usize>> {
        let marks =
            self.findings.iter().filter_map(Finding::mark).filter(|mark| mark.source == *source);
        marks.map(|mark| mark.bytes.clone()).collect()
    }

    fn input(&mut self) {
        let (case, encoding) = (self.case, self.exercise.recipe.encoding);
        let opening = |bytes: &[u8]| {
            if is_binary(bytes, encoding) {
                hex::opening(bytes)
            } else {
                Screen::plain(bytes).excerpt(&[], Focus::Start)
            }
        };
        if let Some(check) = &case.check {
            self.show(Subject::Check, self.code_of(check));
        }
        self.show(Subject::Input, opening(&case.stdin));
        for (file, content) in case.files.iter().take(MOST_INPUT_FILES) {
            self.show(Subject::InputFile { file: file.clone() }, opening(content));
        }
    }

    /// With the line of the expectation that failed marked.
    fn code_of(&self, check: &Check) -> Vec<Row> {
        let code = check.code.replace('\t', "    ");
        let mut marks = Vec::new();
        for finding in self.findings {
            if let Finding::CheckFailed { line, .. } = finding
                && let Some(index) = line.checked_sub(check.line)
            {
                let start: usize = code.split_inclusive('\n').take(index).map(str::len).sum();
                if start < code.len() {
                    marks.push(start..start);
                }
            }
        }
        Screen::plain(code.as_bytes()).excerpt(&marks, Focus::Start)
    }

    fn dialogue(&mut self, dialogue: &Dialogue, model: &Dialogue) {
        let (case, marks) = (self.case, self.marks(&OutputChannel::Screen));
        let screen = Screen::dialogue(&self.transcript.stdout, dialogue, case);
        self.show(Subject::Dialogue, screen.excerpt(&marks, Focus::End));
        let turn_of =
            |mark: &Range<usize>| dialogue.typed_at.partition_point(|&at| at <= mark.start);
        let turn = marks.first().map_or(dialogue.typed_at.len(), turn_of);
        let expected = Screen::dialogue(&case.expected.stdout, model, case);
        self.show(Subject::DialogueDiff, diff::of_dialogues(&expected, &screen, turn, &marks));
    }

    fn stdout(&mut self) {
        let (expected, printed) = (&self.case.expected, &self.transcript.stdout);
        if let Some(rows) = self.rule_diff(Stream::Stdout, self.case.stdout_rule.as_ref(), printed)
        {
            return self.show(Subject::OutputDiff, rows);
        }
        if let Some(offset) = self.byte_offset(None) {
            return self.show(
                Subject::BytesDiff { file: None },
                hex::difference(&expected.stdout, printed, offset),
            );
        }
        if is_binary(&expected.stdout, self.exercise.recipe.encoding) {
            return self.show(Subject::Output, hex::opening(printed));
        }
        let is_diff = |finding: &Finding| {
            matches!(finding, Finding::OutputDiffers { .. } | Finding::SpacingDiffers { .. })
        };
        let has_diff = self.findings.iter().any(is_diff);
        if !has_diff {
            self.show(Subject::Output, Screen::plain(printed).excerpt(&[], Focus::End));
        }
        let is_compared =
            self.case.is_compared() && !matches!(self.exercise.comparison, Comparison::Files);
        if has_diff || (!self.transcript.has_exited() && is_compared && !expected.is_refusal()) {
            self.show(Subject::OutputDiff, self.compared(&expected.stdout, printed));
        }
    }

    fn stderr(&mut self) {
        let printed = &self.transcript.stderr;
        match self.rule_diff(Stream::Stderr, self.case.stderr_rule.as_ref(), printed) {
            Some(rows) => self.show(Subject::ErrorsDiff, rows),
            None => self.show(Subject::Errors, Screen::plain(printed).excerpt(&[], Focus::End)),
        }
    }

    fn files(&mut self) {
        for (name, wanted) in &self.case.expected.files {
            let Some(written) = self.transcript.files.get(name).or(self.case.files.get(name))
            else {
                continue;
            };
            let (marks, file) = (self.marks(&OutputChannel::File(name.clone())), name.clone());
            let is_diff = |finding: &Finding| matches!(finding, Finding::FileDiffers { file, .. } if file == name);
            if let Some(offset) = self.byte_offset(Some(name)) {
                self.show(
                    Subject::BytesDiff { file: Some(file) },
                    hex::difference(wanted, written, offset),
                );
            } else if !marks.is_empty() {
                let (wanted, written) = (Screen::plain(wanted), Screen::plain(written));
                self.show(
                    Subject::OutputFile { file: file.clone() },
                    written.excerpt(&marks, Focus::End),
                );
                self.show(
                    Subject::FileDiff { file },
                    diff::of_dialogues(&wanted, &written, 0, &marks),
                );
            } else if self.findings.iter().any(is_diff) {
                self.show(Subject::FileDiff { file }, self.compared(wanted, written));
            }
        }
    }

    fn compared(&self, expected: &[u8], actual: &[u8]) -> Vec<Row> {
        match self.exercise.comparison {
            Comparison::Tokens { tolerance } => {
                let is_same =
                    |expected: &str, actual: &str| same_token(expected, actual, tolerance);
                diff::of_outputs(&diff::in_spacing_of(actual, expected, is_same), actual, false)
            }
            Comparison::LinesAnyOrder => {
                diff::of_outputs(&diff::in_order_of(actual, expected), actual, false)
            }
            _ => diff::of_outputs(
                expected,
                actual,
                matches!(self.exercise.comparison, Comparison::Exact),
            ),
        }
    }

    /// Present if the stream's rule asks for one whole text, and is not met.
    fn rule_diff(&self, own: Stream, rule: Option<&TextRule>, printed: &[u8]) -> Option<Vec<Row>> {
        let is_unmet = self
            .findings
            .iter()
            .any(|it| matches!(it, Finding::StreamWrong { stream, .. } if *stream == own));
        let whole = rule.filter(|_| is_unmet)?.whole_text()?;
        Some(diff::of_outputs(whole.as_bytes(), printed, matches!(rule, Some(TextRule::Exact(_)))))
    }

    /// Where this file, or else stdout, first differs, if it is compared by bytes.
    fn byte_offset(&self, own: Option<&String>) -> Option<usize> {
        self.findings.iter().find_map(|finding| match finding {
            Finding::BytesDiffer { file, offset, .. } if file.as_ref() == own => Some(*offset),
            _ => None,
        })
    }
}
