//! Judges the answers in a freely worded output. docs/free-wording.md explains the method.
//!
//! `key` reads the facts off the reference's output. `reader` turns the student's into an
//! `output` of templates with slots. `timing` says in which lines each fact is due. `values`, `outcomes`,
//! `lists` and `rows` then learn, from all the runs, where this program states each fact, and check it there.

mod doubts;
mod input;
mod key;
mod layout;
mod lexer;
mod lists;
mod meaning;
mod number;
mod order;
mod outcomes;
mod output;
mod phrase;
mod reader;
mod rows;
mod sequence;
mod slots;
#[cfg(test)]
mod tests;
mod timing;
mod values;
mod vocabulary;

use std::collections::BTreeSet;

pub use key::unstated_facts;

use crate::model::{Case, Fact, FactKind, FactSheet, Finding, Source, Transcript};
use key::Key;
use lexer::Commas;
use output::{Claims, Output, Run};
use timing::{Timing, Window};
use values::Statements;

/// Findings, each with the index of its run.
type Found = Vec<(usize, Finding)>;

pub fn judge(sheet: &FactSheet, runs: &[(&Case, &Transcript)]) -> Vec<Vec<Finding>> {
    let mut findings = vec![Vec::<Finding>::new(); runs.len()];
    let sources = sheet.facts.iter().flat_map(|fact| &fact.sources).chain([&Source::Screen]);
    for source in sources.collect::<BTreeSet<_>>() {
        let facts = sheet.facts.iter().filter(|fact| fact.sources.contains(source));
        let keys: Vec<Key> = facts.map(|fact| Key::new(fact, source, runs)).collect();
        let (output, claims, found) = fairest_reading(&keys, source, runs);
        let mut by_run = vec![Vec::new(); runs.len()];
        for (run, finding) in found {
            by_run[run].push(finding);
        }
        by_run.iter_mut().zip(&output.runs).for_each(|(findings, run)| keep_the_telling(findings, run));
        if *source == Source::Screen {
            input::check(sheet, &output, &claims, &mut by_run);
        }
        // Once the dialogue has gone astray, the files are bound to be wrong as well.
        for (all, more) in
            findings.iter_mut().zip(by_run).filter(|(all, _)| all.iter().all(|finding| finding.fact().is_some()))
        {
            all.extend(more);
        }
    }
    findings
}

/// Tries the other ways to read a program only if the plain way finds fault with it.
fn fairest_reading<'a>(
    keys: &[Key],
    source: &'a Source,
    runs: &[(&'a Case, &'a Transcript)],
) -> (Output<'a>, Claims, Found) {
    let read = |commas| {
        let output = Output::new(source, runs, keys, commas);
        let on_time = read_facts(keys, &output, Timing::OnTime);
        let late =
            (trouble(&on_time.1) > 0 && *source == Source::Screen).then(|| read_facts(keys, &output, Timing::Late));
        let (claims, found) = late.filter(|late| is_far_better(&late.1, &on_time.1)).unwrap_or(on_time);
        (output, claims, found)
    };
    let usual = read(Commas::InNumbers);
    let other = (trouble(&usual.2) > 0 && usual.0.has_comma_in_number).then(|| read(Commas::BetweenNumbers));
    other.filter(|other| is_far_better(&other.2, &usual.2)).unwrap_or(usual)
}

/// How badly a reading goes. A failed run counts for far more than one with a question.
fn trouble(found: &Found) -> usize {
    let runs = |is_failure: bool| {
        let findings = found.iter().filter(|(_, finding)| finding.verdict().is_failure() == is_failure);
        findings.map(|(run, _)| run).collect::<BTreeSet<_>>().len()
    };
    runs(true) * 100 + runs(false)
}

/// A wrong program may gain a case or two by luck from any other reading, so that is not enough.
fn is_far_better(other: &Found, usual: &Found) -> bool {
    trouble(other) * 2 < trouble(usual)
}

fn read_facts(keys: &[Key], output: &Output, timing: Timing) -> (Claims, Found) {
    let (mut claims, mut found) = (Claims::new(output), Found::new());
    let (mut with_values, mut unsettled_lists) = (Vec::new(), Vec::new());
    for key in keys {
        match &key.fact.kind {
            FactKind::Rows { pattern, precision } => {
                found.extend(rows::check(key, pattern, *precision, output, &mut claims))
            }
            FactKind::List { precision, .. } => {
                let windows = timing::windows(key, output, timing);
                let list = lists::check(key, *precision, &windows, output, &claims);
                if list.found.is_empty() {
                    list.items.into_iter().for_each(|(run, value)| claims.take(run, value));
                } else {
                    unsettled_lists.push((key, *precision, windows, list.found));
                }
            }
            FactKind::Number { .. } | FactKind::Text { .. } => with_values.push(key),
            _ => {
                let check = |windows: &[Window]| outcomes::check(key, windows, output);
                let in_turn = check(&timing::windows(key, output, timing));
                let deferred = (trouble(&in_turn) > 0)
                    .then(|| sequence::windows(key, output))
                    .flatten()
                    .map(|windows| check(&windows));
                found.extend(deferred.filter(|deferred| is_far_better(deferred, &in_turn)).unwrap_or(in_turn));
            }
        }
    }

    // A printed value serves one fact. Facts that are plainly there choose first, frequent ones before rare.
    with_values.sort_by_key(|key| std::cmp::Reverse(key.dues.iter().map(Vec::len).sum::<usize>()));
    let mut stated = Vec::new();
    for only_if_flawless in [true, false] {
        with_values.retain(|key| {
            let statements = locate(key, output, timing, &claims);
            let waits = only_if_flawless && statements.failed_runs() > 0;
            if !waits {
                statements.claim(&mut claims);
                stated.push(statements);
            }
            waits
        });
    }
    // What seemed an item too many may have been another fact's value.
    for (key, precision, windows, at_first) in unsettled_lists {
        let list = lists::check(key, precision, &windows, output, &claims);
        list.items.into_iter().for_each(|(run, value)| claims.take(run, value));
        found.extend(if trouble(&list.found) < trouble(&at_first) { list.found } else { at_first });
    }
    for statements in &stated {
        found.extend(statements.findings());
        found.extend(doubts::check(statements, &claims));
    }
    found.extend(order::check(&stated));
    (claims, found)
}

fn locate<'a>(key: &'a Key, output: &'a Output, timing: Timing, claims: &Claims) -> Statements<'a> {
    let in_turn = Statements::locate(key, timing::windows(key, output, timing), output, claims);
    let windows = (in_turn.failed_runs() > 0).then(|| sequence::windows(key, output)).flatten();
    let deferred = windows.map(|windows| Statements::locate(key, windows, output, claims));
    deferred.filter(|deferred| deferred.failed_runs() * 2 < in_turn.failed_runs()).unwrap_or(in_turn)
}

/// Keeps the first turn that went wrong, and there one finding a fact. Questions matter only if nothing failed.
fn keep_the_telling(findings: &mut Vec<Finding>, run: &Run) {
    let has_failed = findings.iter().any(|finding| finding.verdict().is_failure());
    findings.retain(|finding| finding.verdict().is_failure() == has_failed);
    findings.sort_by_key(|finding| finding.mark().map(|mark| mark.bytes.start));
    let turn = |finding: &Finding| finding.mark().map(|mark| run.turn_at(mark.bytes.start).min(run.last_turn));
    let first_turn = findings.first().and_then(turn);
    findings.retain(|finding| !has_failed || turn(finding) == first_turn);
    let mut seen = BTreeSet::new();
    findings.retain(|finding| match finding {
        Finding::Unsure { fact, question, .. } => seen.insert(format!("{fact} {question:?}")),
        _ => seen.insert(finding.fact().unwrap_or_default().to_owned()),
    });
}

/// How findings name a fact that more than one place has to state.
fn label(fact: &Fact, source: &Source) -> String {
    match source {
        Source::File(file) => format!("{} ({file})", fact.name),
        Source::Screen => fact.name.clone(),
    }
}
