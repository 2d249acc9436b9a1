//! What a record earns. Its fields are those of `results.json`.

use serde::Serialize;

use super::{CaseRecord, Change, Flag, Points, Status, Verdict};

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
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rubric: Option<RubricGrade>,
    pub remarks: Vec<Remark>,
    pub tests: Vec<CaseGrade>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct RubricGrade {
    /// While it waits for someone to mark it, the scores are only those so far, and count for
    /// nothing.
    pub waits: bool,
    pub criteria: Vec<CriterionGrade>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct CriterionGrade {
    pub name: String,
    pub score: Points,
    pub max_score: Points,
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
    /// Set for a hidden case in a student's view before the release. Its verdict then says nothing.
    #[serde(skip)]
    pub is_withheld: bool,
}

/// A decision, as it bears on one student.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Remark {
    pub decision: String,
    pub kind: RemarkKind,
    /// The new score of an override.
    pub score: Option<Points>,
    /// The points of an adjustment or a rubric's item.
    pub change: Option<Change>,
    /// Whether that change is in percent of the score.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub is_percent: bool,
    /// Why it moves no points, although it has some.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub idle: Option<Idle>,
    pub item: Option<String>,
    pub text: String,
    pub file: Option<String>,
    pub line: Option<usize>,
    /// In place of `line`, if that was in an earlier attempt and is not found in this one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub earlier_line: Option<usize>,
    pub by: Option<String>,
    pub at: Option<String>,
    /// Whether it has a flag.
    pub stale: bool,
    pub flag: Option<Flag>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum RemarkKind {
    Override,
    Adjustment,
    Comment,
    Item,
    Marked,
    Excuse,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Idle {
    /// The same item is given on another line too.
    Repeated,
    Overridden,
}

impl ExerciseGrade {
    /// Of the cases that this grade was made from, the smallest that fails.
    pub fn smallest_failure<'c>(&self, cases: &'c [CaseRecord]) -> Option<&'c CaseRecord> {
        let failed = cases.iter().zip(&self.tests).filter(|(_, test)| test.verdict.is_failure());
        failed.map(|(case, _)| case).min_by_key(|case| case.size)
    }

    pub fn is_unmarked(&self) -> bool {
        self.rubric.as_ref().is_some_and(|rubric| rubric.waits)
    }

    /// Whether its status leaves the score unsaid.
    pub fn shows_score(&self) -> bool {
        self.score > Points::ZERO
            || self.is_overridden()
            || matches!(self.status, Status::Passed | Status::Failed)
    }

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
            && self
                .exercises
                .iter()
                .any(|exercise| exercise.status == Status::Ungraded && !exercise.is_overridden())
    }

    pub fn is_excused(&self) -> bool {
        self.remarks.iter().any(|remark| remark.kind == RemarkKind::Excuse)
    }

    /// If not, a sheet has an empty cell, which unlike a zero cannot be uploaded as a mark by
    /// mistake.
    pub fn has_mark(&self) -> bool {
        !self.is_ungraded() && !self.is_excused()
    }

    /// The decisions on its points that need another look.
    pub fn stale_remarks(&self) -> impl Iterator<Item = &Remark> {
        self.all_remarks().filter(|remark| remark.stale && remark.kind != RemarkKind::Comment)
    }

    /// Whether the score is fit for a gradebook.
    pub fn is_settled(&self) -> bool {
        self.is_excused()
            || (self.pending == Points::ZERO
                && !self.is_ungraded()
                && self.stale_remarks().next().is_none())
    }

    /// Whether some rubric still has to be gone through.
    pub fn is_unmarked(&self) -> bool {
        !self.is_excused() && self.exercises.iter().any(ExerciseGrade::is_unmarked)
    }

    pub fn has(&self, status: Status) -> bool {
        self.exercises.iter().any(|exercise| exercise.status == status)
    }
}
