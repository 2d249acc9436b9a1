//! The results folder on disk.
//!
//! Records are stored under names made from their content, and `class.json` lists those of the
//! last finished run. Replacing that one file is the only step that changes what the folder
//! says, so a run that is cut short leaves the earlier results whole.

mod decisions;
mod migrate;
mod records;
mod reports;
mod similarity;

use std::collections::{BTreeSet, HashMap};
use std::fs::{self, File, Permissions, TryLockError};
use std::io::{BufWriter, IntoInnerError, Write};
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, Once};

use anyhow::{Context, Result, bail, ensure};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::model::{Class, Files, Record};

const CLASS_FORMAT: u32 = 1;
const CLASS: &str = ".grader/class.json";
const RECORDS: &str = ".grader/records";
const RUN_LOCK: &str = ".grader/run.lock";
const CACHE: &str = ".grader/cache";

#[derive(Deserialize, Serialize)]
struct Versioned<T> {
    format: u32,
    content: T,
}

#[derive(Clone)]
pub struct Results {
    folder: PathBuf,
    memory: Option<Arc<Mutex<BriefRecords>>>,
}

/// By name, which stands for the content.
type BriefRecords = HashMap<String, Arc<Record>>;

/// Released when dropped, or when the process ends in any way.
pub struct Lock(#[expect(dead_code, reason = "held for its lock")] File);

impl Results {
    pub fn create(folder: &Path) -> Result<Self> {
        let made = fs::create_dir_all(folder.join(RECORDS)).and_then(|()| folder.canonicalize());
        Ok(Self {
            memory: None,
            folder: made
                .with_context(|| format!("cannot create {}; choose another place with --out", folder.display()))?,
        })
    }

    pub fn exist_in(folder: &Path) -> bool {
        folder.join(CLASS).is_file()
    }

    pub fn open(folder: &Path) -> Result<Self> {
        ensure!(Self::exist_in(folder), "{} holds no finished results", folder.display());
        Ok(Self { folder: folder.canonicalize()?, memory: None })
    }

    /// Keeps the brief records that it reads, for a server that needs them all again and again.
    pub fn remembering(self) -> Self {
        Self { memory: Some(Arc::default()), ..self }
    }

    fn memory(&self) -> Option<MutexGuard<'_, BriefRecords>> {
        self.memory.as_ref()?.lock().ok()
    }

    /// Results that no run is working on. While the lock lives, none can start.
    pub fn open_at_rest(folder: &Path) -> Result<(Self, Option<Lock>)> {
        let shown = folder.display();
        ensure!(folder.exists(), "{shown} does not exist");
        // A copy of the folder may have come without its lock.
        let file = File::open(folder.join(RUN_LOCK)).ok();
        match file.as_ref().map(File::try_lock_shared) {
            Some(Err(TryLockError::WouldBlock)) => bail!("{shown} is half-finished: a run is still at work on it"),
            Some(Err(TryLockError::Error(error))) => bail!("cannot lock {shown}: {error}"),
            _ => (),
        }
        let was_cut_short = folder.join(RECORDS).exists() && !Self::exist_in(folder);
        ensure!(!was_cut_short, "{shown} is half-finished: its run was cut short; run it again");
        Ok((Self::open(folder)?, file.map(Lock)))
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    pub fn student_folder(&self, id: &str) -> PathBuf {
        self.folder.join("students").join(id)
    }

    pub fn cache_file(&self, id: &str) -> PathBuf {
        self.folder.join(CACHE).join(id)
    }

    /// Held while records are being added. `on_wait` is called if another run has it.
    pub fn lock_for_run(&self, on_wait: impl FnOnce()) -> Result<Lock> {
        self.lock(RUN_LOCK, on_wait)
    }

    /// Held, briefly, while decisions are made or records are read.
    pub fn lock_for_reading(&self) -> Result<Lock> {
        self.lock(".grader/reports.lock", || ())
    }

    /// Held while reports are written, which does not hold up decisions. It is taken before the lock for reading.
    pub fn lock_for_writing(&self) -> Result<Lock> {
        self.lock(".grader/writing.lock", || ())
    }

    fn lock(&self, name: &str, on_wait: impl FnOnce()) -> Result<Lock> {
        let path = self.folder.join(name);
        let file = File::create(&path)
            .or_else(|_| File::open(&path))
            .with_context(|| format!("cannot open {}", path.display()))?;
        if file.try_lock().is_err() {
            on_wait();
            file.lock().with_context(|| format!("cannot lock {}", path.display()))?;
        }
        Ok(Lock(file))
    }

    pub fn class(&self) -> Result<Class> {
        let path = self.folder.join(CLASS);
        let bytes = fs::read(&path).with_context(|| format!("cannot read {}", path.display()))?;
        let class: Class = parse(&bytes, CLASS_FORMAT, &path)?.content;
        if let Some(mut memory) = self.memory().filter(|memory| memory.len() > class.records.len()) {
            let current = BTreeSet::from_iter(class.records.values());
            memory.retain(|name, _| current.contains(name));
        }
        Ok(class)
    }

    /// Makes `class` the folder's results. All three locks must be held.
    pub fn commit(&self, class: &Class) -> Result<()> {
        replace(&self.folder.join(CLASS), &serde_json::to_vec(&Versioned { format: CLASS_FORMAT, content: class })?)?;
        let kept: BTreeSet<&str> = class.records.values().chain(class.dropped.values()).map(String::as_str).collect();
        for file in fs::read_dir(self.folder.join(RECORDS))?.flatten() {
            if !kept.contains(&*file.file_name().to_string_lossy()) {
                fs::remove_file(file.path())?;
            }
        }
        Ok(())
    }
}

/// `bytes` come from `path`, and may be in any format up to `newest`.
fn parse<T: DeserializeOwned>(bytes: &[u8], newest: u32, path: &Path) -> Result<Versioned<T>> {
    let format = || serde_json::from_slice(bytes).map_or(newest, |file: Versioned<serde::de::IgnoredAny>| file.format);
    let file = serde_json::from_slice::<Versioned<T>>(bytes);
    let found = file.as_ref().map_or_else(|_| format(), |file| file.format);
    ensure!(found <= newest, "{} has format {found}; install a newer grader", path.display());
    file.with_context(|| damaged(path))
}

fn damaged(path: &Path) -> String {
    format!("{} is damaged; grade again", path.display())
}

pub fn write_files(folder: &Path, files: &Files) -> Result<()> {
    files.iter().try_for_each(|(name, content)| replace(&folder.join(name), content))
}

/// Replaces a file in one step, so a reader or a crash never meets half of one.
pub fn replace(path: &Path, content: &[u8]) -> Result<()> {
    if fs::read(path).is_ok_and(|present| present == content) {
        return Ok(());
    }
    replace_with(path, |file| Ok(file.write_all(content)?))
}

/// The same for a cache, without which all still works.
pub fn replace_cache(path: &Path, content: &[u8]) {
    static WARNING: Once = Once::new();
    if let Err(error) = replace(path, content) {
        WARNING.call_once(|| eprintln!("warning: the next run will be slower: {error:#}"));
    }
}

/// The same for what cannot be made again. It is on the disk when this returns, even if the power then fails.
fn replace_durably(path: &Path, content: &[u8]) -> Result<()> {
    replace_with(path, |file| {
        file.write_all(content).and_then(|()| file.flush())?;
        Ok(file.get_ref().sync_all()?)
    })?;
    Ok(File::open(path.parent().unwrap_or(path))?.sync_all()?)
}

/// The same, for content too large to keep in memory.
pub fn replace_with(path: &Path, fill: impl FnOnce(&mut BufWriter<&File>) -> Result<()>) -> Result<()> {
    let write = || -> Result<()> {
        let folder = path.parent().filter(|folder| *folder != "").unwrap_or(Path::new("."));
        fs::create_dir_all(folder)?;
        let draft = tempfile::Builder::new().permissions(Permissions::from_mode(0o666)).tempfile_in(folder)?;
        let mut file = BufWriter::new(draft.as_file());
        fill(&mut file)?;
        file.into_inner().map_err(IntoInnerError::into_error)?;
        draft.persist(path)?;
        Ok(())
    };
    write().with_context(|| format!("cannot write {}", path.display()))
}
