//! The files that one of the instructor's Rust programs is made from.

use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use anyhow::Result;
use regex::Regex;
use toml::{Table, Value};
use walkdir::WalkDir;

use super::document::Document;
use super::files::read_file;
use crate::model::{CARGO_MANIFEST, Files};
use crate::text::{decode, pattern};

/// `path` is a main file or a `Cargo.toml`. The files go by their paths from its folder.
pub fn rust_files(path: &Path) -> Result<Files> {
    let (top, mut files) = (path.with_file_name("."), Files::new());
    if path.ends_with(CARGO_MANIFEST) {
        add_package(&top, "", &mut files, &mut Vec::new())?;
    } else {
        add_module(&top, &path.file_name().unwrap_or_default().to_string_lossy(), "", &mut files)?;
    }
    Ok(files)
}

/// Adds a source, and the files that its `mod` and `include` lines name. Its modules lie in
/// `inner`.
fn add_module(top: &Path, name: &str, inner: &str, files: &mut Files) -> Result<()> {
    static MODULE: LazyLock<Regex> = LazyLock::new(|| pattern(r"\bmod\s+(\w+)\s*;"));
    static INCLUDE: LazyLock<Regex> =
        LazyLock::new(|| pattern(r#"(?:\binclude(?:_str|_bytes)?!\s*\(|#\[path\s*=)\s*"([^"]+)""#));
    let bytes = read_file(&top.join(name))?;
    let text = decode(&bytes);
    files.insert(name.to_owned(), bytes);
    let folder = name.rfind('/').map_or("", |at| &name[..=at]);
    for found in INCLUDE.captures_iter(&text) {
        let included = format!("{folder}{}", &found[1]);
        if top.join(&included).is_file() {
            files.insert(included.clone(), read_file(&top.join(included))?);
        }
    }
    for found in MODULE.captures_iter(&text) {
        let module = format!("{inner}{}", &found[1]);
        let names = [format!("{module}.rs"), format!("{module}/mod.rs")];
        if let Some(name) = names.iter().find(|name| top.join(name).is_file()) {
            add_module(top, name, &format!("{module}/"), files)?;
        }
    }
    Ok(())
}

/// Adds the package in `folder`, and those on which it depends by path. `seen` has the real paths
/// of those added.
fn add_package(top: &Path, folder: &str, files: &mut Files, seen: &mut Vec<PathBuf>) -> Result<()> {
    let root = top.join(folder).canonicalize()?;
    if seen.contains(&root) {
        return Ok(());
    }
    seen.push(root.clone());
    // A package may hold the assignment itself, and whatever lies beside that.
    let is_part = |name: &str| name == "src" || name.ends_with(".rs") || name.starts_with("Cargo.");
    let entries =
        WalkDir::new(&root).min_depth(1).follow_links(true).into_iter().filter_entry(|entry| {
            let name = entry.file_name().to_string_lossy();
            !name.starts_with('.') && (entry.depth() > 1 || is_part(&name))
        });
    for entry in entries {
        let entry = entry?;
        if entry.file_type().is_file() {
            let name = format!("{folder}{}", entry.path().strip_prefix(&root)?.display());
            files.insert(name, read_file(entry.path())?);
        }
    }
    let manifest: Table = Document::read(&root.join(CARGO_MANIFEST))?.parse()?;
    let dependencies =
        manifest.get("dependencies").and_then(Value::as_table).into_iter().flat_map(Table::values);
    for path in dependencies.filter_map(|dependency| dependency.get("path")?.as_str()) {
        if root.join(path).join(CARGO_MANIFEST).is_file() {
            add_package(top, &format!("{folder}{path}/"), files, seen)?;
        }
    }
    Ok(())
}
