//! Each command ends by naming the usual next one. That goes to stderr, so scripts can read stdout
//! as it is.

use std::path::Path;

use crate::terminal::say;
use crate::text::visible;

/// As a shell takes it.
pub fn quoted(word: impl AsRef<Path>) -> String {
    let word = word.as_ref().to_string_lossy();
    visible(shlex::try_quote(&word).unwrap_or_default().as_bytes())
}

pub fn suggest(step: &str) {
    eprintln!("{}", say!("next", step));
}

pub fn check(assignment: &Path) {
    suggest(&say!("next-check", assignment = quoted(assignment)));
}

pub fn grade(assignment: &Path) {
    suggest(&say!("next-grade", assignment = quoted(assignment)));
}

pub fn review(results: &Path) {
    suggest(&say!("next-review", results = quoted(results)));
}

pub fn export(results: &Path) {
    suggest(&say!("next-export", results = quoted(results)));
}
