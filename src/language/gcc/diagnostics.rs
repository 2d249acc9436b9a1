//! The compiler's and linker's messages, as gcc words them under `LC_ALL=C`.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use regex::Regex;

use crate::model::{
    Annotation, BuildError, Note, Slip, SourceText, Span, path_in_build, source_at,
};
use crate::text::pattern;

const MOST_DIAGNOSTICS: usize = 40;
const MOST_WARNINGS: usize = 4;

/// Messages that can mean only one thing. The first that fits counts. A group captures the name
/// that it is about.
const SLIPS: [(Slip, &str); 22] = [
    (Slip::MissingTab, r"^missing separator"),
    (
        Slip::LateDeclaration,
        r"^'for' loop initial declarations|^ISO C90 forbids mixed declarations",
    ),
    (Slip::VariableLength, r"^ISO C90 forbids variable length array '([^']+)'"),
    (Slip::LineComment, r"^C\+\+ style comments"),
    (Slip::EmptyFile, r"^ISO C forbids an empty translation unit"),
    (Slip::UnusedAsError, r"'([^']+)'.*\[-Werror=unused-(?:variable|parameter|but-set|function)"),
    (Slip::OpenString, r"^missing terminating|^unterminated comment"),
    (Slip::StrayCharacter, r"^stray '"),
    (Slip::Undeclared, r"^'(\w+)' (?:undeclared|was not declared)"),
    (Slip::UnknownType, r"^unknown type name '(\w+)'"),
    (Slip::NoSuchHeader, r"^(\S+): No such file"),
    (Slip::NoMain, r"^undefined reference to [`'](?:__real_)?main'"),
    (Slip::NoSuchFunction, r"^undefined reference to [`']([^']+)'"),
    (Slip::NotYetDeclared, r"^implicit declaration of function '(\w+)'"),
    (Slip::ArgumentCount, r"^too (?:few|many) arguments to function '([^']+)'"),
    (Slip::DefinedTwice, r"^'([^']+)' redeclared as different kind"),
    (
        Slip::DefinedTwice,
        r"^(?:redefinition of |redeclaration of |conflicting types for )'([^']+)'",
    ),
    (
        Slip::ScanfWithoutAddress,
        r"^format '(%[^sn']*)' expects argument of type '[a-z ]+ \*', but argument \d+ has type '[a-z ]+'",
    ),
    (Slip::FormatMismatch, r"^format '(%[^']*)' expects argument of type"),
    (Slip::AssignmentInCondition, r"around assignment used as truth value"),
    (Slip::ComparedStrings, r"^comparison with string literal"),
    (Slip::MissingReturn, r"^control reaches end of non-void function"),
];

/// One warning or error.
struct Message<'l> {
    /// "warning" or "error".
    level: &'l str,
    text: &'l str,
    path: &'l str,
    line: Option<usize>,
    /// Absent unless it is about one of the student's files.
    span: Option<Span>,
}

/// The message on one line of the log, if it holds one.
fn message<'l>(line: &'l str, sources: &[SourceText]) -> Option<Message<'l>> {
    static PLACED: LazyLock<Regex> = LazyLock::new(|| {
        pattern(r"^([^: ][^:]*):([0-9]+):(?:[0-9]+:)? (?:fatal )?(error|warning): (.*)")
    });
    static LINKERS: LazyLock<Regex> = LazyLock::new(|| {
        pattern(r"^\S.*?((?:undefined reference to|multiple definition of) [`']([^']+)')")
    });
    if let Some(found) = LINKERS.captures(line) {
        // The linker gives no line, so the name is looked for.
        let (_, [text, name]) = found.extract();
        return Some(Message {
            level: "error",
            text,
            path: "",
            line: None,
            span: first_use(name, sources),
        });
    }
    let (_, [path, number, level, text]) = PLACED.captures(line)?.extract();
    let line = number.parse().ok();
    let span = source_at(sources, path).zip(line).map(|(source, line)| source.line_span(line));
    Some(Message { level, text, path, line, span })
}

/// Preferably a call, and not the function's declaration.
fn first_use(name: &str, sources: &[SourceText]) -> Option<Span> {
    let name = regex::escape(name.split('(').next()?);
    let patterns =
        [format!(r"(?m)(?:^|[^\w\s*]|return)[ \t]*\b{name}\s*\("), format!(r"\b{name}\b")];
    let find = |pattern: Regex| {
        sources.iter().find_map(|source| {
            Some(source.line_span(source.span(pattern.find(&source.text)?.range()).line))
        })
    };
    patterns.iter().filter(|_| name != "main").find_map(|pattern| find(Regex::new(pattern).ok()?))
}

/// Later errors are mostly echoes of the first.
pub fn first_error(log: &str, sources: &[SourceText]) -> Option<BuildError> {
    let mut messages = log.lines().filter_map(|line| message(line, sources));
    let Some(first) = messages.find(|message| message.level == "error") else {
        return error_of_make(log);
    };
    let (file, line) = match first.span {
        Some(span) => (span.file, Some(span.line)),
        None if first.path.is_empty() => (sources.first()?.name.clone(), None),
        None => (path_in_build(first.path).to_owned(), first.line),
    };
    Some(BuildError { file, line, message: first.text.to_owned() })
}

/// A mistake in a Makefile, or a command of its that failed with no error of the compiler's.
fn error_of_make(log: &str) -> Option<BuildError> {
    static ERROR: LazyLock<Regex> = LazyLock::new(|| {
        let (in_file, in_command) = (
            r"([^:\s]+):(\d+): \*\*\* (.*)",
            r"(.*)\nmake.*: \*\*\* \[([^:\s]+):(\d+): .*\] Error 12[67]",
        );
        pattern(&format!(r"(?m)^(?:{in_file}|{in_command}|make.*: \*\*\* (No rule .*))$"))
    });
    let found = ERROR.captures(log)?;
    let part = |groups: &[usize]| {
        groups.iter().find_map(|&group| found.get(group)).map(|part| part.as_str())
    };
    Some(BuildError {
        file: part(&[1, 5]).unwrap_or("Makefile").to_owned(),
        line: part(&[2, 6]).and_then(|line| line.parse().ok()),
        message: part(&[3, 4, 7])?.trim_end_matches("  Stop.").to_owned(),
    })
}

pub fn certain_cause(error: &BuildError, log: &str) -> Option<Note> {
    let (slip, name) = slip_in(&error.message)?;
    // gcc has taken an earlier call for the first declaration.
    let was_called = slip == Slip::DefinedTwice
        && log.contains(&format!("previous implicit declaration of '{name}'"));
    // `while (c = next())` may be meant.
    (slip != Slip::AssignmentInCondition)
        .then(|| Note::slip(if was_called { Slip::NotYetDeclared } else { slip }, name))
}

/// Each message about the student's files, and the slips that its warnings stand for.
pub fn notes_on_log(log: &str, sources: &[SourceText]) -> Vec<Annotation> {
    let (mut notes, mut seen, mut is_echo) = (Vec::new(), BTreeSet::new(), false);
    for Message { level, text, span, .. } in log.lines().filter_map(|line| message(line, sources)) {
        is_echo |= level == "error";
        if span.is_some() {
            notes.push(Annotation::note(
                Note::Diagnostic { message: format!("{level}: {text}") },
                span.clone(),
            ));
        }
        // `gets` has a note of its own.
        if let Some((slip, name)) = slip_in(text).filter(|(_, name)| !is_echo && *name != "gets")
            && seen.len() < MOST_WARNINGS
            && seen.insert((slip, name))
        {
            notes.push(Annotation::note(Note::slip(slip, name), span));
        }
        if notes.len() >= MOST_DIAGNOSTICS {
            break;
        }
    }
    notes
}

/// The slip, and the name that it is about.
fn slip_in(message: &str) -> Option<(Slip, &str)> {
    static PATTERNS: LazyLock<Vec<(Slip, Regex)>> =
        LazyLock::new(|| SLIPS.iter().map(|(slip, source)| (*slip, pattern(source))).collect());
    let (slip, found) =
        PATTERNS.iter().find_map(|(slip, pattern)| Some((*slip, pattern.captures(message)?)))?;
    Some((slip, found.get(1).map_or("", |name| name.as_str())))
}

/// The variables that gcc says are used before they are set.
pub fn unset_variables(log: &str, sources: &[SourceText]) -> Vec<Annotation> {
    static UNSET: LazyLock<Regex> =
        LazyLock::new(|| pattern(r"^'(.+)' (?:is|may be) used uninitialized"));
    let note = |Message { text, span, .. }: Message| {
        Some(Annotation::note(
            Note::UnsetVariable { variable: UNSET.captures(text)?[1].to_owned() },
            span?,
        ))
    };
    let lines =
        log.lines().filter(|line| line.contains("used uninitialized")).take(MOST_DIAGNOSTICS);
    lines.filter_map(|line| message(line, sources)).filter_map(note).collect()
}
