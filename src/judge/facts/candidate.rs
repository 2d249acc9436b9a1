//! A candidate is a rule that takes an answer out of any run: this slot, this series of values,
//! this block of lines, this message.

use std::ops::Range;

use super::answer::Agreement;
use super::schedule::Schedule;
use crate::judge::output::Origin;

#[derive(Default)]
pub struct Candidate {
    /// What it takes out on each occasion on which it applies, in their order.
    pub observations: Vec<Observation>,
    pub traits: Traits,
    pub message: Option<Message>,
    pub track_record: TrackRecord,
    pub cost: f64,
}

#[derive(Clone)]
pub struct Observation {
    pub occasion: usize,
    /// The first line, and the bytes, of what was taken.
    pub line: usize,
    pub bytes: Range<usize>,
    /// Row by row.
    pub values: Vec<usize>,
    pub agreement: Agreement,
    /// From 0 to 1.
    pub similarity: f64,
}

#[derive(Default)]
pub struct Traits {
    /// What it is, if it is not the program's own work.
    pub explained_as: Option<Origin>,
    pub labelling: Labelling,
    /// The share of its appearances at which the fact is not due.
    pub out_of_turn: f64,
    /// From 0 for a value that stands alone to 1 for one among many.
    pub crowding: f64,
    pub is_combination: bool,
    /// Whether it has the same characters on its two sides as in the reference.
    pub has_same_neighbours: bool,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Labelling {
    Own,
    #[default]
    Unknown,
    Other,
}

/// What a candidate for an outcome says.
pub struct Message {
    pub outcome: usize,
    pub understanding: Understanding,
    pub wording: String,

    /// The words that set it apart from the program's other messages.
    pub words: Vec<String>,
    /// The run and the line of each appearance at which the fact is not due.
    pub strays: Vec<(usize, usize)>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Understanding {
    /// Its words say the outcome.
    Confirmed,
    /// Only the occasions on which it appears suggest the outcome.
    Unknown,
    /// As `Unknown`, and its words go against the outcome.
    Doubtful,
    /// Its words say this other statement of the topic, for which the program has another message
    /// too.
    Contested(usize),
}

/// A candidate's record, in runs.
#[derive(Clone, Copy, Default)]
pub struct TrackRecord {
    pub hits: f64,
    pub near_misses: f64,
    pub misses: f64,
    /// The sum of the misses' similarities.
    pub similarity: f64,
}

impl Traits {
    pub fn is_one_of_many(&self) -> bool {
        self.crowding >= 1.0
    }
}

impl Candidate {
    pub fn observation_on(&self, occasion: usize) -> Option<&Observation> {
        let at = self
            .observations
            .binary_search_by_key(&occasion, |observation| observation.occasion)
            .ok()?;
        Some(&self.observations[at]).filter(|observation| observation.is_present())
    }
}

impl Observation {
    pub fn absent(occasion: usize) -> Self {
        Self {
            occasion,
            line: 0,
            bytes: 0..0,
            values: Vec::new(),
            agreement: Agreement::Absent,
            similarity: 0.0,
        }
    }

    pub fn is_present(&self) -> bool {
        self.agreement != Agreement::Absent
    }
}

impl TrackRecord {
    /// A run that fell out of step counts only in favour of a candidate, since its wrong answers
    /// have another cause.
    pub fn of(
        candidate: &Candidate,
        schedule: &Schedule,
        is_in_step: impl Fn(usize) -> bool,
    ) -> Self {
        let mut record = Self::default();
        for observation in &candidate.observations {
            let occasion = &schedule.occasions[observation.occasion];
            match observation.agreement {
                Agreement::Right => record.hits += occasion.weight,
                Agreement::Nearly(_) => record.near_misses += occasion.weight,
                _ if !is_in_step(occasion.run) => {}
                _ => {
                    record.misses += occasion.weight;
                    record.similarity += occasion.weight * observation.similarity;
                }
            }
        }
        record
    }

    pub fn total(self) -> f64 {
        self.hits + self.near_misses + self.misses
    }

    pub fn mean_similarity(self) -> f64 {
        (self.hits + self.near_misses + self.similarity) / self.total()
    }

    pub fn is_flawless(self) -> bool {
        self.misses == 0.0 && self.total() > 0.0
    }
}
