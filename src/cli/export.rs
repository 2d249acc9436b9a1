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
    let single = |name: &str, sheet: Sheet| {
        for warning in &sheet.warnings {
            warn(&visible(warning.as_bytes()));
        }
        (Files::from([(name.to_owned(), sheet.content)]), sheet.left_out)
    };
    let page = |record: &Record, grade: &Grade| {
        reporter.copy_page(&reporter.student_copy(record, grade)).map(String::into_bytes)
    };
    Ok(match options.format {
        Format::Xlsx => single("grades.xlsx", export::xlsx(marks, maximum)?),
        Format::Eclass => single("eclass.xlsx", export::eclass(marks, maximum)?),
        Format::Canvas => single(
            "canvas.csv",
            export::canvas(
                marks,
                maximum,
                options.column.as_ref().unwrap_or(&reporter.setting.title),
            )?,
        ),
        Format::Moodle => {
            let downloaded = worksheet(options, graded).map_err(Failure::Usage)?;
            let (mut files, left_out) =
                single("moodle-worksheet.csv", export::worksheet(marks, &downloaded, maximum)?);
            let (pages, _) = per_student(graded, |record, grade| {
                let folder = record.student.origins.iter().find_map(|origin| {
                    if let Origin::Moodle { folder, .. } = origin { Some(folder) } else { None }
                });
                // A team has one folder, so what was decided about one member stays out of it.
                let is_personal = grade
                    .all_remarks()
                    .any(|it| matches!(it.kind, RemarkKind::Override | RemarkKind::Adjustment));
                let is_the_teams = |folder: &String| {
                    let is_from_folder = |origin: &Origin| matches!(origin, Origin::Moodle { folder: own, .. } if own == folder);
                    !is_personal && grade.remarks.is_empty() && record.is_all_from(is_from_folder)
                };
                let folder =
                    folder.filter(|folder| record.student.team.is_none() || is_the_teams(folder));
                folder
                    .map(|folder| Ok((format!("{folder}/report.html"), page(record, grade)?)))
                    .into_iter()
                    .collect()
            })?;
            files.insert("moodle-feedback.zip".to_owned(), export::zip(pages)?);
            (files, left_out)
        }
        Format::Junit => {
            let suites = graded
                .for_each(|record, grade| Ok(export::junit_suite(reporter, record, &grade)))?;
            single(
                "junit.xml",
                Sheet {
                    content: export::junit(&reporter.setting.assignment, suites)?,
                    ..Sheet::default()
                },
            )
        }
        Format::Gradescope => per_student(graded, |record, grade| {
            let results = (!grade.is_ungraded())
                .then(|| {
                    export::gradescope(reporter, &reporter.student_copy(record, grade), maximum)
                })
                .transpose()?;
            Ok(results
                .map(|results| (format!("gradescope/{}/results.json", grade.id), results))
                .into_iter()
                .collect())
        })?,
        Format::Mail => per_student(graded, |record, grade| {
            Ok(export::mail_draft(reporter, record, grade)?
                .map(|draft| (format!("mail/{}.eml", grade.id), draft))
                .into_iter()
                .collect())
        })?,
        Format::Reports => per_student(graded, |record, grade| {
            let text = reporter.copy_text(&reporter.student_copy(record, grade)).into_bytes();
            Ok([
                (format!("reports/{}.html", grade.id), page(record, grade)?),
                (format!("reports/{}.txt", grade.id), text),
            ]
            .into())
        })?,
    })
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
