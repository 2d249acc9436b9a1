//! Finds out why a program fails: its causes, its smallest failing input, its faulty lines and a fix.

mod build_errors;
mod examine;
mod leaks;
mod locate;
mod memory;
mod run_notes;
mod shrink;
mod warnings;
mod zeroed;

pub use examine::{Examined, examine};
pub use leaks::{leaks, reference_leak};
pub use locate::{Located, locate};
pub use memory::diagnose;
pub use shrink::{Trial, Trials, fails_generated};
