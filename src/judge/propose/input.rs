//! A case's input, as words and as lines.

use std::collections::HashSet;

use crate::judge::output::{Number, NumberFormat, lexer};
use crate::model::Case;

/// One case's input.
pub struct Input {
    /// Its numbers, words and signs.
    words: Vec<String>,
    known: HashSet<String>,
    /// Where each line ends in `words`.
    line_ends: Vec<usize>,
    /// Each line without its spaces.
    lines: Vec<String>,
}

impl Input {
    pub fn of(case: &Case) -> Self {
        let (mut words, mut line_ends, mut lines) = (Vec::new(), Vec::new(), Vec::new());
        for line in case.input_lines().map(lexer::readable) {
            let atoms = lexer::atoms(&line, NumberFormat::Lists);
            words.extend(atoms.into_iter().map(|(bytes, _)| line[bytes].to_owned()));
            line_ends.push(words.len());
            lines.push(line.split_whitespace().collect());
        }
        Self { known: words.iter().cloned().collect(), words, line_ends, lines }
    }

    pub fn has(&self, word: &str) -> bool {
        self.known.contains(word)
    }

    /// Lines count from 1, as turns do.
    pub fn line(&self, number: usize) -> &[String] {
        let start = if number > 1 { self.line_ends[number - 2] } else { 0 };
        &self.words[start..self.line_ends[number - 1]]
    }

    pub fn starts_with(&self, text: &str) -> bool {
        self.lines.concat().starts_with(text)
    }

    /// The inputs that are known in a turn, without their spaces. A file is written with all of
    /// them known.
    pub fn lines_before(&self, turn: usize) -> &[String] {
        if turn == 0 { &self.lines } else { &self.lines[..turn] }
    }

    pub fn words_before(&self, turn: usize) -> &[String] {
        if turn == 0 { &self.words } else { &self.words[..self.line_ends[turn - 1]] }
    }
}

pub fn is_number(text: &str) -> bool {
    text.ends_with(|c: char| c.is_ascii_digit())
        && Number::plain(&text.replace(',', "")).is_some()
        && (!text.contains(',') || text.contains('.'))
}
