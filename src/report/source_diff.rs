//! The lines in which two versions of a source differ.

use serde::Serialize;

use crate::model::SourceText;
use crate::text::{changed_lines, shorten, visible, visible_lines};

const WIDEST_LINE: usize = 200;
const CONTEXT_LINES: usize = 1;

#[derive(Serialize)]
pub struct DiffLine {
    /// `-`, `+` or a space.
    pub sign: String,
    /// In the student's source. An added line has none.
    pub number: Option<usize>,
    pub text: String,
}

#[derive(Serialize)]
pub struct FileChange {
    file: String,
    lines: Vec<DiffLine>,
}

impl FileChange {
    pub fn of([old, new]: &[SourceText; 2]) -> Self {
        Self { file: visible(new.name.as_bytes()), lines: diff(old, new) }
    }
}

pub fn diff(original: &SourceText, changed: &SourceText) -> Vec<DiffLine> {
    let line = |change: similar::Change<&str>| DiffLine {
        sign: change.tag().to_string(),
        number: change.old_index().map(|index| index + 1),
        text: shown(change.value()),
    };
    changed_lines(&original.text, &changed.text, CONTEXT_LINES)
        .into_iter()
        .flatten()
        .map(line)
        .collect()
}

pub fn shown(line: &str) -> String {
    shorten(&visible_lines(line), WIDEST_LINE)
}
