//! What a program defines and uses, over all its files. Source rules are checked against this.

use std::collections::{BTreeMap, BTreeSet};

use crate::model::{Construct, Span};

#[derive(Default)]
pub struct Outline {
    /// The comments above the main file's first definition, with the place of the first.
    pub header: Option<(String, Span)>,
    pub structs: Vec<Struct>,
    pub functions: BTreeMap<String, Span>,
    /// The names that each function or macro mentions. Those outside any are under the empty name.
    pub mentions: BTreeMap<String, BTreeSet<String>>,
    pub calls: Vec<(String, Span)>,
    pub includes: Vec<(String, Span)>,
    pub constructs: Vec<(Construct, Span)>,
    /// The type that each `typedef` name stands for.
    pub aliases: BTreeMap<String, String>,
    /// The files that the parser could not follow everywhere, as happens with unusual macros.
    pub partly_read: BTreeSet<String>,
}

pub struct Struct {
    /// Its tag, or a made-up name if it has none.
    pub name: String,
    pub member_types: Vec<String>,
    pub span: Span,
}
