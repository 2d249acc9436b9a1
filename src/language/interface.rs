//! What the grader asks of a programming language.

use anyhow::Result;

use super::outline::Outline;
use super::repair::Repairer;
use crate::build::{self, Build, Request};
use crate::model::{Annotation, BuildError, Edit, Note, SourceText, Span, Transcript};

/// Only the name and the endings are required. By default a language is built by the assignment's
/// commands and supports no [`Feature`].
pub trait Language: Sync {
    fn name(&self) -> &'static str;

    /// The endings of its programs' files, without the dot.
    fn endings(&self) -> &'static [&'static str];

    /// The endings of the files that its programs include.
    fn header_endings(&self) -> &'static [&'static str] {
        &[]
    }

    /// Whether a file of this name is written in the language.
    fn owns(&self, name: &str) -> bool {
        let name = name.strip_suffix(".txt").unwrap_or(name);
        let ending = name.rsplit_once('.').map_or("", |(_, ending)| ending);
        self.endings()
            .iter()
            .chain(self.header_endings())
            .any(|known| known.eq_ignore_ascii_case(ending))
    }

    /// Those of a program's files that are code: not its Makefile or its data.
    fn code_in<'s>(&self, sources: &'s [SourceText]) -> Vec<&'s SourceText> {
        // A main file with an unusual ending is still built as the language's.
        let has_own_file = sources.iter().any(|source| self.owns(&source.name));
        sources
            .iter()
            .filter(|source| self.owns(&source.name))
            .chain(sources.first().filter(|_| !has_own_file))
            .collect()
    }

    /// Whether the grader runs its programs by itself, with no compiler or interpreter on the
    /// machine.
    fn is_built_in(&self) -> bool {
        false
    }

    /// How the outline spells a name, in a language that allows several spellings.
    fn usual_name(&self, name: &str) -> String {
        name.to_owned()
    }

    fn supports(&self, _feature: Feature) -> bool {
        false
    }

    /// The keys `build` and `run` that `grader init` writes, if the language needs them.
    fn usual_commands(&self) -> &'static [(&'static str, &'static str)] {
        &[]
    }

    /// An `Err` is our fault or the assignment's. A student's gives a [`Build`] with no program.
    fn build(&self, request: &Request) -> Result<Build> {
        build::by_commands(request, &build::Adaptation::default())
    }

    /// In order, comments included. A source that does not compile has tokens too.
    fn tokens<'s>(&self, _text: &'s str) -> Vec<Token<'s>> {
        Vec::new()
    }

    /// The same for colouring a listing. A server calls it, so it must use no code in C, such as
    /// tree-sitter.
    fn tokens_to_colour<'s>(&self, text: &'s str) -> Vec<Token<'s>> {
        self.tokens(text)
    }

    /// The files with their own macros expanded, each line where it was.
    fn expanded(&self, sources: &[&SourceText]) -> Vec<SourceText> {
        sources.iter().copied().cloned().collect()
    }

    /// The code without what a copier can change freely, in runs whose order does not matter. Only
    /// the tokens' texts, kinds and lines are used. Names and strings need no care, since they are
    /// masked later.
    fn essence<'s>(&self, source: &'s SourceText) -> Vec<Vec<Token<'s>>> {
        vec![
            self.tokens(&source.text)
                .into_iter()
                .filter(|token| token.kind != TokenKind::Comment)
                .collect(),
        ]
    }

    /// What the files define and use. The first is the main file.
    fn outline(&self, _sources: &[&SourceText]) -> Outline {
        Outline::default()
    }

    /// The first line of a source whose indentation does not match its nesting.
    fn misindented(&self, _source: &SourceText) -> Option<Span> {
        None
    }

    /// The names of those of the sources that a build which succeeded did not use.
    fn unused_files(&self, _request: &Request, _build: &Build) -> Vec<String> {
        Vec::new()
    }

    /// Notes on the sources and on what their build printed.
    fn diagnostics(&self, _request: &Request, _log: &str) -> Vec<Annotation> {
        Vec::new()
    }

    /// The first error in the log of a build that failed.
    fn first_error(&self, _log: &str, _sources: &[SourceText]) -> Option<BuildError> {
        None
    }

    /// The cause of that error, if the compiler's words leave no doubt of it.
    fn certain_cause(&self, _error: &BuildError, _log: &str) -> Option<Note> {
        None
    }

    /// Without one, causes are not confirmed by edits and `--locate` finds no fix.
    fn repairer(&self) -> Option<&dyn Repairer> {
        None
    }

    /// Further notes that take time to find. Asked only about a failing program with no known
    /// cause.
    fn slow_diagnostics(&self, _request: &Request) -> Result<Vec<Annotation>> {
        Ok(Vec::new())
    }

    /// The first fault that a run of the sanitized program reports.
    fn fault_in(&self, _transcript: &Transcript, _sources: &[SourceText]) -> Option<Annotation> {
        None
    }

    /// The same for a run that went on after each fault. The fault is confirmed if it is the one
    /// that crashes.
    fn crash_in(&self, _transcript: &Transcript, _sources: &[SourceText]) -> Option<Annotation> {
        None
    }

    /// The variables and allocations that start with no value.
    fn unset_memory(&self, _source: &SourceText) -> Vec<UnsetMemory> {
        Vec::new()
    }

    /// Edits after which a reference tells the runtime the range of each random number that it
    /// draws.
    fn announce_ranges(&self, _source: &SourceText) -> Vec<Edit> {
        Vec::new()
    }

    /// Edits after which a solution marks its output calls, where its build does not see to that.
    /// Marks may change what a program does, so there are several sets to try, the most telling
    /// first.
    fn mark_calls(&self, _source: &SourceText) -> Vec<Vec<Edit>> {
        vec![Vec::new()]
    }

    /// Small faults to put into a correct source, one at a time.
    fn mutations(&self, _source: &SourceText) -> Vec<Edit> {
        Vec::new()
    }
}

/// What a language may or may not be able to do.
#[derive(Clone, Copy, PartialEq)]
pub enum Feature {
    /// The outline has the opening comment, the calls and the included headers.
    Names,
    /// The outline is whole, and indentation can be checked.
    Structure,
    Structs,
    /// The diagnostics hold the compiler's warnings.
    Warnings,
    /// Building each [`build::Variant`].
    MemoryChecks,
    Mutations,
    /// Building a program that marks its output and input calls.
    Watching,
}

pub struct UnsetMemory {
    pub variable: String,
    /// It makes the memory start as zeros, and stands where the memory is made.
    pub edit: Edit,
}

pub struct Token<'s> {
    pub text: &'s str,
    pub kind: TokenKind,
    /// Its offset in the source, in bytes.
    pub start: usize,
    pub line: usize,
}

impl Token<'_> {
    pub fn span_in(&self, source: &SourceText) -> Span {
        Span {
            file: source.name.clone(),
            line: self.line,
            bytes: self.start..self.start + self.text.len(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
#[serde(rename_all = "snake_case")]
pub enum TokenKind {
    /// A name or a sign.
    Plain,
    Keyword,
    Literal,
    Comment,
}
