//! A course while it is served: who may come in, what they hand in, and its grading. `server` puts
//! this on the web.
//!
//! An upload is stored in its assignment's record (`hand_in`), waits its turn (`queue`), and is
//! graded by an enclosed child (`child`), whose answer replaces that student's record (`grade`).
//! `standing` has what the student then sees.

mod child;
mod grade;
mod hand_in;
pub mod limits;
pub mod lti;
mod people;
mod queue;
mod served;
mod standing;
mod watched;

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use anyhow::{Context, Result};

pub use child::{CHILD_COMMAND, answer_request};
pub use hand_in::{Opening, shown_time};
pub use people::{People, Person};
pub use served::{OpenResults, Served};
pub use standing::{Progress, Standing};

use crate::assignment::{COURSE_FILE, MANIFEST};
use crate::model::{Course, RESULTS_FOLDER, Upload};
use crate::results;
use crate::store::{Accounts, Lock, Which, file_stamp};
use crate::terminal::say;
use child::Children;
use queue::{Job, Queue};
use watched::Watched;

pub struct Site {
    /// The course's, as a full path.
    folder: PathBuf,
    pub accounts: Accounts,
    people: Watched<People>,
    served: Mutex<HashMap<String, Arc<Served>>>,
    children: Children,
    queue: Queue,
    pub lti: lti::Tool,
    _only_server: Lock,
}

impl Site {
    /// Fails if the machine cannot confine uploads. Up to `cores` hand-ins are graded at once.
    pub fn open(course: &Course, cores: usize) -> Result<Self> {
        let folder = Path::new(".").join(&course.folder).canonicalize()?;
        let accounts = Accounts::open(&folder)?;
        let _only_server = accounts.lock_for_serving()?;
        std::fs::create_dir_all(folder.join(RESULTS_FOLDER))?;
        let (children, queue) = (Children::new(), Queue::new(cores));
        let (people, served, lti) = Default::default();
        let site = Self { folder, accounts, people, served, children, queue, lti, _only_server };
        site.children.probe(site.hidden_paths()?).with_context(|| say!("site-needs-namespaces"))?;
        Ok(site)
    }

    /// Takes up the uploads that an earlier server left ungraded, and starts the threads that work
    /// in the background.
    pub fn start(self: &Arc<Self>) -> Result<()> {
        let all = self.assignments()?;
        for served in &all {
            match served.uploads(Which::Waiting) {
                Ok(waiting) => {
                    for upload in &waiting {
                        self.queue.push(Job::for_upload(served, upload));
                    }
                }
                Err(error) => served.note_problem(&error),
            }
        }
        for _ in 0..self.queue.most_running() {
            let site = Arc::clone(self);
            std::thread::spawn(move || site.queue.work(|job| site.run(job)));
        }
        let site = Arc::clone(self);
        std::thread::spawn(move || {
            // Mistakes show now, and the first student does not wait for the check.
            for served in all {
                if let Err(error) =
                    served.assignment().and_then(|assignment| served.vet(&assignment))
                {
                    served.note_problem(&error);
                }
            }
            site.send_marks_forever();
        });
        Ok(())
    }

    /// What is still being graded stays in the queue, for the next server.
    pub fn stop(&self) -> Result<()> {
        self.queue.stop();
        for served in self.assignments()? {
            if let Some(record) = served.open_results()? {
                results::catch_up(&record.results)?;
            }
        }
        Ok(())
    }

    pub fn cores(&self) -> usize {
        self.queue.cores()
    }

    /// Whether the kernel, too, limits the memory of each hand-in.
    pub fn has_control_groups(&self) -> bool {
        self.children.has_control_groups()
    }

    /// As `course.toml` and the roster are now. While they have a mistake, as they last were.
    pub fn people(&self) -> Result<Arc<People>> {
        let stamp = |known: Option<&People>| {
            let roster = known.and_then(|people| people.course.roster.as_deref());
            file_stamp(&self.folder.join(COURSE_FILE)) + &roster.map(file_stamp).unwrap_or_default()
        };
        self.people.latest_good(stamp, || People::read(&self.folder))
    }

    /// The mistake in `course.toml` or the roster, if there is one.
    pub fn problem(&self) -> Option<String> {
        self.people.problem()
    }

    /// The assignments in the course's categories; or, if it has none, every assignment in its
    /// folder.
    fn assignment_names(&self) -> Result<Vec<String>> {
        let course = &self.people()?.course;
        let mut names: Vec<String> = course.assignments().cloned().collect();
        if course.categories.is_empty() {
            names.extend(
                self.folder
                    .read_dir()?
                    .flatten()
                    .filter_map(|entry| entry.file_name().into_string().ok()),
            );
            names.sort_by(|a, b| natord::compare(a, b));
        }
        names.retain(|name| self.folder.join(name).join(MANIFEST).is_file());
        Ok(names)
    }

    pub fn assignments(&self) -> Result<Vec<Arc<Served>>> {
        Ok(self.assignment_names()?.iter().map(|name| self.served(name)).collect())
    }

    pub fn assignment(&self, name: &str) -> Result<Option<Arc<Served>>> {
        Ok(self
            .assignment_names()?
            .iter()
            .find(|known| *known == name)
            .map(|name| self.served(name)))
    }

    fn served(&self, name: &str) -> Arc<Served> {
        let new = || Arc::new(Served::new(&self.folder, name));
        Arc::clone(lock(&self.served).entry(name.to_owned()).or_insert_with(new))
    }

    /// `None` also if it is another student's, and `person` is not staff.
    pub fn upload(&self, id: &str, person: &Person) -> Result<Option<(Arc<Served>, Upload)>> {
        for served in self.assignments()? {
            // One damaged record must not hide the uploads in the others.
            let found =
                served.uploads(Which::WithId(id)).inspect_err(|error| served.note_problem(error));
            if let Some(upload) = found.unwrap_or_default().pop() {
                return Ok(
                    (person.is_staff || person.has_id(&upload.student)).then_some((served, upload))
                );
            }
        }
        Ok(None)
    }

    /// What a child must not see.
    fn hidden_paths(&self) -> Result<Vec<PathBuf>> {
        let mut paths = vec![self.accounts.folder().to_owned(), self.folder.join(RESULTS_FOLDER)];
        paths.extend(self.people()?.course.private_files());
        Ok(paths)
    }
}

/// A thread that panicked has left nothing half done under any of the site's locks.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
