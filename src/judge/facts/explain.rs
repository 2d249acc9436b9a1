//! Says which place in the output was taken for each fact, which came second, and why.

use super::assign::Reading;
use super::candidate::{Candidate, Observation};
use super::cost;
use super::placement::Placement;
use super::schedule::Timing;
use crate::terminal::{self, say};

pub struct Explanation {
    pub fact: String,
    /// How the program's timing differs from the reference's.
    pub timing: Option<String>,
    /// A program may word a fact in several ways.
    pub taken: Vec<ExplainedCandidate>,
    pub runner_up: Option<ExplainedCandidate>,
}

pub struct ExplainedCandidate {
    /// A case in which it appears, with the line there and what is taken from it.
    pub case: String,
    pub line: String,
    pub value: String,
    pub right: usize,
    pub seen: usize,
    pub cost: f64,
    pub reasons: Vec<(String, f64)>,
}

/// With `only`, it leaves out what does not appear in that run.
pub fn explain(reading: &Reading, only: Option<usize>) -> Vec<Explanation> {
    let is_due = |placement: &&Placement| {
        placement
            .schedule
            .occasions
            .iter()
            .any(|occasion| only.is_none_or(|run| occasion.run == run))
    };
    reading
        .placements
        .iter()
        .filter(is_due)
        .map(|placement| of_placement(reading, placement, only))
        .collect()
}

fn of_placement(reading: &Reading, placement: &Placement, only: Option<usize>) -> Explanation {
    let is_shown = |observation: &&Observation| {
        observation.is_present() && only.is_none_or(|run| placement.run_of(observation) == run)
    };
    let mut taken = Vec::new();
    for (index, observations) in placement.by_chosen_candidate() {
        let example = observations.into_iter().find(is_shown);
        taken.extend(
            example.map(|example| place(reading, placement, &placement.candidates[index], example)),
        );
    }
    // Many rules take the same values. The runner-up is the first that takes others.
    let is_elsewhere = |observation: &&Observation| {
        placement
            .chosen_on(observation.occasion)
            .is_none_or(|(_, chosen)| chosen.bytes != observation.bytes)
    };
    let mut others = placement.candidates.iter().filter_map(|candidate| {
        Some((candidate, candidate.observations.iter().filter(is_shown).find(is_elsewhere)?))
    });
    let key = placement.key;
    Explanation {
        fact: if key.is_none_message() {
            say!("explain-when-none", key = key.name)
        } else {
            key.name.clone()
        },
        timing: match placement.timing {
            Timing::OnTime => None,
            Timing::Late => Some(say!("explain-late")),
            Timing::WholeRun => Some(say!("explain-other-moments")),
        },
        taken,
        runner_up: others
            .next()
            .map(|(candidate, example)| place(reading, placement, candidate, example)),
    }
}

fn place(
    reading: &Reading,
    placement: &Placement,
    candidate: &Candidate,
    example: &Observation,
) -> ExplainedCandidate {
    let run = &reading.output.runs[placement.run_of(example)];
    ExplainedCandidate {
        case: run.case.name.clone(),
        line: run.text(&run.lines[example.line].bytes).to_owned(),
        value: run.text(&example.bytes).trim_end().to_owned(),
        right: candidate
            .observations
            .iter()
            .filter(|observation| !observation.agreement.is_miss())
            .count(),
        seen: candidate.observations.len(),
        cost: candidate.cost,
        reasons: cost::reasons(candidate)
            .into_iter()
            .map(|(reason, cost)| (terminal::text(reason.key, &[]), cost))
            .collect(),
    }
}
