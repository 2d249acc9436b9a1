//! `decisions.toml`. Entries are only ever added to its end, so what people write in it stays.

use std::io::ErrorKind;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};

use super::{Results, replace_durably};
use crate::model::Entry;
use crate::text::decode;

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

impl Results {
    fn ledger_path(&self) -> PathBuf {
        self.folder.join("decisions.toml")
    }

    fn ledger_text(&self) -> Result<String> {
        match std::fs::read(self.ledger_path()) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(OPENING.to_owned()),
            bytes => Ok(decode(&bytes.with_context(|| format!("cannot read {}", self.ledger_path().display()))?)),
        }
    }

    /// Every entry, withdrawn ones too.
    pub fn decision_entries(&self) -> Result<Vec<Entry>> {
        let path = self.ledger_path();
        let ledger: Ledger =
            toml::from_str(&self.ledger_text()?).with_context(|| format!("{} has a mistake", path.display()))?;
        ensure!(ledger.format == FORMAT, "{} has format {}; install a newer grader", path.display(), ledger.format);
        Ok(ledger.decision)
    }

    /// The lock for reading must be held.
    pub fn add_decisions(&self, entries: &[Entry]) -> Result<()> {
        if entries.is_empty() {
            return Ok(());
        }
        let text = format!("{}\n{}", self.ledger_text()?, toml::to_string(&Addition { decision: entries })?);
        replace_durably(&self.ledger_path(), text.as_bytes())
    }
}
