//! The strings that a solution's source spells out. For a solution that was not watched, they show which pieces of
//! its output are wording.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::ops::Range;
use std::sync::LazyLock;

use regex::Regex;

use super::lines::Screen;
use crate::language::{Language, TokenKind};
use crate::model::{NUMBER, Piece, PieceKind, Site};
use crate::text::pattern;

/// What parts a string: a conversion of `printf`, a field in braces, or a line end.
static BREAK: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"%[-+ #0]*[0-9*]*(?:\.[0-9*]+)?[hlLz]*[diuoxXfFeEgGcsp]|\{[^{}]*\}|[\n\r\t]"));
static NUMBER_OR_WORD: LazyLock<Regex> =
    LazyLock::new(|| pattern(&format!(r"(?<number>\B{NUMBER}|\b{NUMBER})|[\p{{L}}\p{{M}}]+")));
/// Nobody chooses this many decimals by habit. They are what the language prints by default.
const UNROUNDED_DECIMALS: usize = 7;

pub struct Strings {
    /// Without quotes, and without spaces at their ends.
    whole: Vec<String>,
    /// What stands between their breaks, if it has a letter. The longest is first.
    worded: Vec<String>,
}

impl Strings {
    pub fn of(language: &dyn Language, source: &str) -> Self {
        let (mut whole, mut worded) = (Vec::new(), Vec::new());
        for token in language.tokens(source) {
            if token.kind != TokenKind::Literal || !token.text.ends_with(['"', '\'']) {
                continue;
            }
            let quote = &token.text[token.text.len() - 1..];
            let mut text =
                token.text.trim_start_matches(char::is_alphanumeric).trim_matches(|c| quote.contains(c)).to_owned();
            for (escape, meant) in [("\\n", "\n"), ("\\t", "\t"), ("\\\"", "\""), ("\\'", "'"), ("\\\\", "\\")] {
                text = text.replace(escape, meant);
            }
            for piece in text.split("%%").flat_map(|part| BREAK.split(part)) {
                if piece.contains(char::is_alphabetic) {
                    worded.push(piece.trim().to_owned());
                }
            }
            whole.push(text.trim().to_owned());
        }
        worded.sort_by_key(|piece| std::cmp::Reverse(piece.len()));
        Self { whole, worded }
    }

    /// Neighbouring strings in C are printed as one.
    pub fn has_start_of(&self, text: &str) -> bool {
        self.whole.iter().any(|string| string == text || (string.contains(' ') && text.starts_with(string)))
    }

    /// Each line counts as one call. Its wording is what the source spells out, and the signs between its values.
    pub fn pieces_of(&self, screen: &Screen) -> Vec<Piece> {
        let mut pieces = Vec::new();
        for turn in &screen.turns {
            let mut start = turn.offset;
            for line in turn.text.split_inclusive('\n') {
                let mut values = Vec::new();
                for gap in self.gaps_in(line, screen) {
                    values.extend(values_in(line, gap, screen));
                }
                pieces.extend(line_pieces(line, start, &values));
                start += line.len();
            }
        }
        pieces
    }

    /// The parts of a line that the source does not spell out.
    fn gaps_in(&self, line: &str, screen: &Screen) -> Vec<Range<usize>> {
        let is_inside_word =
            |at: usize| line[..at].ends_with(char::is_alphabetic) && line[at..].starts_with(char::is_alphabetic);
        let (mut gaps, mut end) = (Vec::new(), 0);
        for (at, _) in line.char_indices() {
            if at < end || is_inside_word(at) {
                continue;
            }
            let fits = |piece: &&String| {
                line[at..].starts_with(*piece) && !is_inside_word(at + piece.len()) && !screen.input.has(piece)
            };
            if let Some(piece) = self.worded.iter().find(fits) {
                gaps.push(end..at);
                end = at + piece.len();
            }
        }
        gaps.push(end..line.len());
        gaps
    }
}

/// Numbers and typed words are values by themselves. With any other word, the whole gap is one text.
fn values_in(line: &str, gap: Range<usize>, screen: &Screen) -> Vec<(PieceKind, Range<usize>)> {
    let mut values = Vec::new();
    for found in NUMBER_OR_WORD.captures_iter(&line[gap.clone()]) {
        let (text, start) = (found.get_match().as_str(), gap.start + found.get_match().start());
        let kind = match text.split_once('.') {
            Some((_, decimals)) if decimals.len() >= UNROUNDED_DECIMALS => PieceKind::UnroundedNumber,
            _ if found.name("number").is_some() => PieceKind::Number,
            _ if screen.input.has(text) => PieceKind::Text,
            _ => return vec![(PieceKind::Text, gap)],
        };
        values.push((kind, start..start + text.len()));
    }
    values
}

/// A value's site is named after the last wording before it, so the items of a list share one.
fn line_pieces(line: &str, offset: usize, values: &[(PieceKind, Range<usize>)]) -> Vec<Piece> {
    let (mut pieces, mut lead, mut copied) = (Vec::new(), DefaultHasher::new(), 0);
    let mut add = |kind, call, bytes: Range<usize>| {
        if !bytes.is_empty() {
            let site = Site { call, part: usize::from(bytes.start > 0) };
            pieces.push(Piece { kind, site, bytes: offset + bytes.start..offset + bytes.end });
        }
    };
    let (mut previous_kind, mut previous_gap) = (None, "");
    for (kind, bytes) in values {
        let gap = line[copied..bytes.start].trim_matches([' ', '\t', ',']);
        let is_text = Some(*kind == PieceKind::Text);
        // `2 * 3 * 5` is a list, but `12:30:05` is not.
        let is_separator = gap.is_empty() || (gap == previous_gap && line[copied..].starts_with(' '));
        if !is_separator || is_text != previous_kind {
            (gap, is_text).hash(&mut lead);
        }
        add(PieceKind::Wording, 0, copied..bytes.start);
        add(*kind, lead.finish(), bytes.clone());
        (previous_kind, previous_gap, copied) = (is_text, gap, bytes.end);
    }
    add(PieceKind::Wording, 0, copied..line.len());
    pieces
}
