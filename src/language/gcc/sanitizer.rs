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
    let span = first_place(&printed[found.get_match().start()..], sources);
    Some(Annotation::note(Note::Fault { fault }, span))
}

fn first_place(report: &str, sources: &[SourceText]) -> Option<Span> {
    // Debug information names a file from the root, through the sandbox's working directory.
    static PLACE: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"(?:/\S*?/work/)?([^\s:]+):([0-9]+)").expect("a valid pattern"));
    PLACE.captures_iter(report).find_map(|place| Some(source_at(sources, &place[1])?.line_span(place[2].parse().ok()?)))
}
