//! Grades a whole class into a results folder.

use std::path::Path;
use std::sync::Arc;

use anyhow::Result;
use rayon::prelude::*;

use super::plan::Plan;
use super::student::grade;
use crate::assignment;
use crate::authoring;
use crate::build::{Compiler, Gcc};
use crate::language;
use crate::model::{Assignment, Class, Exercise, Notice, Provenance, Record, Submission};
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

/// How programs are run.
#[derive(Clone, Copy)]
pub struct Manner {
    pub is_confined: bool,
    pub uses_cache: bool,
}

impl<'a> ClassRun<'a> {
    pub fn new(
        assignment: &'a Assignment,
        results: &'a Results,
        provenance: &Provenance,
        manner: Manner,
    ) -> Result<Self> {
        let gcc = Gcc::or_absent();
        let sandbox = if manner.is_confined { Sandbox::confined(gcc.folders())? } else { Sandbox::open()? };
        let tools = format!("{} {} {:?}", provenance.grader, provenance.compiler, sandbox.tier());
        let salt = manner.uses_cache.then(|| *blake3::hash(tools.as_bytes()).as_bytes());
        let compiler =
            with_cache(&sandbox, salt, &results.cache_file(RUNTIME_CACHE), |sandbox| Compiler::new(gcc, &sandbox))?;
        let stamps = if manner.uses_cache { stamps(assignment)? } else { Stamps::default() };
        Ok(Self { assignment, results, runner: Runner::with(compiler, sandbox, stamps), salt })
    }

    pub fn is_as_root(&self) -> bool {
        self.runner.sandbox.is_as_root()
    }

    /// What staff should know about the assignment before they use its marks. The tests vouch for the built-in ones.
    fn assignment_notices(&self) -> Result<Vec<Notice>> {
        if assignment::is_bundled(self.assignment) {
            return Ok(Vec::new());
        }
        with_cache(&self.runner.sandbox, self.salt, &self.results.cache_file(REFERENCE_CACHE), |sandbox| {
            let runner = self.runner.in_sandbox(sandbox);
            Ok(self.assignment.exercises.iter().flat_map(|exercise| authoring::notices(&runner, exercise)).collect())
        })
    }

    pub fn grade_student(&self, submission: &Submission) -> Result<Record> {
        with_cache(&self.runner.sandbox, self.salt, &self.results.cache_file(&submission.student.id), |sandbox| {
            Ok(grade(&self.runner.in_sandbox(sandbox), self.assignment, submission))
        })
    }
}

/// Stores a record for each of the plan's students, and returns the class, which is not yet committed.
pub fn grade_class(plan: &Plan, results: &Results, manner: Manner, on_student: impl Fn() + Sync) -> Result<Class> {
    let Plan { assignment, history, intake } = plan;
    require_compiler(assignment, &intake.submissions)?;
    let mut class = plan.class()?;
    let run = ClassRun::new(assignment, results, &class.provenance, manner)?;
    class.notices.splice(..0, run.assignment_notices()?);
    let writer = results.record_writer();
    let grade_and_store = |submission: &Submission| -> Result<_> {
        let (id, mut record) = (&submission.student.id, run.grade_student(submission)?);
        run.locate(&mut record, |exercise| history.locates(id, exercise))?;
        on_student();
        Ok((id.clone(), writer.add(record)?))
    };
    class.records = intake.submissions.par_iter().with_max_len(1).map(grade_and_store).collect::<Result<_>>()?;
    writer.finish()?;
    Ok(class)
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
fn require_compiler(assignment: &Assignment, submissions: &[Submission]) -> Result<()> {
    let needs_it = |exercise: &Exercise, name: &str| {
        let recipe = &exercise.recipe;
        let is_self_contained = language::of_exercise(exercise.for_file(name)).is_built_in()
            || (recipe.is_interpreted() && recipe.build.is_none());
        exercise.is_tested() && !is_self_contained
    };
    let is_needed = |submission: &Submission| {
        assignment.exercises.iter().any(|exercise| {
            let mut files = submission.files.get(&exercise.name).into_iter().flatten().chain(submission.candidates());
            files.any(|file| needs_it(exercise, &file.name))
        })
    };
    if submissions.iter().any(is_needed) { Gcc::find().map(drop) } else { Ok(()) }
}
