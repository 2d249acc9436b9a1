//! Bytes that are not text, in hexadecimal. Each line is numbered by its offset.

use crate::model::{Line, Row, Style, StyledText};

const BYTES_IN_A_LINE: usize = 8;
const LINES_BEFORE: usize = 1;
const MOST_LINES: usize = 4;

pub fn opening(bytes: &[u8]) -> Vec<Row> {
    let lines = (0..MOST_LINES).filter_map(|index| line(bytes, bytes, index));
    let mut rows: Vec<Row> = lines.map(|line| Row::Text { line, marked: false }).collect();
    rows.extend(cut(bytes.len().div_ceil(BYTES_IN_A_LINE).saturating_sub(MOST_LINES)));
    rows
}

/// The lines around `offset`, with the bytes that differ marked.
pub fn difference(expected: &[u8], actual: &[u8], offset: usize) -> Vec<Row> {
    let count = expected.len().max(actual.len()).div_ceil(BYTES_IN_A_LINE);
    let first = (offset / BYTES_IN_A_LINE).saturating_sub(LINES_BEFORE);
    let end = count.min(first + MOST_LINES);
    let mut rows = Vec::from_iter(cut(first));
    for index in first..end {
        rows.push(match (line(expected, actual, index), line(actual, expected, index)) {
            (Some(expected), Some(actual)) if expected == actual => Row::Same { expected, actual },
            (expected, actual) => Row::Changed { expected, actual },
        });
    }
    rows.extend(cut(count - end));
    rows
}

fn cut(lines: usize) -> Option<Row> {
    (lines > 0).then_some(Row::Cut { lines })
}

fn line(bytes: &[u8], other: &[u8], index: usize) -> Option<Line> {
    let offset = index * BYTES_IN_A_LINE;
    let mut spans = Vec::new();
    for (at, byte) in (offset..).zip(bytes.chunks(BYTES_IN_A_LINE).nth(index)?) {
        if at > offset {
            spans.push(StyledText { text: " ".to_owned(), style: Style::Plain });
        }
        let style = if other.get(at) == Some(byte) { Style::Plain } else { Style::Marked };
        spans.push(StyledText { text: format!("{byte:02x}"), style });
    }
    Some(Line { number: offset, spans })
}
