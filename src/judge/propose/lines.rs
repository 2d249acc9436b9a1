//! What a solution printed, as lines of wording with values in them.

use std::collections::BTreeSet;
use std::ops::Range;

use super::input::Input;
use crate::judge::facts::{Turn, reference_turns};
use crate::judge::output::lexer;
use crate::judge::words::Part;
use crate::model::{Case, OutputChannel, Piece, PieceKind, Site};

/// One case's screen, or one of its files.
pub struct Screen {
    pub text: String,
    /// The turns in which something was printed.
    pub turns: Vec<Turn>,
    /// Where each line of input was given.
    pub typed_at: Vec<usize>,
    pub input: Input,
    pub pieces: Vec<Piece>,
    /// Where a new statement starts within a line.
    pub seams: BTreeSet<usize>,
    /// A piece may be one byte of a longer character.
    raw: Vec<u8>,
}

impl Screen {
    pub fn new(case: &Case, source: &OutputChannel) -> Self {
        let turns = reference_turns(source, case);
        let text: String = turns.iter().map(|turn| turn.text.as_str()).collect();
        let dialogue =
            if *source == OutputChannel::Screen { case.expected.dialogue.as_ref() } else { None };
        let typed_at = dialogue.map(|dialogue| dialogue.typed_at.clone()).unwrap_or_default();
        Self {
            raw: text.clone().into_bytes(),
            text,
            turns,
            typed_at,
            input: Input::of(case),
            pieces: Vec::new(),
            seams: BTreeSet::new(),
        }
    }

    pub fn bytes(&self, piece: &Piece) -> &[u8] {
        &self.raw[piece.bytes.clone()]
    }

    /// The pieces that are no reads.
    pub fn printing(&self) -> Vec<&Piece> {
        self.pieces.iter().filter(|piece| piece.kind != PieceKind::Read).collect()
    }

    /// The read that took the line of input with which a turn starts. It is the same for all, if
    /// reads were not watched.
    pub fn read_before(&self, turn: usize) -> Site {
        let Some(&at) = self.typed_at.get(turn - 1) else { return Site::default() };
        let first = self.pieces.get(self.pieces.partition_point(|piece| piece.bytes.start < at));
        first
            .filter(|piece| piece.kind == PieceKind::Read)
            .map(|read| read.site)
            .unwrap_or_default()
    }

    pub fn line_start(&self, offset: usize) -> usize {
        memchr::memrchr(b'\n', &self.raw[..offset]).map_or(0, |end| end + 1)
    }

    pub fn starts_a_turn(&self, offset: usize) -> bool {
        self.typed_at.binary_search(&offset).is_ok()
    }
}

/// The solution's results in all its cases, on the screen or in one file.
pub struct Printed {
    pub screens: Vec<Screen>,
    pub lines: Vec<Line>,
    /// The other lines.
    pub prompts: Vec<Line>,
}

/// A line of the output without its prompts, or one of several rows that share a line.
#[derive(Clone, Default)]
pub struct Line {
    pub case: usize,
    /// How many lines of input had been read.
    pub turn: usize,
    /// The read that came last before it.
    pub after: Site,
    /// Whether the solution reads again after it.
    pub is_before_a_read: bool,
    /// Where its text starts in the output.
    pub offset: usize,
    pub text: String,
    pub values: Vec<Value>,
    /// The wording of the nearest line above it in its turn that has words. It may be a prompt that
    /// did not wait.
    pub heading: String,
}

#[derive(Clone)]
pub struct Value {
    /// In the line's text.
    pub bytes: Range<usize>,
    pub site: Site,
    pub is_unrounded: bool,
    /// If it is a list: what stands between its items, without spaces.
    pub separator: Option<String>,
}

impl Line {
    /// Its case and its turn.
    pub fn moment(&self) -> (usize, usize) {
        (self.case, self.turn)
    }

    pub fn value(&self, index: usize) -> &str {
        &self.text[self.values[index].bytes.clone()]
    }

    /// The wording before a value, back to the one before. After the last value, it is the rest of
    /// the line.
    pub fn wording_before(&self, index: usize) -> &str {
        let start = index.checked_sub(1).map_or(0, |previous| self.values[previous].bytes.end);
        &self.text[start..self.values.get(index).map_or(self.text.len(), |value| value.bytes.start)]
    }

    /// With `*` for its values, and single spaces.
    pub fn wording(&self) -> String {
        let pieces: Vec<&str> =
            (0..=self.values.len()).map(|index| self.wording_before(index)).collect();
        pieces.join("*").split_whitespace().collect::<Vec<_>>().join(" ")
    }

    pub fn parts(&self) -> Vec<Part> {
        lexer::parts(&self.wording())
    }

    pub fn has_words(&self) -> bool {
        self.wording().contains(char::is_alphabetic)
    }

    pub fn quoted(&self) -> String {
        format!("“{}”", self.text)
    }

    /// Whether a value is drawn with one sign, as `*****` is.
    pub fn is_bar(&self, index: usize) -> bool {
        let mut signs = self.value(index).chars().filter(|c| *c != ' ');
        signs
            .next()
            .is_some_and(|first| !first.is_alphanumeric() && signs.all(|sign| sign == first))
    }
}
