//! Puts notes and broken rules into words.

use serde_json::json;

use super::words::Words;
use crate::model::{Annotation, AnnotationKind, Breach, Compilation, Note, Points};

/// Without its place, for showing beside the line itself.
pub fn text(words: &Words, annotation: &Annotation) -> String {
    match &annotation.kind {
        AnnotationKind::Note(note @ Note::Fault { variable: Some(_), .. }) => {
            format!("{} {}", words.describe("note", note), words.say("fault-array", note))
        }
        AnnotationKind::Note(note) => words.describe("note", note),
        AnnotationKind::Breach(breach) => {
            let key = match breach {
                Breach { unsure: true, .. } => "breach-unsure",
                Breach { cost: Points::ZERO, .. } => "breach-note",
                _ => "breach-cost",
            };
            words.say(key, json!({ "what": words.describe("rule", &breach.shortfall), "cost": breach.cost }))
        }
    }
}

/// The annotations that are `wanted`, each after its line, and after its file if there are several.
pub fn placed_texts(words: &Words, built: Option<&Compilation>, wanted: impl Fn(&Annotation) -> bool) -> Vec<String> {
    let Some(built) = built else { return Vec::new() };
    let key = if built.sources.len() > built.unused.len() + 1 { "on-line-of" } else { "on-line" };
    let placed = |annotation: &Annotation| match &annotation.span {
        Some(span) => format!("{} {}", words.say(key, span), text(words, annotation)),
        None => text(words, annotation),
    };
    built.annotations.iter().filter(|annotation| wanted(annotation)).map(placed).collect()
}
