//! Joins the decisions that were made in several results folders.

use std::collections::HashMap;

use anyhow::{Result, ensure};

use crate::model::Entry;
use crate::store::Results;
use crate::terminal::say;

/// The entries of `sources` that `destination` lacks, each once and oldest first.
pub fn lacking(destination: &Results, sources: &[&Results]) -> Result<Vec<Entry>> {
    let mut known = HashMap::new();
    let mut added = Vec::new();
    for (index, results) in [&destination].into_iter().chain(sources).enumerate() {
        let mut repeats = HashMap::<String, usize>::new();
        // It never falls, so sorting keeps a file's own order whatever the clocks said.
        let mut time = None;
        for entry in results.decision_entries()? {
            time = time.max(entry.at.clone());
            // One that was written by hand may be repeated, to undo a later one.
            let name = entry.id.clone();
            let repeat = *repeats.entry(name.clone()).and_modify(|count| *count += 1).or_default();
            let (origin, decision) = known.entry((name, repeat)).or_insert_with(|| {
                if index > 0 {
                    added.push((time.clone(), entry.clone()));
                }
                (results.folder(), entry.decision.clone())
            });
            ensure!(
                *decision == entry.decision,
                say!(
                    "merge-decision-differs",
                    id = entry.id,
                    path = origin.display(),
                    other_path = results.folder().display()
                )
            );
        }
    }
    added.sort_by(|(one, _), (other, _)| one.cmp(other));
    Ok(added.into_iter().map(|(_, entry)| entry).collect())
}
