//! Brings a record of format 1, 2 or 3 into today's shape.
//!
//! Those formats kept the main source apart from the others, and had two lists, `notes` and
//! `breaches`, whose entries gave a line of the main source.

use serde::Deserialize;
use serde_json::{Map, Value, json};

use crate::model::SourceText;

#[derive(Deserialize)]
struct OldCompilation {
    file: String,
    source: String,
    #[serde(default)]
    others: std::collections::BTreeMap<String, String>,
    #[serde(default)]
    notes: Vec<Map<String, Value>>,
}

pub fn to_annotations(record: &mut Value) -> serde_json::Result<()> {
    for exercise in record.get_mut("exercises").and_then(Value::as_array_mut).into_iter().flatten() {
        let breaches = Vec::deserialize(exercise.get("breaches").unwrap_or(&json!([])))?;
        for path in ["/attempt/Tested/0", "/attempt/NotCompiled"] {
            if let Some(compilation) = exercise.pointer_mut(path) {
                migrate_compilation(compilation, &breaches)?;
            }
        }
    }
    Ok(())
}

fn migrate_compilation(compilation: &mut Value, breaches: &[Map<String, Value>]) -> serde_json::Result<()> {
    let old = OldCompilation::deserialize(&*compilation)?;
    let main = SourceText { name: old.file, text: old.source, read_as: None };
    let annotation = |kind: &str, entry: &Map<String, Value>| {
        let line = entry.get("line").and_then(Value::as_u64);
        json!({ "span": line.map(|line| main.line_span(line as usize)), kind: entry })
    };
    let notes = old.notes.iter().map(|note| annotation("note", note));
    compilation["annotations"] = notes.chain(breaches.iter().map(|breach| annotation("breach", breach))).collect();
    let others = old.others.into_iter().map(|(name, text)| SourceText { name, text, read_as: None });
    compilation["sources"] = json!([main].into_iter().chain(others).collect::<Vec<_>>());
    Ok(())
}
