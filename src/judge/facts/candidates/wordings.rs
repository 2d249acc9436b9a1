//! The wordings that a program uses where an outcome is due, and the statements that they may mean.

use std::collections::BTreeMap;

use super::search::Search;
use crate::judge::facts::key::Key;
use crate::judge::facts::schedule::{Schedule, Timing};
use crate::judge::output::{Origin, Output, lexer};
use crate::judge::words::{Fit, Part, Statement, Topic, have_same_words, says_nothing};
use crate::model::FactKind;

/// A number that takes more values is a result, not a code for an outcome such as the 1 and 0 of a
/// test.
pub const MOST_CODES: usize = 8;

/// The statements that a key's lines could be taken for: its own outcomes first. A message competes
/// with the exercise's other messages, whose keys come second.
pub fn topic<'k>(key: &Key, all_keys: &'k [Key<'k>]) -> (Topic, Vec<&'k Key<'k>>) {
    let parts = |key: &Key, index: usize| {
        key.messages[index].texts().iter().flat_map(|text| lexer::parts(text)).collect()
    };
    if let FactKind::Choice { outcomes, than } = &key.fact.kind {
        let statements = outcomes
            .iter()
            .enumerate()
            .map(|(at, each)| Statement::new(&each.name, parts(key, at), &each.words));
        return (Topic::of_choice(statements.collect(), &key.fact.words, than), Vec::new());
    }
    let mut rivals: Vec<&Key> = all_keys.iter().filter(|other| other.messages.len() == 1).collect();
    rivals.retain(|other| other.messages[0].text() != key.messages[0].text());
    let statement = |key: &Key| {
        Statement::new(
            "",
            parts(key, 0),
            key.fact.none.as_ref().map_or(&key.fact.words, |none| &none.words),
        )
    };
    let statements =
        [statement(key)].into_iter().chain(rivals.iter().map(|rival| statement(rival)));
    (Topic::of_messages(statements.collect()), rivals)
}

/// One way in which the program words a line, and where it appears.
#[derive(Default)]
pub struct Wording {
    pub text: String,
    pub parts: Vec<Part>,
    /// Each occasion on which it appears, with its line.
    pub seen: Vec<(usize, usize)>,
    /// The run and the line of each appearance outside the windows, with the rival statement that
    /// is due there.
    pub strays: Vec<(usize, usize, Option<usize>)>,
    /// For each statement of the topic.
    pub fits: Vec<Fit>,
    pub is_combination: bool,
}

/// In a whole run any line may stand near the message's place. One that gives another fact's value
/// is not the message.
pub fn is_about_another_fact(search: &Search, wording: &Wording) -> bool {
    let gives_a_value = |&(occasion, line): &(usize, usize)| {
        let run = search.schedule.occasions[occasion].run;
        search.output.runs[run].lines[line]
            .values
            .clone()
            .any(|value| search.claims.has(run, value))
    };
    let is_unconfirmed_message =
        search.key.messages.len() == 1 && !wording.fits.contains(&Fit::Confirms);
    search.timing == Timing::WholeRun
        && is_unconfirmed_message
        && wording.seen.iter().any(gives_a_value)
}

/// The wordings that appear when the fact, or a rival, is due.
pub fn wordings(search: &Search, rivals: &[&Key]) -> Vec<Wording> {
    let (output, mut wordings) = (search.output, BTreeMap::<usize, Wording>::new());
    let of_rivals: Vec<Schedule> =
        rivals.iter().map(|rival| Schedule::new(rival, output, search.timing)).collect();
    for (index, schedule) in [search.schedule].into_iter().chain(&of_rivals).enumerate() {
        for window in &schedule.windows {
            for line in window.lines.clone() {
                let (template, occasion) =
                    (output.template(window.run, line), window.occasions.start);
                let new = || Wording {
                    text: template.wording.clone(),
                    parts: template.parts.clone(),
                    ..Wording::default()
                };
                let wording = wordings.entry(template.message).or_insert_with(new);
                if index == 0 && wording.seen.last().is_none_or(|(last, _)| *last != occasion) {
                    wording.seen.push((occasion, line));
                } else if index == 0 && search.timing == Timing::WholeRun {
                    // In a whole run, a second time is not the same reply again but a reply to
                    // something else.
                    wording.strays.push((window.run, line, None));
                }
            }
        }
    }
    // With no line end after a list, "none" may follow its items: "Found: 2 4 none".
    let is_a_bare_denial = |wording: &Wording| {
        says_nothing(&wording.parts) && !wording.parts.iter().any(Part::is_value)
    };
    let denials: Vec<(usize, Vec<Part>)> = wordings
        .iter()
        .filter(|(_, wording)| is_a_bare_denial(wording))
        .map(|(id, wording)| (*id, wording.parts.clone()))
        .take(MOST_CODES)
        .collect();
    let of_rivals: Vec<_> = of_rivals.iter().map(|schedule| schedule.coverage(output)).collect();
    for (run, is_inside) in search.schedule.coverage(output).into_iter().enumerate() {
        for line in (0..is_inside.len()).filter(|&line| !is_inside[line]) {
            let template = output.template(run, line);
            let denial = denials.iter().find(|(_, parts)| have_same_words(parts, &template.parts));
            if let Some(wording) = wordings.get_mut(denial.map_or(&template.message, |(id, _)| id))
            {
                wording.strays.push((
                    run,
                    line,
                    of_rivals.iter().position(|coverage| coverage[run][line]).map(|at| at + 1),
                ));
            }
        }
    }
    wordings.into_values().collect()
}

/// The small whole numbers of a line that the program worked out, each with its index in the
/// template's parts.
pub fn codes(search: &Search, run: usize, line: usize) -> Vec<(usize, i64)> {
    let output = search.output;
    let code = |value: usize| {
        let (number, place) =
            (output.runs[run].values[value].content.number()?, output.place(run, value));
        let is_code =
            number.decimals == 0 && number.value.abs() < MOST_CODES as f64 && !place.is_spelled;
        (is_code
            && !matches!(output.origin(run, value), Origin::Echo | Origin::Counter)
            && !search.claims.has(run, value))
        .then_some((place.part, number.value as i64))
    };
    output.runs[run].lines[line].values.clone().take(MOST_CODES).filter_map(code).collect()
}

/// The line with its other values masked.
pub fn with_codes(output: &Output, run: usize, line: usize, codes: &[(usize, i64)]) -> String {
    let (printed, mut text) = (&output.runs[run], String::new());
    let mut copied = printed.lines[line].bytes.start;
    for value in printed.lines[line].values.clone() {
        let place = output.place(run, value);
        if !place.is_spelled && codes.iter().all(|(part, _)| *part != place.part) {
            text.extend([printed.text(&(copied..printed.values[value].bytes.start)), "#"]);
            copied = printed.values[value].bytes.end;
        }
    }
    text + printed.text(&(copied..printed.lines[line].bytes.end))
}
