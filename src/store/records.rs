//! The students' records, each under a name made from its content.
//!
//! Evidence is nine tenths of a failing record, and the class page needs none of it, so it is
//! stored apart.

use std::collections::BTreeSet;
use std::sync::{Arc, Mutex, PoisonError};

use anyhow::{Context, Result};
use rusqlite::Transaction;

use super::Results;
use super::database::Database;
use crate::model::{MIB, Record, long_id};
use crate::terminal::say;

/// Each transaction waits for the disk, so records are stored this many bytes at a time.
const BATCH: usize = 4 * MIB as usize;

/// Stores records from many threads. They count for nothing until a class that names them is
/// committed.
pub struct RecordWriter {
    database: Database,
    waiting: Mutex<Vec<Row>>,
}

struct Row {
    name: String,
    brief: Vec<u8>,
    evidence: Vec<u8>,
}

impl Row {
    fn of(mut record: Record) -> Result<Self> {
        let evidence = serde_json::to_vec(&record.take_evidence())?;
        let brief = serde_json::to_vec(&record)?;
        Ok(Self { name: long_id([long_id(&brief), long_id(&evidence)].concat()), brief, evidence })
    }

    /// A row of the same name is left alone, unless it is damaged.
    fn insert(&self, tables: &Transaction) -> Result<()> {
        let mut insert = tables.prepare_cached(
            "INSERT INTO records VALUES (?1, ?2, ?3) ON CONFLICT DO UPDATE SET brief = ?2, evidence = ?3
             WHERE brief != ?2 OR evidence != ?3",
        )?;
        insert.execute((&self.name, &self.brief, &self.evidence))?;
        Ok(())
    }
}

impl RecordWriter {
    pub(super) fn new(database: &Database) -> Self {
        Self { database: database.clone(), waiting: Mutex::default() }
    }

    /// Returns the name that the record is stored under.
    pub fn add(&self, record: Record) -> Result<String> {
        let row = Row::of(record)?;
        let name = row.name.clone();
        let mut waiting = self.waiting.lock().unwrap_or_else(PoisonError::into_inner);
        waiting.push(row);
        if waiting.iter().map(|row| row.brief.len() + row.evidence.len()).sum::<usize>() >= BATCH {
            store(&self.database, std::mem::take(&mut waiting))?;
        }
        Ok(name)
    }

    pub fn finish(self) -> Result<()> {
        store(&self.database, self.waiting.into_inner().unwrap_or_else(PoisonError::into_inner))
    }
}

fn store(database: &Database, rows: Vec<Row>) -> Result<()> {
    database.write(|tables| rows.iter().try_for_each(|row| row.insert(tables)))
}

/// Returns the name that the record is stored under.
pub fn insert(tables: &Transaction, record: Record) -> Result<String> {
    let row = Row::of(record)?;
    row.insert(tables)?;
    Ok(row.name)
}

pub fn keep_only(tables: &Transaction, kept: &BTreeSet<&String>) -> Result<()> {
    let mut query = tables.prepare("SELECT name FROM records")?;
    let names: Vec<String> = query.query_map([], |row| row.get(0))?.collect::<Result<_, _>>()?;
    for name in names.iter().filter(|name| !kept.contains(name)) {
        tables.execute("DELETE FROM records WHERE name = ?1", [name])?;
    }
    Ok(())
}

impl Results {
    pub fn record_writer(&self) -> RecordWriter {
        RecordWriter::new(&self.database)
    }

    /// Without the evidence, but for that of its questions.
    pub fn brief_record(&self, name: &str) -> Result<Arc<Record>> {
        if let Some(known) = self.memory().and_then(|memory| memory.get(name).cloned()) {
            return Ok(known);
        }
        let record = Arc::new(self.column("brief", name)?);
        if let Some(mut memory) = self.memory() {
            memory.insert(name.to_owned(), Arc::clone(&record));
        }
        Ok(record)
    }

    pub fn record(&self, name: &str) -> Result<Record> {
        let mut record: Record = self.column("brief", name)?;
        record.put_back_evidence(self.column("evidence", name)?);
        Ok(record)
    }

    /// It is parsed after the connection is free again, so that threads do that side by side.
    fn column<T: serde::de::DeserializeOwned>(&self, column: &str, name: &str) -> Result<T> {
        let json: Vec<u8> = self.database.read(|tables| {
            let mut query =
                tables.prepare_cached(&format!("SELECT {column} FROM records WHERE name = ?1"))?;
            Ok(query.query_row([name], |row| row.get(0))?)
        })?;
        serde_json::from_slice(&json)
            .with_context(|| say!("grade-again-to-mend"))
            .with_context(|| self.database.damaged())
    }
}
