//! Reads what gcc and its sanitizers print, for the causes that a beginner can act on. C and C++
//! share this.

mod diagnostics;
mod sanitizer;
mod unused;

pub use diagnostics::{certain_cause, first_error, notes_on_log, unset_variables};
pub use sanitizer::{crash_in, fault_in};
pub use unused::unused_files;
