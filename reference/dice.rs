//! A bet on two dice, with a third to settle a difference of 3.

use std::ops::RangeInclusive;

use crate::{Console, Draft, Exercise, Result};

pub const EXERCISE: Exercise = Exercise {
    name: "dice",
    operands: &[],
    help: "\
Asks for a bet of at least 30 and two dice, and prints the winnings.

A difference of 4 or 5, or a double 4, 5 or 6, wins the bet. A difference of 3
calls for a third die: strictly between the other two it wins twice the bet, and
at or above the larger, half the bet. Two odd or two even dice always add 20.",
    run: |console, _| run(console),
    generate,
};

const MIN_BET: i32 = 30;
const FACES: RangeInclusive<i32> = 1..=6;
const PARITY_BONUS: f64 = 20.0;

/// The first two dice; their order never matters.
#[derive(Clone, Copy)]
struct Pair {
    low: i32,
    high: i32,
}

impl Pair {
    fn new(first: i32, second: i32) -> Self {
        Self { low: first.min(second), high: first.max(second) }
    }

    fn difference(self) -> i32 {
        self.high - self.low
    }

    fn needs_third_die(self) -> bool {
        self.difference() == 3
    }

    fn has_same_parity(self) -> bool {
        self.low % 2 == self.high % 2
    }
}

fn winnings(bet: i32, pair: Pair, third: Option<i32>) -> f64 {
    let bets_won = match (pair.difference(), third) {
        (4 | 5, _) => 1.0,
        (0, _) if pair.high >= 4 => 1.0,
        (3, Some(third)) if third >= pair.high => 0.5,
        (3, Some(third)) if third > pair.low => 2.0,
        _ => 0.0,
    };
    let bonus = if pair.has_same_parity() { PARITY_BONUS } else { 0.0 };
    bets_won * f64::from(bet) + bonus
}

fn run(console: &mut Console) -> Result<()> {
    let bet = console.ask_whole(&format!("Your bet (at least {MIN_BET})?"), MIN_BET..=i32::MAX)?;
    let first = console.ask_whole("First die?", FACES)?;
    let second = console.ask_whole("Second die?", FACES)?;
    let pair = Pair::new(first, second);
    let third =
        pair.needs_third_die().then(|| console.ask_whole("Third die?", FACES)).transpose()?;

    let won = winnings(bet, pair, third);
    if won > 0.0 {
        console.say(format_args!("Winnings: {won:.2}"))
    } else {
        console.say("No winnings this time.")
    }
}

fn generate(draft: &mut Draft) {
    draft.blunder(&[MIN_BET - 1, 0, -40]);
    let bet = draft.pick(MIN_BET..=5000);
    draft.line(bet);
    if Pair::new(draft.checked(FACES), draft.checked(FACES)).needs_third_die() {
        draft.checked(FACES);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn on_a_bet_of_35(first: i32, second: i32, third: Option<i32>) -> String {
        winnings(35, Pair::new(first, second), third).to_string()
    }

    #[test]
    fn wide_differences_and_high_doubles_win_the_bet() {
        assert_eq!(on_a_bet_of_35(6, 1, None), "35");
        assert_eq!(on_a_bet_of_35(1, 5, None), "55");
        assert_eq!(on_a_bet_of_35(4, 4, None), "55");
    }

    #[test]
    fn a_loss_keeps_only_the_parity_bonus() {
        assert_eq!(on_a_bet_of_35(2, 3, None), "0");
        assert_eq!(on_a_bet_of_35(6, 4, None), "20");
        assert_eq!(on_a_bet_of_35(3, 3, None), "20");
    }

    #[test]
    fn the_third_die_settles_a_difference_of_three() {
        let outcomes: Vec<_> = FACES.map(|third| on_a_bet_of_35(5, 2, Some(third))).collect();
        assert_eq!(outcomes, ["0", "0", "70", "70", "17.5", "17.5"]);
    }
}
