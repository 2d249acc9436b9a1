//! A line with its values masked, and where those values stand.

use std::ops::Range;
use std::rc::Rc;

use foldhash::HashMap;

use super::number::Number;
use crate::judge::words::{Part, Role, Word};
use crate::text::shorten;

/// They end a label, or a step of a calculation.
const SEGMENT_ENDS: &str = "=:>→|()";
/// They can be all that tells two messages apart.
const MEANINGFUL_SYMBOLS: &str = "<>=≠+-✓✔✅✗✘❌↑↓▲▼";
/// A group of more values is quoted as one `#`.
const LONGEST_TUPLE: usize = 3;
/// In characters. It keeps the work linear in a very long line.
const LONGEST_LEAD: usize = 80;

pub struct Token {
    /// In its line.
    pub bytes: Range<usize>,
    pub kind: TokenKind,
}

pub enum TokenKind {
    Word(Rc<Word>),
    Number(Number),
    Symbol(char),
}

pub struct Template {
    /// One for each token.
    pub parts: Vec<Part>,
    /// One for each value.
    pub places: Vec<ValuePlace>,
    /// As the program first printed it, with `#` for values.
    pub wording: String,
    /// The same for templates that say the same, whatever their punctuation and however many values
    /// they list.
    pub message: usize,
    /// The same also where words differ in their endings, as in "1 time" and "2 times".
    pub shape: usize,
    pub has_words: bool,
}

/// Values with no words between them form a *group*. A sign such as `=` starts a new *segment* of
/// it.
#[derive(Clone, Default)]
pub struct ValuePlace {
    /// Its index in the template's parts.
    pub part: usize,
    pub group: usize,
    /// The same for groups that follow the same words, whatever comes after them.
    pub lead: usize,
    pub segment: usize,
    pub is_in_last_segment: bool,
    /// How many values of its kind, word or number, stand before it in its group, and how many
    /// after.
    pub before: usize,
    pub after: usize,
    /// The word or symbol on each side, by number.
    pub left: Option<usize>,
    pub right: Option<usize>,
    /// A number in letters. It stays a word of the template too, as "first" may be what tells two
    /// messages apart.
    pub is_spelled: bool,
}

/// Numbers the templates, and the messages, shapes and neighbours that they share.
#[derive(Default)]
pub struct Templates {
    list: Vec<Template>,
    by_text: HashMap<String, usize>,
    ids: HashMap<String, usize>,
}

impl Templates {
    pub fn get(&self, id: usize) -> &Template {
        &self.list[id]
    }

    pub fn into_list(self) -> Vec<Template> {
        self.list
    }

    /// The template of the `tokens` of `line`.
    pub fn id(&mut self, line: &str, tokens: &[Token], is_value: &[bool]) -> usize {
        let mut key = String::new();
        for (token, is_value) in tokens.iter().zip(is_value) {
            match &token.kind {
                TokenKind::Word(_) if *is_value => key.push('\u{1}'),
                TokenKind::Word(word) => key.extend([&word.plain, " "]),
                TokenKind::Number(_) => key.push('\0'),
                TokenKind::Symbol(symbol) => key.push(*symbol),
            }
        }
        if !self.by_text.contains_key(&key) {
            let template = self.template(line, tokens, is_value);
            self.by_text.insert(key.clone(), self.list.len());
            self.list.push(template);
        }
        self.by_text[&key]
    }

    fn number(&mut self, text: String) -> usize {
        let next = self.ids.len();
        *self.ids.entry(text).or_insert(next)
    }

    fn template(&mut self, line: &str, tokens: &[Token], is_value: &[bool]) -> Template {
        let part = |(token, is_value): (&Token, &bool)| match &token.kind {
            TokenKind::Word(word) if !is_value => Part::Word(Rc::clone(word)),
            TokenKind::Symbol(symbol) => Part::Symbol(*symbol),
            _ => Part::Value,
        };
        let parts: Vec<Part> = tokens.iter().zip(is_value).map(part).collect();
        let (groups, has_values) = (groups(&parts), parts.iter().any(Part::is_value));
        let (mut shape, mut message, mut at) = (String::new(), String::new(), 0);
        let mut leads = Vec::new();
        let mut next_groups = groups.iter().peekable();
        while at < parts.len() {
            let group = next_groups.next_if(|group| group.start == at).cloned();
            let piece = group.clone().unwrap_or(at..at + 1);
            if group.is_some() {
                leads.push(self.number(format!("lead {}", shorten(&shape, LONGEST_LEAD))));
            }
            match &parts[at] {
                Part::Word(word) => {
                    // Beside a value, a number in letters is a label, as in "second largest: 7".
                    shape.extend([
                        if group.is_some() && !has_values { "$" } else { word.stem() },
                        " ",
                    ]);
                    message.extend([&word.plain, " "]);
                }
                Part::Symbol(symbol) => {
                    if MEANINGFUL_SYMBOLS.contains(*symbol) {
                        message.push(*symbol);
                    }
                }
                Part::Value => {
                    shape.push('#');
                    message.push('#');
                    let signs = parts[piece.clone()].iter().filter_map(Part::symbol);
                    message.extend(
                        signs.filter(|sign| {
                            piece.len() <= LONGEST_TUPLE + 1 && "<>=≠".contains(*sign)
                        }),
                    );
                }
            }
            at = piece.end;
        }
        let mut places: Vec<ValuePlace> = groups
            .iter()
            .enumerate()
            .flat_map(|(id, group)| self.places(&parts, tokens, id, group))
            .collect();
        for place in &mut places {
            place.lead = leads[place.group];
        }
        Template {
            places,
            wording: wording(line, tokens, &parts, &groups),
            has_words: shape.contains(char::is_alphabetic),
            message: self.number(format!("message {message}")),
            shape: self.number(format!("shape {shape}")),
            parts,
        }
    }

    fn places(
        &mut self,
        parts: &[Part],
        tokens: &[Token],
        group: usize,
        extent: &Range<usize>,
    ) -> Vec<ValuePlace> {
        let is_word = |part: usize| usize::from(matches!(tokens[part].kind, TokenKind::Word(_)));
        let (mut places, mut counts, mut segment) = (Vec::<ValuePlace>::new(), [0, 0], 0);
        for part in extent.clone() {
            if parts[part].symbol().is_some_and(|symbol| SEGMENT_ENDS.contains(symbol)) {
                segment = places.last().map_or(0, |last| last.segment + 1);
            }
            if parts[part].is_value() || extent.len() == 1 {
                let (left, right) = (
                    self.neighbour(parts.get(part.wrapping_sub(1))),
                    self.neighbour(parts.get(part + 1)),
                );
                let (before, is_spelled) = (counts[is_word(part)], !parts[part].is_value());
                places.push(ValuePlace {
                    part,
                    group,
                    segment,
                    before,
                    left,
                    right,
                    is_spelled,
                    ..ValuePlace::default()
                });
                counts[is_word(part)] += 1;
            }
        }
        for place in &mut places {
            place.after = counts[is_word(place.part)] - place.before - 1;
            place.is_in_last_segment = place.segment == segment;
        }
        places
    }

    fn neighbour(&mut self, part: Option<&Part>) -> Option<usize> {
        match part? {
            Part::Word(word) => Some(self.number(word.stem().to_owned())),
            Part::Symbol(symbol) => Some(self.number(symbol.to_string())),
            Part::Value => None,
        }
    }
}

/// Each from its first value to its last. A number in letters is a group by itself.
fn groups(parts: &[Part]) -> Vec<Range<usize>> {
    let (mut groups, mut is_open) = (Vec::<Range<usize>>::new(), false);
    for (at, part) in parts.iter().enumerate() {
        match (part, groups.last_mut()) {
            (Part::Value, Some(group)) if is_open => group.end = at + 1,
            (Part::Value, _) => {
                groups.push(at..at + 1);
                is_open = true;
            }
            (Part::Word(word), _) => {
                is_open &= word.has(Role::Joiner) && parts.get(at + 1).is_some_and(Part::is_value);
                groups.extend(word.number.map(|_| at..at + 1));
            }
            (Part::Symbol(_), _) => {}
        }
    }
    groups
}

/// A list, or a typed text, is one `#`, so that a question about the line fits every case.
fn wording(line: &str, tokens: &[Token], parts: &[Part], groups: &[Range<usize>]) -> String {
    let (mut wording, mut copied) = (String::new(), tokens[0].bytes.start);
    for group in groups {
        let values: Vec<usize> = group.clone().filter(|&part| parts[part].is_value()).collect();
        let has_word = values.iter().any(|&part| matches!(tokens[part].kind, TokenKind::Word(_)));
        let chunk = if has_word || values.len() > LONGEST_TUPLE { values.len().max(1) } else { 1 };
        for masked in values.chunks(chunk) {
            wording.extend([&line[copied..tokens[masked[0]].bytes.start], "#"]);
            copied = tokens[masked[masked.len() - 1]].bytes.end;
        }
    }
    wording.push_str(&line[copied..tokens[tokens.len() - 1].bytes.end]);
    wording.split_whitespace().collect::<Vec<_>>().join(" ")
}
