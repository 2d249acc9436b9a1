//! Which of a program's lines may state a fact each time that it is due.

use std::ops::Range;
use std::rc::Rc;

use super::answer::Answer;
use super::key::{ExpectedAnswer, Key};
use crate::judge::output::{Output, Run};

/// What a run that fell out of step with the reference counts for.
const WEIGHT_OUT_OF_STEP: f64 = 0.1;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Timing {
    /// Between the same two lines of input as the reference.
    OnTime,
    /// A format such as `"%d\n"` waits for the next line before the program can answer this one.
    Late,
    /// Anywhere, in the right order: for programs that read everything first, or answer as they go.
    WholeRun,
}

#[derive(Clone)]
pub struct Window {
    pub run: usize,
    pub lines: Range<usize>,
    pub bytes: Range<usize>,
    pub occasions: Range<usize>,
}

/// One answer that a program owes.
#[derive(Clone)]
pub struct Occasion {
    pub run: usize,
    pub window: usize,
    pub due: Rc<ExpectedAnswer>,
    /// Each run weighs 1, however many answers it asks for.
    pub weight: f64,
}

#[derive(Clone, Default)]
pub struct Schedule {
    pub windows: Vec<Window>,
    pub occasions: Vec<Occasion>,
}

impl Schedule {
    /// Turns that the program never finished have no window; its ending is the finding there.
    pub fn new(key: &Key, output: &Output, timing: Timing) -> Self {
        let mut schedule = Self::default();
        for (index, (run, expected_answers)) in
            output.runs.iter().zip(&key.expected_answers).enumerate()
        {
            let timed = with_turns(run, expected_answers, timing);
            let first_occasion = schedule.occasions.len();
            for together in timed.chunk_by(|a, b| a.0 == b.0) {
                let turns = together[0].0.clone();
                let reaches_the_end = turns.end > run.last_turn || turns.end > run.turns_taken();
                if turns.start > run.turns_taken() || (!run.has_exited && reaches_the_end) {
                    break;
                }
                let bytes = run.turn_start(turns.start)..run.turn_start(turns.end);
                schedule.add(index, run.lines_in(turns), bytes, joined(together));
            }
            let of_run = &mut schedule.occasions[first_occasion..];
            let weight =
                if run.is_in_step { 1.0 } else { WEIGHT_OUT_OF_STEP } / of_run.len() as f64;
            for occasion in of_run.iter_mut() {
                occasion.weight = weight;
            }
        }
        schedule
    }

    pub fn add(
        &mut self,
        run: usize,
        lines: Range<usize>,
        bytes: Range<usize>,
        expected_answers: Vec<Rc<ExpectedAnswer>>,
    ) {
        let (window, start) = (self.windows.len(), self.occasions.len());
        self.occasions.extend(expected_answers.into_iter().map(|due| Occasion {
            run,
            window,
            due,
            weight: 0.0,
        }));
        self.windows.push(Window { run, lines, bytes, occasions: start..self.occasions.len() });
    }

    pub fn window_of(&self, occasion: usize) -> &Window {
        &self.windows[self.occasions[occasion].window]
    }

    /// For each run and line, whether it lies in a window.
    pub fn coverage(&self, output: &Output) -> Vec<Vec<bool>> {
        let mut is_inside: Vec<Vec<bool>> =
            output.runs.iter().map(|run| vec![false; run.lines.len()]).collect();
        for window in &self.windows {
            is_inside[window.run][window.lines.clone()].fill(true);
        }
        is_inside
    }
}

impl Window {
    /// Where to point if the fact is missing: its last line, or the place where a line should be.
    pub fn place(&self, run: &Run) -> Range<usize> {
        let at =
            self.lines.clone().last().map_or(self.bytes.end, |line| run.lines[line].bytes.start);
        at..at
    }
}

/// Each due with the program's turns in which it may be stated.
fn with_turns<'d>(
    run: &Run,
    expected_answers: &'d [Rc<ExpectedAnswer>],
    timing: Timing,
) -> Vec<(Range<usize>, &'d Rc<ExpectedAnswer>)> {
    let is_blank: Vec<bool> = match timing {
        Timing::Late => run.case.input_lines().map(|line| line.trim_ascii().is_empty()).collect(),
        _ => Vec::new(),
    };
    let turns = |due: &ExpectedAnswer| {
        let turn = match timing {
            Timing::WholeRun => return due.turn.min(1)..usize::MAX,
            Timing::Late if due.turn > 0 => (due.turn + 1..run.last_turn)
                .find(|turn| !is_blank[turn - 1])
                .unwrap_or(run.last_turn),
            _ => due.turn,
        };
        // A program may know its last answer before it has read everything.
        if turn == run.last_turn && run.has_exited && run.turns_taken() < turn {
            return run.turns_taken()..usize::MAX;
        }
        // A closing pause, or reading to the end of the input, adds turns after the last.
        turn..if turn == run.last_turn { usize::MAX } else { turn + 1 }
    };
    expected_answers.iter().map(|due| (turns(due), due)).collect()
}

/// The parts of a list that share a window are one answer.
fn joined(together: &[(Range<usize>, &Rc<ExpectedAnswer>)]) -> Vec<Rc<ExpectedAnswer>> {
    let mut expected_answers: Vec<Rc<ExpectedAnswer>> =
        together.iter().map(|(_, due)| Rc::clone(due)).collect();
    if expected_answers.len() > 1 && matches!(expected_answers[0].answer, Answer::Items(_)) {
        let mut whole = ExpectedAnswer::clone(&expected_answers[0]);
        for next in &expected_answers[1..] {
            whole.extend(next);
        }
        expected_answers = vec![Rc::new(whole)];
    }
    expected_answers
}
