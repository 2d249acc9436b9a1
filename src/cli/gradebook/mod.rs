//! `grader gradebook`: final grades for a course, or for any results.

mod columns;

use std::path::PathBuf;

use anyhow::{Result, anyhow, ensure};
use clap::Args;

use super::{Failure, Outcome, next, print_line, print_visible, short_list};
use crate::assignment::course_at;
use crate::model::{Gradebook, Points, Progress, Score};
use crate::report::{self, export};
use crate::score;
use crate::store::OutputFolder;
use crate::terminal::{self, as_note, say};
use columns::Gathered;

/// The folder of the files for learning platforms.
const UPLOAD: &str = "upload";

#[derive(Args)]
pub struct Options {
    /// A course's folder; or the results folder of each assignment, in the order of the semester
    #[arg(required = true, value_name = "COURSE|RESULTS")]
    results: Vec<PathBuf>,
    /// The folder for the gradebook, and for the files to upload
    #[arg(long = "to", alias = "out", short_alias = 'o', value_name = "DIR")]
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
    /// Give the totals so far, although reviews, stale decisions, unmarked work or later
    /// assignments remain
    #[arg(long)]
    force: bool,
}

fn weight(text: &str) -> Result<(String, Points), String> {
    let (name, weight) = text.rsplit_once('=').ok_or_else(|| say!("gradebook-weight-form"))?;
    Ok((name.trim().to_owned(), weight.parse()?))
}

pub fn run(options: &Options) -> Outcome {
    let Gathered { columns, mut scheme, roster, language, doubts, notes } =
        gather(options).map_err(Failure::Usage)?;
    if !doubts.is_empty() && !options.force {
        return Err(anyhow!(say!("gradebook-doubts", doubts = doubts.join(".\n"))).into());
    }
    scheme.takes_unsettled = options.force;
    let book = score::gradebook(columns, scheme, &roster);
    let mut files = report::gradebook_files(
        &book,
        terminal::chosen_language().or(language).unwrap_or_default(),
    )?;
    let mut notes = [doubts, notes, notes_on_students(&book)].concat();
    for (name, sheet) in export::totals(&book)? {
        if !sheet.left_out.is_empty() {
            notes.push(say!(
                "gradebook-no-user-name",
                name,
                left_out = short_list(&sheet.left_out)
            ));
        }
        notes.extend(sheet.warnings);
        files.insert(format!("{UPLOAD}/{name}"), sheet.content);
    }
    let output = OutputFolder::at(&options.out);
    output.remove_outdated(UPLOAD, |name| files.contains_key(name))?;
    output.write_all(&files)?;
    print_line(&say!(
        "gradebook-written",
        path = options.out.display(),
        max_total = book.scheme.max_total()
    ));
    for note in notes {
        print_visible(&as_note(&note));
    }
    let waiting =
        ids_where(&book, |row| row.total.is_none() && row.marks.iter().any(|mark| mark.counts()));
    match waiting {
        Some(ids) => Err(anyhow!(say!("gradebook-no-total-yet", ids)).into()),
        None => {
            next::suggest(&say!("next-upload", folder = next::quoted(options.out.join(UPLOAD))));
            Ok(())
        }
    }
}

fn gather(options: &Options) -> Result<Gathered> {
    let course = if let [only] = &options.results[..] { course_at(only)? } else { None };
    let mut gathered = match course {
        Some(course) => {
            terminal::set_default_language(course.language.unwrap_or_default());
            let Options { weight, drop_lowest, max, round, .. } = options;
            let has_rules =
                !weight.is_empty() || drop_lowest.is_some() || max.is_some() || round.is_some();
            ensure!(!has_rules, say!("gradebook-rules-of-course"));
            columns::of_course(&course)?
        }
        None => columns::of_results(options)?,
    };
    if gathered.columns.len() > 1 {
        for column in &gathered.columns {
            let numbered =
                column.marks.iter().filter(|(student, _)| student.has_moodle_number_for_id());
            let numbers: Vec<_> = numbered.map(|(student, _)| student.id.clone()).collect();
            if !numbers.is_empty() {
                gathered.doubts.push(say!(
                    "gradebook-moodle-numbers",
                    column = column.name,
                    numbers = short_list(&numbers)
                ));
            }
        }
    }
    Ok(gathered)
}

fn notes_on_students(book: &Gradebook) -> Vec<String> {
    let mut notes = Vec::new();
    for (index, column) in book.columns.iter().enumerate() {
        let is_absent = |row: &Progress| row.marks[index].score == Score::Absent;
        if !book.scheme.categories[column.category].is_bonus
            && let Some(ids) = ids_where(book, is_absent)
        {
            notes.push(say!("gradebook-absent", column = column.name, ids));
        }
    }
    let unlisted = ids_where(book, |row| row.is_off_roster);
    notes.extend(unlisted.map(|ids| say!("gradebook-off-roster", ids)));
    let excused = ids_where(book, |row| !row.marks.iter().any(|mark| mark.counts()));
    notes.extend(excused.map(|ids| say!("gradebook-nothing-counts", ids)));
    notes
}

fn ids_where(book: &Gradebook, wanted: impl Fn(&Progress) -> bool) -> Option<String> {
    let found: Vec<_> =
        book.students.iter().filter(|row| wanted(row)).map(|row| row.student.id.clone()).collect();
    (!found.is_empty()).then(|| short_list(&found))
}
