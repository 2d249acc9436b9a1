//! The options by which a command finds the results of an earlier run.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use clap::Args;

use super::Failure;
use crate::assignment::{MANIFEST, course_of, in_reach};
use crate::model::{Course, RESULTS_FOLDER};
use crate::results::GradedClass;
use crate::store::Results;
use crate::terminal::{self, say};

pub fn default_folder(assignment: &str, course: Option<&Course>) -> PathBuf {
    course.map_or_else(
        || Path::new(RESULTS_FOLDER).join(assignment),
        |course| course.results_of(assignment),
    )
}

#[derive(Args)]
pub struct ResultsOptions {
    /// The results folder [default: the only one under reports/]
    #[arg(short, long = "results", alias = "out", value_name = "DIR", global = true)]
    out: Option<PathBuf>,
    /// Take the results in reports/<NAME>. Give the assignment's folder if it has moved
    #[arg(short, long, value_name = "NAME|DIR", global = true)]
    assignment: Option<PathBuf>,
}

impl ResultsOptions {
    /// From here on, messages are in their language, unless `--lang` says otherwise.
    pub fn open(&self) -> Result<Results, Failure> {
        let results =
            self.folder().and_then(|folder| Results::open(&folder)).map_err(Failure::Usage)?;
        if let Ok(class) = results.class() {
            terminal::set_default_language(class.setting.language);
        }
        Ok(results)
    }

    /// For a command that changes them.
    pub fn open_to_change(&self) -> Result<Results, Failure> {
        Ok(self.open()?.upgraded()?)
    }

    pub fn graded(&self) -> Result<GradedClass, Failure> {
        Ok(GradedClass::open(&self.open()?, terminal::chosen_language())?)
    }

    /// What `--assignment` names, unless that only serves to pick the results.
    pub fn named_assignment(&self) -> Option<&Path> {
        let named = self.assignment.as_ref()?;
        let is_folder = named.join(MANIFEST).is_file();
        (is_folder || (self.out.is_some() && in_reach().contains(named))).then_some(named)
    }

    /// As the user named it.
    pub fn folder(&self) -> Result<PathBuf> {
        if let Some(folder) = &self.out {
            return Ok(folder.clone());
        }
        if let Some(named) = &self.assignment
            && let Some(name) = named.file_name()
        {
            let course = if named.join(MANIFEST).is_file() { course_of(named)? } else { None };
            return Ok(default_folder(&name.to_string_lossy(), course.as_ref()));
        }
        let found = results_nearby()?;
        match &found[..] {
            [only] => Ok(only.clone()),
            [] => bail!(say!("no-results-here")),
            several => {
                let paths = Vec::from_iter(several.iter().map(|path| path.display().to_string()));
                bail!(say!("which-results", path = paths.join(", ")))
            }
        }
    }
}

/// The results in the present folder and under its `reports/`. In an assignment's folder that has
/// none, those of that assignment beside it.
fn results_nearby() -> Result<Vec<PathBuf>> {
    let mut found = vec![PathBuf::from(".")];
    if let Ok(entries) = Path::new(RESULTS_FOLDER).read_dir() {
        found.extend(entries.flatten().map(|entry| entry.path()));
    }
    found.retain(|folder| Results::exist_in(folder));
    if found.is_empty()
        && Path::new(MANIFEST).is_file()
        && let Some(name) = std::env::current_dir()?.file_name()
    {
        let beside = Path::new("..").join(RESULTS_FOLDER).join(name);
        if Results::exist_in(&beside) {
            found.push(beside);
        }
    }
    found.sort();
    Ok(found)
}
