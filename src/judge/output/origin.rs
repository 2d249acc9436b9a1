//! Where a slot's values come from. Only what a program worked out can be its answer.

use super::run::{Content, Run};

/// How far from the start of the input, and from what was typed last, an echo is looked for.
const REACH: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Origin {
    /// It always repeats the same place of the input.
    Echo,
    Constant,
    /// It numbers prompts or rows.
    Counter,
    Computed,
}

/// The places in the input that some values all equal, a bit for each.
#[derive(Clone, Copy)]
pub struct EchoPlaces(u32);

impl EchoPlaces {
    pub const ALL: Self = Self(u32::MAX);

    /// Keeps the places that also hold this value.
    pub fn narrow(&mut self, run: &Run, value: usize) {
        if self.0 == 0 {
            return;
        }
        let (content, turn) = (&run.values[value].content, run.lines[run.values[value].line].turn);
        let typed = if content.is_word() { &run.typed_words } else { &run.typed_numbers };
        let known = &typed[..typed.partition_point(|(typed_in, _)| *typed_in <= turn)];
        let mut places = 0;
        for (distance, (from_start, from_end)) in known.iter().zip(known.iter().rev()).take(REACH).enumerate() {
            places |= u32::from(repeats(content, &from_start.1)) << distance;
            places |= u32::from(repeats(content, &from_end.1)) << (REACH + distance);
        }
        self.0 &= places;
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

struct Tally<'r> {
    times: usize,
    first: Option<&'r Content>,
    echo: EchoPlaces,
    is_constant: bool,
    counts: bool,
    last: f64,
    highest: f64,
}

pub fn of_slots(runs: &[Run], slots: usize) -> Vec<Origin> {
    let new = |_| Tally {
        times: 0,
        first: None,
        echo: EchoPlaces::ALL,
        is_constant: true,
        counts: true,
        last: 0.0,
        highest: 0.0,
    };
    let mut tallies: Vec<Tally> = (0..slots).map(new).collect();
    for run in runs.iter().filter(|run| run.is_in_step) {
        for (index, value) in run.values.iter().enumerate() {
            let tally = &mut tallies[value.slot];
            let number = value.content.number().map_or(f64::NAN, |number| number.value);
            tally.times += 1;
            tally.echo.narrow(run, index);
            tally.is_constant &= tally.first.get_or_insert(&value.content).is_same(&value.content);
            tally.counts &= [0.0, 1.0, tally.last + 1.0].contains(&number);
            (tally.last, tally.highest) = (number, tally.highest.max(number));
        }
    }
    tallies.iter().map(Tally::origin).collect()
}

impl Tally<'_> {
    fn origin(&self) -> Origin {
        if self.times > 1 && self.is_constant {
            Origin::Constant
        } else if self.times > 0 && self.echo.is_any() {
            Origin::Echo
        } else if self.counts && self.highest > 2.0 {
            Origin::Counter
        } else {
            Origin::Computed
        }
    }
}
