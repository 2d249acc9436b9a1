//! The user's own cache, `~/.cache/grader`. It holds what serves every class: our runtime, and Rust
//! references.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{env, fs};

use anyhow::Result;
use tempfile::NamedTempFile;

use super::gcc::Gcc;
use crate::model::short_id;
use crate::sandbox::{JobCache, Sandbox};

/// `None` if the user has no home.
pub fn path(name: &str) -> Option<PathBuf> {
    let stated = env::var_os("XDG_CACHE_HOME").map(PathBuf::from).filter(|path| path.is_absolute());
    Some(stated.or_else(|| Some(env::home_dir()?.join(".cache")))?.join("grader").join(name))
}

/// In one step, and for this user alone, since it may be a solution.
pub fn keep(path: &Path, content: &[u8]) -> Result<()> {
    let folder = path.with_file_name("");
    fs::create_dir_all(&folder)?;
    let mut draft = NamedTempFile::new_in(folder)?;
    draft.write_all(content)?;
    draft.persist(path)?;
    Ok(())
}

/// Does `work`, whose jobs compile a part of our runtime, or takes their results from the cache.
///
/// It also returns the cache's bytes. Results keep a `copy` of them for the site's children, which
/// see no home folder.
pub fn compile_once<T>(
    part: &str,
    gcc: &Gcc,
    sandbox: &Sandbox,
    copy: Option<&Path>,
    work: impl FnOnce(&Sandbox) -> Result<T>,
) -> Result<(T, Vec<u8>)> {
    let salt =
        *blake3::hash(format!("{} {}", env!("GRADER_SOURCES"), gcc.version).as_bytes()).as_bytes();
    let own = path(&format!("{part}-{}", short_id(gcc.path.display().to_string())));
    let mut contents =
        copy.into_iter().chain(own.as_deref()).filter_map(|file| fs::read(file).ok());
    let stored = contents.find(|content| JobCache::is_intact(&salt, content)).unwrap_or_default();
    let cache = Arc::new(JobCache::new(salt, &stored));
    let made = work(&sandbox.with_cache(&cache))?;
    let Some(renewed) = cache.to_bytes()? else { return Ok((made, stored)) };
    if let Some(own) = own {
        // Without it, the next run only compiles again.
        drop(keep(&own, &renewed));
    }
    Ok((made, renewed))
}
