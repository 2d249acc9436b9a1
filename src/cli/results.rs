//! The options by which a command finds the results of an earlier run.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use clap::Args;

use super::Failure;
use crate::assignment::{MANIFEST, course_of, in_reach};
use crate::model::{Course, Locale, RESULTS_FOLDER};
use crate::results::GradedClass;
use crate::store::Results;

pub fn default_folder(assignment: &str, course: Option<&Course>) -> PathBuf {
    course.map_or_else(|| Path::new(RESULTS_FOLDER).join(assignment), |course| course.results_of(assignment))
}

#[derive(Args)]
pub struct ResultsOptions {
    /// The results folder [default: the only one under reports/]
    #[arg(short, long, value_name = "DIR", global = true)]
    out: Option<PathBuf>,
    /// Take the results in reports/<NAME>. Give the assignment's folder if it has moved
    #[arg(short, long, value_name = "NAME|DIR", global = true)]
    assignment: Option<PathBuf>,
}

#[derive(Args)]
pub struct LanguageOption {
    /// The language of the reports [default: the assignment's]
    #[arg(long, value_name = "LANG")]
    pub lang: Option<Locale>,
}

impl ResultsOptions {
    pub fn open(&self) -> Result<Results, Failure> {
        self.folder().and_then(|folder| Results::open(&folder)).map_err(Failure::Usage)
    }

    /// For a command that changes them.
    pub fn open_to_change(&self) -> Result<Results, Failure> {
        Ok(self.open()?.upgraded()?)
    }

    pub fn graded(&self, language: Option<Locale>) -> Result<GradedClass, Failure> {
        Ok(GradedClass::open(&self.open()?, language)?)
    }

    /// What `--assignment` names, unless that only serves to pick the results.
    pub fn named_assignment(&self) -> Option<&Path> {
        let named = self.assignment.as_ref()?;
        let is_folder = named.join(MANIFEST).is_file();
        (is_folder || (self.out.is_some() && in_reach().contains(named))).then_some(named)
    }

    fn folder(&self) -> Result<PathBuf> {
        if let Some(folder) = &self.out {
            return Ok(folder.clone());
        }
        if let Some((named, name)) = self.assignment.as_ref().and_then(|named| Some((named, named.file_name()?))) {
            let course = if named.join(MANIFEST).is_file() { course_of(named)? } else { None };
            return Ok(default_folder(&name.to_string_lossy(), course.as_ref()));
        }
        let entries = Path::new(RESULTS_FOLDER).read_dir().into_iter().flatten().flatten().map(|entry| entry.path());
        let mut found: Vec<_> = entries.chain([".".into()]).filter(|folder| Results::exist_in(folder)).collect();
        found.sort();
        match &found[..] {
            [only] => Ok(only.clone()),
            [] => bail!("there are no results under {RESULTS_FOLDER}/; grade first, or name their folder with --out"),
            several => bail!(
                "say which results with --out: {}",
                several.iter().map(|path| path.display().to_string()).collect::<Vec<_>>().join(", ")
            ),
        }
    }
}
