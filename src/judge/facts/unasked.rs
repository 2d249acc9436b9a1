//! Finds what a program prints where the reference does not: a message out of place, or a value
//! where there is none.

use std::ops::Range;
use std::rc::Rc;

use super::answer::is_same_number;
use super::candidate::{Labelling, Observation, Understanding};
use super::check::{Check, Found};
use super::key::ExpectedAnswer;
use super::placement::Placement;
use super::reference::drawn_blocks;
use super::schedule::Timing;
use crate::judge::output::{Number, Output, Run, lexer};
use crate::judge::words::{ideas, is_complaint};
use crate::model::{Example, FactKind, Finding, NearMiss, Question, Shape};

/// This many numbers that the reference leaves out when they are zero make a tally, in which zeros
/// may be unwanted.
const FEWEST_IN_A_TALLY: usize = 3;

pub fn findings(check: &Check) -> Found {
    [
        stray_messages(check),
        unwanted_figures(check),
        unwanted_values(check),
        values_in_other_cases(check),
        values_for_the_sentinel(check),
    ]
    .concat()
}

fn stray_messages(check: &Check) -> Found {
    let (placement, mut found) = (check.placement, Found::new());
    for (index, observations) in placement.by_chosen_candidate() {
        let Some(message) = &placement.candidates[index].message else { continue };
        // A line that may mean another message is asked about, or is that one's concern.
        if message.outcome >= placement.key.messages.len()
            || matches!(message.understanding, Understanding::Contested(_))
        {
            continue;
        }
        let said = ideas(
            &check.output.template(placement.run_of(observations[0]), observations[0].line).parts,
        );
        let wanted = ideas(&lexer::parts(placement.key.messages[message.outcome].text()));
        let is_said_in_full = message.understanding == Understanding::Confirmed
            && wanted.iter().all(|idea| idea.is_among(&said));
        if !is_said_in_full
            && !check.is_choice()
            && message.strays.iter().any(|&(run, line)| states_another_fact(check, run, line))
        {
            // That is all that the wording says, so the fault lies where the message is due.
            found
                .extend(observations.into_iter().map(|observation| not_stated(check, observation)));
            continue;
        }
        // A line that only seems to name an outcome may be there for its value.
        let is_a_result = |run: usize, line: usize| {
            check.is_choice() && !is_said_in_full && check.reading.claims.has_line(run, line)
        };
        for &(run, line) in message
            .strays
            .iter()
            .filter(|&&(run, line)| !is_a_result(run, line) && !is_taken_back(check, run, line))
        {
            let (printed, mark) = (&check.output.runs[run], check.line_mark(run, line));
            let actual = printed.text(&printed.lines[line].bytes).to_owned();
            found.push((run, Finding::SaidOutOfPlace { fact: check.fact(), actual, mark }));
        }
    }
    found
}

fn states_another_fact(check: &Check, run: usize, line: usize) -> bool {
    let others =
        check.reading.placements.iter().filter(|other| !std::ptr::eq(*other, check.placement));
    let mut choices = others
        .filter(|other| !other.key.messages.is_empty())
        .filter_map(|other| other.right_candidate_on(run, line));
    choices.any(|chosen_candidate| chosen_candidate.traits.labelling == Labelling::Own)
}

fn not_stated(check: &Check, observation: &Observation) -> (usize, Finding) {
    let (expected, mark) =
        (check.expected(observation.occasion).to_owned(), check.output.mark(&observation.bytes));
    (check.placement.run_of(observation), Finding::NotStated { fact: check.fact(), expected, mark })
}

/// A figure where the reference draws none, as after a complaint. What is drawn in every run is a
/// decoration.
fn unwanted_figures(check: &Check) -> Found {
    let (key, runs) = (check.placement.key, &check.output.runs);
    let FactKind::Figure(characters) = &key.fact.kind else { return Found::new() };
    let last_turns: Vec<&str> = runs.iter().map(|run| run.text(&last_turn(run))).collect();
    let mut found = Found::new();
    for (index, run) in runs
        .iter()
        .enumerate()
        .filter(|(index, run)| run.is_in_step && key.expected_answers[*index].is_empty())
    {
        let (text, start) = (last_turns[index], last_turn(run).start);
        let blocks = drawn_blocks(text, |c| characters.contains(c));
        let Some(block) = blocks.into_iter().max_by_key(|block| block.len()) else { continue };
        let drawn = &text[block.clone()];
        if !last_turns.iter().all(|other| other.contains(drawn)) {
            let actual = drawn.lines().next().unwrap_or_default().to_owned();
            let mark =
                check.output.mark(&(start + block.start..start + block.start + actual.len()));
            found.push((index, Finding::SaidOutOfPlace { fact: check.fact(), actual, mark }));
        }
    }
    found
}

/// The bytes of what is printed after the last input.
fn last_turn(run: &Run) -> Range<usize> {
    let lines = &run.lines[run.lines_in(run.last_turn..usize::MAX)];
    lines.first().zip(lines.last()).map_or(0..0, |(first, last)| first.bytes.start..last.bytes.end)
}

/// "Nothing won" may be followed by a bonus, which then is the value.
fn is_taken_back(check: &Check, run: usize, line: usize) -> bool {
    let Some(values) = values_of_same_fact(check) else { return false };
    let start = check.output.runs[run].lines[line].bytes.start;
    let mut spoken =
        values.chosen_observations().filter(|(_, observation)| values.run_of(observation) == run);
    !check.sheet.asks_about_near_misses
        && spoken.any(|(_, observation)| observation.bytes.start >= start)
}

/// For the message that there is no value: where the program gives the value at other times.
fn values_of_same_fact<'a>(check: &Check<'a>) -> Option<&'a Placement<'a>> {
    let key = check.placement.key;
    let mut others =
        check.reading.placements.iter().filter(|other| std::ptr::eq(other.key.fact, key.fact));
    others.find(|other| key.is_none_message() && other.key.messages.is_empty())
}

/// For each slot, whether the program states this number or word there. For other shapes it never
/// does.
fn usual_slots(output: &Output, placement: &Placement) -> Vec<bool> {
    let mut is_usual = vec![false; output.origins.len()];
    if placement.key.shape().is_some_and(|shape| !shape.is_collection()) {
        for (_, observation) in placement.chosen_observations() {
            if let [value] = observation.values[..] {
                is_usual[output.runs[placement.run_of(observation)].values[value].slot] = true;
            }
        }
    }
    is_usual
}

/// The values that stand in a fact's usual places when a message is due that there is none, each
/// with its occasion.
pub fn values_for_none(check: &Check) -> Vec<(usize, usize)> {
    let Some(values) = values_of_same_fact(check) else { return Vec::new() };
    let (is_usual, mut found) = (usual_slots(check.output, values), Vec::new());
    for window in &check.placement.schedule.windows {
        let run = &check.output.runs[window.run];
        let is_free = |value: &usize| {
            is_usual[run.values[*value].slot] && !check.reading.claims.has(window.run, *value)
        };
        found.extend(
            run.values_in(&window.lines)
                .filter(is_free)
                .map(|value| (window.occasions.start, value)),
        );
    }
    found
}

/// A 0 or a -1 may be a way to say "none".
fn unwanted_values(check: &Check) -> Found {
    let mut found = Found::new();
    for (occasion, value) in values_for_none(check) {
        let index = check.placement.schedule.occasions[occasion].run;
        let (run, value) = (&check.output.runs[index], &check.output.runs[index].values[value]);
        let understood = check
            .placement
            .chosen_on(occasion)
            .filter(|(chosen_candidate, _)| chosen_candidate.traits.labelling == Labelling::Own);
        let is_in_the_message = understood.is_some_and(|(_, message)| message.line == value.line);
        // `7 = 7` is a message, where the value would stand in `7 > 5`.
        let template = check.output.template(index, value.line);
        let is_sign = !template.has_words
            && template.places.len() == 2
            && template.parts.iter().any(|part| part.symbol() == Some('='));
        if !is_in_the_message
            && !is_sign
            && value.content.number().is_none_or(|number| !number.is_zero() && number.value != -1.0)
        {
            let (actual, mark) =
                (run.text(&value.bytes).to_owned(), check.output.mark(&value.bytes));
            // Unless it refuses, the solution may only have no use for the value there.
            let is_no_number = value.content.number().is_some_and(|number| number.value.is_nan());
            if check.sheet.asks_about_near_misses
                && !is_no_number
                && !is_complaint(&lexer::parts(check.expected(occasion)))
            {
                found
                    .push((index, ask_about_line(check, NearMiss::NotAskedFor, index, value.line)));
            } else {
                found.push((index, Finding::UnwantedValue { fact: check.fact(), actual, mark }));
            }
        }
    }
    found
}

/// Questions about a number in its usual place, in a case in which the reference never gives it.
fn values_in_other_cases(check: &Check) -> Found {
    let (placement, claims, mut found) = (check.placement, &check.reading.claims, Found::new());
    if !check.sheet.asks_about_near_misses
        || placement.key.fact.none.is_some()
        || placement.key.fact.may_omit.is_some()
    {
        return found;
    }
    let is_usual = usual_slots(check.output, placement);
    let is_tally =
        check.reading.placements.iter().filter(|other| is_left_out_when_zero(other)).count()
            >= FEWEST_IN_A_TALLY;
    let other_runs =
        check.output.runs.iter().enumerate().filter(|(index, run)| {
            run.is_in_step && placement.key.expected_answers[*index].is_empty()
        });
    if placement.chosen_observations().any(|(chosen, _)| chosen.traits.out_of_turn != 0.0) {
        return found;
    }
    for (index, run) in other_runs {
        let last_values = run.values_in(&run.lines_in(run.last_turn..usize::MAX));
        let is_free =
            |value: &usize| is_usual[run.values[*value].slot] && !claims.has(index, *value);
        let Some(value) = last_values.clone().find(is_free).map(|value| &run.values[value]) else {
            continue;
        };
        let repeats_an_answer = last_values
            .filter(|&other| claims.has(index, other))
            .any(|other| run.values[other].content.is_same(&value.content));
        let miss = match value.content.number().is_some_and(|number| number.is_zero()) {
            true if is_tally => NearMiss::ZerosListed,
            false if is_tally || !repeats_an_answer => NearMiss::NotAskedFor,
            _ => continue,
        };
        found.push((index, ask_about_line(check, miss, index, value.line)));
    }
    found
}

/// Questions about an answer to an input that only ends a loop, or that the reference refuses.
fn values_for_the_sentinel(check: &Check) -> Found {
    let (placement, runs) = (check.placement, &check.output.runs);
    let is_due_last = |(expected_answers, run): (&Vec<Rc<ExpectedAnswer>>, &Run)| {
        expected_answers.iter().any(|due| due.turn == run.last_turn)
    };
    let is_in_a_loop = !placement.key.expected_answers.iter().zip(runs).any(is_due_last);
    let is_refused = |run: usize, turn: usize| {
        let others = check
            .reading
            .placements
            .iter()
            .filter(|other| other.key.messages.len() == 1 && !other.key.is_none_message());
        others.flat_map(|other| &other.key.expected_answers[run]).any(|due| due.turn == turn)
    };
    if !check.sheet.asks_about_near_misses || !is_in_a_loop || placement.timing != Timing::OnTime {
        return Found::new();
    }
    let (is_usual, mut found) = (usual_slots(check.output, placement), Found::new());
    let is_due: Vec<Vec<bool>> = placement.schedule.coverage(check.output);
    for (index, run) in runs.iter().enumerate() {
        let is_unasked = |value: &usize| {
            is_usual[run.values[*value].slot] && !is_due[index][run.values[*value].line]
        };
        let unasked = (0..run.values.len())
            .filter(is_unasked)
            .find(|&value| !check.reading.claims.has(index, value));
        let last =
            placement.key.expected_answers[index].last().and_then(|due| Number::plain(&due.shown));
        let is_a_repeat = |value: usize| {
            run.values[value]
                .content
                .number()
                .zip(last)
                .is_some_and(|(own, last)| is_same_number(own, last))
        };
        match unasked.filter(|&value| !is_a_repeat(value)).map(|value| run.values[value].line) {
            // A program that also gives the value at other times shows it as it goes.
            Some(line)
                if run.lines[line].turn < run.last_turn
                    && !is_refused(index, run.lines[line].turn) =>
            {
                return Found::new();
            }
            Some(line) => {
                found.push((index, ask_about_line(check, NearMiss::NotAskedFor, index, line)))
            }
            None => {}
        }
    }
    found
}

fn ask_about_line(check: &Check, miss: NearMiss, index: usize, line: usize) -> Finding {
    let run = &check.output.runs[index];
    let actual = run.text(&run.lines[line].bytes).to_owned();
    let example = Some(Example::new(run.case, run.lines[line].turn, &actual, ""));
    let question = Question::Nearly { miss, expected: String::new(), actual };
    Finding::Unsure { fact: check.fact(), question, example, mark: check.line_mark(index, line) }
}

fn is_left_out_when_zero(placement: &Placement) -> bool {
    let expected_answers = &placement.key.expected_answers;
    let is_count = |shown: &str| shown.parse::<u32>().is_ok_and(|count| count > 0);
    placement.key.shape() == Some(Shape::Number)
        && expected_answers.iter().filter(|expected_answers| expected_answers.is_empty()).count()
            > 1
        && expected_answers.iter().flatten().all(|due| is_count(&due.shown))
}
