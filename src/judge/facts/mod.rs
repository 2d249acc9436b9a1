//! Judges the answers in a freely worded output. docs/maintainers/judge.md explains the method.
//!
//! ```text
//! reference → key, output → schedule → candidates → cost → placement, assign
//!     → misreading, absent, unasked, meaning, contradiction, misplaced, layout
//! ```

mod absent;
mod answer;
mod assign;
mod candidate;
mod candidates;
mod check;
mod claims;
mod contradiction;
mod cost;
mod explain;
mod input;
mod items;
mod key;
mod label;
mod layout;
mod meaning;
mod misplaced;
mod misreading;
mod placement;
mod reference;
mod schedule;
#[cfg(test)]
mod tests;
mod unasked;

pub use explain::{ExplainedCandidate, Explanation};
pub use reference::{Turn, matches, reference_turns};

use std::cell::RefCell;
use std::collections::BTreeSet;

use foldhash::HashSet;

use super::output::{NumberFormat, Output, Run, Wanted, lexer};
use crate::model::{
    Case, Fact, FactKind, FactSheet, Finding, OutputChannel, Shape, Share, Transcript,
};
use answer::Answer;
use assign::{Reading, assign};
use check::{Check, Found};
use key::Key;

type Runs<'a> = [(&'a Case, &'a Transcript)];

/// The findings for each run. One that printed what the reference did has none, whatever the other
/// runs show.
pub fn judge(sheet: &FactSheet, runs: &Runs) -> Vec<Vec<Finding>> {
    judge_where(sheet, runs, |source, (case, transcript)| {
        !equals_the_reference(sheet, source, case, transcript)
    })
}

/// As `judge`, but the reference's own output has to be understood too.
pub fn judge_strictly(sheet: &FactSheet, runs: &Runs) -> Vec<Vec<Finding>> {
    judge_where(sheet, runs, |_, _| true)
}

fn judge_where(
    sheet: &FactSheet,
    runs: &Runs,
    needs_judging: impl Fn(&OutputChannel, (&Case, &Transcript)) -> bool,
) -> Vec<Vec<Finding>> {
    let mut findings = vec![Vec::<Finding>::new(); runs.len()];
    for source in sources(sheet) {
        let is_needed: Vec<bool> = runs.iter().map(|run| needs_judging(source, *run)).collect();
        if !is_needed.contains(&true) {
            continue;
        }
        let by_run = with_best_reading(sheet, source, runs, |reading, found| {
            findings_by_run(sheet, reading, found)
        });
        for ((all, more), is_needed) in findings.iter_mut().zip(by_run).zip(is_needed) {
            // The screen comes first. A finding without a fact says that the input was read
            // wrongly, and then the files are bound to be wrong as well.
            if is_needed && all.iter().all(|finding| finding.fact().is_some()) {
                all.extend(more);
            }
        }
    }
    findings
}

/// With `only`, the index of a run, it explains that run alone.
pub fn explain(sheet: &FactSheet, runs: &Runs, only: Option<usize>) -> Vec<Explanation> {
    let of_source = |source| {
        with_best_reading(sheet, source, runs, |reading, _| explain::explain(reading, only))
    };
    sources(sheet).into_iter().flat_map(of_source).collect()
}

fn sources(sheet: &FactSheet) -> BTreeSet<&OutputChannel> {
    sheet.facts.iter().flat_map(|fact| &fact.sources).chain([&OutputChannel::Screen]).collect()
}

/// Whether the outputs are equal. Line ends, spaces at the ends of lines, and what is printed
/// before the first read do not count.
fn equals_the_reference(
    sheet: &FactSheet,
    source: &OutputChannel,
    case: &Case,
    transcript: &Transcript,
) -> bool {
    let (own, expected) = match source {
        OutputChannel::Screen => (Some(&transcript.stdout), Some(&case.expected.stdout)),
        OutputChannel::File(name) => (transcript.files.get(name), case.expected.files.get(name)),
    };
    let (Some(own), Some(expected)) = (own, expected) else { return false };
    let is_same = |own_start: usize, start: usize| {
        let lines = |bytes| {
            <[u8]>::trim_ascii_end(bytes).split(|&byte| byte == b'\n').map(<[u8]>::trim_ascii_end)
        };
        lines(own.get(own_start..).unwrap_or_default()).eq(lines(&expected[start..]))
    };
    let is_same_after_first_read = || {
        let (dialogue, model) = (transcript.dialogue.as_ref()?, case.expected.dialogue.as_ref()?);
        let (&own_start, &start) = (dialogue.typed_at.first()?, model.typed_at.first()?);
        let opening = Turn { number: 0, offset: 0, text: lexer::readable(&expected[..start]) };
        let has_early_facts =
            sheet.facts.iter().any(|fact| is_stated(fact, std::slice::from_ref(&opening)));
        Some(
            dialogue.typed_at.len() == model.typed_at.len()
                && is_same(own_start, start)
                && !has_early_facts,
        )
    };
    transcript.has_exited()
        && (is_same(0, 0)
            || (*source == OutputChannel::Screen && is_same_after_first_read() == Some(true)))
}

/// What comes of reading the output with its numbers in one format.
struct Tried<T> {
    trouble: usize,
    /// The formats that are worth a try as well.
    other_formats: Vec<NumberFormat>,
    result: T,
}

/// What `conclude` makes of the best reading. It is called for each reading that is tried.
///
/// Another number format is tried only if the usual one finds fault. It counts only if it more than
/// halves the trouble, since a wrong program may gain a case or two by luck.
fn with_best_reading<T>(
    sheet: &FactSheet,
    source: &OutputChannel,
    runs: &Runs,
    conclude: impl Fn(&Reading, Found) -> T,
) -> T {
    let cases = Vec::from_iter(runs.iter().map(|(case, _)| *case));
    let keys = Key::all(&sheet.facts, source, &cases);
    let wanted = wanted_values(&keys, runs.len());
    let read = |format| {
        let output = Output::new(source, runs, &wanted, format);
        let reading = assign(&keys, &output);
        let found = check_all(sheet, &keys, &reading);
        let other_formats = if found.is_empty() { Vec::new() } else { output.other_formats() };
        Tried { trouble: trouble(&found), other_formats, result: conclude(&reading, found) }
    };
    let mut best = read(NumberFormat::Decimals);
    for format in std::mem::take(&mut best.other_formats) {
        let other = read(format);
        if other.trouble * 2 < best.trouble {
            best = other;
        }
    }
    best.result
}

/// How badly a reading goes. Questions alone weigh less than one failed run.
fn trouble(found: &Found) -> usize {
    if found.is_empty() {
        return 0;
    }
    let failures = found.iter().filter(|(_, finding)| finding.verdict().is_failure());
    let failed_runs = BTreeSet::from_iter(failures.map(|(run, _)| run));
    1 + 2 * failed_runs.len()
}

fn wanted_values(keys: &[Key], run_count: usize) -> Wanted {
    let words_of_run = |run| keys.iter().flat_map(|key| key.answer_words(run)).collect();
    let has_bars = keys.iter().any(|key| key.shape() == Some(Shape::Histogram));
    // Such as the "th" in the pattern `*th`.
    let has_an_ending = |text: &str| text.split('*').any(|after| lexer::suffix_length(after) > 1);
    let mut messages = keys.iter().flat_map(|key| &key.messages);
    let has_ordinals = messages.any(|message| has_an_ending(message.text()));
    Wanted { words: (0..run_count).map(words_of_run).collect(), has_bars, has_ordinals }
}

fn check_all(sheet: &FactSheet, keys: &[Key], reading: &Reading) -> Found {
    let checks: Vec<Check> = reading
        .placements
        .iter()
        .map(|placement| Check {
            sheet,
            reading,
            placement,
            output: reading.output,
            asked: RefCell::default(),
        })
        .collect();
    let mut found = Found::new();
    for (index, check) in checks.iter().enumerate() {
        found.extend(misreading::wrong_answers(check));
        found.extend(absent::findings(check));
        found.extend(unasked::findings(check));
        found.extend(meaning::questions(check, keys));
        found.extend(contradiction::findings(check, keys));
        found.extend(misplaced::within_fact(check));
        found.extend(layout::questions(check));
        for other in &checks[index + 1..] {
            found.extend(misplaced::between_facts(check, other));
        }
    }
    found
}

fn findings_by_run(sheet: &FactSheet, reading: &Reading, found: Found) -> Vec<Vec<Finding>> {
    let mut by_run = vec![Vec::new(); reading.output.runs.len()];
    for (run, finding) in found {
        by_run[run].push(finding);
    }
    for (findings, run) in by_run.iter_mut().zip(&reading.output.runs) {
        keep_what_counts(sheet, findings, run);
    }
    if *reading.output.source == OutputChannel::Screen {
        input::check(sheet, reading, &mut by_run);
    }
    by_run
}

/// Keeps a fact's first failure or, if it has none, each of its questions once. Where one wrong
/// fact costs the whole case, only the first turn that went wrong matters.
fn keep_what_counts(sheet: &FactSheet, findings: &mut Vec<Finding>, run: &Run) {
    let is_failure = |finding: &Finding| finding.verdict().is_failure();
    let lacks_example =
        |finding: &Finding| matches!(finding, Finding::Unsure { example: None, .. });
    findings.sort_by_key(|finding| {
        (!is_failure(finding), lacks_example(finding), finding.mark().map(|mark| mark.bytes.start))
    });
    let turn = |finding: &Finding| {
        finding.mark().map(|mark| run.turn_at(mark.bytes.start).min(run.last_turn))
    };
    if let Some(first_turn) =
        findings.first().filter(|first| is_failure(first) && !sheet.has_credit_by_fact).map(turn)
    {
        findings.retain(|finding| is_failure(finding) && turn(finding) == first_turn);
    }
    let (mut failed, mut asked) = (HashSet::default(), HashSet::default());
    findings.retain(|finding| {
        let fact = finding.fact().unwrap_or_default().to_owned();
        // An id includes the exercise, which is the same for all of these.
        match finding.question_id("") {
            Some(id) => !failed.contains(&fact) && asked.insert((fact, id)),
            None => failed.insert(fact),
        }
    });
}

/// The facts among which a case's points are shared: those that it asks for, and those that are
/// found fault with.
pub fn shares(sheet: &FactSheet, case: &Case, findings: &[Finding]) -> Vec<Share> {
    if !sheet.has_credit_by_fact || findings.is_empty() {
        return Vec::new();
    }
    let mut shares = Vec::new();
    for source in sources(sheet) {
        let turns = reference_turns(source, case);
        for fact in sheet.facts.iter().filter(|fact| fact.sources.contains(source)) {
            let name = fact.label(source);
            if is_stated(fact, &turns)
                || findings.iter().any(|finding| finding.fact() == Some(&name))
            {
                shares.push(Share { fact: name, weight: fact.weight });
            }
        }
    }
    shares
}

fn is_stated(fact: &Fact, turns: &[Turn]) -> bool {
    !key::expected_answers(fact, turns).is_empty()
}

/// What the reference gives for a fact in one case, in the first place that states it.
pub fn values_in(fact: &Fact, case: &Case) -> Vec<String> {
    let expected_answers = key::expected_answers(fact, &reference_turns(&fact.sources[0], case));
    expected_answers
        .iter()
        .filter(|due| !matches!(due.answer, Answer::Outcome(_)))
        .map(|due| due.shown.clone())
        .collect()
}

/// Whether the reference states any fact in this case.
pub fn asks_for_something(sheet: &FactSheet, case: &Case) -> bool {
    let is_asked = |fact: &Fact| {
        fact.sources.iter().any(|source| is_stated(fact, &reference_turns(source, case)))
    };
    sheet.facts.iter().any(is_asked)
}

/// Patterns that match in no case. Such a fact would be checked nowhere, and wrong programs would
/// pass.
pub fn unstated<'s>(sheet: &'s FactSheet, cases: &[Case]) -> Vec<&'s str> {
    let turns = |source: &OutputChannel| {
        cases.iter().flat_map(|case| reference_turns(source, case)).collect::<Vec<_>>()
    };
    let mut unstated = Vec::new();
    for source in sources(sheet) {
        let turns = turns(source);
        let is_found =
            |pattern: &&crate::model::Pattern| turns.iter().any(|turn| pattern.is_in(&turn.text));
        for fact in sheet.facts.iter().filter(|fact| fact.sources.contains(source)) {
            let patterns = reference::patterns(fact).into_iter().chain(&fact.under);
            unstated.extend(
                patterns.filter(|pattern| !is_found(pattern)).map(|pattern| pattern.text()),
            );
            if !turns.iter().any(|turn| is_stated(fact, std::slice::from_ref(turn))) {
                unstated.push(if let FactKind::Figure(characters) = &fact.kind {
                    characters
                } else {
                    &fact.name
                });
            }
        }
        let asks_again = sheet.asks_again.iter().filter(|_| *source == OutputChannel::Screen);
        unstated
            .extend(asks_again.filter(|pattern| !is_found(pattern)).map(|pattern| pattern.text()));
    }
    unstated
}
