//! Proposes facts from a solution and what it printed, for a person to look over.
//!
//! ```text
//! literals → lines → groups → fields → values, messages, figures → patterns, names
//! ```

mod collected;
mod fields;
mod figures;
mod groups;
mod lines;
mod literals;
mod messages;
mod names;
mod patterns;
mod proposed;
mod singles;
mod tables;
mod values;

pub use proposed::Unchecked;

use std::collections::BTreeSet;

use indexmap::IndexMap;
use toml::{Table, Value};

use crate::model::{Case, Source};
use lines::Printed;
use literals::Literals;
use proposed::Proposed;

#[derive(Default)]
pub struct Proposal {
    /// Each fact's keys in assignment.toml, by its name.
    pub facts: IndexMap<String, Table>,
    pub asks_again: Option<String>,
    /// The facts whose numbers have decimals, with how many.
    pub decimals: Vec<(String, usize)>,
    /// What the solution prints besides prompts that no fact covers, and why.
    pub unchecked: Vec<(String, Unchecked)>,
    /// The files in which no fact was found.
    pub literal_files: Vec<String>,
}

/// `solution` is the source's text. The cases expect dialogues.
pub fn propose(solution: &str, cases: &[Case]) -> Proposal {
    let inputs: Vec<String> = cases.iter().map(|case| crate::text::decode(&case.stdin)).collect();
    let typed = inputs.iter().flat_map(|input| input.split_whitespace()).map(String::from).collect();
    let (literals, mut proposal) = (Literals::of(solution, &typed), Proposal::default());
    let is_greek =
        cases.iter().any(|case| crate::text::decode(&case.expected.stdout).contains(|c| ('α'..='ω').contains(&c)));
    let files: BTreeSet<&String> = cases.iter().flat_map(|case| case.expected.files.keys()).collect();
    for source in [Source::Screen].into_iter().chain(files.into_iter().cloned().map(Source::File)) {
        let mut printed = Printed::read(cases, &source, &literals);
        let figure = figures::propose(&mut printed, is_greek);
        let groups = groups::groups(&mut printed.lines);
        let values = values::propose(&printed, &groups, is_greek);
        let mut messages = messages::propose(&printed, &groups, values.facts, is_greek);
        messages.facts.sort_by_key(|fact| fact.lines.first().copied());
        let (facts, unchecked): (Vec<_>, Vec<_>) =
            (figure.into_iter().chain(messages.facts).collect(), [values.unchecked, messages.unchecked].concat());
        if let Source::File(name) = &source
            && (facts.is_empty() || unchecked.iter().any(|(_, reason)| *reason == Unchecked::NoPattern))
        {
            proposal.literal_files.push(name.clone());
            continue;
        }
        proposal.unchecked.extend(unchecked);
        proposal.asks_again = proposal.asks_again.or(messages.asks_again);
        proposal.add(facts, &source, &printed, is_greek);
    }
    proposal
}

impl Proposal {
    fn add(&mut self, facts: Vec<Proposed>, source: &Source, printed: &Printed, is_greek: bool) {
        let names: Vec<String> = facts.iter().map(|fact| fact.name.clone()).collect();
        for Proposed { mut name, mut keys, lines, decimals, .. } in facts {
            // "Position" twice becomes "minimum position" and "maximum position".
            let line = lines.first().map(|&line| &printed.lines[line]);
            let lead = line
                .and_then(|line| Some(names::of_text(&line.text[line.constants.first()?.clone()])))
                .unwrap_or_default();
            if names.iter().filter(|other| **other == name).count() > 1 && lead != name {
                name = format!("{lead} {name}").trim().to_owned();
            }
            if name.is_empty() {
                name = if is_greek { "αποτέλεσμα" } else { "result" }.to_owned();
            }
            if let Source::File(file) = source {
                keys.insert("in".to_owned(), vec![file.clone()].into());
            }
            let name = names::unused(&name, |name| self.facts.contains_key(name));
            self.decimals.extend((decimals > 0).then(|| (name.clone(), decimals)));
            self.facts.insert(name, keys);
        }
    }

    /// The lines of assignment.toml that follow the exercise's other keys. Empty if there are no facts.
    pub fn to_toml(&self) -> String {
        let asks_again = self.asks_again.as_deref().map(|text| format!("asks_again = {}\n", Value::from(text)));
        let facts: String = self
            .facts
            .iter()
            .map(|(name, keys)| format!("{} = {}\n", Value::from(name.as_str()), Value::from(keys.clone())))
            .collect();
        if facts.is_empty() {
            return facts;
        }
        format!(
            "compare = \"facts\"\ncredit = \"facts\"\nnear_misses = \"ask\"\n{}\n[exercise.facts]\n{facts}",
            asks_again.unwrap_or_default()
        )
    }
}
