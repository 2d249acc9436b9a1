//! A right answer has to be the program's only one. A forgotten `else` or `break` prints a second.

use std::collections::BTreeSet;

use foldhash::HashSet;

use super::answer::{self, Answer};
use super::candidate::{Candidate, Labelling, Message, Observation, Understanding};
use super::candidates::{printed_items, topic};
use super::check::{Check, Found};
use super::cost::MOST_USABLE;
use super::key::Key;
use super::label::column_names;
use crate::judge::output::echo::{is_echo, is_typed};
use crate::judge::output::{Content, Line, Origin};
use crate::judge::words::{Role, are_twins, has_role};
use crate::model::{Finding, Question, Shape};

/// With more answers than this in one place, the program shows its steps.
const MOST_SLIPS: usize = 2;
/// Numbers this close are versions of the same answer.
const NEAR: f64 = 0.75;
/// A place that is right on this share of the occasions is meant as the answer too.
const USUALLY: f64 = 0.7;

pub fn findings(check: &Check, all_keys: &[Key]) -> Found {
    let placement = check.placement;
    if !placement.key.messages.is_empty() {
        return [other_outcomes(check, all_keys), tails_of_other_outcomes(check)].concat();
    }
    let mut found = Found::new();
    let answer_slots: HashSet<usize> = placement
        .chosen_observations()
        .filter_map(|(_, said)| Some(check.run(said).values[*said.values.first()?].slot))
        .collect();
    for (index, mut observations) in placement.by_chosen_candidate() {
        let candidate = &placement.candidates[index];
        observations.retain(|observation| !observation.agreement.is_miss());
        // One answer a window keeps the work linear.
        observations
            .dedup_by_key(|observation| placement.schedule.occasions[observation.occasion].window);
        let is_in_passing = match placement.key.shape() {
            Some(Shape::List | Shape::Matrix | Shape::Table) => {
                has_like_lines(check, &observations)
            }
            Some(Shape::Pairs | Shape::Histogram) => false,
            // Other numbers and words are looked at one by one.
            _ => {
                candidate.traits.out_of_turn > 0.5
                    || (candidate.traits.is_one_of_many()
                        && candidate.observations[0].values.len() != 1)
            }
        };
        if is_in_passing {
            let question = Question::IsTheAnswer { wording: check.wording_of(candidate) };
            found.extend(
                observations
                    .iter()
                    .map(|said| (placement.run_of(said), check.ask_about(question.clone(), said))),
            );
        } else if matches!(placement.key.shape(), Some(Shape::Number | Shape::Text)) {
            found.extend(second_values(check, candidate, &observations, &answer_slots));
        }
    }
    for rival in &placement.candidates {
        found.extend(disagreeing_rival(check, rival));
    }
    found
}

/// Other values where the program puts its answers, joined to the answer, or alone on the next
/// line.
fn second_values(
    check: &Check,
    candidate: &Candidate,
    observations: &[&Observation],
    answer_slots: &HashSet<usize>,
) -> Found {
    let seconds: Vec<Vec<usize>> =
        observations.iter().map(|said| other_values(check, said, answer_slots)).collect();
    let is_a_habit = seconds.iter().filter(|values| !values.is_empty()).count() as f64
        >= seconds.len() as f64 * USUALLY;
    let shows_its_steps = seconds.iter().any(|values| values.len() > MOST_SLIPS)
        || candidate.traits.out_of_turn > 0.0
        || candidate.traits.is_one_of_many();
    let mut found = Found::new();
    for (said, values) in observations.iter().zip(&seconds) {
        let (index, run) = (check.placement.run_of(said), check.run(said));
        let Some(second) = values.first().map(|&value| &run.values[value]) else { continue };
        let has_words = check.output.template(index, second.line).has_words;
        let is_near = match (&check.due(said.occasion).answer, second.content.number()) {
            (Answer::Number(expected), Some(number)) => number.closeness(*expected) > NEAR,
            _ => false,
        };
        // "In 12 hours: 90" and "In 24 hours: 180" answer different questions.
        let labels = |line: usize| {
            let others = run.lines[line]
                .values
                .clone()
                .filter(|&value| run.values[value].slot != second.slot);
            let own = others.filter(|&value| !is_typed(run, value));
            own.map(|value| run.text(&run.values[value].bytes)).collect::<Vec<_>>()
        };
        let is_about_another_thing = is_a_habit && labels(second.line) != labels(said.line);
        let is_sure = !shows_its_steps
            && !is_about_another_thing
            && (!is_a_habit || (has_words && (is_near || second.line != said.line)));
        let finding = if is_sure {
            let (expected, mark) =
                (check.expected(said.occasion).to_owned(), check.output.mark(&second.bytes));
            Finding::SeveralAnswers { fact: check.fact(), expected, mark }
        } else {
            check.ask_about(Question::IsTheAnswer { wording: check.wording_of(candidate) }, said)
        };
        found.push((index, finding));
    }
    found
}

fn other_values(check: &Check, said: &Observation, answer_slots: &HashSet<usize>) -> Vec<usize> {
    let (index, run) = (check.placement.run_of(said), check.run(said));
    let [own] = said.values[..] else { return Vec::new() };
    let is_joined = |left: usize| {
        let between =
            check.output.place(index, left).part + 1..check.output.place(index, left + 1).part;
        let parts = &check.output.template(index, said.line).parts[between];
        // A heading may name each of several bare values.
        let is_listed =
            ["", ",", ";"].contains(&run.gap(left, left + 1)) && !has_column_names(check, said);
        is_listed || (parts.len() <= 2 && has_role(parts, Role::Hedge))
    };
    let mut others = Vec::new();
    for value in run.values_in(&check.placement.schedule.window_of(said.occasion).lines) {
        let other = &run.values[value];
        let is_in_its_slot = other.slot == run.values[own].slot;
        // An earlier one may be a step on the way, as a price before its discount is.
        let follows_in_an_answer_slot = value > own && answer_slots.contains(&other.slot);
        let is_beside =
            other.line == said.line && value.abs_diff(own) == 1 && is_joined(value.min(own));
        let is_bare_line = other.line == said.line + 1
            && other.content.is_word()
            && check.output.template(index, other.line).parts.len() == 1;
        let is_worked_out =
            check.output.origin(index, value) != Origin::Echo && !is_typed(run, value);
        let is_computed = check.output.origin(index, value) == Origin::Computed;
        let is_an_answer = is_in_its_slot
            || follows_in_an_answer_slot
            || (is_worked_out && (is_bare_line || (is_beside && is_computed)));
        if is_an_answer
            && !check.reading.claims.has(index, value)
            && differs(check, said, &other.content)
        {
            others.push(value);
        }
    }
    others
}

fn has_column_names(check: &Check, said: &Observation) -> bool {
    let (index, line) = (check.placement.run_of(said), &check.run(said).lines[said.line]);
    let names = |heading| column_names(&check.output.template(index, heading).parts).len();
    !check.output.template(index, said.line).has_words
        && line.heading.map(names) == Some(line.values.len())
}

fn differs(check: &Check, said: &Observation, content: &Content) -> bool {
    match (&check.due(said.occasion).answer, content) {
        (Answer::Number(expected), Content::Number(number)) => {
            answer::of_numbers(*number, *expected, check.placement.key.fact.precision).is_miss()
        }
        (Answer::Text(expected), Content::Word(word)) => {
            answer::of_texts(&word.text, expected, Shape::Text).is_miss()
        }
        _ => false,
    }
}

/// Whether other lines are like the list's, as in a program that shows its steps. An echo or a
/// heading is harmless.
fn has_like_lines(check: &Check, observations: &[&Observation]) -> bool {
    let (mut different, mut has_own_work) = (BTreeSet::new(), false);
    for said in observations {
        let (index, run) = (check.placement.run_of(said), check.run(said));
        let (own, window) =
            (&run.lines[said.line], check.placement.schedule.window_of(said.occasion));
        let heading = |line: &Line| line.heading.map(|heading| run.lines[heading].shape);
        let mut unused = Vec::new();
        for line in &run.lines[window.lines.clone()] {
            let is_like = line.shape == own.shape && heading(line) == heading(own);
            if is_like && !line.values.clone().any(|value| check.reading.claims.has(index, value)) {
                unused.extend(line.values.clone());
            }
        }
        has_own_work |= !unused.is_empty() && !is_echo(run, &printed_items(run, &unused).cells);
        different.insert(
            unused.iter().map(|&value| run.text(&run.values[value].bytes)).collect::<Vec<_>>(),
        );
    }
    has_own_work && (different.len() > 1 || observations.len() == 1)
}

/// A later place that lost looks like the answer too, and says something else.
fn disagreeing_rival(check: &Check, rival: &Candidate) -> Found {
    let (placement, mut found) = (check.placement, Found::new());
    if rival.cost > MOST_USABLE || rival.traits.is_one_of_many() || rival.traits.out_of_turn > 0.0 {
        return found;
    }
    // Each of the rival's own observations, with the right statement that was taken instead.
    let mut pairs = Vec::new();
    for other in rival.observations.iter().filter(|other| other.is_present()) {
        let Some((chosen_candidate, chosen)) = placement.chosen_on(other.occasion) else {
            continue;
        };
        let is_free = !check.reading.claims.has_any(placement.run_of(other), &other.values);
        if is_free && !chosen.agreement.is_miss() && chosen.bytes.end <= other.bytes.start {
            pairs.push((chosen_candidate, other));
        }
    }
    let count_runs = |said: Vec<&Observation>| {
        said.into_iter().map(|it| placement.run_of(it)).collect::<BTreeSet<_>>().len() as f64
    };
    let present = count_runs(pairs.iter().map(|(_, other)| *other).collect());
    let differing = count_runs(
        pairs.iter().map(|(_, other)| *other).filter(|other| other.agreement.is_miss()).collect(),
    );
    let is_usual = present
        >= count_runs(placement.chosen_observations().map(|(_, said)| said).collect()) * USUALLY;
    let is_labelled = rival.traits.labelling == Labelling::Own;
    let mostly_agrees = rival.traits.crowding < 0.1 && differing <= present * (1.0 - USUALLY);
    for (chosen_candidate, other) in
        pairs.into_iter().filter(|(_, other)| is_usual && other.agreement.is_miss())
    {
        // What was taken is a running total or one step of many, and the rival is given as the
        // result.
        let is_the_result = (chosen_candidate.traits.is_one_of_many()
            && (is_labelled || rival.track_record.mean_similarity() > NEAR))
            || (chosen_candidate.traits.out_of_turn > 0.5 && is_labelled);
        let is_sure = chosen_candidate.traits.labelling != Labelling::Own
            || rival.track_record.mean_similarity() > NEAR;
        let has_the_label = is_labelled && chosen_candidate.traits.labelling == Labelling::Other;
        if is_the_result && is_sure {
            found.push((placement.run_of(other), check.wrong(rival, other)));
        } else if is_the_result || mostly_agrees || has_the_label {
            let question = Question::Rival {
                wording: check.wording_of(chosen_candidate),
                rival: check.wording_of(rival),
            };
            found.push((placement.run_of(other), check.ask_about(question, other)));
        }
    }
    found
}

/// Lines that state another outcome of a choice beside the right one.
fn other_outcomes(check: &Check, all_keys: &[Key]) -> Found {
    if !check.is_choice() {
        return Found::new();
    }
    let (placement, mut found) = (check.placement, Found::new());
    let statements = topic(placement.key, all_keys).0.statements;
    let choices: Vec<usize> =
        placement.by_chosen_candidate().into_iter().map(|(index, _)| index).collect();
    for (index, rival) in placement.candidates.iter().enumerate() {
        if rival.traits.is_combination {
            continue;
        }
        let Some(second) = rival.message.as_ref() else {
            continue;
        };
        let is_understood = second.understanding == Understanding::Confirmed;
        let is_chosen = choices.contains(&index);
        let is_usable = is_understood && rival.cost <= MOST_USABLE;
        if !is_chosen && !is_usable {
            continue;
        }
        for other in rival.observations.iter().filter(|other| other.agreement.is_miss()) {
            let Some((chosen_candidate, said)) = placement.chosen_on(other.occasion) else {
                continue;
            };
            let Some(first) = chosen_candidate
                .message
                .as_ref()
                .filter(|_| !said.agreement.is_miss() && said.line != other.line)
            else {
                continue;
            };
            // A line that is never chosen may be a step on the way, unless it is worded as a
            // verdict is.
            let [own, theirs] = [said, other]
                .map(|each| &check.output.template(placement.run_of(each), each.line).parts);
            let is_a_verdict =
                are_twins(own, theirs) || statements[second.outcome].has_the_words_of(theirs);
            if !is_chosen && !is_a_verdict {
                continue;
            }
            // An equilateral triangle is isosceles too. Only a person knows which outcomes exclude
            // each other.
            let is_always_said = rival.observations.len() == placement.choices.len();
            let is_sure = is_understood
                && (is_a_verdict || statements[first.outcome].refuses())
                && (is_always_said
                    || statements[first.outcome].excludes(&statements[second.outcome]));
            let finding = if is_sure {
                let (actual, mark) = (
                    check.run(other).text(&other.bytes).to_owned(),
                    check.output.mark(&other.bytes),
                );
                Finding::SaidOutOfPlace { fact: check.fact(), actual, mark }
            } else {
                check.ask_about(
                    Question::Rival {
                        wording: first.wording.clone(),
                        rival: second.wording.clone(),
                    },
                    other,
                )
            };
            found.push((placement.run_of(other), finding));
        }
    }
    found
}

/// After a forgotten `break`, a line holds the end of the program's sentence for another outcome.
fn tails_of_other_outcomes(check: &Check) -> Found {
    let (placement, mut found) = (check.placement, Found::new());
    let choices: Vec<_> = placement
        .by_chosen_candidate()
        .into_iter()
        .map(|(index, _)| &placement.candidates[index])
        .collect();
    for rival in
        placement.candidates.iter().filter(|rival| check.is_choice() && rival.cost <= MOST_USABLE)
    {
        let Some(tail) =
            rival.message.as_ref().filter(|tail| tail.wording.contains(char::is_alphabetic))
        else {
            continue;
        };
        let has_it = |message: &Message| message.wording.ends_with(&tail.wording);
        let is_a_tail = |message: &Message| has_it(message) && message.wording != tail.wording;
        if !choices
            .iter()
            .filter_map(|chosen_candidate| chosen_candidate.message.as_ref())
            .any(is_a_tail)
        {
            continue;
        }
        for other in &rival.observations {
            let Some((chosen_candidate, said)) = placement.chosen_on(other.occasion) else {
                continue;
            };
            if let Some(first) = chosen_candidate
                .message
                .as_ref()
                .filter(|first| !said.agreement.is_miss() && !has_it(first))
            {
                let question =
                    Question::Rival { wording: first.wording.clone(), rival: tail.wording.clone() };
                found.push((placement.run_of(other), check.ask_about(question, other)));
            }
        }
    }
    found
}
