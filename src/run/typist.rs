//! A quick way to run a long dialogue.
//!
//! Giving a program one line at a time costs a trip to the sandbox's worker for each line. Here it
//! gets all its input at once. Our runtime (`typist.c`) hands it over by the line, and leaves a
//! mark in the output each time.

use anyhow::Result;

use crate::build::can_use_typist;
use crate::model::{Dialogue, Limit, Limits, Termination, Transcript};
use crate::sandbox::{Input, Job, Sandbox};

/// With fewer, little is saved, and a run that has to be repeated loses more.
const FEWEST_LINES: usize = 32;
/// The runtime writes this, and then a letter for what happened.
const MARK: &[u8] = b"\0\xf5\x1d\xc0";

/// What `job` would give. `None` if only running it line by line can tell.
pub fn run(sandbox: &Sandbox, job: &Job) -> Result<Option<Transcript>> {
    if !job.input.line_by_line {
        return Ok(None);
    }
    let lines = job.input.bytes.split_inclusive(|&byte| byte == b'\n').count();
    if lines < FEWEST_LINES || !can_use_typist(&job.program) {
        return Ok(None);
    }
    let room_for_marks = (lines + 2) * (MARK.len() + 1);
    let mut transcript = sandbox.run(&Job {
        program: job.program.with(&[("GRADER_TYPIST", "1".to_owned())]),
        args: job.args.clone(),
        env: job.env.clone(),
        files: job.files.clone(),
        input: Input { bytes: job.input.bytes.clone(), line_by_line: false },
        limits: Limits { output: job.limits.output + room_for_marks as u64, ..job.limits },
    })?;
    // After any other ending, marks may have been lost with the rest of the buffer.
    let is_whole = matches!(
        transcript.termination,
        Termination::Exited(_) | Termination::InputExhausted | Termination::Exceeded(Limit::Cpu)
    );
    let Some((screen, dialogue)) = without_marks(&transcript.stdout) else { return Ok(None) };
    let is_sound = dialogue.typed_at.len() == lines && screen.len() as u64 <= job.limits.output;
    (transcript.stdout, transcript.dialogue) = (screen, Some(dialogue));
    Ok((is_whole && is_sound && transcript.stderr.is_empty()).then_some(transcript))
}

/// `None` if a mark is cut short.
fn without_marks(output: &[u8]) -> Option<(Vec<u8>, Dialogue)> {
    let (mut screen, mut dialogue, mut from) =
        (Vec::with_capacity(output.len()), Dialogue::default(), 0);
    for at in memchr::memmem::find_iter(output, MARK) {
        screen.extend(output.get(from..at)?);
        match output.get(at + MARK.len())? {
            b'T' => dialogue.typed_at.push(screen.len()),
            b'E' => dialogue.ended_at = Some(screen.len()),
            b'S' => dialogue.starved_at = Some(screen.len()),
            _ => return None,
        }
        from = at + MARK.len() + 1;
    }
    screen.extend(&output[from..]);
    Some((screen, dialogue))
}
