//! What had been typed when a line was printed, and whether a value only repeats it.

use std::collections::{HashMap, HashSet};
use std::hash::Hash;

use super::lines::{Line, Printed};
use crate::judge::output::{Number, NumberFormat, lexer};
use crate::model::{Case, Site};

/// How far from either end of the input a repeated value is looked for.
const REACH: usize = 16;

/// One case's input.
pub struct Input {
    /// Its numbers, words and signs.
    words: Vec<String>,
    known: HashSet<String>,
    /// Where each line ends in `words`.
    line_ends: Vec<usize>,
    /// Each line without its spaces.
    lines: Vec<String>,
}

/// A way to name one of the values that have been typed.
#[derive(Clone, Copy, Eq, Hash, PartialEq)]
enum Position {
    FromStart(usize),
    FromEnd(usize),
    /// On the latest line that this read took.
    ReadBy(Site, usize),
}

impl Input {
    pub fn of(case: &Case) -> Self {
        let (mut words, mut line_ends, mut lines) = (Vec::new(), Vec::new(), Vec::new());
        for line in case.input_lines().map(lexer::readable) {
            let atoms = lexer::atoms(&line, NumberFormat::Lists);
            words.extend(atoms.into_iter().map(|(bytes, _)| line[bytes].to_owned()));
            line_ends.push(words.len());
            lines.push(line.split_whitespace().collect());
        }
        Self { known: words.iter().cloned().collect(), words, line_ends, lines }
    }

    pub fn has(&self, word: &str) -> bool {
        self.known.contains(word)
    }

    /// Lines count from 1, as turns do.
    fn line(&self, number: usize) -> &[String] {
        let start = if number > 1 { self.line_ends[number - 2] } else { 0 };
        &self.words[start..self.line_ends[number - 1]]
    }

    pub fn starts_with(&self, text: &str) -> bool {
        self.lines.concat().starts_with(text)
    }

    /// Which of the first and the latest lines are `text`, which has no spaces. A closing sign may be left out.
    fn places_of_line(&self, text: &str, turn: usize) -> HashSet<Position> {
        let is_it = |typed: &str| {
            typed.strip_prefix(text).is_some_and(|rest| rest.len() < 2 && !rest.contains(char::is_alphanumeric))
        };
        let known = &self.lines[..if turn == 0 { self.lines.len() } else { turn }];
        let early = known.iter().take(REACH).enumerate().map(|(at, line)| (Position::FromStart(at), line));
        let late = known.iter().rev().take(REACH).enumerate().map(|(at, line)| (Position::FromEnd(at), line));
        early.chain(late).filter(|(_, line)| is_it(line)).map(|(place, _)| place).collect()
    }
}

pub fn typed_before<'p>(printed: &'p Printed, line: &Line) -> &'p [String] {
    let input = &printed.screens[line.case].input;
    // A file is written with all of the input known.
    if line.turn == 0 { &input.words } else { &input.words[..input.line_ends[line.turn - 1]] }
}

fn by_place<'p>(printed: &'p Printed, line: &Line) -> HashMap<Position, &'p str> {
    let (typed, screen, mut words) = (typed_before(printed, line), &printed.screens[line.case], HashMap::new());
    for (distance, (early, late)) in typed.iter().zip(typed.iter().rev()).take(REACH).enumerate() {
        words.extend([(Position::FromStart(distance), early.as_str()), (Position::FromEnd(distance), late.as_str())]);
    }
    for turn in (1..=line.turn).rev().take(REACH) {
        for (at, word) in screen.input.line(turn).iter().take(REACH).enumerate() {
            words.entry(Position::ReadBy(screen.read_before(turn), at)).or_insert(word);
        }
    }
    words
}

/// Whether the `texts` all repeat one place of the input.
pub fn is_echo<'a>(printed: &Printed, texts: impl Iterator<Item = (&'a Line, &'a str)>) -> bool {
    let mut common: Option<HashSet<Position>> = None;
    for (line, text) in texts {
        let mut places = by_place(printed, line);
        places.retain(|place, word| repeats(text, word) && common.as_ref().is_none_or(|common| common.contains(place)));
        if places.is_empty() {
            return false;
        }
        common = Some(places.into_keys().collect());
    }
    true
}

/// Whether the `texts` all repeat one whole line of the input.
pub fn is_a_typed_line(printed: &Printed, texts: &[(&Line, &str)]) -> bool {
    let places = |(line, text): &(&Line, &str)| {
        printed.screens[line.case].input.places_of_line(&text.split_whitespace().collect::<String>(), line.turn)
    };
    texts.iter().map(places).reduce(|all, own| &all & &own).is_some_and(|common| !common.is_empty())
}

/// Whether each of the `names` stands for one thing that was typed, as "Sum" or `+` does for a menu's choice.
pub fn names_a_choice<N: Copy + Eq + Hash>(printed: &Printed, names: &[(&Line, N)]) -> bool {
    let typed: Vec<_> = names.iter().map(|(line, _)| by_place(printed, line)).collect();
    let fits = |place: &Position| {
        let (mut name_of, mut word_of) = (HashMap::new(), HashMap::new());
        for ((_, name), words) in names.iter().zip(&typed) {
            let Some(&word) = words.get(place) else { return false };
            if name_of.entry(word).or_insert(name) != &name || *word_of.entry(name).or_insert(word) != word {
                return false;
            }
        }
        // With no choice made twice, anything would fit.
        names.len() > name_of.len()
    };
    typed[0].keys().any(fits)
}

pub fn is_number(text: &str) -> bool {
    text.ends_with(|c: char| c.is_ascii_digit())
        && Number::plain(&text.replace(',', "")).is_some()
        && (!text.contains(',') || text.contains('.'))
}

/// An echo may be rounded, and a year may lose its century.
pub fn repeats(printed: &str, typed: &str) -> bool {
    match (Number::plain(printed), Number::plain(typed)) {
        (Some(number), Some(original)) if is_number(printed) && is_number(typed) => {
            number.is_rounded_from(original) || (printed.len() == 2 && typed.len() == 4 && typed.ends_with(printed))
        }
        _ => printed == typed,
    }
}
