//! Puts into words what `--locate` found.

use serde::Serialize;
use serde_json::json;

use super::annotation::Placed;
use super::source_diff::{DiffLine, diff, shown};
use crate::messages::Words;
use crate::model::{Compilation, ExerciseRecord, Fix, Points, Span};

#[derive(Serialize)]
pub struct LocationView {
    /// Each with the text of its line.
    pub suspects: Vec<Placed>,
    /// What the fix achieves, or why there is none.
    pub outcome: Option<String>,
    pub diff: Vec<DiffLine>,
}

/// Unless it `tells_of_fix`, the view does not even say whether there is one.
pub fn view(words: &Words, record: &ExerciseRecord, tells_of_fix: bool) -> Option<LocationView> {
    let (location, built) = (record.location.as_ref()?, record.attempt.compilation()?);
    let suspect = |span: &Span| {
        let line = built.source(&span.file).and_then(|source| source.text.get(span.bytes.clone()));
        Placed::at(words, built, Some(span), shown(line.unwrap_or_default().trim()))
    };
    let outcome = match (&location.fix, location.setback) {
        (Some(fix), _) => outcome(words, built, fix, record.points),
        (None, Some(setback)) => words.describe("setback", setback),
        (None, None) => words.say("fix-none", ()),
    };
    let diff = location
        .fix
        .as_ref()
        .and_then(|fix| Some(diff(built.source(&fix.fixed.name)?, &fix.fixed)));
    Some(LocationView {
        suspects: location.suspects.iter().map(suspect).collect(),
        outcome: tells_of_fix.then_some(outcome),
        diff: diff.unwrap_or_default(),
    })
}

fn outcome(words: &Words, built: &Compilation, fix: &Fix, points: Points) -> String {
    let reach = if fix.score == Points::ZERO && built.first_error.is_some() {
        json!("compiles")
    } else {
        json!(fix.reach)
    };
    let score = words.score(fix.score, points, fix.pending);
    words.say("fix-found", json!({ "reach": reach, "file": fix.fixed.name, "what": score }))
}
