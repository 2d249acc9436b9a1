//! `grader init`: sets an exercise from its solution. It is made and tried in a folder of its own,
//! and only then becomes an assignment or joins one.

mod cases;
mod programs;
mod proposal;

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, anyhow, ensure};
use clap::Args;
use toml::{Table, Value};

use super::options::MachineOptions;
use super::{Failure, Outcome, check, expect, mutants, next, print_line, print_visible};
use crate::assignment::{self, MANIFEST, Need, NewFolder};
use crate::judge::{self, Proposal};
use crate::model::{Case, Comparison, Exercise, Points};
use crate::store;
use crate::terminal::{self, as_problem, say};
use crate::testing::{self, Runner};
use crate::text::{decode, is_binary};
use programs::Programs;

/// The keys at the top of an assignment that change how its exercises are run.
const SHARED_KEYS: [&str; 2] = ["encoding", "allow_old_habits"];

#[derive(Args)]
pub struct Options {
    /// A correct solution, named as the students' files will be: C, C++, Python, ΓΛΩΣΣΑ, or Rust (a
    /// file or a package)
    solution: PathBuf,
    /// Files that each hold the standard input of a case
    input_files: Vec<PathBuf>,
    /// The standard input of a case, with \n between lines; may be repeated
    #[arg(short, long, value_name = "TEXT", allow_hyphen_values = true)]
    input: Vec<String>,
    /// The arguments of a case, as in 'in.wav out.wav' or '-n 3 < in.txt'; may be repeated. Files
    /// that it names are copied
    #[arg(long, value_name = "WORDS", allow_hyphen_values = true)]
    args: Vec<String>,
    /// Files that the program opens by a fixed name; every case gets them
    #[arg(long, value_name = "FILE", num_args = 1..)]
    data: Vec<PathBuf>,
    /// Your headers and library sources, which are built with every student's file
    #[arg(long, value_name = "FILE", num_args = 1..)]
    supplied: Vec<PathBuf>,
    /// A C file of checks, which call the student's functions
    #[arg(long, value_name = "FILE")]
    checks: Option<PathBuf>,
    /// A program in C, C++, Rust or Python that makes inputs
    #[arg(long, value_name = "FILE")]
    generator: Option<PathBuf>,
    /// How many generated cases to store
    #[arg(long, value_name = "N", default_value_t = 10, requires = "generator", value_parser = clap::value_parser!(u16).range(0..=999))]
    generated: u16,
    /// How many of those are hidden [default: half]
    #[arg(long, value_name = "N", requires = "generator")]
    hidden: Option<u16>,
    /// The exercise's name, and that of the students' file [default: the solution's]
    #[arg(long, value_name = "NAME")]
    name: Option<String>,
    /// What the exercise is worth [default: 10, or the points of its checks]
    #[arg(long, value_name = "N")]
    points: Option<Points>,
    /// A new folder for the assignment, or an assignment to add the exercise to
    #[arg(short = 'a', long = "assignment", alias = "out", short_alias = 'o', value_name = "DIR")]
    out: PathBuf,
    /// Require the solution's very words, and propose no facts
    #[arg(long)]
    literal: bool,
    /// Where the solution ends with an error code, require that code, and a message on stderr if it
    /// prints one there
    #[arg(long)]
    check_errors: bool,
    #[command(flatten)]
    machine: MachineOptions,
}

pub fn run(options: &Options) -> Outcome {
    options.machine.start_threads()?;
    let runner = options.machine.runner()?;
    let mut draft = Draft::start(options).map_err(Failure::Usage)?;
    let proposal = draft.fill(options, &runner).map_err(Failure::Usage)?;
    let path = options.out.join(MANIFEST);
    print_visible(&format!(
        "{}\n\n{}",
        say!("init-for", path = path.display()),
        draft.entry.trim_start()
    ));
    // `grader check` cannot find these again, so the assignment has to say that it is unfit.
    let mut unfit = proposal.as_ref().map(proposal::print).unwrap_or_default();
    let exercise = &draft.opened().map_err(Failure::Usage)?;
    cases::print_error_cases(&runner, exercise, &options.out)?;
    let flaws = check::vet(&runner, exercise);
    if flaws == 0 && exercise.is_dialogue() {
        print_line(&say!("init-also-passes", exercise = judge::rewordings(exercise).join(", ")));
        if !mutants::sample(&runner, exercise)? {
            unfit.push(say!("init-all-variants-pass"));
        }
    }
    let problems = flaws + unfit.len();
    if !unfit.is_empty() {
        for reason in &unfit {
            print_visible(&as_problem(reason));
        }
        print_line(&say!("init-mend-unfit"));
        draft.entry = draft.entry.replacen(
            "\nreference = ",
            &format!("\nunfit = {}\nreference = ", Value::from(unfit)),
            1,
        );
    }
    draft.finish(&options.out).map_err(Failure::Usage)?;
    if problems > 0 {
        return Err(anyhow!(say!("init-unfit", path = path.display(), problems)).into());
    }
    print_visible(&(say!("wrote", path = path.display()) + "."));
    next::check(&options.out);
    Ok(())
}

/// An assignment of the new exercise alone, out of sight.
struct Draft {
    folder: NewFolder,
    programs: Programs,
    /// The top of its manifest.
    head: String,
    /// The exercise's part of the manifest.
    entry: String,
    /// The manifest of the assignment that it will join.
    existing: Option<String>,
}

impl Draft {
    fn start(options: &Options) -> Result<Self> {
        let programs = Programs::read(options)?;
        let (out, name) = (&options.out, &programs.name);
        let title = std::path::absolute(out)?
            .file_name()
            .map_or(name.clone(), |it| it.to_string_lossy().into_owned());
        let mut head = format!("format = 1\ntitle = {}\n", Value::from(title));
        if !out.join(MANIFEST).exists() {
            return Ok(Self {
                folder: NewFolder::at(out)?,
                entry: programs.entry.clone(),
                programs,
                head,
                existing: None,
            });
        }
        let joined = assignment::load(out, Need::Inputs)?;
        terminal::set_default_language(joined.language);
        let is_taken = joined.exercises.iter().any(|exercise| exercise.name == *name);
        let advice = &say!("init-other-name");
        ensure!(
            !is_taken && !out.join(name).exists(),
            say!("init-name-taken", path = out.display(), name, advice)
        );
        let existing = decode(&assignment::read_file(&out.join(MANIFEST))?);
        for (key, value) in
            existing.parse::<Table>()?.iter().filter(|(key, _)| SHARED_KEYS.contains(&key.as_str()))
        {
            head += &format!("{key} = {value}\n");
        }
        Ok(Self {
            folder: NewFolder::within(out)?,
            entry: programs.entry.clone(),
            programs,
            head,
            existing: Some(existing),
        })
    }

    /// Writes the programs, the cases and their results. Returns the proposal, unless none is
    /// wanted.
    fn fill(&mut self, options: &Options, runner: &Runner) -> Result<Option<Proposal>> {
        let (mut given, data) = cases::given(options)?;
        self.folder.write(&self.programs.files)?;
        let cases_folder = self.folder.path().join(&self.programs.name);
        assignment::write_tree(&cases_folder, &assignment::list_files(&given, &data)?)?;
        // Until the outputs are known to be text, no input may be changed.
        let mut exercise = self.load("compare = \"exact\"\n")?;
        let first_look = cases::settle(runner, &mut exercise, &mut given, options)?;
        fs::remove_dir_all(&cases_folder)?;
        if !given.is_empty() {
            assignment::write_tree(&cases_folder, &assignment::list_files(&given, &data)?)?;
        }

        let mut proposal = None;
        if first_look.iter().any(|expected| is_binary(&expected.stdout, exercise.recipe.encoding)) {
            self.entry += "compare = \"exact\"\n";
        } else if !options.literal && options.checks.is_none() {
            let found = self.propose(runner)?;
            self.entry += &proposal.insert(found).to_toml();
        }
        expect::write_results(runner, &mut self.load("")?, &cases_folder)?;
        self.opened().with_context(|| say!("init-facts-do-not-fit"))?;
        Ok(proposal)
    }

    fn propose(&self, runner: &Runner) -> Result<Proposal> {
        let mut exercise =
            Exercise { comparison: Comparison::Facts(Arc::default()), ..self.load("")? };
        expect::renew_generated_cases(runner, &mut exercise)?;
        exercise.cases.retain(Case::is_compared);
        if exercise.cases.is_empty() {
            return Ok(Proposal::default());
        }
        exercise.cases.iter_mut().for_each(Case::end_last_line);
        let (expectations, _) = testing::expect(runner, &exercise)?;
        for (case, expected) in exercise.cases.iter_mut().zip(expectations) {
            case.expected = expected;
        }
        let watched = testing::watch(runner, &exercise)?;
        Ok(judge::propose(
            self.programs.language,
            &self.programs.solution_text,
            &exercise.cases,
            watched,
        ))
    }

    /// The exercise as its files now stand, with `more_keys`.
    fn load(&self, more_keys: &str) -> Result<Exercise> {
        self.folder.write(
            &[(MANIFEST.to_owned(), [&self.head, &self.entry, more_keys].concat().into())].into(),
        )?;
        assignment::load(self.folder.path(), Need::Inputs)?
            .exercises
            .pop()
            .with_context(|| say!("init-no-exercise"))
    }

    fn opened(&self) -> Result<Exercise> {
        testing::open_assignment(self.folder.path())?
            .exercises
            .pop()
            .with_context(|| say!("init-no-exercise"))
    }

    fn finish(self, out: &Path) -> Result<()> {
        let own = self.folder.path().join(MANIFEST);
        let Some(existing) = &self.existing else {
            fs::write(own, self.head + &self.entry)?;
            return self.folder.finish();
        };
        let entry =
            if existing.contains("\r\n") { self.entry.replace('\n', "\r\n") } else { self.entry };
        let joined =
            format!("{existing}{}{entry}", if existing.ends_with('\n') { "" } else { "\n" });
        let problem = || say!("init-cannot-add", path = out.join(MANIFEST).display());
        joined.parse::<Table>().with_context(problem)?;
        fs::remove_file(own)?;
        self.folder.finish()?;
        store::replace(&out.join(MANIFEST), joined.as_bytes())
    }
}
