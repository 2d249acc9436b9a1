//! A run as a Slurm job array and a merge that waits for it.
//!
//! Nothing about it is stored. The shards' folders say what is done, and the queue, in which the
//! jobs are named after the results folder, says what is under way.

use std::collections::{BTreeMap, BTreeSet};
use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, ensure};

use super::name_shards;
use super::shards::{Part, differences};
use super::slurm::{self, Job, SiteOptions};
use crate::model::{Class, Shard, short_id};
use crate::terminal::say;

/// A controller serves a whole university, so it is asked ever more rarely.
const LONGEST_PAUSE: Duration = Duration::from_secs(30);
const MOST_SILENCES: u32 = 5;

pub struct Array {
    out: PathBuf,
    count: u32,
    /// What each shard has to agree with.
    wanted: Class,
}

impl Array {
    /// `out` is absolute.
    pub fn new(out: &Path, count: u32, wanted: Class) -> Result<Self> {
        let is_plain = out.to_str().is_some_and(|out| !out.contains('\\'));
        ensure!(is_plain, say!("slurm-bad-folder", path = out.display()));
        Ok(Self { out: out.to_owned(), count, wanted })
    }

    pub fn shards_folder(&self) -> PathBuf {
        self.out.join("shards")
    }

    pub fn folders(&self) -> Vec<PathBuf> {
        (1..=self.count)
            .map(|number| self.shards_folder().join(format!("{number}-of-{}", self.count)))
            .collect()
    }

    /// Submits the shards that are neither done nor under way, and a merge. `grading` is the
    /// grader's arguments. Returns whether the queue holds anything to wait for.
    pub fn submit(
        &self,
        grading: &[OsString],
        cores: Option<NonZeroUsize>,
        site: &SiteOptions,
        tell: impl Fn(String),
    ) -> Result<bool> {
        // The queue comes first: a task that ends in between is then seen twice, rather than never.
        let (tasks, merges): (Vec<_>, Vec<_>) =
            self.queue()?.into_iter().partition(|job| job.task.is_some());
        let queued: BTreeSet<_> = tasks.iter().filter_map(|job| job.task).collect();
        let done = self.done(Part::is_sound);
        let missing: Vec<_> = (1..=self.count)
            .filter(|each| !done.contains(each) && !queued.contains(each))
            .collect();
        let mut arrays: BTreeSet<_> = tasks.iter().map(|job| job.id).collect();
        if !queued.is_empty() {
            tell(say!("slurm-already-queued", shards = name_shards(queued)));
        }
        if missing.is_empty() && (arrays.is_empty() || !merges.is_empty()) {
            return Ok(!merges.is_empty());
        }
        let logs = self.shards_folder();
        std::fs::create_dir_all(&logs)
            .with_context(|| say!("cannot-create", path = logs.display()))?;
        if !missing.is_empty() {
            let mut options = self.options("grade", &format!("%a-of-{}.log", self.count));
            options.push(format!("--array={}", ranges(&missing)).into());
            options.extend(cores.map(|cores| format!("--cpus-per-task={cores}").into()));
            let id = site.submit(&options, &self.task_script(grading, cores)?)?;
            tell(say!("slurm-submitted", shards = name_shards(missing), count = self.count, id));
            arrays.insert(id);
        }
        // An earlier merge would not wait for the new tasks.
        merges.iter().try_for_each(|job| slurm::cancel(job.id))?;
        let mut options = self.options("merge", "merge.log");
        // With `afterok`, one failed task would leave the merge in the queue for ever, and no log
        // to say why.
        let ids: Vec<_> = arrays.iter().map(u64::to_string).collect();
        options.push(format!("--dependency=afterany:{}", ids.join(":")).into());
        let id = site.submit(&options, &self.merge_script()?);
        let id = id.with_context(|| say!("slurm-merge-not-queued"))?;
        tell(say!("slurm-merge-submitted", id));
        Ok(true)
    }

    /// Returns when the queue holds nothing of this run, telling of each change on the way.
    pub fn follow(&self, tell: impl Fn(String)) -> Result<()> {
        let (mut pause, mut silences, mut told) = (Duration::from_millis(500), 0, String::new());
        loop {
            match self.queue() {
                Ok(jobs) if jobs.is_empty() => return Ok(()),
                Ok(jobs) => {
                    let progress = self.progress(&jobs);
                    if progress != told {
                        tell(progress.clone());
                    }
                    (told, silences) = (progress, 0);
                }
                Err(_) if silences < MOST_SILENCES => silences += 1,
                Err(error) => return Err(error.context(say!("slurm-jobs-go-on"))),
            }
            std::thread::sleep(pause);
            pause = pause.mul_f64(1.25).min(LONGEST_PAUSE);
        }
    }

    /// Fails unless every shard has graded the present inputs.
    pub fn ensure_done(&self) -> Result<()> {
        let done = self.done(|_| true);
        ensure!(
            done.len() == self.count as usize,
            say!(
                "slurm-unfinished",
                shards = name_shards((1..=self.count).filter(|number| !done.contains(number))),
                count = self.count,
                path = self.shards_folder().display()
            )
        );
        Ok(())
    }

    fn done(&self, is_good: impl Fn(&Part) -> bool) -> BTreeSet<u32> {
        // The nodes' gcc need not be this machine's, so the one that most shards used is the
        // standard.
        let mut by_compiler = BTreeMap::<String, BTreeSet<u32>>::new();
        let mut wanted = self.wanted.clone();
        for (number, folder) in (1..).zip(self.folders()) {
            let Ok(part) = Part::open(&folder) else { continue };
            wanted.provenance.compiler.clone_from(&part.class.provenance.compiler);
            let is_current = differences(&wanted, &part.class).is_empty();
            if part.shard == (Shard { number, count: self.count }) && is_current && is_good(&part) {
                by_compiler.entry(part.class.provenance.compiler).or_default().insert(number);
            }
        }
        by_compiler.into_values().max_by_key(BTreeSet::len).unwrap_or_default()
    }

    fn progress(&self, jobs: &[Job]) -> String {
        let tasks: Vec<_> = jobs.iter().filter(|job| job.task.is_some()).collect();
        let waiting = tasks.iter().filter(|job| job.waits_for.is_some()).count();
        let (running, ended) =
            (tasks.len() - waiting, (self.count as usize).saturating_sub(tasks.len()));
        let next = if tasks.is_empty() {
            jobs.first()
        } else {
            tasks.iter().copied().find(|job| job.waits_for.is_some())
        };
        let reason = next.and_then(|job| job.waits_for.as_ref()).filter(|reason| *reason != "None");
        let reason = reason.map(|reason| format!(" ({reason})")).unwrap_or_default();
        let merge = if tasks.is_empty() { say!("slurm-merge-left") } else { String::new() };
        say!("slurm-progress", ended, running, waiting, merge, reason)
    }

    fn job_name(&self, step: &str) -> String {
        format!("{step}-{}", short_id(format!("{} {}", self.count, self.out.display())))
    }

    fn queue(&self) -> Result<Vec<Job>> {
        slurm::queue(&["grade", "merge"].map(|step| self.job_name(step)))
    }

    fn options(&self, step: &str, log: &str) -> Vec<OsString> {
        let folder = self.shards_folder().display().to_string().replace('%', "%%");
        vec![
            format!("--job-name={}", self.job_name(step)).into(),
            format!("--output={folder}/{log}").into(),
        ]
    }

    fn task_script(&self, grading: &[OsString], cores: Option<NonZeroUsize>) -> Result<Vec<u8>> {
        let (count, number) = (self.count, "${SLURM_ARRAY_TASK_ID}");
        let cores = cores.map_or("${SLURM_CPUS_PER_TASK:-1}".to_owned(), |cores| cores.to_string());
        let folder = shlex::try_quote(&self.shards_folder().to_string_lossy())?.into_owned();
        script(
            &format!(
                "--jobs=\"{cores}\" --shard=\"{number}/{count}\" --results={folder}\"/{number}-of-{count}\""
            ),
            grading,
        )
    }

    fn merge_script(&self) -> Result<Vec<u8>> {
        let folders = [self.out.clone()].into_iter().chain(self.folders());
        script("merge --results", &folders.map(OsString::from).collect::<Vec<_>>())
    }
}

/// Runs this very grader in the present folder. `code` is read by the shell; `words` stay text.
fn script(code: &str, words: &[OsString]) -> Result<Vec<u8>> {
    let quote = |path: PathBuf| {
        shlex::bytes::try_quote(path.as_os_str().as_bytes()).map(|quoted| quoted.into_owned())
    };
    let (here, grader) = (quote(std::env::current_dir()?)?, quote(std::env::current_exe()?)?);
    let words = shlex::bytes::try_join(words.iter().map(|word| word.as_bytes()))?;
    Ok([
        b"#!/bin/sh\ncd ",
        &here[..],
        b" || exit 1\nexec ",
        &grader,
        b" ",
        code.as_bytes(),
        b" ",
        &words,
        b"\n",
    ]
    .concat())
}

/// Rising numbers as `--array` takes them: `1-3,7-7`.
fn ranges(numbers: &[u32]) -> String {
    let runs = numbers.chunk_by(|before, after| before + 1 == *after);
    runs.map(|run| format!("{}-{}", run[0], run[run.len() - 1])).collect::<Vec<_>>().join(",")
}
