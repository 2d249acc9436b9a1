//! Work on results that are stored: decisions, reports and similarity. It runs no program.

mod compare;
mod decide;
mod graded_class;
mod publish;

pub use compare::compare;
pub use decide::{Undecided, decide};
pub use graded_class::GradedClass;
pub use publish::{catch_up, commit, publish_similarity, update};
