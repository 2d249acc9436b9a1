//! Builds programs and runs them in the sandbox.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;

use anyhow::Result;
use rayon::prelude::*;
use serde::Serialize;
use serde::de::DeserializeOwned;
use tracing::debug;

use super::once::OnceMap;
use crate::build::{Adaptation, Build, Check, Compiler, Gcc, Request, Variant};
use crate::language;
use crate::model::{Case, Exercise, RUNTIME_REPORT, Recipe, Reference, SourceText, Transcript};
use crate::run::run_case;
use crate::sandbox::{Program, Sandbox};

/// For each exercise, a value that changes whenever its results may. Empty if nothing is to be
/// remembered.
pub type Stamps = BTreeMap<String, String>;

/// A sandbox with a compiler that works in it. Clones share their workers and all that they have
/// made.
#[derive(Clone)]
pub struct Runner {
    pub sandbox: Sandbox,
    compiler: Arc<Compiler>,
    pub shared: Arc<Shared>,
    pub stamps: Arc<Stamps>,
}

/// What is made once and serves every student.
#[derive(Default)]
pub struct Shared {
    /// For the instructor's own commands.
    pub trusting_sandbox: OnceMap<(), Sandbox>,
    /// The instructor's programs: by source, and by the exercise that it solves.
    pub tools: OnceMap<(PathBuf, Option<String>), Program>,
    /// By exercise: the reference, built to report how it uses chance.
    pub recorders: OnceMap<String, Program>,
    /// By exercise and by the numbers that the generator was given.
    pub generated_inputs: OnceMap<(String, Vec<u32>), Case>,
    /// The same inputs with the reference's answers, by exercise and fingerprint.
    pub generated_cases: OnceMap<(String, blake3::Hash), Case>,
    /// By exercise and number of cases: variations of those, where there is no generator.
    pub varied_cases: OnceMap<(String, usize), Vec<Arc<Case>>>,
    /// By exercise and number of cases: where the reference leaks memory. `None` if it cannot be
    /// checked.
    pub reference_leaks: OnceMap<(String, usize), Option<Vec<FileAndLine>>>,
}

/// Where memory leaks. `None` if the program has no debug information.
pub type FileAndLine = Option<(String, usize)>;

impl Runner {
    /// For work that has no results folder, and so no cache of runs.
    pub fn new(is_confined: bool) -> Result<Self> {
        let gcc = Gcc::or_absent();
        let sandbox =
            if is_confined { Sandbox::confined(gcc.folders())? } else { Sandbox::open()? };
        let (compiler, _) = Compiler::cached(gcc, &sandbox, None)?;
        Ok(Self::with(compiler, sandbox, Stamps::default()))
    }

    pub fn with(compiler: Compiler, sandbox: Sandbox, stamps: Stamps) -> Self {
        Self { sandbox, compiler: compiler.into(), shared: Arc::default(), stamps: stamps.into() }
    }

    pub fn in_sandbox(&self, sandbox: Sandbox) -> Self {
        Self { sandbox, ..self.clone() }
    }

    /// What `work` concludes about `exercise`, or concluded before. `given` stands for all else
    /// that it depends on.
    pub fn cached_or<T: Serialize + DeserializeOwned>(
        &self,
        exercise: &Exercise,
        given: impl Serialize,
        work: impl FnOnce(&Self) -> Result<T>,
    ) -> Result<T> {
        if has_a_command(exercise) {
            return work(self);
        }
        let Some(stamp) = self.stamps.get(&exercise.name) else {
            return work(self);
        };
        self.sandbox.cached_or(&(stamp, given), |sandbox| work(&self.in_sandbox(sandbox)))
    }

    pub fn request<'a>(&'a self, recipe: &'a Recipe, sources: &'a [SourceText]) -> Request<'a> {
        Request {
            compiler: &self.compiler,
            sandbox: &self.sandbox,
            recipe,
            sources,
            variant: Variant::default(),
        }
    }

    pub fn build(
        &self,
        exercise: &Exercise,
        sources: &[SourceText],
        variant: Variant,
    ) -> Result<Build> {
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

    pub fn run(&self, exercise: &Exercise, program: &Program, case: &Case) -> Result<Transcript> {
        run_case(&self.sandbox, program, &[], exercise, case, exercise.limits_for(case))
    }

    /// For a variant that checks the program as it runs.
    pub fn run_relaxed(
        &self,
        exercise: &Exercise,
        program: &Program,
        case: &Case,
    ) -> Result<Transcript> {
        run_case(&self.sandbox, program, &[], exercise, case, exercise.limits_for(case).relaxed())
    }

    /// Keeps only the files that the case expects, since a program may write many large ones.
    pub fn run_for_judging(
        &self,
        exercise: &Exercise,
        program: &Program,
        case: &Case,
    ) -> Result<Transcript> {
        let mut transcript = self.run(exercise, program, case)?;
        transcript
            .files
            .retain(|name, _| case.expected.files.contains_key(name) || name == RUNTIME_REPORT);
        Ok(transcript)
    }

    /// A transcript for each of the exercise's cases, from the program that is given for it.
    pub fn run_each<'p>(
        &self,
        exercise: &Exercise,
        program: impl Fn(&Case) -> &'p Program + Sync,
    ) -> Result<Vec<Transcript>> {
        // Other threads take some of the cases, and their log lines should name the student too.
        let span = tracing::Span::current();
        let run =
            |case: &Case| span.in_scope(|| self.run_for_judging(exercise, program(case), case));
        exercise.cases.par_iter().map(run).collect()
    }

    pub fn has_sanitizers(&self) -> bool {
        let (recipe, sources) =
            (Recipe::default(), [SourceText::new("empty.c", "int main(void) {}")]);
        let variant = Variant { check: Some(Check::Sanitizers), ..Variant::default() };
        let request = Request { variant, ..self.request(&recipe, &sources) };
        crate::build::with_gcc(&request, &Adaptation::default(), &[])
            .is_ok_and(|build| build.program.is_some())
    }
}

/// A command may read any file of the machine.
fn has_a_command(exercise: &Exercise) -> bool {
    let tools = [exercise.reference.as_ref(), exercise.generator.as_ref(), exercise.checker()];
    tools.iter().any(|tool| matches!(tool, Some(Reference::Command(_))))
}
