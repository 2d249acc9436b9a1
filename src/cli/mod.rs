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
mod help;
mod import;
mod init;
mod links;
mod list;
mod locate;
mod merge;
mod mutants;
mod next;
mod options;
mod regrade;
mod remembered;
mod results;
mod review;
mod serve;
mod show;
mod similarity;
mod slurm;
mod try_file;
mod usage;

use std::ffi::OsString;
use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

use crate::terminal::{self, Locale, say};
use crate::testing::REFERENCE_COMMAND;
use crate::text::{listed, visible, visible_lines};
use crate::{assignment, hosted, language, sandbox, site};

/// Grade students' C programs and write a report for each
#[derive(Parser)]
#[command(
    version,
    args_conflicts_with_subcommands = true,
    subcommand_negates_reqs = true,
    arg_required_else_help = true
)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    grade: Option<grade::Options>,
    /// The language of messages and reports: en or el [default: the assignment's]
    #[arg(long, value_name = "LANG", global = true, hide_possible_values = true)]
    lang: Option<Locale>,
    /// Log each build and run on stderr
    #[arg(short, long, global = true)]
    verbose: bool,
    #[command(flatten)]
    remembered: remembered::RememberedOptions,
    #[command(flatten)]
    running: options::RunningOptions,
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
    /// Make the same decisions from the command line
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
    Completions {
        /// The shell that it is for
        shell: clap_complete::Shell,
    },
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
    let arguments: Vec<OsString> = std::env::args_os().collect();
    if let Some(code) = run_as_child(&arguments) {
        return code;
    }
    let cli = match usage::parse(arguments) {
        Ok(cli) => cli,
        Err(code) => return code,
    };
    terminal::choose_language(cli.lang);
    if cli.verbose {
        let log = tracing_subscriber::fmt()
            .with_max_level(tracing::Level::DEBUG)
            .with_writer(std::io::stderr);
        log.with_timer(tracing_subscriber::fmt::time::uptime()).with_target(false).init();
    }
    let (code, error) = match run(cli) {
        Ok(()) => return ExitCode::SUCCESS,
        Err(Failure::Fault(error)) => (1, error),
        Err(Failure::Usage(error)) => (2, error),
    };
    eprintln!("{}", say!("error", text = visible_lines(&format!("{error:#}"))));
    ExitCode::from(code)
}

/// The grader starts copies of itself, often one for each case. These do not wait for the command
/// line to be built.
fn run_as_child(arguments: &[OsString]) -> Option<ExitCode> {
    let [_, command, rest @ ..] = arguments else { return None };
    let outcome = match (command.to_str()?, rest) {
        // A reference gets its arguments untouched, even `--` and `--help`.
        (REFERENCE_COMMAND, [name, args @ ..]) => {
            return Some(references::run(&name.to_string_lossy(), args));
        }
        (language::glossa::COMMAND, [file]) => {
            let outcome = language::glossa::run_in_sandbox(file.as_ref());
            return Some(if outcome.is_ok() { ExitCode::SUCCESS } else { ExitCode::FAILURE });
        }
        (sandbox::WORKER_COMMAND, []) => sandbox::serve(),
        (site::CHILD_COMMAND, []) => site::answer_request(),
        _ => return None,
    };
    let Err(error) = outcome else { return Some(ExitCode::SUCCESS) };
    eprintln!("{}", visible_lines(&format!("{error:#}")));
    Some(ExitCode::FAILURE)
}

fn run(cli: Cli) -> Outcome {
    let Some(command) = cli.command else {
        let Some(options) = cli.grade else { return Ok(()) };
        return grade::run(grade::Command {
            options: &options,
            remembered: &cli.remembered,
            running: &cli.running,
        });
    };
    match command {
        Command::Regrade(options) => regrade::run(&options),
        Command::Show(options) => show::run(&options),
        Command::Locate(options) => locate::run(&options),
        Command::Review(options) => review::run(&options),
        Command::Decide(options) => decide::run(&options),
        Command::Export(options) => export::run(&options),
        Command::Gradebook(options) => gradebook::run(&options),
        Command::Serve(options) => serve::run(&options),
        Command::Links(options) => links::run(&options),
        Command::Similarity(options) => similarity::run(&options),
        Command::Erase(options) => erase::run(&options),
        Command::Init(options) => init::run(&options),
        Command::Import(options) => import::run(&options),
        Command::Expect(options) => expect::run(&options),
        Command::Try(options) => try_file::run(&options),
        Command::Glossa(options) => glossa::run(&options),
        Command::Check(options) => check::run(&options),
        Command::Copy(options) => copy::run(&options),
        Command::Merge(options) => merge::run(&options),
        Command::Slurm(options) => slurm::run(&options),
        Command::Bundle(options) => bundle::run(&options),
        Command::Doctor => doctor::run(),
        Command::List => list::run(),
        Command::Schema => print_schema(),
        Command::Completions { shell } => print_completions(shell),
        Command::Manual { folder } => {
            Ok(clap_mangen::generate_to(help::with_examples(Cli::command()), folder)?)
        }
        Command::Autograde(grading) => bundle::autograde(&grading),
    }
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

fn print_line(line: &str) {
    print(&format!("{line}\n"));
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
