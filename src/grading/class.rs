//! Grades a whole class into a results folder.

use std::path::Path;
use std::sync::Arc;

use anyhow::Result;
use rayon::prelude::*;

use super::plan::{Plan, provenance};
use super::student::{Graded, grade};
use crate::build::{Compiler, Gcc};
use crate::diagnosis::Depth;
use crate::model::{Assignment, Class, Exercise, History, Notice, Record, Submission};
use crate::sandbox::{JobCache, Sandbox};
use crate::store::{self, Results};
use crate::testing::{Runner, Shared, Stamps, stamps};
use crate::{assignment, authoring, language};

/// Student ids never start with a dot.
const RUNTIME_CACHE: &str = ".runtime";
const REFERENCE_CACHE: &str = ".reference";

pub struct ClassRun<'a> {
    pub(super) assignment: &'a Assignment,
    /// The folder of the results, which holds the cache.
    pub(super) folder: &'a Path,
    pub(super) runner: Runner,
    /// Absent if nothing is to be remembered.
    pub(super) salt: Option<[u8; 32]>,
}

/// How programs are run.
#[derive(Clone, Copy)]
pub struct RunMode {
    pub is_confined: bool,
    pub uses_cache: bool,
}

/// A runner for an assignment that was found fit to grade by. No class is graded without one.
pub struct Vetted {
    runner: Runner,
    salt: Option<[u8; 32]>,
    /// What staff should know about the assignment before they use its marks.
    notices: Vec<Notice>,
    /// By name. They are written only when grading starts, so that a refusal leaves the results as
    /// they were.
    new_caches: Vec<(&'static str, Vec<u8>)>,
}

impl Vetted {
    /// Fails with [`authoring::Unfit`] if marks would be wrong. It only reads the cache of the
    /// results in `folder`.
    pub fn new(assignment: &Assignment, folder: Option<&Path>, mode: RunMode) -> Result<Self> {
        let mut vetted = Self::on_trust(assignment, folder, mode)?;
        // The tests vouch for the built-in ones.
        if !assignment::is_bundled(assignment) {
            let Self { runner, salt, notices, new_caches } = &mut vetted;
            let file = folder.map(|folder| Results::cache_file_in(folder, REFERENCE_CACHE));
            let (found, cache) =
                with_cache_file(&runner.sandbox, *salt, file.as_deref(), |sandbox| {
                    authoring::vet_for_grading(&runner.in_sandbox(sandbox), &assignment.exercises)
                })?;
            *notices = found;
            if let Some(cache) = cache {
                new_caches.push((REFERENCE_CACHE, cache));
            }
        }
        Ok(vetted)
    }

    pub fn notices(&self) -> &[Notice] {
        &self.notices
    }

    pub fn store_caches(&self, folder: &Path) {
        for (name, cache) in &self.new_caches {
            store::replace_cache(&Results::cache_file_in(folder, name), cache);
        }
    }

    /// With the instructor's programs that are built already.
    pub fn with_shared(mut self, shared: Shared) -> Self {
        self.runner.shared = shared.into();
        self
    }

    /// For work that changes no mark, or for an assignment that another process has vetted.
    pub fn on_trust(assignment: &Assignment, folder: Option<&Path>, mode: RunMode) -> Result<Self> {
        let gcc = Gcc::or_absent();
        let sandbox =
            if mode.is_confined { Sandbox::confined(gcc.folders())? } else { Sandbox::open()? };
        let provenance = provenance(assignment, &History::default());
        let tools = format!("{} {} {:?}", provenance.grader, provenance.compiler, sandbox.tier());
        let salt = mode.uses_cache.then(|| *blake3::hash(tools.as_bytes()).as_bytes());
        let file = folder.map(|folder| Results::cache_file_in(folder, RUNTIME_CACHE));
        let (compiler, new_caches) = if mode.uses_cache {
            let (compiler, cache) = Compiler::cached(gcc, &sandbox, file.as_deref())?;
            (compiler, vec![(RUNTIME_CACHE, cache)])
        } else {
            (Compiler::new(gcc, &sandbox)?, Vec::new())
        };
        let stamps = if mode.uses_cache { stamps(assignment)? } else { Stamps::default() };
        Ok(Self {
            runner: Runner::with(compiler, sandbox, stamps),
            salt,
            notices: Vec::new(),
            new_caches,
        })
    }
}

impl<'a> ClassRun<'a> {
    pub fn new(assignment: &'a Assignment, folder: &'a Path, vetted: Vetted) -> Self {
        vetted.store_caches(folder);
        Self { assignment, folder, runner: vetted.runner, salt: vetted.salt }
    }

    /// The names of the cache's files that serve one student. The first is shared with the others.
    pub fn cache_names(id: &str) -> [String; 2] {
        [RUNTIME_CACHE.to_owned(), id.to_owned()]
    }

    pub fn is_as_root(&self) -> bool {
        self.runner.sandbox.is_as_root()
    }

    pub fn grade_student(&self, submission: &Submission) -> Result<Record> {
        let [record] = self.grade_each(&submission.student.id, [submission])?;
        Ok(record)
    }

    /// For several submissions of one student, which then share their builds and runs.
    pub fn grade_each<const N: usize>(
        &self,
        id: &str,
        submissions: [&Submission; N],
    ) -> Result<[Record; N]> {
        self.with_cache_of(id, |runner| {
            let records = submissions.map(|submission| {
                grade(runner, self.assignment, submission, Depth::Explanations).record
            });
            for record in &records {
                self.keep_locations(runner, record);
            }
            Ok(records)
        })
    }

    /// The record, with all that the cache knows about its bugs, and what is still to be found out.
    fn mark(
        &self,
        submission: &Submission,
        history: &History,
        depth: Depth,
    ) -> Result<(Record, Left)> {
        let id = &submission.student.id;
        self.with_cache_of(id, |runner| {
            let Graded { mut record, is_unexplained } =
                grade(runner, self.assignment, submission, depth);
            self.keep_locations(runner, &record);
            let is_located =
                self.add_known_locations(runner, &mut record, |name| history.locates(id, name))?;
            let left = match (is_unexplained, is_located) {
                (true, _) => Left::Explaining,
                (false, false) => Left::Locating,
                (false, true) => Left::Nothing,
            };
            Ok((record, left))
        })
    }

    pub(super) fn with_cache_of<T>(
        &self,
        id: &str,
        work: impl FnOnce(&Runner) -> Result<T>,
    ) -> Result<T> {
        let file = Results::cache_file_in(self.folder, id);
        let work = |sandbox| work(&self.runner.in_sandbox(sandbox));
        let (done, cache) = with_cache_file(&self.runner.sandbox, self.salt, Some(&file), work)?;
        if let Some(cache) = cache {
            store::replace_cache(&file, &cache);
        }
        Ok(done)
    }
}

/// The first step that a student's record still needs, once it has its marks.
#[derive(Clone, Copy, PartialEq)]
enum Left {
    Explaining,
    Locating,
    Nothing,
}

/// Is told how the grading of a class goes.
pub trait Observer: Sync {
    /// Whether it wants the marks before the explanations. That costs a little time in all.
    fn wants_early_marks(&self) -> bool;

    fn on_student(&self);

    /// All marks are final, and the failures of so many students are explained next.
    fn on_marks(&self, class: &Class, students_left: usize) -> Result<()>;
}

/// Stores a record for each of the plan's students, and returns the class, which is not yet
/// committed.
///
/// Explaining failures takes longer than marking, so it has a second round.
pub fn grade_class(
    plan: &Plan,
    results: &Results,
    vetted: Vetted,
    observer: &impl Observer,
) -> Result<Class> {
    let Plan { assignment, history, intake } = plan;
    require_compiler(assignment, &intake.submissions)?;
    let mut class = plan.class()?;
    class.notices.splice(..0, vetted.notices.clone());
    let run = ClassRun::new(assignment, results.folder(), vetted);
    // The second round takes the first one's builds and runs from the cache.
    let depth = if observer.wants_early_marks() && run.salt.is_some() {
        Depth::Marks
    } else {
        Depth::Explanations
    };

    let writer = results.record_writer();
    let mark_and_store = |submission: &Submission| -> Result<_> {
        let (record, left) = run.mark(submission, history, depth)?;
        observer.on_student();
        Ok((writer.add(record)?, left))
    };
    let marked: Vec<_> =
        intake.submissions.par_iter().with_max_len(1).map(mark_and_store).collect::<Result<_>>()?;
    writer.finish()?;
    let mut unfinished = Vec::new();
    for (submission, (name, left)) in intake.submissions.iter().zip(marked) {
        class.records.insert(submission.student.id.clone(), name);
        if left != Left::Nothing {
            unfinished.push((submission, left));
        }
    }
    if unfinished.is_empty() {
        return Ok(class);
    }
    observer.on_marks(&class, unfinished.len())?;

    let writer = results.record_writer();
    let explain_and_store = |(submission, left): (&Submission, Left)| -> Result<_> {
        let id = &submission.student.id;
        let mut record = if left == Left::Explaining {
            run.grade_student(submission)?
        } else {
            results.record(&class.records[id])?
        };
        run.locate(&mut record, |exercise| history.locates(id, exercise))?;
        observer.on_student();
        Ok((id.clone(), writer.add(record)?))
    };
    let explained: Vec<_> =
        unfinished.into_par_iter().with_max_len(1).map(explain_and_store).collect::<Result<_>>()?;
    writer.finish()?;
    class.records.extend(explained);
    Ok(class)
}

/// Does `work` with the cache in `file`. Also returns what the file should hold now, if that is
/// something else.
fn with_cache_file<T>(
    sandbox: &Sandbox,
    salt: Option<[u8; 32]>,
    file: Option<&Path>,
    work: impl FnOnce(Sandbox) -> Result<T>,
) -> Result<(T, Option<Vec<u8>>)> {
    let (Some(salt), Some(file)) = (salt, file) else {
        // Even with no cache, a file that was tried to find its exercise need not be built and run
        // again.
        return Ok((work(sandbox.with_cache(&Arc::new(JobCache::new([0; 32], &[]))))?, None));
    };
    let cache = Arc::new(JobCache::new(salt, &std::fs::read(file).unwrap_or_default()));
    let done = work(sandbox.with_cache(&cache))?;
    Ok((done, cache.to_bytes()?))
}

/// Fails if gcc is missing and some of this work needs it, so that results are not replaced by
/// ungraded ones.
fn require_compiler(assignment: &Assignment, submissions: &[Submission]) -> Result<()> {
    let needs_it = |exercise: &Exercise, name: &str| {
        let recipe = &exercise.recipe;
        let is_self_contained = language::of_exercise(exercise.for_file(name)).is_built_in()
            || (recipe.is_interpreted() && recipe.build.is_none());
        exercise.is_tested() && !is_self_contained
    };
    let is_needed = |submission: &Submission| {
        assignment.exercises.iter().any(|exercise| {
            let mut files = submission
                .files
                .get(&exercise.name)
                .into_iter()
                .flatten()
                .chain(submission.candidates());
            files.any(|file| needs_it(exercise, &file.name))
        })
    };
    if submissions.iter().any(is_needed) { Gcc::find().map(drop) } else { Ok(()) }
}
