//! Keeps the score of an arcade game of 20 stages.

use crate::{Console, Draft, Exercise, Result};

pub const EXERCISE: Exercise = Exercise {
    name: "prince",
    operands: &[],
    help: "\
Asks for a name, the record, and the obstacles passed (0 to 6) in each of up to
20 stages. An obstacle gives 100 points, or 500 from stage 16 on. Arriving at
stages 8 and 15 gives a life and 1500 points.

You start with 3 lives. Passing 3 obstacles or fewer costs one, and passing none
loses at once. A won game starts another; a lost game ends the program.",
    run: |console, _| run(console),
    generate,
};

const LAST_STAGE: i32 = 20;
const FIRST_RICH_STAGE: i32 = 16;
const BONUS_STAGES: [i32; 2] = [8, 15];
const BONUS_POINTS: i32 = 1500;
const OBSTACLES: i32 = 6;
const OBSTACLES_TO_KEEP_LIFE: i32 = 4;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Ending {
    Won,
    Lost,
}

struct Game {
    stage: i32,
    lives: i32,
    score: i32,
}

impl Game {
    fn new() -> Self {
        Self { stage: 1, lives: 3, score: 0 }
    }

    /// Scores the current stage, then ends the game or arrives at the next stage.
    fn play_stage(&mut self, passed: i32) -> Option<Ending> {
        self.score += passed * if self.stage >= FIRST_RICH_STAGE { 500 } else { 100 };
        if passed < OBSTACLES_TO_KEEP_LIFE {
            self.lives -= 1;
        }
        // Losing is checked first, because the last stage can be lost too.
        if passed == 0 || self.lives == 0 {
            return Some(Ending::Lost);
        }
        if self.stage == LAST_STAGE {
            return Some(Ending::Won);
        }
        self.stage += 1;
        if BONUS_STAGES.contains(&self.stage) {
            self.lives += 1;
            self.score += BONUS_POINTS;
        }
        None
    }
}

/// Plays one game; returns how it ended and its score.
fn play(console: &mut Console) -> Result<(Ending, i32)> {
    let mut game = Game::new();
    loop {
        let Game { stage, lives, .. } = game;
        let prompt = format!("Stage {stage}, lives {lives}. Obstacles passed (0 to {OBSTACLES})?");
        if let Some(ending) = game.play_stage(console.ask_whole(&prompt, 0..=OBSTACLES)?) {
            return Ok((ending, game.score));
        }
    }
}

fn run(console: &mut Console) -> Result<()> {
    let name = console.ask_text("Your name?")?;
    let mut record = console.ask_whole("The record to beat?", 0..=i32::MAX)?;
    loop {
        let (ending, score) = play(console)?;
        console.say(format_args!("Player: {name}"))?;
        console.say(format_args!("Score: {score}"))?;
        if score > record {
            record = score;
            console.say("High Score")?;
        }
        match ending {
            Ending::Won => console.say("You are my hero, play again")?,
            Ending::Lost => return console.say("Sorry you lost, insert another coin"),
        }
    }
}

fn generate(draft: &mut Draft) {
    let name = draft.name();
    let record = draft.pick(0..=280) * 100;
    draft.line(format_args!("{name}\n{record}"));
    let mut game = Game::new();
    loop {
        // A run of good stages takes one choice, or the late stages would hardly be reached.
        let (good_stages, good) =
            (draft.pick(0..=12), draft.pick(OBSTACLES_TO_KEEP_LIFE..=OBSTACLES));
        let any = draft.pick(0..=OBSTACLES);
        for passed in (0..good_stages).map(|_| good).chain([any]) {
            draft.line(passed);
            match game.play_stage(passed) {
                Some(Ending::Lost) => return,
                Some(Ending::Won) => game = Game::new(),
                None => {}
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Plays one digit per stage; returns the ending, the stage reached and the score.
    fn replay(stages: &str) -> (Option<Ending>, i32, i32) {
        let mut game = Game::new();
        let ending = stages.bytes().find_map(|digit| game.play_stage(i32::from(digit - b'0')));
        (ending, game.stage, game.score)
    }

    #[test]
    fn a_perfect_game() {
        assert_eq!(replay(&"6".repeat(20)), (Some(Ending::Won), 20, 27000));
    }

    #[test]
    fn passing_nothing_loses_at_once() {
        assert_eq!(replay("506"), (Some(Ending::Lost), 2, 500));
    }

    #[test]
    fn three_obstacles_cost_a_life_and_still_score() {
        assert_eq!(replay("34343"), (Some(Ending::Lost), 5, 1700));
    }

    #[test]
    fn the_bonus_comes_on_arrival_and_only_to_the_living() {
        assert_eq!(replay("4444333"), (Some(Ending::Lost), 7, 2500));
        assert_eq!(replay("44444333"), (None, 9, 4400));
        assert_eq!(replay("44444440"), (Some(Ending::Lost), 8, 4300));
    }

    #[test]
    fn the_last_stage_can_be_lost() {
        assert_eq!(replay("44444444444444411111"), (Some(Ending::Lost), 20, 11500));
        assert_eq!(replay("44444444444444444440"), (Some(Ending::Lost), 20, 17000));
    }
}
