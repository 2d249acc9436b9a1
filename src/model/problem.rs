//! An error that one of our own interpreters finds in a program, before or while it runs.

use serde::{Deserialize, Serialize};

/// It holds no value that the program read or computed, since those may come from a hidden case.
#[derive(Clone, Debug, Deserialize, PartialEq, Serialize)]
pub struct Problem {
    pub line: usize,
    pub error: ProblemKind,
    /// What it is about, as the source spells it.
    pub name: String,
    /// What should be there.
    pub wanted: String,
}

#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum ProblemKind {
    StrayCharacter,
    OpenString,
    Expected,
    Unexpected,
    SplitKeyword,
    ExpectedName,
    ExpectedValue,
    /// A block that starts with `name` lacks its `wanted`.
    Unclosed,
    TooDeep,
    TooLong,
    Undeclared,
    DeclaredTwice,
    NoSuchRoutine,
    WrongCall,
    NotConstant,
    SetsConstant,
    NeedsNumber,
    NeedsTruth,
    TypesDiffer,
    ReadsTruth,
    IndexCount,
    ArgumentCount,
    ArgumentType,
    BadSize,
    Unset,
    OutOfRange,
    DivisionByZero,
    Overflow,
    NotWhole,
    NotDefined,
    ZeroStep,
    BadInput,
    NoInput,
    NoResult,
    TooManyCalls,
    TooMuchMemory,
}

impl ProblemKind {
    pub fn at(self, line: usize, name: &str) -> Box<Problem> {
        self.wanting(line, name, "")
    }

    /// Boxed, since every step of an interpreter may return one.
    pub fn wanting(self, line: usize, name: &str, wanted: &str) -> Box<Problem> {
        Box::new(Problem { line, error: self, name: name.to_owned(), wanted: wanted.to_owned() })
    }
}
