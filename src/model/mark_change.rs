//! How a run changed a student's mark, and why.

use serde::Serialize;

use super::{Points, Verdict};

pub struct MarkChange {
    pub student: String,
    /// Absent where the student is not in the class.
    pub before: Option<Total>,
    pub after: Option<Total>,
    /// Each with its exercise, if it is about one.
    pub causes: Vec<(Option<String>, Cause)>,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Total {
    /// Absent if some work is ungraded.
    pub score: Option<Points>,
    pub max_score: Points,
    pub pending: Points,
}

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Cause {
    OtherFile {
        path: String,
    },
    NoFile,
    Graded,
    Ungraded,
    Build {
        compiles: bool,
    },
    /// These cases have this verdict now.
    Verdicts {
        verdict: Verdict,
        cases: String,
    },
    NewCases {
        cases: String,
    },
    RemovedCases {
        cases: String,
    },
    /// The points are shared in another way among the same cases, or among their facts.
    Weights,
    Rules {
        points: Points,
        before: Points,
    },
    Penalty {
        percent: u8,
        before: u8,
    },
    Maximum {
        points: Points,
        before: Points,
    },
    Rubric,
    Decisions,
    NewExercise,
    RemovedExercise,
}
