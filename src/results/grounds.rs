//! Notes what decisions were made on, just before a run changes it. `score::follow` reads these
//! notes.

use std::collections::HashSet;

use anyhow::Result;

use crate::model::{Decision, Ground};
use crate::store::Results;

/// The ground of the decisions that were made since the last run. `None` if there are none.
pub fn of_new_decisions(results: &Results) -> Result<Option<Ground>> {
    let Some(class) = results.class_so_far()? else { return Ok(None) };
    let known: HashSet<_> =
        results.grounds()?.into_iter().flat_map(|ground| ground.decisions).collect();
    let mut entries = results.decision_entries()?;
    entries.retain(|entry| !known.contains(&entry.id));
    if entries.is_empty() {
        return Ok(None);
    }
    let mut ground = Ground::of(&class, &entries);
    entries.retain(|entry| matches!(entry.decision, Decision::Answer { .. }));
    if !entries.is_empty() {
        // The run is there to mend a record that cannot be read.
        for record in class.records.values().filter_map(|name| results.brief_record(name).ok()) {
            ground.add_questions(&record, &entries, |asked| Some(asked.id()));
        }
    }
    Ok(Some(ground))
}

/// All the grounds of `source` that have a decision which `destination` knows no ground of.
pub fn lacking(destination: &Results, source: &Results) -> Result<Vec<Ground>> {
    let known: HashSet<_> =
        destination.grounds()?.into_iter().flat_map(|ground| ground.decisions).collect();
    let mut grounds = source.grounds()?;
    grounds.extend(of_new_decisions(source)?);
    grounds.retain(|ground| ground.decisions.iter().any(|id| !known.contains(id)));
    Ok(grounds)
}
