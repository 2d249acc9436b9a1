//! Writes new assignments and new cases, over nothing that a person made.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use tempfile::TempDir;

use super::case_keys::settings_text;
use super::cases::input_files;
use super::expected::write_expected;
use crate::model::{Case, Files};
use crate::terminal::say;

/// A folder that is filled out of sight, and appears only when it is whole.
pub struct NewFolder {
    scratch: TempDir,
    target: PathBuf,
}

impl NewFolder {
    pub fn at(target: &Path) -> Result<Self> {
        let is_free =
            !target.exists() || target.read_dir().is_ok_and(|mut entries| entries.next().is_none());
        ensure!(is_free, say!("folder-not-empty", path = target.display()));
        let target = std::path::absolute(target)?;
        let near = target.ancestors().find(|folder| folder.is_dir()).unwrap_or(&target);
        let scratch = TempDir::with_prefix_in(".grader-", near);
        Ok(Self {
            scratch: scratch.with_context(|| say!("cannot-write-in", path = near.display()))?,
            target,
        })
    }

    /// For adding to a folder that exists. Nothing in it is replaced.
    pub fn within(target: &Path) -> Result<Self> {
        let scratch = TempDir::with_prefix_in(".grader-", target);
        let scratch = scratch.with_context(|| say!("cannot-write-in", path = target.display()))?;
        Ok(Self { scratch, target: std::path::absolute(target)? })
    }

    pub fn path(&self) -> &Path {
        self.scratch.path()
    }

    pub fn write(&self, files: &Files) -> Result<()> {
        write_tree(self.path(), files)
    }

    /// The entries are moved, not the folder, which may be where the user's shell is.
    pub fn finish(self) -> Result<()> {
        let mut moves = Vec::new();
        plan_moves(self.path(), &self.target, &mut moves)?;
        let moved = fs::create_dir_all(&self.target)
            .and_then(|()| moves.iter().try_for_each(|(from, to)| fs::rename(from, to)));
        moved.with_context(|| say!("cannot-write", path = self.target.display()))
    }
}

/// Lists what has to move for `to` to hold all that `from` does. Fails if a file would be replaced
/// by another.
fn plan_moves(from: &Path, to: &Path, moves: &mut Vec<(PathBuf, PathBuf)>) -> Result<()> {
    for entry in from.read_dir()? {
        let entry = entry?;
        let (source, target) = (entry.path(), to.join(entry.file_name()));
        if !target.exists() {
            moves.push((source, target));
        } else if source.is_dir() && target.is_dir() {
            plan_moves(&source, &target, moves)?;
        } else {
            let is_same = fs::read(&source).ok() == fs::read(&target).ok();
            ensure!(is_same, say!("exists-with-other-content", path = target.display()));
        }
    }
    Ok(())
}

/// Stores a case with what it expects: as a pair of files if that can hold it.
pub fn add_case(exercise_folder: &Path, case: &Case) -> Result<()> {
    let (folder, pair) = (exercise_folder.join(&case.name), format!("{}.in", case.name));
    ensure!(
        !folder.exists() && !exercise_folder.join(&pair).exists(),
        say!("case-exists", path = folder.display())
    );
    let case = &Case { is_listed: false, ..case.clone() };
    let has_settings = !settings_text(case).is_empty();
    let expects_more = case.expected.exit_code.is_some() || !case.expected.files.is_empty();
    if has_settings || expects_more || !case.files.is_empty() {
        write_tree(&folder, &input_files(case))?;
    } else {
        write_tree(exercise_folder, &[(pair, case.stdin.clone())].into())?;
    }
    write_expected(exercise_folder, case, &case.expected)
}

/// Makes the stored generated cases, `old`, those among `cases`. One whose input is unchanged is
/// left as it is.
pub fn replace_generated(exercise_folder: &Path, old: &[Case], cases: &[Case]) -> Result<()> {
    let is_among = |case: &Case, others: &[Case]| {
        others.iter().any(|other| {
            other.name == case.name
                && other.fingerprint() == case.fingerprint()
                && other.hidden == case.hidden
        })
    };
    for case in old.iter().filter(|case| !is_among(case, cases)) {
        let folder = exercise_folder.join(&case.name);
        fs::remove_dir_all(&folder)
            .with_context(|| say!("cannot-replace-case", path = folder.display()))?;
    }
    let mut new = cases.iter().filter(|case| case.is_generated() && !is_among(case, old));
    new.try_for_each(|case| write_tree(&exercise_folder.join(&case.name), &input_files(case)))
}

pub fn write_tree(folder: &Path, files: &Files) -> Result<()> {
    files.iter().try_for_each(|(name, content)| {
        let path = folder.join(name);
        let written = fs::create_dir_all(path.parent().unwrap_or(folder))
            .and_then(|()| fs::write(&path, content));
        written.with_context(|| say!("cannot-write", path = path.display()))
    })
}
