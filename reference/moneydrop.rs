//! A quiz show in which splitting the money across answers is the price of a safer bet.

use std::cmp::Reverse;

use crate::{Console, Draft, Exercise, Result};

pub const EXERCISE: Exercise = Exercise {
    name: "moneydrop",
    operands: &[],
    help: "\
Three players in turn start with 50000 euros and face up to 8 questions. For each
question, type how many parts the money is split into (1 to 3), then swsta for a
right answer, which keeps one part. Any other word puts the player out.

The highest question reached wins, then the highest amount at its start. Writes
every question started, and the winner, to MoneyDrop.txt, replacing an old one.",
    run: |console, _| run(console),
    generate,
};

const LOG_FILE: &str = "MoneyDrop.txt";
const PLAYERS: i32 = 3;
const QUESTIONS: i32 = 8;
const STARTING_EUROS: f64 = 50_000.0;
const RIGHT_ANSWER: &str = "swsta";

/// A player at the start of a question: one row of the log.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Standing {
    question: i32,
    /// The product of the splits so far. Unlike the amount it is exact, so ties are too.
    divisor: i32,
}

impl Standing {
    const START: Self = Self { question: 1, divisor: 1 };

    fn amount(self) -> f64 {
        STARTING_EUROS / f64::from(self.divisor)
    }

    /// Where the player starts the next question, if there is one for them.
    fn after(self, parts: i32, answer: &str) -> Option<Self> {
        (answer == RIGHT_ANSWER && self.question < QUESTIONS)
            .then_some(Self { question: self.question + 1, divisor: self.divisor * parts })
    }

    fn rank(self) -> impl Ord {
        (self.question, Reverse(self.divisor))
    }
}

fn ordinal(number: i32) -> String {
    // Enough for players and questions, which never reach 21.
    let suffix = match number {
        1 => "st",
        2 => "nd",
        3 => "rd",
        _ => "th",
    };
    format!("{number}{suffix}")
}

/// The sentence that names the winners, given each player's last row.
fn announcement(finishes: &[Standing]) -> String {
    let best = finishes.iter().copied().max_by_key(|row| row.rank()).unwrap_or(Standing::START);
    let winners: Vec<String> = (1..)
        .zip(finishes)
        .filter(|&(_, &finish)| finish == best)
        .map(|(player, _)| ordinal(player))
        .collect();
    let subject = match winners.as_slice() {
        [only] => format!("The winner is the {only} player, who"),
        [first, second] => format!("Both {first} and {second} players are winners, they"),
        _ => "All players are winners, they".to_owned(),
    };
    let (question, amount) = (ordinal(best.question), best.amount());
    format!("{subject} reached to the {question} question with an amount of: {amount:.2}")
}

/// Plays one player's turn; returns their last row.
fn play(console: &mut Console, player: i32) -> Result<Standing> {
    let mut standing = Standing::START;
    loop {
        let (question, amount) = (standing.question, standing.amount());
        console.folder.append_line(LOG_FILE, &format!("{question}\t{amount:.2}"))?;
        let prompt =
            format!("Player {player}, question {question}, {amount:.2} euros. Parts (1 to 3)?");
        let parts = console.ask_whole(&prompt, 1..=3)?;
        let answer = console.ask_text(&format!("The outcome ({RIGHT_ANSWER} if right)?"))?;
        match standing.after(parts, &answer) {
            Some(next) => standing = next,
            None => return Ok(standing),
        }
    }
}

fn run(console: &mut Console) -> Result<()> {
    console.folder.create(LOG_FILE)?;
    let finishes: Vec<Standing> =
        (1..=PLAYERS).map(|player| play(console, player)).collect::<Result<_>>()?;
    let sentence = announcement(&finishes);
    console.folder.append_line(LOG_FILE, &sentence)?;
    console.say(sentence)
}

fn generate(draft: &mut Draft) {
    let mut earlier: Vec<Vec<i32>> = Vec::new();
    for _ in 0..PLAYERS {
        let mut splits: Vec<_> =
            (1..draft.pick(1..=QUESTIONS)).map(|_| draft.pick(1..=3)).collect();
        // Amounts that are equal or close only on paper depend on the type and the order of the
        // divisions.
        let whole_euros = |splits: &[i32]| {
            splits.iter().fold(STARTING_EUROS as i32, |euros, parts| euros / parts)
        };
        let is_rival = |other: &&Vec<i32>| {
            other.len() == splits.len() && whole_euros(other).abs_diff(whole_euros(&splits)) <= 2
        };
        if let Some(rival) = earlier.iter().find(is_rival) {
            splits.clone_from(rival);
        }
        for parts in &splits {
            draft.blunder(&[0, 4, -1]);
            draft.line(format_args!("{parts}\n{RIGHT_ANSWER}"));
        }
        draft.checked(1..=3);
        let is_last = splits.len() + 1 == QUESTIONS as usize;
        let word =
            draft.one_of(&["lathos", if is_last { RIGHT_ANSWER } else { "x" }, "SWSTA", "swstaa"]);
        draft.line(word);
        earlier.push(splits);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The announcement when each player answers right with these splits, and then wrong.
    fn announce(splits: [&[i32]; 3]) -> String {
        announcement(&splits.map(|splits| {
            let advance = |row: Standing, &parts| row.after(parts, RIGHT_ANSWER).unwrap();
            splits.iter().fold(Standing::START, advance)
        }))
    }

    #[test]
    fn handout_example() {
        assert_eq!(
            announce([&[2, 2], &[2], &[1, 3]]),
            "The winner is the 3rd player, who reached to the 3rd question \
             with an amount of: 16666.67"
        );
    }

    #[test]
    fn the_question_counts_before_the_amount() {
        assert!(announce([&[1], &[3, 3], &[]]).starts_with("The winner is the 2nd player"));
    }

    #[test]
    fn the_order_of_the_splits_does_not_break_a_tie() {
        assert_eq!(
            announce([&[2, 3, 1], &[3, 3, 1], &[1, 3, 2]]),
            "Both 1st and 3rd players are winners, they reached to the 4th question \
             with an amount of: 8333.33"
        );
    }

    #[test]
    fn everyone_can_win() {
        assert!(announce([&[], &[], &[]]).starts_with("All players are winners"));
    }

    #[test]
    fn a_turn_ends_on_any_other_word_or_after_the_last_question() {
        assert_eq!(Standing::START.after(1, "Swsta"), None);
        assert_eq!(Standing { question: QUESTIONS, divisor: 1 }.after(1, RIGHT_ANSWER), None);
    }
}
