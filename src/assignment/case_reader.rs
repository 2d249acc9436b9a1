//! What the readers of each form of case share: where an exercise's cases lie, and how a new case
//! starts.

use std::path::Path;

use encoding_rs::Encoding;

use crate::model::{Case, Comparison};

pub struct CaseReader<'a> {
    pub folder: &'a Path,
    pub comparison: &'a Comparison,
    pub encoding: Option<&'static Encoding>,
}

pub fn blank_case(name: &str) -> Case {
    Case { name: name.to_owned(), weight: 1, hidden: says_hidden(name), ..Case::default() }
}

/// Whether a name asks for a hidden case: `hidden1`, `Hidden-big` or `03_hidden`.
pub fn says_hidden(name: &str) -> bool {
    let name = name.to_lowercase();
    name.split(|letter: char| !letter.is_alphabetic()).any(|word| word.starts_with("hidden"))
}
