//! A course: how its assignments and exams add up to a final grade.

use std::path::PathBuf;

use jiff::tz::TimeZone;

use super::{Locale, Penalty, Points};

/// Where results go unless the user says otherwise: in the course's folder, or else in the present one.
pub const RESULTS_FOLDER: &str = "reports";

#[derive(Debug)]
pub struct Course {
    pub folder: PathBuf,
    pub title: String,
    pub language: Option<Locale>,
    pub roster: Option<PathBuf>,
    /// These two are for each deadline that has none of its own.
    pub zone: Option<TimeZone>,
    pub penalties: Vec<Penalty>,
    /// What totals are rounded to a multiple of.
    pub step: Option<Points>,
    pub pass_mark: Option<Points>,
    pub categories: Vec<(Category, MarksFrom)>,
}

/// A part of the total.
#[derive(Clone, Debug, Default, serde::Serialize)]
pub struct Category {
    pub name: String,
    pub weight: Points,
    pub drop_lowest: usize,
    /// Whether its weight comes on top of the maximum.
    pub is_bonus: bool,
    /// The mark that a pass needs here, and what that is out of.
    pub must_reach: Option<(Points, Points)>,
}

#[derive(Debug)]
pub enum MarksFrom {
    /// Their names, each with its weight if that is not its points.
    Assignments(Vec<(String, Option<Points>)>),
    Sheet {
        path: PathBuf,
        column: Option<String>,
        out_of: Points,
    },
}

impl Course {
    /// The names of those that count.
    pub fn assignments(&self) -> impl Iterator<Item = &String> {
        let lists = self.categories.iter().filter_map(|(_, source)| match source {
            MarksFrom::Assignments(weighted) => Some(weighted),
            MarksFrom::Sheet { .. } => None,
        });
        lists.flatten().map(|(name, _)| name)
    }

    pub fn results_of(&self, assignment: &str) -> PathBuf {
        self.folder.join(RESULTS_FOLDER).join(assignment)
    }
}
