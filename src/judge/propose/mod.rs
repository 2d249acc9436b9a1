//! Proposes facts from the pieces of a solution's output, for a person to look over.
//!
//! ```text
//! pieces → lines, less prompts → forms → figure, singles, tables, messages → patterns
//! ```

mod clauses;
mod draft;
mod echoes;
mod fields;
mod figures;
mod forms;
mod input;
mod lines;
mod messages;
mod names;
mod patterns;
mod pieces;
mod prompts;
mod singles;
mod strings;
mod tables;

pub use fields::Unchecked;

use std::collections::BTreeSet;

use indexmap::IndexMap;
use toml::{Table, Value};

use crate::language::Language;
use crate::model::{Case, OutputChannel, Piece};
use crate::text::is_binary;
use draft::{Drafts, UncheckedFields};
use fields::Field;
use lines::{Printed, Screen};
use strings::Strings;

#[derive(Default)]
pub struct Proposal {
    /// Each fact's keys in assignment.toml, by its name.
    pub facts: IndexMap<String, Table>,
    pub asks_again: Option<String>,
    /// The facts whose numbers the solution rounds, with their decimals.
    pub decimals: Vec<(String, usize)>,
    /// What the solution prints besides prompts that no fact covers, and why.
    pub unchecked: Vec<(String, Unchecked)>,
    /// The files in which no fact was found.
    pub literal_files: Vec<String>,
    pub binary_files: Vec<String>,
}

/// There is at least one case, and each expects a dialogue.
/// `watched` has the pieces of each case's screen, if the solution could be watched.
pub fn propose(
    language: &dyn Language,
    solution: &str,
    cases: &[Case],
    watched: Option<Vec<Vec<Piece>>>,
) -> Proposal {
    // Without input, the cases are all one.
    let has_input =
        cases.iter().any(|case| case.has_input() || !case.expected.is_like(&cases[0].expected));
    let cases = if has_input { cases } else { &cases[..1] };
    let strings = Strings::of(language, solution);
    let mut proposal = Proposal::default();
    proposal.add(&read(cases, &OutputChannel::Screen, &strings, watched), &OutputChannel::Screen);
    let files: BTreeSet<&String> =
        cases.iter().flat_map(|case| case.expected.files.keys()).collect();
    for name in files {
        if cases
            .iter()
            .filter_map(|case| case.expected.files.get(name))
            .any(|content| is_binary(content, None))
        {
            proposal.binary_files.push(name.clone());
            continue;
        }
        let source = OutputChannel::File(name.clone());
        proposal.add(&read(cases, &source, &strings, None), &source);
    }
    proposal
}

fn read(
    cases: &[Case],
    source: &OutputChannel,
    strings: &Strings,
    watched: Option<Vec<Vec<Piece>>>,
) -> Printed {
    let mut screens: Vec<Screen> = cases.iter().map(|case| Screen::new(case, source)).collect();
    match watched {
        Some(watched) => {
            for (screen, pieces) in screens.iter_mut().zip(watched) {
                screen.pieces = pieces;
            }
        }
        None => strings.find_pieces(&mut screens),
    }
    pieces::tidy(&mut screens, strings);
    let (mut lines, prompts) = prompts::results_and_prompts(&screens);
    forms::find_spelt_out_values(&mut lines);
    Printed { screens, lines, prompts }
}

fn draft(printed: &Printed) -> Drafts {
    let mut drafts = Drafts::new(printed);
    let drawn = figures::draft(printed, &mut drafts);
    let mut forms = forms::forms(printed, &drawn);
    let mut unchecked = tables::draft(printed, &mut forms, &mut drafts);
    unchecked.extend(singles::draft(printed, &forms, &mut drafts));
    messages::draft(printed, &forms, &mut drafts);
    if !drafts.has_a_result() {
        check_echoes_or_counters(&mut unchecked, &mut drafts);
    }
    drafts.unchecked.extend(unchecked.iter().map(|(field, reason)| (field.quoted(), *reason)));
    drafts.facts.sort_by_key(|fact| fact.first_line());
    drafts
}

/// Where nothing else is printed, the task is to print the input in another form, or else to count.
fn check_echoes_or_counters(unchecked: &mut UncheckedFields, drafts: &mut Drafts) {
    let has_echoes = unchecked.iter().any(|(_, reason)| *reason == Unchecked::Echo);
    let wanted = if has_echoes { Unchecked::Echo } else { Unchecked::Counter };
    let mut fields: Vec<Field> = Vec::new();
    for (field, _) in unchecked.extract_if(.., |(_, reason)| *reason == wanted) {
        // A line may show the input first, and then its new form.
        fields.retain(|earlier| !earlier.is_equal_to(&field));
        fields.push(field);
    }
    let (columns, singles): (Vec<&Field>, Vec<&Field>) =
        fields.iter().partition(|field| field.is_column());
    for column in columns {
        tables::add_column(column, drafts);
    }
    singles::add_results(&singles, drafts);
}

impl Proposal {
    fn add(&mut self, printed: &Printed, source: &OutputChannel) {
        let Drafts { facts, mut unchecked, asks_again, words } = draft(printed);
        let mut written = Vec::new();
        for fact in facts {
            match patterns::keys(printed, &fact) {
                Some(keys) => written.push((fact, keys)),
                None => unchecked
                    .push((printed.lines[fact.first_line()].quoted(), Unchecked::NoPattern)),
            }
        }
        let has_lost_a_result = unchecked.iter().any(|(_, reason)| *reason == Unchecked::NoPattern);
        if let OutputChannel::File(name) = source
            && (written.is_empty() || has_lost_a_result)
        {
            self.literal_files.push(name.clone());
            return;
        }
        self.unchecked.extend(unchecked);
        self.asks_again = self.asks_again.take().or(asks_again);

        let all_names: Vec<String> = written.iter().map(|(fact, _)| fact.name.clone()).collect();
        for (fact, mut keys) in written {
            let mut name = fact.name.clone();
            if all_names.iter().filter(|other| **other == name).count() > 1 {
                name = names::with_lead(&name, &printed.lines[fact.first_line()]);
            }
            if name.is_empty() {
                name = words.result.to_owned();
            }
            if let OutputChannel::File(file) = source {
                keys.insert("in".to_owned(), vec![file.clone()].into());
            }
            let name = names::unused(&name, |name| self.facts.contains_key(name));
            if fact.decimals > 0 && !keys.contains_key("decimals") {
                self.decimals.push((name.clone(), fact.decimals));
            }
            self.facts.insert(name, keys);
        }
    }

    /// Whether some file is compared as a whole.
    pub fn has_files(&self) -> bool {
        !self.literal_files.is_empty() || !self.binary_files.is_empty()
    }

    /// The lines of assignment.toml that follow the exercise's other keys. Empty if nothing was
    /// found to check.
    pub fn to_toml(&self) -> String {
        if self.facts.is_empty() {
            return if self.has_files() { "compare = \"files\"\n" } else { "" }.to_owned();
        }
        let mut text = "compare = \"facts\"\ncredit = \"facts\"\n".to_owned();
        if let Some(pattern) = &self.asks_again {
            text += &format!("asks_again = {}\n", Value::from(pattern.as_str()));
        }
        text += "\n[exercise.facts]\n";
        for (name, keys) in &self.facts {
            text += &format!("{} = {}\n", Value::from(name.as_str()), Value::from(keys.clone()));
        }
        text
    }
}
