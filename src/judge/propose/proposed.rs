//! What becomes of a printed result: a fact, or a reason why it is not checked.

use std::collections::BTreeSet;

use toml::Table;

use crate::model::Shape;

#[derive(Default)]
pub struct Proposed {
    /// It may be empty, or another fact's too.
    pub name: String,
    pub keys: Table,
    pub shape: Option<Shape>,
    /// How many the solution prints.
    pub decimals: usize,
    /// The lines that state it.
    pub lines: BTreeSet<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Unchecked {
    Echo,
    Counter,
    /// A value that is the same in every case.
    NeverVaries,
    /// A line that is the same in every case.
    Always,
    Courtesy,
    /// A result that no pattern can tell from the rest of the output.
    NoPattern,
}
