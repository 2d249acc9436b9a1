//! Reads an assignment's files from disk, with errors that name them.

use std::collections::BTreeMap;
use std::ffi::OsStr;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result};
use walkdir::{DirEntry, WalkDir};

use crate::model::{Files, MIB, Recipe, SourceFile, is_source_folder};
use crate::terminal::say;

pub const MANIFEST: &str = "assignment.toml";

const CLUTTER: [&str; 4] = ["Thumbs.db", "desktop.ini", "__MACOSX", "__pycache__"];
const DEEPEST_FOLDER: usize = 4;
const MOST_FILES_IN_A_FOLDER: usize = 300;

pub fn read_file(path: &Path) -> Result<Vec<u8>> {
    std::fs::read(path).with_context(|| say!("cannot-read", path = path.display()))
}

pub fn read_if_present(path: &Path) -> Result<Option<Vec<u8>>> {
    path.exists().then(|| read_file(path)).transpose()
}

/// The names in a folder, without those that editors and file managers leave there.
pub fn visible_names(folder: &Path) -> Result<Vec<String>> {
    if !folder.is_dir() {
        return Ok(Vec::new());
    }
    let mut names = Vec::new();
    for entry in folder.read_dir().with_context(|| say!("cannot-list", path = folder.display()))? {
        let name = entry?.file_name().to_string_lossy().into_owned();
        if !name.starts_with('.') && !name.ends_with('~') && !CLUTTER.contains(&name.as_str()) {
            names.push(name);
        }
    }
    names.sort();
    Ok(names)
}

/// Whether it can name a folder of ours.
pub fn is_plain_name(name: &str) -> bool {
    !name.is_empty() && !name.starts_with('.') && !name.contains(['/', '\\', '\0'])
}

/// Whether a path stays inside its folder.
pub fn is_inner_path(path: &str) -> bool {
    path.split('/').all(|part| !["", ".", ".."].contains(&part))
}

/// Whether these are the first bytes of a Linux or macOS program, or of an object file.
pub fn is_compiled(bytes: &[u8]) -> bool {
    bytes.starts_with(b"\x7fELF") || bytes.starts_with(b"\xcf\xfa\xed\xfe")
}

/// gcc names its output `a.out`, which looks like the answer to a case.
pub fn is_compiled_file(path: &Path) -> Result<bool> {
    let mut start = Vec::new();
    let read = File::open(path).and_then(|file| file.take(4).read_to_end(&mut start));
    read.with_context(|| say!("cannot-read", path = path.display()))?;
    Ok(is_compiled(&start))
}

pub fn read_tree(folder: &Path) -> Result<Files> {
    let mut files = Files::new();
    if folder.is_dir() {
        for entry in WalkDir::new(folder).follow_links(true) {
            let entry = entry?;
            // As an expected file, it would fail every program.
            let is_clutter = entry.file_name() == ".DS_Store"
                || CLUTTER.iter().any(|name| entry.file_name() == *name);
            if entry.file_type().is_file() && !is_clutter {
                let name = entry.path().strip_prefix(folder)?.to_string_lossy().into_owned();
                files.insert(name, read_file(entry.path())?);
            }
        }
    }
    Ok(files)
}

/// A source on disk, with the text files of its folder beside it, as if it had been handed in.
pub fn read_source(path: &Path) -> Result<SourceFile> {
    let file =
        SourceFile::read(path).with_context(|| say!("cannot-read", path = path.display()))?;
    let top = path.with_file_name(".");
    Ok(SourceFile { beside: Arc::new(texts(&top, visible_entries(&top, 1))), ..file })
}

/// The same with the folders around it, where the exercise builds several files.
pub fn read_project(path: &Path, recipe: &Recipe) -> Result<SourceFile> {
    let file = read_source(path)?;
    if recipe.is_single_file() {
        return Ok(file);
    }
    let own = path.with_file_name(".").canonicalize()?;
    let levels_up = match own.file_name().and_then(OsStr::to_str) {
        _ if !recipe.main_folder.is_empty() && own.ends_with(&recipe.main_folder) => {
            recipe.main_folder.matches('/').count()
        }
        name => usize::from(name.is_some_and(is_source_folder)),
    };
    let top = own.ancestors().nth(levels_up).unwrap_or(&own);
    let mut paths = Vec::new();
    for entry in visible_entries(top, 1) {
        // The source may lie in a home folder, most of which is no part of any program.
        let inside: Vec<_> =
            visible_entries(&entry, DEEPEST_FOLDER).take(MOST_FILES_IN_A_FOLDER + 1).collect();
        paths.extend(
            Some(inside)
                .filter(|inside| inside.len() <= MOST_FILES_IN_A_FOLDER)
                .into_iter()
                .flatten(),
        );
        paths.push(entry);
    }
    let folder = own.strip_prefix(top)?.iter().map(|part| format!("{}/", part.display())).collect();
    Ok(SourceFile { folder, beside: Arc::new(texts(top, paths)), ..file })
}

fn visible_entries(folder: &Path, depth: usize) -> impl Iterator<Item = PathBuf> + use<> {
    let entries = WalkDir::new(folder).min_depth(1).max_depth(depth).into_iter();
    entries
        .filter_entry(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."))
        .flatten()
        .map(DirEntry::into_path)
}

/// The contents of the files that hold text, by their paths from `top`.
fn texts(top: &Path, paths: impl IntoIterator<Item = PathBuf>) -> BTreeMap<String, Arc<[u8]>> {
    let text = |path: PathBuf| {
        path.metadata().ok().filter(|file| file.is_file() && file.len() <= MIB)?;
        let (name, bytes) = (path.strip_prefix(top).ok()?.to_str()?, std::fs::read(&path).ok()?);
        let is_text = !bytes.contains(&0) || encoding_rs::Encoding::for_bom(&bytes).is_some();
        is_text.then(|| (name.to_owned(), bytes.into()))
    };
    paths.into_iter().filter_map(text).collect()
}
