//! One assignment of the site, and its results. Both may be changed at the command line at any
//! time.

use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use anyhow::{Context, Result};
use jiff::Timestamp;
use walkdir::WalkDir;

use super::lock;
use super::watched::Watched;
use crate::assignment::COURSE_FILE;
use crate::grading::{self, Identity, RunMode, Vetted};
use crate::intake::Roster;
use crate::model::{Assignment, History, Notice, RECORD_FILE, RESULTS_FOLDER, Upload};
use crate::results::{GradedClass, Writer};
use crate::store::{Results, Which, file_stamp};
use crate::terminal::{say, warn};
use crate::testing::open_assignment;
use crate::text::visible_lines;

pub const SITE_RUN_MODE: RunMode = RunMode { is_confined: true, uses_cache: true };

pub struct Served {
    pub name: String,
    pub(super) folder: PathBuf,
    results_folder: PathBuf,
    course_file: PathBuf,
    pub(super) assignment: Watched<Assignment>,
    /// The assignment as it was when it was last found fit, and the notices on it.
    vetted: Mutex<Option<(Arc<Assignment>, Vec<Notice>)>>,
    roster: Watched<RosterInForce>,
    open: Watched<OpenResults>,
    class: Watched<GradedClass>,
    /// Held from counting a student's attempts until the new one is stored.
    pub(super) taking: Mutex<()>,
    /// Held with the results' lock for a run, which then is free or is another program's.
    pub(super) running: Mutex<()>,
    /// Why nothing can be graded now.
    problem: Mutex<Option<String>>,
}

pub struct OpenResults {
    pub results: Results,
    /// The same, for pages that read the whole class.
    pub remembering: Results,
    pub report_writer: Arc<Writer>,
}

struct RosterInForce {
    roster: Roster,
    /// Whether the class was graded with it.
    is_on_record: bool,
}

impl Served {
    pub(super) fn new(course: &Path, name: &str) -> Self {
        let (assignment, vetted, roster, open, class, taking, running, problem) =
            Default::default();
        Self {
            name: name.to_owned(),
            folder: course.join(name),
            results_folder: course.join(RESULTS_FOLDER).join(name),
            course_file: course.join(COURSE_FILE),
            assignment,
            vetted,
            roster,
            open,
            class,
            taking,
            running,
            problem,
        }
    }

    /// As its files are now. While they have a mistake, as they last were, so that hand-ins are
    /// still taken.
    pub fn assignment(&self) -> Result<Arc<Assignment>> {
        let stamp = |known: Option<&Assignment>| {
            // The folder may also hold large things that grading does not read. A mended mistake
            // may be anywhere.
            let cases = known
                .iter()
                .flat_map(|known| &known.exercises)
                .map(|it| self.folder.join(&it.name));
            let mut walks = vec![WalkDir::new(&self.folder).max_depth(2)];
            walks.extend(cases.map(|folder| WalkDir::new(folder).min_depth(2)));
            let files =
                walks.into_iter().flatten().flatten().filter(|entry| !entry.file_type().is_dir());
            file_stamp(&self.course_file)
                + &files.map(|entry| file_stamp(entry.path())).collect::<String>()
        };
        self.assignment.latest_good(stamp, || open_assignment(&self.folder))
    }

    /// Fails if it is unfit to grade by. It also fills the cache that the children start from.
    pub(super) fn vet(&self, assignment: &Arc<Assignment>) -> Result<Vec<Notice>> {
        let mut vetted = lock(&self.vetted);
        if let Some((_, notices)) =
            vetted.as_ref().filter(|(known, _)| Arc::ptr_eq(known, assignment))
        {
            return Ok(notices.clone());
        }
        self.ensure_folder_is_free()?;
        let found = Vetted::new(assignment, Some(&self.results_folder), SITE_RUN_MODE)?;
        found.store_caches(&self.results_folder);
        *vetted = Some((Arc::clone(assignment), found.notices().to_vec()));
        Ok(found.notices().to_vec())
    }

    fn ensure_folder_is_free(&self) -> Result<()> {
        Results::ensure_free(&self.results_folder, &[])
    }

    /// `None` until something is handed in. A gradebook would take empty results for a class of
    /// zeros.
    pub fn open_results(&self) -> Result<Option<Arc<OpenResults>>> {
        Results::exist_in(&self.results_folder).then(|| self.open_or_create_results()).transpose()
    }

    /// The same, made if need be.
    pub(super) fn open_or_create_results(&self) -> Result<Arc<OpenResults>> {
        let path = self.results_folder.join(RECORD_FILE);
        if !path.exists() {
            self.ensure_folder_is_free()?;
            Results::find(&self.results_folder)?
                .map_or_else(|| Results::create(&self.results_folder), Results::upgraded)?;
        }
        // After a restore it is another file.
        self.open.current(path.metadata()?.ino().to_string(), || {
            let results = Results::create(&self.results_folder)?;
            if results.has_class()? {
                Identity::of(&*self.assignment()?).ensure_owns(&results, false)?;
            }
            self.class.expire();
            self.roster.expire();
            let remembering = results.clone().remembering();
            Ok(OpenResults {
                results,
                report_writer: Writer::start(remembering.clone())?.into(),
                remembering,
            })
        })
    }

    /// `None` until someone is graded. It holds no lock; see [`Self::read_class`].
    pub(super) fn class(&self) -> Result<Option<Arc<GradedClass>>> {
        let Some(open) = self.open_results()? else { return Ok(None) };
        if !open.results.has_class()? {
            return Ok(None);
        }
        self.class
            .current(open.results.version()?, || GradedClass::open_unlocked(&open.results))
            .map(Some)
    }

    /// Reads a second time if a record was replaced meanwhile.
    pub fn read_class<T>(&self, read: impl Fn(&GradedClass) -> Result<T>) -> Result<Option<T>> {
        let attempt = || self.class()?.map(|graded| read(&graded)).transpose();
        attempt().or_else(|_| attempt())
    }

    pub fn uploads(&self, which: Which) -> Result<Vec<Upload>> {
        self.open_results()?.map_or(Ok(Vec::new()), |open| open.results.uploads(which))
    }

    fn roster(&self, assignment: &Assignment) -> Result<Arc<RosterInForce>> {
        let open = self.open_results()?;
        let option_count = open.as_ref().map(|open| open.results.option_count()).transpose()?;
        let file = assignment
            .course
            .as_ref()
            .and_then(|course| course.roster.as_deref())
            .with_context(|| say!("no-roster"))?;
        let stamp = format!("{option_count:?} {} {}", assignment.fingerprint, file_stamp(file));
        let read = || {
            let mut history =
                open.as_ref().map_or(Ok(History::default()), |open| open.results.options())?;
            let count = history.options.len();
            grading::add_course_roster(&mut history, assignment)?;
            let roster = grading::roster(assignment, &history)?;
            Ok(RosterInForce { roster, is_on_record: history.options.len() == count })
        };
        self.roster.latest_good(|_| stamp.clone(), read)
    }

    pub fn extension(&self, assignment: &Assignment, student: &str) -> Result<Option<Timestamp>> {
        Ok(self.roster(assignment)?.roster.find(student).and_then(|entry| entry.extension))
    }

    /// Whether the class was graded by this assignment and by the present roster.
    pub fn is_current(&self, assignment: &Assignment, graded: &GradedClass) -> Result<bool> {
        Ok(graded.class.provenance.assignment == assignment.fingerprint
            && self.roster(assignment)?.is_on_record)
    }

    /// For staff: why the assignment cannot be graded, or is served as it was before an edit.
    pub fn problem(&self) -> Option<String> {
        self.assignment
            .problem()
            .or_else(|| self.roster.problem())
            .or_else(|| lock(&self.problem).clone())
    }

    /// It is logged once.
    pub fn note_problem(&self, error: &anyhow::Error) {
        let problem = visible_lines(&format!("{error:#}"));
        if lock(&self.problem).replace(problem.clone()).as_ref() != Some(&problem) {
            warn(&format!("{}: {problem}", self.name));
        }
    }

    pub(super) fn clear_problem(&self) {
        *lock(&self.problem) = None;
    }
}
