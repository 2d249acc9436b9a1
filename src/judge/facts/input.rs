//! Checks how much input a program took, and finds the line that it should have refused.

use std::cell::LazyCell;
use std::collections::BTreeSet;

use super::assign::Reading;
use super::reference::reference_turns;
use crate::judge::output::{Output, Run};
use crate::model::{Example, FactSheet, Finding, NearMiss, OutputChannel, Question};

/// Lines that looking ahead and a closing pause may swallow.
const SPARE_LINES: usize = 2;

pub fn check(sheet: &FactSheet, reading: &Reading, findings: &mut [Vec<Finding>]) {
    let output = reading.output;
    let has_failed = |(run, findings): (&Run, &Vec<Finding>)| {
        !run.has_exited
            || run.turns_taken() < run.last_turn
            || findings.iter().any(|finding| finding.verdict().is_failure())
    };
    let failed: Vec<bool> = output.runs.iter().zip(&*findings).map(has_failed).collect();
    let refusals = LazyCell::new(|| Refusals::new(sheet, output, &failed));

    for (index, (run, findings)) in output.runs.iter().zip(findings).enumerate() {
        if let Some(finding) = asked_for_more(reading, index, failed[index]) {
            insert(findings, run.turn_start(run.last_turn), finding);
        }
        if !failed[index] {
            continue;
        }
        if sheet.asks_about_near_misses
            && refusals.turns[index].is_empty()
            && let Some(question) = early_answer(reading, index, findings)
        {
            findings.push(question);
            continue;
        }
        let read = run.turns_taken();
        let has_ended_early = run.has_exited && read < run.last_turn;
        let ended_early = || Finding::EndedEarly {
            read,
            expected: run.last_turn,
            next: typed_line(run, read + 1),
        };
        if let Some(turn) = refusals.first_missed(index, run) {
            let (at, typed) = (run.turn_start(turn), typed_line(run, turn));
            insert(findings, at, Finding::DidNotAskAgain { typed, mark: output.mark(&(at..at)) });
        } else if let Some(turn) = refusals.first_needless(index, run) {
            let (at, typed) = (run.turn_start(turn), typed_line(run, turn));
            insert(findings, at, Finding::AskedAgain { typed, mark: output.mark(&(at..at)) });
        } else if has_ended_early {
            insert(findings, run.turn_start(read), ended_early());
        }
        // The answers that it never reached must earn nothing, also where an earlier one is what
        // went wrong.
        let costs_whole_case = findings.iter().any(|finding| finding.fact().is_none());
        if has_ended_early && sheet.has_credit_by_fact && !costs_whole_case {
            findings.push(ended_early());
        }
    }
}

/// If the run at `index` asked for input after the last line, and that was no closing pause.
fn asked_for_more(reading: &Reading, index: usize, has_failed: bool) -> Option<Finding> {
    let (output, run) = (reading.output, &reading.output.runs[index]);
    if !run.has_exited {
        return None;
    }
    let answers_after = |at: usize| {
        let mut values = run.values.iter().enumerate();
        values.any(|(value, each)| each.bytes.start >= at && reading.claims.has(index, value))
    };
    let starved_at =
        run.starved_at.filter(|&at| !output.reads_to_the_end && (has_failed || answers_after(at)));
    // A closing pause after a wrong answer is not what went wrong.
    if has_failed && run.is_in_step && starved_at.is_some() {
        return None;
    }
    let at = starved_at.or_else(|| carried_on(run))?;
    let last_line = run.lines.iter().rfind(|line| line.bytes.start < at);
    let prompt = last_line.map_or(at, |line| line.bytes.start);
    Some(Finding::AskedForMore { mark: output.mark(&(prompt..prompt)) })
}

/// A question, if the program stopped reading early and still gave every answer.
fn early_answer(reading: &Reading, index: usize, findings: &[Finding]) -> Option<Finding> {
    let run = &reading.output.runs[index];
    let expected_answers = || {
        reading.placements.iter().flat_map(|placement| {
            placement.key.expected_answers[index].iter().map(|due| (placement.key, due))
        })
    };
    let has_missed_nothing = expected_answers()
        .all(|(_, due)| due.turn <= run.turns_taken() || due.turn == run.last_turn)
        && findings.iter().all(|finding| !finding.verdict().is_failure())
        && reading.placements.iter().any(|placement| {
            placement.chosen_observations().any(|(_, said)| placement.run_of(said) == index)
        });
    let (key, _) =
        expected_answers().find(|(_, due)| due.turn == run.last_turn && !due.is_empty_list())?;
    (run.has_exited && run.turns_taken() < run.last_turn && has_missed_nothing).then(|| {
        let question = Question::Nearly {
            miss: NearMiss::EndedEarly,
            expected: typed_line(run, run.turns_taken() + 1),
            actual: String::new(),
        };
        let at = run.turn_start(run.turns_taken());
        Finding::Unsure {
            fact: key.name.clone(),
            question,
            example: Some(Example::new(run.case, 0, run.line_at(at), "")),
            mark: reading.output.mark(&(at..at)),
        }
    })
}

/// Reports the first thing to go wrong: the dialogue going astray at `at`, or what came before.
fn insert(findings: &mut Vec<Finding>, at: usize, finding: Finding) {
    let is_earlier = |other: &Finding| {
        other.verdict().is_failure() && other.mark().is_some_and(|mark| mark.bytes.start < at)
    };
    if !findings.iter().any(is_earlier) {
        *findings = vec![finding];
    }
}

fn typed_line(run: &Run, turn: usize) -> String {
    String::from_utf8_lossy(run.case.input_lines().nth(turn - 1).unwrap_or_default())
        .trim()
        .to_owned()
}

/// Where the program went on with its dialogue although the reference had stopped reading.
fn carried_on(run: &Run) -> Option<usize> {
    let prints_while_reading = !run.lines_in(1..run.turns_taken()).is_empty();
    let answers_the_surplus = !run.lines_in(run.last_turn + SPARE_LINES + 1..usize::MAX).is_empty();
    (prints_while_reading && answers_the_surplus).then(|| run.turn_start(run.last_turn + 1))
}

struct Refusals {
    /// For each run, the turns in which the reference asked again.
    turns: Vec<Vec<usize>>,
    /// What the program prints after a line that is good.
    acceptances: BTreeSet<Vec<usize>>,
    /// And after one that it rightly refuses.
    complaints: BTreeSet<Vec<usize>>,
}

impl Refusals {
    fn new(sheet: &FactSheet, output: &Output, failed: &[bool]) -> Self {
        let of_run = |run: &Run| -> Vec<usize> {
            let Some(pattern) = &sheet.asks_again else { return Vec::new() };
            let turns = reference_turns(&OutputChannel::Screen, run.case).into_iter();
            turns
                .filter(|turn| turn.number > 0 && pattern.is_in(&turn.text))
                .map(|turn| turn.number)
                .collect()
        };
        let turns: Vec<_> = output.runs.iter().map(of_run).collect();
        // A failed run may have refused a good line.
        let is_sound = |index: &usize| !failed[*index] || !failed.contains(&false);
        let before_any_refusal = (0..turns.len()).filter(is_sound).flat_map(|index| {
            let run = &output.runs[index];
            (1..turns[index].first().copied().unwrap_or(run.last_turn + 1))
                .map(|turn| templates(run, turn))
        });
        let passed = (0..turns.len()).filter(|&index| !failed[index]);
        let complaints = passed.flat_map(|index| {
            turns[index].iter().map(move |&turn| templates(&output.runs[index], turn))
        });
        Self { acceptances: before_any_refusal.collect(), complaints: complaints.collect(), turns }
    }

    fn first_needless(&self, index: usize, run: &Run) -> Option<usize> {
        let is_complaint = |said: Vec<usize>| {
            !said.is_empty() && self.complaints.contains(&said) && !self.acceptances.contains(&said)
        };
        let good_lines = (1..=run.turns_taken().min(run.last_turn))
            .filter(|turn| self.turns[index].binary_search(turn).is_err());
        good_lines.into_iter().find(|&turn| is_complaint(templates(run, turn)))
    }

    fn first_missed(&self, index: usize, run: &Run) -> Option<usize> {
        let reached: Vec<usize> =
            self.turns[index].iter().copied().filter(|&turn| turn <= run.turns_taken()).collect();
        let moved_on = |&turn: &usize| {
            let (said, asked) = (templates(run, turn), templates(run, turn - 1));
            let has_ended = run.has_exited && turn == run.turns_taken();
            has_ended
                || (!said.is_empty()
                    && said.last() != asked.last()
                    && self.acceptances.contains(&said))
        };
        let is_one_short = run.has_exited && run.turns_taken() + 1 == run.last_turn;
        reached
            .iter()
            .copied()
            .find(moved_on)
            .or(reached.first().copied().filter(|_| reached.len() == 1 && is_one_short))
    }
}

fn templates(run: &Run, turn: usize) -> Vec<usize> {
    run.lines[run.lines_in(turn..turn + 1)].iter().map(|line| line.template).collect()
}
