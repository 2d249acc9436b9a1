//! Applies staff's corrections. Each stays with the hand-ins that its path meant when it was given.

use std::collections::{BTreeSet, HashMap};
use std::sync::Arc;

use anyhow::{Result, ensure};

use super::hand_in::{HandIn, Item, Route, State, numbered_path};
use super::names::{self, Fit};
use crate::model::{Correction, Exercise, Irrelevance, path_below};
use crate::terminal::say;

/// A correction, as it bears on one hand-in.
#[derive(Clone)]
struct Bound<'c> {
    correction: &'c Correction,
    /// The part of the hand-in that it covers. Empty for all of it.
    part: String,
    /// How many folders above the hand-in its path ends.
    distance: usize,
    /// Whether the path has a delivery's number, and so covers that version alone.
    is_numbered: bool,
    /// Where it gives a part to another student: the files that lay there. Later ones may be the
    /// owner's own.
    given_files: Option<Vec<Arc<[u8]>>>,
}

/// Returns the corrections that fit nothing.
pub fn apply<'c>(
    hand_ins: &mut [HandIn],
    corrections: &'c [Correction],
    exercises: &[Exercise],
) -> Result<Vec<&'c Correction>> {
    let (mut by_key, mut idle) = (HashMap::<String, Vec<Bound>>::new(), Vec::new());
    for correction in corrections {
        let meant = meant_by(correction, hand_ins);
        if meant.is_empty() {
            idle.push(correction);
        }
        for (hand_in, bound) in meant {
            let key = (!bound.is_numbered).then(|| hand_in.key_across_versions());
            for key in key.into_iter().chain([hand_in.key_of_version()]) {
                let known = by_key.entry(key).or_default();
                let is_rival = |other: &Bound| {
                    (&other.part, other.distance) == (&bound.part, bound.distance)
                        && effect(other.correction) != effect(correction)
                };
                ensure!(
                    !known.iter().any(is_rival),
                    say!("corrected-twice", path = correction.path)
                );
                known.push(bound.clone());
            }
        }
    }
    if by_key.is_empty() {
        return Ok(idle);
    }
    for hand_in in hand_ins.iter_mut() {
        let keys = [hand_in.key_of_version(), hand_in.key_across_versions()];
        let bound = Vec::from_iter(keys.iter().filter_map(|key| by_key.get(key)).flatten());
        let top = top_of(hand_in).to_owned();
        for item in &mut hand_in.items {
            let inner = path_below(&item.file.path, &top).unwrap_or_default().to_owned();
            let mut covering = bound.clone();
            covering.retain(|it| lies_in(item, &top, &it.part));
            covering.retain(|it| {
                it.given_files.as_ref().is_none_or(|files| files.contains(&item.file.bytes))
            });
            covering.sort_by_key(|it| (std::cmp::Reverse(it.part.len()), it.distance));
            correct(item, &inner, &covering, exercises);
        }
    }
    Ok(idle)
}

fn effect(correction: &Correction) -> (&Option<String>, &Option<String>, bool) {
    (&correction.student, &correction.exercise, correction.ignore)
}

/// The path under which reports show the hand-in's items.
fn top_of<'h>(hand_in: &'h HandIn) -> &'h str {
    if let Route::Migrated(attempt) = &hand_in.route { &attempt.path } else { &hand_in.path }
}

/// Of each input that has the path, the last delivery before the correction was given. Failing
/// those, the first after.
fn meant_by<'h, 'd, 'c>(
    correction: &'c Correction,
    hand_ins: &'h [HandIn<'d>],
) -> Vec<(&'h HandIn<'d>, Bound<'c>)> {
    let mut found: Vec<_> =
        hand_ins.iter().filter_map(|it| Some((it, bind(correction, it)?))).collect();
    let mut last_of_input = HashMap::new();
    for delivery in
        found.iter().map(|(it, _)| it.delivery).filter(|it| it.number <= correction.given_after)
    {
        last_of_input.insert(&delivery.input, delivery.number);
    }
    let mut numbers = BTreeSet::from_iter(last_of_input.into_values());
    if numbers.is_empty() {
        // What it meant was erased. It may come again, but only a path that names a student shows
        // that.
        let first = found.iter().find(|(hand_in, _)| hand_in.is_named_for_student());
        numbers.extend(first.map(|(hand_in, _)| hand_in.delivery.number));
    }
    // Migrated attempts are told apart by their paths alone, which hold only until the name is used
    // again.
    let is_migrated = |hand_in: &HandIn| matches!(hand_in.route, Route::Migrated(_));
    let is_read_again =
        found.iter().any(|(it, _)| !is_migrated(it) && numbers.contains(&it.delivery.number));
    found.retain(|(it, _)| {
        if is_migrated(it) { !is_read_again } else { numbers.contains(&it.delivery.number) }
    });
    found
}

/// `None` unless the correction's path is that of the hand-in, of something in it, or of something
/// that it lies in.
fn bind<'c>(correction: &'c Correction, hand_in: &HandIn) -> Option<Bound<'c>> {
    let top = top_of(hand_in);
    let numbered = correction.path.contains('@').then(|| numbered_path(hand_in.delivery, top));
    for spelling in [top].into_iter().chain(numbered.as_deref()) {
        let is_numbered = spelling != top;
        if let Some(part) = path_below(&correction.path, spelling) {
            let covered =
                Vec::from_iter(hand_in.items.iter().filter(|item| lies_in(item, top, part)));
            let gives_a_part = correction.student.is_some() && !part.is_empty();
            let given_files = gives_a_part
                .then(|| covered.iter().map(|item| Arc::clone(&item.file.bytes)).collect());
            let bound =
                Bound { correction, part: part.to_owned(), distance: 0, is_numbered, given_files };
            return (!covered.is_empty()).then_some(bound);
        }
        if let Some(rest) = path_below(spelling, &correction.path) {
            let distance = rest.split('/').count();
            return Some(Bound {
                correction,
                part: String::new(),
                distance,
                is_numbered,
                given_files: None,
            });
        }
    }
    None
}

/// Whether the item is in that `part` of the hand-in at `top`.
fn lies_in(item: &Item, top: &str, part: &str) -> bool {
    part.is_empty()
        || path_below(&item.file.path, top).is_some_and(|inner| path_below(inner, part).is_some())
}

/// `inner` is the item's path in its hand-in. The nearest correction comes first.
fn correct(item: &mut Item, inner: &str, covering: &[&Bound], exercises: &[Exercise]) {
    let Some(nearest) = covering.first() else { return };
    item.is_corrected = true;
    if nearest.correction.ignore {
        (item.state, item.fits) = (State::Ignored(Irrelevance::ByStaff), Vec::new());
        return;
    }
    item.given_to = covering.iter().find_map(|bound| bound.correction.student.clone());
    let named = covering.iter().find_map(|bound| bound.correction.exercise.as_ref());
    let exercise = exercises.iter().position(|known| Some(&known.name) == named);
    let is_named_itself = nearest.part == inner && nearest.distance == 0;
    if (is_named_itself || names::is_source(&item.file.name))
        && let Some(exercise) = exercise
    {
        item.fits = vec![Fit { exercise, id: None, copy: 0, is_exact: true }];
        item.file.receipt.is_pinned = true;
    }
}
