//! Finds an assignment and reads its files into a checked [`crate::model::Assignment`].

mod case_keys;
mod case_list;
mod cases;
mod checks;
mod copy;
mod corrections;
mod document;
mod expected;
mod facts;
mod files;
mod find;
mod keys;
mod manifest;
mod origins;
mod policy;
mod programs;
mod rubric;
mod rust_files;
mod secrets;
mod time_limit;
mod write;

pub use case_list::{CASE_LIST, list_files};
pub use cases::{Need, as_typed, blank_case};
pub use checks::ensure_checks_are_valid;
pub use copy::students_copy;
pub use corrections::{check_corrections, read_corrections};
pub use expected::write_expected;
pub use files::{is_inner_path, is_plain_name, read_file, read_project, read_source};
pub use find::{handouts, in_reach, is_bundled, load};
pub use keys::schema;
pub use manifest::MANIFEST;
pub use origins::write_origins;
pub use programs::tool_paths;
pub use rust_files::rust_files;
pub use time_limit::scale_time_limit;
pub use write::{NewFolder, add_case, replace_generated, write_tree};
