//! Where a failing program's bug may be, and a change to it that was tried.

use serde::{Deserialize, Serialize};

use super::{Points, SourceText, Span};

#[derive(Clone, Debug, Default, Deserialize, Serialize)]
pub struct Location {
    /// Lines, the likeliest first.
    pub suspects: Vec<Span>,
    pub fix: Option<Fix>,
    /// Why the search was not made, or not finished.
    pub setback: Option<Setback>,
}

#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Setback {
    /// The language or the build does not allow a search.
    Unsupported,
    /// The grader or the machine failed.
    Fault,
}

#[derive(Clone, Debug, Deserialize, Serialize)]
pub struct Fix {
    pub kind: FixKind,
    /// The one file that it changes, after the change.
    pub fixed: SourceText,
    pub reach: Reach,
    /// What the changed program would get, if staff decided nothing.
    pub score: Points,
    pub pending: Points,
}

/// How far a fix gets. The better ones are greater.
#[derive(Clone, Copy, Debug, Deserialize, Eq, Ord, PartialEq, PartialOrd, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Reach {
    /// Some case still fails.
    Partial,
    /// No case fails, but a generated or varied input does.
    CasesOnly,
    Complete,
}

#[derive(Clone, Copy, Debug, Deserialize, Eq, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum FixKind {
    Comparison,
    Operator,
    OffByOne,
    Constant,
    InitialValue,
    Type,
    Format,
    Text,
    Address,
    Name,
    Brackets,
    Braces,
    Order,
    Control,
    StraySemicolon,
    ExtraOutput,
    ExtraStatement,
    MissingStatement,
    /// Whatever makes it compile.
    Build,
    Several,
}

/// What students' copies show of a [`Location`].
#[derive(Clone, Copy, Debug, Default, Deserialize, PartialEq, schemars::JsonSchema, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum StudentsSee {
    Nothing,
    #[default]
    Lines,
    Fix,
}
