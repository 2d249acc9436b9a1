//! The results folder on disk.
//!
//! One transaction stores a run's hand-ins and makes its records the folder's results. So a run
//! that is cut short leaves the earlier results whole. Reports are written afterwards, and can
//! always be written again.

mod accounts;
mod database;
mod decisions;
mod earlier_work;
mod history;
mod migrate;
mod output;
mod records;
mod replace;
mod reports;
mod similarity;
mod uploads;

use std::collections::{BTreeSet, HashMap};
use std::fs::{self, File, TryLockError};
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard};

use anyhow::{Context, Result, bail, ensure};

pub use accounts::{Accounts, LineItem, Member, SESSION_LASTS, random_token};
pub use database::Damaged;
pub use output::OutputFolder;
pub use replace::{replace, replace_cache};
pub use uploads::{UploadRecord, Which};

use crate::model::{Class, FileKind, Ground, History, RECORD_FILE, Record};
use crate::terminal::say;
use database::{Database, RECORD, all_in, document, has_document, set_document};

const CLASS: &str = "class";
/// Holds locks and the cache, which can be lost. Formats 1 to 5 also kept their records there.
const SCRATCH: &str = ".grader";
const RUN_LOCK: &str = "run.lock";
const READING_LOCK: &str = "reports.lock";
const WRITING_LOCK: &str = "writing.lock";

#[derive(Clone)]
pub struct Results {
    folder: PathBuf,
    database: Database,
    /// Whether the folder has an earlier format, and the database is a migrated copy in memory.
    needs_upgrade: bool,
    memory: Option<Arc<Mutex<BriefRecords>>>,
}

/// By name, which stands for the content.
type BriefRecords = HashMap<String, Arc<Record>>;

/// Released when dropped, or when the process ends in any way. A folder that cannot be written has
/// no lock to hold.
pub struct Lock(#[expect(dead_code, reason = "held for its lock")] Option<File>);

/// What becomes of the history on record when a class is committed.
#[derive(Clone, Copy)]
pub enum NewHistory<'h> {
    /// The one on record, with more at its end.
    Longer(&'h History),
    /// It takes the place of the one on record. The comparison for similarity goes too, since it
    /// quotes sources.
    Other(&'h History),
}

/// One student's new record.
pub struct GradedStudent {
    pub record: Record,
    /// The keys of the hand-ins that it was made from.
    pub hand_ins: BTreeSet<String>,
    /// The id of the upload that it is the answer to, and that upload's own record.
    pub upload: Option<(String, UploadRecord)>,
}

impl Results {
    pub fn exist_in(folder: &Path) -> bool {
        folder.join(RECORD_FILE).is_file() || migrate::is_old(folder)
    }

    /// The finished results in `folder`, if it has any. This changes nothing there.
    pub fn find(folder: &Path) -> Result<Option<Self>> {
        reports::refuse_newer(folder)?;
        let results = |database, needs_upgrade| {
            Ok(Some(Self { folder: folder.canonicalize()?, database, needs_upgrade, memory: None }))
        };
        match Database::open(&folder.join(RECORD_FILE), &RECORD)? {
            Some(database) if database.read(|tables| has_document(tables, CLASS))? => {
                results(database, false)
            }
            _ if migrate::is_old(folder) => results(migrate::migrated(folder)?, true),
            _ => Ok(None),
        }
    }

    /// For reading. [`Self::upgraded`] makes them ready for a change.
    pub fn open(folder: &Path) -> Result<Self> {
        Self::find(folder)?.with_context(|| say!("no-finished-results", path = folder.display()))
    }

    /// Results that may hold nothing yet.
    pub fn create(folder: &Path) -> Result<Self> {
        let path = folder.join(RECORD_FILE);
        let made = fs::create_dir_all(path.with_file_name("")).and_then(|()| folder.canonicalize());
        let folder =
            made.with_context(|| say!("cannot-create-results", path = folder.display()))?;
        Ok(Self {
            folder,
            database: Database::create(&path, &RECORD)?,
            needs_upgrade: false,
            memory: None,
        })
    }

    /// Stores results of an earlier format in today's.
    pub fn upgraded(self) -> Result<Self> {
        if !self.needs_upgrade {
            return Ok(self);
        }
        let _others = self.lock_for_reading()?;
        // Another command may have done it meanwhile.
        if migrate::is_old(&self.folder) {
            migrate::store(&self.database, &self.folder)?;
        }
        Self::open(&self.folder)
    }

    /// Moves a database that cannot be read out of the way.
    pub fn set_damaged_aside(folder: &Path) -> Result<()> {
        let path = folder.join(RECORD_FILE);
        let aside = path.with_extension(format!("damaged-{}", jiff::Timestamp::now().as_second()));
        fs::rename(&path, aside).with_context(|| say!("cannot-rename", path = path.display()))
    }

    /// Keeps the brief records that it reads, for a server that needs them all again and again.
    pub fn remembering(self) -> Self {
        Self { memory: Some(Arc::default()), ..self }
    }

    /// Frees the memory that [`Self::remembering`] has taken.
    pub fn forget(&self) {
        if let Some(mut memory) = self.memory() {
            memory.clear();
        }
    }

    /// Changes with the record or the decisions.
    pub fn version(&self) -> Result<String> {
        Ok(format!(
            "{:?} {}",
            self.database.version()?,
            file_stamp(&self.folder.join(decisions::FILE))
        ))
    }

    fn memory(&self) -> Option<MutexGuard<'_, BriefRecords>> {
        self.memory.as_ref()?.lock().ok()
    }

    /// Results that no run is working on. While the lock lives, none can start.
    pub fn open_at_rest(folder: &Path) -> Result<(Self, Lock)> {
        let shown = folder.display();
        ensure!(folder.exists(), say!("does-not-exist", path = shown));
        // A copy of the folder may have come without its lock.
        let file = File::open(folder.join(SCRATCH).join(RUN_LOCK)).ok();
        match file.as_ref().map(File::try_lock_shared) {
            Some(Err(TryLockError::WouldBlock)) => bail!(say!("results-in-progress", path = shown)),
            Some(Err(TryLockError::Error(error))) => {
                bail!(say!("cannot-lock-because", path = shown, error))
            }
            _ => (),
        }
        match Self::find(folder)? {
            Some(results) => Ok((results, Lock(file))),
            None if file.is_some() => bail!(say!("results-cut-short", path = shown)),
            None => bail!(say!("no-finished-results", path = shown)),
        }
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    pub fn student_folder(&self, id: &str) -> PathBuf {
        self.folder.join("students").join(id)
    }

    /// `name` is a student's id, or starts with a dot, as no id does.
    pub fn cache_file(&self, name: &str) -> PathBuf {
        Self::cache_file_in(&self.folder, name)
    }

    /// The same for a folder that may hold no results yet.
    pub fn cache_file_in(folder: &Path, name: &str) -> PathBuf {
        folder.join(SCRATCH).join("cache").join(name)
    }

    /// Held from reading the history until the new one is committed.
    pub fn lock_for_run(&self) -> Result<Lock> {
        self.lock(RUN_LOCK, || {
            eprintln!("{}", say!("waiting-for-run", path = self.folder.display()))
        })
    }

    /// The same, or `None` if a run has it.
    pub fn try_lock_for_run(&self) -> Result<Option<Lock>> {
        self.try_lock(RUN_LOCK)
    }

    /// Held, briefly, while decisions are made or records are read.
    pub fn lock_for_reading(&self) -> Result<Lock> {
        self.lock(READING_LOCK, || ())
    }

    /// Held while reports are written, which does not hold up decisions. It is taken before the
    /// lock for reading.
    pub fn lock_for_writing(&self) -> Result<Lock> {
        self.lock(WRITING_LOCK, || ())
    }

    fn lock(&self, name: &str, on_wait: impl FnOnce()) -> Result<Lock> {
        let Some(file) = self.lock_file(name)? else { return Ok(Lock(None)) };
        if file.try_lock().is_err() {
            on_wait();
            file.lock().with_context(|| {
                say!("cannot-lock", path = self.folder.join(SCRATCH).join(name).display())
            })?;
        }
        Ok(Lock(Some(file)))
    }

    fn try_lock(&self, name: &str) -> Result<Option<Lock>> {
        let file = self.lock_file(name)?;
        Ok(file.as_ref().is_none_or(|file| file.try_lock().is_ok()).then_some(Lock(file)))
    }

    /// `None` if the folder cannot be written.
    fn lock_file(&self, name: &str) -> Result<Option<File>> {
        use std::io::ErrorKind::{PermissionDenied, ReadOnlyFilesystem};
        let path = self.folder.join(SCRATCH).join(name);
        let made = fs::create_dir_all(self.folder.join(SCRATCH)).and_then(|()| File::create(&path));
        match made.or_else(|error| File::open(&path).map_err(|_| error)) {
            Err(error) if matches!(error.kind(), PermissionDenied | ReadOnlyFilesystem) => Ok(None),
            opened => opened.map(Some).with_context(|| say!("cannot-open", path = path.display())),
        }
    }

    pub fn has_class(&self) -> Result<bool> {
        self.database.read(|tables| has_document(tables, CLASS))
    }

    /// `None` until the first run is committed.
    pub fn class_so_far(&self) -> Result<Option<Class>> {
        self.database.read(|tables| document(tables, CLASS))
    }

    pub fn class(&self) -> Result<Class> {
        let class = self
            .class_so_far()?
            .with_context(|| say!("no-finished-results", path = self.folder.display()))?;
        if let Some(mut memory) = self.memory().filter(|memory| memory.len() > class.records.len())
        {
            let current = BTreeSet::from_iter(class.records.values());
            memory.retain(|name, _| current.contains(name));
        }
        Ok(class)
    }

    pub fn history(&self) -> Result<History> {
        self.database.read(|tables| {
            Ok(History { uploads: uploads::read(tables, Which::All)?, ..history::read(tables)? })
        })
    }

    /// A history that has only the options.
    pub fn options(&self) -> Result<History> {
        self.database.read(|tables| history::with_options(tables, Vec::new()))
    }

    pub fn option_count(&self) -> Result<u32> {
        self.database.read(|tables| {
            Ok(tables.query_row("SELECT count(*) FROM options", [], |row| row.get(0))?)
        })
    }

    /// As much of the history as bears on one student. Of the uploads that wait, it has only the
    /// one with the id `new_upload`.
    pub fn history_of(&self, student: &str, new_upload: Option<&str>) -> Result<History> {
        self.database.read(|tables| {
            let mut history = history::read(tables)?;
            // A correction may give a student another's upload.
            let has_corrections = history.file(FileKind::Corrections).is_some();
            history.uploads = uploads::read(
                tables,
                if has_corrections { Which::All } else { Which::OfStudent(student) },
            )?;
            history.uploads.retain(|upload| upload.is_graded || Some(&*upload.id) == new_upload);
            Ok(history)
        })
    }

    /// The oldest first.
    pub fn grounds(&self) -> Result<Vec<Ground>> {
        self.database.read(|tables| all_in(tables, "grounds"))
    }

    /// Makes `class` the folder's results, and adds the `grounds`. All three locks must be held.
    pub fn commit(&self, class: &Class, history: NewHistory, grounds: &[Ground]) -> Result<()> {
        ensure!(!self.needs_upgrade, say!("results-need-upgrade"));
        self.database.write(|tables| {
            if let NewHistory::Other(_) = history {
                history::clear(tables)?;
                earlier_work::clear(tables)?;
                tables
                    .execute("DELETE FROM documents WHERE name = ?1", [similarity::SIMILARITY])?;
            }
            let (NewHistory::Longer(history) | NewHistory::Other(history)) = history;
            history::add(tables, history)?;
            uploads::commit(tables, history)?;
            for ground in grounds {
                tables.execute(
                    "INSERT INTO grounds (json) VALUES (?1)",
                    [serde_json::to_vec(ground)?],
                )?;
            }
            set_document(tables, CLASS, class)?;
            records::keep_only(tables, &class.records.values().collect())
        })
    }

    /// Stores the options that are new in `history`. The lock for a run must be held.
    pub fn add_options(&self, history: &History) -> Result<()> {
        self.database.write(|tables| history::add(tables, history))
    }

    /// Puts a record in the place of one student's. It needs only the lock for a run, so no reader
    /// holds it up.
    pub fn commit_student(&self, news: GradedStudent) -> Result<()> {
        let GradedStudent { record, hand_ins, upload } = news;
        // Whoever holds one of these may still read the old record. A later commit removes it then.
        let no_readers = self.try_lock(WRITING_LOCK)?.zip(self.try_lock(READING_LOCK)?);
        self.database.write(|tables| {
            let mut class: Class =
                document(tables, CLASS)?.with_context(|| say!("no-class-yet"))?;
            let id = record.student.id.clone();
            class.records.insert(id.clone(), records::insert(tables, record)?);
            class.hand_ins.insert(id, hand_ins);
            set_document(tables, CLASS, &class)?;
            if let Some((id, own_record)) = upload {
                uploads::conclude(tables, &id, own_record)?;
            }
            if no_readers.is_some() {
                records::keep_only(tables, &class.records.values().collect())?;
            }
            Ok(())
        })
    }
}

/// Changes when the file does. Empty if there is none.
pub fn file_stamp(path: &Path) -> String {
    let stamp = |file: fs::Metadata| {
        format!("{} {} {} {}", file.ino(), file.len(), file.ctime(), file.ctime_nsec())
    };
    path.metadata().map(stamp).unwrap_or_default()
}
