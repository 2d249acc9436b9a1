//! Whether printed values only repeat the input.

use super::run::{Content, Run};

/// How far from the start of the input, and from what was typed last, an echo is looked for.
pub const REACH: usize = 16;

/// The places in the input that some values all equal, a bit for each.
///
/// A maximum is always one of the inputs too. Only an echo is always the one at the same place.
#[derive(Clone, Copy)]
pub struct EchoPlaces(u32);

impl EchoPlaces {
    pub const ALL: Self = Self(u32::MAX);

    /// Keeps the places of `typed`, counted from either end, that also hold the next value.
    pub fn narrow_by<T>(&mut self, typed: &[T], is_the_value: impl Fn(&T) -> bool) {
        if self.0 == 0 {
            return;
        }
        let mut places = 0;
        for (distance, (from_start, from_end)) in
            typed.iter().zip(typed.iter().rev()).take(REACH).enumerate()
        {
            places |= u32::from(is_the_value(from_start)) << distance;
            places |= u32::from(is_the_value(from_end)) << (REACH + distance);
        }
        self.0 &= places;
    }

    /// The same for a value of a run, and what had been typed when it was printed.
    pub fn narrow(&mut self, run: &Run, value: usize) {
        let (content, turn) = (&run.values[value].content, run.lines[run.values[value].line].turn);
        let typed = if content.is_word() { &run.typed_words } else { &run.typed_numbers };
        let known = &typed[..typed.partition_point(|(typed_in, _)| *typed_in <= turn)];
        self.narrow_by(known, |(_, typed)| repeats(content, typed));
    }

    pub fn is_any(self) -> bool {
        self.0 != 0
    }
}

/// An echo may be rounded, as by `%.1f`.
fn repeats(printed: &Content, typed: &Content) -> bool {
    match (printed.number(), typed.number()) {
        (Some(printed), Some(typed)) => printed.is_rounded_from(typed),
        _ => printed.is_same(typed),
    }
}

/// Whether the items are a stretch of the input that reaches nearly to its start or its end.
pub fn is_echo(run: &Run, items: &[Content]) -> bool {
    // Sizes may come first, and a sentinel or a key last.
    const MOST_OTHERS: usize = 3;
    let typed = if items.first().is_some_and(Content::is_word) {
        &run.typed_words
    } else {
        &run.typed_numbers
    };
    let Some(spare) = typed.len().checked_sub(items.len()) else { return false };
    let mut starts = (0..=spare.min(MOST_OTHERS)).chain(spare.saturating_sub(MOST_OTHERS)..=spare);
    starts.any(|start| {
        items.iter().zip(&typed[start..]).all(|(item, (_, typed))| item.is_same(typed))
    })
}

/// Whether one value is near the start or the end of the input.
pub fn is_typed(run: &Run, value: usize) -> bool {
    is_echo(run, std::slice::from_ref(&run.values[value].content))
}
