//! The printed values that already serve a fact.

use crate::judge::output::Output;

/// For each run and value.
pub struct Claims(Vec<Vec<bool>>);

impl Claims {
    pub fn new(output: &Output) -> Self {
        Self(output.runs.iter().map(|run| vec![false; run.values.len()]).collect())
    }

    pub fn take(&mut self, run: usize, values: &[usize]) {
        values.iter().for_each(|&value| self.0[run][value] = true);
    }

    pub fn has(&self, run: usize, value: usize) -> bool {
        self.0[run][value]
    }

    pub fn has_any(&self, run: usize, values: &[usize]) -> bool {
        values.iter().any(|&value| self.has(run, value))
    }
}
