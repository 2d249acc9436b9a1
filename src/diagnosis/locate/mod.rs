//! `--locate`: ranks the lines that may hold a failing program's bug, and searches small edits for
//! a fix.
//!
//! Every budget is a count, so a busy machine finds the same.

mod fixes;
mod search;
mod suspects;
mod trace;
mod trials;
mod verify;

use anyhow::Result;
use indexmap::IndexMap;
use serde::{Deserialize, Serialize};
use tracing::debug;

use super::build_errors;
use crate::model::{
    Annotation, AttemptResult, Compilation, Decisions, Exercise, ExerciseRecord, Fix, FixKind,
    Location, Reach, Setback, Span, Status,
};
use crate::testing::{Runner, catch_panic};
use crate::{language, score};
use fixes::Fixes;
use search::Suspects;

const MOST_SUSPECTS: usize = 5;

/// Each is absent unless the program fails or does not compile.
#[derive(Clone, Deserialize, Serialize)]
pub struct Located {
    by_all_cases: Option<Location>,
    /// What the student is told, if there are hidden cases.
    by_visible_cases: Option<Location>,
}

impl Located {
    pub fn put_into(self, record: &mut ExerciseRecord) {
        record.location = self.by_all_cases;
        if let Some(explained) = &mut record.without_hidden {
            explained.location = self.by_visible_cases;
        }
    }

    /// Whether a search was made, and no fault of ours cut it short.
    pub fn is_worth_keeping(&self) -> bool {
        let mut searches = self.by_all_cases.iter().chain(&self.by_visible_cases);
        self.by_all_cases.is_some() && searches.all(|found| found.setback != Some(Setback::Fault))
    }
}

/// Whether there is anything to look for.
pub fn has_a_bug(record: &ExerciseRecord) -> bool {
    matches!(
        score::automatic_grade(record, &Decisions::default()).status,
        Status::Failed | Status::CompileError
    )
}

/// It never fails, as it carries no points.
pub fn locate(runner: &Runner, exercise: &Exercise, record: &ExerciseRecord, id: &str) -> Located {
    let by_all_cases = search_in(runner, exercise, record, id);
    let by_visible_cases = by_all_cases
        .as_ref()
        .and_then(|found| search_in_visible(runner, exercise, record, id, found));
    Located { by_all_cases, by_visible_cases }
}

/// The search again, as if the hidden cases did not exist.
fn search_in_visible(
    runner: &Runner,
    exercise: &Exercise,
    record: &ExerciseRecord,
    id: &str,
    by_all_cases: &Location,
) -> Option<Location> {
    let (AttemptResult::Tested(built, cases), Some(explained)) =
        (&record.attempt, &record.without_hidden)
    else {
        return None;
    };
    if cases.iter().all(|case| !case.hidden || case.findings.is_empty())
        && explained.annotations == built.annotations
    {
        return Some(by_all_cases.clone());
    }
    let visible_built = Compilation { annotations: explained.annotations.clone(), ..built.clone() };
    let attempt = AttemptResult::Tested(
        visible_built,
        cases.iter().filter(|case| !case.hidden).cloned().collect(),
    );
    let mut found = search_in(
        runner,
        &exercise.without_hidden_cases(),
        &ExerciseRecord { attempt, ..record.clone() },
        id,
    )?;
    // The score that the fix promises has to be that of all the cases.
    found.fix = found.fix.and_then(|Fix { kind, fixed, .. }| {
        let sources =
            built.sources.iter().map(|own| if own.name == fixed.name { &fixed } else { own });
        let mut fixes = Fixes::new(runner, exercise.for_file(built.file()), record, built, id);
        catch_panic(|| fixes.offer(sources.cloned().collect(), kind).map(drop)).ok()?;
        fixes.best
    });
    Some(found)
}

fn search_in(
    runner: &Runner,
    exercise: &Exercise,
    record: &ExerciseRecord,
    id: &str,
) -> Option<Location> {
    if !has_a_bug(record) {
        return None;
    }
    let built = record.attempt.compilation()?;
    let mut fixes = Fixes::new(runner, exercise.for_file(built.file()), record, built, id);
    let (found, setback) = match catch_panic(|| look(&mut fixes)) {
        Ok(Some(lines)) => (lines, None),
        Ok(None) => (Suspects::default(), Some(Setback::Unsupported)),
        Err(error) => {
            debug!(?error, "the search failed");
            (Suspects::default(), Some(Setback::Fault))
        }
    };
    let places = |wanted: fn(&Annotation) -> bool| {
        built.annotations.iter().filter(move |it| wanted(it)).flat_map(|it| it.span.clone())
    };
    let known = places(Annotation::is_a_cause).chain(error_line(built));
    let warned = places(Annotation::is_a_warning)
        .filter(|span| !found.never_ran.contains(&(span.file.clone(), span.line)));
    // A fix that only helps may be in the wrong place, so it pushes no line down.
    let is_partial = fixes
        .best
        .as_ref()
        .is_some_and(|fix| fix.reach == Reach::Partial && fix.kind != FixKind::Build);
    let (first, last) = if is_partial {
        (Vec::new(), fixes.changed_lines())
    } else {
        (fixes.changed_lines(), Vec::new())
    };
    let lines = first.into_iter().chain(known).chain(found.ranking).chain(warned).chain(last);
    let lines: IndexMap<_, _> = lines.map(|span| ((span.file.clone(), span.line), span)).collect();
    Some(Location {
        suspects: lines.into_values().take(MOST_SUSPECTS).collect(),
        fix: fixes.best,
        setback,
    })
}

/// Offers what it finds to `fixes`, and returns further suspects. `None` if the program cannot be
/// searched.
fn look(fixes: &mut Fixes) -> Result<Option<Suspects>> {
    let Some(repairer) = language::of_exercise(fixes.exercise).repairer() else { return Ok(None) };
    if let AttemptResult::Tested(..) = fixes.record.attempt {
        return search::search(repairer, fixes);
    }
    for sources in build_errors::mended(fixes.runner, fixes.exercise, fixes.built)? {
        fixes.offer(sources, FixKind::Build)?;
    }
    Ok(Some(Suspects::default()))
}

fn error_line(built: &Compilation) -> Option<Span> {
    let error = built.first_error.as_ref()?;
    Some(built.source(&error.file)?.line_span(error.line?))
}
