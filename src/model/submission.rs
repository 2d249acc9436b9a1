//! What a student handed in.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{Arrival, Notice, Origin, Student};

#[derive(Debug, Default)]
pub struct Submission {
    pub student: Student,
    /// By the exercise's name: the main file of each attempt, the latest first.
    pub files: BTreeMap<String, Vec<SourceFile>>,
    /// Sources whose names fit no exercise, in the groups in which they came. The latest group is
    /// first.
    pub unnamed: Vec<Unnamed>,
    /// Exercises whose file may be in something that could not be opened.
    pub unopened: Vec<String>,
    /// The names of all the files that are not empty, sources or not.
    pub file_names: BTreeSet<String>,
    pub other_versions: Vec<Version>,
    pub notices: Vec<Notice>,
    pub extension: Option<Timestamp>,
    /// A key for each of the hand-ins. It stays the same when the student's id changes.
    pub hand_ins: BTreeSet<String>,
}

impl Submission {
    pub fn latest(&self, exercise: &str) -> Option<&SourceFile> {
        self.files.get(exercise)?.first()
    }

    pub fn candidates(&self) -> impl Iterator<Item = &SourceFile> {
        self.unnamed.iter().flat_map(|group| &group.candidates).map(|candidate| &candidate.file)
    }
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
    pub receipt: Receipt,
}

/// How a file came to be on record.
#[derive(Clone, Debug, Default)]
pub struct Receipt {
    /// The delivery's number and input.
    pub delivery: usize,
    pub input: String,
    /// The file's path in that delivery.
    pub path: String,
    /// Whether its folder was read again later, and no longer held it.
    pub is_gone: bool,
    /// Whether its time comes from `--at`.
    pub is_dated_by_staff: bool,
    /// Whether staff named its exercise.
    pub is_pinned: bool,
    pub sender: Option<Sender>,
    /// The id of the git commit that holds it.
    pub commit: Option<String>,
}

/// The account or the address that a file came from.
#[derive(Clone, Debug, Deserialize, PartialEq, Serialize)]
pub struct Sender {
    pub origin: Origin,
    /// Whether it may be another student, who mistyped the id.
    pub is_in_doubt: bool,
}

impl SourceFile {
    /// A file that is named on the command line or in an assignment.
    pub fn read(path: &std::path::Path) -> std::io::Result<Self> {
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        Ok(Self {
            name,
            path: path.display().to_string(),
            bytes: std::fs::read(path)?.into(),
            ..Self::default()
        })
    }
}

/// Sources that came together, and that have to be tried to find their exercises.
#[derive(Debug)]
pub struct Unnamed {
    pub candidates: Vec<UnnamedFile>,
    /// The exercises for which no file came with them.
    pub lacking: Vec<String>,
    /// Whether the same place was read again since. They then need no note.
    pub needs_no_notes: bool,
}

#[derive(Debug)]
pub struct UnnamedFile {
    pub file: SourceFile,
    /// It was handed in for this assignment and its name says nothing, so it is surely one of the
    /// exercises.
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
    /// The number of the last delivery when it was first given. Its path means what lay there then.
    pub given_after: usize,
}
