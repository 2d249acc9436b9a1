//! What the input generators share: a list of numbers to choose by, and the input being written.
//!
//! Any list gives a valid input. A choice of 0, which is what a spent list gives, is the simplest.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::ops::RangeInclusive;

/// One word each, and unlike any word that a message would hold.
const NAMES: [&str; 8] =
    ["Ovzik", "Plyxa", "Krizzu", "Yorvex", "Twyzel", "Ζυρξα", "Quorbix", "Vrelkanthozimbu"];

pub struct Draft<'a> {
    choices: std::slice::Iter<'a, u32>,
    pub stdin: String,
    pub files: BTreeMap<String, Vec<u8>>,
}

impl<'a> Draft<'a> {
    pub fn new(choices: &'a [u32]) -> Self {
        Self { choices: choices.iter(), stdin: String::new(), files: BTreeMap::new() }
    }

    pub fn pick(&mut self, range: RangeInclusive<i32>) -> i32 {
        let span = range.end().abs_diff(*range.start()) + 1;
        range.start().saturating_add_unsigned(self.choices.next().map_or(0, |choice| choice % span))
    }

    pub fn one_of<T: Copy>(&mut self, options: &[T]) -> T {
        options[self.choices.next().map_or(0, |&choice| choice as usize % options.len())]
    }

    /// True once in `times`, and never for the simplest choice.
    pub fn one_in(&mut self, times: i32) -> bool {
        self.pick(1..=times) == times
    }

    pub fn name(&mut self) -> &'static str {
        self.one_of(&NAMES)
    }

    pub fn nth_name(number: usize) -> &'static str {
        NAMES[number % NAMES.len()]
    }

    pub fn line(&mut self, text: impl Display) {
        self.stdin += &format!("{text}\n");
    }

    /// Now and then types answers that have to be asked for again.
    pub fn blunder<T: Copy + Display>(&mut self, refused: &[T]) {
        for _ in 0..3 {
            if !self.one_in(7) {
                break;
            }
            let answer = self.one_of(refused);
            self.line(answer);
        }
    }

    /// Types a number in `range`, perhaps after some just outside it.
    pub fn checked(&mut self, range: RangeInclusive<i32>) -> i32 {
        let (least, most) = (*range.start(), *range.end());
        self.blunder(&[least - 1, most + 1, least - 8, most + 40]);
        let number = self.pick(range);
        self.line(number);
        number
    }
}
