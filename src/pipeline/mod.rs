//! Hands values from each stage to the next, on all cores.

mod assess;
mod class;
mod desk;
mod diagnose;
mod expect;
mod generate;
mod identify;
mod mutants;
mod once;
mod shrink;
mod tools;
mod vet;

use std::sync::Arc;

use anyhow::{Result, bail};
use rayon::prelude::*;

pub use class::{ClassRun, provenance};
pub use desk::Desk;
pub use mutants::{Fate, INPUTS, Mutant};
pub use tools::REFERENCE_COMMAND;

use crate::assignment::{self, Need};
use crate::build::{Compiler, Gcc};
use crate::judge::Explanation;
use crate::model::{
    Assignment, Attempt, Case, CaseRecord, Compilation, Exercise, ExerciseRecord, Files, Recipe, Record, SourceFile,
    Submission, Transcript,
};
use crate::run::run_case;
use crate::sandbox::{Program, Sandbox};
use crate::{evidence, explain, judge, syntax, text};

/// Reads an assignment and makes sure that it can be graded by.
pub fn open(wanted: &std::path::Path) -> Result<Assignment> {
    let assignment = assignment::load(wanted, Need::ExpectedOutputs)?;
    for exercise in &assignment.exercises {
        if let Some(pattern) = judge::unstated_facts(exercise).first() {
            bail!(
                "exercise `{}`: no expected output holds `{pattern}`. Correct the pattern in \
                 assignment.toml, add a case that prints it, or run `grader expect`",
                exercise.name,
            );
        }
    }
    Ok(assignment)
}

/// A sandbox with a compiler that works in it.
#[derive(Clone)]
pub struct Workshop {
    sandbox: Sandbox,
    compiler: Arc<Compiler>,
    toolbox: Arc<tools::Toolbox>,
}

impl Workshop {
    pub fn new() -> Result<Self> {
        let gcc = Gcc::find()?;
        let sandbox = Sandbox::confined(gcc.folders())?;
        Ok(Self::with(Compiler::new(gcc, &sandbox)?, sandbox))
    }

    fn with(compiler: Compiler, sandbox: Sandbox) -> Self {
        Self { sandbox, compiler: compiler.into(), toolbox: Arc::default() }
    }

    /// Never fails: a fault leaves the exercise that it hit ungraded.
    pub fn grade(&self, assignment: &Assignment, submission: &Submission) -> Record {
        let mut identified = identify::identify(self, assignment, submission);
        let tried: Vec<_> =
            assignment.exercises.iter().map(|exercise| identified.attempts.remove(&exercise.name)).collect();
        let id = &submission.student.id;
        let grade_exercise = |(exercise, tried): (&Exercise, Option<_>)| {
            let (file, attempt) = tried.unwrap_or_else(|| match submission.files.get(&exercise.name) {
                Some(file) => (Some(file), self.attempt_or_fault(exercise, file)),
                None if submission.unopened.contains(&exercise.name) => (None, Attempt::Unopened),
                None => (None, Attempt::Missing),
            });
            let breaches = match &attempt {
                Attempt::Tested(compilation, _) => judge::breaches(&exercise.rules, compilation, id),
                _ => Vec::new(),
            };
            let deadline = assignment.deadline.as_ref();
            ExerciseRecord {
                name: exercise.name.clone(),
                file: exercise.file_of(id),
                points: exercise.points,
                path: file.map(|file| file.path.clone()),
                smallest_failure: self.smallest_failure(exercise, file, &attempt),
                attempt,
                breaches,
                lateness: file.and_then(|file| deadline?.lateness(file.arrival, submission.extension)),
            }
        };
        Record {
            student: submission.student.clone(),
            exercises: assignment.exercises.par_iter().zip(tried).map(grade_exercise).collect(),
            notices: [submission.notices.clone(), identified.notices].concat(),
            other_versions: [submission.other_versions.clone(), identified.other_versions].concat(),
        }
    }

    fn attempt_or_fault(&self, exercise: &Exercise, file: &SourceFile) -> Attempt {
        self.attempt(exercise, file).unwrap_or_else(|fault| Attempt::Ungraded(format!("{fault:#}")))
    }

    fn attempt(&self, exercise: &Exercise, file: &SourceFile) -> Result<Attempt> {
        let (mut compilation, program) = self.compile(exercise, file)?;
        compilation.notes.extend(explain::notes_on_log(&compilation.log, &compilation.file));
        let Some(program) = program else {
            return Ok(Attempt::NotCompiled(compilation));
        };
        let transcripts = self.run_all(exercise, &program)?;
        let mut findings = self.assess(exercise, &exercise.cases.iter().zip(&transcripts).collect::<Vec<_>>())?;
        self.diagnose(exercise, file, &mut compilation, &mut findings)?;
        let record = |((case, transcript), findings): ((&Case, _), Vec<_>)| CaseRecord {
            name: case.name.clone(),
            weight: case.weight,
            hidden: case.hidden,
            shares: judge::shares(exercise, case, &findings),
            evidence: (!findings.is_empty())
                .then(|| evidence::gather(exercise, &program.name(), case, &transcript, &findings)),
            findings,
        };
        Ok(Attempt::Tested(compilation, exercise.cases.iter().zip(transcripts).zip(findings).map(record).collect()))
    }

    fn run_all(&self, exercise: &Exercise, program: &Program) -> Result<Vec<Transcript>> {
        let run = |case| {
            let mut transcript = run_case(&self.sandbox, program, &[], exercise, case)?;
            transcript.files.retain(|name, _| case.expected.files.contains_key(name));
            Ok(transcript)
        };
        exercise.cases.par_iter().map(run).collect()
    }

    /// How the judge reads a program's output, in all cases or in the one named. Empty if it does not compile.
    pub fn explain(&self, exercise: &Exercise, file: &SourceFile, case: Option<&str>) -> Result<Vec<Explanation>> {
        let Some(program) = self.compile(exercise, file)?.1 else { return Ok(Vec::new()) };
        let transcripts = self.run_all(exercise, &program)?;
        let only = exercise.cases.iter().position(|each| Some(each.name.as_str()) == case);
        Ok(judge::explain(exercise, &exercise.cases.iter().zip(&transcripts).collect::<Vec<_>>(), only))
    }

    fn compile(&self, exercise: &Exercise, file: &SourceFile) -> Result<(Compilation, Option<Program>)> {
        let source = text::decode(&file.bytes);
        let notes = if exercise.recipe.allow_old_habits { syntax::old_habits(&source) } else { Vec::new() };
        // Other files and commands refer to it by the name that was asked for.
        let keeps_name = exercise.recipe.is_single_file() || exercise.file.contains("{id}");
        let name = if keeps_name { &file.name } else { &exercise.file };
        self.compiler.compile(&self.sandbox, &exercise.recipe, name, source, companions(&exercise.recipe, file), notes)
    }
}

/// The files beside `file` that go into its build, as UTF-8.
fn companions(recipe: &Recipe, file: &SourceFile) -> Files {
    let taken = file.beside.iter().filter(|(name, _)| **name != file.name && recipe.takes(name));
    taken.map(|(name, bytes)| (name.clone(), text::decode(bytes).into_bytes())).collect()
}
