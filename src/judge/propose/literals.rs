//! The text that a solution's source spells out. The rest of what it prints, it worked out or was given.

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::ops::Range;
use std::sync::LazyLock;

use regex::Regex;

use crate::text::pattern;

use crate::judge::words::{Role, Word};

/// This many strings that differ only in a number or a capital letter print a value, as "Grade: A" does.
const FEWEST_IN_A_SERIES: usize = 3;
/// A shorter piece is never taken for the start of a longer word.
const SHORTEST_STEM: usize = 3;

static STRING: LazyLock<Regex> = LazyLock::new(|| pattern(r#""(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'"#));
/// What parts a string's pieces: a conversion of `printf`, a field of Python, or a line end.
static BREAK: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"%[-+ #0]*[0-9*]*(?:\.[0-9*]+)?[hlLz]*[diuoxXfFeEgGcsp]|\{[^{}]*\}|\\[nrt]"));
static BEFORE_A_READ: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r#"printf\s*\(\s*"((?:\\.|[^"\\\n])*)"[^;]*;\s*(?:fflush[^;]*;\s*)?(?:if\s*\(\s*)?(?:scanf|fgets|gets)\b"#)
});
static CODE: LazyLock<Regex> = LazyLock::new(|| pattern(r"\b(?:[0-9]+|\p{Lu}+)\b"));

pub struct Literals {
    /// Pieces of the source's strings, each from its first letter or digit to its last. The longest is first.
    pieces: Vec<String>,
    /// The strings that end with no line break and are printed just before a read, with 0 for their values.
    pub prompts: Vec<String>,
    /// The numbers in the source, in or out of its strings.
    pub numbers: HashSet<String>,
}

impl Literals {
    /// A word that is `typed` in some case is a value too where it is a string by itself, or a code in capitals.
    pub fn of(source: &str, typed: &HashSet<String>) -> Self {
        let mask = |found: &regex::Captures| {
            let is_code =
                found[0].chars().count() == 1 || found[0].starts_with(char::is_numeric) || typed.contains(&found[0]);
            if is_code { "\0".to_owned() } else { found[0].to_owned() }
        };
        let mut by_form = BTreeMap::<String, BTreeSet<String>>::new();
        for string in STRING.find_iter(source).map(|found| found.as_str()) {
            // In C, single quotes hold one character.
            let inside = &string[1..string.len() - 1];
            if (string.starts_with('"') || inside.chars().count() > 2) && !typed.contains(inside) {
                for piece in BREAK.split(&inside.replace("%%", "\0")) {
                    let piece = trimmed(&piece.replace('\0', "%").replace("\\\"", "\"").replace("\\'", "'")).to_owned();
                    by_form.entry(CODE.replace_all(&piece, mask).into_owned()).or_default().insert(piece);
                }
            }
        }
        let mut pieces = Vec::new();
        for (form, alike) in by_form {
            match alike.len() >= FEWEST_IN_A_SERIES {
                true => pieces.extend(form.split('\0').map(|piece| trimmed(piece).to_owned())),
                false => pieces.extend(alike),
            }
        }
        pieces.retain(|piece| piece.contains(char::is_alphabetic));
        pieces.sort_by_key(|piece| std::cmp::Reverse(piece.len()));
        let last_line = |found: regex::Captures| {
            BREAK.replace_all(found[1].rsplit("\\n").next().unwrap_or_default(), "0").into_owned()
        };
        let numbers = source.split(|c: char| !c.is_ascii_digit()).map(String::from).collect();
        Self { pieces, numbers, prompts: BEFORE_A_READ.captures_iter(source).map(last_line).collect() }
    }

    /// The places in a printed line that hold the source's own text. Nothing in `echo` does.
    pub fn find_in(&self, line: &str, echo: Option<Range<usize>>) -> Vec<Range<usize>> {
        let (mut found, mut end) = (Vec::new(), 0);
        for (at, _) in line.char_indices() {
            let is_inside_word =
                line[..at].ends_with(char::is_alphabetic) && line[at..].starts_with(char::is_alphabetic);
            if at >= end
                && !is_inside_word
                && let Some(length) = self.pieces.iter().find_map(|piece| self.length_at(line, at, piece))
                && echo.as_ref().is_none_or(|echo| at < echo.start || at + length > echo.end)
            {
                end = at + length;
                found.push(at..end);
            }
        }
        found
    }

    fn length_at(&self, line: &str, at: usize, piece: &str) -> Option<usize> {
        let (before, after) = (&line[..at], line[at..].strip_prefix(piece)?);
        let is_digit = |c: char| c.is_ascii_digit();
        let splits_a_number = (before.ends_with(is_digit) && piece.starts_with(is_digit))
            || (piece.ends_with(is_digit) && after.starts_with(is_digit));
        let joins_numbers = before.trim_end().ends_with(is_digit)
            && after.trim_start().trim_start_matches('-').starts_with(is_digit)
            && Word::new(piece).has(Role::Joiner);
        let ending = &after[..after.len() - after.trim_start_matches(char::is_alphabetic).len()];
        if splits_a_number || joins_numbers {
            None
        } else if ending.is_empty() || piece.starts_with('0') {
            Some(piece.len())
        } else {
            // A plural's ending is often a string of its own.
            let is_ending = piece.chars().count() >= SHORTEST_STEM && self.pieces.iter().any(|other| other == ending);
            is_ending.then_some(piece.len() + ending.len())
        }
    }
}

fn trimmed(piece: &str) -> &str {
    piece.trim_matches(|c: char| !c.is_alphanumeric())
}
