//! Reads an assignment's files from disk, with errors that name them.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result};
use walkdir::WalkDir;

use crate::model::{Files, MIB, SourceFile};

pub fn read_file(path: &Path) -> Result<Vec<u8>> {
    std::fs::read(path).with_context(|| format!("cannot read {}", path.display()))
}

pub fn read_if_present(path: &Path) -> Result<Option<Vec<u8>>> {
    path.exists().then(|| read_file(path)).transpose()
}

pub fn read_tree(folder: &Path) -> Result<Files> {
    let mut files = Files::new();
    if folder.is_dir() {
        for entry in WalkDir::new(folder).follow_links(true) {
            let entry = entry?;
            if entry.file_type().is_file() {
                let name = entry.path().strip_prefix(folder)?.to_string_lossy().into_owned();
                files.insert(name, read_file(entry.path())?);
            }
        }
    }
    Ok(files)
}

/// A source on disk, with the text files of its folder beside it, as if it had been handed in.
pub fn read_source(path: &Path) -> Result<SourceFile> {
    let file = SourceFile::read(path).with_context(|| format!("cannot read {}", path.display()))?;
    let entries = path.with_file_name(".").read_dir().into_iter().flatten().flatten();
    let text = |entry: std::fs::DirEntry| {
        let name = entry.file_name().into_string().ok().filter(|name| !name.starts_with('.'))?;
        entry.path().metadata().ok().filter(|file| file.is_file() && file.len() <= MIB)?;
        let bytes = std::fs::read(entry.path()).ok()?;
        let is_text = !bytes.contains(&0) || encoding_rs::Encoding::for_bom(&bytes).is_some();
        is_text.then(|| (name, bytes.into()))
    };
    Ok(SourceFile { beside: Arc::new(entries.filter_map(text).collect::<BTreeMap<_, _>>()), ..file })
}
