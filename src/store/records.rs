//! A student's record as two lines of JSON: all that grades need, then the evidence.
//!
//! Evidence is nine tenths of a failing record, and the class page needs none of it.
//! Format 1 has only the first line, with the evidence in place. Format 2 has no shares of points by fact.
//! Up to format 3 there were no annotations; see `migrate`. Format 4 has no rubrics, times or other attempts.

use std::fs::File;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result};

use super::{RECORDS, Results, Versioned, damaged, migrate, parse, replace};
use crate::model::Record;

const FORMAT: u32 = 5;

impl Results {
    /// Returns the name that the record is stored under.
    pub fn add_record(&self, mut record: Record) -> Result<String> {
        let evidence = record.take_evidence();
        let mut content = serde_json::to_vec(&Versioned { format: FORMAT, content: record })?;
        content.push(b'\n');
        serde_json::to_writer(&mut content, &evidence)?;
        let name = format!("{}.jsonl", &blake3::hash(&content).to_hex()[..32]);
        replace(&self.folder.join(RECORDS).join(&name), &content)?;
        Ok(name)
    }

    /// Without the evidence, but for that of its questions.
    pub fn brief_record(&self, name: &str) -> Result<Arc<Record>> {
        if let Some(known) = self.memory().and_then(|memory| memory.get(name).cloned()) {
            return Ok(known);
        }
        let record = Arc::new(self.read(name, false)?);
        self.memory().map(|mut memory| memory.insert(name.to_owned(), Arc::clone(&record)));
        Ok(record)
    }

    pub fn record(&self, name: &str) -> Result<Record> {
        self.read(name, true)
    }

    fn read(&self, name: &str, with_evidence: bool) -> Result<Record> {
        let path = self.folder.join(RECORDS).join(name);
        let mut file = BufReader::new(File::open(&path).with_context(|| format!("cannot read {}", path.display()))?);
        let Versioned { format, content: mut record } = read_record(&next_line(&mut file, &path)?, &path)?;
        if with_evidence && format > 1 {
            let evidence = serde_json::from_slice(&next_line(&mut file, &path)?).with_context(|| damaged(&path))?;
            record.put_back_evidence(evidence);
        }
        Ok(record)
    }
}

fn read_record(line: &[u8], path: &Path) -> Result<Versioned<Record>> {
    // From format 4 on, a record is read in one pass. Only an older one goes through a tree of JSON values.
    if let Ok(current @ Versioned { format: 4..=FORMAT, .. }) = serde_json::from_slice(line) {
        return Ok(current);
    }
    let Versioned { format, mut content } = parse(line, FORMAT, path)?;
    let migrated = migrate::to_annotations(&mut content).and_then(|()| serde_json::from_value(content));
    Ok(Versioned { format, content: migrated.with_context(|| damaged(path))? })
}

fn next_line(file: &mut BufReader<File>, path: &Path) -> Result<Vec<u8>> {
    let mut line = Vec::new();
    file.read_until(b'\n', &mut line).with_context(|| format!("cannot read {}", path.display()))?;
    Ok(line)
}
