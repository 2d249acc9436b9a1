//! Where a slot's values come from. Only what a program worked out can be its answer.

use super::echo::EchoPlaces;
use super::run::{Content, Run};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Origin {
    /// It always repeats the same place of the input.
    Echo,
    Constant,
    /// It numbers prompts or rows.
    Counter,
    Computed,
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
