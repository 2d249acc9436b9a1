//! Notes what each stored result was made from, so that an outdated one is known even where the
//! reference cannot run.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};

use super::expected::ExpectedPaths;
use super::files::read_if_present;
use super::programs::tool_files;
use super::write::write_tree;
use crate::model::{Case, Exercise, Expected, Files, Reference, short_id};
use crate::terminal::say;
use crate::text::decode;

const FILE: &str = "origins.json";
/// Names that start with a dot are never cases.
const REPLACED: &str = ".replaced";
const FORMAT: u32 = 1;

#[derive(Deserialize, Serialize)]
struct Origins {
    format: u32,
    cases: BTreeMap<String, Origin>,
}

#[derive(Deserialize, Serialize)]
struct Origin {
    /// A fingerprint of the reference and the input.
    from: String,
    /// One of the results. If they are others now, a person has written them.
    results: String,
}

/// For an exercise whose results the reference has just given.
pub fn write_origins(exercise_folder: &Path, exercise: &Exercise) -> Result<()> {
    let cases = present_origins(exercise_folder, exercise)?;
    if cases.is_empty() {
        return Ok(());
    }
    let text = serde_json::to_string_pretty(&Origins { format: FORMAT, cases })? + "\n";
    write_tree(exercise_folder, &[(FILE.to_owned(), text.into())].into())
}

fn stored_origins(exercise_folder: &Path) -> Result<BTreeMap<String, Origin>> {
    let path = exercise_folder.join(FILE);
    let Some(text) = read_if_present(&path)? else { return Ok(BTreeMap::new()) };
    let path = path.display();
    let stored: Origins =
        serde_json::from_str(&decode(&text)).with_context(|| say!("origins-damaged", path))?;
    ensure!(stored.format == FORMAT, say!("newer-format", path, stored = stored.format));
    Ok(stored.cases)
}

/// Keeps a copy of results that a person wrote, before the reference's replace them.
pub struct Backup<'f> {
    exercise_folder: &'f Path,
    origins: BTreeMap<String, Origin>,
}

impl<'f> Backup<'f> {
    /// If the origins cannot be read, all results are taken for a person's.
    pub fn new(exercise_folder: &'f Path) -> Self {
        Self { exercise_folder, origins: stored_origins(exercise_folder).unwrap_or_default() }
    }

    /// If the case's stored results are a person's, and differ from `fresh`, copies them to a
    /// folder that nothing reads. Returns that folder.
    pub fn keep_if_written_by_hand(
        &self,
        case: &Case,
        fresh: &Expected,
    ) -> Result<Option<PathBuf>> {
        let Ok(stored) = ExpectedPaths::of(self.exercise_folder, case).read() else {
            return Ok(None);
        };
        let results = fingerprint_of_results(&stored);
        let is_empty = stored.stdout.is_empty() && stored.files.is_empty();
        let is_from_reference = case.is_generated()
            || self.origins.get(&case.name).is_some_and(|origin| origin.results == results);
        if is_empty || is_from_reference || results == fingerprint_of_results(fresh) {
            return Ok(None);
        }
        let mut files = Files::from([("stdout.txt".to_owned(), stored.stdout)]);
        for (name, content) in stored.files {
            files.insert(format!("files/{name}"), content);
        }
        let folder = self.exercise_folder.join(REPLACED).join(format!("{}-{results}", case.name));
        write_tree(&folder, &files)?;
        Ok(Some(folder))
    }
}

pub fn outdated_cases(exercise_folder: &Path, exercise: &Exercise) -> Result<Vec<String>> {
    let stored = stored_origins(exercise_folder)?;
    if stored.is_empty() {
        return Ok(Vec::new());
    }
    let mut present = present_origins(exercise_folder, exercise)?;
    present.retain(|name, now| {
        stored.get(name).is_some_and(|then| then.results == now.results && then.from != now.from)
    });
    Ok(present.into_keys().collect())
}

fn present_origins(
    exercise_folder: &Path,
    exercise: &Exercise,
) -> Result<BTreeMap<String, Origin>> {
    let reference = match &exercise.reference {
        None | Some(Reference::Bundled(_)) => return Ok(BTreeMap::new()),
        Some(reference) => reference,
    };
    let mut files = tool_files(reference)?;
    // Cargo writes it, and many leave it out of git.
    files.retain(|name, _| !name.ends_with("Cargo.lock"));
    let program = fingerprint(files.values());
    let mut origins = BTreeMap::new();
    for case in exercise.cases.iter().filter(|case| case.check.is_none()) {
        let stored = ExpectedPaths::of(exercise_folder, case).read()?;
        let from = short_id(format!("{program} {}", case.fingerprint()));
        let results = fingerprint_of_results(&stored);
        origins.insert(case.name.clone(), Origin { from, results });
    }
    Ok(origins)
}

fn fingerprint_of_results(results: &Expected) -> String {
    fingerprint([&results.stdout].into_iter().chain(results.files.values()))
}

/// A checkout on Windows changes the line ends, and not this.
fn fingerprint<'a>(contents: impl Iterator<Item = &'a Vec<u8>>) -> String {
    short_id(contents.flatten().copied().filter(|&byte| byte != b'\r').collect::<Vec<u8>>())
}
