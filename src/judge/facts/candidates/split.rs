//! Gives each of several answers that are due in one window a line of its own.
//!
//! It looks for a few messages, or slots, which together give the reference's answers in the
//! reference's order.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::phrase::Phrase;
use super::search::Search;
use super::slots;
use super::wordings::topic;
use crate::judge::facts::answer::Answer;
use crate::judge::facts::schedule::Schedule;
use crate::judge::words::Fit;
use crate::model::FactKind;

/// Bounds the search, and with it the time.
const MOST_READINGS: usize = 48;

/// By window: lines, each with the outcome that it is taken to say, or the value.
type Reading = BTreeMap<usize, Vec<(usize, usize)>>;

/// `None` if no window has several answers due.
pub fn one_line_each(search: &Search) -> Option<Schedule> {
    let windows = &search.schedule.windows;
    if windows.iter().all(|window| window.occasions.len() == 1) {
        return None;
    }
    let (chosen, mut schedule) = (best_reading(search), Schedule::default());
    for (index, window) in windows.iter().enumerate() {
        let lines = chosen.get(&index).map_or(&[][..], Vec::as_slice);
        for (rank, occasion) in
            search.schedule.occasions[window.occasions.clone()].iter().enumerate()
        {
            let own = lines.get(rank).map_or(0..0, |(line, _)| *line..line + 1);
            let lines = if window.occasions.len() == 1 { window.lines.clone() } else { own };
            schedule.add(window.run, lines, window.bytes.clone(), vec![Rc::clone(&occasion.due)]);
        }
    }
    for (own, original) in schedule.occasions.iter_mut().zip(&search.schedule.occasions) {
        own.weight = original.weight;
    }
    Some(schedule)
}

fn best_reading(search: &Search) -> Reading {
    let mut readings: Vec<(f64, bool, Reading)> = Vec::new();
    let singles =
        if search.key.messages.is_empty() { single_slots(search) } else { single_messages(search) };
    for ((is_unknown, ..), reading) in singles {
        readings.push((score(search, &reading, is_unknown), is_unknown, reading));
    }
    readings.sort_by(|a, b| a.1.cmp(&b.1).then(b.0.total_cmp(&a.0)));
    readings.truncate(MOST_READINGS);
    let (mut chosen, mut best) = (Reading::new(), 0.0);
    for (alone, is_unknown, reading) in readings {
        let mut merged = chosen.clone();
        for (window, lines) in reading {
            let all = merged.entry(window).or_default();
            all.extend(lines);
            all.sort_unstable();
            all.dedup_by_key(|(line, _)| *line);
        }
        let before = if is_unknown { score(search, &chosen, true) } else { best };
        let together = score(search, &merged, is_unknown);
        if alone > 0.0 && together > before + alone / 2.0 {
            (chosen, best) = (merged, together);
        }
    }
    chosen
}

/// Each message taken for one outcome. The key is whether its words are unknown, the message and
/// the outcome.
fn single_messages(search: &Search) -> BTreeMap<(bool, usize, usize), Reading> {
    let (topic, outcomes) = (topic(search.key, search.all_keys).0, 0..search.key.messages.len());
    let phrase = if let FactKind::Phrase(pattern) = &search.key.fact.kind {
        Some(Phrase::new(pattern))
    } else {
        None
    };
    let (mut readings, mut meanings) = (BTreeMap::<_, Reading>::new(), BTreeMap::new());
    for (index, window) in search.schedule.windows.iter().enumerate() {
        let run = &search.output.runs[window.run];
        for line in window.lines.clone() {
            let template = search.output.template(window.run, line);
            let meant = match &phrase {
                Some(phrase) if !phrase.starts_on(search.output, run, line) => continue,
                Some(_) => Some(0),
                None => *meanings.entry(template.message).or_insert_with(|| {
                    topic.fits(&template.parts)[outcomes.clone()]
                        .iter()
                        .position(|fit| *fit == Fit::Confirms)
                }),
            };
            for outcome in
                outcomes.clone().filter(|&outcome| meant.is_none_or(|meant| meant == outcome))
            {
                let reading =
                    readings.entry((meant.is_none(), template.message, outcome)).or_default();
                reading.entry(index).or_default().push((line, outcome));
            }
        }
    }
    // A line that is there once in every window is a heading, whatever its words.
    let windows = search.schedule.windows.len();
    readings.retain(|_, reading| {
        phrase.is_some() || reading.len() < windows || reading.values().any(|lines| lines.len() > 1)
    });
    readings
}

/// The same for each slot.
fn single_slots(search: &Search) -> BTreeMap<(bool, usize, usize), Reading> {
    let mut readings = BTreeMap::<_, Reading>::new();
    for (index, window) in search.schedule.windows.iter().enumerate() {
        let run = &search.output.runs[window.run];
        for value in
            run.values_in(&window.lines).filter(|&value| !search.claims.has(window.run, value))
        {
            let reading = readings.entry((true, run.values[value].slot, 0)).or_default();
            reading.entry(index).or_default().push((run.values[value].line, value));
        }
    }
    readings
}

/// How much of the key the lines cover. Lines whose meaning is only guessed `must_agree` with the
/// key, but for gaps.
fn score(search: &Search, reading: &Reading, must_agree: bool) -> f64 {
    let mut total = 0.0;
    for (window, lines) in reading {
        let occasions = search.schedule.windows[*window].occasions.clone();
        let says =
            |said: usize, occasion: usize| match search.schedule.occasions[occasion].due.answer {
                Answer::Outcome(outcome) => outcome == said,
                _ => !slots::observation(search, occasion, said).agreement.is_miss(),
            };
        let mut left = occasions.clone();
        if lines.len() > occasions.len() {
            total -= 1.0;
        } else if !must_agree
            || lines.iter().all(|&(_, said)| left.any(|occasion| says(said, occasion)))
        {
            total += lines.len() as f64 / occasions.len() as f64;
        }
    }
    total
}
