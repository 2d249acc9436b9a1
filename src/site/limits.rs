//! How much a student may send. docs/reference/site.md lists these.

use std::time::Duration;

use crate::model::{MIB, Node, Rejection};

/// Bytes of one request.
pub const LARGEST_UPLOAD: u64 = 8 * MIB;
pub const SLOWEST_UPLOAD: Duration = Duration::from_secs(120);
pub const MOST_FILES: usize = 100;
/// Refused ones count too.
pub const UPLOADS_PER_MINUTE: usize = 20;
/// These two are for one student's uploads to one assignment.
pub const MOST_UPLOADS: usize = 200;
pub const QUOTA: u64 = 64 * MIB;
pub const MOST_WAITING_OF_ONE: usize = 10;
pub const MOST_WAITING: usize = 5000;

/// These are for an upload once it is unpacked.
const MOST_TEXT: u64 = 2 * MIB;
const MOST_ENTRIES: usize = 1000;
/// A deeper tree could be stored, but serde would not read it back.
const DEEPEST: usize = 20;

pub const TOO_LARGE: Rejection = Rejection::TooLarge { mebibytes: LARGEST_UPLOAD / MIB };
pub const TOO_MUCH_INSIDE: Rejection =
    Rejection::TooMuchInside { mebibytes: MOST_TEXT / MIB, files: MOST_ENTRIES };

pub fn fits_limits(files: &[Node]) -> bool {
    let text: usize = files.iter().flat_map(Node::blobs).map(|blob| blob.bytes.len()).sum();
    text as u64 <= MOST_TEXT && count(files) <= MOST_ENTRIES && depth(files) <= DEEPEST
}

fn count(nodes: &[Node]) -> usize {
    nodes.iter().map(|node| 1 + count(node.children())).sum()
}

fn depth(nodes: &[Node]) -> usize {
    nodes.iter().map(|node| 1 + depth(node.children())).max().unwrap_or(0)
}
