//! The autograder zip: two scripts, this very grader, and the assignment.

use std::collections::BTreeSet;
use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::{Component, Path, PathBuf};

use anyhow::{Context, Result};
use toml::Value;
use walkdir::WalkDir;

use super::GRADESCOPE_COMMAND;
use crate::assignment::MANIFEST;
use crate::model::{Assignment, Files};
use crate::report::export;
use crate::store;
use crate::testing;

/// An assignment's files, under their names in the zip. A built-in one has none.
#[derive(Default)]
pub struct Packed {
    files: Files,
    executables: Vec<String>,
}

fn place_of(assignment: &Assignment) -> String {
    format!("assignment/{}", assignment.name)
}

/// Takes only what the manifest names, since the folder may also hold students' work and results.
pub fn pack(assignment: &Assignment) -> Result<Packed> {
    let mut packed = Packed::default();
    let Some(folder) = &assignment.folder else { return Ok(packed) };
    let manifest = crate::text::decode(&fs::read(folder.join(MANIFEST))?);
    let mut roots = BTreeSet::from([PathBuf::from(MANIFEST)]);
    add_named(&Value::Table(toml::from_str(&manifest)?), &mut roots);
    // A source that the manifest names may include these.
    let beside = folder.read_dir()?.flatten().map(|entry| PathBuf::from(entry.file_name()));
    roots.extend(beside.filter(|name| name.extension().is_some_and(|ending| ending == "h")));

    let present = roots.iter().map(|root| folder.join(root)).filter(|root| root.exists());
    for entry in present.flat_map(|root| WalkDir::new(root).follow_links(true)) {
        let entry = entry?;
        if entry.file_type().is_file() {
            let path = entry.path();
            let name = path.strip_prefix(folder)?.to_str();
            let name = name.with_context(|| format!("rename {}, whose name is not UTF-8", path.display()))?;
            let name = format!("{}/{name}", place_of(assignment));
            packed.executables.extend((fs::metadata(path)?.permissions().mode() & 0o100 != 0).then(|| name.clone()));
            packed.files.insert(name, fs::read(path).with_context(|| format!("cannot read {}", path.display()))?);
        }
    }
    let trial = tempfile::tempdir().context("cannot make a temporary folder")?;
    store::write_files(trial.path(), &packed.files)?;
    testing::open_assignment(&trial.path().join(place_of(assignment)))
        .context("the assignment does not work away from here; move all that it needs into its folder")?;
    Ok(packed)
}

/// Adds the first part of whatever in `value` could be a relative path, alone or in a command.
fn add_named(value: &Value, roots: &mut BTreeSet<PathBuf>) {
    match value {
        Value::String(text) => {
            for word in shlex::split(text).unwrap_or_default().iter().chain([text]) {
                let first = Path::new(word).components().find(|part| *part != Component::CurDir);
                if let Some(Component::Normal(root)) = first {
                    roots.insert(root.into());
                }
            }
        }
        Value::Array(values) => values.iter().for_each(|value| add_named(value, roots)),
        Value::Table(table) => {
            table.iter().filter(|(key, _)| *key != "title").for_each(|(_, value)| add_named(value, roots));
        }
        _ => (),
    }
}

pub fn bundle(assignment: &Assignment, packed: Packed, is_unconfined: bool) -> Result<Vec<u8>> {
    let Packed { mut files, executables } = packed;
    let location =
        if assignment.folder.is_some() { format!("source/{}", place_of(assignment)) } else { assignment.name.clone() };
    let arguments = [GRADESCOPE_COMMAND, "--assignment", &location];
    let arguments = shlex::try_join(arguments.into_iter().chain(is_unconfined.then_some("--no-sandbox")))?;
    let executables = shlex::try_join(executables.iter().map(String::as_str).chain(["grader"]))?;
    let run = include_str!("run_autograder.sh").replace("@ARGUMENTS@", &arguments);
    files.insert("run_autograder".to_owned(), run.into());
    files.insert("setup.sh".to_owned(), include_str!("setup.sh").replace("@EXECUTABLES@", &executables).into());
    files.insert("grader".to_owned(), fs::read("/proc/self/exe").context("cannot read the grader's own file")?);
    export::zip(files)
}
