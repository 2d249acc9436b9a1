//! What a case asks of stdout or stderr, in place of the exercise's usual comparison.

use regex::Regex;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug)]
pub enum TextRule {
    /// These lines, whatever their line ends and trailing spaces.
    Lines(String),
    Exact(String),
    Contains(String),
    Matches(Regex),
    /// Anything but white space.
    AnyText,
    Ignored,
}

impl TextRule {
    /// The whole of what it asks for, if it asks for one text.
    pub fn whole_text(&self) -> Option<&str> {
        match self {
            Self::Lines(text) | Self::Exact(text) => Some(text),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Stream {
    Stdout,
    Stderr,
}

/// How a stream falls short of its rule.
#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Mismatch {
    Differs,
    NotEmpty,
    LacksText,
    LacksPattern,
    Empty,
}
