//! What a build is given, and what comes of it.

use std::path::Path;

use anyhow::{Result, bail};

use super::compiler::{Compiler, LIMITS, log_of};
use crate::model::{Files, Limit, Recipe, SourceText, Termination, Transcript};
use crate::sandbox::{Program, Sandbox};

#[derive(Clone, Copy)]
pub struct Request<'a> {
    pub compiler: &'a Compiler,
    pub sandbox: &'a Sandbox,
    pub recipe: &'a Recipe,
    /// The main file first. There is always one.
    pub sources: &'a [SourceText],
    pub variant: Variant,
}

/// Which form of the program is wanted.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Variant {
    /// The one that is graded.
    Plain,
    /// It stops at the first memory error or undefined behaviour, and says where.
    Sanitized,
}

pub struct Build {
    pub log: String,
    /// The limit that stopped the build, and its size.
    pub exceeded: Option<(Limit, f64)>,
    /// Absent if the student's files are at fault.
    pub program: Option<Program>,
}

impl Request<'_> {
    pub(super) fn main_file(&self) -> &str {
        &self.sources[0].name
    }

    /// The student's files alone.
    pub(super) fn files(&self) -> Files {
        self.sources.iter().map(|source| (source.name.clone(), source.text.clone().into_bytes())).collect()
    }

    pub(super) fn run_tool(&self, tool: &Path, args: Vec<String>, files: Files) -> Result<Transcript> {
        self.compiler.run_tool(self.sandbox, tool, args, files)
    }
}

impl Variant {
    /// They go after the assignment's flags, and so override them.
    pub(super) fn flags(self) -> &'static [&'static str] {
        match self {
            Self::Plain => &[],
            Self::Sanitized => &["-w", "-g1", "-fsanitize=address,undefined", "-fno-sanitize-recover=all"],
        }
    }
}

impl Build {
    /// From the run of a tool that did not succeed. An `Err` if the machine is to blame.
    pub(super) fn failed(run: &Transcript) -> Result<Self> {
        let log = log_of(run);
        let limit = match run.termination {
            Termination::Exceeded(limit) => Some(limit),
            // The assembler or linker was stopped, and gcc only reports that.
            _ if log.contains("File size limit exceeded") || log.contains("No space left on device") => {
                Some(Limit::Disk)
            }
            Termination::Exited(_) if !log.contains("Killed signal terminated program") => None,
            _ => bail!("gcc was killed from outside, perhaps for lack of memory"),
        };
        Ok(Self { log, exceeded: limit.map(|limit| (limit, LIMITS.amount(limit))), program: None })
    }
}
