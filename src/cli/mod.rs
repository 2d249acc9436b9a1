//! The command line: a file per command.

mod bundle;
mod check;
mod class_run;
mod copy;
mod decide;
mod doctor;
mod erase;
mod expect;
mod explain;
mod export;
mod glossa;
mod grade;
mod gradebook;
mod import;
mod init;
mod links;
mod list;
mod locate;
mod merge;
mod mutants;
mod regrade;
mod remembered;
mod results;
mod review;
mod serve;
mod show;
mod similarity;
mod slurm;
mod try_file;

use std::ffi::OsString;
use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Args, CommandFactory, Parser, Subcommand};

use crate::testing::REFERENCE_COMMAND;
use crate::text::{listed, visible, visible_lines};
use crate::{assignment, hosted, language, sandbox, site};

/// Grade students' C programs and write a report for each
#[derive(Parser)]
#[command(
    version,
    args_conflicts_with_subcommands = true,
    subcommand_negates_reqs = true,
    arg_required_else_help = true,
    after_help = "Exit code: 0 if everyone was graded, whatever they scored; 1 if some work is ungraded or a \
                  command found a problem; 2 for bad usage or an invalid or unfit assignment."
)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    grade: Option<grade::Options>,
    /// Log each build and run on stderr
    #[arg(short, long, global = true)]
    verbose: bool,
    #[command(flatten)]
    remembered: remembered::RememberedOptions,
    #[command(flatten)]
    running: class_run::RunningOptions,
}

#[derive(Subcommand)]
enum Command {
    /// Grade what is on record again, and say whose marks changed
    Regrade(regrade::Options),
    /// Print a student's report
    Show(show::Options),
    /// Look for one student's faulty lines, and for a fix
    Locate(locate::Options),
    /// Mark by hand, answer questions and change scores in a browser
    Review(review::Options),
    /// Do the same from the command line
    Decide(decide::Options),
    /// Write grades or reports for a gradebook or for students
    Export(export::Options),
    /// Join the results of several assignments into one grade for each student
    Gradebook(gradebook::Options),
    /// Run the course's site, where students hand in and staff mark
    Serve(serve::Options),
    /// Print or mail the personal links to the course's site
    Links(links::Options),
    /// Look for copied work, and show the evidence
    Similarity(similarity::Options),
    /// Erase a student's work from the results, for good
    Erase(erase::Options),
    /// Say which compiler and sandbox are in force
    Doctor,
    /// Set an exercise from its solution, in a new assignment or in one that exists
    Init(init::Options),
    /// Make an assignment from a handout's console examples
    Import(import::Options),
    /// Write the expected outputs by running the reference
    Expect(expect::Options),
    /// Grade one file, or one student's folder, and print the report
    Try(try_file::Options),
    /// Run a ΓΛΩΣΣΑ program
    Glossa(glossa::Options),
    /// Vet an assignment before anyone is graded by it
    Check(check::Options),
    /// Write a copy of an assignment for students, without hidden cases or solutions
    Copy(copy::Options),
    /// Show the assignments that can be named here
    List,
    /// Print the JSON Schema of assignment.toml
    Schema,
    /// Print a completion script for a shell
    Completions { shell: clap_complete::Shell },
    /// Join the results of --shard runs
    Merge(merge::Options),
    /// Grade as a Slurm job array; run it again to resubmit what is missing
    Slurm(slurm::Options),
    /// Write an autograder for a hosted service
    Bundle(bundle::Options),
    /// Write the man pages, for a package
    #[command(name = "__manual", hide = true)]
    Manual { folder: PathBuf },
    #[command(name = hosted::GRADESCOPE_COMMAND, hide = true)]
    Autograde(bundle::Grading),
    #[command(name = sandbox::WORKER_COMMAND, hide = true)]
    Worker,
    #[command(name = site::CHILD_COMMAND, hide = true)]
    Enclosed,
}

#[derive(Args)]
struct AssignmentOption {
    /// A folder with assignment.toml, a name under ./testcases/, or a built-in assignment
    #[arg(short, long, value_name = "NAME|DIR")]
    assignment: PathBuf,
}

/// Why a command did not succeed, which decides the exit code.
enum Failure {
    /// The grader or the machine failed.
    Fault(anyhow::Error),
    /// The user has to change the command or the assignment.
    Usage(anyhow::Error),
}

impl<E: Into<anyhow::Error>> From<E> for Failure {
    fn from(error: E) -> Self {
        Self::Fault(error.into())
    }
}

type Outcome = Result<(), Failure>;

pub fn main() -> ExitCode {
    let mut arguments: Vec<OsString> = std::env::args_os().collect();
    // A reference gets its arguments untouched, even `--` and `--help`.
    if let [_, command, name, args @ ..] = &arguments[..]
        && command == REFERENCE_COMMAND
    {
        return references::run(&name.to_string_lossy(), args);
    }
    // It runs once for each case, so it does not wait for the command line to be built.
    if let [_, command, file] = &arguments[..]
        && command == language::glossa::COMMAND
    {
        return language::glossa::run_in_sandbox(file.as_ref()).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS);
    }
    // After any flag, clap would take a command's name for a folder of submissions.
    if let [_, flag, next, ..] = &mut arguments[..]
        && (flag == "-v" || flag == "--verbose")
        && Cli::command().find_subcommand(&*next).is_some()
    {
        std::mem::swap(flag, next);
    }
    let cli = Cli::parse_from(arguments);
    if cli.verbose {
        let log = tracing_subscriber::fmt().with_max_level(tracing::Level::DEBUG).with_writer(std::io::stderr);
        log.with_timer(tracing_subscriber::fmt::time::uptime()).with_target(false).init();
    }
    let outcome = match cli.command {
        Some(Command::Regrade(options)) => regrade::run(&options),
        Some(Command::Erase(options)) => erase::run(&options),
        Some(Command::Show(options)) => show::run(&options),
        Some(Command::Locate(options)) => locate::run(&options),
        Some(Command::Review(options)) => review::run(&options),
        Some(Command::Decide(options)) => decide::run(&options),
        Some(Command::Export(options)) => export::run(&options),
        Some(Command::Gradebook(options)) => gradebook::run(&options),
        Some(Command::Serve(options)) => serve::run(&options),
        Some(Command::Links(options)) => links::run(&options),
        Some(Command::Similarity(options)) => similarity::run(&options),
        Some(Command::Glossa(options)) => glossa::run(&options),
        Some(Command::Doctor) => doctor::run(),
        Some(Command::Init(options)) => init::run(&options),
        Some(Command::Import(options)) => import::run(&options),
        Some(Command::Expect(options)) => expect::run(&options),
        Some(Command::Try(options)) => try_file::run(&options),
        Some(Command::Check(options)) => check::run(&options),
        Some(Command::Copy(options)) => copy::run(&options),
        Some(Command::List) => list::run(),
        Some(Command::Schema) => print_schema(),
        Some(Command::Completions { shell }) => print_completions(shell),
        Some(Command::Manual { folder }) => clap_mangen::generate_to(Cli::command(), folder).map_err(Failure::from),
        Some(Command::Merge(options)) => merge::run(&options),
        Some(Command::Slurm(options)) => slurm::run(&options),
        Some(Command::Bundle(options)) => bundle::run(&options),
        Some(Command::Autograde(grading)) => bundle::autograde(&grading),
        Some(Command::Worker) => sandbox::serve().map_err(Failure::Fault),
        Some(Command::Enclosed) => site::answer_request().map_err(Failure::Fault),
        None => cli.grade.map_or(Ok(()), |options| {
            grade::run(grade::Command { options: &options, remembered: &cli.remembered, running: &cli.running })
        }),
    };
    let (code, error) = match outcome {
        Ok(()) => return ExitCode::SUCCESS,
        Err(Failure::Fault(error)) => (1, error),
        Err(Failure::Usage(error)) => (2, error),
    };
    eprintln!("error: {}", visible_lines(&format!("{error:#}")));
    ExitCode::from(code)
}

fn print_schema() -> Outcome {
    print(&(serde_json::to_string_pretty(&assignment::schema())? + "\n"));
    Ok(())
}

fn print_completions(shell: clap_complete::Shell) -> Outcome {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "grader", &mut script);
    print(&String::from_utf8(script)?);
    Ok(())
}

/// Prints to stdout. A reader that has gone, as `head` does, is no failure.
fn print(text: &str) {
    std::io::stdout().write_all(text.as_bytes()).unwrap_or_default();
}

/// Prints whole lines that may hold text from a file.
fn print_visible(lines: &str) {
    print(&(visible_lines(lines) + "\n"));
}

/// The first few ids or file names, safe to print.
fn short_list(names: &[String]) -> String {
    const MOST_SHOWN: usize = 20;
    visible(listed(names, MOST_SHOWN).as_bytes())
}
