//! What a student handed in.

use std::collections::BTreeMap;
use std::sync::Arc;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{Arrival, HandedIn, Notice, Student};

#[derive(Debug, Default)]
pub struct Submission {
    pub student: Student,
    /// The file for each exercise, by the exercise's name.
    pub files: BTreeMap<String, SourceFile>,
    /// Other attempts that are in the input, the latest first. Also by the exercise's name.
    pub earlier: BTreeMap<String, Vec<SourceFile>>,
    /// And those that earlier runs have kept.
    pub on_record: BTreeMap<String, Vec<HandedIn>>,
    /// Whether work that is on record is expected to be missing from the input.
    pub is_addition: bool,
    /// Sources to try on the exercises that have no file, the latest first.
    pub candidates: Vec<Candidate>,
    /// Exercises whose file may be in something that could not be opened.
    pub unopened: Vec<String>,
    pub other_versions: Vec<Version>,
    pub notices: Vec<Notice>,
    pub extension: Option<Timestamp>,
}

#[derive(Clone, Debug, Default)]
pub struct SourceFile {
    pub name: String,
    /// Where it was found, through any archives and mail. For people; it cannot be opened.
    pub path: String,
    pub bytes: Arc<[u8]>,
    /// Its folder within what was handed in, such as `lab3/src/`. Empty at the top.
    pub folder: String,
    /// The text files that were handed in with it, itself among them, by their paths from the top.
    pub beside: Arc<BTreeMap<String, Arc<[u8]>>>,
    pub arrival: Arrival,
}

impl SourceFile {
    /// A file that is named on the command line or in an assignment.
    pub fn read(path: &std::path::Path) -> std::io::Result<Self> {
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        Ok(Self { name, path: path.display().to_string(), bytes: std::fs::read(path)?.into(), ..Self::default() })
    }
}

/// A source whose name fits no exercise.
#[derive(Debug)]
pub struct Candidate {
    pub file: SourceFile,
    /// It was handed in for this assignment and its name says nothing, so it is surely one of the exercises.
    pub is_meant: bool,
}

/// A file for an exercise that another file took the place of.
#[derive(Clone, Debug, Deserialize, Serialize)]
pub struct Version {
    pub exercise: String,
    pub path: String,
    pub handed_in: Option<Timestamp>,
}

/// Staff's word on a file, or on all that a folder, an archive or a mail holds.
#[derive(Debug)]
pub struct Correction {
    pub path: String,
    pub student: Option<String>,
    pub exercise: Option<String>,
    pub ignore: bool,
}
