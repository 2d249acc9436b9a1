//! Slurm's own commands: `sbatch`, `squeue` and `scancel`.

use std::ffi::OsString;
use std::io::{Seek, Write};
use std::process::Command;

use anyhow::{Context, Result, bail, ensure};

use crate::terminal::say;

/// Options of `sbatch` that the grader sets itself, or that would hide the jobs from it.
const RESERVED: [(&str, Option<&str>); 8] = [
    ("--array", Some("-a")),
    ("--clusters", Some("-M")),
    ("--dependency", Some("-d")),
    ("--job-name", Some("-J")),
    ("--output", Some("-o")),
    ("--test-only", None),
    ("--wait", Some("-W")),
    ("--wrap", None),
];

/// The user's options for `sbatch`: partition, account, time and the like.
pub struct SiteOptions(Vec<String>);

impl SiteOptions {
    pub fn new(options: &[String]) -> Result<Self> {
        for option in options {
            let name = option.split('=').next().unwrap_or_default();
            let is_given = |(long, short): &&(&str, Option<&str>)| {
                name == *long || short.is_some_and(|short| option.starts_with(short))
            };
            if let Some((long, _)) = RESERVED.iter().find(is_given) {
                bail!(say!("slurm-forbidden-option", option, long));
            }
        }
        if let Some(word) = options.first().filter(|word| !word.starts_with('-')) {
            bail!(say!("slurm-not-an-option", word));
        }
        Ok(Self(options.to_vec()))
    }

    /// Returns the job's id.
    pub fn submit(&self, ours: &[OsString], script: &[u8]) -> Result<u64> {
        let mut input = tempfile::tempfile().with_context(|| say!("no-temporary-file"))?;
        input.write_all(script).and_then(|()| input.rewind())?;
        let mut sbatch = Command::new("sbatch");
        // These would turn the merge into an array, or hold this process until the job ends.
        sbatch.env_remove("SBATCH_ARRAY_INX").env_remove("SBATCH_WAIT");
        let answer = ask(sbatch.arg("--parsable").args(ours).args(&self.0).stdin(input))?;
        // The id may be followed by `;cluster`, and a site's wrapper may print lines of its own.
        let id = answer.lines().rev().find_map(|line| line.split(';').next()?.trim().parse().ok());
        id.with_context(|| say!("slurm-no-job-id", answer))
    }
}

/// A job, or one task of an array, that has not ended.
pub struct Job {
    /// For a task, this is the id of its array.
    pub id: u64,
    pub task: Option<u32>,
    /// Why it has not started.
    pub waits_for: Option<String>,
}

/// The user's jobs that have one of `names`.
pub fn queue(names: &[String]) -> Result<Vec<Job>> {
    let mut squeue = Command::new("squeue");
    // The user's habitual filters would hide jobs.
    for (name, _) in
        std::env::vars_os().filter(|(name, _)| name.as_encoded_bytes().starts_with(b"SQUEUE_"))
    {
        squeue.env_remove(name);
    }
    squeue.args(["--me", "--all", "--array", "--noheader", "--format=%F|%K|%T|%r"]);
    let mut jobs = Vec::new();
    for line in ask(squeue.arg(format!("--name={}", names.join(","))))?.lines() {
        let [id, task, state, reason] = line.splitn(4, '|').collect::<Vec<_>>()[..] else {
            continue;
        };
        // A job that is being cleared away will write nothing more.
        if state != "COMPLETING" {
            let id = id.parse().with_context(|| say!("slurm-odd-line", line))?;
            jobs.push(Job {
                id,
                task: task.parse().ok(),
                waits_for: (state == "PENDING").then(|| reason.to_owned()),
            });
        }
    }
    Ok(jobs)
}

pub fn cancel(id: u64) -> Result<()> {
    ask(Command::new("scancel").arg("--quiet").arg(id.to_string())).map(drop)
}

fn ask(command: &mut Command) -> Result<String> {
    let name = command.get_program().display().to_string();
    let output = command.output().with_context(|| say!("slurm-cannot-run", name))?;
    ensure!(
        output.status.success(),
        say!("slurm-command-failed", name, stderr = String::from_utf8_lossy(&output.stderr).trim())
    );
    Ok(String::from_utf8_lossy(&output.stdout).into_owned())
}
