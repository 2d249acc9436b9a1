//! Notes what each stored result was made from, so that an outdated one is known even where the
//! reference cannot run.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};

use super::expected::ExpectedPaths;
use super::files::read_if_present;
use super::programs::tool_files;
use super::write::write_tree;
use crate::model::{Exercise, Reference, short_id};
use crate::terminal::say;
use crate::text::decode;

const FILE: &str = "origins.json";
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

pub fn outdated_cases(exercise_folder: &Path, exercise: &Exercise) -> Result<Vec<String>> {
    let path = exercise_folder.join(FILE);
    let Some(text) = read_if_present(&path)? else { return Ok(Vec::new()) };
    let path = path.display();
    let stored: Origins =
        serde_json::from_str(&decode(&text)).with_context(|| say!("origins-damaged", path))?;
    ensure!(stored.format == FORMAT, say!("newer-format", path, stored = stored.format));
    let mut present = present_origins(exercise_folder, exercise)?;
    present.retain(|name, now| {
        stored
            .cases
            .get(name)
            .is_some_and(|then| then.results == now.results && then.from != now.from)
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
        let results = fingerprint([&stored.stdout].into_iter().chain(stored.files.values()));
        origins.insert(case.name.clone(), Origin { from, results });
    }
    Ok(origins)
}

/// A checkout on Windows changes the line ends, and not this.
fn fingerprint<'a>(contents: impl Iterator<Item = &'a Vec<u8>>) -> String {
    short_id(contents.flatten().copied().filter(|&byte| byte != b'\r').collect::<Vec<u8>>())
}
