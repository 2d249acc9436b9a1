//! Grades a class: picks each student's attempts, has them tested, and makes the records.

mod attempts;
mod class;
mod identify;
mod located;
mod on_record;
mod provenance;
mod student;

pub use class::{ClassRun, require_compiler};
pub use located::locate_student;
pub use on_record::{Manner, carry_over, keep_in_merge};
pub use provenance::provenance;
pub use student::grade;
