//! Work on results that are stored: decisions, reports and similarity. It runs no program.

mod changes;
mod compare;
mod decide;
mod graded_class;
mod grounds;
mod publish;

pub use changes::Marks;
pub use compare::compare;
pub use decide::{Undecided, decide};
pub use graded_class::GradedClass;
pub use grounds::lacking as lacking_grounds;
pub use publish::{catch_up, commit, publish_similarity, replace_record};
