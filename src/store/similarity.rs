//! What `grader similarity` found, from which its pages are made.

use anyhow::Result;

use super::Results;
use super::database::{document, has_document, set_document};
use crate::model::Similarity;

pub(super) const SIMILARITY: &str = "similarity";

impl Results {
    pub fn has_similarity(&self) -> bool {
        self.database.read(|tables| has_document(tables, SIMILARITY)).unwrap_or_default()
    }

    pub fn similarity(&self) -> Result<Option<Similarity>> {
        self.database.read(|tables| document(tables, SIMILARITY))
    }

    pub fn store_similarity(&self, found: &Similarity) -> Result<()> {
        self.database.write(|tables| set_document(tables, SIMILARITY, found))
    }
}
