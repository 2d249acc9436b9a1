//! Parts a line from the prompts at its start.
//!
//! When several values are typed on one line, their prompts pile up in front of the result:
//! `Mark 2: Mark 3: Mean: 7.5`. That line would have another template for each number
//! of marks.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::ops::Range;

use foldhash::HashSet;

use super::template::{Token, TokenKind};
use crate::judge::words::Role;

/// A program has few. More would be lines that echo the input.
const MOST_PROMPTS: usize = 24;
/// In tokens. It bounds the search for prompts that never wait.
const LONGEST_PROMPTS: usize = 64;

pub struct Prompts<'t> {
    /// The longest is first.
    known: Vec<&'t [Token]>,
    /// The forms of lines that are printed by themselves.
    whole_lines: HashSet<u64>,
}

impl<'t> Prompts<'t> {
    /// `waiting` are the lines at whose end the program waited for input.
    pub fn learn(
        waiting: impl Iterator<Item = &'t [Token]>,
        all: impl Iterator<Item = &'t [Token]>,
    ) -> Self {
        let mut prompts = Self { known: Vec::new(), whole_lines: all.map(form).collect() };
        for line in waiting {
            let last_piece = &line[prompts.split(line).pop().unwrap_or_default()];
            let ends_with_text =
                last_piece.last().is_some_and(|last| !matches!(last.kind, TokenKind::Number(_)));
            let is_new = !prompts
                .known
                .iter()
                .any(|known| known.len() == last_piece.len() && starts_with(last_piece, known));
            if ends_with_text && is_new && prompts.known.len() < MOST_PROMPTS {
                prompts.known.push(last_piece);
                prompts.known.sort_by_key(|prompt| std::cmp::Reverse(prompt.len()));
            }
        }
        prompts
    }

    /// The tokens of each prompt that leads the line, and then the rest.
    pub fn split(&self, tokens: &[Token]) -> Vec<Range<usize>> {
        let (mut pieces, mut at) = (Vec::new(), 0);
        while at < tokens.len() {
            let known = self
                .known
                .iter()
                .find(|prompt| starts_with(&tokens[at..], prompt))
                .map(|prompt| prompt.len());
            let end = known
                .or_else(|| self.unknown_prompt(&tokens[at..]))
                .map_or(tokens.len(), |length| at + length);
            pieces.push(at..end);
            at = end;
        }
        pieces
    }

    /// A prompt that never has to wait shows by its words, or by what follows it: a line that is
    /// also printed by itself.
    fn unknown_prompt(&self, tokens: &[Token]) -> Option<usize> {
        let is_word = |token: &Token| matches!(token.kind, TokenKind::Word(_));
        let first_word = tokens.iter().position(is_word)?;
        let is_a_request =
            matches!(&tokens[first_word].kind, TokenKind::Word(word) if word.has(Role::Request));
        (first_word + 1..tokens.len().saturating_sub(1).min(LONGEST_PROMPTS)).find(|&at| {
            let (TokenKind::Symbol(sign), rest) = (&tokens[at - 1].kind, &tokens[at..]) else {
                return false;
            };
            let ends_a_prompt =
                ":?;".contains(*sign) || ("=>".contains(*sign) && is_word(&rest[0]));
            let is_a_line = rest.len() < LONGEST_PROMPTS && self.whole_lines.contains(&form(rest));
            ends_a_prompt
                && (is_a_line || (is_a_request && at > first_word + 2 && is_word(&rest[0])))
        })
    }
}

/// The same for lines that differ only in their numbers.
fn form(tokens: &[Token]) -> u64 {
    let mut hasher = DefaultHasher::new();
    for token in tokens {
        match &token.kind {
            TokenKind::Word(word) => word.plain.hash(&mut hasher),
            TokenKind::Symbol(symbol) => symbol.hash(&mut hasher),
            TokenKind::Number(_) => 0u8.hash(&mut hasher),
        }
    }
    hasher.finish()
}

fn starts_with(tokens: &[Token], prompt: &[Token]) -> bool {
    let is_alike = |(token, wanted): (&Token, &Token)| match (&token.kind, &wanted.kind) {
        (TokenKind::Word(word), TokenKind::Word(other)) => word.plain == other.plain,
        (TokenKind::Symbol(symbol), TokenKind::Symbol(other)) => symbol == other,
        (TokenKind::Number(_), TokenKind::Number(_)) => true,
        _ => false,
    };
    tokens.len() >= prompt.len() && tokens.iter().zip(prompt).all(is_alike)
}
