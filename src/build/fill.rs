//! Keeps gcc's filling of unset variables from slowing a program.
//!
//! gcc fills a variable each time that its declaration is reached. For a large array in a function
//! that is called often, that takes far longer than the program's own work.

use std::collections::BTreeSet;

use crate::model::{Edit, Files, Span};

/// Filling this many bytes costs about as much as a call.
const SMALL_FRAME: u64 = 1024;

/// A local array or struct whose declaration may be reached many times.
pub struct LocalArray {
    pub function: String,
    /// Empty, just after its declarator.
    pub end: Span,
}

/// The edits that tell gcc to leave alone the arrays of functions with large frames. `made` holds
/// the files that its `-fstack-usage` wrote.
pub fn exemptions(arrays: &[LocalArray], made: &Files, is_optimised: bool) -> Vec<Edit> {
    let reports = made.iter().filter(|(name, _)| name.ends_with(".su"));
    let reports: String = reports.map(|(_, report)| String::from_utf8_lossy(report)).collect();
    let large: BTreeSet<_> = reports.lines().filter_map(function_if_large).collect();
    // The optimiser merges functions into their callers, so a large frame may hold any function's
    // arrays.
    let is_costly = |array: &&LocalArray| {
        large.contains(&*array.function) || (is_optimised && !large.is_empty())
    };
    let edit = |array: &LocalArray| Edit {
        span: array.end.clone(),
        replacement: " __attribute__((__uninitialized__))".to_owned(),
    };
    arrays.iter().filter(is_costly).map(edit).collect()
}

/// A line reads `sort.c:3:6:merge`, the frame's bytes, and `dynamic` if it has an array of variable
/// length.
fn function_if_large(line: &str) -> Option<&str> {
    let [kind, bytes, place] = line.rsplitn(3, '\t').collect::<Vec<_>>()[..] else { return None };
    place
        .rsplit(':')
        .next()
        .filter(|_| kind == "dynamic" || bytes.parse().is_ok_and(|bytes: u64| bytes > SMALL_FRAME))
}
