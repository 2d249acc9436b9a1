//! A highlighted source, with what was found about it on the lines concerned.

use serde::Serialize;

use super::annotation;
use super::highlight::highlight;
use super::words::Words;
use crate::language::{self, TokenKind};
use crate::model::{Annotation, ExerciseRecord, SourceText};
use crate::text::{shorten, visible, visible_lines};

const MOST_BYTES: usize = 100_000;
const MOST_LINES: usize = 1500;
const WIDEST_PIECE: usize = 400;

#[derive(Serialize)]
pub struct Listing {
    file: String,
    lines: Vec<Line>,
    /// How many lines are left out at the end.
    cut: usize,
    /// Whether a likely cause of lost points is in this file.
    has_cause: bool,
}

#[derive(Serialize)]
struct Line {
    pieces: Vec<(TokenKind, String)>,
    remarks: Vec<String>,
}

/// One for each of the student's files.
pub fn listings(words: &Words, record: &ExerciseRecord) -> Vec<Listing> {
    let Some(built) = record.attempt.compilation() else { return Vec::new() };
    built.used_sources().iter().map(|source| listing(words, source, &built.annotations)).collect()
}

fn listing(words: &Words, source: &SourceText, annotations: &[Annotation]) -> Listing {
    let head = &source.text[..source.text.floor_char_boundary(MOST_BYTES)];
    let tokens = language::of_file(&source.name).map(|language| language.tokens(head)).unwrap_or_default();
    let mut lines: Vec<Line> = highlight(head, &tokens).into_iter().take(MOST_LINES).map(line).collect();
    let mut has_cause = false;
    for annotation in annotations {
        let Some(span) = annotation.span.as_ref().filter(|span| span.file == source.name) else { continue };
        has_cause |= annotation.is_a_cause();
        if let Some(line) = lines.get_mut(span.line.saturating_sub(1)) {
            line.remarks.push(annotation::text(words, annotation));
        }
    }
    let cut = source.text.lines().count().saturating_sub(lines.len());
    Listing { file: visible(source.name.as_bytes()), lines, cut, has_cause }
}

fn line(pieces: Vec<(TokenKind, &str)>) -> Line {
    let pieces = pieces.into_iter().filter(|(_, text)| !text.is_empty());
    let pieces = pieces.map(|(kind, text)| (kind, visible_lines(&shorten(text, WIDEST_PIECE))));
    Line { pieces: pieces.collect(), remarks: Vec::new() }
}
