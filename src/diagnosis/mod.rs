//! Finds out why a program fails: its causes, its smallest failing input, its faulty lines and a
//! fix.

mod build_errors;
mod examine;
mod fresh;
mod leaks;
mod locate;
mod memory;
mod run_notes;
mod shrink;
mod unopened;
mod warnings;
mod zeroed;

pub use examine::{Depth, Examined, examine};
pub use fresh::fails_generated;
pub use leaks::{leaks, reference_leak};
pub use locate::{Located, has_a_bug, locate};
pub use memory::diagnose;
pub use shrink::{Trial, Trials};
