//! `decisions.toml`. Entries are only ever added to its end, so what people write in it stays.

use std::io::ErrorKind;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};

use super::Results;
use super::replace::replace_durably;
use crate::model::{Entry, short_id};
use crate::terminal::say;
use crate::text::decode;

pub const FILE: &str = "decisions.toml";
const FORMAT: u32 = 1;
const OPENING: &str = "# Staff decisions. Regrading never changes this file. Of two about the same thing, the later counts.\nformat = 1\n";

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Ledger {
    format: u32,
    #[serde(default)]
    decision: Vec<Entry>,
}

#[derive(Serialize)]
struct Addition<'e> {
    decision: &'e [Entry],
}

/// Every entry, withdrawn ones too.
pub fn read(folder: &Path) -> Result<Vec<Entry>> {
    let path = folder.join(FILE);
    let mut ledger: Ledger = toml::from_str(&text_in(&path)?)
        .with_context(|| say!("has-a-mistake", path = path.display()))?;
    ensure!(
        ledger.format == FORMAT,
        say!("newer-format", path = path.display(), stored = ledger.format)
    );
    // One that was written by hand needs an id too, so that it can be kept or withdrawn.
    for entry in ledger.decision.iter_mut().filter(|entry| entry.id.is_empty()) {
        entry.id = short_id(serde_json::to_vec(entry)?);
    }
    Ok(ledger.decision)
}

fn text_in(path: &Path) -> Result<String> {
    match std::fs::read(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(OPENING.to_owned()),
        bytes => Ok(decode(&bytes.with_context(|| say!("cannot-read", path = path.display()))?)),
    }
}

impl Results {
    /// Fails if `folder` has decisions that cannot be read.
    pub fn check_decisions(folder: &Path) -> Result<()> {
        read(folder).map(drop)
    }

    /// As they were written.
    pub fn decision_entries(&self) -> Result<Vec<Entry>> {
        read(&self.folder)
    }

    /// The lock for reading must be held.
    pub fn add_decisions(&self, entries: &[Entry]) -> Result<()> {
        if entries.is_empty() {
            return Ok(());
        }
        let path = self.folder.join(FILE);
        let text =
            format!("{}\n{}", text_in(&path)?, toml::to_string(&Addition { decision: entries })?);
        replace_durably(&path, text.as_bytes())
    }
}
