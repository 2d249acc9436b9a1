//! The one candidate for a phrase: the lines that hold its words, whatever the case, punctuation
//! and line breaks.

use foldhash::HashSet;

use super::search::Search;
use crate::judge::facts::answer::Agreement;
use crate::judge::facts::candidate::{Candidate, Message, Observation, Traits, Understanding};
use crate::judge::facts::schedule::Timing;
use crate::judge::output::{Origin, Output, Run, Template, lexer};
use crate::judge::words::{Part, Role, Word, clauses, has_role};
use crate::model::Pattern;

/// Words that a `*` may stand for.
const LONGEST_GAP: usize = 8;
const MOST_LINES: usize = 3;

/// The letters of each piece between the `*`s.
pub struct Phrase(Vec<String>);

pub fn candidates(search: &Search, pattern: &Pattern) -> Vec<Candidate> {
    let (phrase, output) = (Phrase::new(pattern), search.output);
    let (mut observations, mut messages, mut strays) = (Vec::new(), HashSet::default(), Vec::new());
    for window in &search.schedule.windows {
        let run = &output.runs[window.run];
        let mut holding = window.lines.clone().filter(|&line| phrase.starts_on(output, run, line));
        for (occasion, line) in window.occasions.clone().zip(holding.by_ref()) {
            let bytes = run.lines[line].bytes.clone();
            observations.push(Observation {
                occasion,
                line,
                bytes,
                values: Vec::new(),
                agreement: Agreement::Right,
                similarity: 1.0,
            });
            messages.insert(output.template(window.run, line).message);
        }
        strays.extend(
            holding.filter(|_| search.timing == Timing::WholeRun).map(|line| (window.run, line)),
        );
    }
    // The words may be in a prompt or in the rules too. Only the lines that state the phrase can be
    // out of place.
    for (run, is_inside) in search.schedule.coverage(output).into_iter().enumerate() {
        let outside = (0..is_inside.len()).filter(|&line| {
            !is_inside[line] && messages.contains(&output.template(run, line).message)
        });
        strays.extend(
            outside
                .filter(|&line| phrase.starts_on(output, &output.runs[run], line))
                .map(|line| (run, line)),
        );
    }
    let straying: HashSet<usize> = strays.iter().map(|(run, _)| *run).collect();
    let other_runs: Vec<usize> =
        (0..output.runs.len()).filter(|&run| search.key.expected_answers[run].is_empty()).collect();
    let is_constant = other_runs.len() > 1 && other_runs.iter().all(|run| straying.contains(run));
    let traits =
        Traits { explained_as: is_constant.then_some(Origin::Constant), ..Traits::default() };
    let (understanding, wording) = (Understanding::Confirmed, pattern.text().to_owned());
    let message = Message { outcome: 0, understanding, wording, words: Vec::new(), strays };
    vec![Candidate { observations, traits, message: Some(message), ..Candidate::default() }]
}

/// Numbers are values, also in letters.
fn words(parts: &[Part]) -> impl Iterator<Item = &Word> + Clone {
    parts.iter().filter_map(Part::word).map(|word| &**word).filter(|word| word.number.is_none())
}

impl Phrase {
    pub fn new(pattern: &Pattern) -> Self {
        let letters = |piece: &str| -> String {
            words(&lexer::parts(piece)).map(|word| word.plain.as_str()).collect()
        };
        Self(pattern.text().split('*').map(letters).filter(|piece| !piece.is_empty()).collect())
    }

    pub fn starts_on(&self, output: &Output, run: &Run, line: usize) -> bool {
        let Some((first, rest)) = self.0.split_first() else { return false };
        let parts = &output.templates[run.lines[line].template].parts;
        let following = run.lines[line + 1..]
            .iter()
            .take(MOST_LINES - 1)
            .take_while(|next| next.turn == run.lines[line].turn);
        let starts_at = |at: usize| {
            let later =
                following.clone().flat_map(|next| words(&output.templates[next.template].parts));
            let mut words = words(&parts[at..]).chain(later);
            spells(first, &mut words)
                && rest.iter().all(|piece| {
                    let mut skipped = (0..=LONGEST_GAP).map(|gap| words.clone().skip(gap));
                    let found = skipped.position(|mut ahead| spells(piece, &mut ahead));
                    found.is_some_and(|gap| spells(piece, &mut words.by_ref().skip(gap)))
                })
        };
        let is_denied = |at: usize| {
            clauses(&parts[at.saturating_sub(LONGEST_GAP)..at])
                .last()
                .is_some_and(|before| has_role(before, Role::Negation))
        };
        let may_start =
            |at: usize| parts[at].word().is_some_and(|word| first.starts_with(&word.plain));
        (0..parts.len()).any(|at| may_start(at) && starts_at(at) && !is_denied(at))
    }

    /// Whether a line is the phrase with a slip or two.
    pub fn resembles(&self, template: &Template) -> bool {
        let wanted = self.0.concat();
        let words: Vec<&str> =
            words(&template.parts).take(40).map(|word| word.plain.as_str()).collect();
        let is_close = |start: usize| {
            let letters: String = words[start..]
                .iter()
                .flat_map(|word| word.chars())
                .take(wanted.chars().count() + 2)
                .collect();
            let [wanted, letters] = [&wanted, &letters].map(|text| Vec::from_iter(text.chars()));
            similar::diff_ratio(
                &crate::text::diff(&wanted, &letters, None),
                wanted.len(),
                letters.len(),
            ) >= 0.75
        };
        !has_role(&template.parts, Role::Negation) && (0..words.len()).any(is_close)
    }
}

/// Whether the next words, joined, are exactly `letters`.
fn spells<'w>(mut letters: &str, words: &mut impl Iterator<Item = &'w Word>) -> bool {
    while !letters.is_empty() {
        match words.next().and_then(|word| letters.strip_prefix(&word.plain)) {
            Some(rest) => letters = rest,
            None => return false,
        }
    }
    true
}
