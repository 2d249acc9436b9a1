//! Replaces a file in one step, so that a reader or a crash never meets half of one.

use std::fs::{self, File, Permissions};
use std::io::{BufWriter, IntoInnerError, Write};
use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::sync::Once;

use anyhow::{Context, Result};
use tempfile::NamedTempFile;

use crate::terminal::{say, warn};

/// For a file that only the grader writes. What people may edit goes through an `OutputFolder`.
pub fn replace(path: &Path, content: &[u8]) -> Result<()> {
    if fs::read(path).is_ok_and(|present| present == content) {
        return Ok(());
    }
    let write = || Ok(draft(path, |file| Ok(file.write_all(content)?))?.persist(path).map(drop)?);
    naming(path, write())
}

/// The same for a cache, without which all still works.
pub fn replace_cache(path: &Path, content: &[u8]) {
    static WARNING: Once = Once::new();
    if let Err(error) = replace(path, content) {
        WARNING.call_once(|| warn(&say!("cache-not-written", error = format!("{error:#}"))));
    }
}

/// The same for what cannot be made again. It is on the disk when this returns, even if the power
/// then fails.
pub fn replace_durably(path: &Path, content: &[u8]) -> Result<()> {
    naming(
        path,
        draft(path, |file| Ok(file.write_all(content)?))
            .and_then(|draft| persist_durably(draft, path)),
    )
}

pub fn persist_durably(draft: NamedTempFile, path: &Path) -> Result<()> {
    draft.as_file().sync_all()?;
    draft.persist(path)?;
    Ok(File::open(folder_of(path))?.sync_all()?)
}

/// A filled temporary file beside `path`.
pub fn draft(
    path: &Path,
    fill: impl FnOnce(&mut BufWriter<&File>) -> Result<()>,
) -> Result<NamedTempFile> {
    fs::create_dir_all(folder_of(path))?;
    let draft = tempfile::Builder::new()
        .permissions(Permissions::from_mode(0o666))
        .tempfile_in(folder_of(path))?;
    let mut file = BufWriter::new(draft.as_file());
    fill(&mut file)?;
    file.into_inner().map_err(IntoInnerError::into_error)?;
    Ok(draft)
}

/// Makes the error say which file could not be written.
pub fn naming(path: &Path, written: Result<()>) -> Result<()> {
    written.with_context(|| say!("cannot-write", path = path.display()))
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| *folder != "").unwrap_or(Path::new("."))
}
