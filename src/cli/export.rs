//! `grader export`: grades and reports in the forms that other systems take.

use std::path::PathBuf;

use anyhow::{Context, Result, anyhow, ensure};
use clap::{Args, ValueEnum};

use super::results::ResultsOptions;
use super::{Failure, Outcome, next, print_line, short_list};
use crate::model::{FileKind, Files, Grade, Origin, Points, Record, RemarkKind, Worksheet};
use crate::report::export::{self, Mark, Sheet};
use crate::results::GradedClass;
use crate::store::OutputFolder;
use crate::terminal::{say, warn};
use crate::text::visible;
use crate::{grading, intake};

#[derive(Args)]
pub struct Options {
    /// What to write
    format: Format,
    /// The folder to write into [default: export/ in the results folder]
    #[arg(long, value_name = "DIR")]
    to: Option<PathBuf>,
    /// Scale the grades to this maximum
    #[arg(long, value_name = "N")]
    max: Option<Points>,
    /// The grading worksheet downloaded from Moodle [default: the one that the results remember]
    #[arg(long, value_name = "FILE")]
    worksheet: Option<PathBuf>,
    /// The assignment's name in Canvas [default: its title]
    #[arg(long, value_name = "NAME")]
    column: Option<String>,
    /// Export although reviews, stale decisions, or unmarked or ungraded work remain
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    results: ResultsOptions,
}

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    /// A spreadsheet of all grades
    Xlsx,
    /// Open eClass's sheet for importing grades
    Eclass,
    /// Moodle's grading worksheet filled in, and a zip of feedback
    Moodle,
    /// A CSV for the Canvas gradebook
    Canvas,
    /// A results.json for each student
    Gradescope,
    /// JUnit XML, a suite for each student
    Junit,
    /// Unsent mails to the roster's addresses, or to those who mailed their work
    Mail,
    /// Each student's copy of the report, with hidden cases redacted
    Reports,
}

impl Format {
    /// Where its files lie, if there is one for each student.
    fn folder(self) -> Option<&'static str> {
        match self {
            Self::Gradescope => Some("gradescope"),
            Self::Mail => Some("mail"),
            Self::Reports => Some("reports"),
            Self::Xlsx | Self::Eclass | Self::Moodle | Self::Canvas | Self::Junit => None,
        }
    }

    fn is_gradebook(self) -> bool {
        matches!(self, Self::Xlsx | Self::Eclass | Self::Moodle | Self::Canvas)
    }

    fn is_for_students(self) -> bool {
        matches!(self, Self::Gradescope | Self::Mail | Self::Reports | Self::Moodle)
    }
}

pub fn run(options: &Options) -> Outcome {
    let graded = options.results.graded()?;
    let marks =
        graded.for_each_brief(|record, grade| Mark { student: record.student.clone(), grade })?;
    if !options.force {
        ensure_settled(options.format, &graded, &marks)?;
    }
    if let Some(edited) = grading::edited_assignment(&graded) {
        if options.format.is_for_students() {
            grading::ensure_nothing_newly_hidden(&graded, &edited)?;
        }
        warn(&say!("export-assignment-changed"));
    }
    let (files, mut left_out) = files(options, &graded, &marks)?;
    let folder = options.to.clone().unwrap_or_else(|| graded.results.folder().join("export"));
    let output = OutputFolder::at(&folder);
    // A file from an earlier export may hold work that is another student's now.
    if let Some(own_folder) = options.format.folder() {
        output.remove_outdated(own_folder, |name| files.contains_key(name))?;
    }
    if options.format.is_for_students() {
        let in_doubt = graded.ids_where(|record, _| record.has_doubtful_sender())?;
        if !in_doubt.is_empty() {
            left_out.retain(|id| !in_doubt.contains(id));
            let problem = &say!("export-doubtful-sender");
            warn(&say!("export-no-report", in_doubt = short_list(&in_doubt), problem));
        }
    }
    if left_out.len() == marks.len() && !marks.is_empty() {
        return Err(Failure::Usage(anyhow!(say!("export-needs-accounts"))));
    }
    if files.is_empty() {
        return Err(Failure::Fault(anyhow!(say!("export-nothing"))));
    }
    output.write_all(&files)?;
    let names: Vec<_> = files.keys().cloned().collect();
    print_line(&say!("export-written", names = short_list(&names), path = folder.display()));
    if !left_out.is_empty() {
        print_line(&say!("export-left-out", left_out = short_list(&left_out)));
    }
    next::suggest(&say!("next-gradebook", results = next::quoted(options.results.folder()?)));
    Ok(())
}

fn ensure_settled(format: Format, graded: &GradedClass, marks: &[Mark]) -> Result<()> {
    let waiting = Vec::from_iter(graded.students_waiting()?);
    ensure!(waiting.is_empty(), say!("export-uploads-waiting", waiting = short_list(&waiting)));
    let unsettled = marks.iter().filter(|mark| format.is_gradebook() && !mark.grade.is_settled());
    let unsettled: Vec<_> = unsettled.map(|mark| mark.student.id.clone()).collect();
    ensure!(unsettled.is_empty(), say!("export-unsettled", unsettled = short_list(&unsettled)));
    let stale = graded.stale_decisions()?;
    ensure!(stale.is_empty(), say!("export-stale", stale = short_list(&stale)));
    Ok(())
}

fn worksheet(options: &Options, graded: &GradedClass) -> Result<Worksheet> {
    let file = match &options.worksheet {
        Some(path) => intake::read_to_keep("worksheet", path)?,
        None => graded
            .results
            .history()?
            .file(FileKind::Worksheet)
            .cloned()
            .with_context(|| say!("export-needs-worksheet"))?,
    };
    intake::read_worksheet(&file, None)
}

/// What to write, and the students who are not in it.
fn files(
    options: &Options,
    graded: &GradedClass,
    marks: &[Mark],
) -> Result<(Files, Vec<String>), Failure> {
    let (reporter, maximum) = (&graded.reporter, options.max.map(Points::as_f64));
    Ok(match options.format {
        Format::Xlsx => one_sheet("grades.xlsx", export::xlsx(marks, maximum)?),
        Format::Eclass => one_sheet("eclass.xlsx", export::eclass(marks, maximum)?),
        Format::Canvas => {
            let column = options.column.as_ref().unwrap_or(&reporter.setting.title);
            one_sheet("canvas.csv", export::canvas(marks, maximum, column)?)
        }
        Format::Moodle => {
            let downloaded = worksheet(options, graded).map_err(Failure::Usage)?;
            let sheet = export::worksheet(marks, &downloaded, maximum)?;
            let (mut files, left_out) = one_sheet("moodle-worksheet.csv", sheet);
            let (pages, _) = per_student(graded, |record, grade| {
                let Some(folder) = moodle_folder(record, grade) else { return Ok(Files::new()) };
                let page = reporter.copy_page(&reporter.student_copy(record, grade))?;
                Ok(Files::from([(format!("{folder}/report.html"), page.into())]))
            })?;
            files.insert("moodle-feedback.zip".to_owned(), export::zip(pages)?);
            (files, left_out)
        }
        Format::Junit => {
            let suites = graded
                .for_each(|record, grade| Ok(export::junit_suite(reporter, record, &grade)))?;
            let content = export::junit(&reporter.setting.assignment, suites)?;
            one_sheet("junit.xml", Sheet { content, ..Sheet::default() })
        }
        Format::Gradescope => per_student(graded, |record, grade| {
            if grade.is_ungraded() {
                return Ok(Files::new());
            }
            let results =
                export::gradescope(reporter, &reporter.student_copy(record, grade), maximum)?;
            Ok(Files::from([(format!("gradescope/{}/results.json", grade.id), results)]))
        })?,
        Format::Mail => per_student(graded, |record, grade| {
            let Some(draft) = export::mail_draft(reporter, record, grade)? else {
                return Ok(Files::new());
            };
            Ok(Files::from([(format!("mail/{}.eml", grade.id), draft)]))
        })?,
        Format::Reports => per_student(graded, |record, grade| {
            let copy = reporter.student_copy(record, grade);
            Ok(Files::from([
                (format!("reports/{}.html", grade.id), reporter.copy_page(&copy)?.into()),
                (format!("reports/{}.txt", grade.id), reporter.copy_text(&copy).into()),
            ]))
        })?,
    })
}

fn one_sheet(name: &str, sheet: Sheet) -> (Files, Vec<String>) {
    for warning in &sheet.warnings {
        warn(&visible(warning.as_bytes()));
    }
    (Files::from([(name.to_owned(), sheet.content)]), sheet.left_out)
}

/// The folder of Moodle's download in which the student's report goes back.
fn moodle_folder<'r>(record: &'r Record, grade: &Grade) -> Option<&'r str> {
    fn folder_of(origin: &Origin) -> Option<&str> {
        if let Origin::Moodle { folder, .. } = origin { Some(folder) } else { None }
    }
    let folder = record.student.origins.iter().find_map(folder_of)?;
    if record.student.team.is_none() {
        return Some(folder);
    }
    // A team has one folder, so what was decided about one member stays out of it.
    let changes_score = |kind| matches!(kind, RemarkKind::Override | RemarkKind::Adjustment);
    let is_personal =
        !grade.remarks.is_empty() || grade.all_remarks().any(|remark| changes_score(remark.kind));
    let is_the_teams = record.is_all_from(|origin| folder_of(origin) == Some(folder));
    if is_the_teams && !is_personal { Some(folder) } else { None }
}

/// For what goes to students.
fn per_student(
    graded: &GradedClass,
    make: impl Fn(&Record, &Grade) -> Result<Files> + Sync,
) -> Result<(Files, Vec<String>)> {
    let made = graded.for_each(|record, grade| {
        let files = if record.has_doubtful_sender() { Files::new() } else { make(record, &grade)? };
        Ok((files, grade.id))
    })?;
    let left_out =
        made.iter().filter(|(files, _)| files.is_empty()).map(|(_, id)| id.clone()).collect();
    Ok((made.into_iter().flat_map(|(files, _)| files).collect(), left_out))
}
