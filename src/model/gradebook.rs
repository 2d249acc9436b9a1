//! The marks of a whole semester.

use serde::Serialize;

use super::{Category, Points, Student};

/// The marks of one assignment, or of one paper exam.
#[derive(Serialize)]
pub struct Column {
    pub name: String,
    /// The index of its category.
    pub category: usize,
    pub max_score: Points,
    /// Within its category.
    pub weight: Points,
    #[serde(skip)]
    pub marks: Vec<(Student, Score)>,
}

/// What one student has in one column.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(tag = "kind", content = "points", rename_all = "snake_case")]
pub enum Score {
    Settled(Points),
    /// The points so far, while a review, marking or a stale decision waits.
    Unsettled(Points),
    Ungraded,
    /// The student is not in those results. It counts as 0.
    Absent,
    Excused,
}

impl Score {
    pub fn points(self) -> Option<Points> {
        match self {
            Self::Settled(points) | Self::Unsettled(points) => Some(points),
            Self::Ungraded | Self::Absent | Self::Excused => None,
        }
    }
}

/// How a student's marks become one.
#[derive(Default, Serialize)]
pub struct Scheme {
    /// The course's. Results that are joined without a course have none.
    pub title: Option<String>,
    pub categories: Vec<Category>,
    /// What totals are rounded to a multiple of.
    pub step: Option<Points>,
    pub pass_mark: Option<Points>,
    /// Whether points that still wait are simply left out.
    pub takes_unsettled: bool,
}

impl Scheme {
    pub fn max_total(&self) -> Points {
        self.categories
            .iter()
            .filter(|category| !category.is_bonus)
            .map(|category| category.weight)
            .sum()
    }
}

#[derive(Serialize)]
pub struct Gradebook {
    pub scheme: Scheme,
    pub columns: Vec<Column>,
    #[serde(skip)]
    pub students: Vec<Progress>,
}

pub struct Progress {
    pub student: Student,
    /// Whether there is a roster, which lacks this student.
    pub is_off_roster: bool,
    /// One for each column.
    pub marks: Vec<ColumnMark>,
    /// Absent while some mark is not settled, or if all are excused.
    pub total: Option<FinalGrade>,
}

#[derive(Clone, Copy, Serialize)]
pub struct ColumnMark {
    pub score: Score,
    pub is_dropped: bool,
}

impl ColumnMark {
    pub fn counts(self) -> bool {
        !self.is_dropped && self.score != Score::Excused
    }
}

/// A total, with each step that leads to it.
pub struct FinalGrade {
    /// What each category gives. `None` for one in which no mark counts.
    pub parts: Vec<Option<f64>>,
    /// The weights of the categories that count, without the bonuses.
    pub counted_weight: Points,
    pub unrounded: f64,
    /// The index of a category whose required mark is not reached. The total is then held below a
    /// pass.
    pub falls_short_in: Option<usize>,
    pub points: Points,
    /// `None` if the course has no pass mark.
    pub has_passed: Option<bool>,
}
