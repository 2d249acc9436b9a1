//! A hand-in: the part of a delivery that comes from one student at one time.

use std::collections::HashMap;

use super::names::{self, Fit};
use super::platform::Label;
use crate::model::{
    Arrival, Delivery, Envelope, Exercise, Irrelevance, MigratedAttempt, Notice, Obstacle, Origin,
    SourceFile, file_name, long_id, plain_path, short_id,
};

#[derive(Clone)]
pub struct HandIn<'d> {
    pub delivery: &'d Delivery,
    pub path: String,
    pub route: Route,
    pub arrival: Arrival,
    /// Its id, if this is a commit of a git repository.
    pub commit: Option<String>,
    /// Whether there were earlier commits, which could not be read.
    pub cuts_history: bool,
    pub items: Vec<Item>,
    /// Stands for all that it holds, but not for its own name.
    pub tree_hash: String,
    /// Whether a later delivery has taken its place.
    pub is_outdated: bool,
    /// Whether its folder was read again later, and no longer held it.
    pub is_gone: bool,
    /// Whether its time comes from `--at`.
    pub is_dated_by_staff: bool,
    /// Whose it is, where no correction says otherwise.
    pub owner: Option<Owner>,
}

#[derive(Clone)]
pub enum Route {
    /// A folder in the class's folder, whose name is the id; or an upload to the site.
    Folder(String),
    /// An archive or a folder in one, by its name without endings.
    Packed(String),
    /// A file by itself, in the folder of this name.
    Loose(String),
    Platform(Label),
    Mail(Envelope),
    Migrated(Box<MigratedAttempt>),
    /// An input that could not be opened, and may hold a whole class.
    Unknown,
}

#[derive(Clone)]
pub struct Item {
    pub file: SourceFile,
    pub state: State,
    pub fits: Vec<Fit>,
    pub header_id: Option<String>,
    /// The student to whom a correction gives it.
    pub given_to: Option<String>,
    pub is_corrected: bool,
    /// Whether it was surely handed in for this assignment. It is set once the owner is known.
    pub is_meant: bool,
}

impl Item {
    pub fn may_be_work(&self, exercises: &[Exercise]) -> bool {
        let name = &self.file.name;
        let is_header =
            name.ends_with(".h") && exercises.iter().any(|exercise| exercise.recipe.takes(name));
        !self.fits.is_empty()
            || names::is_source(name)
            || is_header
            || matches!(self.state, State::Unopened(_))
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum State {
    Text,
    Ignored(Irrelevance),
    Unopened(Obstacle),
}

#[derive(Clone, Default)]
pub struct Owner {
    pub id: String,
    pub group: Option<String>,
    /// Whether it was surely handed in for this assignment.
    pub is_meant: bool,
    pub notice: Option<Notice>,
    pub team: Option<String>,
    pub email: Option<String>,
    /// Whether a grade can go back to this student by the hand-in's route.
    pub has_origin: bool,
}

impl HandIn<'_> {
    /// Whether its path always holds the same student's work. Names such as `inbox.mbox/2.eml` and
    /// `submission.zip` are used again for other people's.
    pub fn is_named_for_student(&self) -> bool {
        match &self.route {
            Route::Mail(_) => false,
            Route::Folder(_) | Route::Platform(_) | Route::Migrated(_) => true,
            _ => names::id_within(names::stem(file_name(&self.path))).is_some(),
        }
    }

    /// The same in every delivery that has this hand-in, or a later version of it.
    pub fn key_across_versions(&self) -> String {
        let path = plain_path(&self.path);
        short_id(match &self.route {
            Route::Mail(_) => self.tree_hash.clone(),
            _ if self.is_named_for_student() => path.to_owned(),
            _ => format!("{path} {}", self.tree_hash),
        })
    }

    /// The same only for this version of it. On a platform, that is so in a download of any name.
    pub fn key_of_version(&self) -> String {
        let place = if let Route::Platform(label) = &self.route {
            &label.account
        } else {
            plain_path(&self.path)
        };
        format!("{place} {}", self.tree_hash)
    }

    /// Stands for its text files, whatever they are named and however they are packed.
    pub fn text_hash(&self) -> String {
        let texts = self.items.iter().filter(|item| item.state == State::Text);
        let mut ids = Vec::from_iter(texts.map(|item| long_id(&item.file.bytes)));
        ids.sort();
        if ids.is_empty() { self.tree_hash.clone() } else { long_id(ids.concat()) }
    }

    /// Whether it has work that `other` lacks. Git may change line ends when it checks a file out.
    pub fn has_work_beyond(&self, other: &Self, exercises: &[Exercise]) -> bool {
        let text = |item: &Item| {
            Vec::from_iter(item.file.bytes.iter().copied().filter(|&byte| byte != b'\r'))
        };
        let known: HashMap<_, _> = other.items.iter().map(|item| (&item.file.path, item)).collect();
        let mut work = self.items.iter().filter(|item| item.may_be_work(exercises));
        work.any(|item| known.get(&item.file.path).is_none_or(|known| text(known) != text(item)))
    }

    /// The account or the address that it came from.
    pub fn origin(&self) -> Option<Origin> {
        match &self.route {
            Route::Platform(label) => Some(label.origin.clone()),
            Route::Mail(Envelope { from, subject, message_id, .. }) => Some(Origin::Mail {
                from: from.clone(),
                subject: subject.clone(),
                message_id: message_id.clone(),
            }),
            Route::Migrated(attempt) => attempt.student.origins.first().cloned(),
            Route::Folder(_) | Route::Packed(_) | Route::Loose(_) | Route::Unknown => None,
        }
    }

    /// The id of the student who gets one of its items, as it was written.
    pub fn receiver<'h>(&'h self, item: &'h Item) -> Option<&'h str> {
        item.given_to.as_deref().or(self.owner.as_ref().map(|owner| owner.id.as_str()))
    }
}

/// A path in a delivery, with the delivery's number: `inbox.mbox@2/14.eml`. It stays unique when
/// the name is used again.
pub fn numbered_path(delivery: &Delivery, path: &str) -> String {
    match path.strip_prefix(&delivery.input) {
        Some(rest) => format!("{}@{}{rest}", delivery.input, delivery.number),
        None => path.to_owned(),
    }
}
