//! Tells an instructor what a new assignment checks, what it does not, and what is worth changing.

use toml::{Table, Value};

use crate::cli::print_visible;
use crate::judge::{Proposal, Unchecked};

/// Each kind of fact by its key, with what it demands.
const KINDS: [(&str, &str); 14] = [
    ("number", "a number"),
    ("text", "a text, in any letter case"),
    ("exact_text", "a text, letter for letter"),
    ("digits", "these digits, in either letter case"),
    ("list", "a list of numbers, in any layout"),
    ("items", "a list of words, in any layout"),
    ("matrix", "a matrix, with a line for each row"),
    ("rows", "a table, row by row"),
    ("table", "a table, row by row"),
    ("pairs", "labels with their counts; zeros may be left out"),
    ("histogram", "labels with their bars"),
    ("figure", "a figure, character for character"),
    ("choice", "which outcome occurred, in any words"),
    ("message", "a message of the same meaning, in any words"),
];

/// Returns the problems.
pub fn print(proposal: &Proposal) -> Vec<String> {
    let checked = proposal.facts.iter().map(|(name, keys)| format!("{name}: {}", demand(keys)));
    let files = proposal.literal_files.iter().map(|file| format!("{file}: line by line, in the solution's very words"));
    let binary = proposal.binary_files.iter().map(|file| format!("{file}: byte for byte"));
    print_section("Checked", checked.chain(files).chain(binary).collect());

    let (lost, free): (Vec<_>, Vec<_>) =
        proposal.unchecked.iter().partition(|(_, reason)| *reason == Unchecked::NoPattern);
    let free = free.into_iter().map(|(text, reason)| format!("{text}, which {}", why(*reason)));
    if !proposal.facts.is_empty() {
        print_section(
            "Not checked",
            ["prompts, menus, headings and the wording of labels".to_owned()].into_iter().chain(free).collect(),
        );
    } else if proposal.has_files() {
        print_section(
            "Not checked",
            vec!["what the program prints, but for a message where it ends with an error".to_owned()],
        );
    }
    let decimals = proposal.decimals.iter().map(|(name, decimals)| {
        format!(
            "{name}: add `decimals = {}` if that many are enough. Until then you are asked about fewer than {decimals}",
            (decimals - 1).min(2)
        )
    });
    print_section(
        "Worth a thought",
        proposal.facts.iter().flat_map(|(name, keys)| advice(name, keys)).chain(decimals).collect(),
    );

    let mut problems: Vec<String> =
        lost.into_iter().map(|(text, reason)| format!("{text} is not checked: it {}", why(*reason))).collect();
    if proposal.facts.is_empty() && !proposal.has_files() {
        problems.push(
            "no answer was found that varies with the input, so students must print the solution's very words. \
             Add inputs with other answers, write the facts yourself, or confirm this with --literal"
                .to_owned(),
        );
    }
    problems
}

fn print_section(heading: &str, lines: Vec<String>) {
    if !lines.is_empty() {
        print_visible(&format!("{heading}:\n  {}\n", lines.join("\n  ")));
    }
}

fn demand(keys: &Table) -> String {
    let kind = KINDS.iter().find(|(key, _)| keys.contains_key(*key)).map_or("", |(_, demand)| demand);
    let none = keys.get("none").map(|_| ", or a message when there is none");
    let file = keys.get("in").and_then(|files| files.get(0)).and_then(Value::as_str).map(|file| format!(", in {file}"));
    format!("{kind}{}{}", none.unwrap_or_default(), file.unwrap_or_default())
}

fn why(reason: Unchecked) -> &'static str {
    match reason {
        Unchecked::Echo => "only repeats the input",
        Unchecked::Counter => "only numbers the lines",
        Unchecked::NeverVaries => "is the same in every case; if it is a result, add an input for which it differs",
        Unchecked::Always => "is printed in every case",
        Unchecked::Courtesy => "only confirms or greets",
        Unchecked::Repeat => "only goes with another result",
        Unchecked::NoPattern => {
            "cannot be told from the rest of the output. Give it a label of its own in the solution"
        }
    }
}

/// One-line edits to a fact's keys.
fn advice(name: &str, keys: &Table) -> Vec<String> {
    let has_any = |kinds: &[&str]| kinds.iter().any(|kind| keys.contains_key(*kind));
    let mut edits = Vec::new();
    if has_any(&["list", "items", "rows", "table", "pairs", "histogram"]) && !keys.contains_key("any_order") {
        edits.push(
            "add `any_order = true` if any order will do, or `any_order = false` if not. Until then you are asked",
        );
    }
    if keys.get("any_order") == Some(&true.into()) {
        edits.push("any order passes; write `any_order = false` if the task fixes the order");
    }
    if keys.contains_key("or_ask") {
        edits.push("you are asked if a program leaves it out. Delete `or_ask` to require it, or the fact to ignore it");
    }
    if keys.contains_key("pairs") {
        edits.push("write `table` for `pairs` if counts of zero have to be printed as the solution does");
    }
    if keys.contains_key("exact_text") {
        edits.push("write `text` for `exact_text` if letter case does not matter");
    }
    edits.into_iter().map(|edit| format!("{name}: {edit}")).collect()
}
