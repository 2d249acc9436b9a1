//! The reference's output by turns, and what a fact's patterns find in it.

use std::cmp::Reverse;
use std::ops::Range;

use crate::judge::output::lexer::{self, Atom};
use crate::judge::output::{Number, NumberFormat};
use crate::judge::words::Part;
use crate::model::{Case, Fact, FactKind, Match, OutputChannel, Pattern};

/// What the reference printed in one turn.
pub struct Turn {
    pub number: usize,
    pub offset: usize,
    pub text: String,
}

/// The turns in which the reference printed something.
pub fn reference_turns(source: &OutputChannel, case: &Case) -> Vec<Turn> {
    let turn = |number, offset, bytes| Turn { number, offset, text: lexer::readable(bytes) };
    match (source, &case.expected.dialogue) {
        (OutputChannel::Screen, Some(dialogue)) => {
            let screen = &case.expected.stdout;
            let spoken =
                dialogue.turns(screen.len()).enumerate().filter(|(_, bytes)| !bytes.is_empty());
            spoken.map(|(number, bytes)| turn(number, bytes.start, &screen[bytes])).collect()
        }
        (OutputChannel::File(name), _) => {
            case.expected.files.get(name).map(|file| turn(0, 0, file)).into_iter().collect()
        }
        (OutputChannel::Screen, None) => Vec::new(),
    }
}

/// One line of the reference's output.
pub struct ReferenceLine {
    pub offset: usize,
    pub text: String,
    /// The nearest line above it in its turn that has words.
    pub heading: String,
}

impl ReferenceLine {
    /// The line that holds the byte at `offset`, within its turn.
    pub fn at(source: &OutputChannel, case: &Case, offset: usize) -> Self {
        let (output, cuts) = match (source, &case.expected.dialogue) {
            (OutputChannel::Screen, Some(dialogue)) => {
                (&case.expected.stdout[..], &dialogue.typed_at[..])
            }
            (OutputChannel::File(name), _) => {
                (case.expected.files.get(name).map_or(&[][..], Vec::as_slice), &[][..])
            }
            (OutputChannel::Screen, None) => (&[][..], &[][..]),
        };
        let turn = cuts.partition_point(|&cut| cut <= offset);
        let (turn_start, turn_end) = (
            cuts[..turn].last().map_or(0, |cut| *cut),
            cuts.get(turn).map_or(output.len(), |cut| *cut),
        );
        let is_line_end = |byte: &u8| *byte == b'\n';
        let start = output[turn_start..offset]
            .iter()
            .rposition(is_line_end)
            .map_or(turn_start, |at| turn_start + at + 1);
        let line = output[start..turn_end].split(is_line_end).next().unwrap_or_default();
        let mut above = output[turn_start..start].rsplit(is_line_end).map(lexer::readable);
        let heading = above.find(|line| line.contains(char::is_alphabetic)).unwrap_or_default();
        Self { offset: start, text: lexer::readable(line), heading }
    }

    /// Its parts, and the index of the value at these `bytes` of the whole output.
    pub fn parts_around(&self, bytes: &Range<usize>) -> (Vec<Part>, usize) {
        lexer::parts_around(&self.text, bytes.start - self.offset..bytes.end - self.offset)
    }

    /// Each with its bytes in the whole output.
    pub fn numbers(&self) -> Vec<(Range<usize>, Number)> {
        let mut numbers = Vec::new();
        for (bytes, atom) in lexer::atoms(&self.text, NumberFormat::Lists) {
            if let Atom::Number(number) = atom {
                numbers.push((self.offset + bytes.start..self.offset + bytes.end, number));
            }
        }
        numbers
    }
}

pub fn patterns(fact: &Fact) -> Vec<&Pattern> {
    match &fact.kind {
        FactKind::Value(_, pattern) => {
            [pattern].into_iter().chain(fact.none.iter().map(|none| &none.pattern)).collect()
        }
        FactKind::Choice { outcomes, .. } => {
            outcomes.iter().map(|outcome| &outcome.pattern).collect()
        }
        FactKind::Message(pattern) | FactKind::Phrase(pattern) => vec![pattern],
        FactKind::Figure(_) => Vec::new(),
    }
}

/// What the fact's patterns find in a turn's text, in order, each with the index of its pattern.
pub fn matches(fact: &Fact, text: &str) -> Vec<(usize, Match)> {
    let (patterns, mut matches) = (patterns(fact), Vec::new());
    for (index, pattern) in patterns.iter().enumerate() {
        matches.extend(pattern.find_in(text).map(|found| (index, found)));
    }
    // Where "prime" and "not prime" overlap, the one that starts first and reaches furthest is
    // meant. If they reach as far, the one that spells out more is.
    let spelled_out =
        |index: usize| patterns[index].text().chars().filter(|c| c.is_alphanumeric()).count();
    matches.sort_by_key(|(index, found)| {
        (found.extent.start, Reverse(found.extent.end), Reverse(spelled_out(*index)))
    });
    matches.dedup_by(|later, earlier| later.1.extent.start < earlier.1.extent.end);
    if let Some(except) = &fact.except {
        matches.retain(|(_, found)| !except.is_in(line_around(text, found.extent.start)));
    }
    if let Some(heading) = &fact.under {
        let Some(heading) = heading.find_in(text).next() else { return Vec::new() };
        matches.retain(|(_, found)| found.extent.start >= heading.extent.end);
        // The first line that has other words ends the section.
        let ends = [heading.extent.end]
            .into_iter()
            .chain(matches.iter().map(|(_, found)| found.extent.end));
        let is_adjacent = |(end, (_, next)): &(usize, &(usize, Match))| {
            let between: Vec<&str> = text[*end..next.extent.start].split('\n').collect();
            !between.iter().skip(1).rev().skip(1).any(|line| line.contains(char::is_alphanumeric))
        };
        let kept = ends.zip(&matches).take_while(is_adjacent).count();
        matches.truncate(kept);
    }
    if let Some(nth) = fact.nth {
        let values =
            matches.extract_if(.., |(_, found)| !found.values.is_empty()).collect::<Vec<_>>();
        matches.extend(values.into_iter().nth(nth - 1));
    }
    matches
}

fn line_around(text: &str, at: usize) -> &str {
    text[text[..at].rfind('\n').map_or(0, |end| end + 1)..].lines().next().unwrap_or_default()
}

/// The places of the blocks of whole lines that hold only spaces and characters that are `drawn`.
pub fn drawn_blocks(text: &str, is_drawn: impl Fn(char) -> bool) -> Vec<Range<usize>> {
    let (mut blocks, mut at) = (Vec::<Range<usize>>::new(), 0);
    for line in text.split_inclusive('\n') {
        if !line.trim().is_empty() && line.chars().all(|c| c.is_whitespace() || is_drawn(c)) {
            match blocks.last_mut().filter(|block| block.end == at) {
                Some(block) => block.end += line.len(),
                None => blocks.push(at..at + line.len()),
            }
        }
        at += line.len();
    }
    blocks
}

/// The places of a figure's rows, without spaces at their ends. A prompt or a label may stand
/// before a row. Empty lines, headings and rules are no rows. A figure that has none of the
/// `characters` may be drawn with any signs.
pub fn figure_rows(text: &str, characters: &str) -> Vec<Range<usize>> {
    let is_own = |c: char| characters.contains(c);
    let (mut rows, mut at, has_own) = (Vec::new(), 0, text.contains(is_own));
    for whole_line in text.split_inclusive('\n') {
        let line = whole_line.trim_end();
        let label = line.trim_end_matches(|c: char| c == ' ' || is_own(c));
        if line.chars().all(|c| may_draw(characters, c)) {
            if line.contains(is_own) || (!has_own && !line.is_empty()) {
                rows.push(at..at + line.len());
            }
        } else if label.len() < line.len() && !label.contains(is_own) {
            rows.push(
                at + label.len() + usize::from(line[label.len()..].starts_with(' '))
                    ..at + line.len(),
            );
        }
        at += whole_line.len();
    }
    rows
}

/// Whether a program may draw with `c` where the reference draws with `characters`.
pub fn may_draw(characters: &str, c: char) -> bool {
    !c.is_alphanumeric() || characters.contains(c)
}
