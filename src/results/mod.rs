//! Work on results that are stored: decisions, reports and similarity. It runs no program.

mod changes;
mod compare;
mod confirmed;
mod decide;
mod earlier_work;
mod graded_class;
mod grounds;
mod publish;
mod writer;

pub use changes::Marks;
pub use compare::compare;
pub use decide::{Undecided, decide, decide_with_id};
pub use earlier_work::changed_files;
pub use graded_class::GradedClass;
pub use grounds::lacking as lacking_grounds;
pub use publish::{catch_up, commit, commit_without_reports, publish_similarity};
pub use writer::Writer;
