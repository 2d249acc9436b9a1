//! Tells an instructor what a new assignment checks, what it does not, and what is worth changing.

use toml::{Table, Value};

use crate::cli::print_visible;
use crate::judge::{Proposal, Unchecked};
use crate::terminal::say;

/// Returns the problems.
pub fn print(proposal: &Proposal) -> Vec<String> {
    let checked = proposal.facts.iter().map(|(name, keys)| format!("{name}: {}", demand(keys)));
    let files = proposal.literal_files.iter().map(|file| say!("demand-literal-file", file));
    let binary = proposal.binary_files.iter().map(|file| say!("demand-binary-file", file));
    print_section(say!("init-checked"), checked.chain(files).chain(binary).collect());

    let (lost, free): (Vec<_>, Vec<_>) =
        proposal.unchecked.iter().partition(|(_, reason)| *reason == Unchecked::NoPattern);
    let free =
        free.into_iter().map(|(text, reason)| say!("unchecked-which", text, reason = why(*reason)));
    if !proposal.facts.is_empty() {
        print_section(
            say!("init-not-checked"),
            [say!("unchecked-prompts")].into_iter().chain(free).collect(),
        );
    } else if proposal.has_files() {
        print_section(say!("init-not-checked"), vec![say!("unchecked-screen")]);
    }
    let decimals = proposal.decimals.iter().map(|(name, decimals)| {
        say!("advice-decimals", name, min = (decimals - 1).min(2), decimals)
    });
    print_section(
        say!("init-worth-a-thought"),
        proposal.facts.iter().flat_map(|(name, keys)| advice(name, keys)).chain(decimals).collect(),
    );

    let mut problems: Vec<String> = lost
        .into_iter()
        .map(|(text, reason)| say!("unchecked-lost", text, reason = why(*reason)))
        .collect();
    if proposal.facts.is_empty() && !proposal.has_files() {
        problems.push(say!("init-no-answer"));
    }
    problems
}

fn print_section(heading: String, lines: Vec<String>) {
    if !lines.is_empty() {
        print_visible(&format!("{heading}:\n  {}\n", lines.join("\n  ")));
    }
}

fn demand(keys: &Table) -> String {
    let kind = keys.keys().find_map(|key| demand_of_kind(key)).unwrap_or_default();
    let none = keys.get("none").map(|_| say!("demand-or-none"));
    let file = keys
        .get("in")
        .and_then(|files| files.get(0))
        .and_then(Value::as_str)
        .map(|file| say!("demand-in-file", file));
    format!("{kind}{}{}", none.unwrap_or_default(), file.unwrap_or_default())
}

/// `None` for a key that names no kind of fact.
fn demand_of_kind(key: &str) -> Option<String> {
    Some(match key {
        "number" => say!("demand-number"),
        "text" => say!("demand-text"),
        "exact_text" => say!("demand-exact-text"),
        "digits" => say!("demand-digits"),
        "list" => say!("demand-list"),
        "items" => say!("demand-items"),
        "matrix" => say!("demand-matrix"),
        "pairs" => say!("demand-pairs"),
        "histogram" => say!("demand-histogram"),
        "figure" => say!("demand-figure"),
        "choice" => say!("demand-choice"),
        "message" => say!("demand-message"),
        "rows" | "table" => say!("demand-table"),
        _ => return None,
    })
}

fn why(reason: Unchecked) -> String {
    match reason {
        Unchecked::Echo => say!("unchecked-echo"),
        Unchecked::Counter => say!("unchecked-counter"),
        Unchecked::NeverVaries => say!("unchecked-never-varies"),
        Unchecked::Always => say!("unchecked-always"),
        Unchecked::Courtesy => say!("unchecked-courtesy"),
        Unchecked::Repeat => say!("unchecked-repeat"),
        Unchecked::NoPattern => {
            say!("unchecked-no-pattern")
        }
    }
}

/// One-line edits to a fact's keys.
fn advice(name: &str, keys: &Table) -> Vec<String> {
    let has_any = |kinds: &[&str]| kinds.iter().any(|kind| keys.contains_key(*kind));
    let mut edits = Vec::new();
    if has_any(&["list", "items", "rows", "table", "pairs", "histogram"])
        && !keys.contains_key("any_order")
    {
        edits.push(say!("advice-order"));
    }
    if keys.get("any_order") == Some(&true.into()) {
        edits.push(say!("advice-any-order"));
    }
    if keys.contains_key("or_ask") {
        edits.push(say!("advice-or-ask"));
    }
    if keys.contains_key("pairs") {
        edits.push(say!("advice-pairs"));
    }
    if keys.contains_key("exact_text") {
        edits.push(say!("advice-exact-text"));
    }
    edits.into_iter().map(|edit| format!("{name}: {edit}")).collect()
}
