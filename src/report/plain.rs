//! A student's report as plain text.

use serde_json::json;

use super::annotation::Placed;
use super::decision::{CriterionView, RemarkView};
use super::location::LocationView;
use super::view::{Details, ExerciseView, StudentView};
use crate::messages::Words;
use crate::model::{Line, Row, Style};

pub fn student(words: &Words, view: &StudentView) -> String {
    let mut lines = vec![view.title.clone(), format!("{}: {}", view.heading, view.score)];
    lines.extend(view.warning.clone());
    lines.extend(view.remarks.iter().map(RemarkView::line));
    lines.extend(section(
        words,
        "hand-in",
        &[&view.hand_in[..], &view.other_attempts].concat().join("\n"),
    ));
    let mut exercises = Vec::from_iter(&view.exercises);
    exercises.sort_by_key(|exercise| exercise.is_flawless);
    for exercise in exercises {
        lines.extend(self::exercise(words, exercise));
    }
    if view.exercises.iter().flat_map(|exercise| &exercise.cases).any(|case| case.details.is_some())
    {
        lines.extend([String::new(), words.say("legend", ())]);
    }
    lines.join("\n") + "\n"
}

fn section(words: &Words, key: &str, body: &str) -> Vec<String> {
    let heading = [String::new(), format!("{}:", words.say(key, ()))];
    heading.into_iter().chain(indented(body.lines())).filter(|_| !body.is_empty()).collect()
}

pub fn locations(words: &Words, view: &StudentView) -> String {
    let mut lines = vec![view.heading.clone()];
    for exercise in &view.exercises {
        lines.extend([String::new(), heading(exercise)]);
        lines.extend(section(words, "causes", &joined(&exercise.causes)));
        lines.extend(exercise.location.iter().flat_map(|found| location(words, found)));
    }
    lines.join("\n") + "\n"
}

fn heading(view: &ExerciseView) -> String {
    format!("== {}: {}, {} ==", view.grade.name, view.status, view.score)
}

pub fn exercise(words: &Words, view: &ExerciseView) -> Vec<String> {
    let mut lines = vec![String::new(), heading(view), view.summary.clone()];
    lines.extend(view.first_error.iter().map(Placed::to_string));
    lines.extend(view.remarks.iter().map(RemarkView::line));
    let criterion =
        |it: &CriterionView| format!("{}: {}", it.name, words.say("criterion-score", it));
    lines.extend(section(
        words,
        "rubric",
        &Vec::from_iter(view.criteria.iter().map(criterion)).join("\n"),
    ));
    lines.extend(section(words, "causes", &joined(&view.causes)));
    lines.extend(view.location.iter().flat_map(|found| location(words, found)));
    for (key, body) in [
        ("warnings", joined(&view.warnings)),
        ("deductions", joined(&view.deductions)),
        ("notes", joined(&view.notes)),
        ("compiler-messages", view.compiler_output.clone()),
        (
            "smallest-failure",
            view.smallest
                .iter()
                .flat_map(|smallest| details(words, smallest))
                .collect::<Vec<_>>()
                .join("\n"),
        ),
    ] {
        lines.extend(section(words, key, &body));
    }
    let cases = view.cases_to_read();
    for (case, found) in cases.iter().filter_map(|case| Some((case, case.details.as_ref()?))) {
        lines.extend([
            String::new(),
            format!("-- {}: {}, {} --", case.name, case.verdict, case.cost),
        ]);
        lines.extend(indented(details(words, found)));
    }
    let passed: Vec<_> =
        cases.iter().filter(|case| case.details.is_none()).map(|case| case.name.as_str()).collect();
    if !passed.is_empty() {
        lines.extend([
            String::new(),
            format!("{}: {}", words.say("passed-tests", ()), passed.join(", ")),
        ]);
    }
    lines
}

fn joined(sentences: &[Placed]) -> String {
    Vec::from_iter(sentences.iter().map(Placed::to_string)).join("\n")
}

fn location(words: &Words, view: &LocationView) -> Vec<String> {
    let number =
        |number: Option<usize>| number.map(|number| number.to_string()).unwrap_or_default();
    let diff = view
        .diff
        .iter()
        .map(|line| format!("{:>4} {} {}", number(line.number), line.sign, line.text));
    let fix: Vec<_> = view.outcome.iter().cloned().chain(diff).collect();
    [section(words, "suspects", &joined(&view.suspects)), section(words, "fix", &fix.join("\n"))]
        .concat()
}

fn details(words: &Words, view: &Details) -> Vec<String> {
    let mut lines = view.findings.clone();
    let Some(evidence) = view.evidence else { return lines };
    let labelled = |key, text: &String| format!("{}: {text}", words.say(key, ()));
    lines.extend(view.hint.iter().filter(|_| view.hint_fits).map(|hint| labelled("hint", hint)));
    if !evidence.invocation.is_empty() {
        lines.push(labelled("invocation", &evidence.invocation));
    }
    for panel in &evidence.panels {
        lines.push(format!("{}:", words.describe("panel", &panel.subject)));
        lines.extend(indented(rows(words, &panel.rows)));
    }
    lines.extend(view.reproduce.iter().map(|command| labelled("reproduce", command)));
    lines
}

pub fn rows(words: &Words, rows: &[Row]) -> Vec<String> {
    let both = |signs: [char; 2], sides: [&Option<Line>; 2]| -> Vec<String> {
        signs
            .into_iter()
            .zip(sides)
            .flat_map(|(sign, side)| side.iter().flat_map(move |side| line(sign, side)))
            .collect()
    };
    let row = |row: &Row| match row {
        Row::Cut { lines } => {
            vec![format!("[{}]", words.say("lines-cut", json!({ "lines": lines })))]
        }
        Row::Text { line: text, marked } => line(if *marked { '>' } else { '|' }, text),
        Row::Same { actual, .. } => line(' ', actual),
        Row::Reworded { expected, .. } => both(['~', ' '], [expected, &None]),
        Row::Changed { expected, actual } => both(['-', '+'], [expected, actual]),
    };
    rows.iter().flat_map(row).collect()
}

/// The line, and under it carets if a part is marked.
fn line(sign: char, line: &Line) -> Vec<String> {
    let (mut text, mut carets) = (format!("{sign} "), "  ".to_owned());
    for span in &line.spans {
        let shown = if span.style == Style::Typed {
            format!("«{}»", span.text)
        } else {
            span.text.clone()
        };
        carets.extend(shown.chars().map(|_| if span.style == Style::Marked { '^' } else { ' ' }));
        text.push_str(&shown);
    }
    let is_partly_marked = carets.contains('^') && (line.spans.len() > 1 || sign == '>');
    [text].into_iter().chain(is_partly_marked.then(|| carets.trim_end().to_owned())).collect()
}

fn indented(lines: impl IntoIterator<Item = impl AsRef<str>>) -> impl Iterator<Item = String> {
    lines.into_iter().map(|line| format!("  {}", line.as_ref()))
}
