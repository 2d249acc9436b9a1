//! What the grader asks of a language in order to find a bug, and to try small changes.

use std::collections::BTreeSet;
use std::ops::Range;

use crate::model::{BuildError, Edit, FixKind, Note, SourceText, Span};

/// A traced program prints these around a statement's number, just before that statement prints.
pub const MARKS: [u8; 2] = [0x1e, 0x1f];

pub trait Repairer: Sync {
    /// Changes that may mend the first error of a build, the likeliest first. `source` is the file
    /// that it is in.
    fn build_repairs(&self, source: &SourceText, error: &BuildError, log: &str)
    -> Vec<BuildRepair>;

    /// Whether a build that still fails has got past `before`, to an error that is no echo of it.
    fn is_past(&self, before: &BuildError, after: &BuildError) -> bool;

    /// In the order of the source.
    fn statements(&self, source: &SourceText) -> Vec<Statement>;

    /// The source, made to report `at N` when statement N first runs, and `hot N` when it has run
    /// very often. It also prints the [`MARKS`]. The statements are numbered from `first`. An
    /// interpreter of our own does that by itself, under `GRADER_TRACE`.
    fn traced(&self, source: &SourceText, _first: usize) -> SourceText {
        source.clone()
    }

    /// Whether a build costs next to nothing, so that no repair needs a host.
    fn has_quick_builds(&self) -> bool {
        false
    }

    /// Small changes to a source that compiles.
    fn repairs(&self, source: &SourceText, clues: &Clues) -> Vec<Repair>;

    /// The host that an edit of `source` would have. Without one it needs a build of its own.
    fn host_of(&self, _source: &SourceText, _edit: &Edit) -> Option<Host> {
        None
    }

    /// One source that holds all these repairs, each of which has a host. The setting `GRADER_EDIT`
    /// then picks one by its place in the list, from 1. So hundreds are tried for the price of one
    /// build.
    fn combined(&self, source: &SourceText, _repairs: &[&Repair]) -> SourceText {
        source.clone()
    }

    /// The places in that list, from 0, of those that the build's log finds errors in.
    fn rejected(&self, _log: &str) -> Vec<usize> {
        Vec::new()
    }
}

pub struct BuildRepair {
    pub edits: Vec<Edit>,
    /// What may be said if it works. A guess, such as a type for an undeclared name, says nothing.
    pub cause: Option<Note>,
}

/// A statement, a declaration, or the head of a branch or a loop.
pub struct Statement {
    pub span: Span,
    /// The index of the branch or loop that it is in.
    pub parent: Option<usize>,
    /// Names of variables. A function's name stands for all that the function gives back.
    pub reads: Vec<String>,
    pub writes: Vec<String>,
    pub prints: bool,
    /// Whether it computes nothing: it only declares, reads, jumps or prints a fixed text. Few bugs
    /// stay hidden there.
    pub is_routine: bool,
    /// Whether a trace says when it runs.
    pub is_traced: bool,
}

/// What is known beyond the source itself.
#[derive(Default)]
pub struct Clues {
    pub misprints: Vec<Misprint>,
    /// A solution, whose constants are worth a try.
    pub solution: Vec<SourceText>,
    /// Texts that the program should have printed last, and did not.
    pub missing_endings: BTreeSet<String>,
    /// The names of the files that the failing cases give or expect.
    pub file_names: BTreeSet<String>,
    /// If present, no other lines need repairs.
    pub only_lines: Option<BTreeSet<usize>>,
}

/// What a statement printed, and what the expected output has in its place.
pub struct Misprint {
    pub statement: Span,
    pub printed: String,
    pub wanted: String,
}

pub struct Repair {
    pub kind: FixKind,
    /// The first is at the place of the bug.
    pub edits: Vec<Edit>,
    /// How likely it is beside others: 1 is ordinary.
    pub odds: f64,
    /// Without one it needs a build of its own.
    pub host: Option<Host>,
}

/// The part of a source that holds a repair, and that can stand beside a changed copy of itself.
#[derive(Clone, PartialEq)]
pub struct Host {
    pub bytes: Range<usize>,
    pub is_expression: bool,
}

impl Repair {
    /// The odds of a change to code that is almost always a mistake.
    pub const SURE: f64 = 5.0;

    pub fn line(&self) -> usize {
        self.edits[0].span.line
    }
}
