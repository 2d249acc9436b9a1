//! Grades a class: works out each student's attempts from the history, has them tested, and makes
//! the records.

mod attempts;
mod class;
mod edited;
mod identity;
mod located;
mod plan;
mod student;
mod unnamed_files;

pub use class::{ClassRun, Observer, RunMode, Vetted, grade_class};
pub use edited::{edited_assignment, ensure_nothing_newly_hidden, has_other_extensions};
pub use identity::{Identity, assignment_of};
pub use located::{ask_to_locate, locate_student};
pub use plan::{Plan, add_course_roster, given, roster, setting};
pub use student::{grade, without_running};
