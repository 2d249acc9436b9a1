//! `grader init`: makes a working assignment around a reference solution.

use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Context, Result, anyhow, ensure};
use clap::Args;
use toml::Value;

use super::{Failure, Outcome, check, mutants, print, print_visible, proposal};
use crate::assignment::{self, MANIFEST, Need, NewFolder};
use crate::judge::{self, Proposal};
use crate::language;
use crate::model::{Case, Comparison, Exercise, Files};
use crate::testing::{self, Runner};
use crate::text::decode;

#[derive(Args)]
pub struct Options {
    /// A correct solution in C, C++, Python or ΓΛΩΣΣΑ, named as the students' files will be
    solution: PathBuf,
    /// Files that each hold the input of a case
    input_files: Vec<PathBuf>,
    /// The input of a case, with \n between lines; may be repeated
    #[arg(short, long, value_name = "TEXT", allow_hyphen_values = true)]
    input: Vec<String>,
    /// A new folder for the assignment
    #[arg(short, long, value_name = "DIR")]
    out: PathBuf,
    /// Require the solution's very words, and propose no facts
    #[arg(long)]
    literal: bool,
}

pub fn run(options: &Options) -> Outcome {
    let runner = Runner::new()?;
    let (manifest, proposal) = make(options, &runner).map_err(Failure::Usage)?;
    let path = options.out.join(MANIFEST);
    print_visible(&format!("Wrote {}:\n\n{manifest}", path.display()));
    // `grader check` cannot find these again, so the assignment has to say that it is unfit.
    let mut unfit = proposal.as_ref().map(proposal::print).unwrap_or_default();
    let mut problems = 0;
    for exercise in &testing::open_assignment(&options.out)?.exercises {
        let flaws = check::vet(&runner, exercise);
        problems += flaws;
        if flaws == 0 && exercise.is_dialogue() {
            print(&format!("The solution's output also passes {}.\n", judge::rewordings(exercise).join(", ")));
            if !mutants::sample(&runner, exercise)? {
                unfit.push("every faulty variant of the solution passes, so the facts miss the result".to_owned());
            }
        }
    }
    if !unfit.is_empty() {
        for reason in &unfit {
            print_visible(&format!("problem: {reason}"));
        }
        print("Nobody is graded until you mend this and delete the key `unfit`.\n");
        problems += unfit.len();
        let marked = manifest.replacen("\nreference = ", &format!("\nunfit = {}\nreference = ", Value::from(unfit)), 1);
        std::fs::write(&path, marked).with_context(|| format!("cannot write {}", path.display()))?;
    }
    if problems > 0 {
        return Err(anyhow!("{} is written, but not yet fit to grade by. Problems: {problems}", path.display()).into());
    }
    Ok(())
}

/// Returns the text of the manifest, and the proposal unless none was wanted.
fn make(options: &Options, runner: &Runner) -> Result<(String, Option<Proposal>)> {
    let solution = assignment::read_source(&options.solution)?;
    let (name, ending) = solution.name.rsplit_once('.').unwrap_or_default();
    let language = language::of_file(&solution.name).filter(|language| language.endings().contains(&ending));
    let endings = Vec::from_iter(language::endings()).join(", .");
    let language = language.with_context(|| format!("{} must end in one of .{endings}", solution.path))?;
    let commands =
        language.usual_commands().iter().map(|(key, command)| format!("{key} = {}\n", Value::from(*command)));
    let commands: String = commands.collect();
    let reference = format!("solutions/{}", solution.name);
    let mut manifest = format!(
        "format = 1\ntitle = {name}\n\n[[exercise]]\nname = {name}\nfile = {}\npoints = 10\nreference = {}\n{commands}",
        Value::from(solution.name.as_str()),
        Value::from(reference.as_str()),
        name = Value::from(name),
    );
    let folder = NewFolder::at(&options.out)?;
    folder.write(&[(reference, solution.bytes.to_vec())].into())?;
    for (case, stdin) in inputs(options)? {
        // Only a case folder could expect an exit code or a file, should the solution give one.
        folder.write(&[(format!("{name}/{case}/stdin.txt"), stdin)].into())?;
    }
    let reload = |manifest: &str| -> Result<Exercise> {
        folder.write(&[(MANIFEST.to_owned(), manifest.into())].into())?;
        assignment::load(folder.path(), Need::Inputs)?.exercises.pop().context("there is no exercise")
    };
    let answered = |exercise: Exercise| -> Result<Vec<Case>> {
        let (expectations, slowest) =
            testing::expect(runner, &exercise).context("give each case's input with --input, or as a file")?;
        assignment::scale_time_limit(&folder.path().join(name), slowest)?;
        Ok(exercise.cases.into_iter().zip(expectations).map(|(case, expected)| Case { expected, ..case }).collect())
    };
    let mut proposal = None;
    if !options.literal {
        let mut exercise = Exercise { comparison: Comparison::Facts(Arc::default()), ..reload(&manifest)? };
        exercise.cases.iter_mut().for_each(Case::end_last_line);
        exercise.cases = answered(exercise.clone())?;
        let watched = testing::watch(runner, &exercise)?;
        let found = judge::propose(language, &decode(&solution.bytes), &exercise.cases, watched);
        manifest += &proposal.insert(found).to_toml();
    }
    for case in answered(reload(&manifest)?)? {
        assignment::write_expected(&folder.path().join(name), &case, &case.expected)?;
    }
    testing::open_assignment(folder.path()).context("the proposed facts do not fit; try --literal")?;
    folder.finish().map(|()| (manifest, proposal))
}

/// By the case's name. A program that is given no input gets one empty case.
fn inputs(options: &Options) -> Result<Files> {
    let typed =
        |(number, text): (usize, &String)| (format!("case-{number}"), (text.replace(r"\n", "\n") + "\n").into());
    let mut inputs: Files = (1..).zip(&options.input).map(typed).collect();
    for path in &options.input_files {
        let stdin = std::fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
        let name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        ensure!(inputs.insert(name.clone(), stdin).is_none(), "two inputs would both be the case `{name}`");
    }
    if inputs.is_empty() {
        inputs.insert("case-1".to_owned(), Vec::new());
    }
    Ok(inputs)
}
