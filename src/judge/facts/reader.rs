//! Cuts a student's printed lines into templates and the values that fill them.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use super::key::{Answer, Key};
use super::lexer::{self, Atom, Commas};
use super::number::Reading;
use super::output::{Content, Line, Run, Template, Value};
use super::vocabulary::{Part, Word, number_word};
use crate::text::{fold, is_letter};

/// Fills in each run's lines and values, and returns the templates that they refer to.
pub fn read_lines(runs: &mut [Run], keys: &[Key], commas: Commas) -> Vec<Template> {
    let answers =
        keys.iter().flat_map(|key| key.dues.iter().flatten()).filter(|due| matches!(due.answer, Answer::Text(_)));
    let answers: HashSet<&str> = answers.map(|due| due.shown.as_str()).collect();
    let mut units: Vec<String> =
        answers.iter().filter(|text| !text.chars().all(char::is_alphabetic)).map(|text| text.to_string()).collect();
    units.sort_by(|a, b| b.len().cmp(&a.len()).then(a.cmp(b)));

    let mut reader = Reader {
        commas,
        units: &units,
        names: HashSet::new(),
        words: HashMap::new(),
        ids: HashMap::new(),
        templates: Vec::new(),
    };
    reader.names = echoed_words(runs).into_iter().chain(answers.iter().map(|text| fold(text))).collect();
    for run in runs {
        (run.lines, run.values) = reader.read(run);
    }
    reader.templates
}

/// Typed words that the program never prints before they are typed: echoes, not its own text.
fn echoed_words(runs: &[Run]) -> HashSet<String> {
    let (mut typed, mut own) = (HashSet::new(), HashSet::new());
    for run in runs {
        // Only the first time counts, and long dialogues repeat their lines.
        let (mut first_typed, mut seen) = (HashMap::new(), HashSet::new());
        for (turn, line) in (1..).zip(run.case.input_lines()).filter(|(_, line)| seen.insert(*line)) {
            for word in String::from_utf8_lossy(line).split(|c| !is_letter(c)).filter(|word| !word.is_empty()) {
                first_typed.entry(fold(word)).or_insert(turn);
            }
        }
        let (mut seen_lines, mut seen) = (HashSet::new(), HashSet::new());
        for (turn, _, line) in run.raw_lines().filter(|(.., line)| seen_lines.insert(*line)) {
            for word in line.split(|c| !is_letter(c)).filter(|word| seen.insert(*word)).map(fold) {
                if first_typed.get(&word).is_none_or(|&typed_at| turn < typed_at) {
                    own.insert(word);
                }
            }
        }
        typed.extend(first_typed.into_keys());
    }
    &typed - &own
}

/// The line `twin` printed again, as line `number` at `offset`. Its values are added to `values`.
fn repeat(twin: &Line, number: usize, offset: usize, values: &mut Vec<Value>) -> Line {
    let (first_value, shift) = (values.len(), offset - twin.bytes.start);
    let moved = |bytes: &Range<usize>| bytes.start + shift..bytes.end + shift;
    values.extend_from_within(twin.values.clone());
    for value in &mut values[first_value..] {
        (value.line, value.bytes) = (number, moved(&value.bytes));
    }
    Line { bytes: moved(&twin.bytes), values: first_value..values.len(), ..*twin }
}

struct Reader<'u> {
    commas: Commas,
    units: &'u [String],
    names: HashSet<String>,
    words: HashMap<String, Word>,
    ids: HashMap<String, usize>,
    templates: Vec<Template>,
}

impl Reader<'_> {
    fn read(&mut self, run: &Run) -> (Vec<Line>, Vec<Value>) {
        let (mut lines, mut values) = (Vec::<Line>::new(), Vec::<Value>::new());
        let (mut id, mut atoms) = (String::new(), Vec::new());
        let mut read_before = HashMap::<&str, usize>::new();
        for (turn, offset, text) in run.raw_lines() {
            let first_value = values.len();
            if let Some(&twin) = read_before.get(text) {
                let copy = repeat(&lines[twin], lines.len(), offset, &mut values);
                lines.push(Line { turn, ..copy });
                continue;
            }
            read_before.insert(text, lines.len());
            id.clear();
            atoms.clear();
            for (bytes, atom) in lexer::atoms(text, self.commas, self.units) {
                let content = match atom {
                    Atom::Number(readings) => Some(Content::Number(readings)),
                    Atom::Word => self.word(&text[bytes.clone()], &mut id),
                    Atom::Symbol(symbol) => {
                        id.push(symbol);
                        None
                    }
                };
                atoms.push((bytes.clone(), content.is_some()));
                id.push_str(if content.is_some() { "\0 " } else { " " });
                let bytes = offset + bytes.start..offset + bytes.end;
                values.extend(content.map(|content| Value {
                    content,
                    slot: atoms.len() - 1,
                    line: lines.len(),
                    bytes,
                }));
            }
            if !self.ids.contains_key(&id) {
                self.ids.insert(id.clone(), self.templates.len());
                self.templates.push(self.template(text, &atoms));
            }
            lines.push(Line {
                template: self.ids[&id],
                turn,
                bytes: offset..offset + text.len(),
                values: first_value..values.len(),
            });
        }
        (lines, values)
    }

    /// A word is a value if it is a name or a number; otherwise it joins the template's `id`.
    fn word(&mut self, text: &str, id: &mut String) -> Option<Content> {
        if !self.words.contains_key(text) {
            self.words.insert(text.to_owned(), Word::new(text));
        }
        let word = &self.words[text];
        if self.names.contains(&word.plain) || self.units.iter().any(|unit| unit == text) {
            return Some(Content::Text(fold(text)));
        }
        let number = number_word(word).map(|value| Content::Number(vec![Reading { value, decimals: 0 }]));
        if number.is_none() {
            id.push_str(&word.plain);
        }
        number
    }

    fn template(&self, text: &str, atoms: &[(Range<usize>, bool)]) -> Template {
        let (mut wording, mut copied) = (String::new(), 0);
        let part = |(bytes, is_value): &(Range<usize>, bool)| {
            let piece = &text[bytes.clone()];
            if *is_value {
                wording.extend([&text[copied..bytes.start], "#"]);
                copied = bytes.end;
                return Part::Value;
            }
            self.words.get(piece).cloned().map_or(Part::Symbol(piece.chars().next().unwrap_or_default()), Part::Word)
        };
        let parts = atoms.iter().map(part).collect();
        wording.push_str(&text[copied..]);
        Template { parts, wording: wording.split_whitespace().collect::<Vec<_>>().join(" ") }
    }
}
