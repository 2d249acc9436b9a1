//! What a handout demands of the source itself, and how a source falls short.

use std::sync::LazyLock;

use regex::Regex;
use serde::{Deserialize, Serialize};

use super::{Points, fits_pattern};
use crate::text::{fold, pattern};

#[derive(Clone, Debug)]
pub struct Rule {
    pub demand: Demand,
    /// Zero for a note.
    pub cost: Points,
}

impl Rule {
    pub fn required_files(&self) -> &[String] {
        if let Demand::RequireFiles(names) = &self.demand { names } else { &[] }
    }
}

/// Whether a file of the student `id` is the one that is `wanted`. Letter case is free, and so is
/// the ending if none is asked for. Editors add `.txt`, and platforms add the number of a second
/// upload.
pub fn stands_for(name: &str, wanted: &str, id: &str) -> bool {
    static COPY_NUMBER: LazyLock<Regex> =
        LazyLock::new(|| pattern(r"(?:-\d{1,2}| ?\(\d+\))(\.|$)"));
    let (name, wanted) = (fold(name), fold(&wanted.replace("{id}", id)));
    let fits = |name: &str| {
        let stem = name.split('.').next().unwrap_or(name);
        [name, name.strip_suffix(".txt").unwrap_or(name), stem]
            .iter()
            .any(|form| fits_pattern(&wanted, form))
    };
    fits(&name) || fits(&COPY_NUMBER.replace(&name, "$1"))
}

/// Spelled as in `assignment.toml`.
#[derive(Clone, Debug, Deserialize, schemars::JsonSchema, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Demand {
    Header(Vec<String>),
    Structs(usize),
    NamedStructs(Vec<String>),
    NestedStruct(bool),
    Functions(usize),
    NamedFunctions(Vec<String>),
    ForbidCalls(Vec<String>),
    ForbidHeaders(Vec<String>),
    ForbidConstructs(Vec<Construct>),
    RequireConstructs(Vec<Construct>),
    NoWarnings(bool),
    NoLeaks(bool),
    Indentation(bool),
    LineLength(usize),
    FunctionLength(usize),
    RequireFiles(Vec<String>),
}

impl Demand {
    /// As `assignment.toml` spells it.
    pub fn key(&self) -> String {
        let table = serde_json::to_value(self).unwrap_or_default();
        table.as_object().and_then(|table| table.keys().next()).cloned().unwrap_or_default()
    }
}

#[derive(Clone, Copy, Debug, Deserialize, PartialEq, schemars::JsonSchema, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Construct {
    Goto,
    Switch,
    For,
    While,
    Do,
    Continue,
    Ternary,
    Array,
    GlobalVariable,
    Recursion,
}

/// A rule that a source breaks. Each rule is broken at most once.
#[derive(Clone, Debug, Deserialize, PartialEq, Serialize)]
pub struct Breach {
    pub shortfall: Shortfall,
    pub cost: Points,
    /// The parser could not follow all of the source, so the cost is waived.
    pub unsure: bool,
}

/// How a rule is broken. Each variant is worded by `rule-<its name in snake_case>` in
/// `messages/en.ftl` and `el.ftl`, and its fields fill the blanks there.
#[derive(Clone, Debug, Deserialize, PartialEq, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Shortfall {
    NoHeader,
    HeaderLacks {
        text: String,
    },
    FewStructs {
        wanted: usize,
        found: usize,
    },
    NoStruct {
        name: String,
    },
    NoNestedStruct,
    FewFunctions {
        wanted: usize,
        found: usize,
    },
    NoFunction {
        name: String,
    },
    NeverCalled {
        name: String,
    },
    ForbiddenCall {
        name: String,
    },
    ForbiddenHeader {
        name: String,
    },
    ForbiddenConstruct {
        construct: Construct,
    },
    ConstructLacking {
        construct: Construct,
        /// Whether it is in the source, and only never reached.
        is_written: bool,
    },
    Warning {
        message: String,
    },
    /// `case` is one in which it happens, unless all of those are hidden. `place` is given if it is
    /// in a supplied file.
    Leak {
        case: Option<String>,
        place: Option<String>,
    },
    /// The same for a file that is never closed.
    FileLeftOpen {
        case: Option<String>,
        place: Option<String>,
    },
    /// Either of those, as a student is told of it if only a hidden case shows it.
    HiddenLeak,
    Misindented,
    LongLine {
        wanted: usize,
        found: usize,
    },
    LongFunction {
        name: String,
        wanted: usize,
        found: usize,
    },
    FileNotHandedIn {
        name: String,
    },
    /// The program was marked as it runs with zeroed memory.
    NeedsZeroedMemory,
}

impl Breach {
    pub fn without_place(&self) -> Self {
        match self.shortfall {
            Shortfall::Leak { .. } | Shortfall::FileLeftOpen { .. } => {
                Self { shortfall: Shortfall::HiddenLeak, ..self.clone() }
            }
            _ => self.clone(),
        }
    }
}

impl Shortfall {
    /// If so, its place in the source may be known only from a hidden case.
    pub fn is_found_by_running(&self) -> bool {
        matches!(self, Self::Leak { .. } | Self::FileLeftOpen { .. } | Self::NeedsZeroedMemory)
    }
}
