//! Who handed work in.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, Deserialize, PartialEq, Serialize)]
pub struct Student {
    /// Always a safe name for a folder.
    pub id: String,
    pub name: Option<String>,
    pub group: Option<String>,
    /// These two are from the roster or Moodle's worksheet.
    #[serde(default)]
    pub email: Option<String>,
    #[serde(default)]
    pub username: Option<String>,
    /// The name under which several students handed in together.
    #[serde(default)]
    pub team: Option<String>,
    /// Each way by which the work came, the latest first.
    pub origins: Vec<Origin>,
}

impl Student {
    /// Takes from another account of the same student what this one lacks.
    pub fn complete_from(&mut self, mut other: Self) {
        self.name = self.name.take().or(other.name);
        self.group = self.group.take().or(other.group);
        self.team = self.team.take().or(other.team);
        self.email = self.email.take().or(other.email);
        self.username = self.username.take().or(other.username);
        other.origins.retain(|origin| !self.origins.contains(origin));
        self.origins.extend(other.origins);
    }

    /// Whether the id is only the number that Moodle gave for this one assignment.
    pub fn has_moodle_number_for_id(&self) -> bool {
        self.origins
            .iter()
            .any(|it| matches!(it, Origin::Moodle { participant, .. } if *participant == self.id))
    }

    /// Canvas's own number for the student. It hides that under anonymous grading.
    pub fn canvas_user(&self) -> Option<&String> {
        self.origins.iter().find_map(|origin| match origin {
            Origin::Canvas { user } if !user.starts_with("anon_") => Some(user),
            _ => None,
        })
    }

    /// As it is in the name of eClass's download.
    pub fn eclass_user(&self) -> Option<&String> {
        self.origins
            .iter()
            .find_map(|it| if let Origin::Eclass { username } = it { Some(username) } else { None })
    }
}

/// What it takes to send a grade back the way that the work came.
#[derive(Clone, Debug, Deserialize, Eq, Ord, PartialEq, PartialOrd, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Origin {
    Eclass { username: String },
    Moodle { participant: String, folder: String },
    Canvas { user: String },
    Classroom { repository: String },
    Mail { from: String, subject: String, message_id: Option<String> },
}

impl Origin {
    pub fn address(&self) -> Option<&str> {
        if let Self::Mail { from, .. } = self { Some(from) } else { None }
    }

    /// The name of the student, or of the team, in a Moodle folder.
    pub fn moodle_name(&self) -> Option<&str> {
        let Self::Moodle { folder, .. } = self else { return None };
        let (start, _) = folder.split_once("_assignsubmission_")?;
        // The folder of those who are in no group has no number.
        let numbered = start.rsplit_once('_').filter(|(_, number)| number.parse::<u64>().is_ok());
        Some(numbered.map_or(start, |(name, _)| name))
    }
}

/// A user name as Open eClass spells it in the name of a file.
pub fn eclass_spelling(username: &str) -> String {
    username.to_lowercase().replace(['.', '\'', ':', '/'], "_")
}

/// The same for spellings of an id that differ only in case or in leading zeros, which spreadsheets
/// drop.
pub fn id_key(id: &str) -> String {
    id.trim_start_matches('0').to_lowercase()
}
