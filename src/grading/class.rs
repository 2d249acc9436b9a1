//! Grades a whole class into a results folder.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

use anyhow::Result;
use rayon::prelude::*;

use super::student::grade;
use crate::assignment;
use crate::authoring;
use crate::build::{Compiler, Gcc};
use crate::language;
use crate::model::{Assignment, Attempt, Exercise, Notice, Provenance, Submission};
use crate::sandbox::{Memo, Sandbox};
use crate::store::{self, Results};
use crate::testing::{Runner, Stamps, stamps};

/// Student ids never start with a dot.
const RUNTIME_CACHE: &str = ".runtime";
const REFERENCE_CACHE: &str = ".reference";

pub struct ClassRun<'a> {
    pub(super) assignment: &'a Assignment,
    pub(super) results: &'a Results,
    pub(super) runner: Runner,
    /// Absent if nothing is to be remembered.
    pub(super) salt: Option<[u8; 32]>,
}

pub struct Graded {
    pub records: BTreeMap<String, String>,
    /// For each student with ungraded work, the id and the reason.
    pub faults: Vec<String>,
}

impl<'a> ClassRun<'a> {
    pub fn new(
        assignment: &'a Assignment,
        results: &'a Results,
        provenance: &Provenance,
        is_confined: bool,
        remembers: bool,
    ) -> Result<Self> {
        let gcc = Gcc::or_absent();
        let sandbox = if is_confined { Sandbox::confined(gcc.folders())? } else { Sandbox::open()? };
        let tools = format!("{} {} {:?}", provenance.grader, provenance.compiler, sandbox.tier());
        let salt = remembers.then(|| *blake3::hash(tools.as_bytes()).as_bytes());
        let compiler =
            with_cache(&sandbox, salt, &results.cache_file(RUNTIME_CACHE), |sandbox| Compiler::new(gcc, &sandbox))?;
        let stamps = if remembers { stamps(assignment)? } else { Stamps::default() };
        Ok(Self { assignment, results, runner: Runner::with(compiler, sandbox, stamps), salt })
    }

    pub fn is_as_root(&self) -> bool {
        self.runner.sandbox.is_as_root()
    }

    /// What staff should know about the assignment before they use its marks. The tests vouch for the built-in ones.
    pub fn assignment_notices(&self) -> Result<Vec<Notice>> {
        if assignment::is_bundled(self.assignment) {
            return Ok(Vec::new());
        }
        with_cache(&self.runner.sandbox, self.salt, &self.results.cache_file(REFERENCE_CACHE), |sandbox| {
            let runner = self.runner.in_sandbox(sandbox);
            Ok(self.assignment.exercises.iter().flat_map(|exercise| authoring::notices(&runner, exercise)).collect())
        })
    }

    /// Stores a record for each student. It fails only if one cannot be stored.
    pub fn grade(&self, submissions: &[Submission], on_student: impl Fn() + Sync) -> Result<Graded> {
        let grade_student = |submission: &Submission| -> Result<_> {
            let id = &submission.student.id;
            let record = with_cache(&self.runner.sandbox, self.salt, &self.results.cache_file(id), |sandbox| {
                Ok(grade(&self.runner.in_sandbox(sandbox), self.assignment, submission))
            })?;
            let fault = record.exercises.iter().find_map(|exercise| match &exercise.attempt {
                Attempt::Ungraded(reason) => Some(format!("{id}: {reason}")),
                Attempt::Unopened | Attempt::Unidentified => Some(format!("{id}: see the note on this student")),
                _ => None,
            });
            on_student();
            Ok(((id.clone(), self.results.add_record(record)?), fault))
        };
        let graded: Vec<_> = submissions.par_iter().with_max_len(1).map(grade_student).collect::<Result<_>>()?;
        let (records, faults): (_, Vec<_>) = graded.into_iter().unzip();
        Ok(Graded { records, faults: faults.into_iter().flatten().collect() })
    }
}

fn with_cache<T>(
    sandbox: &Sandbox,
    salt: Option<[u8; 32]>,
    file: &Path,
    work: impl FnOnce(Sandbox) -> Result<T>,
) -> Result<T> {
    // Even with no cache, a file that was tried to find its exercise need not be built and run again.
    let Some(salt) = salt else { return work(sandbox.remembering(&Arc::new(Memo::new([0; 32], &[])))) };
    let memo = Arc::new(Memo::new(salt, &std::fs::read(file).unwrap_or_default()));
    let done = work(sandbox.remembering(&memo))?;
    if let Some(bytes) = memo.to_bytes()? {
        store::replace_cache(file, &bytes);
    }
    Ok(done)
}

/// Fails if gcc is missing and some of this work needs it, so that results are not replaced by ungraded ones.
pub fn require_compiler(assignment: &Assignment, submissions: &[Submission]) -> Result<()> {
    let needs_it = |exercise: &Exercise, name: &str| {
        let recipe = &exercise.recipe;
        let is_self_contained = language::of_exercise(exercise.for_file(name)).is_built_in()
            || (recipe.is_interpreted() && recipe.build.is_none());
        exercise.is_tested() && !is_self_contained
    };
    let is_needed = |submission: &Submission| {
        assignment.exercises.iter().any(|exercise| {
            let files =
                submission.files.get(&exercise.name).into_iter().chain(submission.candidates.iter().map(|it| &it.file));
            let on_record =
                submission.on_record.get(&exercise.name).into_iter().flatten().flat_map(|it| it.sources.first());
            files.map(|file| &file.name).chain(on_record.map(|main| &main.name)).any(|name| needs_it(exercise, name))
        })
    };
    if submissions.iter().any(is_needed) { Gcc::find().map(drop) } else { Ok(()) }
}
