//! Runs a program on one case.

use anyhow::{Result, ensure};
use tracing::debug;

use crate::model::{Case, Dialogue, Exercise, Limit, Limits, Termination, Transcript};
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
    let dialogue_env = [("GRADER_DIALOGUE".to_owned(), "1".to_owned())];
    let mut job = Job {
        program: program.clone(),
        args: [leading_args, &case.args].concat(),
        env: if is_dialogue { dialogue_env.into() } else { Vec::new() },
        files: case.files.clone(),
        input: Input { bytes: case.stdin.clone(), line_by_line: is_dialogue },
        limits,
    };
    if let Program::Interpreted { interpreter, args, files } = program {
        job.program = Program::Installed(interpreter.clone());
        job.args.splice(..0, args.iter().cloned());
        job.files = files.clone().into_iter().chain(job.files).collect();
        job.env.extend(INTERPRETER_ENV.map(|(name, value)| (name.to_owned(), value.to_owned())));
    }
    let transcript = sandbox.run(&job)?;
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
