//! Turns source files into a program, with gcc or with the assignment's own commands.

mod command;
mod compiler;
mod direct;
mod gcc;
mod request;

pub use command::by_commands;
pub use compiler::Compiler;
pub use direct::{flow_warnings, with_gcc};
pub use gcc::Gcc;
pub use request::{Build, Request, Variant};
