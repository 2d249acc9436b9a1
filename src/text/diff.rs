//! The one place that compares two sequences.
//!
//! Each type that `similar` is used with costs many seconds of compiling, so all items become
//! numbers first.

use std::collections::HashMap;
use std::hash::Hash;
use std::time::Instant;

use similar::algorithms::{Capture, Compact, Replace, myers};
use similar::{Change, DiffOp, group_diff_ops};

/// Past the `deadline`, the rest is compared roughly.
pub fn diff<T: Eq + Hash>(old: &[T], new: &[T], deadline: Option<Instant>) -> Vec<DiffOp> {
    let mut numbers = HashMap::new();
    let mut number = |item| {
        let next = numbers.len();
        *numbers.entry(item).or_insert(next)
    };
    let all: Vec<usize> = old.iter().chain(new).map(&mut number).collect();
    let (old, new) = all.split_at(old.len());
    let mut found = Compact::new(Replace::new(Capture::new()), old, new);
    let Ok(()) = myers::diff_deadline(&mut found, old, 0..old.len(), new, 0..new.len(), deadline);
    found.into_inner().into_inner().into_ops()
}

/// The changed lines in groups, each with `context` unchanged ones around it.
pub fn changed_lines<'t>(old: &'t str, new: &'t str, context: usize) -> Vec<Vec<Change<&'t str>>> {
    let [old, new] = [old, new].map(|text| Vec::from_iter(text.split_inclusive('\n')));
    let groups = group_diff_ops(diff(&old, &new, None), context);
    groups
        .iter()
        .map(|group| group.iter().flat_map(|part| part.iter_changes(&old, &new)).collect())
        .collect()
}

/// Whether two words are equal, or are numbers within `tolerance`.
pub fn same_token(expected: &str, actual: &str, tolerance: f64) -> bool {
    let is_whole =
        |token: &str| token.trim_start_matches('-').bytes().all(|byte| byte.is_ascii_digit());
    // Long whole numbers would lose their last digits as floats.
    if expected == actual || (is_whole(expected) && is_whole(actual) && tolerance < 1.0) {
        return expected == actual;
    }
    let (Ok(expected), Ok(actual)) = (expected.parse::<f64>(), actual.parse::<f64>()) else {
        return false;
    };
    expected.is_finite()
        && (expected - actual).abs() <= tolerance + expected.abs() * f64::EPSILON * 4.0
}
