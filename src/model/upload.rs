//! What a student handed in on the course's site, and when the site takes such work.

use jiff::Timestamp;
use jiff::tz::TimeZone;
use serde::{Deserialize, Serialize};

use super::delivery::UPLOAD_PREFIX;
use super::{Blob, Content, Delivery, Node, Obstacle, path_below};

/// Its owner and its time are certain, unlike those of a [`Delivery`].
#[derive(Clone, Deserialize, Serialize)]
pub struct Upload {
    pub id: String,
    pub student: String,
    /// Each student's uploads are numbered from 1.
    pub number: usize,
    /// When its last byte arrived.
    pub time: Timestamp,
    /// As they were sent. Their bytes are read only for a download.
    pub sent: Vec<SentFile>,
    /// The same files, with archives opened.
    pub files: Vec<Node>,
    /// Whether the student's record takes it into account. The others are the site's queue.
    #[serde(skip)]
    pub is_graded: bool,
}

#[derive(Clone, Deserialize, PartialEq, Serialize)]
pub struct SentFile {
    pub name: String,
    pub size: u64,
    pub content: Blob,
}

impl SentFile {
    pub fn new(name: String, bytes: Vec<u8>) -> Self {
        Self { name, size: bytes.len() as u64, content: Blob::new(bytes) }
    }
}

impl Upload {
    /// As reports and corrections spell it.
    pub fn path(&self) -> String {
        format!("{UPLOAD_PREFIX}{}/{}", self.student, self.number)
    }

    /// Whether a file with this path in a record came in it.
    pub fn holds(&self, path: &str) -> bool {
        path_below(path, &self.path()).is_some()
    }

    /// It has no number, since it arrives while runs number their own deliveries.
    pub fn as_delivery(&self) -> Delivery {
        Delivery {
            number: 0,
            input: self.path(),
            location: self.path(),
            read_at: self.time,
            stated_time: None,
            is_addition: true,
            is_repeat: false,
            tree: Node::new(self.number.to_string(), Content::Packed(self.files.clone())),
        }
    }
}

/// When, and how often, students may upload.
#[derive(Clone, Debug, Default)]
pub struct UploadRules {
    pub opens: Option<Timestamp>,
    pub closes: Option<Timestamp>,
    pub attempts: Option<usize>,
    /// The one in which the site shows times.
    pub zone: Option<TimeZone>,
}

/// Why an upload is not taken. It costs no attempt.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Rejection {
    NotOpen {
        opens: String,
    },
    Closed {
        closed: String,
    },
    NoAttemptsLeft {
        attempts: usize,
    },
    TooOften {
        most: usize,
    },
    TooManyWaiting {
        most: usize,
    },
    QueueFull,
    TooLarge {
        mebibytes: u64,
    },
    TooMuchInside {
        mebibytes: u64,
        files: usize,
    },
    TooManyFiles {
        most: usize,
    },
    OverQuota {
        mebibytes: u64,
    },
    /// The request broke off, or is no form with files.
    Incomplete,
    NoFile,
    /// The child that should unpack it failed.
    NotUnpacked,
    SameName {
        file: String,
    },
    WrongName {
        file: String,
        wanted: String,
    },
    NoSource {
        wanted: String,
    },
    Empty {
        file: String,
    },
    NotText {
        file: String,
    },
    Unopened {
        file: String,
        reason: Obstacle,
    },
}
