//! `grader gradebook`: final grades for a course, or for any results.

mod columns;

use std::path::PathBuf;

use anyhow::{Result, anyhow, ensure};
use clap::Args;

use super::results::LanguageOption;
use super::{Failure, Outcome, print, print_visible, short_list};
use crate::assignment::{COURSE_FILE, course_at};
use crate::model::{Gradebook, Points, Progress, Score};
use crate::report::export;
use crate::store::OutputFolder;
use crate::{report, score};
use columns::Gathered;

/// The folder of the files for learning platforms.
const UPLOAD: &str = "upload";

#[derive(Args)]
pub struct Options {
    /// A course's folder; or the results folder of each assignment, in the order of the semester
    #[arg(required = true, value_name = "COURSE|RESULTS")]
    results: Vec<PathBuf>,
    /// The folder for the gradebook, and for the files to upload
    #[arg(short, long, value_name = "DIR")]
    out: PathBuf,
    /// What an assignment is worth; give it for each one, or for none [default: its points]
    #[arg(long, value_name = "NAME=N", value_parser = weight)]
    weight: Vec<(String, Points)>,
    /// Leave out the N marks whose removal helps each student most
    #[arg(long, value_name = "N")]
    drop_lowest: Option<usize>,
    /// Scale the totals to this maximum
    #[arg(long, value_name = "N")]
    max: Option<Points>,
    /// Round the totals to the nearest multiple of this, such as 0.5
    #[arg(long, value_name = "STEP")]
    round: Option<Points>,
    /// Give the totals so far, although reviews, stale decisions, unmarked work or later assignments remain
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    language: LanguageOption,
}

fn weight(text: &str) -> Result<(String, Points), &'static str> {
    let (name, weight) = text.rsplit_once('=').ok_or("write the assignment's name and its weight, as in lab4=2")?;
    Ok((name.trim().to_owned(), weight.parse()?))
}

pub fn run(options: &Options) -> Outcome {
    let Gathered { columns, mut scheme, roster, language, doubts, notes } = gather(options).map_err(Failure::Usage)?;
    if !doubts.is_empty() && !options.force {
        return Err(anyhow!("{}.\nOr use --force for the totals as things stand", doubts.join(".\n")).into());
    }
    scheme.takes_unsettled = options.force;
    let book = score::gradebook(columns, scheme, &roster);
    let mut files = report::gradebook_files(&book, options.language.lang.or(language).unwrap_or_default())?;
    let mut notes = [doubts, notes, notes_on_students(&book)].concat();
    for (name, sheet) in export::totals(&book)? {
        if !sheet.left_out.is_empty() {
            notes.push(format!(
                "{UPLOAD}/{name} lacks those with no user name on the roster: {}",
                short_list(&sheet.left_out)
            ));
        }
        notes.extend(sheet.warnings);
        files.insert(format!("{UPLOAD}/{name}"), sheet.content);
    }
    let output = OutputFolder::at(&options.out);
    output.remove_outdated(UPLOAD, |name| files.contains_key(name))?;
    output.write_all(&files)?;
    print(&format!(
        "Wrote gradebook.csv, .xlsx and .html in {}, and the files for platforms in {UPLOAD}/. Totals are out of {}.\n",
        options.out.display(),
        book.scheme.max_total()
    ));
    for note in notes {
        print_visible(&format!("note: {note}"));
    }
    let waiting = ids_where(&book, |row| row.total.is_none() && row.marks.iter().any(|mark| mark.counts()));
    match waiting {
        Some(ids) => Err(anyhow!(
            "these have no total yet: {ids}. Settle their work with `grader review`, or use --force for the points so far; \
             ungraded work never gets a total"
        )
        .into()),
        None => Ok(()),
    }
}

fn gather(options: &Options) -> Result<Gathered> {
    let course = if let [only] = &options.results[..] { course_at(only)? } else { None };
    let mut gathered = match course {
        Some(course) => {
            let Options { weight, drop_lowest, max, round, .. } = options;
            let has_rules = !weight.is_empty() || drop_lowest.is_some() || max.is_some() || round.is_some();
            ensure!(!has_rules, "a course has its weights, drops and rounding in {COURSE_FILE}; give them there");
            columns::of_course(&course)?
        }
        None => columns::of_results(options)?,
    };
    for column in gathered.columns.iter().filter(|_| gathered.columns.len() > 1) {
        let numbered = column.marks.iter().filter(|(student, _)| student.has_moodle_number_for_id());
        let numbers: Vec<_> = numbered.map(|(student, _)| student.id.clone()).collect();
        if !numbers.is_empty() {
            gathered.doubts.push(format!(
                "in {}, some students have only Moodle's number, which differs in each assignment: {}. Give their ids \
                 with `grader regrade` and --roster, --worksheet or --corrections",
                column.name,
                short_list(&numbers)
            ));
        }
    }
    Ok(gathered)
}

fn notes_on_students(book: &Gradebook) -> Vec<String> {
    let mut notes = Vec::new();
    for (index, column) in book.columns.iter().enumerate() {
        let is_absent = |row: &Progress| row.marks[index].score == Score::Absent;
        if let Some(ids) = ids_where(book, is_absent).filter(|_| !book.scheme.categories[column.category].is_bonus) {
            notes.push(format!("not in the results of {}, which counts as 0: {ids}", column.name));
        }
    }
    let unlisted = ids_where(book, |row| row.is_off_roster);
    notes.extend(unlisted.map(|ids| format!("not on the roster, and so in no file of {UPLOAD}/: {ids}")));
    let excused = ids_where(book, |row| !row.marks.iter().any(|mark| mark.counts()));
    notes.extend(excused.map(|ids| format!("no mark counts for these, so they have no total: {ids}")));
    notes
}

fn ids_where(book: &Gradebook, wanted: impl Fn(&Progress) -> bool) -> Option<String> {
    let found: Vec<_> = book.students.iter().filter(|row| wanted(row)).map(|row| row.student.id.clone()).collect();
    (!found.is_empty()).then(|| short_list(&found))
}
