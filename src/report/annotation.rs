//! Puts notes and broken rules into words, each with its place in the source.

use std::fmt;

use serde::Serialize;
use serde_json::json;

use crate::messages::Words;
use crate::model::{
    Annotation, AnnotationKind, Breach, Compilation, Note, Points, Span, is_makefile,
};

/// A sentence about a place.
#[derive(Clone, Serialize)]
pub struct Placed {
    /// Such as "Line 5:".
    pub place: Option<String>,
    /// The index of the file among the student's, and the line, by which a page links to it.
    pub target: Option<(usize, usize)>,
    pub text: String,
}

impl Placed {
    pub fn nowhere(text: String) -> Self {
        Self { place: None, target: None, text }
    }

    /// The place names the file only if there are several.
    pub fn at(words: &Words, built: &Compilation, span: Option<&Span>, text: String) -> Self {
        let Some(span) = span else { return Self::nowhere(text) };
        let key =
            if built.sources.len() > built.unused.len() + 1 { "on-line-of" } else { "on-line" };
        Self {
            place: Some(words.say(key, span)),
            target: target(built, &span.file, span.line),
            text,
        }
    }
}

impl fmt::Display for Placed {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.place.iter().try_for_each(|place| write!(formatter, "{place} "))?;
        formatter.write_str(&self.text)
    }
}

fn target(built: &Compilation, file: &str, line: usize) -> Option<(usize, usize)> {
    built.sources.iter().position(|source| source.name == file).map(|index| (index, line))
}

/// All of a program's annotations, with their words. The rules took `lost` points in all, the first
/// rules first.
pub fn placed<'c>(
    words: &Words,
    built: &'c Compilation,
    mut lost: Points,
) -> Vec<(&'c Annotation, Placed)> {
    let mut all = Vec::new();
    for annotation in &built.annotations {
        let text = match &annotation.kind {
            AnnotationKind::Note(note) => note_text(words, note),
            AnnotationKind::Breach(breach) => {
                let taken = breach.cost.min(lost);
                lost = lost - taken;
                breach_text(words, breach, taken)
            }
        };
        all.push((annotation, Placed::at(words, built, annotation.span.as_ref(), text)));
    }
    all
}

fn note_text(words: &Words, note: &Note) -> String {
    match note {
        Note::Fault { variable: Some(_), .. } => {
            format!("{} {}", words.describe("note", note), words.say("fault-array", note))
        }
        Note::FileNotOpened { wanted, .. } if !wanted.is_empty() => {
            format!("{} {}", words.describe("note", note), words.say("file-wanted", note))
        }
        Note::Problem(problem) => words.say("problem", problem),
        // The catalogue's sentences share their blanks.
        Note::Slip { slip, name, wanted } => {
            words.say("note-slip", json!({ "slip": slip, "name": name, "wanted": wanted }))
        }
        _ => words.describe("note", note),
    }
}

fn breach_text(words: &Words, breach: &Breach, taken: Points) -> String {
    let key = match breach {
        Breach { unsure: true, .. } => "breach-unsure",
        Breach { cost: Points::ZERO, .. } => "breach-note",
        _ if taken == breach.cost => "breach-cost",
        _ if taken == Points::ZERO => "breach-nothing-left",
        _ => "breach-all-left",
    };
    words.say(key, json!({ "what": words.describe("rule", &breach.shortfall), "cost": taken }))
}

/// Its place always names the file. An error that our own interpreter found is told once, among the
/// causes.
pub fn first_error(words: &Words, built: &Compilation) -> Option<Placed> {
    let is_told =
        built.annotations.iter().any(|each| matches!(each.as_note(), Some(Note::Problem(_))));
    if is_told {
        return None;
    }
    let error = built.first_error.as_ref()?;
    let place = words.say(if error.line.is_some() { "on-line-of" } else { "in-file" }, error);
    let target = error.line.and_then(|line| target(built, &error.file, line));
    Some(Placed {
        place: Some(place),
        target,
        text: words.say(if is_makefile(&error.file) { "make-error" } else { "first-error" }, error),
    })
}
