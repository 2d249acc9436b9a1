//! Runs a program on one case.

mod typist;

use anyhow::{Result, bail, ensure};
use tracing::debug;

use crate::model::{
    Case, Dialogue, Exercise, Limit, Limits, ProblemKind, RUNTIME_REPORT, Termination, Transcript,
};
use crate::sandbox::{Input, Job, Program, Sandbox, largest_stack};
use crate::terminal::say;

/// The same results on every run, and nothing printed is lost in a buffer.
const INTERPRETER_ENV: [(&str, &str); 4] = [
    ("LC_ALL", "C.UTF-8"),
    ("PYTHONHASHSEED", "0"),
    ("PYTHONUNBUFFERED", "1"),
    ("PYTHONDONTWRITEBYTECODE", "1"),
];

/// How many bytes past the expected length are kept of an output that passed its limit.
const KEPT_EXCESS: usize = 256 * 1024;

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
        say!("stack-too-small")
    );
    let is_dialogue = exercise.is_dialogue_in(case);
    let mut transcript = run_once(sandbox, program, leading_args, is_dialogue, case, limits)?;
    if is_dialogue && case.stderr_rule.is_some() && transcript.has_exited() {
        // In a dialogue, stderr is mixed into the screen.
        transcript.stderr = run_once(sandbox, program, leading_args, false, case, limits)?.stderr;
    }
    Ok(transcript)
}

fn run_once(
    sandbox: &Sandbox,
    program: &Program,
    leading_args: &[String],
    is_dialogue: bool,
    case: &Case,
    limits: Limits,
) -> Result<Transcript> {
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
    clean(&mut transcript, program, case)?;
    debug!(case = ?case.name, ending = ?transcript.termination, cpu = ?transcript.cpu, "ran");
    let never_read =
        transcript.dialogue.as_ref().is_some_and(|dialogue| dialogue.typed_at.is_empty());
    if transcript.termination != Termination::Exceeded(Limit::Idle)
        || !never_read
        || case.stdin.is_empty()
    {
        return Ok(transcript);
    }
    // It may have waited in a way that is not a read of descriptor 0, such as `select`.
    job.input.line_by_line = false;
    let dialogue =
        Dialogue { typed_at: vec![0; case.input_lines().count()], ..Dialogue::default() };
    let mut transcript = Transcript { dialogue: Some(dialogue), ..sandbox.run(&job)? };
    clean(&mut transcript, program, case)?;
    Ok(transcript)
}

fn clean(transcript: &mut Transcript, program: &Program, case: &Case) -> Result<()> {
    if program.is_own() {
        read_interpreters_report(transcript)?;
    } else {
        forget_claimed_problems(transcript);
    }
    cut_endless_output(transcript, case);
    Ok(())
}

/// Only our own interpreters report problems. Any other program that writes one made it up.
fn forget_claimed_problems(transcript: &mut Transcript) {
    if let Some(report) = transcript.files.get_mut(RUNTIME_REPORT) {
        let lines = report.split_inclusive(|&byte| byte == b'\n');
        *report = lines.filter(|line| !line.starts_with(b"problem ")).flatten().copied().collect();
    }
}

/// Such a run has failed, and its start is enough to show why. A class may hold hundreds of them.
fn cut_endless_output(transcript: &mut Transcript, case: &Case) {
    if transcript.termination != Termination::Exceeded(Limit::Output) {
        return;
    }
    let kept = case.expected.stdout.len() + KEPT_EXCESS;
    for stream in [&mut transcript.stdout, &mut transcript.stderr] {
        stream.truncate(kept);
        stream.shrink_to_fit();
    }
    if let Some(dialogue) = &mut transcript.dialogue {
        dialogue.typed_at.retain(|&at| at <= kept);
        dialogue.ended_at.take_if(|at| *at > kept);
        dialogue.starved_at.take_if(|at| *at > kept);
    }
}

fn read_interpreters_report(transcript: &mut Transcript) -> Result<()> {
    if let Some(fault) = transcript.reported("fault").next() {
        bail!(say!("interpreter-failed", fault));
    }
    if transcript.problem().is_some_and(|problem| problem.error == ProblemKind::NoInput) {
        transcript.termination = Termination::InputExhausted;
        if let Some(dialogue) = &mut transcript.dialogue {
            dialogue.starved_at = Some(transcript.stdout.len());
        }
    }
    Ok(())
}

/// The environment variables that our C runtime reads.
fn runtime_settings(case: &Case, is_dialogue: bool) -> Vec<(String, String)> {
    let ranges: Vec<_> = case.ranges().iter().map(u32::to_string).collect();
    let mut settings = vec![("GRADER_TIME", case.start_time().to_string())];
    if !ranges.is_empty() {
        settings.push(("GRADER_RANGES", ranges.join(" ")));
    }
    if is_dialogue {
        settings.push(("GRADER_DIALOGUE", "1".to_owned()));
    }
    if case.check.is_some() {
        settings.push(("GRADER_CHECK", case.name.clone()));
    }
    settings.into_iter().map(|(name, value)| (name.to_owned(), value)).collect()
}
