//! The sources that decisions were made on, each set under the fingerprint that its decision holds.

use anyhow::Result;
use rusqlite::Transaction;

use super::Results;
use super::database::{document, has_document, set_document};
use crate::model::SourceText;

/// Each with its exercise's name.
type Sources = Vec<(String, SourceText)>;

const PREFIX: &str = "decided on ";

pub fn clear(tables: &Transaction) -> Result<()> {
    tables.execute("DELETE FROM documents WHERE name LIKE ?1", [format!("{PREFIX}%")])?;
    Ok(())
}

impl Results {
    pub fn earlier_work(&self, fingerprint: &str) -> Result<Option<Sources>> {
        self.database.read(|tables| document(tables, &format!("{PREFIX}{fingerprint}")))
    }

    pub fn store_earlier_work(&self, all: &[(&str, Sources)]) -> Result<()> {
        self.database.write(|tables| {
            for (fingerprint, sources) in all {
                let name = format!("{PREFIX}{fingerprint}");
                if !has_document(tables, &name)? {
                    set_document(tables, &name, sources)?;
                }
            }
            Ok(())
        })
    }
}
