//! All that a results folder was given: deliveries of hand-ins, uploads to the site, and the
//! options that it remembers.
//!
//! The lists are only added to. Whose the work is, and which attempt counts, is worked out from
//! them on every run.

use std::collections::{BTreeMap, HashSet};

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{Assignment, Blob, Delivery, Upload, fingerprint, id_key, paths_overlap, short_id};
use crate::terminal::Locale;

#[derive(Clone, Default)]
pub struct History {
    /// The oldest first, as in the other lists.
    pub deliveries: Vec<Delivery>,
    pub options: Vec<GivenOption>,
    pub uploads: Vec<Upload>,
    /// The ids of the uploads that are to be deleted from the store. Others may have arrived there
    /// meanwhile.
    pub erased_uploads: Vec<String>,
}

#[derive(Clone, Deserialize, Serialize)]
pub struct GivenOption {
    pub value: Remembered,
    /// The number of the last delivery at the time.
    pub after: usize,
    pub given_at: Timestamp,
    /// The assignment's name at the time, which a roster's headings may hold.
    pub assignment: String,
    /// The file of each of its exercises at the time, by the exercise's name, which corrections may
    /// hold.
    #[serde(default)]
    pub exercises: BTreeMap<String, String>,
}

/// `None` and `false` take the option off.
#[derive(Clone, Deserialize, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Remembered {
    File(FileKind, Option<KeptFile>),
    Language(Option<Locale>),
    Locate(bool),
    /// Bugs are looked for in this student's work, or in one exercise of it.
    LocateOne {
        student: String,
        exercise: Option<String>,
    },
}

#[derive(Clone, Copy, Deserialize, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum FileKind {
    Roster,
    Worksheet,
    Corrections,
}

impl FileKind {
    pub const ALL: [Self; 3] = [Self::Roster, Self::Worksheet, Self::Corrections];

    /// The name of its option.
    pub fn name(self) -> &'static str {
        match self {
            Self::Roster => "roster",
            Self::Worksheet => "worksheet",
            Self::Corrections => "corrections",
        }
    }
}

/// A copy of a file that staff gave.
#[derive(Clone, Deserialize, PartialEq, Serialize)]
pub struct KeptFile {
    /// As it was typed.
    pub path: String,
    /// Its full path on the machine that read it.
    pub location: String,
    pub content: Blob,
    /// Whether `course.toml` names it. It is then read again on every run.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_from_course: bool,
}

impl GivenOption {
    pub fn new(value: Remembered, assignment: &Assignment, given_at: Timestamp) -> Self {
        let exercises =
            assignment.exercises.iter().map(|it| (it.name.clone(), it.file.clone())).collect();
        Self { value, after: 0, given_at, assignment: assignment.name.clone(), exercises }
    }

    pub fn file(&self) -> Option<&KeptFile> {
        if let Remembered::File(_, file) = &self.value { file.as_ref() } else { None }
    }
}

impl Remembered {
    /// Whether it replaces `earlier`.
    fn replaces(&self, earlier: &Self) -> bool {
        match (self, earlier) {
            (Self::File(own, _), Self::File(other, _)) => own == other,
            (Self::Language(_), Self::Language(_)) => true,
            (Self::Locate(_), Self::Locate(_) | Self::LocateOne { .. }) => true,
            _ => false,
        }
    }
}

impl History {
    /// Adds a delivery, unless its input last held the same and it states no earlier time.
    /// Returns the name that the input has here.
    pub fn add_delivery(&mut self, mut delivery: Delivery) -> String {
        // One place has one name, however it was typed.
        if let Some(known) =
            self.deliveries.iter().rfind(|known| known.location == delivery.location)
        {
            delivery.input.clone_from(&known.input);
        }
        let earlier = self
            .deliveries
            .iter()
            .rev()
            .filter(|known| paths_overlap(&known.input, &delivery.input));
        let unchanged_readings =
            Vec::from_iter(earlier.take_while(|known| known.repeats(&delivery)));
        let has_same_or_earlier_time =
            |known: &&Delivery| match (known.stated_time, delivery.stated_time) {
                (_, None) => true,
                (None, Some(_)) => false,
                (Some(known), Some(new)) => known <= new,
            };
        let input = delivery.input.clone();
        if !unchanged_readings.iter().any(has_same_or_earlier_time) {
            let (number, is_repeat) = (self.last_number() + 1, !unchanged_readings.is_empty());
            self.deliveries.push(Delivery { number, is_repeat, ..delivery });
        }
        input
    }

    /// Adds an option, unless it is in force already.
    pub fn add_option(&mut self, option: GivenOption) {
        if self.latest_like(&option.value).is_none_or(|latest| latest.value != option.value) {
            self.options.push(GivenOption { after: self.last_number(), ..option });
        }
    }

    /// Adds what `other` was given, but for what this history has a later word on.
    pub fn absorb(&mut self, other: &Self) {
        let known: HashSet<_> = self.uploads.iter().map(|upload| upload.id.clone()).collect();
        self.uploads
            .extend(other.uploads.iter().filter(|upload| !known.contains(&upload.id)).cloned());
        if self.deliveries.is_empty() && self.options.is_empty() {
            self.deliveries.clone_from(&other.deliveries);
            self.options.clone_from(&other.options);
            return;
        }
        let (own_deliveries, own_options) = (self.deliveries.len(), self.options.len());
        for delivery in &other.deliveries {
            let is_later =
                |own: &Delivery| own.input == delivery.input && own.read_at >= delivery.read_at;
            if !self.deliveries[..own_deliveries].iter().any(is_later) {
                self.add_delivery(delivery.clone());
            }
        }
        for option in &other.options {
            let is_later = |own: &GivenOption| {
                own.given_at >= option.given_at
                    && (own.value == option.value || own.value.replaces(&option.value))
            };
            if !self.options[..own_options].iter().any(is_later) {
                self.add_option(option.clone());
            }
        }
    }

    pub fn erase_uploads_of(&mut self, student: &str) {
        let own = self.uploads.extract_if(.., |upload| id_key(&upload.student) == id_key(student));
        self.erased_uploads.extend(own.map(|upload| upload.id));
    }

    /// An erased delivery's number is not given out again while an option refers to it.
    fn last_number(&self) -> usize {
        let of_options = self.options.last().map_or(0, |option| option.after);
        self.deliveries.last().map_or(0, |delivery| delivery.number).max(of_options)
    }

    fn latest_like(&self, value: &Remembered) -> Option<&GivenOption> {
        self.options.iter().rfind(|option| value.replaces(&option.value))
    }

    /// The files of one kind that were ever given, the oldest first. Empty if the option is off.
    pub fn files(&self, kind: FileKind) -> Vec<(&GivenOption, &KeptFile)> {
        let any = Remembered::File(kind, None);
        if self.latest_like(&any).and_then(GivenOption::file).is_none() {
            return Vec::new();
        }
        let of_kind = self.options.iter().filter(|option| any.replaces(&option.value));
        of_kind.filter_map(|option| Some((option, option.file()?))).collect()
    }

    /// Whether staff have given this assignment a roster of its own, or taken its roster off.
    pub fn has_own_choice_of_roster(&self) -> bool {
        let latest = self.latest_like(&Remembered::File(FileKind::Roster, None));
        latest.is_some_and(|option| option.file().is_none_or(|file| !file.is_from_course))
    }

    /// The one in force.
    pub fn file(&self, kind: FileKind) -> Option<&KeptFile> {
        self.files(kind).pop().map(|(_, file)| file)
    }

    pub fn language(&self) -> Option<Locale> {
        match self.latest_like(&Remembered::Language(None))?.value {
            Remembered::Language(language) => language,
            _ => None,
        }
    }

    /// Whether bugs are looked for in this student's exercise.
    pub fn locates(&self, id: &str, name: &str) -> bool {
        for option in self.options.iter().rev() {
            match &option.value {
                Remembered::Locate(is_on) => return *is_on,
                Remembered::LocateOne { student, exercise } => {
                    if student == id && exercise.as_ref().is_none_or(|only| only == name) {
                        return true;
                    }
                }
                Remembered::File(..) | Remembered::Language(_) => {}
            }
        }
        false
    }

    /// The same for histories that hold the same, wherever and whenever it was read.
    pub fn fingerprint(&self) -> String {
        let mut parts = Vec::new();
        for Delivery { number, input, stated_time, is_addition, tree, .. } in &self.deliveries {
            parts.push(fingerprint(&(number, input, stated_time, is_addition, tree)));
        }
        for option in &self.options {
            parts.push(match &option.value {
                Remembered::File(kind, Some(file)) => {
                    fingerprint(&(kind, &file.content, option.after))
                }
                other => fingerprint(other),
            });
        }
        parts.extend(self.uploads.iter().map(|upload| upload.id.clone()));
        short_id(parts.concat())
    }
}
