//! Tells the words that are values from a program's own text.
//!
//! A word is a value if it was typed, or if the answer holds it. The same word may also be in a
//! prompt, as "a" is in "Enter a line". There it has the same neighbours as in the runs in which
//! nobody typed it.

use foldhash::{HashMap, HashSet};

use super::run::{Content, Run};
use super::template::{Token, TokenKind};

/// A place that holds this many different letters of the answers is a column, whichever run they
/// belong to.
const FEWEST_IN_A_COLUMN: usize = 3;

#[derive(Clone, Copy, Eq, Hash, PartialEq)]
enum Neighbour<'t> {
    Word(&'t str),
    Symbol(char),
    Number,
    LineEdge,
}

pub struct Names<'t> {
    /// For each run: its typed words and those of its answers, with the turn from which each may be
    /// a value.
    by_run: Vec<HashMap<String, usize>>,
    /// The words of all runs' answers. A wrong program prints them in other runs too.
    in_any_answer: HashSet<&'t str>,
    /// The runs in which a word stands on one side of a neighbour although it cannot be a value
    /// there.
    own: HashMap<(&'t str, Side, Neighbour<'t>), HashSet<usize>>,
    columns: HashSet<(Neighbour<'t>, Neighbour<'t>)>,
}

#[derive(Clone, Copy, Eq, Hash, PartialEq)]
enum Side {
    After,
    Before,
}

impl<'t> Names<'t> {
    /// `lines` has each run's different lines, with their first turns.
    pub fn learn(
        runs: &[Run],
        answer_words: &'t [HashSet<String>],
        lines: &[Vec<(usize, &'t [Token])>],
    ) -> Self {
        let by_run: Vec<_> = runs
            .iter()
            .zip(answer_words)
            .map(|(run, answers)| possible_values(run, answers))
            .collect();
        let in_any_answer: HashSet<&str> =
            answer_words.iter().flatten().map(String::as_str).collect();
        let (mut own, mut letters) =
            (HashMap::<_, HashSet<_>>::default(), HashMap::<_, HashSet<&str>>::default());
        for (run, lines) in lines.iter().enumerate() {
            for &(turn, tokens) in lines {
                for (before, word, after) in (0..tokens.len()).filter_map(|at| word_at(tokens, at))
                {
                    if by_run[run].get(word).is_none_or(|&from_turn| turn < from_turn) {
                        own.entry((word, Side::After, before)).or_default().insert(run);
                        own.entry((word, Side::Before, after)).or_default().insert(run);
                    }
                    if in_any_answer.contains(word) && word.chars().count() == 1 {
                        letters.entry((before, after)).or_default().insert(word);
                    }
                }
            }
        }
        let columns =
            letters.into_iter().filter(|(_, letters)| letters.len() >= FEWEST_IN_A_COLUMN);
        Self { by_run, in_any_answer, own, columns: columns.map(|(place, _)| place).collect() }
    }

    /// For each token of a line of this run, whether it is a number or a word that is a value.
    pub fn values_in(&self, run: usize, tokens: &'t [Token]) -> Vec<bool> {
        let is_value = |at: usize| match word_at(tokens, at) {
            Some((before, word, after)) => self.is_value(run, before, word, after),
            None => matches!(tokens[at].kind, TokenKind::Number(_)),
        };
        (0..tokens.len()).map(is_value).collect()
    }

    fn is_value(
        &self,
        run: usize,
        before: Neighbour<'t>,
        word: &'t str,
        after: Neighbour<'t>,
    ) -> bool {
        // A table may list every letter, also those that the answer leaves out.
        if word.chars().count() == 1 && self.columns.contains(&(before, after)) {
            return true;
        }
        if !self.by_run[run].contains_key(word) && !self.in_any_answer.contains(word) {
            return false;
        }
        let is_word = |neighbour| matches!(neighbour, Neighbour::Word(_));
        let is_own = match (
            self.is_own(word, Side::After, before),
            self.is_own(word, Side::Before, after),
        ) {
            (true, true) => true,
            (true, false) => is_word(before) && self.is_possible(run, after),
            (false, true) => is_word(after) && self.is_possible(run, before),
            (false, false) => false,
        };
        !is_own
    }

    fn is_own(&self, word: &'t str, side: Side, neighbour: Neighbour<'t>) -> bool {
        let Some(runs) = self.own.get(&(word, side, neighbour)) else { return false };
        // A word of an answer may be a wrong answer in a few runs. The program's own text is in
        // most.
        let runs_without =
            || self.by_run.iter().filter(|possible| !possible.contains_key(word)).count();
        !self.in_any_answer.contains(word)
            || (runs.len() > 1 && runs.len() * 3 >= runs_without() * 2)
    }

    fn is_possible(&self, run: usize, neighbour: Neighbour) -> bool {
        matches!(neighbour, Neighbour::Word(word) if self.by_run[run].contains_key(word))
    }
}

fn possible_values(run: &Run, answer_words: &HashSet<String>) -> HashMap<String, usize> {
    let mut possible = HashMap::default();
    for (turn, content) in &run.typed_words {
        if let Content::Word(word) = content
            && !possible.contains_key(&word.plain)
        {
            possible.insert(word.plain.clone(), *turn);
        }
    }
    for word in answer_words {
        // Before any input there are only banners and prompts.
        possible.entry(word.clone()).or_insert(run.last_turn.min(1));
    }
    possible
}

fn word_at(tokens: &[Token], at: usize) -> Option<(Neighbour<'_>, &str, Neighbour<'_>)> {
    let TokenKind::Word(word) = &tokens[at].kind else { return None };
    let neighbour = |at: usize| match tokens.get(at).map(|token| &token.kind) {
        Some(TokenKind::Word(word)) => Neighbour::Word(&word.plain),
        Some(TokenKind::Symbol(symbol)) => Neighbour::Symbol(*symbol),
        Some(TokenKind::Number(_)) => Neighbour::Number,
        None => Neighbour::LineEdge,
    };
    Some((neighbour(at.wrapping_sub(1)), &word.plain, neighbour(at + 1)))
}
