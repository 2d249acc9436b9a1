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
        Some(folder.split_once("_assignsubmission_")?.0.rsplit_once('_')?.0)
    }
}

/// A user name as Open eClass spells it in the name of a file.
pub fn eclass_spelling(username: &str) -> String {
    username.to_lowercase().replace(['.', '\'', ':', '/'], "_")
}

/// The same for spellings of an id that differ only in case or in leading zeros, which spreadsheets drop.
pub fn id_key(id: &str) -> String {
    id.trim_start_matches('0').to_lowercase()
}
