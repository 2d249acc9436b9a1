//! A wrong answer fails only if the reading is sure. These are the signs that it may be right in
//! another form.

use std::collections::BTreeSet;

use foldhash::HashMap;

use super::answer::{Agreement, Answer};
use super::candidate::{Candidate, Message, Observation, Understanding};
use super::check::{Check, Found};
use super::items::is_same_cell;
use super::placement::Placement;
use super::reference::patterns;
use crate::judge::output::{Content, Origin, lexer};
use crate::judge::words::{Part, Role, has_role, ideas};
use crate::model::{Finding, NearMiss, Pattern, Question, Shape};

/// A list that is this much too long has a slip at its ends.
const MOST_SURPLUS_ITEMS: usize = 2;
const UNIT_FACTORS: [f64; 4] = [0.001, 0.01, 100.0, 1000.0];

/// The answers that are wrong or nearly right.
pub fn wrong_answers(check: &Check) -> Found {
    let placement = check.placement;
    let has_miss =
        placement.chosen_observations().any(|(_, observation)| observation.agreement.is_miss());
    let questions = if has_miss { doubts(check) } else { HashMap::default() };
    let mut found = Found::new();
    for (candidate, observation) in placement.chosen_observations() {
        let finding = match (observation.agreement, questions.get(&observation.occasion)) {
            (Agreement::Right, _) => continue,
            (_, Some(question)) => question.clone(),
            // In a program that is wrong elsewhere, a near miss is more of the same.
            (Agreement::Nearly(miss), None) if !has_miss && check.sheet.asks_about_near_misses => {
                check.near_miss(miss, observation)
            }
            (_, None) => check.wrong(candidate, observation),
        };
        found.push((placement.run_of(observation), finding));
    }
    found
}

/// A question for each occasion whose answer looks wrong, but may have been misread.
fn doubts(check: &Check) -> HashMap<usize, Finding> {
    let placement = check.placement;
    let is_elsewhere =
        placement.failed_runs() * 2 > check.output.runs.len() && has_text_in_other_layout(check);
    let is_optional = placement.key.fact.or_ask == Some(true);
    let mut questions = HashMap::default();
    for (index, observations) in placement.by_chosen_candidate() {
        let candidate = &placement.candidates[index];
        let is_other_unit =
            check.sheet.asks_about_near_misses && is_in_other_unit(check, &observations);
        let stands_alone =
            placement.key.shape() == Some(Shape::Number) && candidate.traits.crowding <= 0.0;
        let is_unread =
            may_be_misread(check, candidate, &observations) || (is_elsewhere && !stands_alone);
        for observation in observations {
            if matches!(observation.agreement, Agreement::Right | Agreement::Absent) {
                continue;
            }
            let is_off_topic = is_about_something_else(check, candidate, observation);
            let expected = || check.expected_in_short(observation.occasion);
            let question = if is_off_topic && is_optional {
                check.ask_about(Question::LeftOut { expected: expected() }, observation)
            } else if is_other_unit && !is_off_topic {
                check.near_miss(NearMiss::OtherUnit, observation)
            } else if is_off_topic || is_unread {
                let wording = check.wording_of(candidate);
                check.ask_about(Question::Unread { wording, expected: expected() }, observation)
            } else {
                continue;
            };
            questions.insert(observation.occasion, question);
        }
    }
    questions
}

/// Whether the candidate's answers have one of the forms that the judge cannot compare.
fn may_be_misread(check: &Check, candidate: &Candidate, observations: &[&Observation]) -> bool {
    has_mixed_separators(check, observations)
        || is_turned_round(check, candidate, observations)
        || has_another_subject(check, candidate, observations)
        || is_always_inside(check, candidate)
        || says_a_pair_once(check, observations)
        || counts_from_elsewhere(check, observations)
        || observations.iter().all(|observation| is_cut_in_two(check, observation))
        || lacks_a_column(check, candidate, observations[0])
}

/// Whether a line that seems to name a wrong outcome rightly states another fact, and has no word
/// of that outcome.
fn is_about_something_else(check: &Check, candidate: &Candidate, said: &Observation) -> bool {
    if !check.is_choice() {
        return false;
    }
    let Some(message) = candidate.message.as_ref() else {
        return false;
    };
    let run = check.placement.run_of(said);
    let states_it = |other: &Placement| {
        other.key.name != check.placement.key.name
            && other.right_candidate_on(run, said.line).is_some()
    };
    let wanted = ideas(&lexer::parts(check.placement.key.messages[message.outcome].text()));
    let has_its_words = || {
        ideas(&check.output.template(run, said.line).parts)
            .iter()
            .any(|idea| idea.is_among(&wanted))
    };
    // If the program has known words for the right outcome, they are simply missing here.
    let expected = check.due(said.occasion).answer.outcome();
    let says_it = |other: &Message| {
        Some(other.outcome) == expected && other.understanding == Understanding::Confirmed
    };
    let has_own_words = || {
        check.placement.candidates.iter().any(|other| {
            other.track_record.hits > 0.0 && other.message.as_ref().is_some_and(says_it)
        })
    };
    (message.understanding == Understanding::Unknown || !has_its_words())
        && !has_own_words()
        && check.reading.placements.iter().any(states_it)
}

/// Whether a table that is never right was made up with the program's row numbers. The solution may
/// print a column that the task does not ask for.
fn lacks_a_column(check: &Check, candidate: &Candidate, observation: &Observation) -> bool {
    let (key, run) = (check.placement.key, check.placement.run_of(observation));
    let Answer::Items(expected) = &check.due(observation.occasion).answer else { return false };
    let mut row = observation.values.iter().zip(&expected.cells).take(key.names.len());
    let is_made_up = |(&value, cell): (&usize, &Content)| {
        check.output.origin(run, value) == Origin::Counter
            && !check.run(observation).values[value].content.is_same(cell)
    };
    key.shape() == Some(Shape::Table) && candidate.track_record.hits == 0.0 && row.any(is_made_up)
}

/// Whether a number and the next make the answer together, as in "17 euros and 50 cents".
fn is_cut_in_two(check: &Check, observation: &Observation) -> bool {
    let (Answer::Number(expected), [own]) =
        (&check.due(observation.occasion).answer, &observation.values[..])
    else {
        return false;
    };
    let run = check.run(observation);
    let number = |value: usize| {
        run.values.get(value).filter(|it| it.line == observation.line)?.content.number()
    };
    let (Some(whole), hundredths) = (number(*own), number(own + 1).map_or(0.0, |next| next.value))
    else {
        return false;
    };
    whole.is_whole()
        && !expected.is_whole()
        && (whole.value + hundredths / 100.0 - expected.value).abs() < 0.005
}

/// Whether a number is always one off, and only the program or only the reference calls it an
/// index.
fn counts_from_elsewhere(check: &Check, observations: &[&Observation]) -> bool {
    let is_own_index = has_role(
        &check.output.template(check.placement.run_of(observations[0]), observations[0].line).parts,
        Role::Index,
    );
    let is_their_index =
        check.placement.key.sentences.iter().any(|(parts, _)| has_role(parts, Role::Index));
    let shift = f64::from(is_their_index) - f64::from(is_own_index);
    let is_shifted = |said: &&Observation| {
        let printed =
            said.values.first().and_then(|&value| check.run(said).values[value].content.number());
        matches!((&check.due(said.occasion).answer, printed), (Answer::Number(due), Some(own)) if own.value == due.value + shift)
    };
    shift != 0.0 && observations.iter().all(is_shifted)
}

/// Whether a list of two is wrong only where its items are equal, and it gives one.
fn says_a_pair_once(check: &Check, observations: &[&Observation]) -> bool {
    observations.iter().all(|observation| {
        let Answer::Items(expected) = &check.due(observation.occasion).answer else { return false };
        let is_it = |cell| {
            let printed = &check.run(observation).values[observation.values[0]].content;
            is_same_cell(printed, cell, check.placement.key.fact.precision)
        };
        expected.cells.len() == 2
            && (!observation.agreement.is_miss()
                || (observation.values.len() == 1 && expected.cells.iter().all(is_it)))
    })
}

/// Whether every value is 100 or 1000 times too large or too small, and has a unit after it or had
/// one in the reference.
fn is_in_other_unit(check: &Check, observations: &[&Observation]) -> bool {
    let is_scaled = |observation: &Observation, factor: f64| {
        let printed = observation
            .values
            .first()
            .and_then(|&value| check.run(observation).values[value].content.number());
        let (Answer::Number(expected), Some(printed)) =
            (&check.due(observation.occasion).answer, printed)
        else {
            return false;
        };
        let rounding = 10f64.powi(-printed.decimals) + 10f64.powi(-expected.decimals) * factor;
        (printed.value - expected.value * factor).abs() <= rounding / 2.0
            && printed.is_zero() == expected.is_zero()
    };
    let has_unit = !check
        .wording(check.placement.run_of(observations[0]), observations[0].line)
        .ends_with('#')
        || patterns(check.placement.key.fact)
            .iter()
            .any(|pattern| !pattern.text().ends_with(Pattern::HOLE));
    let fits = |factor: f64| observations.iter().all(|observation| is_scaled(observation, factor));
    has_unit && observations.len() > 1 && UNIT_FACTORS.into_iter().any(fits)
}

/// Whether a list's items are joined in several ways, as in `2^3 * 5`, so that some may be no items
/// at all.
fn has_mixed_separators(check: &Check, observations: &[&Observation]) -> bool {
    let mut separators = BTreeSet::new();
    if check.placement.key.shape() != Some(Shape::List) {
        return false;
    }
    for observation in observations {
        let run = check.run(observation);
        for pair in observation.values.windows(2) {
            let are_neighbours =
                pair[0] + 1 == pair[1] && run.values[pair[0]].line == run.values[pair[1]].line;
            // "And" may stand before the last item.
            let gap = run.gap(pair[0], pair[1]);
            if are_neighbours && gap.chars().filter(|c| c.is_alphabetic()).count() < 2 {
                separators.insert(gap);
            }
        }
    }
    separators.len() > 1 || separators.contains("^")
}

/// Whether a message is wrong mostly where it names two inputs in reverse, as "b is before a" does
/// for "a is after b".
fn is_turned_round(check: &Check, candidate: &Candidate, observations: &[&Observation]) -> bool {
    let is_reversed = |observation: &Observation| {
        let run = check.run(observation);
        let typed_at = |value: usize| {
            let content = &run.values[value].content;
            let typed = if content.is_word() { &run.typed_words } else { &run.typed_numbers };
            typed.iter().rposition(|(_, typed)| typed.is_same(content))
        };
        let places: Vec<usize> =
            run.lines[observation.line].values.clone().take(2).filter_map(typed_at).collect();
        matches!(places[..], [first, second] if first > second)
    };
    let (misses, hits): (Vec<&Observation>, Vec<_>) =
        observations.iter().partition(|observation| observation.agreement.is_miss());
    let reversed_misses = misses.iter().filter(|observation| is_reversed(observation)).count();
    candidate.message.is_some()
        && !hits.into_iter().any(is_reversed)
        && reversed_misses * 2 > misses.len()
}

/// The same for things in words, as in "the width is larger than the height" for "the height is
/// smaller than the width".
fn has_another_subject(
    check: &Check,
    candidate: &Candidate,
    observations: &[&Observation],
) -> bool {
    let Some(said) =
        observations.iter().find(|said| said.agreement.is_miss() && candidate.message.is_some())
    else {
        return false;
    };
    let compared = |parts: &[Part]| {
        let (subject, object) = parts.split_at(parts.iter().position(|part| part.has(Role::Than))?);
        Some((ideas(subject).into_iter().next()?, ideas(object)))
    };
    let own = compared(&check.output.template(check.placement.run_of(said), said.line).parts);
    own.zip(compared(&lexer::parts(check.expected(said.occasion)))).is_some_and(
        |((subject, _), (theirs, object))| {
            subject.is_among(&object) && subject.agrees(&theirs).is_none()
        },
    )
}

/// Whether a list that is never right is far too long, and always has the right items in it, in
/// order.
fn is_always_inside(check: &Check, candidate: &Candidate) -> bool {
    let is_inside = |occasion: usize| {
        let Answer::Items(expected) = &check.due(occasion).answer else { return false };
        let window = check.placement.schedule.window_of(occasion);
        let run = &check.output.runs[window.run];
        let is_own_work = |value: &usize| check.output.origin(window.run, *value) != Origin::Echo;
        let mut printed = run
            .values_in(&window.lines)
            .filter(is_own_work)
            .map(|value| &run.values[value].content);
        let precision = check.placement.key.fact.precision;
        expected
            .cells
            .iter()
            .all(|cell: &Content| printed.any(|own| is_same_cell(own, cell, precision)))
    };
    let is_one_off = |observation: &Observation| {
        let Answer::Items(expected) = &check.due(observation.occasion).answer else { return true };
        let longest_row = if expected.line_lengths.len() > 1 {
            expected.line_lengths.iter().copied().max()
        } else {
            None
        };
        observation.values.len().abs_diff(expected.cells.len())
            <= longest_row.unwrap_or(MOST_SURPLUS_ITEMS)
    };
    candidate.track_record.hits <= 1.0
        && !candidate.observations.iter().all(is_one_off)
        && (0..check.placement.choices.len()).all(is_inside)
}

/// Whether every answer's characters are printed in order, with something else between them, and
/// not as an echo.
pub fn has_text_in_other_layout(check: &Check) -> bool {
    let is_exact = check.placement.key.shape() == Some(Shape::ExactText);
    let letters = |text: &str| {
        let letters: String = text.chars().filter(|c| c.is_alphanumeric()).collect();
        if is_exact { letters } else { letters.to_lowercase() }
    };
    let (mut is_more_than_an_echo, mut typed) = (false, HashMap::<usize, String>::default());
    for window in &check.placement.schedule.windows {
        let (run, due) = (&check.output.runs[window.run], check.due(window.occasions.start));
        let wanted = letters(&due.shown);
        if !matches!(due.answer, Answer::Text(_) | Answer::Number(_))
            || !letters(run.text(&window.bytes)).contains(&wanted)
        {
            return false;
        }
        // One letter is bound to be in any sentence.
        if !is_more_than_an_echo && wanted.len() > 2 {
            let typed = typed
                .entry(window.run)
                .or_insert_with(|| letters(&String::from_utf8_lossy(&run.case.stdin)));
            is_more_than_an_echo = !typed.contains(&wanted);
        }
    }
    is_more_than_an_echo
}
