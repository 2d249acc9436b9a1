//! The marks of a whole semester.

use serde::Serialize;

use super::{Grade, Locale, Points};

/// One assignment's results.
pub struct Column {
    pub name: String,
    pub language: Locale,
    pub max_score: Points,
    pub weight: Points,
    pub grades: Vec<Grade>,
    /// Whether some decision has lost its student, exercise or case, so that any mark may be wrong.
    pub has_lost_decisions: bool,
}

/// How a student's marks become one.
#[derive(Default)]
pub struct Scheme {
    pub drop_lowest: usize,
    pub maximum: Option<Points>,
    /// What totals are rounded to a multiple of.
    pub step: Option<Points>,
    /// Whether points that still wait are simply left out.
    pub takes_unsettled: bool,
}

#[derive(Serialize)]
pub struct Gradebook {
    pub assignments: Vec<String>,
    pub max_total: Points,
    pub students: Vec<Progress>,
}

#[derive(Serialize)]
pub struct Progress {
    pub id: String,
    pub name: Option<String>,
    pub group: Option<String>,
    /// One for each assignment.
    pub marks: Vec<AssignmentMark>,
    /// Absent while some mark is not settled.
    pub total: Option<Points>,
}

#[derive(Serialize)]
pub struct AssignmentMark {
    /// Absent if the work is ungraded, or the student is not in those results.
    pub score: Option<Points>,
    pub max_score: Points,
    pub is_absent: bool,
    pub is_settled: bool,
    pub is_dropped: bool,
}

impl AssignmentMark {
    /// From 0 to 1.
    pub fn share(&self) -> f64 {
        self.score.filter(|_| self.max_score > Points::ZERO).map_or(0.0, |it| it.as_f64() / self.max_score.as_f64())
    }
}
