//! Finds the roster's columns of extensions, however their headings are worded.

use std::sync::LazyLock;

use regex::Regex;

use super::table::heading_key;
use crate::model::{Assignment, Course};
use crate::text::pattern;

/// As `heading_key` spells them.
const MAIN_WORDS: &str = "extensions?|extended|newdeadline|newdue|παρατασ(?:η|ησ|εισ)|νεαπροθεσμια";
const SIDE_WORDS: &str = "date|time|until|till|to|for|of|granted|deadline|due|εωσ|μεχρι|για|το|την|ημερομηνια|ληξη|προθεσμιασ?";

/// The places of the columns.
#[derive(Default)]
pub struct Extensions {
    /// For this assignment.
    pub own: Vec<usize>,
    /// For every assignment.
    pub general: Vec<usize>,
    /// Their headings say more, and it is not known whether that names another assignment.
    pub unclear: Vec<usize>,
}

impl Extensions {
    /// `first_name` is what the assignment was called when the roster was given.
    pub fn among(headings: &[String], assignment: &Assignment, first_name: &str) -> Self {
        static MAIN: LazyLock<Regex> = LazyLock::new(|| pattern(MAIN_WORDS));
        static ONLY: LazyLock<Regex> =
            LazyLock::new(|| pattern(&format!("^(?:{MAIN_WORDS}|{SIDE_WORDS})+$")));
        let is_for =
            |key: &str, name: &str| key.contains(name) && ONLY.is_match(&key.replacen(name, "", 1));
        let without_digits = |text: &str| text.replace(char::is_numeric, "");
        let own_names = [&assignment.name, first_name].map(heading_key);
        let others: Vec<_> = assignment
            .course
            .iter()
            .flat_map(Course::assignments)
            .map(|name| heading_key(name))
            .collect();
        let mut found = Self::default();
        for (place, key) in headings
            .iter()
            .map(|it| heading_key(it))
            .enumerate()
            .filter(|(_, key)| MAIN.is_match(key))
        {
            if ONLY.is_match(&key) {
                found.general.push(place);
            } else if own_names.iter().any(|name| is_for(&key, name)) {
                found.own.push(place);
            } else {
                // Beside `lab4`, the heading `extension lab3` is surely another assignment's.
                let is_numbered_alike =
                    is_for(&without_digits(&key), &without_digits(&own_names[0]));
                if !is_numbered_alike && !others.iter().any(|name| is_for(&key, name)) {
                    found.unclear.push(place);
                }
            }
        }
        found
    }
}
