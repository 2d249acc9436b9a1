//! Writes the shortest pattern that finds a fact's values in the solution's output, and nothing else.

use std::collections::BTreeSet;
use std::ops::Range;

use indexmap::IndexSet;
use toml::{Table, Value};

use super::fields::Field;
use super::lines::{Line, Printed};
use crate::judge::facts::matches;
use crate::model::{Fact, FactKind, Outcome, Pattern, PatternOptions, Shape};

/// More would not be readable, and would not fit new cases.
const MOST_ALTERNATIVES: usize = 8;
const MOST_NTH: usize = 8;

/// How much of a line a pattern holds.
#[derive(Clone, Copy, PartialEq)]
enum Extent {
    /// The words that lead up to the value.
    Label,
    /// As far as the values on each side.
    Clause,
    FromStart,
    Whole,
    /// With the prompt that leads the line.
    WithPrompt,
}

/// A case, a turn's index and an offset in its text.
type Position = (usize, usize, usize);

/// What a pattern needs besides its text to find the right lines.
#[derive(Clone, Copy, PartialEq)]
enum Aid {
    Nothing,
    WholeLine,
    Under,
    Except,
    Nth(usize),
}

/// A fact for which a pattern is sought.
pub struct Wanted<'a> {
    pub shape: Shape,
    pub fields: &'a [&'a Field],
    /// All the fields of the same lines.
    pub others: &'a [&'a Field],
    pub separator: &'a str,
}

/// The keys of the fact, by the simplest way that works.
pub fn for_values(printed: &Printed, wanted: &Wanted) -> Option<Table> {
    let plain = [Extent::Label, Extent::Clause, Extent::FromStart, Extent::Whole].map(|extent| (extent, Aid::Nothing));
    let aided = [
        (Extent::Whole, Aid::WholeLine),
        (Extent::WithPrompt, Aid::Nothing),
        (Extent::Whole, Aid::Under),
        (Extent::Whole, Aid::Except),
    ];
    let counted = (1..=MOST_NTH).filter(|_| !wanted.shape.is_collection()).map(|nth| (Extent::Whole, Aid::Nth(nth)));
    plain.into_iter().chain(aided).chain(counted).find_map(|(extent, aid)| attempt(printed, wanted, extent, aid))
}

fn attempt(printed: &Printed, wanted: &Wanted, extent: Extent, aid: Aid) -> Option<Table> {
    let places = || wanted.fields.iter().flat_map(|field| &field.places);
    let (lines, whole_line) = (places().map(|(line, _)| *line).collect::<BTreeSet<_>>(), aid != Aid::Nothing);
    let texts =
        lines.iter().map(|&line| text(printed, line, wanted, extent, whole_line)).collect::<Option<IndexSet<_>>>()?;
    let texts = Some(Vec::from_iter(texts)).filter(|texts| texts.len() <= MOST_ALTERNATIVES)?;
    let pattern =
        Pattern::new(&texts, Some(wanted.shape), PatternOptions { whole_line, separator: Some(wanted.separator) })
            .ok()?;

    let is_implied = texts == [Pattern::HOLE] && wanted.shape.is_collection();
    let mut keys = Table::from_iter([(wanted.shape.key().to_owned(), one_or_more(texts))]);
    keys.extend((!wanted.separator.is_empty()).then(|| ("separator".to_owned(), wanted.separator.into())));
    keys.extend((whole_line && !is_implied).then(|| ("whole_line".to_owned(), true.into())));
    let mut fact = Fact::new(FactKind::Value(wanted.shape, pattern));
    match aid {
        Aid::Nothing if extent == Extent::Label => add_none(printed, &mut fact, &mut keys),
        Aid::Nothing | Aid::WholeLine => {}
        Aid::Under => add_heading(heading_of(printed, *lines.first()?)?, &mut fact, &mut keys),
        Aid::Except => add_exceptions(printed, &lines, &mut fact, &mut keys),
        Aid::Nth(nth) => {
            fact.nth = Some(nth);
            keys.insert("nth".to_owned(), (nth as i64).into());
        }
    }
    let position = |line: &Line, at: usize| (line.case, line.turn, line.offset + at);
    let values = places().map(|(line, bytes)| (position(&printed.lines[*line], bytes.start), bytes.len())).collect();
    (found_values(printed, &fact) == values).then_some(keys)
}

/// The keys of a histogram whose lines have these labels.
pub fn for_histogram(printed: &Printed, labels: &Field) -> Option<Table> {
    let (line, label) = (&printed.lines[labels.places[0].0], &labels.places[0].1);
    let after = line.text[label.end..].trim_end_matches(|c: char| Pattern::BARS.contains(c) || c == ' ');
    let text = format!("{}{{}}{after} {{}}", &line.text[line.start..label.start])
        .split_whitespace()
        .collect::<Vec<_>>()
        .join(" ");
    let options = PatternOptions { whole_line: true, separator: None };
    let pattern = Pattern::new(std::slice::from_ref(&text), Some(Shape::Histogram), options).ok()?;
    let mut fact = Fact::new(FactKind::Value(Shape::Histogram, pattern));
    let mut keys = Table::from_iter([("histogram".to_owned(), text.into()), ("whole_line".to_owned(), true.into())]);
    // A heading looks like a label with an empty bar.
    if let Some(heading) = heading_of(printed, labels.places[0].0).filter(|heading| !matches(&fact, heading).is_empty())
    {
        add_heading(heading, &mut fact, &mut keys);
    }
    (found_values(printed, &fact).len() == labels.places.len() * 2).then_some(keys)
}

fn heading_of(printed: &Printed, line: usize) -> Option<String> {
    let above = printed.lines[..line].last().filter(|above| above.place() == printed.lines[line].place())?;
    Some(above.wording()).filter(|heading| heading.contains(char::is_alphabetic))
}

fn add_heading(heading: String, fact: &mut Fact, keys: &mut Table) {
    fact.under = message_pattern(std::slice::from_ref(&heading));
    keys.insert("under".to_owned(), heading.into());
}

/// For lines such as "Longest word: none", which have the fact's label and only the source's own text after it.
fn add_none(printed: &Printed, fact: &mut Fact, keys: &mut Table) {
    let texts = wordings(
        printed.lines.iter().filter(|line| line.filled_gaps().is_empty() && !matches(fact, &line.text).is_empty()),
    );
    fact.none = message_pattern(&texts).map(|pattern| Outcome { name: String::new(), pattern, words: Vec::new() });
    keys.extend(fact.none.is_some().then(|| ("none".to_owned(), one_or_more(texts))));
}

/// For the lines that the fact's patterns fit, besides its `own`.
fn add_exceptions(printed: &Printed, own: &BTreeSet<usize>, fact: &mut Fact, keys: &mut Table) {
    let others = printed.lines.iter().enumerate().filter(|(index, _)| !own.contains(index)).map(|(_, line)| line);
    let texts = wordings(others.filter(|line| !line.constants.is_empty() && !matches(fact, &line.text).is_empty()));
    fact.except = message_pattern(&texts);
    keys.extend(fact.except.is_some().then(|| ("except".to_owned(), one_or_more(texts))));
}

/// Each different one, without the wildcards at its ends.
fn wordings<'l>(lines: impl Iterator<Item = &'l Line>) -> Vec<String> {
    Vec::from_iter(lines.map(|line| line.wording().trim_matches([' ', '*']).to_owned()).collect::<IndexSet<_>>())
}

fn message_pattern(texts: &[String]) -> Option<Pattern> {
    let is_readable = (1..=MOST_ALTERNATIVES).contains(&texts.len());
    is_readable.then(|| Pattern::new(texts, None, PatternOptions::default()).ok())?
}

fn found_values(printed: &Printed, fact: &Fact) -> BTreeSet<(Position, usize)> {
    let mut found = BTreeSet::new();
    for (case, turns) in printed.turns.iter().enumerate() {
        for (index, turn) in turns.iter().enumerate() {
            let values = matches(fact, &turn.text).into_iter().flat_map(|(_, each)| each.values);
            found.extend(values.map(|value| ((case, index, value.start), value.len())));
        }
    }
    found
}

/// One line's pattern. `None` if this extent would say nothing of where the value is.
fn text(printed: &Printed, index: usize, wanted: &Wanted, extent: Extent, whole_line: bool) -> Option<String> {
    let line = &printed.lines[index];
    let in_line = |fields: &[&Field]| -> Vec<Range<usize>> {
        let places = fields.iter().flat_map(|field| {
            field.places.binary_search_by_key(&index, |(line, _)| *line).ok().map(|at| &field.places[at].1)
        });
        places.cloned().collect()
    };
    let own = in_line(wanted.fields);
    let mut all: Vec<Range<usize>> = [in_line(wanted.others), own.clone()].concat();
    // Gaps that no field covers vary too.
    let is_covered = |gap: &Range<usize>| all.iter().any(|value| gap.contains(&value.start));
    let uncovered: Vec<_> = line.filled_gaps().into_iter().filter(|gap| !is_covered(gap)).collect();
    all.extend(uncovered);
    all.sort_by_key(|bytes| bytes.start);
    all.dedup();
    let (first, last) = (own.iter().map(|bytes| bytes.start).min()?, own.iter().map(|bytes| bytes.end).max()?);
    let previous_end = all.iter().map(|bytes| bytes.end).rfind(|&end| end <= first).unwrap_or(line.start);
    let next_start = all.iter().map(|bytes| bytes.start).find(|&start| start >= last).unwrap_or(line.text.len());
    let prompt_start = line.text[..line.start].trim_end_matches(|c: char| !c.is_alphanumeric()).len();
    let prompt_word = line.text[..prompt_start].trim_end_matches(char::is_alphabetic).len();
    let span = match extent {
        Extent::Label => previous_end..last,
        Extent::Clause => previous_end..next_start,
        Extent::FromStart => line.start..last,
        Extent::Whole => line.start..line.text.len(),
        Extent::WithPrompt => prompt_word..line.text.len(),
    };
    let (mut text, mut copied) = (String::new(), span.start);
    for bytes in all.iter().filter(|bytes| span.contains(&bytes.start)) {
        text.extend([&line.text[copied..bytes.start], if own.contains(bytes) { Pattern::HOLE } else { "*" }]);
        copied = bytes.end;
    }
    text += &line.text[copied..span.end];
    let text = text.split_whitespace().collect::<Vec<_>>().join(" ");
    let text = if whole_line {
        &text
    } else {
        text.trim_start_matches([' ', '*', ',', ';', ')']).trim_end_matches([' ', '*'])
    };
    let has_label = text.split_whitespace().any(|word| word.chars().filter(|c| c.is_alphabetic()).count() > 2);
    (has_label || whole_line || !matches!(extent, Extent::Label | Extent::Clause) && text != Pattern::HOLE)
        .then(|| text.to_owned())
}

/// The patterns for the outcomes of a choice, or for one message, and the further keys that they need.
/// Each outcome is given as its lines.
pub fn for_messages(printed: &Printed, outcomes: &[&[usize]]) -> Option<(Vec<Value>, Table)> {
    let mut wanted = BTreeSet::new();
    for (outcome, lines) in outcomes.iter().enumerate() {
        wanted.extend(
            lines.iter().map(|&line| &printed.lines[line]).map(|line| ((line.case, line.turn, line.offset), outcome)),
        );
    }
    for aid in [Aid::Nothing, Aid::WholeLine, Aid::Except] {
        let options = PatternOptions { whole_line: aid == Aid::WholeLine, separator: None };
        let texts: Vec<Vec<String>> =
            outcomes.iter().map(|lines| message_texts(printed, lines, options.whole_line)).collect();
        let patterns = texts.iter().map(|texts| Pattern::new(texts, None, options).ok()).collect::<Option<Vec<_>>>()?;
        let outcome = |pattern| Outcome { name: String::new(), pattern, words: Vec::new() };
        let mut fact =
            Fact::new(FactKind::Choice { outcomes: patterns.into_iter().map(outcome).collect(), than: Vec::new() });
        let mut keys = Table::from_iter(options.whole_line.then(|| ("whole_line".to_owned(), true.into())));
        if aid == Aid::Except {
            add_exceptions(printed, &outcomes.concat().into_iter().collect(), &mut fact, &mut keys);
        }
        if found_messages(printed, &fact) == wanted && texts.iter().all(|texts| texts.len() <= MOST_ALTERNATIVES) {
            return Some((texts.into_iter().map(one_or_more).collect(), keys));
        }
    }
    None
}

fn message_texts(printed: &Printed, lines: &[usize], whole_line: bool) -> Vec<String> {
    let wordings = lines.iter().map(|&line| printed.lines[line].wording());
    let trimmed = |wording: String| {
        wording.trim_start_matches([' ', '*', ':', '-']).trim_end_matches([' ', '*', '.', ':', '!']).to_owned()
    };
    Vec::from_iter(wordings.map(|wording| if whole_line { wording } else { trimmed(wording) }).collect::<IndexSet<_>>())
}

/// Where each line starts that has one of the outcomes, and which.
fn found_messages(printed: &Printed, fact: &Fact) -> BTreeSet<(Position, usize)> {
    let mut found = BTreeSet::new();
    for (case, turns) in printed.turns.iter().enumerate() {
        for (index, turn) in turns.iter().enumerate() {
            for (outcome, each) in matches(fact, &turn.text) {
                let line_start = turn.text[..each.extent.start].rfind('\n').map_or(0, |end| end + 1);
                found.insert(((case, index, line_start), outcome));
            }
        }
    }
    found
}

fn one_or_more(mut texts: Vec<String>) -> Value {
    if texts.len() == 1 { texts.remove(0).into() } else { texts.into() }
}
