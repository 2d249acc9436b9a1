//! Cuts a program into small overlapping pieces. Programs are compared by the pieces that they
//! share.

use std::collections::{HashMap, HashSet};
use std::hash::{DefaultHasher, Hash, Hasher};

use super::Program;
use crate::language::{Language, Token, TokenKind};
use crate::model::SourceText;
use crate::text::fold;

/// Far more than a semester's program has. The rest is not compared.
const MOST_TOKENS: usize = 30_000;
/// A run of this many tokens that starter code has too, names aside, is starter code.
const BASE_RUN: usize = 12;
const SHORTEST_WORD: usize = 4;

#[derive(Clone, Copy, Debug, Hash, PartialEq)]
pub enum Kind {
    /// A piece of the language's essence, with all names alike.
    Structure,
    /// The same, with names told apart by where they recur.
    Flow,
    /// These two are of the tokens as written, and so show habits that the essence drops.
    Habit,
    HabitFlow,
    Verbatim,
    /// A piece of comments and strings.
    Words,
    Name,
    WrongOutput,
}

impl Kind {
    /// In tokens.
    pub fn length(self) -> usize {
        match self {
            Self::Structure => 12,
            Self::Flow => 16,
            Self::Habit => 8,
            Self::HabitFlow => 20,
            Self::Verbatim => 4,
            Self::Words | Self::Name | Self::WrongOutput => 1,
        }
    }

    /// Its weight when all that programs share is counted, and when only that which survives a
    /// disguise is. In either, a token of copied code adds up to about 1.
    pub fn weights(self) -> [f32; 2] {
        match self {
            Self::Structure => [1.0 / 6.0, 0.5],
            Self::Flow => [0.5 / 6.0, 0.5],
            Self::Habit | Self::HabitFlow | Self::Words | Self::Name => [1.0 / 6.0, 0.0],
            Self::Verbatim => [1.5 / 6.0, 0.0],
            Self::WrongOutput => [2.0, 0.0],
        }
    }
}

pub struct Piece<'s> {
    pub hash: u64,
    pub kind: Kind,
    /// The index of its file.
    pub file: usize,
    /// The least and the greatest of its tokens'.
    pub lines: (usize, usize),
    /// The comment, string, name or output that it is from.
    pub text: &'s str,
}

/// The hashes of all that students were given.
#[derive(Default)]
pub struct Base(HashSet<u64>);

impl Base {
    pub fn of(language: &dyn Language, given: &Program, prose: &str) -> Self {
        let mut hashes: HashSet<_> =
            pieces(language, given, &Self::default()).iter().map(|piece| piece.hash).collect();
        for (source, expanded) in given.sources.iter().zip(&expanded(language, given)) {
            for run in
                language.essence(expanded).into_iter().chain([code(language.tokens(&source.text))])
            {
                hashes.extend(Vec::from_iter(run.iter().map(masked)).windows(BASE_RUN).map(hash));
            }
        }
        hashes.extend(word_hashes(prose));
        Self(hashes)
    }

    /// For each token, whether it is in a run that was given. So what is left of edited starter
    /// code is known too.
    fn coverage(&self, masks: &[u64]) -> Vec<bool> {
        let mut is_given = vec![false; masks.len()];
        for (start, _) in masks
            .windows(BASE_RUN)
            .enumerate()
            .filter(|(_, run)| !self.0.is_empty() && self.0.contains(&hash(run)))
        {
            is_given[start..start + BASE_RUN].fill(true);
        }
        is_given
    }
}

/// The pieces of one kind are in the order of the source.
pub fn pieces<'s>(language: &dyn Language, program: &'s Program, base: &Base) -> Vec<Piece<'s>> {
    let mut found = Vec::new();
    for (file, (source, expanded)) in
        program.sources.iter().zip(&expanded(language, program)).enumerate()
    {
        let mut tokens = language.tokens(&source.text);
        tokens.truncate(MOST_TOKENS);
        for token in &tokens {
            let piece = |kind, hash| Piece {
                hash,
                kind,
                file,
                lines: (token.line, token.line),
                text: token.text,
            };
            if token.kind == TokenKind::Comment || is_string(token) {
                found.extend(
                    word_hashes(token.text).into_iter().map(|hash| piece(Kind::Words, hash)),
                );
            } else if is_name(token) {
                found.push(piece(Kind::Name, hash((Kind::Name, token.text))));
            }
        }
        let is_whole = tokens.len() < MOST_TOKENS;
        let written = code(tokens);
        for kind in [Kind::Habit, Kind::HabitFlow, Kind::Verbatim] {
            found.extend(runs(kind, file, &written, base));
        }
        for part in if is_whole { language.essence(expanded) } else { vec![written] } {
            found.extend(
                [Kind::Structure, Kind::Flow]
                    .into_iter()
                    .flat_map(|kind| runs(kind, file, &part, base)),
            );
        }
    }
    for output in &program.wrong_outputs {
        let hash = hash((Kind::WrongOutput, &output.key));
        found.push(Piece {
            hash,
            kind: Kind::WrongOutput,
            file: 0,
            lines: (0, 0),
            text: &output.shown,
        });
    }
    found.retain(|piece| !base.0.contains(&piece.hash));
    found
}

fn expanded(language: &dyn Language, program: &Program) -> Vec<SourceText> {
    language.expanded(&Vec::from_iter(&program.sources))
}

fn runs<'s>(kind: Kind, file: usize, tokens: &[Token], base: &Base) -> Vec<Piece<'s>> {
    let (masks, length) = (Vec::from_iter(tokens.iter().map(masked)), kind.length());
    let is_given = base.coverage(&masks);
    // How far back each name was last seen.
    let mut last_seen = HashMap::new();
    let back = |(at, token): (usize, &Token)| {
        last_seen.insert(hash(token.text), at).filter(|_| is_name(token)).map(|it| at - it)
    };
    let back: Vec<_> = tokens.iter().enumerate().map(back).collect();
    let spelled = |start: usize, at: usize| match kind {
        Kind::Verbatim => hash(tokens[at].text),
        Kind::Flow | Kind::HabitFlow => {
            back[at].filter(|back| at - back >= start).map_or(masks[at], |back| back as u64)
        }
        _ => masks[at],
    };
    let is_own = |start: &usize| {
        is_given[*start..start + length].iter().filter(|given| **given).count() * 2 <= length
    };
    let piece = |start: usize| {
        let mut hasher = DefaultHasher::new();
        kind.hash(&mut hasher);
        for at in start..start + length {
            hasher.write_u64(spelled(start, at));
        }
        let lines = tokens[start..start + length]
            .iter()
            .fold((usize::MAX, 0), |(least, most), it| (least.min(it.line), most.max(it.line)));
        Piece { hash: hasher.finish(), kind, file, lines, text: "" }
    };
    (0..(tokens.len() + 1).saturating_sub(length)).filter(is_own).map(piece).collect()
}

fn code(mut tokens: Vec<Token>) -> Vec<Token> {
    tokens.retain(|token| token.kind != TokenKind::Comment && !token.text.trim().is_empty());
    tokens
}

/// The hash of every three words in a row, and of each longer word alone, which catches a
/// misspelling.
fn word_hashes(text: &str) -> Vec<u64> {
    let text = fold(&text.replace("\\n", " "));
    let words: Vec<_> = text
        .split(|c: char| !c.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .take(MOST_TOKENS)
        .collect();
    let long = words.chunks(1).filter(|word| word[0].chars().count() >= SHORTEST_WORD);
    words.windows(3).chain(long).map(|words| hash((Kind::Words, words))).collect()
}

fn is_name(token: &Token) -> bool {
    token.kind == TokenKind::Plain
        && token.text.starts_with(|c: char| c.is_alphabetic() || c == '_')
}

/// One character in quotes is rather a value than words.
fn is_string(token: &Token) -> bool {
    token.kind == TokenKind::Literal
        && (token.text.starts_with('"') || (token.text.starts_with('\'') && token.text.len() > 4))
}

fn masked(token: &Token) -> u64 {
    hash(if is_name(token) {
        "a name"
    } else if is_string(token) {
        "a string"
    } else {
        token.text
    })
}

fn hash(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}
