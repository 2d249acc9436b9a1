//! How a solution made its output: which parts it spelt out, which it filled in, and where it read.
//!
//! `grader init` proposes facts from these. Each language may find them in its own way.

use std::ops::Range;

#[derive(Clone, Debug, PartialEq)]
pub struct Piece {
    pub kind: PieceKind,
    pub site: Site,
    /// In the output. Empty for a read.
    pub bytes: Range<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PieceKind {
    /// Text that the source spells out.
    Wording,
    Number,
    /// A number with as many decimals as the language prints by default, as by `%f`.
    UnroundedNumber,
    /// A string, a character, or digits of another base.
    Text,
    /// A value whose format does not tell its type, as Rust's `{}`. It gets one of the kinds above
    /// before it is used.
    Untyped {
        /// Whether the format rounds it, or puts zeros in front.
        is_formatted: bool,
    },
    Read,
}

/// A place in the solution's code. It is the same in every run.
#[derive(Clone, Copy, Debug, Default, Eq, Hash, Ord, PartialEq, PartialOrd)]
pub struct Site {
    /// Tells one output or input call from the others.
    pub call: u64,
    /// Counts the call's pieces from 0.
    pub part: usize,
}

impl Piece {
    pub fn is_number(&self) -> bool {
        matches!(self.kind, PieceKind::Number | PieceKind::UnroundedNumber)
    }

    pub fn is_value(&self) -> bool {
        self.is_number() || self.kind == PieceKind::Text
    }

    /// A text of this `site` at `bytes`, with the rest of this piece as wording around it.
    pub fn narrowed_to(&self, bytes: Range<usize>, site: Site) -> Vec<Self> {
        let wording = |bytes| Self { kind: PieceKind::Wording, site: self.site, bytes };
        let (before, after) =
            (wording(self.bytes.start..bytes.start), wording(bytes.end..self.bytes.end));
        let parts = [before, Self { kind: PieceKind::Text, site, bytes }, after];
        parts.into_iter().filter(|piece| !piece.bytes.is_empty()).collect()
    }

    /// Whether it is the first that a call printed, given the piece before it.
    pub fn starts_a_call(&self, previous: Option<&Self>) -> bool {
        previous.is_none_or(|previous| {
            previous.site.call != self.site.call || previous.site.part >= self.site.part
        })
    }
}
