//! A value that is read from files, and read again when they change.

use std::sync::{Arc, Mutex};

use anyhow::{Result, anyhow};

use super::lock;
use crate::terminal::warn;
use crate::text::visible_lines;

/// A stamp is any text that changes with the files.
pub struct Watched<T>(Mutex<State<T>>);

struct State<T> {
    stamp: Option<String>,
    value: Option<Arc<T>>,
    /// Why the last reading failed.
    problem: Option<String>,
}

impl<T> Default for Watched<T> {
    fn default() -> Self {
        Self(Mutex::new(State { stamp: None, value: None, problem: None }))
    }
}

impl<T> Watched<T> {
    /// A failure is not remembered.
    pub fn current(&self, stamp: String, read: impl FnOnce() -> Result<T>) -> Result<Arc<T>> {
        let mut state = lock(&self.0);
        if state.stamp.as_ref() == Some(&stamp)
            && let Some(value) = state.value.as_ref()
        {
            return Ok(Arc::clone(value));
        }
        let value = Arc::new(read()?);
        (state.stamp, state.value) = (Some(stamp), Some(Arc::clone(&value)));
        Ok(value)
    }

    /// For files that people edit: while they have a mistake, the last good value serves.
    ///
    /// `stamp` is given that value, which may name further files.
    pub fn latest_good(
        &self,
        stamp: impl Fn(Option<&T>) -> String,
        read: impl Fn() -> Result<T>,
    ) -> Result<Arc<T>> {
        let mut state = lock(&self.0);
        // The stamp is taken before the reading, so that a change in between is not missed.
        let mut present = stamp(state.value.as_deref());
        while state.stamp.as_ref() != Some(&present) {
            match read() {
                Ok(value) => (state.value, state.problem) = (Some(Arc::new(value)), None),
                Err(error) => {
                    let problem = visible_lines(&format!("{error:#}"));
                    warn(&problem);
                    state.problem = Some(problem);
                }
            }
            state.stamp = Some(present);
            present = stamp(state.value.as_deref());
        }
        state.value.clone().ok_or_else(|| anyhow!(state.problem.clone().unwrap_or_default()))
    }

    pub fn problem(&self) -> Option<String> {
        lock(&self.0).problem.clone()
    }

    /// Makes the next call read again, after a change that the stamp does not show.
    pub fn expire(&self) {
        lock(&self.0).stamp = None;
    }
}
