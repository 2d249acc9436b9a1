//! What `grader similarity` found, from which its pages are made.

use std::io::ErrorKind;

use anyhow::{Context, Result};

use super::{Results, Versioned, parse, replace};
use crate::model::Similarity;

const FORMAT: u32 = 1;
const FILE: &str = ".grader/similarity.json";

impl Results {
    pub fn has_similarity(&self) -> bool {
        self.folder.join(FILE).is_file()
    }

    pub fn similarity(&self) -> Result<Option<Similarity>> {
        let path = self.folder.join(FILE);
        match std::fs::read(&path) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            bytes => Ok(Some(
                parse(&bytes.with_context(|| format!("cannot read {}", path.display()))?, FORMAT, &path)?.content,
            )),
        }
    }

    pub fn store_similarity(&self, found: &Similarity) -> Result<()> {
        replace(&self.folder.join(FILE), &serde_json::to_vec(&Versioned { format: FORMAT, content: found })?)
    }
}
