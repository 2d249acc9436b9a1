//! Whether a value of the solution's only repeats or names what had been typed. Its trace also
//! tells which read took it.

use std::collections::{HashMap, HashSet};
use std::hash::Hash;

use super::input::is_number;
use super::lines::{Line, Printed};
use crate::judge::output::Number;
use crate::judge::output::echo::{EchoPlaces, REACH};
use crate::model::Site;

/// A way to name one of the values that have been typed.
#[derive(Clone, Copy, Eq, Hash, PartialEq)]
enum Position {
    FromStart(usize),
    FromEnd(usize),
    /// On the latest line that this read took.
    ReadBy(Site, usize),
}

pub fn typed_before<'p>(printed: &'p Printed, line: &Line) -> &'p [String] {
    printed.screens[line.case].input.words_before(line.turn)
}

fn by_place<'p>(printed: &'p Printed, line: &Line) -> HashMap<Position, &'p str> {
    let (typed, screen, mut words) =
        (typed_before(printed, line), &printed.screens[line.case], HashMap::new());
    for (distance, (early, late)) in typed.iter().zip(typed.iter().rev()).take(REACH).enumerate() {
        words.extend([
            (Position::FromStart(distance), early.as_str()),
            (Position::FromEnd(distance), late.as_str()),
        ]);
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
        places.retain(|place, word| {
            repeats(text, word) && common.as_ref().is_none_or(|common| common.contains(place))
        });
        if places.is_empty() {
            return false;
        }
        common = Some(places.into_keys().collect());
    }
    true
}

/// Whether the `texts` all repeat one whole line of the input.
pub fn is_a_typed_line(printed: &Printed, texts: &[(&Line, &str)]) -> bool {
    let mut places = EchoPlaces::ALL;
    for (line, text) in texts {
        let text: String = text.split_whitespace().collect();
        // A closing sign may be left out.
        let is_small = |rest: &str| rest.len() < 2 && !rest.contains(char::is_alphanumeric);
        let typed = printed.screens[line.case].input.lines_before(line.turn);
        places.narrow_by(typed, |typed| typed.strip_prefix(&text).is_some_and(is_small));
    }
    places.is_any() && !texts.is_empty()
}

/// Whether each of the `names` stands for one thing that was typed, as "Sum" or `+` does for a
/// menu's choice.
pub fn names_a_choice<N: Copy + Eq + Hash>(printed: &Printed, names: &[(&Line, N)]) -> bool {
    let typed: Vec<_> = names.iter().map(|(line, _)| by_place(printed, line)).collect();
    let fits = |place: &Position| {
        let (mut name_of, mut word_of) = (HashMap::new(), HashMap::new());
        for ((_, name), words) in names.iter().zip(&typed) {
            let Some(&word) = words.get(place) else { return false };
            if name_of.entry(word).or_insert(name) != &name
                || *word_of.entry(name).or_insert(word) != word
            {
                return false;
            }
        }
        // With no choice made twice, anything would fit.
        names.len() > name_of.len()
    };
    typed[0].keys().any(fits)
}

/// An echo may be rounded, and a year may lose its century.
pub fn repeats(printed: &str, typed: &str) -> bool {
    match (Number::plain(printed), Number::plain(typed)) {
        (Some(number), Some(original)) if is_number(printed) && is_number(typed) => {
            number.is_rounded_from(original)
                || (printed.len() == 2 && typed.len() == 4 && typed.ends_with(printed))
        }
        _ => printed == typed,
    }
}
