//! Turns source files into a program, with gcc or with the assignment's own commands.

mod adaptation;
mod additions;
mod command;
mod compiler;
mod direct;
mod driver;
mod driver_exits;
mod fill;
mod gcc;
mod imports;
mod lines;
mod pins;
mod request;
mod rust;
mod small_libraries;
mod user_cache;

pub use adaptation::{Adaptation, WINDOWS_HEADER, WINDOWS_NAMES};
pub use additions::going_on_after_faults;
pub use command::by_commands;
pub use compiler::{Compiler, LIMITS as BUILD_LIMITS};
pub use direct::{flow_warnings, with_gcc};
pub use fill::LocalArray;
pub use gcc::Gcc;
pub use imports::{can_use_typist, may_read_real_clock};
pub use lines::source_lines;
pub use request::{Build, Check, Request, Variant};
pub use rust::{Rustc, rust_program};
