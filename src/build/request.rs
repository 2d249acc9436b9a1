//! What a build is given, and what comes of it.

use std::collections::BTreeSet;
use std::path::Path;

use anyhow::{Result, bail};

use super::compiler::{Compiler, LIMITS, log_of};
use super::driver_exits::with_reported_exits;
use super::imports;
use crate::model::{Files, Limit, Recipe, SourceText, Termination, Transcript, is_header};
use crate::sandbox::{Program, Sandbox};
use crate::terminal::say;

/// Students leave in the `main` with which they tried their functions. With this, the driver's
/// wins.
const WEAK_MAIN: &str = "\n\n#pragma weak main\n";

#[derive(Clone, Copy)]
pub struct Request<'a> {
    pub compiler: &'a Compiler,
    pub sandbox: &'a Sandbox,
    pub recipe: &'a Recipe,
    /// The main file first. There is always one.
    pub sources: &'a [SourceText],
    pub variant: Variant,
}

/// Which form of the program is wanted. The default is the one that is graded.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Variant {
    pub check: Option<Check>,
    /// Whether variables and allocated memory start as zeros.
    pub is_zeroed: bool,
    /// Whether it counts its steps, and can run a source that is made to report them.
    pub is_traced: bool,
    /// Whether it marks its output and input calls on the screen.
    pub is_watched: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Check {
    /// The program stops at the first memory error or undefined behaviour, and says where.
    Sanitizers,
    /// It reports at exit the memory that it has not freed.
    Leaks,
}

#[derive(Default)]
pub struct Build {
    pub log: String,
    /// The limit that stopped the build, and its size.
    pub exceeded: Option<(Limit, f64)>,
    /// Absent if the student's files are at fault.
    pub program: Option<Program>,
    /// The functions that a test driver calls and the student has not written.
    pub missing: Vec<String>,
    /// The paths that the compiler was given, if they are known.
    pub compiled: Option<Vec<String>>,
}

impl Request<'_> {
    pub(super) fn main_file(&self) -> &str {
        &self.sources[0].name
    }

    /// The student's files and the supplied ones.
    pub(super) fn files(&self) -> Files {
        let has_driver = self.recipe.driver.is_some();
        let content = |source: &SourceText| match self.recipe.replacement_for(&source.name) {
            Some(supplied) => supplied.to_vec(),
            None if has_driver && source.name.ends_with(".c") => {
                (source.text.clone() + WEAK_MAIN).into()
            }
            None => source.text.clone().into(),
        };
        let own = self.sources.iter().map(|source| (source.name.clone(), content(source)));
        let mut files: Files = own.collect();
        for (name, content) in &self.recipe.supplied {
            let content =
                if has_driver { with_reported_exits(name, content) } else { content.clone() };
            files.insert(name.clone(), content);
        }
        files
    }

    pub(super) fn run_tool(
        &self,
        tool: &Path,
        args: Vec<String>,
        files: Files,
    ) -> Result<Transcript> {
        self.compiler.run_tool(self.sandbox, tool, args, files)
    }
}

impl Variant {
    pub fn is_plain(self) -> bool {
        self == Self::default()
    }
}

impl Build {
    /// Whether it gave a program that has our runtime, and so the flags of its variant.
    pub fn has_runtime(&self) -> bool {
        matches!(&self.program, Some(Program::Built { image, .. }) if imports::has_runtime(image))
    }

    /// From the run of a tool that did not succeed. An `Err` if the machine is to blame.
    pub(super) fn failed(run: &Transcript) -> Result<Self> {
        let log = log_of(run);
        let limit = match run.termination {
            Termination::Exceeded(limit) => Some(limit),
            // The assembler or linker was stopped, and gcc only reports that.
            _ if log.contains("File size limit exceeded")
                || log.contains("No space left on device") =>
            {
                Some(Limit::Disk)
            }
            Termination::Exited(_) if !log.contains("Killed signal terminated program") => None,
            _ => bail!(say!("gcc-killed")),
        };
        Ok(Self {
            log,
            exceeded: limit.map(|limit| (limit, LIMITS.amount(limit))),
            ..Self::default()
        })
    }
}

/// The folders that hold headers, and the top folder if there are any. Ours are not among them.
pub(super) fn header_folders(files: &Files) -> BTreeSet<&str> {
    let headers = files.keys().filter(|name| is_header(name));
    let headers = headers.filter(|name| !name.starts_with(".grader/"));
    let mut folders: BTreeSet<_> =
        headers.map(|name| name.rsplit_once('/').map_or("", |(folder, _)| folder)).collect();
    if !folders.is_empty() {
        folders.insert("");
    }
    // `#include "shapes/circle.h"` starts from the outer folder.
    folders.extend(Vec::from_iter(
        folders.iter().filter_map(|folder| Some(folder.split_once('/')?.0)),
    ));
    folders
}
