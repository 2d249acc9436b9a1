//! A right value is not enough: it must be the program's one answer. And a wrong one may only have been misread.

use std::collections::BTreeSet;

use foldhash::HashMap;

use super::answer::{self, Agreement, Answer};
use super::candidate::{Candidate, Labelling, Sighting};
use super::candidates::{is_echo, printed_items};
use super::check::{Check, Found};
use super::cost::MOST_USABLE;
use crate::judge::output::{Content, Origin};
use crate::judge::words::{Role, has_role};
use crate::model::{Finding, NearMiss, Question, Shape};

/// Numbers this close, on average, are versions of the same answer.
const NEAR: f64 = 0.75;
/// A habit of the program shows on at least this share of the occasions.
const USUALLY: f64 = 0.7;

/// Findings for answers that are right.
pub fn about_right_answers(check: &Check) -> Found {
    let (placement, mut found) = (check.placement, Found::new());
    for (index, mut sightings) in placement.by_speaker() {
        let candidate = &placement.candidates[index];
        sightings.retain(|sighting| !sighting.agreement.is_miss());
        let doubt = match placement.key.shape() {
            _ if sightings.is_empty() => None,
            Some(Shape::Number) => other_values(check, candidate, &sightings).or_else(|| in_passing(candidate)),
            Some(shape) if shape.has_counts() => None,
            Some(shape) if shape.is_collection() => other_lines(check, &sightings),
            _ => in_passing(candidate),
        };
        let wording = doubt.map(|_| check.wording_of(candidate)).unwrap_or_default();
        for sighting in sightings.into_iter().filter(|_| doubt.is_some()) {
            let (run, expected) = (placement.run_of(sighting), check.expected(sighting.occasion).to_owned());
            let finding = match doubt {
                Some(Doubt::SeveralAnswers) => {
                    Finding::SeveralAnswers { fact: check.fact(), expected, mark: check.line_mark(run, sighting.line) }
                }
                _ => check.ask_about(Question::IsTheAnswer { wording: wording.clone() }, sighting),
            };
            found.push((run, finding));
        }
    }
    found.extend(placement.candidates.iter().flat_map(|rival| disagreeing_rival(check, rival)));
    found
}

#[derive(Clone, Copy)]
enum Doubt {
    SeveralAnswers,
    IsItTheAnswer,
}

/// A running total that is never given as the result, or one line of many.
fn in_passing(candidate: &Candidate) -> Option<Doubt> {
    let is_one_of_many = candidate.traits.is_one_of_many() && candidate.sightings[0].values.is_empty();
    (candidate.traits.out_of_turn > 0.5 || is_one_of_many).then_some(Doubt::IsItTheAnswer)
}

/// Other worked-out numbers beside the answer, or under the same words in another line.
fn other_values(check: &Check, candidate: &Candidate, sightings: &[&Sighting]) -> Option<Doubt> {
    let same_window = |a: &&Sighting, b: &&Sighting| {
        check.placement.schedule.occasions[a.occasion].window == check.placement.schedule.occasions[b.occasion].window
    };
    // One answer a window keeps the work linear.
    let firsts: Vec<&Sighting> = sightings.chunk_by(same_window).map(|together| together[0]).collect();
    let closeness: Vec<f64> = firsts.iter().filter_map(|sighting| closest_other_value(check, sighting)).collect();
    if (closeness.len() as f64) < firsts.len() as f64 * USUALLY {
        return None;
    }
    let is_near = closeness.iter().sum::<f64>() > closeness.len() as f64 * NEAR;
    let has_words = check.output.template(check.placement.run_of(firsts[0]), firsts[0].line).has_words;
    let is_hedge = is_near && has_words && !candidate.traits.is_one_of_many() && candidate.traits.out_of_turn == 0.0;
    Some(if is_hedge { Doubt::SeveralAnswers } else { Doubt::IsItTheAnswer })
}

fn closest_other_value(check: &Check, sighting: &Sighting) -> Option<f64> {
    let (index, run, own) = (check.placement.run_of(sighting), check.run(sighting), sighting.values[0]);
    let due = &check.placement.schedule.occasions[sighting.occasion].due;
    let Answer::Number(expected) = due.answer else { return None };
    let is_joined = |left: usize| {
        let between = check.output.place(index, left).part + 1..check.output.place(index, left + 1).part;
        let parts = &check.output.template(index, sighting.line).parts[between];
        ["", ",", ";"].contains(&run.gap(left, left + 1)) || (parts.len() <= 2 && has_role(parts, Role::Hedge))
    };
    let line = run.lines[sighting.line].values.clone();
    let before = (line.start..own).rev().take_while(|&value| is_joined(value));
    let after = (own + 1..line.end).take_while(|&value| is_joined(value - 1));
    let window = run.values_in(&check.placement.schedule.window_of(sighting.occasion).lines);
    let repeats = window.filter(|&value| value != own && run.values[value].slot == run.values[own].slot);
    let is_unexplained = |&value: &usize| {
        let is_computed =
            check.output.origin(index, value) == Origin::Computed || run.values[value].slot == run.values[own].slot;
        is_computed
            && !check.reading.claims.has(index, value)
            && !is_echo(run, std::slice::from_ref(&run.values[value].content))
    };
    let others = before
        .chain(after)
        .chain(repeats)
        .filter(is_unexplained)
        .filter_map(|value| run.values[value].content.number());
    let differing =
        others.filter(|other| answer::of_numbers(*other, expected, check.placement.key.fact.precision).is_miss());
    differing.map(|other| other.closeness(expected)).max_by(f64::total_cmp)
}

/// Other lines like the list's, as a program that shows its steps prints. An echo of the input is harmless.
fn other_lines(check: &Check, sightings: &[&Sighting]) -> Option<Doubt> {
    let has_other_lines = |sighting: &&Sighting| {
        let (index, run) = (check.placement.run_of(sighting), check.run(sighting));
        let (own, window) = (&run.lines[sighting.line], check.placement.schedule.window_of(sighting.occasion));
        let heading = |line: &crate::judge::output::Line| line.heading.map(|heading| run.lines[heading].shape);
        let like = run.lines[window.lines.clone()]
            .iter()
            .filter(|line| line.shape == own.shape && heading(line) == heading(own));
        let unused = like.filter(|line| !line.values.clone().any(|value| check.reading.claims.has(index, value)));
        let items = printed_items(run, &unused.flat_map(|line| line.values.clone()).collect::<Vec<_>>()).cells;
        !items.is_empty() && !is_echo(run, &items)
    };
    sightings.iter().any(has_other_lines).then_some(Doubt::IsItTheAnswer)
}

/// The margin is narrow: a place that lost looks like the answer too, and says something else.
fn disagreeing_rival(check: &Check, rival: &Candidate) -> Found {
    let placement = check.placement;
    if rival.cost > MOST_USABLE
        || rival.message.is_some()
        || rival.traits.is_one_of_many()
        || rival.traits.out_of_turn > 0.0
        || rival.record.misses == 0.0
    {
        return Found::new();
    }
    // Each of the rival's own sightings, with the right statement that was taken instead.
    let mut pairs = Vec::new();
    for other in rival.sightings.iter().filter(|other| other.is_present()) {
        let is_free = !check.reading.claims.has_any(placement.run_of(other), &other.values);
        let speaker = placement.speaker(other.occasion).filter(|(_, chosen)| !chosen.agreement.is_miss());
        pairs.extend(
            speaker
                .filter(|(_, chosen)| is_free && chosen.bytes.end <= other.bytes.start)
                .map(|(speaker, chosen)| (speaker, chosen, other)),
        );
    }
    let runs = |pairs: &mut dyn Iterator<Item = &Sighting>| {
        pairs.map(|other| placement.run_of(other)).collect::<BTreeSet<_>>().len() as f64
    };
    let (present, all) =
        (runs(&mut pairs.iter().map(|pair| pair.2)), runs(&mut placement.spoken().map(|(_, sighting)| sighting)));
    let differing = runs(&mut pairs.iter().map(|pair| pair.2).filter(|other| other.agreement.is_miss()));
    let mostly_agrees =
        rival.traits.crowding < 0.1 && present >= 4.0 && present >= all / 2.0 && differing <= present * (1.0 - USUALLY);
    let is_labelled = rival.traits.labelling == Labelling::Own;
    let follows_a_total = present >= all * USUALLY
        && (is_labelled || rival.record.mean_similarity() > NEAR)
        && pairs.iter().all(|(speaker, ..)| speaker.traits.out_of_turn > 0.0 || speaker.traits.is_one_of_many());

    let mut found = Found::new();
    for (speaker, chosen, other) in
        pairs.into_iter().filter(|pair| pair.2.agreement.is_miss() && (mostly_agrees || follows_a_total))
    {
        let question = Question::Rival { wording: check.wording_of(speaker), rival: check.wording_of(rival) };
        let is_the_result =
            follows_a_total && (speaker.traits.is_one_of_many() || (is_labelled && speaker.traits.out_of_turn > 0.5));
        found.push((
            placement.run_of(chosen),
            if is_the_result { check.wrong(rival, other) } else { check.ask_about(question, other) },
        ));
    }
    found
}

/// Questions that replace failures, by run, where the answers may be right in a form that the judge does not read.
pub fn about_wrong_answers(check: &Check) -> HashMap<usize, Finding> {
    let (placement, mut questions) = (check.placement, HashMap::default());
    let is_number = placement.key.shape() == Some(Shape::Number);
    let is_text_elsewhere = placement.failed_runs() * 2 > check.output.runs.len() && has_text_in_other_layout(check);
    for (index, sightings) in placement.by_speaker() {
        let candidate = &placement.candidates[index];
        let wrong: Vec<&Sighting> =
            sightings.iter().copied().filter(|sighting| sighting.agreement == Agreement::Wrong).collect();
        let is_other_unit =
            wrong.len() > 1 && check.sheet.asks_about_near_misses && is_in_other_unit(check, &sightings);
        let is_unread = !wrong.is_empty()
            && (has_mixed_separators(check, &sightings)
                || is_turned_round(check, candidate, &sightings)
                || is_always_inside(check, candidate)
                || (is_text_elsewhere && (!is_number || candidate.traits.crowding > 0.0)));
        for sighting in wrong.into_iter().filter(|_| is_other_unit || is_unread) {
            let expected = crate::text::shorten(check.expected(sighting.occasion), 200);
            let finding = match is_other_unit {
                true => check.near_miss(NearMiss::OtherUnit, sighting),
                false => check.ask_about(Question::Unread { wording: check.wording_of(candidate), expected }, sighting),
            };
            questions.insert(placement.run_of(sighting), finding);
        }
    }
    questions
}

/// Whether every value is 100 or 1000 times too large or too small, and has a unit after it or had one in the reference.
fn is_in_other_unit(check: &Check, sightings: &[&Sighting]) -> bool {
    let key = check.placement.key;
    let is_scaled = |sighting: &&Sighting, factor: f64| {
        let printed = sighting.values.first().and_then(|&value| check.run(sighting).values[value].content.number());
        let (Answer::Number(expected), Some(printed)) =
            (&check.placement.schedule.occasions[sighting.occasion].due.answer, printed)
        else {
            return false;
        };
        let rounding = 10f64.powi(-printed.decimals) + 10f64.powi(-expected.decimals) * factor;
        (printed.value - expected.value * factor).abs() <= rounding / 2.0 && printed.is_zero() == expected.is_zero()
    };
    let has_unit = check.wording(check.placement.run_of(sightings[0]), sightings[0].line).ends_with(|c| c != '#')
        || super::reference::patterns(key.fact).iter().any(|pattern| !pattern.text().ends_with("{}"));
    has_unit
        && [0.001, 0.01, 100.0, 1000.0]
            .into_iter()
            .any(|factor| sightings.iter().all(|sighting| is_scaled(sighting, factor)))
}

/// Whether a list's items are joined in several ways, as in `2^3 * 5`, so that some may be no items at all.
fn has_mixed_separators(check: &Check, sightings: &[&Sighting]) -> bool {
    let mut separators = BTreeSet::new();
    for sighting in sightings.iter().filter(|_| matches!(check.placement.key.shape(), Some(Shape::List))) {
        let run = check.run(sighting);
        let neighbours = sighting
            .values
            .windows(2)
            .filter(|pair| pair[0] + 1 == pair[1] && run.values[pair[0]].line == run.values[pair[1]].line);
        // "And" may stand before the last item.
        separators.extend(
            neighbours
                .map(|pair| run.gap(pair[0], pair[1]))
                .filter(|gap| gap.chars().filter(|c| c.is_alphabetic()).count() < 2),
        );
    }
    separators.len() > 1 || separators.contains("^")
}

/// Whether a message is wrong mostly where it names two inputs in reverse, as "b is before a" does for "a is after b".
fn is_turned_round(check: &Check, candidate: &Candidate, sightings: &[&Sighting]) -> bool {
    let is_reversed = |sighting: &Sighting| {
        let run = check.run(sighting);
        let typed_at = |value: usize| {
            let content = &run.values[value].content;
            let typed = if content.is_word() { &run.typed_words } else { &run.typed_numbers };
            typed.iter().rposition(|(_, typed)| typed.is_same(content))
        };
        let places: Vec<usize> = run.lines[sighting.line].values.clone().take(2).filter_map(typed_at).collect();
        matches!(places[..], [first, second] if first > second)
    };
    let (misses, hits): (Vec<&Sighting>, Vec<_>) = sightings.iter().partition(|sighting| sighting.agreement.is_miss());
    let reversed_misses = misses.iter().filter(|sighting| is_reversed(sighting)).count();
    candidate.message.is_some() && !hits.into_iter().any(is_reversed) && reversed_misses * 2 > misses.len()
}

/// Whether a list that is never right is far too long, and always has the right items in it, in order.
fn is_always_inside(check: &Check, candidate: &Candidate) -> bool {
    let is_inside = |occasion: usize| {
        let Answer::Items(expected) = &check.placement.schedule.occasions[occasion].due.answer else { return false };
        let window = check.placement.schedule.window_of(occasion);
        let run = &check.output.runs[window.run];
        let own_work =
            run.values_in(&window.lines).filter(|&value| check.output.origin(window.run, value) != Origin::Echo);
        let mut printed = own_work.map(|value| &run.values[value].content);
        expected.cells.iter().all(|cell: &Content| {
            printed.any(|own| answer::is_same_cell(own, cell, check.placement.key.fact.precision))
        })
    };
    let is_one_off = |sighting: &Sighting| match &check.placement.schedule.occasions[sighting.occasion].due.answer {
        Answer::Items(expected) => {
            sighting.values.len().abs_diff(expected.cells.len())
                <= expected.line_lengths.iter().copied().max().filter(|_| expected.line_lengths.len() > 1).unwrap_or(2)
        }
        _ => true,
    };
    candidate.record.hits <= 1.0
        && !candidate.sightings.iter().all(is_one_off)
        && (0..check.placement.speakers.len()).all(is_inside)
}

/// Whether every answer's letters and digits are printed in order, with something else between them, and not as an echo.
pub fn has_text_in_other_layout(check: &Check) -> bool {
    let is_exact = check.placement.key.shape() == Some(Shape::ExactText);
    let letters = |text: &str| {
        let letters: String = text.chars().filter(|c| c.is_alphanumeric()).collect();
        if is_exact { letters } else { letters.to_lowercase() }
    };
    let mut is_more_than_an_echo = false;
    for window in &check.placement.schedule.windows {
        let (run, due) =
            (&check.output.runs[window.run], &check.placement.schedule.occasions[window.occasions.start].due);
        let expected = &due.shown;
        if !matches!(due.answer, Answer::Text(_) | Answer::Number(_))
            || !letters(run.text(&window.bytes)).contains(&letters(expected))
        {
            return false;
        }
        // One letter is bound to be in any sentence.
        is_more_than_an_echo |=
            expected.len() > 2 && !letters(&String::from_utf8_lossy(&run.case.stdin)).contains(&letters(expected));
    }
    is_more_than_an_echo
}
