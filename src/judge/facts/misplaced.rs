//! A right value has to stand in its own place: not under another label, and not where the input
//! belongs.
//!
//! The labels of two values decide. Where they say nothing, the reference's order is taken for
//! granted.

use std::collections::BTreeMap;

use foldhash::HashMap;

use super::answer::{self, Answer};
use super::candidate::Observation;
use super::check::{Check, Found, SAMPLE_SIZE};
use super::items::ItemComparison;
use super::label::{Label, Name};
use super::placement::Placement;
use super::reference::ReferenceLine;
use crate::judge::output::echo::is_typed;
use crate::judge::output::{Origin, Output};
use crate::model::{Finding, Question, Shape};

/// How many values on each side of an answer are compared with it.
const MOST_NEIGHBOURS: usize = 12;

#[derive(Clone, Copy, Eq, Ord, PartialEq, PartialOrd)]
enum Placing {
    Right,
    Doubtful,
    Swapped,
}

/// The placing of two values that are taken for the two `names`.
fn placing(
    output: &Output,
    run: usize,
    values: [usize; 2],
    names: [&Name; 2],
    is_in_order: bool,
) -> Placing {
    // A month by its name cannot be taken for the day.
    if output.place(run, values[0]).is_spelled != output.place(run, values[1]).is_spelled {
        return Placing::Right;
    }
    let [first, second] = values.map(|value| Label::of_value(output, run, value));
    let margins = [
        names[0].fit(&first) - names[1].fit(&first),
        names[1].fit(&second) - names[0].fit(&second),
    ];
    let by_context = names[0].fit_of_context(&first) + names[1].fit_of_context(&second)
        - names[1].fit_of_context(&first)
        - names[0].fit_of_context(&second);
    // One word of many may be shared by chance.
    let is_under_the_other = |at: usize, label: &Label| {
        margins[at] < 0
            && names[at].fit(label) <= 0
            && margins[at].unsigned_abs() as usize * 2 >= label.word_count()
    };
    match (margins[0] + margins[1], by_context) {
        (1.., _) | (0, 1..) => Placing::Right,
        _ if margins.iter().all(|margin| *margin < 0) => Placing::Swapped,
        (..0, _) if is_under_the_other(0, &first) || is_under_the_other(1, &second) => {
            Placing::Doubtful
        }
        _ if is_in_order => Placing::Right,
        _ => Placing::Doubtful,
    }
}

/// Swapped answers of two facts that are due in the same turn.
pub fn between_facts(first: &Check, second: &Check) -> Found {
    let kind = |check: &Check| {
        let shape = check.placement.key.shape().filter(|shape| *shape != Shape::Table)?;
        Some((shape.is_collection(), shape.is_text()))
    };
    let mut found = Found::new();
    if kind(first).is_none() || kind(first) != kind(second) {
        return found;
    }
    let (others, mut known) = (right_statements(second), HashMap::default());
    for ((run, turn), one) in right_statements(first) {
        let Some(&other) = others.get(&(run, turn)) else { continue };
        if first.expected(one.occasion) == second.expected(other.occasion)
            || one.values == other.values
        {
            continue;
        }
        let is_due_first =
            first.due(one.occasion).bytes.start < second.due(other.occasion).bytes.start;
        let is_in_order = is_due_first == (one.bytes.start < other.bytes.start);
        let (values, names) = (
            [(first, one), (second, other)].map(|(check, said)| check.result_in(said)),
            [first, second].map(Check::name),
        );
        let slots = values.map(|value| first.output.runs[run].values[value].slot);
        match *known
            .entry((slots, is_in_order))
            .or_insert_with(|| placing(first.output, run, values, names, is_in_order))
        {
            Placing::Right => {}
            Placing::Doubtful => found.push((
                run,
                first.ask_about(order_question(first, run, [one.line, other.line]), one),
            )),
            Placing::Swapped => {
                found.push((run, first.wrong_value(one.occasion, &other.bytes)));
                found.push((run, second.wrong_value(other.occasion, &one.bytes)));
            }
        }
    }
    found
}

/// By run and by the reference's turn.
fn right_statements<'a>(check: &Check<'a>) -> BTreeMap<(usize, usize), &'a Observation> {
    let mut first_in_turn = BTreeMap::new();
    for (_, observation) in check.placement.chosen_observations() {
        if !observation.agreement.is_miss() && !observation.values.is_empty() {
            let moment =
                (check.placement.run_of(observation), check.due(observation.occasion).turn);
            first_in_turn.entry(moment).or_insert(observation);
        }
    }
    first_in_turn
}

fn order_question(check: &Check, run: usize, mut lines: [usize; 2]) -> Question {
    lines.sort_unstable();
    let mut wordings: Vec<String> = lines.iter().map(|&line| check.wording(run, line)).collect();
    wordings.truncate(if lines[0] == lines[1] { 1 } else { 2 });
    Question::OutOfOrder { wording: wordings.join(" / ") }
}

/// Swapped values of one fact: between its columns, and between it and the values that serve no
/// fact.
pub fn within_fact(check: &Check) -> Found {
    let mut found = Found::new();
    for (index, mut observations) in check.placement.by_chosen_candidate() {
        let candidate = &check.placement.candidates[index];
        observations.retain(|observation| {
            !observation.agreement.is_miss() && !observation.values.is_empty()
        });
        if observations.is_empty() || candidate.traits.is_combination {
            continue;
        }
        let examples = observations.iter().take(SAMPLE_SIZE);
        let beside =
            examples.filter_map(|observation| beside_other_values(check, observation)).max();
        let (columns, is_mislabelled) =
            (between_columns(check, observations[0]), is_mislabelled(check, observations[0]));
        for observation in observations {
            let (run, printed) = (check.placement.run_of(observation), check.run(observation));
            let wording = || check.wording_of(candidate);
            // Equal values may change places.
            let own = observation.values[observation.values.len() - 1];
            let other = beside
                .and_then(|(_, distance)| printed.values.get(own.wrapping_add_signed(distance)));
            if other.is_some_and(|other| other.content.is_same(&printed.values[own].content)) {
                continue;
            }
            let finding = match columns.max(beside.map_or(Placing::Right, |(placing, _)| placing)) {
                Placing::Swapped => {
                    let actual = printed.text(&printed.lines[observation.line].bytes).to_owned();
                    Finding::SwappedColumns {
                        fact: check.fact(),
                        actual,
                        mark: check.line_mark(run, observation.line),
                    }
                }
                Placing::Doubtful => {
                    check.ask_about(Question::OutOfOrder { wording: wording() }, observation)
                }
                Placing::Right if is_mislabelled => {
                    check.ask_about(Question::IsTheAnswer { wording: wording() }, observation)
                }

                Placing::Right => continue,
            };
            found.push((run, finding));
        }
    }
    found
}

fn between_columns(check: &Check, observation: &Observation) -> Placing {
    let (key, run) = (check.placement.key, check.placement.run_of(observation));
    let width = ItemComparison::new(key.fact).map_or(1, |comparison| comparison.width);
    let (row, printed, mut worst) = (&observation.values, check.run(observation), Placing::Right);
    for a in 0..width {
        for b in a + 1..width {
            if printed.values[row[a]].content.is_word() == printed.values[row[b]].content.is_word()
            {
                let is_in_order = (row[a] < row[b]) != key.fact.is_count_first;
                worst = worst.max(placing(
                    check.output,
                    run,
                    [row[a], row[b]],
                    [&key.names[a], &key.names[b]],
                    is_in_order,
                ));
            }
        }
    }
    worst
}

/// Whether its label says the opposite of the fact's name, or names another fact and not this one.
fn is_mislabelled(check: &Check, observation: &Observation) -> bool {
    let label =
        Label::of_value(check.output, check.placement.run_of(observation), observation.values[0]);
    let run = check.placement.run_of(observation);
    let is_unstated = |other: &&Placement| {
        other.key.expected_answers[run].iter().any(|due| !due.is_empty_list())
            && other.chosen_observations().all(|(_, said)| other.run_of(said) != run)
    };
    let mut other_names =
        check.reading.placements.iter().filter(is_unstated).flat_map(|other| &other.key.names);
    let (fit, has_one_name) = (check.name().fit(&label), check.placement.key.names.len() == 1);
    has_one_name && (fit < 0 || (fit == 0 && other_names.any(|name| name.fit(&label) > 0)))
}

/// The worst placing of an answer against an input or a counter in its line, and how many values
/// away that one is.
fn beside_other_values(check: &Check, observation: &Observation) -> Option<(Placing, isize)> {
    let (index, run) = (check.placement.run_of(observation), check.run(observation));
    let is_one_to_a_line = observation
        .values
        .iter()
        .filter(|&&value| run.values[value].line == observation.line)
        .count()
        == 1;
    if !is_one_to_a_line
        || !matches!(check.placement.key.shape(), Some(Shape::Number | Shape::List))
    {
        return None;
    }
    // The first row of a table often has equal numbers.
    let own = observation.values[observation.values.len() - 1];
    let due = check.due(observation.occasion);
    let reference = ReferenceLine::at(check.output.source, run.case, due.last_value.start);
    let line = run.lines[run.values[own].line].values.clone();
    let mut worst = None;
    for other in line.filter(|other| (1..=MOST_NEIGHBOURS).contains(&other.abs_diff(own))) {
        let is_given = match check.output.origin(index, other) {
            Origin::Echo | Origin::Counter => true,
            // Where the answer is picked from the input, so may be the value beside it.
            Origin::Computed => [own, other].iter().all(|&value| is_typed(run, value)),
            Origin::Constant => false,
        };
        if !is_given
            || run.values[other].content.is_word()
            || check.reading.claims.has(index, other)
            || run.values[own].content.is_same(&run.values[other].content)
        {
            continue;
        }
        let verdict = placing_beside(check, observation, &reference, [own, other]);
        if verdict > Placing::Right {
            worst = worst.max(Some((verdict, other as isize - own as isize)));
        }
    }
    worst
}

/// The placing of an answer and an input in its line: `values` has their indexes.
fn placing_beside(
    check: &Check,
    observation: &Observation,
    reference: &ReferenceLine,
    values: [usize; 2],
) -> Placing {
    let (index, run, due) = (
        check.placement.run_of(observation),
        check.run(observation),
        check.due(observation.occasion),
    );
    let [answer, input] = values.map(|value| Label::of_value(check.output, index, value));
    let in_reference = Label::in_reference(reference, &due.last_value);
    // The same input in the reference's line.
    let is_the_input = |number| {
        run.values[values[1]]
            .content
            .number()
            .is_some_and(|own| answer::is_same_number(own, number))
    };
    let twin = reference
        .numbers()
        .into_iter()
        .find(|(bytes, number)| *bytes != due.last_value && is_the_input(*number));
    let twin = twin.map(|(bytes, _)| (bytes.start, Label::in_reference(reference, &bytes)));

    // As in "3 eggs fill 40 boxes", where the input has the word "boxes".
    let has_no_label =
        check.name().fit(&answer) <= 0 && (answer.is_given || !answer.follows_a_preposition);
    let input_has_its_label = has_no_label
        && check.name().is_in(&input)
        && !twin.as_ref().is_some_and(|(_, label)| check.name().is_in(label))
        && !input.is_given
        && (input.is_stated || !answer.is_stated)
        && check.output.origin(index, values[1]) != Origin::Counter;
    // As in "the square of 25 is 5".
    let after_input = &check.output.template(index, run.values[values[0]].line).parts
        [check.output.place(index, values[1]).part..];
    let is_turned_round = answer.is_given
        && input.is_stated
        && !in_reference.is_given
        && after_input.iter().all(|part| part.word().is_none());
    let is_stated_alike = answer.is_stated && input.is_given && in_reference.is_stated;

    let by_reference =
        twin.filter(|_| !is_stated_alike).map_or(Placing::Right, |(start, label)| {
            // Only the reference's very layout shows a wrong order.
            let is_in_order = (values[0] < values[1]) == (due.last_value.start < start)
                || check.output.template(index, observation.line).has_words
                || reference.text.contains(char::is_alphabetic)
                || !matches!(due.answer, Answer::Items(_));
            placing(
                check.output,
                index,
                values,
                [check.name(), &Name::of_label(label)],
                is_in_order,
            )
        });
    match (input_has_its_label, is_turned_round) {
        (true, true) => Placing::Swapped,
        (false, false) => by_reference,
        _ => by_reference.max(Placing::Doubtful),
    }
}
