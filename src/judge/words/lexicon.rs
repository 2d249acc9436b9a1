//! The words that an assignment lists for a fact.

use std::rc::Rc;

use super::word::{Part, Word};

/// Short words stay whole, or `my` would fit `mystery`.
const SHORTEST_BEGINNING: usize = 3;

/// Entries of one or more word beginnings. A Greek one also fits its Greeklish spellings.
#[derive(Default)]
pub struct Lexicon(Vec<Vec<Rc<Word>>>);

impl Lexicon {
    pub fn new(entries: &[String]) -> Self {
        Self(
            entries.iter().map(|entry| entry.split_whitespace().map(Word::new).collect()).collect(),
        )
    }

    pub fn starts(&self, parts: &[Part]) -> bool {
        let mut entries = self.0.iter().filter(|entry| (1..=parts.len()).contains(&entry.len()));
        entries.any(|entry| entry.iter().zip(parts).all(|(beginning, part)| fits(beginning, part)))
    }

    pub fn position(&self, parts: &[Part]) -> Option<usize> {
        (0..parts.len()).find(|&at| self.starts(&parts[at..]))
    }

    pub fn is_in(&self, parts: &[Part]) -> bool {
        self.position(parts).is_some()
    }
}

fn fits(beginning: &Word, part: &Part) -> bool {
    let Part::Word(word) = part else {
        return part.symbol().is_some_and(|symbol| beginning.plain.chars().eq([symbol]));
    };
    let (wanted, found) = if beginning.plain.is_ascii() {
        (&beginning.plain, &word.plain)
    } else {
        (&beginning.sound, &word.sound)
    };
    if beginning.plain.chars().count() >= SHORTEST_BEGINNING {
        found.starts_with(wanted)
    } else {
        found == wanted
    }
}
