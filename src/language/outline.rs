//! What a program defines and uses, over all its files. Source rules are checked against this.

use std::collections::{BTreeMap, BTreeSet};

use petgraph::algo::kosaraju_scc;
use petgraph::graphmap::DiGraphMap;

use crate::model::{Construct, Span};

#[derive(Default)]
pub struct Outline {
    /// The comments above the main file's first definition, with the place of the first.
    pub header: Option<(String, Span)>,
    pub structs: Vec<Struct>,
    pub functions: BTreeMap<String, Span>,
    pub mentions: Mentions,
    /// The same, without code that never runs.
    pub live_mentions: Mentions,
    pub calls: Vec<(String, Span)>,
    pub includes: Vec<(String, Span)>,
    pub constructs: Vec<ConstructUse>,
    /// The type that each `typedef` name stands for.
    pub aliases: BTreeMap<String, String>,
    /// The files that the parser could not follow everywhere, as happens with unusual macros of a
    /// library.
    pub partly_read: BTreeSet<String>,
}

pub struct Struct {
    /// Its tag, or a made-up name if it has none.
    pub name: String,
    pub member_types: Vec<String>,
    pub span: Span,
}

/// The names that each function mentions. Those outside any are under the empty name.
pub type Mentions = BTreeMap<String, BTreeSet<String>>;

pub struct ConstructUse {
    pub construct: Construct,
    pub span: Span,
    /// The function that it is in, or the empty name.
    pub owner: String,
    /// Whether a condition that never changes keeps it from running.
    pub is_dead: bool,
}

/// A call by name. It is a use of recursion if the callee leads back to the caller.
pub struct Call {
    pub callee: String,
    pub as_recursion: ConstructUse,
}

impl Outline {
    pub fn add_recursion(&mut self, calls: Vec<Call>) {
        let [in_any, in_live] = [false, true].map(|only_live| in_cycles(&calls, only_live));
        for ((call, is_recursive), is_live) in calls.into_iter().zip(in_any).zip(in_live) {
            if is_recursive {
                self.constructs.push(ConstructUse { is_dead: !is_live, ..call.as_recursion });
            }
        }
    }
}

/// For each call, whether it is part of a cycle of calls.
fn in_cycles(calls: &[Call], only_live: bool) -> Vec<bool> {
    let counts = |call: &Call| !(only_live && call.as_recursion.is_dead);
    let edges = calls
        .iter()
        .filter(|call| counts(call))
        .map(|call| (call.as_recursion.owner.as_str(), call.callee.as_str()));
    let mut cycle_of = BTreeMap::new();
    for (number, functions) in
        kosaraju_scc(&DiGraphMap::<_, ()>::from_edges(edges)).into_iter().enumerate()
    {
        cycle_of.extend(functions.into_iter().map(|function| (function, number)));
    }
    let is_in_one = |call: &Call| {
        counts(call) && cycle_of[call.callee.as_str()] == cycle_of[call.as_recursion.owner.as_str()]
    };
    calls.iter().map(is_in_one).collect()
}
