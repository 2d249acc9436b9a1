//! A highlighted source, with what was found about it on the lines concerned.

use std::collections::BTreeMap;

use serde::Serialize;
use serde_json::json;

use super::annotation::Placed;
use super::highlight::highlight;
use super::view::ExerciseView;
use crate::language::{self, TokenKind};
use crate::messages::Words;
use crate::model::SourceText;
use crate::text::{shorten, visible, visible_lines};

/// Beyond these, lines are shown only near a remark, and without colours.
const MOST_BYTES: usize = 100_000;
const MOST_LINES: usize = 1500;
const NEAR: usize = 10;
const WIDEST_LINE: usize = 400;

#[derive(Serialize)]
pub struct Listing {
    file: String,
    /// As decisions name it.
    name: String,
    /// Its place among the student's files.
    index: usize,
    lines: Vec<Line>,
    /// How many lines are left out at the end.
    cut: usize,
    /// Whether it holds a place that may be why points were lost, or is marked by hand.
    is_open: bool,
}

#[derive(Serialize)]
pub struct Line {
    pub number: usize,
    /// How many lines are left out just before it.
    cut: usize,
    pieces: Vec<(TokenKind, String)>,
    remarks: Vec<String>,
}

/// One for each of the student's files.
pub fn listings(words: &Words, view: &ExerciseView) -> Vec<Listing> {
    let Some(built) = view.record.attempt.compilation() else { return Vec::new() };
    let suspects = (1..).zip(view.location.iter().flat_map(|location| &location.suspects));
    let ranked = |(rank, suspect): (usize, &Placed)| Placed {
        text: words.say("suspect", json!({ "rank": rank })),
        ..suspect.clone()
    };
    let suspects: Vec<_> = suspects.map(ranked).collect();
    let telling =
        || view.first_error.iter().chain(&view.causes).chain(&view.warnings).chain(&suspects);
    let used =
        built.sources.iter().enumerate().filter(|(_, source)| !built.unused.contains(&source.name));
    let of_file = |(index, source): (usize, &SourceText)| {
        let line_of = |remark: &Placed| {
            remark.target.filter(|(file, _)| *file == index).map(|(_, line)| line)
        };
        let mut remarks = BTreeMap::<usize, Vec<String>>::new();
        for remark in view.remarks_on_source().chain(&suspects) {
            if let Some(line) = line_of(remark) {
                remarks.entry(line).or_default().push(remark.text.clone());
            }
        }
        let lines = lines(source, remarks);
        let cut =
            source.text.lines().count().saturating_sub(lines.last().map_or(0, |last| last.number));
        let is_open = !view.criteria.is_empty()
            || telling()
                .chain(view.remarks.iter().map(|remark| &remark.said))
                .any(|remark| line_of(remark).is_some());
        Listing {
            file: visible(source.name.as_bytes()),
            name: source.name.clone(),
            index,
            lines,
            cut,
            is_open,
        }
    };
    used.map(of_file).collect()
}

pub fn lines(source: &SourceText, remarks: BTreeMap<usize, Vec<String>>) -> Vec<Line> {
    let head = &source.text[..source.text.floor_char_boundary(MOST_BYTES)];
    let tokens = language::of_file(&source.name)
        .map(|language| language.tokens_to_colour(head))
        .unwrap_or_default();
    let mut coloured = highlight(head, &tokens).into_iter().take(MOST_LINES);
    let mut lines = Vec::<Line>::new();
    for (number, text) in (1usize..).zip(source.text.lines()) {
        let is_near =
            || remarks.range(number.saturating_sub(NEAR)..=number + NEAR).next().is_some();
        let Some(pieces) =
            coloured.next().or_else(|| is_near().then(|| vec![(TokenKind::Plain, text)]))
        else {
            continue;
        };
        lines.push(Line {
            number,
            cut: number - 1 - lines.last().map_or(0, |last| last.number),
            pieces: cut_short(pieces),
            remarks: remarks.get(&number).cloned().unwrap_or_default(),
        });
    }
    lines
}

fn cut_short(pieces: Vec<(TokenKind, &str)>) -> Vec<(TokenKind, String)> {
    let (mut shown, mut room) = (Vec::new(), WIDEST_LINE);
    for (kind, text) in pieces.into_iter().filter(|(_, text)| !text.is_empty()) {
        shown.push((kind, visible_lines(&shorten(text, room))));
        let Some(left) = room.checked_sub(text.chars().count()) else { break };
        room = left;
    }
    shown
}
