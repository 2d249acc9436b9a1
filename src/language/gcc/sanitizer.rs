//! Reports of AddressSanitizer and UBSan.

use std::sync::LazyLock;

use regex::Regex;

use crate::model::{Annotation, Fault, Note, SourceText, Span, Transcript, source_at};
use crate::text::pattern;

const FAULTS: [(&str, Fault); 14] = [
    ("null pointer", Fault::NullPointer),
    ("SEGV on unknown address 0x000000000", Fault::NullPointer),
    ("SEGV", Fault::WildPointer),
    ("misaligned address", Fault::WildPointer),
    ("stack-overflow", Fault::EndlessRecursion),
    ("out of bounds", Fault::OutOfBounds),
    ("insufficient space", Fault::OutOfBounds),
    ("buffer-", Fault::OutOfBounds),
    ("use-after", Fault::UseAfterFree),
    ("free", Fault::BadFree),
    ("division by zero", Fault::DivisionByZero),
    ("FPE", Fault::DivisionByZero),
    ("overflow", Fault::Overflow),
    ("cannot be represented", Fault::Overflow),
];

/// How the headlines start after which a program cannot go on.
const DEADLY: [&str; 5] = ["SEGV", "FPE", "BUS", "ILL", "stack-overflow"];

struct Report {
    fault: Fault,
    /// At the innermost place that is in the student's files.
    annotation: Annotation,
    is_deadly: bool,
    /// Whether it spoils memory, which can make a program crash much later.
    does_damage: bool,
}

/// The first fault that a sanitized run reports.
pub fn fault_in(transcript: &Transcript, sources: &[SourceText]) -> Option<Annotation> {
    reports(transcript, sources).into_iter().next().map(|report| report.annotation)
}

/// From a run that went on after each fault. It is confirmed if it is the fault that crashes the
/// plain program.
pub fn crash_in(transcript: &Transcript, sources: &[SourceText]) -> Option<Annotation> {
    let mut reports = reports(transcript, sources);
    let (last, damage) = (reports.last()?, reports.iter().position(|report| report.does_damage));
    let is_one_place = reports.iter().all(|report| report.annotation.span == last.annotation.span);
    let culprit = if last.is_deadly {
        // A wild pointer may be one that was overwritten.
        damage.filter(|_| last.fault == Fault::WildPointer).or(Some(reports.len() - 1))
    } else if transcript.has_exited() {
        // The sanitizers leave room around variables, so here the fault did no harm.
        damage.or((is_one_place && last.fault != Fault::Overflow).then_some(0))
    } else {
        None
    };
    let Some(mut culprit) = culprit else { return Some(reports.swap_remove(0).annotation) };
    // UBSan reports the same step just before, and says more.
    if let Some([before, own]) = reports[..=culprit].last_chunk() {
        let is_its_reason = before.fault == own.fault || own.fault == Fault::WildPointer;
        culprit -= usize::from(before.annotation.span == own.annotation.span && is_its_reason);
    }
    Some(reports.swap_remove(culprit).annotation.confirmed())
}

fn reports(transcript: &Transcript, sources: &[SourceText]) -> Vec<Report> {
    const MOST_REPORTS: usize = 100;
    static HEADLINE: LazyLock<Regex> = LazyLock::new(|| {
        pattern(r"[\w./-]+:[0-9]+:[0-9]+: runtime error: (.*)|==ERROR: AddressSanitizer: (.*)")
    });
    let printed =
        if transcript.dialogue.is_some() { &transcript.stdout } else { &transcript.stderr };
    let printed = String::from_utf8_lossy(printed);
    let headlines: Vec<_> = HEADLINE.captures_iter(&printed).take(MOST_REPORTS).collect();
    let mut reports = Vec::new();
    for (index, found) in headlines.iter().enumerate() {
        let end = headlines.get(index + 1).map_or(printed.len(), |next| next.get_match().start());
        let headline = found.get(1).or(found.get(2)).map_or("", |headline| headline.as_str());
        reports.push(report(headline, &printed[found.get_match().start()..end], sources));
    }
    reports
}

fn report(headline: &str, text: &str, sources: &[SourceText]) -> Report {
    let fault = FAULTS
        .iter()
        .find(|(sign, _)| headline.contains(sign))
        .map_or(Fault::Undefined, |(_, fault)| *fault);
    let place = first_place(text, sources);
    let variable = place
        .as_ref()
        .filter(|_| fault == Fault::OutOfBounds)
        .and_then(|place| array_in(text, place));
    // A program can print such a report itself, with a hidden case's input for the name.
    let variable =
        variable.filter(|name| sources.iter().any(|source| source.text.contains(name.as_str())));
    Report {
        fault,
        annotation: Annotation::note(
            Note::Fault { fault, variable },
            place.map(|place| place.span),
        ),
        is_deadly: DEADLY.iter().any(|start| headline.starts_with(start)),
        does_damage: text.contains("WRITE of size")
            || matches!(fault, Fault::BadFree | Fault::UseAfterFree),
    }
}

struct Frame<'s> {
    span: Span,
    /// The line's text before the column, where the report gives one.
    before_column: Option<&'s str>,
}

fn first_place<'s>(report: &str, sources: &'s [SourceText]) -> Option<Frame<'s>> {
    static PLACE: LazyLock<Regex> = LazyLock::new(|| pattern(r"([^\s:]+):([0-9]+)(?::([0-9]+))?"));
    PLACE.captures_iter(report).find_map(|place| {
        let source = source_at(sources, &place[1])?;
        let span = source.line_span(place[2].parse().ok()?);
        let column = place.get(3).and_then(|column| column.as_str().parse::<usize>().ok());
        let before_column =
            column.and_then(|column| source.text[span.bytes.clone()].get(..column.checked_sub(1)?));
        Some(Frame { span, before_column })
    })
}

/// AddressSanitizer names the variable. UBSan points at the `[` that follows its name.
fn array_in(report: &str, place: &Frame) -> Option<String> {
    static NAMED: LazyLock<Regex> = LazyLock::new(|| {
        pattern(r"'(\w+)'(?: \(line \d+\))? <== Memory|(?:right of|after) global variable '(\w+)'")
    });
    static INDEXED: LazyLock<Regex> = LazyLock::new(|| pattern(r"(\w+)\s*(?:\[[^\[\]]*\]\s*)*$"));
    let found = NAMED.captures(report).or_else(|| INDEXED.captures(place.before_column?))?;
    found.iter().skip(1).flatten().next().map(|name| name.as_str().to_owned())
}
