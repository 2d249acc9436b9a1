//! Repairs that make one change in several places.
//!
//! A student who has misunderstood something makes the same slip in each branch, or in each of two
//! nested loops. Mending one of those places often passes no further case, so the search would not
//! find them one by one.

use std::ops::Range;

use indexmap::IndexMap;

use super::finder::Finder;
use crate::language::repair::Repair;
use crate::model::FixKind;

const MOST_PLACES: usize = 4;
/// From the first place to the last.
const MOST_LINES: usize = 12;
/// An unlikely change is less likely still in several places.
const LEAST_ODDS: f64 = 0.3;
/// The share of the odds that the change has in one place.
const SHARE_OF_ODDS: f64 = 0.6;

/// What a change does, whatever its place.
#[derive(Eq, Hash, PartialEq)]
enum Change {
    /// `<` to `<=`, or `>` to `>=`.
    Includes,
    Excludes,
    /// `<` to `>`, or the other way.
    Reverses,
    RemovesOutput,
    /// `i + 1` or `i - 1` to `i`.
    DropsAOne,
    /// With the text that it adds on each side.
    Surrounds(String, String),
    Replaces(String, String),
}

/// A repair that has one edit.
#[derive(Clone)]
struct Single {
    bytes: Range<usize>,
    line: usize,
    replacement: String,
    kind: FixKind,
    odds: f64,
}

pub fn add_repeats(finder: &mut Finder) {
    let mut by_change = IndexMap::<Change, Vec<Single>>::new();
    for Repair { kind, edits, odds, .. } in
        finder.found.iter().filter(|repair| repair.odds >= LEAST_ODDS)
    {
        let [edit] = &edits[..] else { continue };
        let (bytes, replacement) = (edit.span.bytes.clone(), edit.replacement.clone());
        if let Some(change) = change_of(*kind, &finder.source.text[bytes.clone()], &replacement) {
            let single =
                Single { bytes, line: edit.span.line, replacement, kind: *kind, odds: *odds };
            by_change.entry(change).or_default().push(single);
        }
    }
    for mut places in by_change.into_values() {
        places.sort_by_key(|place| (place.bytes.start, place.bytes.end));
        places.dedup_by(|later, earlier| later.bytes.start < earlier.bytes.end);
        for count in 2..=MOST_PLACES {
            for neighbours in
                places.windows(count).filter(|it| it[count - 1].line - it[0].line <= MOST_LINES)
            {
                add_together(finder, neighbours);
            }
        }
        for on_one_line in
            places.chunk_by(|a, b| a.line == b.line).filter(|it| it.len() > MOST_PLACES)
        {
            add_together(finder, on_one_line);
        }
    }
}

/// `None` for a change that is not worth repeating.
fn change_of(kind: FixKind, old: &str, new: &str) -> Option<Change> {
    Some(match (kind, old, new) {
        (_, "<", "<=") | (_, ">", ">=") => Change::Includes,
        (_, "<=", "<") | (_, ">=", ">") => Change::Excludes,
        (_, "<", ">") | (_, ">", "<") | (_, "<=", ">=") | (_, ">=", "<=") => Change::Reverses,
        (FixKind::ExtraOutput, ..) => Change::RemovesOutput,
        (FixKind::MissingStatement | FixKind::ExtraStatement | FixKind::Control, ..) => {
            return None;
        }
        (FixKind::Name, ..) if old.starts_with('\'') => {
            Change::Surrounds("'".to_owned(), "'".to_owned())
        }
        (FixKind::Name | FixKind::Constant, ..) => Change::Replaces(old.to_owned(), new.to_owned()),
        (FixKind::OffByOne, ..) if old.starts_with(new) => Change::DropsAOne,
        _ => match new.split_once(old) {
            Some((before, after)) => Change::Surrounds(before.to_owned(), after.to_owned()),
            None => Change::Replaces(old.to_owned(), new.to_owned()),
        },
    })
}

fn add_together(finder: &mut Finder, places: &[Single]) {
    let (first, last) = (&places[0], &places[places.len() - 1]);
    let around = finder.root.named_descendant_for_byte_range(first.bytes.start, last.bytes.end);
    let Some(around) = around.filter(|around| *around != finder.root) else { return };
    let odds = places.iter().map(|place| place.odds).fold(f64::MAX, f64::min) * SHARE_OF_ODDS;
    let changes =
        places.iter().map(|place| (place.bytes.clone(), place.replacement.clone())).collect();
    finder.add(around, first.kind, odds, changes);
}
