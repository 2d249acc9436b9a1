//! The tree of folders, archives, mail and files that the inputs are opened into.

use std::sync::Arc;

use jiff::Timestamp;
use unicode_normalization::UnicodeNormalization;

use crate::model::{Irrelevance, Obstacle};
use crate::text::decode;

pub struct Node {
    pub name: String,
    pub content: Content,
}

pub enum Content {
    Text(Arc<[u8]>),
    /// A folder on disk.
    Folder(Vec<Node>),
    /// An archive, a mailbox, or a folder inside one.
    Packed(Vec<Node>),
    Mail(Envelope, Vec<Node>),
    Ignored(Irrelevance),
    Unopened(Obstacle),
}

impl Node {
    pub fn children(&self) -> &[Node] {
        match &self.content {
            Content::Folder(children) | Content::Packed(children) | Content::Mail(_, children) => children,
            _ => &[],
        }
    }

    /// The paths, below this node's `path`, that two files or folders share once their accents are spelled alike.
    pub fn alike_names(&self, path: &str) -> Vec<String> {
        let pairs = self.children().windows(2).filter(|_| !matches!(self.content, Content::Mail(..)));
        let alike = pairs.filter(|pair| pair[0].name == pair[1].name && !pair[0].name.is_ascii());
        let mut found: Vec<_> = alike.map(|pair| format!("{path}/{}", pair[0].name)).collect();
        for child in self.children().iter().filter(|child| !child.children().is_empty()) {
            found.extend(child.alike_names(&format!("{path}/{}", child.name)));
        }
        found
    }
}

#[derive(Clone)]
pub struct Envelope {
    pub from: String,
    pub name: Option<String>,
    pub subject: String,
    pub message_id: Option<String>,
    pub time: Option<Timestamp>,
}

/// One spelling of a name: macOS stores accents apart from their letters.
pub fn name_from(bytes: &[u8]) -> String {
    if bytes.is_ascii() { bytes.iter().copied().map(char::from).collect() } else { decode(bytes).nfc().collect() }
}
