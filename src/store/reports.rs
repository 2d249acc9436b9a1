//! What is known of the reports on disk: how current they are, and that they are ours to replace.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use serde::Deserialize;
use serde::de::IgnoredAny;

use super::{Results, replace};
use crate::model::{Entry, short_id};

const SHOWN: &str = ".grader/decisions-shown";
const SHEET_AS_WRITTEN: &str = ".grader/sheet-as-written";
const SHEET: &str = "grades.csv";
const NAMES: [&str; 4] = ["index.html", SHEET, "results.json", "students"];

#[derive(Deserialize)]
#[expect(dead_code, reason = "it is enough that they are there")]
struct OurResults {
    format: u32,
    assignment: IgnoredAny,
    students: IgnoredAny,
}

impl Results {
    /// Fails if results in `folder` would take the place of someone's own files, or of the `inputs`.
    pub fn ensure_free(folder: &Path, inputs: &[PathBuf]) -> Result<()> {
        let has_our_json =
            || fs::read(folder.join("results.json")).is_ok_and(|it| serde_json::from_slice::<OurResults>(&it).is_ok());
        let is_ours = folder.join(".grader").is_dir() || has_our_json();
        let holds_input = |taken: &PathBuf| {
            let taken = taken.canonicalize();
            inputs
                .iter()
                .flat_map(|input| input.canonicalize())
                .any(|input| taken.as_ref().is_ok_and(|it| input.starts_with(it)))
        };
        let mut present = NAMES.iter().map(|name| folder.join(name)).filter(|path| path.exists());
        match present.find(|path| !is_ours || holds_input(path)) {
            Some(path) => bail!("the results would overwrite {}; give --out a folder of its own", path.display()),
            None => Ok(()),
        }
    }

    /// The first of `history`, as many as the reports show. `None` if the reports may be in any state.
    pub fn decisions_shown<'h>(&self, history: &'h [Entry]) -> Option<&'h [Entry]> {
        let stored = fs::read_to_string(self.folder.join(SHOWN)).ok()?;
        let shown = history.get(..stored.split(' ').next()?.parse().ok()?)?;
        (fingerprint(shown).ok()? == stored).then_some(shown)
    }

    /// Comes before any report changes, so that writing which is cut short is done again in full.
    pub fn forget_decisions_shown(&self) -> Result<()> {
        let path = self.folder.join(SHOWN);
        match fs::remove_file(&path) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
            removed => removed.with_context(|| format!("cannot remove {}", path.display())),
        }
    }

    pub fn set_decisions_shown(&self, history: &[Entry]) -> Result<()> {
        replace(&self.folder.join(SHOWN), fingerprint(history)?.as_bytes())
    }

    /// People add columns to this sheet. One that was edited is kept under another name.
    pub fn write_sheet(&self, content: &[u8]) -> Result<()> {
        let (path, as_written) = (self.folder.join(SHEET), self.folder.join(SHEET_AS_WRITTEN));
        if let (Ok(present), Ok(ours)) = (fs::read(&path), fs::read_to_string(&as_written))
            && present != content
            && short_id(&present) != ours
        {
            let copy = self.folder.join(format!("grades-edited-{}.csv", short_id(&present)));
            replace(&copy, &present)?;
            eprintln!("note: {SHEET} was edited. That version is now {}; its marks do not count.", copy.display());
        }
        replace(&path, content)?;
        replace(&as_written, short_id(content).as_bytes())
    }
}

fn fingerprint(entries: &[Entry]) -> Result<String> {
    Ok(format!("{} {}", entries.len(), short_id(serde_json::to_vec(entries)?)))
}
