//! Puts many repairs into one source, each as a copy of its host that a setting switches on.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::sync::LazyLock;

use regex::Regex;

use crate::language::repair::Repair;
use crate::model::{Edit, SourceText, Span};
use crate::text::pattern;

/// The compiler is told that each copy is a file of this name and a number, so its errors say which
/// is wrong.
const COPY: &str = "grader-edit-";

pub fn combined(source: &SourceText, repairs: &[&Repair]) -> SourceText {
    let mut wrappers = Vec::new();
    for (index, repair) in repairs.iter().enumerate() {
        let Some(host) = &repair.host else { continue };
        let copy = format!(
            "\n#line 1 \"{COPY}{index}\"\n{}\n#line 1 \"{COPY}none\"\n",
            changed_host(source, repair)
        );
        let test = format!("__grader_edit == {}", index + 1);
        wrappers.push(if host.is_expression {
            (host.bytes.clone(), format!("({test} ? ({copy}) : ("), "))")
        } else {
            (
                host.bytes.clone(),
                format!("{{ if ({test}) {{{}{copy}}} else ", own_labels(&copy)),
                "}",
            )
        });
    }
    wrapped(source, "extern int __grader_edit;\n", wrappers)
}

/// The source after `heading`, with text put before and after each of some parts that nest.
pub fn wrapped(
    source: &SourceText,
    heading: &str,
    mut wrappers: Vec<(std::ops::Range<usize>, String, &str)>,
) -> SourceText {
    wrappers.sort_by_key(|(bytes, ..)| (bytes.start, Reverse(bytes.end)));
    let insertion = |at: usize, text: &str| Edit {
        span: Span { file: source.name.clone(), line: 0, bytes: at..at },
        replacement: text.to_owned(),
    };
    // At one offset the order of this list holds: inner parts close first, and outer ones open
    // first.
    let mut edits = vec![insertion(0, heading)];
    edits.extend(wrappers.iter().rev().map(|(bytes, _, after)| insertion(bytes.end, after)));
    edits.extend(wrappers.iter().map(|(bytes, before, _)| insertion(bytes.start, before)));
    source.edited(&edits)
}

/// Declares the copy's labels as local to it, or they would clash with the original's.
fn own_labels(copy: &str) -> String {
    static LABEL: LazyLock<Regex> =
        LazyLock::new(|| pattern(r"(?m)(?:^|[;{}])\s*([A-Za-z_]\w*)\s*:"));
    let names =
        LABEL.captures_iter(copy).map(|found| found[1].to_owned()).filter(|name| name != "default");
    BTreeSet::from_iter(names).into_iter().map(|name| format!("__label__ {name};")).collect()
}

fn changed_host(source: &SourceText, repair: &Repair) -> String {
    let bytes = repair.host.as_ref().map_or(0..0, |host| host.bytes.clone());
    // An edit that removes a statement takes the spaces around it too.
    let inside = |at: usize| at.clamp(bytes.start, bytes.end) - bytes.start;
    let mut edits = repair.edits.clone();
    // An `#include` at the top is not needed for a trial.
    edits.retain(|edit| edit.span.bytes.end > 0);
    for edit in &mut edits {
        edit.span.bytes = inside(edit.span.bytes.start)..inside(edit.span.bytes.end);
    }
    SourceText { text: source.text[bytes].to_owned(), name: source.name.clone(), read_as: None }
        .edited(&edits)
        .text
}

pub fn rejected(log: &str) -> Vec<usize> {
    let error = pattern(&format!(r"(?m)^{COPY}([0-9]+):[0-9:]+ error"));
    error.captures_iter(log).filter_map(|found| found[1].parse().ok()).collect()
}
