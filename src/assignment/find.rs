//! Finds an assignment by its path or its name.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use include_dir::{Dir, DirEntry, include_dir};
use tempfile::TempDir;

use super::cases::Need;
use super::files::MANIFEST;
use super::manifest;
use crate::model::{Assignment, SourceText};
use crate::terminal::say;
use crate::text::decode;

const LOCAL_FOLDER: &str = "testcases";
static BUNDLED: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/testcases");

/// Looks `wanted` up as a path, then under `./testcases/`, then among the bundled assignments.
pub fn load(wanted: &Path, need: Need) -> Result<Assignment> {
    let (folder, scratch) = locate(wanted)?;
    let assignment = manifest::read(&folder, need)?;
    Ok(Assignment { folder: assignment.folder.filter(|_| scratch.is_none()), ..assignment })
}

/// What `--assignment` can be given here: this folder, those in it and under `./testcases/`, and
/// the bundled.
pub fn in_reach() -> Vec<PathBuf> {
    let inside = |parent: &str| {
        let entries = Path::new(parent).read_dir().into_iter().flatten().flatten();
        let found = entries.filter(|entry| entry.path().join(MANIFEST).is_file());
        found.map(|entry| PathBuf::from(entry.file_name())).collect::<Vec<_>>()
    };
    let here = Path::new(MANIFEST).is_file().then(|| PathBuf::from("."));
    let bundled = BUNDLED.dirs().map(|dir| dir.path().to_owned());
    let names = here.into_iter().chain(inside(".")).chain(inside(LOCAL_FOLDER)).chain(bundled);
    names.collect::<BTreeSet<_>>().into_iter().collect()
}

/// A bundled assignment is unpacked into a folder that lasts as long as the second value.
pub fn locate(wanted: &Path) -> Result<(PathBuf, Option<TempDir>)> {
    let is_manifest = wanted.file_name().is_some_and(|name| name == MANIFEST);
    let as_path = if is_manifest { wanted.with_file_name(".") } else { wanted.to_owned() };
    let on_disk: [PathBuf; 2] = [as_path, Path::new(LOCAL_FOLDER).join(wanted)];
    if let Some(folder) = on_disk.iter().find(|folder| folder.join(MANIFEST).is_file()) {
        return Ok((folder.clone(), None));
    }
    if let Some(bundled) =
        BUNDLED.get_dir(wanted).filter(|dir| dir.contains(dir.path().join(MANIFEST)))
    {
        let scratch = tempfile::tempdir().with_context(|| say!("no-temporary-folder"))?;
        let folder = scratch.path().join(bundled.path());
        std::fs::create_dir(&folder)
            .and_then(|()| bundled.extract(scratch.path()))
            .with_context(|| say!("cannot-unpack-assignment"))?;
        return Ok((folder, Some(scratch)));
    }
    let bundled: Vec<_> = BUNDLED.dirs().map(|dir| dir.path().display().to_string()).collect();
    bail!(say!("no-such-assignment", path = wanted.display(), bundled = bundled.join(", ")))
}

/// Whether it is built in, or is an unchanged copy of one that is.
pub fn is_bundled(assignment: &Assignment) -> bool {
    let Some(folder) = &assignment.folder else { return true };
    BUNDLED.get_dir(&assignment.name).is_some_and(|bundled| is_copy_of(bundled, folder))
}

fn is_copy_of(bundled: &Dir, folder: &Path) -> bool {
    let is_same = |entry: &DirEntry| {
        let path = folder.join(entry.path().file_name().unwrap_or_default());
        match entry {
            DirEntry::Dir(inner) => is_copy_of(inner, &path),
            DirEntry::File(file) => std::fs::read(path).is_ok_and(|bytes| bytes == file.contents()),
        }
    };
    folder.read_dir().is_ok_and(|entries| entries.count() == bundled.entries().len())
        && bundled.entries().iter().all(is_same)
}

/// The Markdown files beside `assignment.toml`.
pub fn handouts(wanted: &Path) -> Result<Vec<SourceText>> {
    let (folder, _scratch) = locate(wanted)?;
    let paths = folder.read_dir()?.flatten().map(|entry| entry.path());
    let read = |path: PathBuf| {
        super::read_source(&path).map(|file| SourceText::new(&file.name, &decode(&file.bytes)))
    };
    paths.filter(|path| path.extension().is_some_and(|ending| ending == "md")).map(read).collect()
}
