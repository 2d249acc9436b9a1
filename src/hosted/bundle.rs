//! The autograder zip: two scripts, this very grader, and the assignment.

use std::collections::BTreeSet;
use std::fs;
use std::os::unix::fs::PermissionsExt;

use anyhow::{Context, Result};

use super::GRADESCOPE_COMMAND;
use super::needed::needed_files;
use crate::assignment::{MANIFEST, standalone_manifest, write_tree};
use crate::model::{Assignment, Files, Reference, is_cpp_source};
use crate::report::export;
use crate::terminal::say;
use crate::testing;

/// A command, and its packages for apt and for dnf.
const PACKAGES: [(&str, &str, &str); 4] = [
    ("g++", "g++", "gcc-c++"),
    ("make", "make", "make"),
    ("python3", "python3", "python3"),
    ("rustc", "rustc cargo", "rust cargo"),
];

/// An assignment's files, under their names in the zip. A built-in one has none.
#[derive(Default)]
pub struct Packed {
    files: Files,
    executables: Vec<String>,
}

fn place_of(assignment: &Assignment) -> String {
    format!("assignment/{}", assignment.name)
}

pub fn pack(assignment: &Assignment) -> Result<Packed> {
    let mut packed = Packed::default();
    let Some(folder) = &assignment.folder else { return Ok(packed) };
    for path in needed_files(assignment, folder)? {
        // The trial below tells if a file from elsewhere is missed.
        let Ok(name) = path.strip_prefix(folder) else { continue };
        let name =
            name.to_str().with_context(|| say!("bundle-name-not-utf8", path = path.display()))?;
        let name = format!("{}/{name}", place_of(assignment));
        if fs::metadata(&path)?.permissions().mode() & 0o100 != 0 {
            packed.executables.push(name.clone());
        }
        packed.files.insert(
            name,
            fs::read(&path).with_context(|| say!("cannot-read", path = path.display()))?,
        );
    }
    if assignment.course.is_some() {
        let manifest = standalone_manifest(assignment, folder)?.to_string();
        packed.files.insert(format!("{}/{MANIFEST}", place_of(assignment)), manifest.into());
    }
    let trial = tempfile::tempdir().with_context(|| say!("no-temporary-folder"))?;
    write_tree(trial.path(), &packed.files)?;
    testing::open_assignment(&trial.path().join(place_of(assignment)))
        .with_context(|| say!("bundle-not-whole"))?;
    Ok(packed)
}

pub fn bundle(assignment: &Assignment, packed: Packed, is_unconfined: bool) -> Result<Vec<u8>> {
    let Packed { mut files, executables } = packed;
    let location = if assignment.folder.is_some() {
        format!("source/{}", place_of(assignment))
    } else {
        assignment.name.clone()
    };
    let arguments = [GRADESCOPE_COMMAND, "--assignment", &location];
    let arguments =
        shlex::try_join(arguments.into_iter().chain(is_unconfined.then_some("--no-sandbox")))?;
    let executables = shlex::try_join(executables.iter().map(String::as_str).chain(["grader"]))?;
    let run = include_str!("run_autograder.sh").replace("@ARGUMENTS@", &arguments);
    files.insert("run_autograder".to_owned(), run.into());
    let setup = include_str!("setup.sh").replace("# @FURTHER_TOOLS@", &further_tools(assignment));
    files.insert("setup.sh".to_owned(), setup.replace("@EXECUTABLES@", &executables).into());
    files.insert(
        "grader".to_owned(),
        fs::read("/proc/self/exe").with_context(|| say!("bundle-own-file"))?,
    );
    export::zip(files)
}

/// The lines of `setup.sh` that install what this assignment needs besides gcc. Gradescope's images
/// are bare.
fn further_tools(assignment: &Assignment) -> String {
    let mut needed = BTreeSet::new();
    for exercise in &assignment.exercises {
        // A student's Makefile may call either compiler.
        needed.extend(exercise.recipe.build.iter().flat_map(|_| ["make", "g++"]));
        needed.extend(exercise.recipe.run.first().map(String::as_str));
        for tool in exercise.reference.iter().chain(&exercise.generator).chain(exercise.checker()) {
            needed.extend(match tool {
                Reference::Command(words) => words.first().map(String::as_str),
                Reference::Source { path, .. } if is_cpp_source(&path.to_string_lossy()) => {
                    Some("g++")
                }
                _ => None,
            });
        }
        // A reference's results are stored, but a checker has to run.
        needed.extend(exercise.checker().and_then(Reference::rust_path).map(|_| "rustc"));
    }
    let line = |(tool, apt, dnf): &(&str, &str, &str)| {
        format!("command -v {tool} >/dev/null || add_packages '{apt}' '{dnf}'")
    };
    Vec::from_iter(PACKAGES.iter().filter(|(tool, ..)| needed.contains(tool)).map(line)).join("\n")
}
