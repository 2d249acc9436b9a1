//! What a record earns. Its fields are those of `results.json`.

use serde::Serialize;

use super::{Points, Status, Verdict};

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Grade {
    pub id: String,
    pub name: Option<String>,
    pub group: Option<String>,
    pub score: Points,
    pub max_score: Points,
    /// Points that wait for a person or for a regrade: neither earned nor lost.
    pub pending: Points,
    pub remarks: Vec<Remark>,
    pub exercises: Vec<ExerciseGrade>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct ExerciseGrade {
    pub name: String,
    pub status: Status,
    pub score: Points,
    pub max_score: Points,
    pub pending: Points,
    /// What source rules took from the points that the tests earned.
    pub lost_to_rules: Points,
    /// What lateness took from the rest.
    pub lost_to_lateness: Points,
    pub remarks: Vec<Remark>,
    pub tests: Vec<CaseGrade>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct CaseGrade {
    pub name: String,
    pub verdict: Verdict,
    pub score: Points,
    pub max_score: Points,
    pub pending: Points,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub waived: bool,
}

/// A comment from staff or, with a score, an override and its reason.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Remark {
    pub decision: String,
    pub score: Option<Points>,
    pub text: String,
    /// The student's source has changed since.
    pub stale: bool,
}

impl ExerciseGrade {
    pub fn is_overridden(&self) -> bool {
        self.remarks.iter().any(|remark| remark.score.is_some())
    }
}

impl Grade {
    pub fn all_remarks(&self) -> impl Iterator<Item = &Remark> {
        self.remarks.iter().chain(self.exercises.iter().flat_map(|exercise| &exercise.remarks))
    }

    /// Whether some work has neither been graded nor been given a score by staff.
    pub fn is_ungraded(&self) -> bool {
        self.remarks.iter().all(|remark| remark.score.is_none())
            && self.exercises.iter().any(|exercise| exercise.status == Status::Ungraded && !exercise.is_overridden())
    }

    pub fn is_stale(&self) -> bool {
        self.all_remarks().any(|remark| remark.stale && remark.score.is_some())
    }

    /// Whether the score is fit for a gradebook.
    pub fn is_settled(&self) -> bool {
        self.pending == Points::ZERO && !self.is_ungraded() && !self.is_stale()
    }

    pub fn has(&self, status: Status) -> bool {
        self.exercises.iter().any(|exercise| exercise.status == status)
    }
}
