//! Reports of AddressSanitizer and UBSan.

use std::sync::LazyLock;

use regex::Regex;

use crate::model::{Annotation, Fault, Note, SourceText, Span, Transcript, source_at};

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

/// The first fault that a sanitized run reports, at the innermost place that is in the student's files.
pub fn fault_in(transcript: &Transcript, sources: &[SourceText]) -> Option<Annotation> {
    static HEADLINE: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"[\w./-]+:[0-9]+:[0-9]+: runtime error: (.*)|==ERROR: AddressSanitizer: (.*)")
            .expect("a valid pattern")
    });
    let printed = if transcript.dialogue.is_some() { &transcript.stdout } else { &transcript.stderr };
    let printed = String::from_utf8_lossy(printed);
    let found = HEADLINE.captures(&printed)?;
    let headline = found.get(1).or(found.get(2))?.as_str();
    let fault = FAULTS.iter().find(|(sign, _)| headline.contains(sign)).map_or(Fault::Undefined, |(_, fault)| *fault);
    let report = &printed[found.get_match().start()..];
    let place = first_place(report, sources);
    let variable = place.as_ref().filter(|_| fault == Fault::OutOfBounds).and_then(|place| array_in(report, place));
    // A program can print such a report itself, with a hidden case's input for the name.
    let variable = variable.filter(|name| sources.iter().any(|source| source.text.contains(name.as_str())));
    Some(Annotation::note(Note::Fault { fault, variable }, place.map(|place| place.span)))
}

struct Place<'s> {
    span: Span,
    /// The line's text before the column, where the report gives one.
    before_column: Option<&'s str>,
}

fn first_place<'s>(report: &str, sources: &'s [SourceText]) -> Option<Place<'s>> {
    static PLACE: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"([^\s:]+):([0-9]+)(?::([0-9]+))?").expect("a valid pattern"));
    PLACE.captures_iter(report).find_map(|place| {
        let source = source_at(sources, &place[1])?;
        let span = source.line_span(place[2].parse().ok()?);
        let column = place.get(3).and_then(|column| column.as_str().parse::<usize>().ok());
        let before_column = column.and_then(|column| source.text[span.bytes.clone()].get(..column.checked_sub(1)?));
        Some(Place { span, before_column })
    })
}

/// AddressSanitizer names the variable. UBSan points at the `[` that follows its name.
fn array_in(report: &str, place: &Place) -> Option<String> {
    static NAMED: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"'(\w+)'(?: \(line \d+\))? <== Memory|(?:right of|after) global variable '(\w+)'")
            .expect("a valid pattern")
    });
    static INDEXED: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"(\w+)\s*(?:\[[^\[\]]*\]\s*)*$").expect("a valid pattern"));
    let found = NAMED.captures(report).or_else(|| INDEXED.captures(place.before_column?))?;
    found.iter().skip(1).flatten().next().map(|name| name.as_str().to_owned())
}
