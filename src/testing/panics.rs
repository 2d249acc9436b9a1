//! Keeps a bug of ours to the work that met it.

use std::panic::{AssertUnwindSafe, catch_unwind};

use anyhow::{Result, anyhow};

use crate::terminal::say;

/// Turns a panic into an error, so that a bug which one program sets off does not end the whole
/// run.
pub fn catch_panic<T>(work: impl FnOnce() -> Result<T>) -> Result<T> {
    // What students share is only ever added to, whole values at a time, so a panic leaves it
    // usable.
    catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|_| {
        // The panic's message is on stderr. It may quote a hidden case, so it stays out of the
        // report.
        Err(anyhow!(say!("own-bug")))
    })
}

#[cfg(test)]
mod tests {
    use rayon::prelude::*;

    use super::*;

    #[test]
    fn a_panic_on_any_thread_fails_only_its_own_work() {
        let work = |student: u32| {
            catch_panic(|| {
                Ok((0..8).into_par_iter().map(|case| 24 / (student + case)).sum::<u32>())
            })
            .is_ok()
        };
        assert_eq!((0..3).into_par_iter().map(work).collect::<Vec<_>>(), [false, true, true]);
    }
}
