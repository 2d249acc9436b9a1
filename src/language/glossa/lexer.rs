//! Cuts a source into words and signs. It never fails: what it does not know becomes a stray token.

use std::collections::HashSet;
use std::ops::Range;

use crate::text::{fold, latin_lookalikes};

pub const RESERVED: &str = "ΠΡΟΓΡΑΜΜΑ ΤΕΛΟΣ_ΠΡΟΓΡΑΜΜΑΤΟΣ ΣΤΑΘΕΡΕΣ ΜΕΤΑΒΛΗΤΕΣ ΑΡΧΗ ΑΚΕΡΑΙΕΣ ΠΡΑΓΜΑΤΙΚΕΣ ΧΑΡΑΚΤΗΡΕΣ ΛΟΓΙΚΕΣ \
    ΔΙΑΒΑΣΕ ΓΡΑΨΕ ΚΑΛΕΣΕ ΑΝ ΤΟΤΕ ΑΛΛΙΩΣ_ΑΝ ΑΛΛΙΩΣ ΤΕΛΟΣ_ΑΝ ΕΠΙΛΕΞΕ ΠΕΡΙΠΤΩΣΗ ΤΕΛΟΣ_ΕΠΙΛΟΓΩΝ ΟΣΟ ΕΠΑΝΑΛΑΒΕ ΤΕΛΟΣ_ΕΠΑΝΑΛΗΨΗΣ \
    ΑΡΧΗ_ΕΠΑΝΑΛΗΨΗΣ ΜΕΧΡΙΣ_ΟΤΟΥ ΓΙΑ ΑΠΟ ΜΕΧΡΙ ΜΕ_ΒΗΜΑ ΔΙΑΔΙΚΑΣΙΑ ΤΕΛΟΣ_ΔΙΑΔΙΚΑΣΙΑΣ ΣΥΝΑΡΤΗΣΗ ΤΕΛΟΣ_ΣΥΝΑΡΤΗΣΗΣ \
    ΚΑΙ ΟΧΙ DIV MOD ΑΛΗΘΗΣ ΨΕΥΔΗΣ";
/// These are keywords only in their place. Elsewhere they are names, such as `η` or `βήμα`.
const UNRESERVED: &str =
    "Η ΜΕ ΒΗΜΑ ΑΚΕΡΑΙΑ ΠΡΑΓΜΑΤΙΚΗ ΧΑΡΑΚΤΗΡΑΣ ΛΟΓΙΚΗ Α_Μ Α_Τ Τ_Ρ Ε ΛΟΓ ΗΜ ΣΥΝ ΕΦ";
/// Other spellings of signs, and those of two characters. Each has its usual spelling.
const SIGNS: [(&str, &str); 12] = [
    ("<-", "<-"),
    ("←", "<-"),
    ("<=", "<="),
    ("≤", "<="),
    (">=", ">="),
    ("≥", ">="),
    ("<>", "<>"),
    ("≠", "<>"),
    ("..", ".."),
    ("−", "-"),
    ("–", "-"),
    ("×", "*"),
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Keyword,
    Name,
    Number,
    Text,
    Sign,
    Comment,
    LineEnd,
    Stray,
}

#[derive(Clone, Debug)]
pub struct Word<'s> {
    pub kind: Kind,
    pub text: &'s str,
    /// The usual spelling of a keyword or a sign. Otherwise empty.
    pub meaning: &'s str,
    /// Whether it is a keyword that has letters of the other alphabet in it.
    pub is_lookalike: bool,
    pub start: usize,
    pub line: usize,
}

impl Word<'_> {
    pub fn bytes(&self) -> Range<usize> {
        self.start..self.start + self.text.len()
    }
}

/// The same for all spellings of a name.
pub fn key(name: &str) -> String {
    fold(name).to_uppercase()
}

pub fn words(source: &str) -> Vec<Word<'_>> {
    let keywords: Vec<_> = RESERVED
        .split(' ')
        .chain(UNRESERVED.split(' '))
        .map(|it| (it, latin_lookalikes(it)))
        .collect();
    let (mut words, mut start, mut line) = (Vec::new(), 0, 1);
    while let Some(first) = source[start..].chars().next() {
        let (kind, length, meaning) = scan(&source[start..], first);
        let mut word = Word {
            kind,
            text: &source[start..start + length],
            meaning,
            is_lookalike: false,
            start,
            line,
        };
        if kind == Kind::Name {
            recognise(&mut word, &keywords);
        }
        if first == '\n' || !(first.is_whitespace() || first == '\u{feff}') {
            words.push(word);
        }
        (start, line) = (start + length, line + usize::from(first == '\n'));
    }
    free_declared_lookalikes(&mut words);
    words
}

/// The kind and the length of the token that `rest` starts with, and the meaning of a sign.
fn scan(rest: &str, first: char) -> (Kind, usize, &str) {
    let run = |from: usize, goes_on: fn(char) -> bool| {
        rest[from..].find(|c| !goes_on(c)).map_or(rest.len(), |at| from + at)
    };
    let line_length = || run(0, |c| c != '\n' && c != '\r');
    if let Some((written, usual)) = SIGNS.iter().find(|(written, _)| rest.starts_with(written)) {
        return (Kind::Sign, written.len(), usual);
    }
    match first {
        '\n' => (Kind::LineEnd, 1, ""),
        '!' => (Kind::Comment, line_length(), ""),
        '\'' | '"' | '‘' | '“' => {
            string(rest, first).map_or((Kind::Stray, line_length(), ""), |it| (Kind::Text, it, ""))
        }
        _ if rest.strip_prefix('.').unwrap_or(rest).starts_with(|c: char| c.is_ascii_digit()) => {
            let whole = run(0, |c| c.is_ascii_digit());
            let has_point = rest[whole..].starts_with('.') && !rest[whole..].starts_with("..");
            let plain = if has_point { run(whole + 1, |c| c.is_ascii_digit()) } else { whole };
            let exponent = rest[plain..]
                .strip_prefix(['e', 'E'])
                .map(|after| after.strip_prefix(['-', '+']).unwrap_or(after));
            let digits = exponent.filter(|digits| digits.starts_with(|c: char| c.is_ascii_digit()));
            (
                Kind::Number,
                digits
                    .map_or(plain, |digits| run(rest.len() - digits.len(), |c| c.is_ascii_digit())),
                "",
            )
        }
        _ if first.is_alphabetic() => {
            (Kind::Name, run(0, |c| c.is_alphanumeric() || c == '_' || is_accent(c)), "")
        }
        _ if "+-*/^=<>()[],:&".contains(first) => (Kind::Sign, 1, &rest[..1]),
        _ => (Kind::Stray, first.len_utf8(), ""),
    }
}

fn is_accent(c: char) -> bool {
    unicode_normalization::char::is_combining_mark(c)
}

/// Its length, if it is closed on its line. A doubled quote stands for one.
fn string(rest: &str, opening: char) -> Option<usize> {
    let closing = match opening {
        '‘' => '’',
        '“' => '”',
        same => same,
    };
    let mut letters = rest.char_indices().skip(1).take_while(|(_, c)| *c != '\n').peekable();
    while let Some((at, c)) = letters.next() {
        if c == closing && letters.next_if(|(_, next)| *next == closing).is_none() {
            return Some(at + c.len_utf8());
        }
    }
    None
}

fn recognise(word: &mut Word, keywords: &[(&'static str, String)]) {
    let plain = key(word.text);
    // Small Latin letters look like no Greek capitals.
    let skeleton = latin_lookalikes(&plain);
    let may_look_alike = !word.text.contains(|c: char| c.is_ascii_lowercase() && c != 'o');
    let found = keywords
        .iter()
        .find(|(keyword, alike)| *keyword == plain || (may_look_alike && *alike == skeleton));
    if let Some((keyword, _)) = found {
        (word.meaning, word.is_lookalike) = (keyword, *keyword != plain);
        word.kind =
            if RESERVED.split(' ').any(|it| it == *keyword) { Kind::Keyword } else { Kind::Name };
    }
}

/// A Latin `AN` or `OXI` that is declared as a variable is one.
fn free_declared_lookalikes(words: &mut [Word]) {
    let lines = words
        .split(|word| word.kind == Kind::LineEnd)
        .filter(|line| line.get(1).is_some_and(|it| it.meaning == ":"));
    let declared: HashSet<_> =
        lines.flat_map(|line| &line[2..]).filter(|it| it.is_lookalike).map(|it| it.text).collect();
    for word in
        words.iter_mut().filter(|word| word.kind == Kind::Keyword && declared.contains(word.text))
    {
        (word.kind, word.meaning, word.is_lookalike) = (Kind::Name, "", false);
    }
}
