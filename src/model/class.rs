//! One finished run: whose records it holds, and what they were graded with.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::{ExerciseOutline, Ignored, Notice, StudentsSee, Translations, short_id};
use crate::terminal::{Locale, say};

/// The version of `results.json` and `report.json`.
pub const RESULTS_FORMAT: u32 = 1;
/// Where in a results folder the hand-ins and the records are.
pub const RECORD_FILE: &str = "record/record.sqlite";

#[derive(Clone, Debug, Deserialize, Serialize)]
pub struct Class {
    pub setting: Setting,
    /// The name under which each student's record is stored, by id.
    pub records: BTreeMap<String, String>,
    /// The keys of each student's hand-ins, by id.
    pub hand_ins: BTreeMap<String, BTreeSet<String>>,
    pub exercises: Vec<ExerciseOutline>,
    /// The way from the results to the assignment's folder, which still holds when both are moved
    /// together.
    pub way_to_assignment: Option<String>,
    /// The notices that concern no one student.
    pub notices: Vec<Notice>,
    pub ignored: Vec<Ignored>,
    pub provenance: Provenance,
    pub shard: Option<Shard>,
}

impl Class {
    /// Changes when any record does.
    pub fn work(&self) -> String {
        short_id(self.records.values().map(String::as_str).collect::<String>())
    }
}

/// What reports say about the run as a whole.
#[derive(Clone, Debug, Deserialize, Serialize)]
pub struct Setting {
    pub assignment: String,
    pub title: String,
    pub language: Locale,
    #[serde(default)]
    pub translations: Translations,
    #[serde(default)]
    pub students_see: StudentsSee,
    /// The words of the command that reruns a source, up to the options that pick a case.
    pub try_command: Vec<String>,
}

impl Setting {
    /// The assignment's folder, or its name if it is built in.
    pub fn assignment_location(&self) -> &Path {
        Path::new(self.try_command.last().map_or("", String::as_str))
    }

    /// `None` if it is built in.
    pub fn assignment_folder(&self) -> Option<&Path> {
        Some(self.assignment_location()).filter(|folder| folder.is_absolute())
    }
}

/// Results may be joined only if all of this agrees.
#[derive(Clone, Debug, Deserialize, PartialEq, Serialize)]
pub struct Provenance {
    pub assignment: String,
    /// The fingerprint of the history.
    pub submissions: String,
    pub grader: String,
    pub compiler: String,
}

/// One of `count` shares of the students, numbered from 1.
#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Serialize)]
pub struct Shard {
    pub number: u32,
    pub count: u32,
}

impl Shard {
    /// Depends on the id alone, so a student stays in a shard when others come or go.
    pub fn holds(self, id: &str) -> bool {
        let [a, b, c, d, ..] = *blake3::hash(id.as_bytes()).as_bytes();
        u32::from_le_bytes([a, b, c, d]) % self.count + 1 == self.number
    }
}

impl std::str::FromStr for Shard {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let numbers = text
            .split_once('/')
            .and_then(|(number, count)| Some((number.parse().ok()?, count.parse().ok()?)));
        let shard = numbers.map(|(number, count)| Self { number, count });
        shard
            .filter(|shard| (1..=shard.count).contains(&shard.number))
            .ok_or_else(|| say!("shard-form"))
    }
}
