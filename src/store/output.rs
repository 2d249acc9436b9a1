//! A folder into which the grader writes files that people open, and may edit.
//!
//! A list there has a checksum of each file that the grader wrote. Any other file is someone's own
//! work, and gets another name before it would be replaced. The checksum is listed first, so a
//! crash never makes our file look edited.

use std::collections::HashSet;
use std::fs::{self, File, OpenOptions};
use std::io::{self, BufWriter, ErrorKind, Read, Write};
use std::path::{Component, Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use anyhow::{Context, Result, ensure};
use walkdir::WalkDir;

use super::replace::{draft, naming};
use crate::model::Files;
use crate::terminal::{as_note, say};
use crate::text::visible;

/// Beside the record, and not hidden, so that a copy of the folder has it.
const WRITTEN: &str = "record/written.txt";

const LIST: &str = ".grader-written";

pub struct OutputFolder {
    folder: PathBuf,
    list: PathBuf,
    checksums: Mutex<HashSet<String>>,
}

impl OutputFolder {
    pub fn at(folder: &Path) -> Self {
        Self::with_list(folder, folder.join(LIST))
    }

    pub(super) fn with_list(folder: &Path, list: PathBuf) -> Self {
        let checksums =
            fs::read_to_string(&list).unwrap_or_default().lines().map(String::from).collect();
        Self { folder: folder.to_owned(), list, checksums: Mutex::new(checksums) }
    }

    /// `name` is the file's path in the folder.
    pub fn write(&self, name: &str, content: &[u8]) -> Result<()> {
        let path = self.folder.join(name);
        if fs::read(&path).is_ok_and(|present| present == content) {
            return naming(&path, self.list(checksum(name, content)?));
        }
        self.write_with(name, |file| Ok(file.write_all(content)?))
    }

    /// The same, for content too large to keep in memory.
    pub fn write_with(
        &self,
        name: &str,
        fill: impl FnOnce(&mut BufWriter<&File>) -> Result<()>,
    ) -> Result<()> {
        let path = self.folder.join(name);
        let write = || {
            // Part of a name may come from a student's record.
            ensure!(
                Path::new(name).components().all(|part| matches!(part, Component::Normal(_))),
                say!("lies-elsewhere")
            );
            let draft = draft(&path, fill)?;
            self.list(checksum(name, draft.reopen()?)?)?;
            if let Some(present) =
                self.checksum_of(name)?.filter(|present| !self.is_listed(present))
            {
                set_aside(&path, &present)?;
            }
            draft.persist(&path)?;
            Ok(())
        };
        naming(&path, write())
    }

    pub fn write_all(&self, files: &Files) -> Result<()> {
        files.iter().try_for_each(|(name, content)| self.write(name, content))
    }

    /// Removes what the grader wrote at or under `name`, but for the files that are `wanted` or
    /// were edited.
    pub fn remove_outdated(&self, name: &str, wanted: impl Fn(&str) -> bool) -> Result<()> {
        for entry in WalkDir::new(self.folder.join(name)).contents_first(true).into_iter().flatten()
        {
            let (path, name) =
                (entry.path(), entry.path().strip_prefix(&self.folder)?.to_string_lossy());
            if entry.file_type().is_dir() {
                // This removes only an empty one.
                fs::remove_dir(path).unwrap_or_default();
            } else if !wanted(&name)
                && self.checksum_of(&name)?.is_some_and(|present| self.is_listed(&present))
            {
                fs::remove_file(path)
                    .with_context(|| say!("cannot-remove", path = path.display()))?;
            }
        }
        Ok(())
    }

    /// Takes a file that is there for one that the grader wrote.
    pub(super) fn adopt(&self, name: &str) -> Result<()> {
        self.checksum_of(name)?.map_or(Ok(()), |present| self.list(present))
    }

    /// `None` if there is no such file.
    fn checksum_of(&self, name: &str) -> io::Result<Option<String>> {
        let path = self.folder.join(name);
        path.is_file().then(|| checksum(name, File::open(path)?)).transpose()
    }

    fn is_listed(&self, checksum: &str) -> bool {
        self.checksums.lock().unwrap_or_else(PoisonError::into_inner).contains(checksum)
    }

    fn list(&self, checksum: String) -> Result<()> {
        if !self.is_listed(&checksum) {
            // The line end comes first, since a full disk may have cut the last line short.
            let line = format!("\n{checksum}");
            OpenOptions::new()
                .create(true)
                .append(true)
                .open(&self.list)?
                .write_all(line.as_bytes())?;
            self.checksums.lock().unwrap_or_else(PoisonError::into_inner).insert(checksum);
        }
        Ok(())
    }
}

fn checksum(name: &str, content: impl Read) -> io::Result<String> {
    let mut hasher = blake3::Hasher::new();
    hasher.update(name.as_bytes()).update(b"\0").update_reader(content)?;
    Ok(hasher.finalize().to_hex()[..16].to_owned())
}

fn set_aside(path: &Path, checksum: &str) -> Result<()> {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let ending =
        path.extension().map(|ending| format!(".{}", ending.display())).unwrap_or_default();
    // An earlier copy with the same checksum may have been edited further.
    let names = (1..)
        .map(|count| format!("{stem}-edited-{}{}{ending}", &checksum[..6], "x".repeat(count - 1)));
    let copy = names
        .map(|name| path.with_file_name(name))
        .find(|copy| !copy.exists())
        .with_context(|| say!("no-free-name"))?;
    fs::rename(path, &copy)?;
    let [path, copy] = [path, &copy].map(|path| visible(path.as_os_str().as_encoded_bytes()));
    eprintln!("{}", as_note(&say!("edited-file-kept", path, copy)));
    Ok(())
}

/// A file, or a folder with all that it holds.
pub fn remove_if_present(path: &Path) -> Result<()> {
    let removed = if path.is_dir() { fs::remove_dir_all(path) } else { fs::remove_file(path) };
    match removed {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
        removed => removed.with_context(|| say!("cannot-remove", path = path.display())),
    }
}

pub fn reports_in(folder: &Path) -> OutputFolder {
    OutputFolder::with_list(folder, folder.join(WRITTEN))
}
