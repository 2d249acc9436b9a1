//! Grading on Gradescope: `bundle` makes the zip that is uploaded, and `autograde` runs in its
//! container.

mod autograde;
mod bundle;
mod needed;

pub use autograde::autograde;
pub use bundle::{bundle, pack};

/// The hidden subcommand that must lead to [`autograde()`]. A bundle carries its own grader, so
/// this may change.
pub const GRADESCOPE_COMMAND: &str = "__gradescope";
