//! Finds why a program does not compile, by trying the edits that would mend its first error.

use anyhow::Result;

use crate::build::{Build, Variant};
use crate::language::{self, BuildRepair};
use crate::model::{Annotation, BuildError, Compilation, Exercise, SourceText};
use crate::testing::Runner;

/// Builds that are spent on one error, while grading and while looking for a fix.
const BUILDS_FOR_CAUSE: usize = 8;
const BUILDS_FOR_FIX: usize = 16;
const MOST_ERRORS_MENDED: usize = 6;
const MOST_FIXES: usize = 4;

/// Sources that do not compile.
struct Broken<'a> {
    runner: &'a Runner,
    exercise: &'a Exercise,
    sources: Vec<SourceText>,
    log: String,
    error: BuildError,
}

enum Outcome<'a> {
    Compiles(Vec<SourceText>),
    /// The error is gone, and another is now the first.
    Further(Broken<'a>),
    NoBetter,
}

/// The cause of the first error, if an edit confirms it or the compiler's words leave no doubt.
pub fn cause(
    runner: &Runner,
    exercise: &Exercise,
    compilation: &Compilation,
) -> Result<Option<Annotation>> {
    let Some(broken) = Broken::of(runner, exercise, compilation) else { return Ok(None) };
    let mut confirmed = None;
    for repair in
        broken.repairs().into_iter().filter(|repair| repair.cause.is_some()).take(BUILDS_FOR_CAUSE)
    {
        match broken.after(&repair)? {
            Outcome::Compiles(_) => {
                confirmed = Some(repair);
                break;
            }
            Outcome::Further(_) => confirmed = confirmed.or(Some(repair)),
            Outcome::NoBetter => {}
        }
    }
    let Broken { error, log, .. } = &broken;
    let (note, line) = match confirmed {
        // An `#include` is missed where its function is used.
        Some(BuildRepair { edits, cause })
            if edits[0].span.bytes == (0..0) && error.line > Some(1) =>
        {
            (cause, error.line)
        }
        Some(BuildRepair { edits, cause }) => (cause, Some(edits[0].span.line)),
        None => (language::of_exercise(exercise).certain_cause(error, log), error.line),
    };
    let span = compilation.source(&error.file).zip(line).map(|(own, line)| own.line_span(line));
    Ok(note.map(|note| Annotation::note(note, span).confirmed()))
}

/// A few versions of the sources that compile, the likeliest first.
pub fn mended(
    runner: &Runner,
    exercise: &Exercise,
    compilation: &Compilation,
) -> Result<Vec<Vec<SourceText>>> {
    let (mut next, mut found) = (Broken::of(runner, exercise, compilation), Vec::new());
    for _ in 0..MOST_ERRORS_MENDED {
        let Some(broken) = next.take().filter(|_| found.is_empty()) else { break };
        for repair in broken.repairs().iter().take(BUILDS_FOR_FIX) {
            match broken.after(repair)? {
                Outcome::Compiles(sources) if !found.contains(&sources) => found.push(sources),
                Outcome::Further(further) => next = next.or(Some(further)),
                _ => {}
            }
            if found.len() == MOST_FIXES {
                break;
            }
        }
    }
    Ok(found)
}

impl<'a> Broken<'a> {
    fn of(runner: &'a Runner, exercise: &'a Exercise, compilation: &Compilation) -> Option<Self> {
        if compilation.exceeded.is_some() {
            return None;
        }
        let error = compilation.first_error.clone()?;
        Some(Self {
            runner,
            exercise,
            sources: compilation.sources.clone(),
            log: compilation.log.clone(),
            error,
        })
    }

    fn repairs(&self) -> Vec<BuildRepair> {
        let source = self.sources.iter().find(|source| source.name == self.error.file);
        let language = language::of_exercise(self.exercise);
        let is_code = |source: &&SourceText| language.code_in(&self.sources).contains(source);
        let found = source.filter(is_code).zip(language.repairer());
        found
            .map(|(source, repairer)| repairer.build_repairs(source, &self.error, &self.log))
            .unwrap_or_default()
    }

    fn after(&self, repair: &BuildRepair) -> Result<Outcome<'a>> {
        let (runner, exercise, language) =
            (self.runner, self.exercise, language::of_exercise(self.exercise));
        let sources: Vec<_> =
            self.sources.iter().map(|source| source.edited(&repair.edits)).collect();
        let Build { program, log, .. } = runner.build(exercise, &sources, Variant::default())?;
        if program.is_some() {
            return Ok(Outcome::Compiles(sources));
        }
        // The lines that the edit adds move the old error down.
        let added = repair.edits.iter().filter(|edit| Some(edit.span.line) <= self.error.line);
        let added: usize = added.map(|edit| edit.replacement.matches('\n').count()).sum();
        let before =
            BuildError { line: self.error.line.map(|line| line + added), ..self.error.clone() };
        let is_past = |after: &BuildError| {
            language.repairer().is_some_and(|repairer| repairer.is_past(&before, after))
        };
        Ok(match language.first_error(&log, &sources).filter(is_past) {
            Some(error) => Outcome::Further(Self { runner, exercise, sources, log, error }),
            None => Outcome::NoBetter,
        })
    }
}
