//! What `grader check` finds wrong with an exercise.

use super::{Notice, Status};

#[derive(Debug)]
pub enum Flaw {
    NoReference,
    /// What grading warns of too.
    Noticed(Notice),
    /// The reference, the checker or the generator failed, for this reason.
    Broken(String),
    Stale {
        cases: Vec<String>,
    },
    StaleGenerated,
    Unrepeatable {
        cases: Vec<String>,
    },
    UnrepeatableGenerator,
    NearLimits {
        cases: Vec<String>,
    },
    /// The reference's own output is not passed.
    ReferenceNotPassed {
        cases: Vec<String>,
    },
    /// The reference's output fails when it is worded in this way.
    RewordingFails {
        how: &'static str,
        cases: Vec<String>,
    },
    /// No fact is due in these cases, so any program that ends passes them.
    NothingAsked {
        cases: Vec<String>,
    },
    /// The input of these cases stops in the middle of a line.
    NoLastLineEnd {
        cases: Vec<String>,
    },
    /// The reference draws numbers with a seed that is not from the clock.
    FixedSeed,
    /// The range of a number that the reference draws in these cases is not known.
    UnknownRange {
        cases: Vec<String>,
    },
    SampleMissing {
        path: String,
    },
    SampleStatus {
        path: String,
        declared: Status,
        actual: Status,
    },
    /// A sample that is declared correct fails on a generated input.
    SampleFailsGenerated {
        path: String,
    },
    SameInput {
        first: String,
        second: String,
    },
    /// Every case expects the same.
    OneAnswer {
        cases: usize,
    },
    FactNeverVaries {
        fact: String,
    },
    FactsCoincide {
        first: String,
        second: String,
    },
    FactEchoesInput {
        fact: String,
    },
}

impl Flaw {
    /// Whether students should not be graded until it is mended.
    pub fn is_grave(&self) -> bool {
        !matches!(
            self,
            Self::NoReference
                | Self::NothingAsked { .. }
                | Self::NoLastLineEnd { .. }
                | Self::FixedSeed
                | Self::UnknownRange { .. }
                | Self::SameInput { .. }
                | Self::OneAnswer { .. }
                | Self::FactEchoesInput { .. }
        )
    }
}
