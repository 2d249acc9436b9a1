//! Makes a program that is right on Windows, or under an old compiler, right here. Each habit gets
//! a note.
//!
//! The student's text changes only within lines, and only for the build.

mod console;
mod headers;
mod names;

use std::collections::HashSet;
use std::ops::Range;
use std::sync::LazyLock;

use regex::{Captures, Match, Regex};

use crate::build::{Adaptation, Request};
use crate::language::Language;
use crate::model::{Annotation, Edit, Habit, Note, SourceText, Span};
use crate::text::{c_tokens, decode, directive_tokens, pattern};

/// More notes on such names would hide the others.
const MOST_NAMES_NOTED: usize = 5;

#[derive(Default)]
pub struct Adapted {
    pub sources: Vec<SourceText>,
    pub adaptation: Adaptation,
    pub notes: Vec<Annotation>,
}

/// One file of the program.
struct Code<'s> {
    source: &'s SourceText,
    /// With those inside directives.
    tokens: Vec<Match<'s>>,
    is_supplied: bool,
}

impl<'s> Code<'s> {
    fn new(source: &'s SourceText, is_supplied: bool) -> Self {
        Self { source, tokens: directive_tokens(&source.text).collect(), is_supplied }
    }

    /// The token at `index`, or nothing.
    fn word(&self, index: usize) -> &'s str {
        self.tokens.get(index).map_or("", Match::as_str)
    }
}

/// What the steps of adapting have found so far.
#[derive(Default)]
struct Findings {
    adaptation: Adaptation,
    edits: Vec<Edit>,
    notes: Vec<Annotation>,
}

impl Findings {
    /// Notes the first use of each habit.
    fn note(&mut self, note: Note, code: &Code, offset: usize) {
        let notes = || self.notes.iter().filter_map(Annotation::as_note);
        let is_name = |note: &Note| matches!(note, Note::WindowsName { .. });
        let is_one_too_many =
            is_name(&note) && notes().filter(|it| is_name(it)).count() >= MOST_NAMES_NOTED;
        if !code.is_supplied && !is_one_too_many && notes().all(|earlier| *earlier != note) {
            let line = code.source.span(offset..offset).line;
            self.notes.push(Annotation::note(note, code.source.line_span(line)));
        }
    }

    fn note_habit(&mut self, habit: Habit, code: &Code, offset: usize) {
        self.note(Note::OldHabit { habit }, code, offset);
    }

    fn note_name(&mut self, name: &str, code: &Code, offset: usize) {
        self.note(Note::WindowsName { name: name.to_owned() }, code, offset);
    }

    fn replace(&mut self, code: &Code, bytes: Range<usize>, text: &str) {
        // Nothing reads an edit's line, and counting it for each would take long in a large file.
        let line_ends = "\n".repeat(code.source.text[bytes.clone()].matches('\n').count());
        let span = Span { file: code.source.name.clone(), line: 0, bytes };
        self.edits.push(Edit { span, replacement: format!("{text}{line_ends}") });
    }
}

/// `language` is C or C++.
pub fn adapt(language: &dyn Language, request: &Request) -> Adapted {
    let (recipe, is_c) = (request.recipe, language.owns("a.c"));
    if !recipe.allow_old_habits {
        return Adapted { sources: request.sources.to_vec(), ..Adapted::default() };
    }
    let supplied = recipe.supplied.iter().filter(|(name, _)| language.owns(name));
    let supplied: Vec<_> =
        supplied.map(|(name, bytes)| SourceText::new(name, &decode(bytes))).collect();
    let own = language
        .code_in(request.sources)
        .into_iter()
        .filter(|it| recipe.replacement_for(&it.name).is_none());
    let mut files: Vec<Code> = own.map(|source| Code::new(source, false)).collect();
    files.extend(supplied.iter().map(|source| Code::new(source, true)));

    let mut found = Findings::default();
    let included = headers::stand_in(&files, &mut found);
    let own_names = names::declare(&files, &included, is_c, &mut found);
    for code in &files {
        old_habits(code, &own_names, &mut found);
        if !code.is_supplied {
            console::adapt(code, &own_names, &included, &mut found);
            wide_formats(code, &mut found);
        }
    }
    found.adaptation.has_own_headers =
        is_c && files.iter().any(|it| !it.is_supplied && it.source.name.ends_with(".h"));
    found.notes.sort_by_key(|note| note.span.as_ref().map(|span| (span.file.clone(), span.line)));
    let sources = request.sources.iter().map(|source| source.edited(&found.edits)).collect();
    Adapted { sources, adaptation: found.adaptation, notes: found.notes }
}

fn old_habits(code: &Code, own_names: &HashSet<&str>, found: &mut Findings) {
    let (mut depth, mut before) = (0, "");
    let mut tokens = c_tokens(&code.source.text).peekable();
    while let Some(token) = tokens.next() {
        let word = token.as_str();
        depth += i32::from(word == "{") - i32::from(word == "}");
        let is_main = ["main", "_tmain"].contains(&word)
            && tokens.peek().is_some_and(|next| next.as_str() == "(");
        if is_main && depth == 0 && before != "int" {
            found.adaptation.has_void_main |= before == "void" && !code.is_supplied;
            found.note_habit(
                if before == "void" { Habit::VoidMain } else { Habit::UntypedMain },
                code,
                token.start(),
            );
        }
        before = word;
    }
    for (index, token) in
        code.tokens.iter().enumerate().filter(|(index, _)| code.word(index + 1) == "(")
    {
        match code.word(index) {
            name if own_names.contains(name) => {}
            "gets" => found.note_habit(Habit::Gets, code, token.start()),
            "system" => {
                found.adaptation.uses_console = true;
                found.note_habit(Habit::System, code, token.start());
            }
            _ => {}
        }
    }
}

/// glibc takes `%I64d` for a width of 64.
fn wide_formats(code: &Code, found: &mut Findings) {
    static WIDE: LazyLock<Regex> =
        LazyLock::new(|| pattern(r"%%|(%[-+ #0-9.*]*)I(64|32)([diouxX])"));
    let standard = |found: &Captures| match found.get(2).map(|bits| bits.as_str()) {
        Some(bits) => format!("{}{}{}", &found[1], if bits == "64" { "ll" } else { "" }, &found[3]),
        None => "%%".to_owned(),
    };
    for token in code
        .tokens
        .iter()
        .filter(|token| token.as_str().ends_with('"') && token.as_str().contains('I'))
    {
        let text = WIDE.replace_all(token.as_str(), standard);
        if text != token.as_str() && !text.contains('\n') {
            found.replace(code, token.range(), &text);
            found.note_name("%I64d", code, token.start());
        }
    }
}
