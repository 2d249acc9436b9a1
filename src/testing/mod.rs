//! Builds programs, runs them on an exercise's cases and has the runs judged. The instructor's own
//! programs too.

mod assess;
mod batch;
mod draw_order;
mod expect;
mod generate;
mod once;
mod open;
mod panics;
mod runner;
mod solution;
mod stamps;
mod supported_keys;
mod tested;
mod tools;
mod untyped;
mod vary;
mod watch;

pub use assess::{Run, assess, fails};
pub use batch::Batch;
pub use expect::{expect, expectation};
pub use generate::{Drawn, answered, draw, generated_cases, input_for, run_generator};
pub use open::{open_assignment, open_to_try};
pub use panics::catch_panic;
pub use runner::{FileAndLine, Runner, Shared, Stamps};
pub use solution::Solution;
pub use stamps::{fingerprint, stamps};
pub use supported_keys::{can_rebuild_with_checks, needs_absent_rust};
pub use tested::{TestedProgram, build_and_test, explain, test_sources};
pub use tools::{
    REFERENCE_COMMAND, build_rust_tools, built_with, how, reference_may_read_real_clock,
    reference_sources, run_reference,
};
pub use vary::varied_cases;
pub use watch::watch;
