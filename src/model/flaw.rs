//! What `grader check` finds wrong with an exercise.

use super::{Notice, Status, Termination};

#[derive(Debug)]
pub enum Flaw {
    /// A reason under the manifest's key `unfit`.
    DeclaredUnfit(String),
    NoReference,
    /// What grading warns of too.
    Noticed(Notice),
    /// The reference, the checker or the generator failed, for this reason.
    Broken(String),
    /// The reference does not come to its end in these cases.
    Unfinished {
        ending: Termination,
        cases: Vec<String>,
    },
    Stale {
        cases: Vec<String>,
    },
    /// The reference or the input has changed since their results were stored, and the reference
    /// cannot be run here.
    Outdated {
        cases: Vec<String>,
    },
    CheckerNeedsRust,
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
    /// Nothing is checked in these cases, so any program that ends passes them.
    NothingAsked {
        cases: Vec<String>,
    },
    /// The reference fails in a case whose arguments name a file that only other cases are given.
    FileNotGiven {
        case: String,
        file: String,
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
        /// Whether another machine may well give the declared status.
        may_be_the_machine: bool,
    },
    /// Testing it failed, for this reason.
    SampleBroken {
        path: String,
        reason: String,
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
    /// Whether it makes marks wrong on any machine, so that nobody is graded until it is mended.
    pub fn stops_grading(&self) -> bool {
        match self {
            Self::Unfinished { ending, .. } => !ending.may_be_the_machine(),
            Self::SampleStatus { may_be_the_machine, .. } => !may_be_the_machine,
            Self::DeclaredUnfit(_)
            | Self::Stale { .. }
            | Self::Outdated { .. }
            | Self::CheckerNeedsRust
            | Self::Unrepeatable { .. }
            | Self::ReferenceNotPassed { .. }
            | Self::RewordingFails { .. }
            | Self::FactNeverVaries { .. }
            | Self::FactsCoincide { .. } => true,
            _ => false,
        }
    }

    /// Whether `grader check` counts it as a problem.
    pub fn is_grave(&self) -> bool {
        !matches!(
            self,
            Self::NoReference
                | Self::NothingAsked { .. }
                | Self::FileNotGiven { .. }
                | Self::NoLastLineEnd { .. }
                | Self::FixedSeed
                | Self::UnknownRange { .. }
                | Self::SameInput { .. }
                | Self::OneAnswer { .. }
                | Self::FactEchoesInput { .. }
        )
    }
}
