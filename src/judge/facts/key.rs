//! The answer key: what the reference says about one fact, and when.

use super::lexer;
use super::number::Reading;
use super::vocabulary::Lexicon;
use crate::model::{Case, Comparison, Exercise, Fact, FactKind, Pattern, Source, Transcript};
use crate::text::fold;

pub struct Key<'a> {
    pub fact: &'a Fact,
    pub label: String,
    /// Words that a label for this fact may hold.
    pub words: Lexicon,
    /// For each run, in the order in which the reference printed them.
    pub dues: Vec<Vec<Due>>,
}

pub struct Due {
    pub turn: usize,
    /// Its offset in the reference's output.
    pub position: usize,
    pub answer: Answer,
    /// The value, or the message, as the reference printed it.
    pub shown: String,
}

pub enum Answer {
    Number(Reading),
    /// Folded.
    Text(String),
    /// A message that there is no value.
    Nothing,
    /// An index into a choice's outcomes; 0 for a message or a phrase.
    Outcome(usize),
    /// Also a list, or a part of one.
    Row(Vec<Reading>),
}

impl<'a> Key<'a> {
    pub fn new(fact: &'a Fact, source: &Source, runs: &[(&Case, &Transcript)]) -> Self {
        let own_words = fact.name.split_whitespace().filter(|word| word.chars().count() > 3);
        Self {
            fact,
            label: super::label(fact, source),
            words: Lexicon::of_beginnings(fact.words.iter().map(String::as_str).chain(own_words)),
            dues: runs.iter().map(|(case, _)| dues(fact, source, case)).collect(),
        }
    }
}

fn patterns(fact: &Fact) -> Vec<&Pattern> {
    match &fact.kind {
        FactKind::Number { pattern, none, .. } | FactKind::Text { pattern, none } => {
            [pattern].into_iter().chain(none).collect()
        }
        FactKind::Choice { outcomes, .. } => outcomes.iter().map(|outcome| &outcome.pattern).collect(),
        FactKind::Message { pattern, .. }
        | FactKind::Phrase { pattern }
        | FactKind::List { pattern, .. }
        | FactKind::Rows { pattern, .. } => {
            vec![pattern]
        }
    }
}

/// The turns in which the reference printed something: the number, the offset and the text of each.
pub fn reference_turns(source: &Source, case: &Case) -> Vec<(usize, usize, String)> {
    match (source, &case.expected.dialogue) {
        (Source::Screen, Some(dialogue)) => {
            let screen = &case.expected.stdout;
            let spoken = dialogue.turns(screen.len()).enumerate().filter(|(_, bytes)| !bytes.is_empty());
            spoken.map(|(turn, bytes)| (turn, bytes.start, lexer::readable(&screen[bytes]))).collect()
        }
        (Source::File(name), _) => {
            case.expected.files.get(name).map(|file| (0, 0, lexer::readable(file))).into_iter().collect()
        }
        (Source::Screen, None) => Vec::new(),
    }
}

fn dues(fact: &Fact, source: &Source, case: &Case) -> Vec<Due> {
    let mut dues = Vec::new();
    for &(turn, offset, ref text) in &reference_turns(source, case) {
        let mut matches: Vec<_> = patterns(fact)
            .into_iter()
            .enumerate()
            .flat_map(|(index, pattern)| pattern.find_in(text).map(move |(extent, values)| (extent, index, values)))
            .collect();
        // Where "prime" and "not prime" overlap, the one that starts first and reaches furthest is meant.
        matches.sort_by_key(|(extent, ..)| (extent.start, std::cmp::Reverse(extent.end)));
        matches.dedup_by(|later, earlier| later.0.start < earlier.0.end);
        for (extent, index, values) in matches {
            let numbers = || values.iter().flat_map(|value| Pattern::items(value)).filter_map(Reading::plain);
            let answer = match (&fact.kind, values.first()) {
                (FactKind::List { .. } | FactKind::Rows { .. }, _) => Answer::Row(numbers().collect()),
                (FactKind::Text { .. }, Some(text)) => Answer::Text(fold(text)),
                (FactKind::Number { .. } | FactKind::Text { .. }, _) => {
                    numbers().next().map_or(Answer::Nothing, Answer::Number)
                }
                _ => Answer::Outcome(index),
            };
            let start = values.first().map_or(extent.start, |value| value.as_ptr().addr() - text.as_ptr().addr());
            let shown = if values.is_empty() { text[extent].to_owned() } else { values.join(" ") };
            dues.push(Due { turn, position: offset + start, answer, shown });
        }
    }
    // Where the reference lists nothing, the student must not either.
    if dues.is_empty() && matches!(fact.kind, FactKind::List { .. }) {
        let dialogue = case.expected.dialogue.as_ref().filter(|_| *source == Source::Screen);
        let turn = dialogue.map_or(0, |dialogue| dialogue.typed_at.len());
        dues.push(Due { turn, position: 0, answer: Answer::Row(Vec::new()), shown: String::new() });
    }
    dues
}

/// Patterns that match in no case. Such a fact would be checked nowhere, and wrong programs would pass.
pub fn unstated_facts(exercise: &Exercise) -> Vec<&str> {
    let Comparison::Facts(sheet) = &exercise.comparison else { return Vec::new() };
    let is_found = |pattern: &Pattern, source: &Source| {
        let mut turns = exercise.cases.iter().flat_map(|case| reference_turns(source, case));
        turns.any(|(.., text)| pattern.find_in(&text).next().is_some())
    };
    let of_facts = sheet.facts.iter().flat_map(|fact| {
        fact.sources.iter().flat_map(|source| patterns(fact).into_iter().map(move |pattern| (pattern, source)))
    });
    let all = of_facts.chain(sheet.asks_again.iter().map(|pattern| (pattern, &Source::Screen)));
    all.filter(|(pattern, source)| !is_found(pattern, source)).map(|(pattern, _)| pattern.text()).collect()
}
