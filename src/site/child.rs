//! The copies of the grader that touch students' uploads: one for each task, inside an
//! [`Enclosure`].
//!
//! A child reads a request on stdin, and writes its answer on stdout. The answer is only data, and
//! is checked.

use std::collections::BTreeSet;
use std::io::{Read, Write};
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

use anyhow::{Context, Result, anyhow, ensure};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;

use super::limits::{TOO_MUCH_INSIDE, fits_limits};
use super::served::SITE_RUN_MODE;
use crate::build::{BUILD_LIMITS, Gcc};
use crate::grading::{ClassRun, Plan, Vetted, add_course_roster};
use crate::intake;
use crate::model::{Assignment, Blob, History, MIB, Node, Record, Rejection, SentFile};
use crate::sandbox::{ControlGroups, Enclosure, Sandbox, Tier};
use crate::store::{self, Results};
use crate::terminal::{self, Locale, say};
use crate::testing::{build_rust_tools, open_assignment};

/// The hidden subcommand that must lead to [`answer_request`].
pub const CHILD_COMMAND: &str = "__enclosed";

const UNPACKING_MEMORY: u64 = 640 * MIB;
const UNPACKING_TIME: Duration = Duration::from_secs(20);
const GRADING_MEMORY: u64 = 1024 * MIB;
/// For the builds and the explanations, besides the time of the cases.
const GRADING_TIME: Duration = Duration::from_secs(120);
/// Each case may be run again to explain it.
const RUNS_PER_CASE: u32 = 4;
const MOST_THREADS: usize = 2;
/// Below the server's, so that pages come first.
const GRADING_PRIORITY: i32 = 10;
const LONGEST_ANSWER: u64 = 64 * MIB;
const LARGEST_CACHE: usize = 16 * MIB as usize;
const LONGEST_COMPLAINT: u64 = 2000;

#[derive(Deserialize, Serialize)]
enum Task {
    Probe,
    Unpack(Vec<(String, ByteBuf)>),
    Grade(Grading),
}

#[derive(Clone, Deserialize, Serialize)]
pub struct Grading {
    pub assignment: PathBuf,
    pub results: PathBuf,
    pub student: String,
    /// The id of an upload that is to be graded by itself too.
    pub upload: Option<String>,
    /// Whether no other job needs a core now.
    pub is_alone: bool,
    /// The fingerprints of the assignment and the history that the server has in mind.
    pub expected_fingerprints: (String, String),
}

#[derive(Deserialize, Serialize)]
pub struct ChildResult {
    pub record: Record,
    pub hand_ins: BTreeSet<String>,
    pub upload_record: Option<Record>,
}

/// JSON for the model's types, which leave out fields; and beside it, bytes as they are.
#[derive(Deserialize, Serialize)]
struct Answer {
    json: ByteBuf,
    attachments: Vec<ByteBuf>,
}

pub struct Children {
    control_groups: Option<ControlGroups>,
}

impl Children {
    pub fn new() -> Self {
        Self { control_groups: ControlGroups::delegated() }
    }

    pub fn has_control_groups(&self) -> bool {
        self.control_groups.is_some()
    }

    /// Fails unless a child can enclose itself, and start the strongest sandbox in there.
    pub fn probe(&self, hidden: Vec<PathBuf>) -> Result<()> {
        let enclosure = Enclosure { hidden, memory: UNPACKING_MEMORY, time: UNPACKING_TIME };
        self.ask::<()>(enclosure, Task::Probe, UNPACKING_MEMORY)?;
        Ok(())
    }

    pub fn unpack(
        &self,
        hidden: Vec<PathBuf>,
        sent: &[SentFile],
    ) -> Result<Result<Vec<Node>, Rejection>> {
        let files = sent
            .iter()
            .map(|file| (file.name.clone(), file.content.bytes.to_vec().into()))
            .collect();
        let enclosure = Enclosure { hidden, memory: UNPACKING_MEMORY, time: UNPACKING_TIME };
        let (mut nodes, texts): (Vec<Node>, _) =
            match self.ask(enclosure, Task::Unpack(files), UNPACKING_MEMORY * 2)? {
                (Some(nodes), texts) => (nodes, texts),
                (None, _) => return Ok(Err(TOO_MUCH_INSIDE)),
            };
        let blobs: Vec<_> = nodes.iter_mut().flat_map(Node::blobs_mut).collect();
        ensure!(blobs.len() == texts.len(), say!("unpacked-not-whole"));
        for (blob, text) in blobs.into_iter().zip(texts) {
            *blob = Blob::new(text.into_vec());
        }
        Ok(fits_limits(&nodes).then_some(nodes).ok_or(TOO_MUCH_INSIDE))
    }

    /// `None` if the assignment or the history is no longer the one in the request. `attempts` is
    /// how many may be run.
    pub fn grade(
        &self,
        hidden: Vec<PathBuf>,
        assignment: &Assignment,
        attempts: usize,
        grading: &Grading,
    ) -> Result<Option<ChildResult>> {
        let (mut time, mut program_memory) = (GRADING_TIME, BUILD_LIMITS.memory);
        for exercise in &assignment.exercises {
            time += exercise
                .cases
                .iter()
                .map(|case| exercise.limits_for(case).idle * RUNS_PER_CASE)
                .sum::<Duration>();
            program_memory = program_memory.max(exercise.limits.relaxed().memory);
        }
        let enclosure = Enclosure {
            hidden,
            memory: GRADING_MEMORY,
            time: time * u32::try_from(attempts.max(1))?,
        };
        let all_memory = GRADING_MEMORY + program_memory * MOST_THREADS as u64 + 256 * MIB;
        let (graded, caches): (Option<ChildResult>, _) =
            self.ask(enclosure, Task::Grade(grading.clone()), all_memory)?;
        let Some(graded) = graded else { return Ok(None) };
        let is_as_asked = |record: &Record| {
            let names = record.exercises.iter().map(|exercise| &exercise.name);
            record.student.id == grading.student
                && names.eq(assignment.exercises.iter().map(|it| &it.name))
        };
        ensure!(
            [&graded.record].into_iter().chain(&graded.upload_record).all(is_as_asked),
            say!("answer-of-another")
        );
        for (name, cache) in ClassRun::cache_names(&grading.student)[1..].iter().zip(caches) {
            if !cache.is_empty() {
                store::replace_cache(&Results::cache_file_in(&grading.results, name), &cache);
            }
        }
        Ok(Some(graded))
    }

    /// `all_memory` is for the child with all that it starts.
    fn ask<T: DeserializeOwned>(
        &self,
        enclosure: Enclosure,
        task: Task,
        all_memory: u64,
    ) -> Result<(T, Vec<ByteBuf>)> {
        let request = postcard::to_stdvec(&(enclosure, task, terminal::language()))?;
        let mut command = Command::new("/proc/self/exe");
        // Ctrl-C is for the server. In a child it would look like a fault.
        command
            .arg(CHILD_COMMAND)
            .process_group(0)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        let mut child = command.spawn().with_context(|| say!("cannot-start-child"))?;
        let group = self
            .control_groups
            .as_ref()
            .map(|groups| groups.limit(child.id(), all_memory))
            .transpose();
        let (mut answer, mut complaint) = (Vec::new(), Vec::new());
        let (stdin, stdout, stderr) =
            (child.stdin.take(), child.stdout.take(), child.stderr.take());
        if let (Ok(_), Some(mut stdin), Some(stdout), Some(mut stderr)) =
            (&group, stdin, stdout, stderr)
        {
            // If a pipe breaks, the child has ended, and its complaint says why.
            drop(stdin.write_all(&request));
            drop(stdin);
            std::thread::scope(|threads| {
                threads.spawn(|| {
                    drop(stderr.by_ref().take(LONGEST_COMPLAINT).read_to_end(&mut complaint));
                    drop(std::io::copy(&mut stderr, &mut std::io::sink()));
                });
                drop(stdout.take(LONGEST_ANSWER).read_to_end(&mut answer));
            });
        }
        let status = child.wait()?;
        group.with_context(|| say!("cannot-limit-child"))?;
        if !status.success() {
            let complaint = String::from_utf8_lossy(&complaint).trim().to_owned();
            return Err(if complaint.is_empty() {
                anyhow!(say!("child-ended", status))
            } else {
                anyhow!(complaint)
            });
        }
        let answer: Answer = postcard::from_bytes(&answer)?;
        Ok((serde_json::from_slice(&answer.json)?, answer.attachments))
    }
}

/// The child's side. It must be called while the process has one thread.
pub fn answer_request() -> Result<()> {
    let mut request = Vec::new();
    std::io::stdin().read_to_end(&mut request)?;
    let (enclosure, task, language): (Enclosure, Task, Locale) = postcard::from_bytes(&request)?;
    terminal::set_default_language(language);
    let answer = match task {
        Task::Probe => probe(&enclosure)?,
        Task::Unpack(files) => unpack(&enclosure, &files)?,
        Task::Grade(grading) => grade(&enclosure, &grading)?,
    };
    let mut stdout = std::io::stdout();
    stdout.write_all(&postcard::to_stdvec(&answer)?)?;
    Ok(stdout.flush()?)
}

impl Answer {
    fn new(value: impl Serialize, attachments: Vec<Vec<u8>>) -> Result<Self> {
        Ok(Self {
            json: serde_json::to_vec(&value)?.into(),
            attachments: attachments.into_iter().map(Into::into).collect(),
        })
    }
}

fn probe(enclosure: &Enclosure) -> Result<Answer> {
    enclosure.enter()?;
    let sandbox = Sandbox::confined(Gcc::or_absent().folders())?;
    ensure!(sandbox.tier() == Tier::Namespaces, "{}", sandbox.setback().unwrap_or_default());
    Answer::new((), Vec::new())
}

fn unpack(enclosure: &Enclosure, files: &[(String, ByteBuf)]) -> Result<Answer> {
    enclosure.enter()?;
    let mut nodes = Vec::new();
    for (name, bytes) in files {
        nodes.push(intake::open_sent(name, bytes));
        if !fits_limits(&nodes) {
            return Answer::new(None::<()>, Vec::new());
        }
    }
    Answer::new(
        &nodes,
        nodes.iter().flat_map(Node::blobs).map(|blob| blob.bytes.to_vec()).collect(),
    )
}

fn grade(enclosure: &Enclosure, grading: &Grading) -> Result<Answer> {
    // These steps only copy the student's bytes. They need files that the enclosure hides.
    rustix::process::setpriority_process(None, GRADING_PRIORITY).unwrap_or_default();
    let assignment = open_assignment(&grading.assignment)?;
    let history = history_for(
        &Results::open(&grading.results)?,
        &assignment,
        &grading.student,
        grading.upload.as_deref(),
    )?;
    if (assignment.fingerprint.clone(), history.fingerprint()) != grading.expected_fingerprints {
        return Answer::new(None::<()>, Vec::new());
    }
    let rust_tools = build_rust_tools(&assignment.exercises);
    let caches = read_caches(&grading.results, &grading.student);

    enclosure.enter()?;
    rayon::ThreadPoolBuilder::new()
        .num_threads(if grading.is_alone { MOST_THREADS } else { 1 })
        .build_global()?;
    let scratch = tempfile::tempdir()?;
    for (name, cache) in ClassRun::cache_names(&grading.student).iter().zip(&caches) {
        store::replace_cache(&Results::cache_file_in(scratch.path(), name), cache);
    }
    let vetted =
        Vetted::on_trust(&assignment, Some(scratch.path()), SITE_RUN_MODE)?.with_shared(rust_tools);
    let graded = grade_student(&Plan::new(assignment, history)?, grading, vetted, scratch.path())?;

    let mut new_caches = read_caches(scratch.path(), &grading.student);
    for (new, old) in new_caches.iter_mut().zip(&caches) {
        if new == old || new.len() > LARGEST_CACHE {
            new.clear();
        }
    }
    Answer::new(graded, new_caches.split_off(1))
}

/// What a student is graded by. The course's roster may not be on record yet.
pub fn history_for(
    results: &Results,
    assignment: &Assignment,
    student: &str,
    upload: Option<&str>,
) -> Result<History> {
    let mut history = results.history_of(student, upload)?;
    add_course_roster(&mut history, assignment)?;
    Ok(history)
}

/// One that is missing is empty.
fn read_caches(results: &Path, student: &str) -> Vec<Vec<u8>> {
    let read =
        |name: &String| std::fs::read(Results::cache_file_in(results, name)).unwrap_or_default();
    ClassRun::cache_names(student).iter().map(read).collect()
}

fn grade_student(
    plan: &Plan,
    grading: &Grading,
    vetted: Vetted,
    cache_folder: &Path,
) -> Result<ChildResult> {
    let (run, id) = (ClassRun::new(&plan.assignment, cache_folder, vetted), &grading.student);
    let whole = plan.submission_of(id).with_context(|| say!("no-work-on-record"))?;
    let (mut record, upload_record) =
        match grading.upload.as_ref().map(|upload| plan.upload_alone(upload)).transpose()? {
            Some(alone) => {
                let [record, upload_record] = run.grade_each(id, [whole, &alone])?;
                (record, Some(upload_record))
            }
            None => (run.grade_student(whole)?, None),
        };
    run.locate(&mut record, |exercise| plan.history.locates(id, exercise))?;
    Ok(ChildResult { record, hand_ins: whole.hand_ins.clone(), upload_record })
}
