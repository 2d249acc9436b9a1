//! Grades in the forms that other systems take. docs/reference/export.md describes each.

mod feedback;
mod gradebook;
mod moodle;
mod runners;
mod totals;

use indexmap::IndexSet;

use crate::model::{Grade, Origin, Points, Student};

pub use feedback::{link_draft, mail_draft, zip};
pub use gradebook::{canvas, eclass, xlsx};
pub use moodle::worksheet;
pub use runners::{gradescope, junit, junit_suite};
pub use totals::totals;

/// A student's line in a gradebook.
pub struct Mark {
    pub student: Student,
    pub grade: Grade,
}

/// A gradebook file, and the students who could not be put in it.
#[derive(Default)]
pub struct Sheet {
    pub content: Vec<u8>,
    pub left_out: Vec<String>,
    /// Why the platform may refuse it.
    pub warnings: Vec<String>,
}

impl Mark {
    /// Out of `maximum`, or else of the assignment's own. Ungraded or excused work gets no mark,
    /// not a zero.
    fn scaled(&self, maximum: Option<f64>) -> Option<Points> {
        self.grade.has_mark().then(|| scale(self.grade.score, &self.grade, maximum))
    }

    fn origin<'m, T>(&'m self, pick: impl Fn(&'m Origin) -> Option<T>) -> Option<T> {
        self.student.origins.iter().find_map(pick)
    }

    /// Each exercise's score, then what staff wrote.
    fn comment(&self) -> String {
        let scores = self.grade.exercises.iter().map(|exercise| {
            format!("{}: {}/{}", exercise.name, exercise.score, exercise.max_score)
        });
        let texts = self
            .grade
            .all_remarks()
            .map(|remark| remark.text.clone())
            .filter(|text| !text.is_empty());
        Vec::from_iter(scores.chain(IndexSet::<_>::from_iter(texts))).join("; ")
    }
}

fn scale(points: Points, grade: &Grade, maximum: Option<f64>) -> Points {
    maximum.map_or(points, |maximum| {
        Points::rounded(points.as_f64() * maximum / grade.max_score.as_f64())
    })
}
