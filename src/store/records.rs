//! A student's record as two lines of JSON: all that grades need, then the evidence.
//!
//! Evidence is nine tenths of a failing record, and the class page needs none of it.
//! Format 1 has only the first line, with the evidence in place. Format 2 has no shares of points by fact.
//! Up to format 3 there were no annotations; see `migrate`.

use std::fs::File;
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use super::{RECORDS, Results, Versioned, damaged, migrate, parse, replace};
use crate::model::Record;

const FORMAT: u32 = 4;

/// A record that has been read up to its evidence.
pub struct PartialRecord {
    pub record: Record,
    path: PathBuf,
    /// Absent if the first line is the whole record.
    rest: Option<BufReader<File>>,
}

impl PartialRecord {
    pub fn with_evidence(self) -> Result<Record> {
        let Self { mut record, path, rest } = self;
        if let Some(mut rest) = rest {
            let evidence = serde_json::from_slice(&next_line(&mut rest, &path)?).with_context(|| damaged(&path))?;
            record.put_back_evidence(evidence);
        }
        Ok(record)
    }
}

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

    pub fn partial_record(&self, name: &str) -> Result<PartialRecord> {
        let path = self.folder.join(RECORDS).join(name);
        let mut file = BufReader::new(File::open(&path).with_context(|| format!("cannot read {}", path.display()))?);
        let Versioned { format, content } = read_record(&next_line(&mut file, &path)?, &path)?;
        Ok(PartialRecord { record: content, path, rest: (format > 1).then_some(file) })
    }

    pub fn record(&self, name: &str) -> Result<Record> {
        self.partial_record(name)?.with_evidence()
    }
}

fn read_record(line: &[u8], path: &Path) -> Result<Versioned<Record>> {
    // Today's format is read in one pass. Only an older one goes through a tree of JSON values.
    if let Ok(current @ Versioned { format: FORMAT, .. }) = serde_json::from_slice(line) {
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
