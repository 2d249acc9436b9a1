//! `grader --assignment NAME SUBMISSIONS...`: the main job.

use std::collections::BTreeMap;
use std::ffi::{OsStr, OsString};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow};
use clap::{Args, ValueEnum};
use indicatif::{ProgressBar, ProgressStyle};
use rayon::prelude::*;

use super::results::DEFAULT_FOLDER;
use super::{Failure, Outcome, print};
use crate::assignment;
use crate::grading::{self, ClassRun, Manner};
use crate::intake::{self, Intake, Roster};
use crate::model::{Assignment, Class, Decisions, Locale, Notice, Setting, Shard, Submission};
use crate::report::Reporter;
use crate::results;
use crate::store::{Lock, Results};
use crate::testing;

#[derive(Args)]
pub struct Options {
    /// A folder with assignment.toml, a name under ./testcases/, or a built-in assignment
    #[arg(short, long, value_name = "NAME|DIR")]
    assignment: PathBuf,
    /// A folder per student, files, archives, mail, or a learning platform's download
    #[arg(required = true)]
    submissions: Vec<PathBuf>,
    /// Where the results go [default: reports/<assignment>]
    #[arg(short, long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// How many programs run at once [default: one per core]
    #[arg(short, long, value_name = "N")]
    pub jobs: Option<NonZeroUsize>,
    /// The class list, as CSV or xlsx
    #[arg(long, value_name = "FILE")]
    roster: Option<PathBuf>,
    /// Moodle's grading worksheet, for the times of hand-ins and the members of groups
    #[arg(long, value_name = "FILE")]
    worksheet: Option<PathBuf>,
    /// Grade these hand-ins into the class that is already in the results
    #[arg(long, conflicts_with = "shard")]
    pub add: bool,
    /// A TOML file that says whose a file is, or which exercise it solves
    #[arg(long, value_name = "FILE")]
    corrections: Option<PathBuf>,
    /// Show whose each file is and what it is taken for, and grade nothing
    #[arg(long)]
    dry_run: bool,
    /// The language of the reports [default: the assignment's; with --add, as before]
    #[arg(long, value_name = "LANG")]
    lang: Option<Locale>,
    /// Also look for each failing program's faulty lines, and for a fix
    #[arg(long)]
    locate: bool,
    /// Grade only share K of N; `grader merge` joins the shares
    #[arg(long, value_name = "K/N")]
    shard: Option<Shard>,
    /// Compile and run everything anew, and keep no cache
    #[arg(long)]
    no_cache: bool,
    /// Run students' code unconfined; only for a throwaway machine
    #[arg(long)]
    no_sandbox: bool,
}

impl Options {
    /// The arguments that make another process grade the same work, in a share and a folder of its own.
    pub fn for_shards(&self) -> Vec<OsString> {
        let Self {
            assignment, submissions, roster, worksheet, corrections, lang, locate, no_cache, no_sandbox, ..
        } = self;
        let language = lang.and_then(|lang| lang.to_possible_value());
        let valued = [
            ("--assignment=", Some(assignment.as_os_str())),
            ("--roster=", roster.as_deref().map(Path::as_os_str)),
            ("--worksheet=", worksheet.as_deref().map(Path::as_os_str)),
            ("--corrections=", corrections.as_deref().map(Path::as_os_str)),
            ("--lang=", language.as_ref().map(|language| language.get_name().as_ref())),
        ];
        let valued =
            valued.into_iter().filter_map(|(name, value)| Some([OsStr::new(name), value?].join(OsStr::new(""))));
        let switches = [
            locate.then_some("--locate"),
            no_cache.then_some("--no-cache"),
            no_sandbox.then_some("--no-sandbox"),
            Some("--"),
        ];
        let switches = switches.into_iter().flatten().map(OsString::from);
        valued.chain(switches).chain(submissions.iter().map(OsString::from)).collect()
    }
}

/// A run that has read its inputs and graded nothing yet.
pub struct Plan {
    assignment: Assignment,
    submissions: Vec<Submission>,
    /// As it will be stored, but for the records.
    pub class: Class,
    pub out: PathBuf,
}

/// `None` after a dry run.
pub fn plan(options: &Options) -> Result<Option<Plan>, Failure> {
    let assignment = testing::open_assignment(&options.assignment).map_err(Failure::Usage)?;
    let Intake { submissions, notices, ignored } = take_in(options, &assignment).map_err(Failure::Usage)?;
    let setting = Setting { language: options.lang.unwrap_or(assignment.language), ..setting(&assignment)? };
    if options.dry_run || submissions.is_empty() {
        print(&Reporter::new(setting, Decisions::default())?.mapping(
            &submissions,
            assignment.deadline.as_ref(),
            &notices,
            &ignored,
        ));
        return if submissions.is_empty() { Err(Failure::Usage(nothing_found(&assignment))) } else { Ok(None) };
    }
    let provenance = grading::provenance(&assignment, &submissions)?;
    let class = Class {
        setting,
        records: BTreeMap::new(),
        dropped: BTreeMap::new(),
        renamed: BTreeMap::new(),
        notices,
        ignored,
        provenance,
        shard: options.shard,
    };
    let out = options.out.clone().unwrap_or_else(|| Path::new(DEFAULT_FOLDER).join(&assignment.name));
    Results::ensure_free(&out, &options.submissions).map_err(Failure::Usage)?;
    if options.add && !Results::exist_in(&out) {
        return Err(Failure::Usage(anyhow!("{} holds no results to add to; name them with --out", out.display())));
    }
    Ok(Some(Plan { assignment, submissions, class, out }))
}

pub fn run(options: &Options) -> Outcome {
    rayon::ThreadPoolBuilder::new().num_threads(options.jobs.map_or(0, NonZeroUsize::get)).build_global()?;
    let Some(Plan { assignment, mut submissions, mut class, out }) = plan(options)? else { return Ok(()) };
    submissions.retain(|submission| options.shard.is_none_or(|shard| shard.holds(&submission.student.id)));
    let (results, _run) = claim(&out)?;
    let manner =
        Manner { adds: options.add, has_roster: options.roster.is_some(), has_language: options.lang.is_some() };
    grading::carry_over(&results, &assignment, &mut submissions, &mut class, manner).map_err(Failure::Usage)?;
    grading::require_compiler(&assignment, &submissions)?;
    let class_run = ClassRun::new(&assignment, &results, &class.provenance, !options.no_sandbox, !options.no_cache)?;
    class.notices.splice(..0, class_run.assignment_notices()?);

    let mut graded = with_progress("Grading", submissions.len(), |step| class_run.grade(&submissions, step))?;
    if options.locate {
        let records = Vec::from_iter(graded.records.values_mut());
        with_progress("Looking for bugs", records.len(), |step| {
            let locate = |name: &mut String| class_run.locate(name, None).map(|new| *name = new).inspect(|()| step());
            records.into_par_iter().with_max_len(1).try_for_each(locate)
        })?;
    }
    publish(&results, &out, Class { records: graded.records, ..class }, &graded.faults)
}

/// `work` is given what to call after each of the `students`.
fn with_progress<T>(
    doing: &'static str,
    students: usize,
    work: impl FnOnce(&(dyn Fn() + Sync)) -> Result<T>,
) -> Result<T> {
    let style = ProgressStyle::with_template("{msg} {wide_bar} {pos}/{len} students, {eta} left")?;
    let progress = ProgressBar::new(students as u64).with_style(style).with_message(doing);
    progress.tick();
    let done = work(&|| progress.inc(1));
    progress.finish_and_clear();
    done
}

/// The results folder `out`, locked for a run.
pub fn claim(out: &Path) -> Result<(Results, Lock), Failure> {
    let results = Results::create(out)?;
    let lock = results.lock_for_run(|| eprintln!("Waiting for another run on {}", out.display()))?;
    // A mistake in the decisions should show now, not after all the grading.
    results.decision_entries().map_err(Failure::Usage)?;
    Ok((results, lock))
}

/// Makes `class` the results in `out`, writes its reports and prints its summary. `faults` say why work is ungraded.
pub fn publish(results: &Results, out: &Path, class: Class, faults: &[String]) -> Outcome {
    let (graded, summary) = results::commit(results, class)?;
    let text = graded.reporter.class_summary(&summary);
    let warnings = summary.notices.iter().filter(|notice| notice.is_a_warning());
    let warnings: Vec<String> = warnings.map(|notice| graded.reporter.notice(notice)).collect();
    drop(graded);
    print(&format!("{text}\nReports: {}\n", out.join("index.html").display()));
    warnings.iter().for_each(|warning| eprintln!("\nwarning: {warning}"));
    let ungraded: Vec<_> = summary.students.iter().filter(|student| student.is_ungraded()).collect();
    if let Some(first) = ungraded.first() {
        let first = faults.iter().find(|fault| fault.starts_with(&format!("{}:", first.id))).unwrap_or(&first.id);
        return Err(anyhow!(
            "the work of {} of the students is not fully graded. The first is {first}",
            ungraded.len()
        )
        .into());
    }
    if summary.notices.iter().any(Notice::may_hide_work) {
        return Err(anyhow!("some input could not be opened, and whose it is is not known; see the notes").into());
    }
    Ok(())
}

fn take_in(options: &Options, assignment: &Assignment) -> Result<Intake> {
    let roster = options.roster.as_ref().map(|path| Roster::read(path, assignment)).transpose()?;
    let zone = assignment.deadline.as_ref().map(|deadline| &deadline.zone);
    let worksheet = options.worksheet.as_ref().map(|path| intake::read_worksheet(path, zone)).transpose()?;
    let corrections =
        options.corrections.as_ref().map(|path| assignment::read_corrections(path, assignment)).transpose()?;
    intake::gather(
        assignment,
        &options.submissions,
        &roster.unwrap_or_default(),
        &worksheet.unwrap_or_default(),
        &corrections.unwrap_or_default(),
    )
}

fn nothing_found(assignment: &Assignment) -> anyhow::Error {
    let wanted: Vec<_> = assignment.exercises.iter().map(|exercise| exercise.file_of("<id>")).collect();
    anyhow!(
        "no submissions were found. Give a download, mail, or a folder with a folder per student, named by the \
         student's id and holding {}",
        wanted.join(", "),
    )
}

pub fn setting(assignment: &Assignment) -> Result<Setting> {
    // Reports are read in other folders, so the command that they give uses no relative path.
    let invoked = PathBuf::from(std::env::args_os().next().unwrap_or_default());
    let grader = if invoked.components().count() > 1 { std::path::absolute(invoked)? } else { "grader".into() };
    let location = assignment.folder.as_ref().map_or(assignment.name.clone(), |folder| folder.display().to_string());
    Ok(Setting {
        assignment: assignment.name.clone(),
        title: assignment.title.clone(),
        language: assignment.language,
        translations: assignment.translations.clone(),
        students_see: assignment.students_see,
        try_command: vec![grader.display().to_string(), "try".into(), "--assignment".into(), location],
    })
}
