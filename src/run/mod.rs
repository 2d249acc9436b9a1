//! Runs a program on one case.

mod typist;

use anyhow::{Result, bail, ensure};
use tracing::debug;

use crate::model::{Case, Dialogue, Exercise, Limit, Limits, ProblemKind, Termination, Transcript};
use crate::sandbox::{Input, Job, Program, Sandbox, largest_stack};

/// The same results on every run, and nothing printed is lost in a buffer.
const INTERPRETER_ENV: [(&str, &str); 4] =
    [("LC_ALL", "C.UTF-8"), ("PYTHONHASHSEED", "0"), ("PYTHONUNBUFFERED", "1"), ("PYTHONDONTWRITEBYTECODE", "1")];

/// `leading_args` go before the case's own.
pub fn run_case(
    sandbox: &Sandbox,
    program: &Program,
    leading_args: &[String],
    exercise: &Exercise,
    case: &Case,
    limits: Limits,
) -> Result<Transcript> {
    ensure!(
        exercise.limits.stack <= largest_stack().max(Limits::USUAL_STACK),
        "this machine allows less stack than stack_limit asks for; see `ulimit -Hs`"
    );
    let is_dialogue = exercise.is_dialogue();
    let mut job = Job {
        program: program.clone(),
        args: [leading_args, &case.args].concat(),
        env: runtime_settings(case, is_dialogue),
        files: case.files.clone(),
        input: Input { bytes: case.stdin.clone(), line_by_line: is_dialogue },
        limits,
    };
    if let Program::Interpreted { interpreter, args, files, env } = program {
        job.env.extend(env.iter().cloned());
        job.program = Program::Installed(interpreter.clone());
        job.args.splice(..0, args.iter().cloned());
        job.files = files.clone().into_iter().chain(job.files).collect();
        job.env.extend(INTERPRETER_ENV.map(|(name, value)| (name.to_owned(), value.to_owned())));
    }
    let mut transcript = typist::run(sandbox, &job)?.map_or_else(|| sandbox.run(&job), Ok)?;
    if program.is_own() {
        read_interpreters_report(&mut transcript)?;
    }
    debug!(case = ?case.name, ending = ?transcript.termination, cpu = ?transcript.cpu, "ran");
    let never_read = transcript.dialogue.as_ref().is_some_and(|dialogue| dialogue.typed_at.is_empty());
    if transcript.termination != Termination::Exceeded(Limit::Idle) || !never_read || case.stdin.is_empty() {
        return Ok(transcript);
    }
    // It may have waited in a way that is not a read of descriptor 0, such as `select`.
    job.input.line_by_line = false;
    let dialogue = Dialogue { typed_at: vec![0; case.input_lines().count()], ..Dialogue::default() };
    Ok(Transcript { dialogue: Some(dialogue), ..sandbox.run(&job)? })
}

fn read_interpreters_report(transcript: &mut Transcript) -> Result<()> {
    if let Some(fault) = transcript.reported("fault").next() {
        bail!("the interpreter failed: {fault}");
    }
    if transcript.problem().is_some_and(|problem| problem.error == ProblemKind::NoInput) {
        transcript.termination = Termination::InputExhausted;
        transcript.dialogue.iter_mut().for_each(|dialogue| dialogue.starved_at = Some(transcript.stdout.len()));
    }
    Ok(())
}

/// The environment variables that our C runtime reads.
fn runtime_settings(case: &Case, is_dialogue: bool) -> Vec<(String, String)> {
    let ranges: Vec<_> = case.ranges().iter().map(u32::to_string).collect();
    let mut settings = vec![("GRADER_TIME", case.start_time().to_string())];
    settings.extend((!ranges.is_empty()).then(|| ("GRADER_RANGES", ranges.join(" "))));
    settings.extend(is_dialogue.then(|| ("GRADER_DIALOGUE", "1".to_owned())));
    settings.into_iter().map(|(name, value)| (name.to_owned(), value)).collect()
}
