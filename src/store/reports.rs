//! What is known of the reports on disk: how current they are, and that they are ours to replace.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};

use super::output::{remove_if_present, reports_in};
use super::{OutputFolder, Results, replace};
use crate::model::{Class, Entry, RESULTS_FORMAT, short_id};
use crate::terminal::say;
use crate::text::pattern;

const SHOWN: &str = ".grader/decisions-shown";
const RECORDS_SHOWN: &str = ".grader/records-shown";
const NAMES: [&str; 5] = ["index.html", "grades.csv", "results.json", "students", "record"];

/// The format of the folder's `results.json`, if it starts as ours do. The file may be large, so
/// only its start is read.
fn results_format(folder: &Path) -> Option<u32> {
    let mut start = Vec::new();
    File::open(folder.join("results.json")).ok()?.take(100).read_to_end(&mut start).ok()?;
    let start = String::from_utf8_lossy(&start);
    pattern(r#"^\{\s*"format":\s*([0-9]+),\s*"assignment""#).captures(&start)?[1].parse().ok()
}

pub fn refuse_newer(folder: &Path) -> Result<()> {
    let format = results_format(folder).unwrap_or_default();
    ensure!(format <= RESULTS_FORMAT, say!("newer-results", path = folder.display(), format));
    Ok(())
}

impl Results {
    /// Fails if results in `folder` would take the place of someone's own files, of the `inputs`,
    /// or of reports whose record is missing.
    pub fn ensure_free(folder: &Path, inputs: &[PathBuf]) -> Result<()> {
        let (shown, has_record) = (folder.display(), Self::exist_in(folder));
        ensure!(
            has_record || results_format(folder).is_none(),
            say!("reports-without-record", path = shown)
        );
        let inputs: Vec<_> = inputs.iter().flat_map(|input| input.canonicalize()).collect();
        let is_an_input = folder.canonicalize().is_ok_and(|real| inputs.contains(&real));
        ensure!(!is_an_input, say!("results-among-hand-ins", path = shown));
        for path in NAMES.iter().map(|name| folder.join(name)).filter(|path| path.exists()) {
            let holds_input = path
                .canonicalize()
                .is_ok_and(|real| inputs.iter().any(|input| input.starts_with(&real)));
            let is_empty = path.read_dir().is_ok_and(|mut entries| entries.next().is_none());
            if holds_input || !(has_record || is_empty || folder.join(super::SCRATCH).is_dir()) {
                bail!(say!("results-would-overwrite", path = path.display()));
            }
        }
        Ok(())
    }

    pub fn reports(&self) -> OutputFolder {
        reports_in(&self.folder)
    }

    /// Removes all that may hold a copy of erased work, but for the reports that are about to be
    /// written again.
    pub fn remove_copies(&self, student: Option<&str>) -> Result<()> {
        if let Some(id) = student {
            remove_if_present(&self.student_folder(id))?;
        }
        // The work may have been graded under another id before.
        remove_if_present(&self.cache_file(""))?;
        let reports = self.reports();
        for name in ["similarity", "similarity.json"] {
            reports.remove_outdated(name, |_| false)?;
        }
        OutputFolder::at(&self.folder.join("export")).remove_outdated("", |_| false)?;
        for shard in self.folder.join("shards").read_dir().into_iter().flatten().flatten() {
            if Self::exist_in(&shard.path()) {
                remove_if_present(&shard.path())?;
            }
        }
        super::migrate::remove_leftovers(&self.folder)
    }

    /// The first of `history`, as many as the reports show. `None` if the reports may be in any
    /// state.
    pub fn decisions_shown<'h>(&self, history: &'h [Entry]) -> Option<&'h [Entry]> {
        let stored = fs::read_to_string(self.folder.join(SHOWN)).ok()?;
        let shown = history.get(..stored.split(' ').next()?.parse().ok()?)?;
        (fingerprint(shown).ok()? == stored).then_some(shown)
    }

    /// Comes before any report changes, so that writing which is cut short is done again in full.
    pub fn forget_decisions_shown(&self) -> Result<()> {
        remove_if_present(&self.folder.join(SHOWN))
    }

    /// The name of the record that each student's reports show, by id.
    pub fn records_shown(&self) -> BTreeMap<String, String> {
        let stored = fs::read(self.folder.join(RECORDS_SHOWN)).unwrap_or_default();
        serde_json::from_slice(&stored).unwrap_or_default()
    }

    pub fn set_shown(&self, class: &Class, history: &[Entry]) -> Result<()> {
        replace(&self.folder.join(RECORDS_SHOWN), &serde_json::to_vec(&class.records)?)?;
        replace(&self.folder.join(SHOWN), fingerprint(history)?.as_bytes())
    }
}

fn fingerprint(entries: &[Entry]) -> Result<String> {
    Ok(format!("{} {}", entries.len(), short_id(serde_json::to_vec(entries)?)))
}
