//! `grader gradebook`: joins the results of a semester.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use clap::Args;

use super::results::LanguageOption;
use super::{Failure, Outcome, print};
use crate::model::{Column, Grade, Points, Scheme};
use crate::results::GradedClass;
use crate::store::{OutputFolder, Results};
use crate::text::{shorten, visible};
use crate::{report, score};

#[derive(Args)]
pub struct Options {
    /// The results folder of each assignment, in the order of the semester
    #[arg(required = true, value_name = "RESULTS")]
    results: Vec<PathBuf>,
    /// The folder for gradebook.csv, gradebook.xlsx and gradebook.html
    #[arg(short, long, value_name = "DIR")]
    out: PathBuf,
    /// What an assignment is worth; give it for each one, or for none [default: its points]
    #[arg(long, value_name = "NAME=N", value_parser = weight)]
    weight: Vec<(String, Points)>,
    /// Leave out each student's N lowest percentages
    #[arg(long, value_name = "N", default_value_t = 0)]
    drop_lowest: usize,
    /// Scale the totals to this maximum
    #[arg(long, value_name = "N")]
    max: Option<Points>,
    /// Round the totals to the nearest multiple of this, such as 0.5
    #[arg(long, value_name = "STEP")]
    round: Option<Points>,
    /// Give a total although reviews, stale decisions or unmarked work remain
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
    let (columns, scheme) = read(options).map_err(Failure::Usage)?;
    if let Some(column) = columns.iter().find(|column| column.has_lost_decisions && !options.force) {
        return Err(anyhow!(
            "some decisions in {} no longer fit the assignment or the class. `grader decide list` shows them; keep or \
             withdraw each, or use --force",
            column.name
        )
        .into());
    }
    let book = score::gradebook(&columns, &scheme);
    let language = options.language.lang.unwrap_or(columns[0].language);
    OutputFolder::at(&options.out).write_all(&report::gradebook_files(&book, language)?)?;
    print(&format!(
        "Wrote gradebook.csv, .xlsx and .html in {}. Totals are out of {}.\n",
        options.out.display(),
        book.max_total
    ));
    let list = |ids: Vec<&str>| Some(shorten(&visible(ids.join(", ").as_bytes()), 300)).filter(|ids| !ids.is_empty());
    for (index, name) in book.assignments.iter().enumerate() {
        let absent = book.students.iter().filter(|student| student.marks[index].is_absent);
        if let Some(ids) = list(absent.map(|student| student.id.as_str()).collect()) {
            print(&format!("note: not in the results of {name}, which counts as 0: {ids}\n"));
        }
    }
    match list(book.students.iter().filter(|it| it.total.is_none()).map(|it| it.id.as_str()).collect()) {
        Some(ids) => Err(anyhow!(
            "these have no total yet: {ids}. Settle their work with `grader review`, or use --force for the points so far; \
             ungraded work never gets a total"
        )
        .into()),
        None => Ok(()),
    }
}

fn read(options: &Options) -> Result<(Vec<Column>, Scheme)> {
    let mut columns: Vec<Column> = options.results.iter().map(|folder| column(folder)).collect::<Result<_>>()?;
    // Two results of one assignment, such as an exam and its resit, go by their folders.
    let names: Vec<_> = columns.iter().map(|column| column.name.clone()).collect();
    let mut folders = Vec::new();
    for (column, folder) in columns.iter_mut().zip(&options.results) {
        let real = folder.canonicalize()?;
        ensure!(!folders.contains(&real), "{} is named twice", folder.display());
        folders.push(real);
        if names.iter().filter(|name| **name == column.name).count() > 1 {
            column.name = folder.to_string_lossy().trim_end_matches('/').to_owned();
        }
    }
    let known = Vec::from_iter(columns.iter().map(|column| column.name.as_str())).join(", ");
    ensure!(
        options.weight.is_empty() || options.weight.len() == columns.len(),
        "give one --weight for each of: {known}"
    );
    for column in columns.iter_mut().filter(|_| !options.weight.is_empty()) {
        let given = options.weight.iter().find(|(name, _)| *name == column.name);
        column.weight = given.with_context(|| format!("give one --weight for each of: {known}"))?.1;
    }
    ensure!(options.drop_lowest < columns.len(), "--drop-lowest would leave no assignment");
    ensure!(
        options.round != Some(Points::ZERO) && options.max != Some(Points::ZERO),
        "--round and --max must be above 0"
    );
    let Options { drop_lowest, max, round, force, .. } = *options;
    Ok((columns, Scheme { drop_lowest, maximum: max, step: round, takes_unsettled: force }))
}

fn column(folder: &Path) -> Result<Column> {
    let graded = GradedClass::open(&Results::open(folder)?, None)?;
    ensure!(graded.class.shard.is_none(), "{} holds a shard; merge the shards first", folder.display());
    let grades = graded.for_each_brief(|_, mut grade| {
        grade.exercises.iter_mut().for_each(|exercise| exercise.tests = Vec::new());
        grade
    })?;
    let (setting, max_score) = (&graded.class.setting, grades.first().map_or(Points::ZERO, |grade| grade.max_score));
    // A stale decision that still reaches its student holds up that student's total alone.
    let reached: HashSet<_> = grades.iter().flat_map(Grade::stale_remarks).map(|remark| &remark.decision).collect();
    let has_lost_decisions = graded.decisions().left_behind().any(|(entry, _)| !reached.contains(&entry.id));
    let (name, language) = (setting.assignment.clone(), setting.language);
    Ok(Column { name, language, max_score, weight: max_score, grades, has_lost_decisions })
}
