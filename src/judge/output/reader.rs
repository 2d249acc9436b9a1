//! Cuts a program's printed lines into templates and the values that fill them.

use std::ops::Range;
use std::rc::Rc;

use foldhash::{HashMap, HashSet};

use super::lexer::{self, Atom};
use super::names::Names;
use super::number::{Number, NumberFormat};
use super::prompts::Prompts;
use super::run::{Content, Line, Run, Value};
use super::seams::Seams;
use super::template::{Template, Templates, Token, TokenKind};
use crate::judge::words::Word;
use crate::model::Pattern;

/// What counts as a value besides numbers and typed words, because the answers hold such things.
pub struct Wanted {
    /// For each run, the words of its answers in lower case.
    pub words: Vec<HashSet<String>>,
    /// Whether a bar such as `***` stands for its length.
    pub has_bars: bool,
    /// Whether the ending of `21st` is an answer, and so a word.
    pub has_ordinals: bool,
}

/// Fills in each run's input, lines and values, and returns the templates that they refer to.
pub fn read(runs: &mut [Run], wanted: &Wanted, format: NumberFormat) -> Vec<Template> {
    let mut tokenizer = Tokenizer {
        bar: wanted.has_bars.then(|| bar_sign(runs)).flatten(),
        has_ordinals: wanted.has_ordinals,
        ..Tokenizer::default()
    };
    for run in runs.iter_mut() {
        tokenizer.read_input(run);
    }
    let (mut seams, raw_lines): (_, Vec<_>) =
        (Seams::default(), runs.iter().map(Run::raw_lines).collect());
    for (run, lines) in runs.iter().zip(&raw_lines) {
        for (turn, bytes) in lines {
            seams.learn(run.text(bytes), run.waits_after(*turn, bytes.end));
        }
    }
    let mut printed = Vec::new();
    for ((run, lines), answers) in runs.iter().zip(raw_lines).zip(&wanted.words) {
        printed.push(tokenizer.read_output(run, seams.split_all(run, lines, answers), format));
    }
    let first_times: Vec<Vec<(usize, &[Token])>> =
        printed.iter().map(|lines| first_times(lines)).collect();
    let names = Names::learn(runs, &wanted.words, &first_times);
    let mut seen = HashSet::default();
    let waiting = printed
        .iter()
        .flatten()
        .filter(|line| line.ends_at_a_read && seen.insert(line.tokens.as_ptr()));
    let prompts = Prompts::learn(
        waiting.map(|line| &*line.tokens),
        tokenizer.lines.values().map(|tokens| &**tokens),
    );

    let mut templates = Templates::default();
    for (index, (run, printed)) in runs.iter_mut().zip(&printed).enumerate() {
        // Long dialogues repeat their lines, and a line reads the same throughout a run.
        let mut known = HashMap::default();
        for line in printed {
            let pieces = known.entry(line.tokens.as_ptr()).or_insert_with(|| {
                let (text, is_value) =
                    (run.text(&line.bytes), names.values_in(index, &line.tokens));
                let pieces = prompts.split(&line.tokens).into_iter();
                let with_template = |piece: Range<usize>| {
                    (
                        templates.id(text, &line.tokens[piece.clone()], &is_value[piece.clone()]),
                        piece,
                    )
                };
                pieces.map(with_template).collect::<Vec<_>>()
            });
            for (template, piece) in pieces.iter() {
                add_line(
                    run,
                    line,
                    &line.tokens[piece.clone()],
                    *template,
                    templates.get(*template),
                );
            }
        }
    }
    templates.into_list()
}

/// The sign that a program draws its bars with: the one whose number in a line varies most.
fn bar_sign(runs: &[Run]) -> Option<char> {
    let lines: Vec<&str> = runs
        .iter()
        .flat_map(|run| run.raw_lines().into_iter().map(|(_, bytes)| run.text(&bytes)))
        .collect();
    let lengths = |sign: &char| {
        lines.iter().map(|line| line.matches(*sign).count()).collect::<HashSet<_>>().len()
    };
    Pattern::BARS.chars().rev().max_by_key(lengths)
}

struct Printed {
    turn: usize,
    bytes: Range<usize>,
    tokens: Rc<[Token]>,
    /// Whether the program read a line while the cursor stood at its end.
    ends_at_a_read: bool,
}

/// Keeps one copy of each word and of each line's tokens.
#[derive(Default)]
struct Tokenizer {
    /// The sign whose bars stand for their lengths.
    bar: Option<char>,
    has_ordinals: bool,
    lines: HashMap<String, Rc<[Token]>>,
    typed: HashMap<Vec<u8>, Rc<[Content]>>,
}

impl Tokenizer {
    fn tokens(&mut self, line: &str, format: NumberFormat) -> Rc<[Token]> {
        if let Some(tokens) = self.lines.get(line) {
            return Rc::clone(tokens);
        }
        let mut tokens = Vec::<Token>::new();
        for (mut bytes, atom) in lexer::atoms(line, format) {
            let kind = match atom {
                Atom::Symbol(bar) if self.bar == Some(bar) => {
                    // A bar may have spaces in it.
                    bytes.start = tokens
                        .pop_if(|last| line[last.bytes.clone()].starts_with(bar))
                        .map_or(bytes.start, |last| last.bytes.start);
                    TokenKind::Number(
                        Number::whole(line[bytes.clone()].matches(bar).count() as f64),
                    )
                }
                Atom::Word => TokenKind::Word(Word::new(&line[bytes.clone()])),
                Atom::Number(number) => TokenKind::Number(number),
                Atom::Symbol(symbol) => TokenKind::Symbol(symbol),
            };
            let ending = bytes.end..bytes.end + lexer::suffix_length(&line[bytes.end..]);
            let is_an_ordinal =
                self.has_ordinals && matches!(kind, TokenKind::Number(_)) && !ending.is_empty();
            tokens.push(Token { bytes, kind });
            if is_an_ordinal {
                tokens.push(Token {
                    kind: TokenKind::Word(Word::new(&line[ending.clone()])),
                    bytes: ending,
                });
            }
        }
        Rc::clone(self.lines.entry(line.to_owned()).or_insert(tokens.into()))
    }

    fn read_input(&mut self, run: &mut Run) {
        for (turn, line) in (1..).zip(run.case.input_lines()) {
            // A file is written with all of the input known.
            let turn = if run.last_turn == 0 { 0 } else { turn };
            for content in self.typed(line).iter() {
                let list =
                    if content.is_word() { &mut run.typed_words } else { &mut run.typed_numbers };
                list.push((turn, content.clone()));
            }
        }
    }

    fn typed(&mut self, line: &[u8]) -> Rc<[Content]> {
        if let Some(contents) = self.typed.get(line) {
            return Rc::clone(contents);
        }
        let text = lexer::readable(line);
        let content = |(bytes, atom): (Range<usize>, Atom)| match atom {
            Atom::Word => Some(Content::Word(Word::new(&text[bytes]))),
            Atom::Number(number) => Some(Content::Number(number)),
            Atom::Symbol(_) => None,
        };
        let contents =
            lexer::atoms(&text, NumberFormat::Lists).into_iter().filter_map(content).collect();
        Rc::clone(self.typed.entry(line.to_owned()).or_insert(contents))
    }

    fn read_output(
        &mut self,
        run: &Run,
        lines: Vec<(usize, Range<usize>)>,
        format: NumberFormat,
    ) -> Vec<Printed> {
        let mut printed = Vec::new();
        for (turn, bytes) in lines {
            let (tokens, ends_at_a_read) =
                (self.tokens(run.text(&bytes), format), run.waits_after(turn, bytes.end));
            if !tokens.is_empty() {
                printed.push(Printed { turn, bytes, tokens, ends_at_a_read });
            }
        }
        printed
    }
}

/// Each different line of a run, with the turn in which it first appears.
fn first_times(lines: &[Printed]) -> Vec<(usize, &[Token])> {
    let mut seen = HashSet::default();
    lines
        .iter()
        .filter(|line| seen.insert(line.tokens.as_ptr()))
        .map(|line| (line.turn, &*line.tokens))
        .collect()
}

/// Adds a piece of a printed line, which consists of `tokens`, as a line of its own.
fn add_line(run: &mut Run, printed: &Printed, tokens: &[Token], id: usize, template: &Template) {
    let (offset, first_value) = (printed.bytes.start, run.values.len());
    for place in &template.places {
        let Token { bytes, kind } = &tokens[place.part];
        let content = match kind {
            TokenKind::Number(number) => Content::Number(*number),
            TokenKind::Word(word) if place.is_spelled => {
                Content::Number(Number::whole(word.number.unwrap_or_default()))
            }
            TokenKind::Word(word) => Content::Word(Rc::clone(word)),
            TokenKind::Symbol(_) => unreachable!("a symbol is never a value"),
        };
        run.values.push(Value {
            content,
            slot: 0,
            line: run.lines.len(),
            bytes: offset + bytes.start..offset + bytes.end,
        });
    }
    let is_last_piece = tokens.as_ptr_range().end == printed.tokens.as_ptr_range().end;
    let end =
        if is_last_piece { printed.bytes.end } else { offset + tokens[tokens.len() - 1].bytes.end };
    run.lines.push(Line {
        template: id,
        turn: printed.turn,
        bytes: offset + tokens[0].bytes.start..end,
        values: first_value..run.values.len(),
        shape: 0,
        heading: None,
    });
}
