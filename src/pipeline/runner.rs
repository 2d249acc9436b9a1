//! Builds programs and runs them in the sandbox.

use std::path::PathBuf;
use std::sync::Arc;

use anyhow::Result;
use rayon::prelude::*;
use tracing::debug;

use super::leaks::Site;
use super::once::OnceMap;
use super::recall::Stamps;
use crate::build::{Build, Check, Compiler, Gcc, Request, SourceTraits, Variant};
use crate::language;
use crate::model::{Case, Exercise, RUNTIME_REPORT, Recipe, SourceText, Transcript};
use crate::run::run_case;
use crate::sandbox::{Program, Sandbox};

/// A sandbox with a compiler that works in it. Clones share their workers and all that they have made.
#[derive(Clone)]
pub struct Runner {
    pub(super) sandbox: Sandbox,
    compiler: Arc<Compiler>,
    pub(super) shared: Arc<Shared>,
    pub(super) stamps: Arc<Stamps>,
}

/// What is made once and serves every student.
#[derive(Default)]
pub struct Shared {
    /// For the instructor's own commands.
    pub trusting_sandbox: OnceMap<(), Sandbox>,
    /// The instructor's programs: by source, and by the exercise whose recipe built it.
    pub tools: OnceMap<(PathBuf, Option<String>), Program>,
    /// By exercise: the reference, built to report how it uses chance.
    pub recorders: OnceMap<String, Program>,
    /// By exercise and by the numbers that the generator was given.
    pub generated_inputs: OnceMap<(String, Vec<u32>), Case>,
    /// The same inputs with the reference's answers, by exercise and fingerprint.
    pub generated_cases: OnceMap<(String, blake3::Hash), Case>,
    /// By exercise. `None` if the reference cannot be checked.
    pub reference_leaks: OnceMap<String, Option<Vec<Site>>>,
}

impl Runner {
    pub fn new() -> Result<Self> {
        let gcc = Gcc::or_absent();
        let sandbox = Sandbox::confined(gcc.folders())?;
        Ok(Self::with(Compiler::new(gcc, &sandbox)?, sandbox, Stamps::default()))
    }

    pub(super) fn with(compiler: Compiler, sandbox: Sandbox, stamps: Stamps) -> Self {
        Self { sandbox, compiler: compiler.into(), shared: Arc::default(), stamps: stamps.into() }
    }

    pub(super) fn in_sandbox(&self, sandbox: Sandbox) -> Self {
        Self { sandbox, ..self.clone() }
    }

    pub(super) fn request<'a>(&'a self, recipe: &'a Recipe, sources: &'a [SourceText]) -> Request<'a> {
        Request { compiler: &self.compiler, sandbox: &self.sandbox, recipe, sources, variant: Variant::default() }
    }

    pub(super) fn build(&self, exercise: &Exercise, sources: &[SourceText], variant: Variant) -> Result<Build> {
        let request = Request { variant, ..self.request(&exercise.recipe, sources) };
        let language = language::of_exercise(exercise);
        let build = language.build(&request)?;
        debug!(
            language = language.name(),
            ?variant,
            files = sources.len(),
            succeeded = build.program.is_some(),
            "built"
        );
        Ok(build)
    }

    pub(super) fn run(&self, exercise: &Exercise, program: &Program, case: &Case) -> Result<Transcript> {
        run_case(&self.sandbox, program, &[], exercise, case, exercise.limits)
    }

    /// For a variant that checks the program as it runs.
    pub(super) fn run_relaxed(&self, exercise: &Exercise, program: &Program, case: &Case) -> Result<Transcript> {
        run_case(&self.sandbox, program, &[], exercise, case, exercise.limits.relaxed())
    }

    /// Keeps only the files that the case expects, since a program may write many large ones.
    pub(super) fn run_for_judging(&self, exercise: &Exercise, program: &Program, case: &Case) -> Result<Transcript> {
        let mut transcript = self.run(exercise, program, case)?;
        transcript.files.retain(|name, _| case.expected.files.contains_key(name) || name == RUNTIME_REPORT);
        Ok(transcript)
    }

    /// A transcript for each of the exercise's cases.
    pub(super) fn run_all(&self, exercise: &Exercise, program: &Program) -> Result<Vec<Transcript>> {
        // Other threads take some of the cases, and their log lines should name the student too.
        let span = tracing::Span::current();
        let run = |case: &Case| span.in_scope(|| self.run_for_judging(exercise, program, case));
        exercise.cases.par_iter().map(run).collect()
    }

    pub fn has_sanitizers(&self) -> bool {
        let (recipe, sources) = (Recipe::default(), [SourceText::new("empty.c", "int main(void) {}")]);
        let variant = Variant { check: Some(Check::Sanitizers), ..Variant::default() };
        let request = Request { variant, ..self.request(&recipe, &sources) };
        crate::build::with_gcc(&request, &SourceTraits::default()).is_ok_and(|build| build.program.is_some())
    }
}
