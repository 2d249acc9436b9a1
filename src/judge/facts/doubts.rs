//! A right value is not enough: it must be the program's one answer.

use std::collections::{BTreeMap, BTreeSet};

use super::Found;
use super::output::Claims;
use super::slots::{Candidate, Sighting, is_right};
use super::values::Statements;
use super::vocabulary::{OR, Part};
use crate::model::{Finding, Question};

/// Numbers this close, on average, are versions of the same answer.
const NEAR: f64 = 0.75;
/// In parts of a line. It keeps the work linear, and an answer that deep among numbers is in doubt anyway.
const FURTHEST_NEIGHBOUR: usize = 32;

#[derive(Clone, Copy)]
enum Doubt {
    SeveralAnswers,
    IsTheAnswer,
}

pub fn check(statements: &Statements, claims: &Claims) -> Found {
    let mut spoken = BTreeMap::<usize, Vec<Sighting>>::new();
    for (index, sighting) in statements.chosen.values().filter(|(_, sighting)| sighting.is_right) {
        spoken.entry(*index).or_default().push(*sighting);
    }
    let mut found = rivals(statements, claims);
    for (index, sightings) in spoken {
        let candidate = &statements.candidates[index];
        let doubt = repeats(statements, claims, &sightings)
            .or_else(|| neighbours(statements, claims, &sightings))
            .or_else(|| is_in_passing(statements, candidate, &sightings).then_some(Doubt::IsTheAnswer));
        for sighting in doubt.iter().flat_map(|_| &sightings) {
            let (fact, value) = (statements.key.label.clone(), statements.value(sighting));
            let mark = statements.output.mark(&statements.run(sighting).lines[value.line].bytes);
            let finding = match doubt {
                Some(Doubt::SeveralAnswers) => {
                    Finding::SeveralAnswers { fact, expected: statements.due(sighting).shown.clone(), mark }
                }
                _ => Finding::Unsure {
                    fact,
                    question: Question::IsTheAnswer { wording: statements.wording(sighting) },
                    mark,
                },
            };
            found.push((statements.place(sighting).0, finding));
        }
    }
    found
}

/// The other values in the same slot and window.
fn siblings(statements: &Statements, sighting: &Sighting) -> impl Iterator<Item = usize> {
    let values = &statements.by_slot[sighting.window][&statements.value(sighting).slot];
    values.iter().copied().filter(|&value| value != sighting.value)
}

/// One sighting a window, which keeps the work linear where a window has many dues.
fn per_window(sightings: &[Sighting]) -> impl Iterator<Item = &Sighting> {
    sightings.chunk_by(|a, b| a.window == b.window).map(|of_window| &of_window[0])
}

/// The same words again with another value, nearly every time.
fn repeats(statements: &Statements, claims: &Claims, sightings: &[Sighting]) -> Option<Doubt> {
    let is_contradicted = |sighting: &&Sighting| {
        let (run, index) = (statements.run(sighting), statements.place(sighting).0);
        let differs = |value: usize| {
            !claims.has(index, value) && !is_right(statements.key, statements.due(sighting), &run.values[value].content)
        };
        siblings(statements, sighting).any(differs)
    };
    let contradicted = per_window(sightings).filter(is_contradicted).count();
    let candidate = &statements.candidates[statements.chosen[&statements.place(&sightings[0])].0];
    let is_plain_hedge =
        statements.output.template_of(candidate.slot).has_words() && !candidate.is_listed && !candidate.is_running();
    (contradicted * 4 >= per_window(sightings).count() * 3).then_some(if is_plain_hedge {
        Doubt::SeveralAnswers
    } else {
        Doubt::IsTheAnswer
    })
}

/// A table row, or a running total that is never given as the result.
fn is_in_passing(statements: &Statements, candidate: &Candidate, sightings: &[Sighting]) -> bool {
    candidate.is_listed
        || (candidate.mostly_strays
            && per_window(sightings).all(|sighting| siblings(statements, sighting).next().is_none()))
}

/// Other values straight beside the answer, under its label.
fn neighbours(statements: &Statements, claims: &Claims, sightings: &[Sighting]) -> Option<Doubt> {
    let slot = statements.value(&sightings[0]).slot;
    let (parts, at) = (&statements.output.template_of(slot).parts, statements.output.slots[slot].part);
    let joins = |index: &usize| {
        matches!(parts[*index], Part::Value | Part::Symbol(',' | ';' | '/')) || OR.starts(&parts[*index..])
    };
    let start = (0..at).rev().take(FURTHEST_NEIGHBOUR).take_while(joins).last().unwrap_or(at);
    let end = (at + 1..parts.len()).take(FURTHEST_NEIGHBOUR).take_while(joins).last().unwrap_or(at);
    let has_label = at - start == FURTHEST_NEIGHBOUR
        || parts[..start]
            .iter()
            .rev()
            .take_while(|part| !matches!(part, Part::Value))
            .any(|part| part.word().is_some());
    let positions: Vec<usize> = (start..=end).filter(|&index| matches!(parts[index], Part::Value)).collect();
    let own = positions.iter().position(|&index| index == at)?;

    let judge = |(rank, &position): (usize, &usize)| {
        let beside = |sighting: &Sighting| Sighting { value: sighting.value + rank - own, ..*sighting };
        let others: Vec<Sighting> = sightings.iter().map(beside).collect();
        let content = |other: &Sighting| &statements.value(other).content;
        let is_explained = |other: &Sighting| {
            claims.has(statements.place(other).0, other.value)
                || is_right(statements.key, statements.due(other), content(other))
                || content(other).reading().is_some_and(|number| {
                    number.value == (other.due + 1) as f64 || statements.run(other).was_typed(content(other))
                })
        };
        let is_constant = others.len() > 1 && others.iter().all(|other| content(other).is_same(content(&others[0])));
        let is_other_kind = content(&others[0]).reading().is_some() != content(&sightings[0]).reading().is_some();
        if is_constant
            || is_other_kind
            || others.iter().filter(|other| !is_explained(other)).count() * 2 <= others.len()
        {
            return None;
        }
        let closeness = |(other, own): (&Sighting, &Sighting)| {
            content(other).reading().zip(content(own).reading()).map_or(1.0, |(a, b)| a.closeness(b))
        };
        let is_near = others.iter().zip(sightings).map(closeness).sum::<f64>() > NEAR * others.len() as f64;
        let between = &parts[position.min(at)..position.max(at)];
        let is_fraction = between.iter().any(|part| matches!(part, Part::Symbol('/')));
        match (OR.is_in(between), has_label, is_near) {
            (true, _, true) | (_, true, true) if !is_fraction => Some(Doubt::SeveralAnswers),
            (true, ..) | (_, _, true) => Some(Doubt::IsTheAnswer),
            (_, true, false) if !is_fraction => Some(Doubt::IsTheAnswer),
            _ => None,
        }
    };
    let doubts: Vec<Doubt> = positions.iter().enumerate().filter(|(rank, _)| *rank != own).filter_map(judge).collect();
    doubts.iter().copied().find(|doubt| matches!(doubt, Doubt::SeveralAnswers)).or(doubts.first().copied())
}

/// Another line that looks like the answer too, and disagrees.
fn rivals(statements: &Statements, claims: &Claims) -> Found {
    let mut found = Found::new();
    let all_runs = statements.windows.iter().map(|window| window.run).collect::<BTreeSet<_>>().len();
    let speaking: BTreeSet<usize> =
        statements.chosen.values().map(|(index, _)| statements.candidates[*index].slot).collect();
    for rival in &statements.candidates {
        if rival.misses == 0.0
            || rival.is_constant
            || rival.is_listed
            || rival.is_running()
            || statements.is_mere_echo(rival)
        {
            continue;
        }
        // Each of the rival's sightings, with the right statement that was chosen instead.
        let pairs: Vec<(&Sighting, usize, &Sighting)> = rival
            .sightings
            .iter()
            .filter(|sighting| !claims.has(statements.place(sighting).0, sighting.value))
            .filter_map(|sighting| {
                statements.chosen.get(&statements.place(sighting)).map(|(index, chosen)| (sighting, *index, chosen))
            })
            .filter(|(_, index, chosen)| chosen.is_right && statements.candidates[*index].slot != rival.slot)
            .collect();
        let runs_where = |test: &dyn Fn(&Sighting) -> bool| {
            pairs
                .iter()
                .filter(|(sighting, ..)| test(sighting))
                .map(|(sighting, ..)| statements.place(sighting).0)
                .collect::<BTreeSet<_>>()
                .len()
        };
        let (present, differing) = (runs_where(&|_| true), runs_where(&|sighting| !sighting.is_right));
        let mostly_agrees = present * 2 >= all_runs && present >= 4 && differing * 10 <= present * 3;
        let follows_a_total = present * 10 >= all_runs * 9
            && (rival.is_labelled || rival.closeness > NEAR)
            && !speaking.contains(&rival.slot)
            && pairs.iter().all(|(sighting, index, chosen)| {
                statements.candidates[*index].is_running() && chosen.value < sighting.value
            });
        for (sighting, index, chosen) in
            pairs.iter().filter(|(sighting, ..)| !sighting.is_right && (mostly_agrees || follows_a_total))
        {
            let (run, value) = (statements.place(sighting).0, statements.value(sighting));
            let is_total = statements.candidates[*index].mostly_strays && siblings(statements, chosen).next().is_none();
            if follows_a_total && rival.is_labelled && is_total {
                found.push((run, statements.wrong_value(statements.due(sighting), statements.run(sighting), value)));
            } else {
                let question =
                    Question::Rival { wording: statements.wording(chosen), rival: statements.wording(sighting) };
                found.push((
                    run,
                    Finding::Unsure {
                        fact: statements.key.label.clone(),
                        question,
                        mark: statements.output.mark(&value.bytes),
                    },
                ));
            }
        }
    }
    found
}
