//! `--locate`: ranks the lines that may hold a failing program's bug, and searches small edits for a fix.
//!
//! Every budget is a count, so a busy machine finds the same.

mod batch;
mod fixes;
mod search;
mod suspects;
mod trace;
mod trials;

use anyhow::Result;
use indexmap::IndexMap;
use tracing::debug;

use super::build_errors;
use crate::language;
use crate::model::{
    Annotation, Attempt, Compilation, Decisions, Exercise, ExerciseRecord, FixKind, Location, Setback, Span, Status,
};
use crate::score;
use crate::testing::{Runner, catch_panic};
use fixes::Fixes;

const MOST_SUSPECTS: usize = 5;

/// `None` unless the program fails or does not compile. It never fails itself, as it carries no points.
pub fn locate(runner: &Runner, exercise: &Exercise, record: &ExerciseRecord, id: &str) -> Option<Location> {
    let status = score::by_tests(record, &Decisions::default()).status;
    let built = record.attempt.compilation().filter(|_| matches!(status, Status::Failed | Status::CompileError))?;
    let mut fixes = Fixes::new(runner, exercise.for_file(built.file()), record, built, id);
    let (found, setback) = match catch_panic(|| look(&mut fixes)) {
        Ok(Some(lines)) => (lines, None),
        Ok(None) => (Vec::new(), Some(Setback::Unsupported)),
        Err(error) => {
            debug!(?error, "the search failed");
            (Vec::new(), Some(Setback::Fault))
        }
    };
    let places = |wanted: fn(&Annotation) -> bool| {
        built.annotations.iter().filter(move |it| wanted(it)).flat_map(|it| it.span.clone())
    };
    let known = places(Annotation::is_a_cause).chain(error_line(built));
    let lines = fixes.changed_lines().into_iter().chain(known).chain(found).chain(places(Annotation::is_a_warning));
    let lines: IndexMap<_, _> = lines.map(|span| ((span.file.clone(), span.line), span)).collect();
    Some(Location { suspects: lines.into_values().take(MOST_SUSPECTS).collect(), fix: fixes.best, setback })
}

/// Offers what it finds to `fixes`, and returns further suspects. `None` if the program cannot be searched.
fn look(fixes: &mut Fixes) -> Result<Option<Vec<Span>>> {
    let Some(repairer) = language::of_exercise(fixes.exercise).repairer() else { return Ok(None) };
    if let Attempt::Tested(..) = fixes.record.attempt {
        return search::search(repairer, fixes);
    }
    for sources in build_errors::mended(fixes.runner, fixes.exercise, fixes.built)? {
        fixes.offer(sources, FixKind::Build)?;
    }
    Ok(Some(Vec::new()))
}

fn error_line(built: &Compilation) -> Option<Span> {
    let error = built.first_error.as_ref()?;
    Some(built.source(&error.file)?.line_span(error.line?))
}
