//! A word with its other spellings, and the parts that a line is made of.

use std::cell::{OnceCell, RefCell};
use std::collections::BTreeSet;
use std::rc::Rc;

use foldhash::HashMap;

use super::dictionary::{self, Entry, Meaning, Role};
use crate::text::{fold, sound};

const SHORTEST_ABBREVIATION: usize = 3;
const SHORTEST_ROOT: usize = 4;
const MOST_WORDS_OF_OUTCOMES: usize = 3;
/// These bound the memory of [`Word::new`], since a program can print any number of words.
const MOST_REMEMBERED: usize = 10_000;
const LONGEST_REMEMBERED: usize = 64;

#[derive(Debug)]
pub struct Word {
    pub text: String,
    /// In lower case, without accents or apostrophes.
    pub plain: String,
    /// The same for a Greek word and its Greeklish spellings.
    pub sound: String,
    /// What it stands for, if it is a number such as `two`, `third` or `March`.
    pub number: Option<f64>,
    /// Looked up late, since most words are names whose meaning is never asked for.
    entry: OnceCell<Entry>,
}

impl Word {
    /// Working out a word's spellings and meanings is slow, and the same words come again and
    /// again.
    pub fn new(text: &str) -> Rc<Self> {
        thread_local!(static KNOWN: RefCell<HashMap<String, Rc<Word>>> = RefCell::default());
        if let Some(known) = KNOWN.with_borrow(|known| known.get(text).cloned()) {
            return known;
        }
        let word = Rc::new(Self::read(text));
        if text.len() <= LONGEST_REMEMBERED {
            KNOWN.with_borrow_mut(|known| {
                if known.len() >= MOST_REMEMBERED {
                    known.clear();
                }
                known.insert(text.to_owned(), Rc::clone(&word));
            });
        }
        word
    }

    fn read(text: &str) -> Self {
        let plain = fold(text)
            .replace(|c| "'’".contains(c) || (c == '.' && !text.contains(char::is_numeric)), "");
        let plain =
            if plain.starts_with("no ") || plain == "noof" { "num".to_owned() } else { plain };
        let sound = sound(&plain);
        let number = match text {
            "I" => Some(1.0),
            _ if text.ends_with(|c: char| c.is_ascii_digit()) => text.parse().ok(),
            _ => dictionary::number(&plain, &sound),
        };
        Self { text: text.to_owned(), plain, sound, number, entry: OnceCell::new() }
    }

    /// Without the ending that marks a plural or a case.
    pub fn stem(&self) -> &str {
        let stem = self.sound.trim_end_matches(['s', 'a', 'e', 'i', 'o', '0']);
        if stem.len() >= 2 { stem } else { &self.sound }
    }

    fn entry(&self) -> &Entry {
        self.entry.get_or_init(|| dictionary::look_up(&self.plain, &self.sound))
    }

    pub fn has(&self, role: Role) -> bool {
        self.entry().roles.contains(&role)
    }

    pub fn meanings(&self) -> &[Meaning] {
        &self.entry().meanings
    }

    /// Whether it only holds a sentence together.
    pub fn is_filler(&self) -> bool {
        [Role::Filler, Role::Conjunction].into_iter().any(|role| self.has(role))
            && self.meanings().is_empty()
    }

    /// The same word, but for its ending, its alphabet, a typo, or being cut short.
    pub fn resembles(&self, other: &Self) -> bool {
        let shared =
            self.sound.bytes().zip(other.sound.bytes()).take_while(|(a, b)| a == b).count();
        let shorter = self.sound.len().min(other.sound.len());
        let is_cut_short = shared == shorter && shared >= SHORTEST_ABBREVIATION;
        let has_same_root = shared >= SHORTEST_ROOT && shared + 2 >= shorter;
        is_cut_short
            || has_same_root
            || self.stem() == other.stem()
            || dictionary::typos(&self.sound, &other.sound).is_some()
    }
}

/// A piece of a line's constant text, or the place of a value.
#[derive(Clone, Debug)]
pub enum Part {
    Word(Rc<Word>),
    Symbol(char),
    Value,
}

impl Part {
    pub fn word(&self) -> Option<&Rc<Word>> {
        if let Self::Word(word) = self { Some(word) } else { None }
    }

    pub fn symbol(&self) -> Option<char> {
        if let Self::Symbol(symbol) = self { Some(*symbol) } else { None }
    }

    pub fn is_value(&self) -> bool {
        matches!(self, Self::Value)
    }

    pub fn has(&self, role: Role) -> bool {
        match self {
            Self::Word(word) => word.has(role),
            Self::Symbol(symbol) => {
                !symbol.is_ascii() && Word::new(symbol.encode_utf8(&mut [0; 4])).has(role)
            }
            Self::Value => false,
        }
    }
}

pub fn has_role(parts: &[Part], role: Role) -> bool {
    parts.iter().any(|part| part.has(role))
}

pub fn spellings(parts: &[Part]) -> BTreeSet<&str> {
    parts.iter().filter_map(Part::word).map(|word| word.plain.as_str()).collect()
}

pub fn have_same_words(first: &[Part], second: &[Part]) -> bool {
    let [first, second] =
        [first, second].map(|parts| parts.iter().filter_map(Part::word).map(|word| &word.plain));
    first.clone().next().is_some() && first.eq(second)
}

/// Whether two lines are one sentence with different outcomes in it.
pub fn are_twins(first: &[Part], second: &[Part]) -> bool {
    let (first, second) = (spellings(first), spellings(second));
    !first.is_disjoint(&second)
        && first.symmetric_difference(&second).count() <= MOST_WORDS_OF_OUTCOMES
}

#[cfg(test)]
mod tests {
    use super::*;

    fn mean_the_same(first: &str, second: &str) -> bool {
        let (first, second) = (Word::new(first), Word::new(second));
        first.meanings().iter().any(|meaning| second.meanings().contains(meaning))
    }

    #[test]
    fn the_dictionary_sees_through_case_typos_and_greeklish() {
        for other in ["AVERAGE", "avarage", "Μέσος", "mesos"] {
            assert!(mean_the_same("mean", other), "{other}");
        }
        for other in ["ΙΣΟΠΛΕΥΡΟ", "isopleuro", "isoplevro", "equilaterel"] {
            assert!(
                mean_the_same("equilateral", other) && !mean_the_same("isosceles", other),
                "{other}"
            );
        }
    }

    #[test]
    fn a_typo_never_turns_a_word_into_its_opposite() {
        for (word, opposite) in
            [("minimum", "maximum"), ("ascending", "descending"), ("valid", "invalid")]
        {
            assert!(!mean_the_same(word, opposite), "{word}");
        }
        assert!(!mean_the_same("minutes", "minimum"));
    }
}
