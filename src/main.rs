//! Grades students' C programs. ARCHITECTURE.md maps the modules.

mod assignment;
mod authoring;
mod build;
mod choices;
mod cli;
mod cluster;
mod diagnosis;
mod evidence;
mod grading;
mod handout;
mod hosted;
mod intake;
mod judge;
mod language;
mod messages;
mod model;
mod report;
mod results;
mod run;
mod sandbox;
mod score;
mod server;
mod similarity;
mod site;
mod store;
mod terminal;
mod testing;
mod text;

/// Judging makes many small values, and is quicker with this allocator than with glibc's.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    cli::main()
}

/// Property tests try the same inputs on every run.
#[cfg(test)]
fn seeded() -> proptest::test_runner::Config {
    use proptest::test_runner::{Config, RngSeed};
    Config {
        rng_seed: RngSeed::Fixed(1),
        cases: 128,
        failure_persistence: None,
        ..Config::default()
    }
}
