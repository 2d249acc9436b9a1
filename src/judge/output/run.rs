//! What a program printed in one run, cut into turns, lines and values.

use std::borrow::Cow;
use std::ops::Range;
use std::rc::Rc;

use super::lexer;
use super::number::Number;
use crate::judge::words::Word;
use crate::model::{Case, Dialogue, OutputChannel, Transcript};

/// Output beyond this, and beyond what the reference's length and the prompts explain, is a flood.
/// Only the two ends of a flooded turn are read, which bounds time and memory.
const SPARE_BYTES: usize = 32 * 1024;
const BYTES_PER_PROMPT: usize = 512;
const TIMES_THE_REFERENCE: usize = 8;
/// A turn this short is always read whole.
const SHORT_TURN: usize = 1024;

pub struct Run<'a> {
    pub case: &'a Case,
    text: String,
    pub lines: Vec<Line>,
    pub values: Vec<Value>,
    /// The numbers and the words of the input, each in order and with the turn from which the
    /// program knows it.
    pub typed_numbers: Vec<(usize, Content)>,
    pub typed_words: Vec<(usize, Content)>,
    /// Where each turn starts in the text.
    turn_starts: Vec<usize>,
    /// How many bytes of one turn are read.
    turn_budget: usize,
    /// The number of lines that the reference read.
    pub last_turn: usize,
    pub has_exited: bool,
    /// Whether it read as much as the reference. Only such runs show reliably how the program words
    /// things.
    pub is_in_step: bool,
    /// Whether it looked past the last line of input.
    pub has_looked_ahead: bool,
    /// Where a read first came back with nothing.
    pub starved_at: Option<usize>,
}

#[derive(Clone)]
pub struct Line {
    pub template: usize,
    pub turn: usize,
    pub bytes: Range<usize>,
    pub values: Range<usize>,
    /// The same for lines of the same words. Lines without words have one shape under each heading.
    pub shape: usize,
    /// The line above it in its turn that introduces it.
    pub heading: Option<usize>,
}

#[derive(Clone)]
pub struct Value {
    pub content: Content,
    pub slot: usize,
    pub line: usize,
    pub bytes: Range<usize>,
}

#[derive(Clone, Debug)]
pub enum Content {
    Number(Number),
    Word(Rc<Word>),
}

impl Content {
    pub fn number(&self) -> Option<Number> {
        if let Self::Number(number) = self { Some(*number) } else { None }
    }

    pub fn is_word(&self) -> bool {
        matches!(self, Self::Word(_))
    }

    pub fn is_same(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Number(one), Self::Number(other)) => one.is_same(*other),
            (Self::Word(one), Self::Word(other)) => one.plain == other.plain,
            _ => false,
        }
    }
}

/// A reference that reads all its input at once also takes the blank lines at the end. No program
/// has to.
fn with_blank_lines_read<'d>(
    dialogue: &'d Dialogue,
    model: &Dialogue,
    case: &Case,
) -> Cow<'d, Dialogue> {
    let (taken, due) = (dialogue.typed_at.len(), model.typed_at.len());
    let Some(&last) = dialogue.typed_at.last().filter(|_| taken < due) else {
        return Cow::Borrowed(dialogue);
    };
    let are_blank =
        case.input_lines().take(due).skip(taken).all(|line| line.trim_ascii().is_empty());
    let mut dialogue = Cow::Borrowed(dialogue);
    if are_blank && model.typed_at[taken - 1] == model.typed_at[due - 1] {
        dialogue.to_mut().typed_at.resize(due, last);
    }
    dialogue
}

impl<'a> Run<'a> {
    /// Its lines are not read yet.
    pub fn new(source: &OutputChannel, case: &'a Case, transcript: &Transcript) -> Self {
        let no_dialogue = Dialogue::default();
        let (bytes, expected, dialogues) = match source {
            OutputChannel::Screen => {
                let dialogues = transcript.dialogue.as_ref().zip(case.expected.dialogue.as_ref());
                (Some(&transcript.stdout), Some(&case.expected.stdout), dialogues)
            }
            OutputChannel::File(name) => {
                (transcript.files.get(name), case.expected.files.get(name), None)
            }
        };
        let (dialogue, model) = dialogues.unwrap_or((&no_dialogue, &no_dialogue));
        let dialogue = &*with_blank_lines_read(dialogue, model, case);
        let has_exited = transcript.has_exited() && bytes.is_some();
        let bytes = bytes.map_or(&[][..], Vec::as_slice);
        let turn_starts: Vec<_> = dialogue.turns(bytes.len()).map(|turn| turn.start).collect();
        // What a program prints once it is stuck in a loop says nothing.
        let useful = if has_exited { bytes.len() } else { turn_starts[turn_starts.len() - 1] };
        let allowance = SPARE_BYTES
            + expected.map_or(0, Vec::len) * TIMES_THE_REFERENCE
            + turn_starts.len() * BYTES_PER_PROMPT;
        let long_turns = dialogue.turns(useful).filter(|turn| turn.len() > SHORT_TURN).count();
        Self {
            case,
            text: dialogue.turns(useful).map(|turn| lexer::readable(&bytes[turn])).collect(),
            lines: Vec::new(),
            values: Vec::new(),
            typed_numbers: Vec::new(),
            typed_words: Vec::new(),
            turn_starts,
            turn_budget: (allowance / long_turns.max(1)).max(SHORT_TURN),
            last_turn: model.typed_at.len(),
            has_exited,
            is_in_step: has_exited && dialogue.typed_at.len() >= model.typed_at.len(),
            has_looked_ahead: dialogue.ended_at.is_some(),
            starved_at: dialogue.starved_at,
        }
    }

    /// How many lines the program read.
    pub fn turns_taken(&self) -> usize {
        self.turn_starts.len() - 1
    }

    pub fn turn_start(&self, turn: usize) -> usize {
        self.turn_starts.get(turn).copied().unwrap_or(self.text.len())
    }

    pub fn turn_at(&self, offset: usize) -> usize {
        self.turn_starts.partition_point(|&start| start <= offset) - 1
    }

    /// Whether the program read a line while the cursor stood at `offset`, or only spaces further.
    pub fn waits_after(&self, turn: usize, offset: usize) -> bool {
        turn < self.turns_taken()
            && self
                .text(&(offset..self.turn_start(turn + 1)))
                .trim_start_matches([' ', '\t'])
                .is_empty()
    }

    pub fn lines_in(&self, turns: Range<usize>) -> Range<usize> {
        let first_of = |turn| self.lines.partition_point(|line| line.turn < turn);
        first_of(turns.start)..first_of(turns.end)
    }

    pub fn values_in(&self, lines: &Range<usize>) -> Range<usize> {
        let first_of =
            |line| self.lines.get(line).map_or(self.values.len(), |line: &Line| line.values.start);
        first_of(lines.start)..first_of(lines.end)
    }

    pub fn text(&self, bytes: &Range<usize>) -> &str {
        &self.text[bytes.clone()]
    }

    /// The whole printed line that holds the byte at `offset`, within its turn.
    pub fn line_at(&self, offset: usize) -> &str {
        let turn = self.turn_at(offset);
        let (start, end) = (self.turn_start(turn).min(offset), self.turn_start(turn + 1));
        let start = self.text[start..offset].rfind('\n').map_or(start, |at| start + at + 1);
        self.text[start..end].lines().next().unwrap_or_default()
    }

    /// As the 1 of `x1 = 5` is.
    pub fn is_part_of_a_name(&self, value: usize) -> bool {
        let bytes = &self.values[value].bytes;
        self.neighbours(bytes).0.is_alphabetic()
            && self.text[bytes.end..].trim_start_matches(' ').starts_with(['=', ':'])
    }

    pub fn neighbours(&self, bytes: &Range<usize>) -> (char, char) {
        lexer::neighbours(&self.text, bytes)
    }

    /// What stands between two values, without spaces.
    pub fn gap(&self, first: usize, second: usize) -> &str {
        self.text
            .get(self.values[first].bytes.end..self.values[second].bytes.start)
            .unwrap_or_default()
            .trim()
    }

    pub fn has_digits_from(&self, offset: usize) -> bool {
        self.text.bytes().skip(offset).any(|byte| byte.is_ascii_digit())
    }

    /// Whether the middle of the turn was left unread.
    pub fn is_flooded(&self, turn: usize) -> bool {
        self.turn_start(turn + 1) - self.turn_start(turn) > self.turn_budget
    }

    /// The turn and the place of each line that is not blank.
    pub fn raw_lines(&self) -> Vec<(usize, Range<usize>)> {
        let mut lines = Vec::new();
        for turn in 0..self.turn_starts.len() {
            let text = &self.text[self.turn_start(turn)..self.turn_start(turn + 1)];
            let half = self.turn_budget / 2;
            let (head, tail) = if self.is_flooded(turn) {
                (
                    &text[..text.floor_char_boundary(half)],
                    &text[text.ceil_char_boundary(text.len() - half)..],
                )
            } else {
                (text, "")
            };
            for line in
                [head, tail].into_iter().flat_map(|piece| piece.split(['\n', '\r'])).map(str::trim)
            {
                if !line.is_empty() {
                    let start = line.as_ptr().addr() - self.text.as_ptr().addr();
                    lines.push((turn, start..start + line.len()));
                }
            }
        }
        lines
    }
}
