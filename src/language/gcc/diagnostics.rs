//! The compiler's and linker's messages, as gcc words them under `LC_ALL=C`.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use regex::Regex;

use crate::model::{Annotation, Note, Slip, SourceText, Span, source_at};

const MOST_DIAGNOSTICS: usize = 40;
/// Later errors are mostly echoes of the first.
const MOST_SLIPS: usize = 4;

/// The first that fits counts. A group captures the name that the message is about.
const SLIPS: [(Slip, &str); 19] = [
    (Slip::LateDeclaration, r"^'for' loop initial declarations|^ISO C90 forbids mixed declarations"),
    (Slip::UnusedAsError, r"'([^']+)'.*\[-Werror=unused-(?:variable|parameter|but-set|function)"),
    (Slip::MissingSemicolon, r"^expected .*';'.* before"),
    (Slip::MissingBrace, r"at end of input|^expected identifier or '\(' before (?:'\}'|'return')"),
    (Slip::OpenString, r"^missing terminating|^unterminated comment"),
    (Slip::StrayCharacter, r"^stray '"),
    (Slip::Undeclared, r"^'(.+)' undeclared"),
    (Slip::UnknownType, r"^unknown type name '([^']+)'"),
    (Slip::NoSuchHeader, r"^(\S+): No such file"),
    (Slip::NoMain, r"undefined reference to [`'](?:__real_)?main'"),
    (Slip::NoSuchFunction, r"undefined reference to [`']([^']+)'"),
    (Slip::NotYetDeclared, r"^implicit declaration of function '([^']+)'"),
    (Slip::ArgumentCount, r"^too (?:few|many) arguments to function '([^']+)'"),
    (Slip::DefinedTwice, r"^(?:redefinition of|redeclaration of|conflicting types for) '([^']+)'"),
    (
        Slip::ScanfWithoutAddress,
        r"^format '(%[^s']*)' expects argument of type '[a-z ]+ \*', but argument \d+ has type '[a-z ]+'",
    ),
    (Slip::FormatMismatch, r"^format '(%[^s']*)' expects"),
    (Slip::AssignmentInCondition, r"around assignment used as truth value"),
    (Slip::ComparedStrings, r"^comparison with string literal"),
    (Slip::MissingReturn, r"^control reaches end of non-void function"),
];

/// One warning or error.
struct Message<'l> {
    /// "warning" or "error".
    level: &'l str,
    text: &'l str,
    /// Absent unless it is about one of the student's files.
    span: Option<Span>,
}

/// The message on one line of the log, if it holds one.
fn message<'l>(line: &'l str, sources: &[SourceText]) -> Option<Message<'l>> {
    static PLACED: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"^([^: ][^:]*):([0-9]+):(?:[0-9]+:)? (?:fatal )?(error|warning): (.*)").expect("a valid pattern")
    });
    let Some(found) = PLACED.captures(line) else {
        // The linker's lines have no place; indented lines quote the source.
        let is_linkers = !line.starts_with(' ') && line.contains("undefined reference");
        return is_linkers.then_some(Message { level: "error", text: line, span: None });
    };
    let (_, [path, number, level, text]) = found.extract();
    let span = source_at(sources, path).zip(number.parse().ok()).map(|(source, line)| source.line_span(line));
    Some(Message { level, text, span })
}

/// Each message about the student's files, and the slips that the messages stand for.
pub fn notes_on_log(log: &str, sources: &[SourceText]) -> Vec<Annotation> {
    let (mut notes, mut seen) = (Vec::new(), BTreeSet::new());
    for Message { level, text, span } in log.lines().filter_map(|line| message(line, sources)) {
        if span.is_some() {
            notes.push(Annotation::note(Note::Diagnostic { message: format!("{level}: {text}") }, span.clone()));
        }
        // `gets` has a note of its own.
        if let Some((slip, name)) = slip_in(text).filter(|(_, name)| *name != "gets")
            && seen.len() < MOST_SLIPS
            && seen.insert((slip, name))
        {
            notes.push(Annotation::note(Note::Slip { slip, name: name.to_owned() }, span));
        }
        if notes.len() >= MOST_DIAGNOSTICS {
            break;
        }
    }
    notes
}

/// The slip, and the name that it is about.
fn slip_in(message: &str) -> Option<(Slip, &str)> {
    static PATTERNS: LazyLock<Vec<(Slip, Regex)>> = LazyLock::new(|| {
        SLIPS.iter().map(|(slip, pattern)| (*slip, Regex::new(pattern).expect("a valid pattern"))).collect()
    });
    let (slip, found) = PATTERNS.iter().find_map(|(slip, pattern)| Some((*slip, pattern.captures(message)?)))?;
    Some((slip, found.get(1).map_or("", |name| name.as_str())))
}

/// The variables that gcc says are used before they are set.
pub fn unset_variables(log: &str, sources: &[SourceText]) -> Vec<Annotation> {
    static UNSET: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"^'(.+)' (?:is|may be) used uninitialized").expect("a valid pattern"));
    let note = |Message { text, span, .. }: Message| {
        Some(Annotation::note(Note::UnsetVariable { variable: UNSET.captures(text)?[1].to_owned() }, span?))
    };
    let lines = log.lines().filter(|line| line.contains("used uninitialized")).take(MOST_DIAGNOSTICS);
    lines.filter_map(|line| message(line, sources)).filter_map(note).collect()
}
