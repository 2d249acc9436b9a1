//! The printed values that already serve a fact, and the lines that hold one.

use super::candidate::Observation;
use crate::judge::output::Output;

/// For each run.
pub struct Claims {
    values: Vec<Vec<bool>>,
    lines: Vec<Vec<bool>>,
}

impl Claims {
    pub fn new(output: &Output) -> Self {
        Self {
            values: output.runs.iter().map(|run| vec![false; run.values.len()]).collect(),
            lines: output.runs.iter().map(|run| vec![false; run.lines.len()]).collect(),
        }
    }

    pub fn take(&mut self, run: usize, observation: &Observation) {
        for &value in &observation.values {
            self.values[run][value] = true;
        }
        if let Some(line) = self.lines[run].get_mut(observation.line) {
            *line = true;
        }
    }

    pub fn has(&self, run: usize, value: usize) -> bool {
        self.values[run][value]
    }

    pub fn has_any(&self, run: usize, values: &[usize]) -> bool {
        values.iter().any(|&value| self.has(run, value))
    }

    pub fn has_line(&self, run: usize, line: usize) -> bool {
        self.lines[run][line]
    }
}
