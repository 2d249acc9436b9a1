//! A *field* is one value of the solution's in all the lines that print it. What it holds decides
//! the kind of fact.

use std::collections::BTreeSet;

use super::echoes::{self, repeats};
use super::input::is_number;
use super::lines::{Line, Printed, Value};
use crate::judge::output::{NumberFormat, lexer};
use crate::model::{Shape, Site};
use crate::terminal::say;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Unchecked {
    Echo,
    Counter,
    /// A value that is the same in every case.
    NeverVaries,
    /// A line that is the same in every case.
    Always,
    Courtesy,
    /// It says what another result says.
    Repeat,
    /// A result that no pattern can tell from the rest of the output.
    NoPattern,
}

/// How far into the input a column of it may start, and how many columns it may have.
const MOST_INPUT_COLUMNS: usize = 6;

#[derive(Clone)]
pub struct Field<'p> {
    pub printed: &'p Printed,
    /// The index of each line and of the value in it, in order.
    pub places: Vec<(usize, usize)>,
}

impl<'p> Field<'p> {
    pub fn lines(&self) -> impl Iterator<Item = &'p Line> + use<'_, 'p> {
        self.places.iter().map(|&(line, _)| &self.printed.lines[line])
    }

    pub fn first_line(&self) -> &'p Line {
        &self.printed.lines[self.places[0].0]
    }

    pub fn values(&self) -> impl Iterator<Item = &'p Value> + use<'_, 'p> {
        self.places.iter().map(|&(line, value)| &self.printed.lines[line].values[value])
    }

    pub fn texts(&self) -> Vec<&'p str> {
        self.places.iter().map(|&(line, value)| self.printed.lines[line].value(value)).collect()
    }

    /// The words before it. If they vary, it is those at their end that do not.
    pub fn label(&self) -> &'p str {
        let labels: Vec<&str> = self
            .places
            .iter()
            .map(|&(line, value)| self.printed.lines[line].wording_before(value))
            .collect();
        shared_end(&labels).unwrap_or(labels[0])
    }

    pub fn moments(&self) -> BTreeSet<(usize, usize)> {
        self.lines().map(Line::moment).collect()
    }

    pub fn is_equal_to(&self, other: &Self) -> bool {
        let mut pairs = self.texts().into_iter().zip(other.texts());
        self.moments() == other.moments()
            && pairs.all(|(own, theirs)| repeats(own, theirs) || repeats(theirs, own))
    }

    pub fn is_column(&self) -> bool {
        self.places.len() > self.moments().len()
    }

    pub fn separator(&self) -> Option<&'p str> {
        self.values().find_map(|value| value.separator.as_deref())
    }

    /// Its numbers and words in each turn, with the first line of the turn.
    pub fn by_turn(&self) -> Vec<(&'p Line, Vec<&'p str>)> {
        let (mut turns, separator) = (Vec::<(&Line, Vec<&str>)>::new(), self.separator());
        for (line, text) in self.lines().zip(self.texts()) {
            if turns.last().is_none_or(|(last, _)| last.moment() != line.moment()) {
                turns.push((line, Vec::new()));
            }
            let items =
                lexer::atoms(text, NumberFormat::Lists).into_iter().map(|(bytes, _)| &text[bytes]);
            let items = items
                .filter(|item| item.contains(char::is_alphanumeric) && Some(*item) != separator);
            if let Some((_, all)) = turns.last_mut() {
                all.extend(items.clone());
            }
        }
        turns
    }

    pub fn typed_before(&self, line: &Line) -> &'p [String] {
        echoes::typed_before(self.printed, line)
    }

    pub fn is_numeric(&self) -> bool {
        match self.separator() {
            Some(_) => {
                self.by_turn().iter().flat_map(|(_, items)| items).all(|item| is_number(item))
            }
            None => self.texts().into_iter().all(is_number),
        }
    }

    /// Whether each of its items was typed, as the longest word or a sorted list was.
    pub fn is_picked(&self) -> bool {
        self.by_turn().iter().all(|(line, items)| {
            let (typed, input) = (self.typed_before(line), &self.printed.screens[line.case].input);
            !items.is_empty()
                && items
                    .iter()
                    .all(|item| input.has(item) || typed.iter().any(|word| repeats(item, word)))
        })
    }

    pub fn is_one_word(&self) -> bool {
        self.texts().iter().all(|text| text.chars().all(char::is_alphabetic))
    }

    /// The kind of fact, if it is printed once in a turn.
    pub fn shape(&self) -> Shape {
        let texts = self.texts();
        let has_only = |digits: &str| {
            texts
                .iter()
                .all(|text| text.trim_start_matches("0x").chars().all(|c| digits.contains(c)))
        };
        let has_only_words =
            texts.iter().all(|text| text.chars().all(|c| c.is_alphabetic() || " -".contains(c)));
        let has_a_digit = texts.iter().any(|text| text.contains(char::is_numeric));
        let has_typed_letters = self
            .typed_before(self.first_line())
            .iter()
            .any(|word| word.contains(char::is_alphabetic));
        // Words with punctuation are a sentence.
        let separator = self.separator().unwrap_or_default();
        let is_in_a_list =
            |c: char| c.is_alphanumeric() || " \t,-'".contains(c) || separator.contains(c);
        if self.separator().is_some()
            && (self.is_numeric() || texts.iter().all(|text| text.chars().all(is_in_a_list)))
        {
            Shape::List
        } else if has_only("01") && texts.iter().any(|text| text.len() > 2) {
            Shape::Digits
        } else if self.is_numeric() {
            Shape::Number
        } else if has_a_digit && has_only("0123456789abcdefABCDEF") {
            Shape::Digits
        } else if (self.is_one_word() && self.is_picked()) || (has_only_words && !has_typed_letters)
        {
            // Letter case is part of the answer only where the task works on typed letters.
            Shape::Text
        } else {
            Shape::ExactText
        }
    }

    /// Why it is no result, if it is none.
    pub fn why_unchecked(&self) -> Option<Unchecked> {
        let turns = self.by_turn();
        let cases: BTreeSet<usize> = self.lines().map(|line| line.case).collect();
        let texts = self.texts();
        let is_one_text = texts.iter().all(|text| *text == texts[0]);
        let is_one_list = self.is_column() && turns.iter().all(|(_, items)| *items == turns[0].1);
        let is_constant = (is_one_text || is_one_list)
            && turns.len() > 1
            && cases.len() == self.printed.screens.len();
        if self.is_echo() || self.with_its_variants().is_echo() {
            Some(Unchecked::Echo)
        } else if self.is_counter() {
            Some(Unchecked::Counter)
        } else if is_constant || (is_one_text && texts.len() > 2) {
            Some(Unchecked::NeverVaries)
        } else {
            None
        }
    }

    fn is_echo(&self) -> bool {
        let has_several = self.separator().is_some() || self.is_column();
        echoes::is_echo(self.printed, self.lines().zip(self.texts()))
            || self.echoes_a_line()
            || (has_several && (self.echoes_a_column() || self.echoes_a_stretch()))
    }

    /// Whether it goes through the input in order, to its end, in the same steps in every case.
    fn echoes_a_column(&self) -> bool {
        let turns = self.by_turn();
        let fits = |start: usize, step: usize| {
            turns.iter().all(|(line, items)| {
                let taken: Vec<&String> =
                    self.typed_before(line).iter().skip(start).step_by(step).collect();
                (items.len()..=items.len() + 1).contains(&taken.len())
                    && items.iter().zip(taken).all(|(item, word)| repeats(item, word))
            })
        };
        (0..MOST_INPUT_COLUMNS).any(|start| (1..=MOST_INPUT_COLUMNS).any(|step| fits(start, step)))
    }

    /// Whether it is one of several lists or matrices that were typed.
    fn echoes_a_stretch(&self) -> bool {
        self.by_turn().iter().all(|(line, items)| {
            let is_it = |stretch: &[String]| {
                items.iter().zip(stretch).all(|(item, word)| repeats(item, word))
            };
            !items.is_empty() && self.typed_before(line).windows(items.len()).any(is_it)
        })
    }

    /// Whether it repeats a line of text, at once or letter by letter.
    fn echoes_a_line(&self) -> bool {
        let texts: Vec<_> = self.lines().zip(self.texts()).collect();
        let input = |line: &Line| &self.printed.screens[line.case].input;
        let spells_the_input = |of_case: &[(&Line, &str)]| {
            input(of_case[0].0)
                .starts_with(&of_case.iter().map(|(_, text)| *text).collect::<String>())
        };
        let are_letters =
            self.is_column() && texts.iter().all(|(_, text)| text.chars().count() < 2);
        !self.is_numeric()
            && (echoes::is_a_typed_line(self.printed, &texts)
                || (are_letters
                    && texts.chunk_by(|a, b| a.0.case == b.0.case).all(spells_the_input)))
    }

    /// With the values that the same sites print in other words, as for "7 is prime" and "8 is not
    /// prime".
    fn with_its_variants(&self) -> Self {
        let sites: BTreeSet<Site> = self.values().map(|value| value.site).collect();
        let mut places = Vec::new();
        for (index, line) in self.printed.lines.iter().enumerate() {
            places.extend(
                (0..line.values.len())
                    .filter(|&value| sites.contains(&line.values[value].site))
                    .map(|value| (index, value)),
            );
        }
        Self { printed: self.printed, places }
    }

    /// Whether it is a word or a sign for what was chosen in the input.
    pub fn names_a_choice(&self) -> bool {
        let names: Vec<_> = self.lines().zip(self.texts()).collect();
        !self.is_numeric() && echoes::names_a_choice(self.printed, &names)
    }

    /// Whether it counts up in ones from 0 or 1 in every case.
    pub fn is_counter(&self) -> bool {
        let numbered: Vec<(usize, &str)> =
            self.lines().map(|line| line.case).zip(self.texts()).collect();
        let counts = |of_case: &[(usize, &str)]| {
            let first = i64::from(numbered[0].1 != "0");
            let mut last = first - 1;
            of_case.iter().all(|(_, text)| {
                let number = text.parse().unwrap_or(i64::MIN);
                [first, std::mem::replace(&mut last, number) + 1].contains(&number)
            })
        };
        let by_case = || numbered.chunk_by(|a, b| a.0 == b.0);
        by_case().all(counts)
            && by_case().any(|of_case| of_case.iter().any(|(_, text)| *text == "2"))
    }

    /// The first value in its line, for the instructor.
    pub fn quoted(&self) -> String {
        say!("value-in-line", texts = self.texts()[0], quoted = self.first_line().quoted())
    }
}

/// The words with which all the texts end, if there are any.
pub fn shared_end<'t>(texts: &[&'t str]) -> Option<&'t str> {
    let word_starts = [0].into_iter().chain(texts[0].match_indices(' ').map(|(at, _)| at + 1));
    let mut ends = word_starts
        .map(|at| &texts[0][at..])
        .filter(|end| end.contains(|c: char| c.is_alphabetic() || c == '='));
    ends.find(|end| texts.iter().all(|text| text.ends_with(end)))
}
