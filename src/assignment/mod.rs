//! Finds an assignment and reads its files into a checked [`crate::model::Assignment`].

mod cases;
mod copy;
mod corrections;
mod document;
mod expected;
mod facts;
mod files;
mod find;
mod keys;
mod manifest;
mod policy;
mod programs;
mod rubric;
mod secrets;
mod time_limit;
mod write;

pub use cases::Need;
pub use copy::students_copy;
pub use corrections::{check_corrections, read_corrections};
pub use expected::write_expected;
pub use files::{read_project, read_source};
pub use find::{handouts, in_reach, is_bundled, load};
pub use keys::schema;
pub use manifest::MANIFEST;
pub use programs::tool_paths;
pub use time_limit::scale_time_limit;
pub use write::{NewFolder, add_case, replace_generated, write_tree};
