//! A guessing game for two players.

use std::cmp::Ordering;
use std::ops::RangeInclusive;

use crate::{Console, Draft, Exercise, Result};

pub const EXERCISE: Exercise = Exercise {
    name: "updown",
    operands: &[],
    help: "\
One player picks a secret from 1 to 1000. The other has 10 guesses, and is told
after each miss whether it was too low or too high.

After a game, answer ΝΑΙ to play again or ΟΧΙ to stop, in Greek capitals.
Ends with the percentage of games that the guesser won.",
    run: |console, _| run(console),
    generate,
};

const NUMBERS: RangeInclusive<i32> = 1..=1000;
const MAX_ATTEMPTS: u32 = 10;

/// A game of which at least one guess has been made.
struct Game {
    secret: i32,
    attempts: u32,
    closest: i32,
    total_difference: u32,
}

impl Game {
    fn new(secret: i32, first_guess: i32) -> Self {
        let total_difference = first_guess.abs_diff(secret);
        Self { secret, attempts: 1, closest: first_guess, total_difference }
    }

    fn guess(&mut self, guess: i32) {
        let difference = guess.abs_diff(self.secret);
        self.attempts += 1;
        self.total_difference += difference;
        // Strictly closer, so that the first guess keeps a tie.
        if difference < self.closest.abs_diff(self.secret) {
            self.closest = guess;
        }
    }

    fn is_won(&self) -> bool {
        self.closest == self.secret
    }

    fn is_over(&self) -> bool {
        self.is_won() || self.attempts == MAX_ATTEMPTS
    }

    fn mean_difference(&self) -> f64 {
        f64::from(self.total_difference) / f64::from(self.attempts)
    }
}

fn wants_another_game(answer: &str) -> Option<bool> {
    match answer {
        "ΝΑΙ" => Some(true),
        // The accented form is how the handout spells it.
        "ΟΧΙ" | "ΌΧΙ" => Some(false),
        _ => None,
    }
}

/// Asks for a guess, and gives the hint if it misses.
fn take_guess(console: &mut Console, secret: i32, attempt: u32) -> Result<i32> {
    let guess = console.ask_whole(&format!("Guess {attempt} of {MAX_ATTEMPTS}?"), NUMBERS)?;
    match guess.cmp(&secret) {
        Ordering::Less => console.say("Your guess is too low.")?,
        Ordering::Greater => console.say("Your guess is too high.")?,
        Ordering::Equal => {}
    }
    Ok(guess)
}

fn play(console: &mut Console) -> Result<Game> {
    let secret = console.ask_whole("The secret number (1 to 1000)?", NUMBERS)?;
    console.hide_answer()?;
    let mut game = Game::new(secret, take_guess(console, secret, 1)?);
    while !game.is_over() {
        game.guess(take_guess(console, secret, game.attempts + 1)?);
    }
    Ok(game)
}

fn report(console: &mut Console, game: &Game) -> Result<()> {
    if game.is_won() {
        console.say("You won!")?;
        console.say(format_args!("Winning attempt: {}", game.attempts))?;
    } else {
        console.say("You lost.")?;
        console.say(format_args!("Closest guess: {}", game.closest))?;
    }
    console.say(format_args!("Mean difference: {:.4}", game.mean_difference()))
}

fn ask_to_play_again(console: &mut Console) -> Result<bool> {
    loop {
        match wants_another_game(&console.ask("Another game (ΝΑΙ or ΟΧΙ)?")?) {
            Some(again) => return Ok(again),
            None => console.refuse("Answer ΝΑΙ or ΟΧΙ, in Greek capitals.")?,
        }
    }
}

fn run(console: &mut Console) -> Result<()> {
    let (mut played, mut won) = (0_u32, 0_u32);
    loop {
        let game = play(console)?;
        report(console, &game)?;
        played += 1;
        won += u32::from(game.is_won());
        if !ask_to_play_again(console)? {
            let percentage = 100.0 * f64::from(won) / f64::from(played);
            return console.say(format_args!("Percentage won: {percentage:.4}"));
        }
    }
}

fn generate(draft: &mut Draft) {
    for games_left in (0..draft.pick(1..=4)).rev() {
        let secret = draft.checked(NUMBERS);
        let winning_attempt = draft.pick(1..=14);
        for attempt in 1..=winning_attempt.min(MAX_ATTEMPTS as i32) {
            let miss = if attempt == winning_attempt {
                0
            } else {
                draft.pick(1..=499) * draft.one_of(&[1, -1])
            };
            draft.line(if NUMBERS.contains(&(secret + miss)) {
                secret + miss
            } else {
                secret - miss
            });
        }
        draft.blunder(&["ίσως", "ναι", "όχι"]);
        draft.line(if games_left > 0 { "ΝΑΙ" } else { "ΟΧΙ" });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn replay(secret: i32, guesses: &[i32]) -> Game {
        let mut game = Game::new(secret, guesses[0]);
        for &guess in &guesses[1..] {
            assert!(!game.is_over());
            game.guess(guess);
        }
        assert!(game.is_over());
        game
    }

    #[test]
    fn the_winning_guess_counts_towards_the_mean() {
        let game = replay(40, &[50, 25, 40]);
        assert!(game.is_won());
        assert_eq!(game.attempts, 3);
        assert_eq!(format!("{:.4}", game.mean_difference()), "8.3333");
    }

    #[test]
    fn the_first_and_the_tenth_attempt_can_win() {
        assert!(replay(7, &[7]).is_won());
        assert!(replay(10, &[1, 2, 3, 4, 5, 6, 7, 8, 9, 10]).is_won());
    }

    #[test]
    fn the_first_of_two_equally_close_guesses_is_the_closest() {
        let game = replay(50, &[1, 2, 53, 3, 47, 4, 5, 6, 7, 8]);
        assert!(!game.is_won());
        assert_eq!(game.closest, 53);
    }

    #[test]
    fn only_greek_capitals_answer_the_question() {
        let answers = ["ΝΑΙ", "ΟΧΙ", "ΌΧΙ", "NAI", "ναι"].map(wants_another_game);
        assert_eq!(answers, [Some(true), Some(false), Some(false), None, None]);
    }
}
