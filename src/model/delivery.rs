//! An input as it arrived: a folder, an archive or a mailbox, opened into a tree.
//!
//! It holds nothing that the assignment decides, such as whose a file is or which exercise it
//! solves.

use std::sync::Arc;

use jiff::Timestamp;
use jiff::civil::DateTime;
use serde::{Deserialize, Serialize};

use super::{Irrelevance, Obstacle, StatedTime, Student, long_id};

/// The start of every upload's path. No input of staff's lies above it.
pub const UPLOAD_PREFIX: &str = "site:";

#[derive(Clone, Deserialize, Serialize)]
pub struct Delivery {
    /// Deliveries are numbered from 1 as they are added.
    pub number: usize,
    /// Its path, as reports show it.
    pub input: String,
    /// Its full path on the machine that read it.
    pub location: String,
    pub read_at: Timestamp,
    /// What `--at` said.
    pub stated_time: Option<DateTime>,
    /// Whether it came with `--add`. It then says nothing about the hand-ins that it lacks.
    pub is_addition: bool,
    /// Whether it held the same as the last delivery of its input, and was stored only for its
    /// earlier time.
    #[serde(default)]
    pub is_repeat: bool,
    pub tree: Node,
}

impl Delivery {
    /// Whether it is the same input with the same content.
    pub fn repeats(&self, other: &Self) -> bool {
        self.input == other.input && self.tree == other.tree
    }
}

#[derive(Clone, Deserialize, PartialEq, Serialize)]
pub struct Node {
    pub name: String,
    pub content: Content,
    /// Set where a student's work was erased from it. What is left could otherwise be taken for one
    /// student's.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub holds_several: bool,
    /// If it is a git repository: those of its branch, the latest first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub commits: Vec<Commit>,
}

#[derive(Clone, Deserialize, PartialEq, Serialize)]
pub struct Commit {
    pub id: String,
    /// By the student's own clock.
    pub time: Timestamp,
    pub files: Vec<Node>,
    /// Set on the oldest one that was read, if there were earlier ones.
    pub cuts_history: bool,
}

#[derive(Clone, Deserialize, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Content {
    Text(Blob),
    /// A folder on disk.
    Folder(Vec<Node>),
    /// An archive, a mailbox, or a folder inside one.
    Packed(Vec<Node>),
    Mail(Envelope, Vec<Node>),
    /// One attempt from results that kept no hand-ins. The main file comes first.
    Migrated(Box<MigratedAttempt>, Vec<Node>),
    Ignored(Irrelevance),
    Unopened(Obstacle),
}

#[derive(Clone, Deserialize, PartialEq, Serialize)]
pub struct Envelope {
    pub from: String,
    pub name: Option<String>,
    pub subject: String,
    pub message_id: Option<String>,
    pub time: Option<Timestamp>,
}

/// What such results knew about an attempt, besides its files.
#[derive(Clone, Deserialize, PartialEq, Serialize)]
pub struct MigratedAttempt {
    pub student: Student,
    pub extension: Option<StatedTime>,
    pub exercise: String,
    /// The name that the exercise asked for.
    pub file: String,
    pub path: String,
    pub time: Option<StatedTime>,
    pub marked_late: bool,
    /// Whether a correction gave it to this student.
    pub is_corrected: bool,
}

/// A file's bytes. Only the id is serialised; the store keeps the bytes apart, once for each id.
#[derive(Clone, Deserialize, Serialize)]
#[serde(transparent)]
pub struct Blob {
    pub id: String,
    #[serde(skip)]
    pub bytes: Arc<[u8]>,
}

impl Blob {
    pub fn new(bytes: Vec<u8>) -> Self {
        Self { id: long_id(&bytes), bytes: bytes.into() }
    }
}

impl PartialEq for Blob {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

/// The same for a value of one of our own types, which can always be serialised.
pub fn fingerprint(value: &impl Serialize) -> String {
    long_id(serde_json::to_vec(value).expect("a value with text keys"))
}

impl Node {
    pub fn new(name: String, content: Content) -> Self {
        Self { name, content, holds_several: false, commits: Vec::new() }
    }

    pub fn children(&self) -> &[Node] {
        match &self.content {
            Content::Folder(nodes)
            | Content::Packed(nodes)
            | Content::Mail(_, nodes)
            | Content::Migrated(_, nodes) => nodes,
            Content::Text(_) | Content::Ignored(_) | Content::Unopened(_) => &[],
        }
    }

    pub fn children_mut(&mut self) -> Option<&mut Vec<Node>> {
        match &mut self.content {
            Content::Folder(nodes)
            | Content::Packed(nodes)
            | Content::Mail(_, nodes)
            | Content::Migrated(_, nodes) => Some(nodes),
            Content::Text(_) | Content::Ignored(_) | Content::Unopened(_) => None,
        }
    }

    pub fn blobs(&self) -> Vec<&Blob> {
        match &self.content {
            Content::Text(blob) => vec![blob],
            _ => {
                let committed = self.commits.iter().flat_map(|commit| &commit.files);
                self.children().iter().chain(committed).flat_map(Self::blobs).collect()
            }
        }
    }

    pub fn blobs_mut(&mut self) -> Vec<&mut Blob> {
        let committed = self.commits.iter_mut().flat_map(|commit| &mut commit.files);
        match &mut self.content {
            Content::Text(blob) => vec![blob],
            Content::Folder(nodes)
            | Content::Packed(nodes)
            | Content::Mail(_, nodes)
            | Content::Migrated(_, nodes) => {
                nodes.iter_mut().chain(committed).flat_map(Self::blobs_mut).collect()
            }
            Content::Ignored(_) | Content::Unopened(_) => Vec::new(),
        }
    }
}

/// A path without its leading `./`, so that two spellings of it are equal. The present folder is
/// empty.
pub fn plain_path(path: &str) -> &str {
    if path == "." { "" } else { path.trim_start_matches("./") }
}

/// The rest of `path` below `folder`, which is empty if they are the same. `None` if it lies
/// elsewhere.
pub fn path_below<'p>(path: &'p str, folder: &str) -> Option<&'p str> {
    let (path, folder) = (plain_path(path), plain_path(folder));
    if folder.is_empty() {
        return Some(path).filter(|path| {
            !["/", "../", UPLOAD_PREFIX].iter().any(|start| path.starts_with(start))
        });
    }
    let rest = path.strip_prefix(folder)?;
    if rest.is_empty() { Some(rest) } else { rest.strip_prefix('/') }
}

/// Whether two paths are the same, or one lies in the other.
pub fn paths_overlap(first: &str, second: &str) -> bool {
    path_below(first, second).is_some() || path_below(second, first).is_some()
}
