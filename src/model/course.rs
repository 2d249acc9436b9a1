//! A course: how its assignments and exams add up to a final grade, and who may use its site.

use std::path::PathBuf;
use std::sync::LazyLock;

use jiff::tz::TimeZone;
use regex::Regex;

use super::{Penalty, Points};
use crate::terminal::Locale;
use crate::text::pattern;

/// Where results go unless the user says otherwise: in the course's folder, or else in the present
/// one.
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
    /// Where people reach its site. It has no path, and no slash at its end.
    pub url: Option<String>,
    pub staff: Vec<StaffMember>,
    pub platforms: Vec<Platform>,
}

#[derive(Clone, Debug, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StaffMember {
    pub id: String,
    pub name: Option<String>,
    pub email: Option<String>,
    pub username: Option<String>,
}

/// A learning platform that signs people in by LTI 1.3.
#[derive(Clone, Debug)]
pub struct Platform {
    pub issuer: String,
    pub client_id: String,
    /// If given, launches from other deployments are refused.
    pub deployment_id: Option<String>,
    pub login_url: String,
    pub keys_url: String,
    /// Without it, no marks go back.
    pub token_url: Option<String>,
    pub match_by: MatchBy,
}

/// What the platform and the roster both know a student by.
#[derive(Clone, Copy, Debug, Default, PartialEq, serde::Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum MatchBy {
    #[default]
    Email,
    Username,
    Id,
}

impl Platform {
    /// Tells it from the course's other platforms.
    pub fn key(&self) -> String {
        format!("{} {}", self.issuer, self.client_id)
    }
}

/// Whether an address is plain http to this machine.
pub fn is_loopback_url(url: &str) -> bool {
    static LOOPBACK: LazyLock<Regex> =
        LazyLock::new(|| pattern(r"^http://(127\.0\.0\.1|localhost|\[::1\])(:[0-9]+)?(/|$)"));
    LOOPBACK.is_match(url)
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

    /// The roster and the sheets of marks.
    pub fn private_files(&self) -> Vec<PathBuf> {
        let mut files = Vec::from_iter(self.roster.clone());
        for (_, source) in &self.categories {
            if let MarksFrom::Sheet { path, .. } = source {
                files.push(path.clone());
            }
        }
        files
    }

    pub fn results_of(&self, assignment: &str) -> PathBuf {
        self.folder.join(RESULTS_FOLDER).join(assignment)
    }
}
