//! Writes the shortest patterns that find a fact in the solution's output, and nothing else.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;
use std::sync::LazyLock;

use indexmap::IndexSet;
use regex::Regex;
use toml::{Table, Value};

use super::draft::{Draft, Subject};
use super::fields::shared_end;
use super::lines::{Line, Printed};
use crate::judge::facts::matches;
use crate::model::{Fact, FactKind, Outcome, Pattern, PatternOptions, Shape};

/// More would not be readable, and would not fit new cases.
const MOST_ALTERNATIVES: usize = 16;
const MOST_NTH: usize = 8;

/// How much of a line a pattern holds.
#[derive(Clone, Copy, PartialEq)]
enum Extent {
    /// The words that lead up to the value in every line.
    SharedWords,
    /// The words that lead up to it in each.
    Label,
    /// As far as the values on each side.
    Clause,
    FromStart,
    Whole,
    /// With the nearest words of the prompts that share the line.
    WithPrompts,
}

/// What a pattern needs besides its text to find the right lines.
#[derive(Clone, Copy, PartialEq)]
enum Aid {
    Nothing,
    WholeLine,
    Under,
    Except,
    /// For a result that shares its line with another sentence.
    ExceptInPart,
    Nth(usize),
}

/// What a fact finds: by case, the start and end of each value, or the start of a line and the
/// index of its pattern.
type Found = BTreeSet<(usize, usize, usize)>;

/// The keys of the fact, by the simplest way that works.
pub fn keys(printed: &Printed, draft: &Draft) -> Option<Table> {
    let plain =
        [Extent::SharedWords, Extent::Label, Extent::Clause, Extent::FromStart, Extent::Whole]
            .map(|extent| (extent, Aid::Nothing));
    let aided = [
        (Extent::Whole, Aid::WholeLine),
        (Extent::WithPrompts, Aid::Nothing),
        (Extent::Whole, Aid::Under),
        (Extent::Whole, Aid::Except),
        (Extent::Whole, Aid::ExceptInPart),
    ];
    let counted = (1..=MOST_NTH).map(|nth| (Extent::Whole, Aid::Nth(nth)));
    let mut ways = plain.into_iter().chain(aided).chain(counted);
    let mut keys = ways.find_map(|(extent, aid)| attempt(printed, draft, extent, aid))?;
    keys.extend(draft.options.clone());
    Some(keys)
}

fn attempt(printed: &Printed, draft: &Draft, extent: Extent, aid: Aid) -> Option<Table> {
    let whole_line = !matches!(aid, Aid::Nothing | Aid::ExceptInPart);
    let separator = draft.options.get("separator").and_then(Value::as_str);
    let options = PatternOptions { whole_line, separator, holds_words: false };
    let (mut keys, mut wanted) = (Table::new(), Found::new());
    let mut outcome = |index: usize, lines: &[usize], options: PatternOptions| {
        let lines: Vec<&Line> = lines.iter().map(|&line| &printed.lines[line]).collect();
        wanted.extend(lines.iter().map(|line| (line.case, line.offset, index)));
        let wordings = lines.iter().map(|line| line.wording());
        let texts = alternatives(
            wordings
                .map(|wording| if options.whole_line { wording } else { message_text(&wording) }),
        )?;
        let pattern = Pattern::new(&texts, None, options).ok()?;
        Some((one_or_more(texts), Outcome { name: String::new(), pattern, words: Vec::new() }))
    };
    let mut fact = match &draft.subject {
        Subject::Figure { characters, .. } => {
            return Some(Table::from_iter([("figure".to_owned(), characters.clone().into())]));
        }
        Subject::Outcomes(all) => {
            let (mut choice, mut outcomes) = (Table::new(), Vec::new());
            for (index, (name, lines)) in all.iter().enumerate() {
                let (texts, pattern) = outcome(index, lines, options)?;
                choice.insert(name.clone(), texts);
                outcomes.push(pattern);
            }
            match choice.remove("") {
                Some(message) => keys.insert("message".to_owned(), message),
                None => keys.insert("choice".to_owned(), choice.into()),
            };
            Fact::new(FactKind::Choice { outcomes, than: Vec::new() })
        }
        Subject::Values { shape, places, none } => {
            let none = if none.is_empty() {
                None
            } else {
                Some(outcome(1, none, PatternOptions::default())?)
            };
            for &(line, value) in places {
                let (line, bytes) =
                    (&printed.lines[line], &printed.lines[line].values[value].bytes);
                wanted.insert((line.case, line.offset + bytes.start, line.offset + bytes.end));
            }
            let mut texts = value_texts(printed, *shape, places, extent, whole_line)?;
            if shape.is_collection() {
                // A list of words would swallow the words that only a longer pattern spells out.
                texts.sort_by_key(|text| std::cmp::Reverse(text.len()));
            }
            let has_a_word = |&(line, value): &(usize, usize)| {
                let mut words = printed.lines[line].value(value).split([' ', '\t', ',', ';', '-']);
                words.any(|word| word.starts_with(char::is_alphabetic) && Some(word) != separator)
            };
            let holds_words = shape.is_collection() && places.iter().any(has_a_word);
            let pattern =
                Pattern::new(&texts, Some(*shape), PatternOptions { holds_words, ..options })
                    .ok()?;
            keys.insert(shape.key(holds_words).to_owned(), one_or_more(texts));
            let mut fact = Fact::new(FactKind::Value(*shape, pattern));
            if let Some((texts, outcome)) = none {
                keys.insert("none".to_owned(), texts);
                fact.none = Some(outcome);
            }
            fact
        }
    };
    let is_bare_list =
        ["list", "items", "matrix"].iter().any(|key| keys.get(*key) == Some(&Pattern::HOLE.into()));
    if whole_line && !is_bare_list {
        keys.insert("whole_line".to_owned(), true.into());
    }
    add_aid(printed, draft, aid, &mut fact, &mut keys)?;
    (found(printed, &fact) == wanted).then_some(keys)
}

/// The texts of a pattern for the values at `places`, each a line and a value in it.
fn value_texts(
    printed: &Printed,
    shape: Shape,
    places: &[(usize, usize)],
    extent: Extent,
    whole_line: bool,
) -> Option<Vec<String>> {
    let mut by_line = BTreeMap::<usize, Vec<usize>>::new();
    for &(line, value) in places {
        by_line.entry(line).or_default().push(value);
    }
    let mut texts = Vec::new();
    for (&line, values) in &by_line {
        let lacks_a_bar = shape == Shape::Histogram && values.len() <= 1;
        if !lacks_a_bar {
            texts.push(value_text(printed, &printed.lines[line], values, extent, whole_line)?);
        }
    }
    if extent == Extent::SharedWords {
        if texts.iter().all(|text| *text == texts[0]) {
            return None;
        }
        let shared = shared_end(&Vec::from_iter(texts.iter().map(String::as_str)))?.to_owned();
        if shared.matches(Pattern::HOLE).count() != by_line.values().map(Vec::len).max()? {
            return None;
        }
        texts = vec![shared];
    }
    alternatives(texts.into_iter())
}

fn add_aid(
    printed: &Printed,
    draft: &Draft,
    aid: Aid,
    fact: &mut Fact,
    keys: &mut Table,
) -> Option<()> {
    match aid {
        Aid::Nothing | Aid::WholeLine => {}
        Aid::Under => {
            let heading = Some(message_text(&printed.lines[draft.first_line()].heading))
                .filter(|text| !text.is_empty())?;
            fact.under = Some(
                Pattern::new(std::slice::from_ref(&heading), None, PatternOptions::default())
                    .ok()?,
            );
            keys.insert("under".to_owned(), heading.into());
        }
        Aid::Except | Aid::ExceptInPart => {
            let mut own: BTreeSet<usize> = draft.lines().into_iter().collect();
            if let Subject::Values { none, .. } = &draft.subject {
                own.extend(none);
            }
            let others = printed.lines.iter().enumerate().filter(|(index, _)| !own.contains(index));
            let others = others.map(|(_, line)| line).chain(&printed.prompts);
            let mistaken = others.filter(|line| {
                !line.wording().trim_matches([' ', '*']).is_empty()
                    && !matches(fact, &line.text).is_empty()
            });
            let texts = alternatives(mistaken.map(|line| message_text(&line.wording())))?;
            fact.except = Some(Pattern::new(&texts, None, PatternOptions::default()).ok()?);
            keys.insert("except".to_owned(), one_or_more(texts));
        }
        Aid::Nth(nth) => {
            if !matches!(draft.subject, Subject::Values { shape, .. } if !shape.is_collection()) {
                return None;
            }
            fact.nth = Some(nth);
            keys.insert("nth".to_owned(), (nth as i64).into());
        }
    }
    Some(())
}

fn found(printed: &Printed, fact: &Fact) -> Found {
    let mut found = Found::new();
    for (case, screen) in printed.screens.iter().enumerate() {
        for turn in &screen.turns {
            for (index, each) in matches(fact, &turn.text) {
                for value in each.values.iter().filter(|value| !value.is_empty()) {
                    found.insert((case, turn.offset + value.start, turn.offset + value.end));
                }
                if each.values.is_empty() {
                    let end =
                        turn.offset + each.extent.start + turn.text[each.extent].trim_end().len();
                    let at = printed
                        .lines
                        .partition_point(|line| (line.case, line.offset) < (case, end));
                    let line = printed.lines[..at]
                        .last()
                        .filter(|line| line.case == case && end <= line.offset + line.text.len());
                    found.insert((case, line.map_or(usize::MAX, |line| line.offset), index));
                }
            }
        }
    }
    found
}

/// One line's pattern, with `{}` for its `own` values. `None` if this extent would not say where
/// they are.
fn value_text(
    printed: &Printed,
    line: &Line,
    own: &[usize],
    extent: Extent,
    whole_line: bool,
) -> Option<String> {
    let (first, last, count) = (own[0], own[own.len() - 1], line.values.len());
    let (values, has_end): (Range<usize>, bool) = match extent {
        Extent::SharedWords | Extent::Label => (first..last + 1, false),
        Extent::Clause => (first..last + 1, true),
        Extent::FromStart => (0..last + 1, false),
        Extent::Whole | Extent::WithPrompts => (0..count, true),
    };
    let mut text = String::new();
    for index in values.clone() {
        text += line.wording_before(index);
        text += if own.contains(&index) { Pattern::HOLE } else { "*" };
    }
    if has_end {
        text += line.wording_before(values.end);
    }
    if extent == Extent::WithPrompts {
        let (before, after) = neighbours(printed, line);
        text = format!("{before}{text}{after}");
    }
    let text = text.split_whitespace().collect::<Vec<_>>().join(" ");
    if whole_line {
        return Some(text);
    }
    let text = text.trim_start_matches([' ', '*', ',', ';', ')']).trim_end_matches([' ', '*']);
    let has_label =
        text.split_whitespace().any(|word| word.chars().filter(|c| c.is_alphabetic()).count() > 2);
    let is_enough = has_label
        || (extent == Extent::SharedWords && text.contains('='))
        || (!matches!(extent, Extent::SharedWords | Extent::Label | Extent::Clause)
            && text != Pattern::HOLE);
    is_enough.then(|| text.to_owned())
}

/// What shares a line with a result on each side, as far as the nearest word. Numbers there become
/// `*`.
fn neighbours(printed: &Printed, line: &Line) -> (String, String) {
    static DIGITS: LazyLock<Regex> = LazyLock::new(|| crate::text::pattern("[0-9]+"));
    let turns = &printed.screens[line.case].turns;
    let Some(turn) = turns.get(turns.partition_point(|turn| turn.number < line.turn)) else {
        return Default::default();
    };
    let start = line.offset - turn.offset;
    let before = turn.text[..start].rsplit('\n').next().unwrap_or_default();
    let after = turn.text[start + line.text.len()..].split('\n').next().unwrap_or_default();
    let before_word =
        before.trim_end_matches(|c: char| !c.is_alphabetic()).trim_end_matches(char::is_alphabetic);
    let after_word = after
        .trim_start_matches(|c: char| !c.is_alphabetic())
        .trim_start_matches(char::is_alphabetic);
    let masked = |text: &str| DIGITS.replace_all(text, "*").into_owned();
    (masked(&before[before_word.len()..]), masked(&after[..after.len() - after_word.len()]))
}

/// A line's wording as a pattern that need not fill a line.
pub fn message_text(wording: &str) -> String {
    let text = wording
        .trim_start_matches([' ', '*', ':', '-'])
        .trim_end_matches([' ', '*', '.', ':', '!', ',', ';', '(']);
    if text.is_empty() { wording } else { text }.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Each different one. `None` if there is none, or too many.
fn alternatives(texts: impl Iterator<Item = String>) -> Option<Vec<String>> {
    let texts: IndexSet<String> = texts.collect();
    (1..=MOST_ALTERNATIVES).contains(&texts.len()).then(|| texts.into_iter().collect())
}

fn one_or_more(mut texts: Vec<String>) -> Value {
    if texts.len() == 1 { texts.remove(0).into() } else { texts.into() }
}
