//! Cases from an exercise's generator, with the reference's answers.

use std::collections::HashSet;
use std::sync::Arc;

use anyhow::{Context, Result, ensure};

use super::expect::expectation;
use super::runner::Runner;
use super::tools::{how, record_reference, run_helper};
use crate::assignment::as_typed;
use crate::choices;
use crate::model::{Case, Dialogue, Exercise, Expected, Files, Reference, Termination};
use crate::terminal::say;
use crate::text::decode;

/// The file in which a generator writes the program's arguments, one a line.
const ARGUMENTS: &str = "args.txt";
/// After this many seeds in a row with nothing new, the generator is taken to have no more.
const PATIENCE: usize = choices::SCALES * 3;

#[derive(Clone)]
pub struct Drawn {
    pub choices: Vec<u32>,
    /// It expects nothing yet.
    pub input: Arc<Case>,
}

/// The exercise's first `count` different inputs, or all that the generator seems to have.
pub fn draw(runner: &Runner, exercise: &Exercise, count: usize) -> Result<Vec<Drawn>> {
    let (mut drawn, mut seen) = (Vec::new(), HashSet::new());
    let (mut seed, mut last_new) = (0, 0);
    while drawn.len() < count && seed - last_new < PATIENCE {
        let choices = choices::from_seed(seed);
        seed += 1;
        let input = input_for(runner, exercise, &choices)?;
        if seen.insert(input.fingerprint()) {
            last_new = seed;
            drawn.push(Drawn { choices, input });
        }
    }
    Ok(drawn)
}

/// The inputs of the cases that `grader expect` stores.
pub fn generated_cases(runner: &Runner, exercise: &Exercise) -> Result<Vec<Case>> {
    let wanted = exercise.generated_cases.unwrap_or_default();
    let drawn = draw(runner, exercise, wanted)?;
    ensure!(drawn.len() == wanted, say!("generator-too-few", count = drawn.len(), wanted));
    let named = |(number, drawn): (usize, Drawn)| Case {
        name: Case::generated_name(number),
        ..(*drawn.input).clone()
    };
    Ok((1..).zip(drawn).map(named).collect())
}

pub fn input_for(runner: &Runner, exercise: &Exercise, choices: &[u32]) -> Result<Arc<Case>> {
    let key = (exercise.name.clone(), choices.to_vec());
    runner.shared.generated_inputs.get(key, || run_generator(runner, exercise, choices))
}

pub fn answered(runner: &Runner, exercise: &Exercise, input: &Case) -> Result<Arc<Case>> {
    runner.shared.generated_cases.get((exercise.name.clone(), input.fingerprint()), || {
        let by_running =
            || expectation(exercise, input, record_reference(runner, exercise, input)?);
        let expected = rehearsed(exercise, input).map_or_else(by_running, Ok);
        Ok(Case {
            expected: expected.with_context(|| say!("on-generated-input"))?,
            ..input.clone()
        })
    })
}

/// A bundled reference needs no process and no limits for the small inputs of its own generator.
fn rehearsed(exercise: &Exercise, input: &Case) -> Option<Expected> {
    let (Some(Reference::Bundled(name)), Some(Reference::Bundled(generator))) =
        (&exercise.reference, &exercise.generator)
    else {
        return None;
    };
    let run = (name == generator)
        .then(|| references::rehearse(name, &input.args, &input.stdin, &input.files))??;
    let dialogue =
        exercise.is_dialogue().then(|| Dialogue { typed_at: run.typed_at, ..Dialogue::default() });
    Some(Expected { stdout: run.printed, files: run.written, dialogue, ..Expected::default() })
}

pub fn run_generator(runner: &Runner, exercise: &Exercise, choices: &[u32]) -> Result<Case> {
    let (stdin, mut files): (_, Files) =
        match exercise.generator.as_ref().with_context(|| say!("no-generator"))? {
            Reference::Bundled(name) => {
                references::generate(name, choices).with_context(|| say!("no-such-generator"))?
            }
            generator => {
                let numbers: String = choices.iter().map(|choice| format!("{choice}\n")).collect();
                let run = run_helper(runner, generator, &[], Files::new(), numbers.into())
                    .with_context(|| say!("the-generator"))?;
                let (ending, complaint) = (run.termination, decode(&run.stderr));
                ensure!(
                    ending == Termination::Exited(0),
                    say!("generator-ended", ending = how(ending), complaint = complaint.trim_end())
                );
                (run.stdout, run.files)
            }
        };
    let args: Vec<_> =
        decode(&files.remove(ARGUMENTS).unwrap_or_default()).lines().map(String::from).collect();
    ensure!(!args.concat().contains('\0'), say!("generator-nul"));
    // A stored input is read in the same way, and has to stay the same.
    let stdin = as_typed(stdin, &exercise.comparison, exercise.recipe.encoding);
    let mut case =
        Case { name: Case::UNSTORED.to_owned(), args, stdin, files, weight: 1, ..Case::default() };
    if exercise.is_dialogue() {
        case.end_last_line();
    }
    Ok(case)
}
