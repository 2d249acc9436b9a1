//! The files of an assignment that grading reads. Its folder may also hold students' work and
//! results.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use anyhow::Result;
use walkdir::{DirEntry, WalkDir};

use crate::assignment::{MANIFEST, rust_files, tool_paths};
use crate::model::{Assignment, Exercise, RECORD_FILE, Reference};
use crate::testing::built_with;

pub fn needed_files(assignment: &Assignment, folder: &Path) -> Result<BTreeSet<PathBuf>> {
    let mut roots = vec![folder.join(MANIFEST)];
    // As the manifest spells them, which matters where one is a link.
    roots.extend(tool_paths(folder)?);
    for exercise in &assignment.exercises {
        roots.push(folder.join(&exercise.name));
        for tool in exercise.reference.iter().chain(&exercise.generator).chain(exercise.checker()) {
            roots.extend(used_beside(tool, exercise, folder)?);
        }
    }
    let mut files = BTreeSet::new();
    for root in roots.iter().filter(|root| root.exists()) {
        for entry in WalkDir::new(root)
            .follow_links(true)
            .into_iter()
            .filter_entry(|entry| !is_results(entry))
        {
            let entry = entry?;
            if entry.file_type().is_file() {
                files.insert(entry.into_path());
            }
        }
    }
    Ok(files)
}

fn is_results(entry: &DirEntry) -> bool {
    entry.path().join(RECORD_FILE).exists()
}

/// The further files of one of the instructor's programs.
fn used_beside(tool: &Reference, exercise: &Exercise, folder: &Path) -> Result<Vec<PathBuf>> {
    if let Some(path) = tool.rust_path() {
        let beside = |name: String| Ok(path.with_file_name(name).canonicalize()?);
        return rust_files(path)?.into_keys().map(beside).collect();
    }
    match tool {
        Reference::Bundled(_) => Ok(Vec::new()),
        Reference::Source { path, .. } => built_with(path, &exercise.recipe),
        Reference::Command(words) => {
            // What a script reads cannot be known, so one with a folder of its own brings that
            // folder.
            let inside =
                words.iter().filter_map(|word| Path::new(word).parent()?.strip_prefix(folder).ok());
            Ok(inside
                .filter_map(|path| path.iter().next())
                .map(|first| folder.join(first))
                .collect())
        }
    }
}
