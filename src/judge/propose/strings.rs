//! The strings that a solution's source spells out. For a solution that was not watched, they show
//! which pieces of its output are wording.

use std::collections::{HashMap, HashSet};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::ops::Range;
use std::sync::LazyLock;

use regex::Regex;

use super::lines::Screen;
use crate::judge::words::{Role, Word};
use crate::language::{Language, TokenKind};
use crate::model::{GROUPED_NUMBER, NUMBER, Piece, PieceKind, Site};
use crate::text::{C_CONVERSION, pattern};

/// What parts a string: a conversion of `printf`, a field in braces, or a line end.
static BREAK: LazyLock<Regex> =
    LazyLock::new(|| pattern(&[C_CONVERSION, r"\{[^{}]*\}|[\n\r\t]"].join("|")));
static NUMBER_OR_WORD: LazyLock<Regex> = LazyLock::new(|| {
    pattern(&format!(r"(?<number>\b{GROUPED_NUMBER}|\B{NUMBER}|\b{NUMBER})|[\p{{L}}\p{{M}}]+"))
});
/// Nobody chooses this many decimals by habit. They are what the language prints by default.
const UNROUNDED_DECIMALS: usize = 7;
/// More values of one kind in a row are a list, even if there are always as many.
const MOST_COLUMNS: usize = 4;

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
            let quoted = token.text.trim_start_matches(char::is_alphanumeric);
            let quotes = if quoted.starts_with("\"\"\"") { 3 } else { 1 };
            let mut text = quoted
                .get(quotes..quoted.len().saturating_sub(quotes))
                .unwrap_or_default()
                .to_owned();
            for (escape, meant) in
                [("\\n", "\n"), ("\\t", "\t"), ("\\\"", "\""), ("\\'", "'"), ("\\\\", "\\")]
            {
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
        self.whole
            .iter()
            .any(|string| string == text || (string.contains(' ') && text.starts_with(string)))
    }

    /// Each line counts as one call. Its wording is what the source spells out, and the signs
    /// between its values.
    pub fn find_pieces(&self, screens: &mut [Screen]) {
        for screen in screens.iter_mut() {
            for turn in &screen.turns {
                let pieces = self.pieces_in(screen, turn.offset..turn.offset + turn.text.len());
                screen.pieces.extend(pieces);
            }
        }
        tell_columns_apart(screens);
    }

    /// A text that always holds some of the source's words was put together before it was printed,
    /// as by `sprintf`. That is not so where it was printed by the sites of `letters`.
    pub fn take_texts_apart(&self, screens: &mut [Screen], letters: &HashSet<Site>) {
        let mut is_made_up = HashMap::<Site, bool>::new();
        for screen in screens.iter() {
            for piece in screen.pieces.iter().filter(|piece| piece.kind == PieceKind::Text) {
                let text = screen.text.get(piece.bytes.clone()).unwrap_or_default();
                let has_wording = self.gaps_in(text, screen).len() > 1
                    && (text.trim().contains(' ') || self.has_start_of(text.trim()));
                *is_made_up.entry(piece.site).or_insert(true) &=
                    has_wording && !letters.contains(&piece.site);
            }
        }
        for screen in screens {
            for piece in std::mem::take(&mut screen.pieces) {
                if piece.kind == PieceKind::Text && is_made_up[&piece.site] {
                    let parts = self.pieces_in(screen, piece.bytes);
                    screen.pieces.extend(parts);
                } else {
                    screen.pieces.push(piece);
                }
            }
        }
    }

    fn pieces_in(&self, screen: &Screen, bytes: Range<usize>) -> Vec<Piece> {
        let (mut pieces, mut start) = (Vec::new(), bytes.start);
        for line in screen.text[bytes].split_inclusive('\n') {
            let values: Vec<_> = self
                .gaps_in(line, screen)
                .into_iter()
                .flat_map(|gap| values_in(line, gap, screen))
                .collect();
            pieces.extend(line_pieces(line, start, &values));
            start += line.len();
        }
        pieces
    }

    /// The parts of a line that the source does not spell out.
    fn gaps_in(&self, line: &str, screen: &Screen) -> Vec<Range<usize>> {
        let is_inside_word = |at: usize| {
            line[..at].ends_with(char::is_alphabetic) && line[at..].starts_with(char::is_alphabetic)
        };
        let (mut gaps, mut end) = (Vec::new(), 0);
        for (at, _) in line.char_indices() {
            if at < end || is_inside_word(at) {
                continue;
            }
            let fits = |piece: &&String| {
                line[at..].starts_with(*piece)
                    && !is_inside_word(at + piece.len())
                    && !screen.input.has(piece)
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

/// Numbers, letters and typed words are values by themselves. With any other word, the whole gap is
/// one text.
fn values_in(line: &str, gap: Range<usize>, screen: &Screen) -> Vec<(PieceKind, Range<usize>)> {
    let mut values = Vec::new();
    for found in NUMBER_OR_WORD.captures_iter(&line[gap.clone()]) {
        let (text, start) = (found.get_match().as_str(), gap.start + found.get_match().start());
        let (word, end) = (Word::new(text), start + text.len());
        // Python prints `area=12` for `{area=}`, and has its own words for yes and no.
        let is_a_name = line[end..].starts_with('=') && found.name("number").is_none();
        if is_a_name || ((word.has(Role::Yes) || word.has(Role::No)) && !screen.input.has(text)) {
            continue;
        }
        let kind = match text.split_once('.') {
            Some((_, decimals)) if decimals.len() >= UNROUNDED_DECIMALS => {
                PieceKind::UnroundedNumber
            }
            _ if found.name("number").is_some() => PieceKind::Number,
            _ if screen.input.has(text) || line[end..].starts_with(':') => PieceKind::Text,
            _ => return vec![(PieceKind::Text, gap)],
        };
        values.push((kind, start..end));
    }
    values
}

/// A value's site is named after the wording before it, so the items of a list share one.
fn line_pieces(line: &str, offset: usize, values: &[(PieceKind, Range<usize>)]) -> Vec<Piece> {
    let (mut pieces, mut lead, mut copied) = (Vec::new(), DefaultHasher::new(), 0);
    let mut add = |kind, call, bytes: Range<usize>| {
        if !bytes.is_empty() {
            pieces.push(Piece {
                kind,
                site: Site { call, part: 0 },
                bytes: offset + bytes.start..offset + bytes.end,
            });
        }
    };
    let (mut previous_kind, mut previous_gap) = (None, "");
    for (kind, bytes) in values {
        let gap = line[copied..bytes.start].trim_matches([' ', '\t', ',']);
        let is_text = Some(*kind == PieceKind::Text);
        // `2 * 3 * 5` is a list, but `12:30:05` is not.
        let is_separator =
            gap.is_empty() || (gap == previous_gap && line[copied..].starts_with(' '));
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

/// Values that are alike, and always as many in their line or their turn, are separate results and
/// no list.
fn tell_columns_apart(screens: &mut [Screen]) {
    let turn_of = |screen: &Screen, at: usize| screen.typed_at.partition_point(|&cut| cut <= at);
    for group_of in [Screen::line_start, turn_of] {
        let mut groups = HashMap::<Site, HashMap<_, Vec<usize>>>::new();
        for (case, screen) in screens.iter().enumerate() {
            for (index, piece) in
                screen.pieces.iter().enumerate().filter(|(_, piece)| piece.is_value())
            {
                let group = (case, group_of(screen, piece.bytes.start));
                groups.entry(piece.site).or_default().entry(group).or_default().push(index);
            }
        }
        for of_site in groups.into_values() {
            let counts: HashSet<usize> = of_site.values().map(Vec::len).collect();
            if counts.len() > 1 || counts.iter().any(|count| *count > MOST_COLUMNS) {
                continue;
            }
            for ((case, _), indexes) in of_site {
                for (column, index) in indexes.into_iter().enumerate() {
                    let site = &mut screens[case].pieces[index].site;
                    site.part = site.part * MOST_COLUMNS + column;
                }
            }
        }
    }
}
