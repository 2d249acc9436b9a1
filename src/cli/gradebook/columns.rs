//! Gathers the columns of a gradebook: from a course, or from the results that are named.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::Options;
use crate::assignment::MANIFEST;
use crate::grading;
use crate::intake::{self, Marks, Roster, Wanted, read_to_keep};
use crate::model::{
    Category, Column, Course, Grade, MarksFrom, Points, RESULTS_FOLDER, Scheme, Score, Student,
};
use crate::results::GradedClass;
use crate::store::Results;
use crate::terminal::{Locale, say};

#[derive(Default)]
pub struct Gathered {
    pub columns: Vec<Column>,
    pub scheme: Scheme,
    pub roster: Vec<Student>,
    pub language: Option<Locale>,
    /// Why any total may be wrong. Only `--force` goes on.
    pub doubts: Vec<String>,
    pub notes: Vec<String>,
}

pub fn of_course(course: &Course) -> Result<Gathered> {
    let scheme = Scheme {
        title: Some(course.title.clone()),
        categories: course.categories.iter().map(|(category, _)| category.clone()).collect(),
        step: course.step,
        pass_mark: course.pass_mark,
        takes_unsettled: false,
    };
    ensure!(scheme.max_total() > Points::ZERO, say!("gradebook-needs-category"));
    let mut gathered = Gathered { scheme, language: course.language, ..Gathered::default() };
    if let Some(path) = &course.roster {
        gathered.roster = Roster::students_in(&read_to_keep("roster", path)?)?;
    }
    for (index, (category, source)) in course.categories.iter().enumerate() {
        match source {
            MarksFrom::Assignments(assignments) => {
                for (name, weight) in assignments {
                    gathered.add_assignment(course, name, *weight, index)?;
                }
            }
            MarksFrom::Sheet { path, .. } if !path.exists() => {
                gathered.doubts.push(say!("gradebook-sheet-missing", path = path.display()));
            }
            &MarksFrom::Sheet { ref path, ref column, out_of } => {
                let file = read_to_keep("marks", path)?;
                let name = category.name.clone();
                let wanted = Wanted { category: &name, column: column.as_deref(), out_of };
                let Marks { rows: marks, heading } =
                    intake::read_marks(&file, &wanted, &gathered.roster)?;
                gathered
                    .notes
                    .extend(heading.map(|heading| say!("gradebook-column-used", name, heading)));
                gathered.columns.push(Column {
                    name,
                    category: index,
                    max_score: out_of,
                    weight: out_of,
                    marks,
                });
            }
        }
    }
    for entry in course.folder.join(RESULTS_FOLDER).read_dir().into_iter().flatten().flatten() {
        let name = entry.file_name().to_string_lossy().into_owned();
        if Results::exist_in(&entry.path()) && !course.assignments().any(|listed| *listed == name) {
            gathered.notes.push(say!("gradebook-in-no-category", name));
        }
    }
    Ok(gathered)
}

pub fn of_results(options: &Options) -> Result<Gathered> {
    let mut gathered = Gathered::default();
    let mut folders = HashSet::new();
    for folder in &options.results {
        let column = gathered.column_of(&open(folder)?)?;
        ensure!(
            folders.insert(folder.canonicalize()?),
            say!("gradebook-named-twice", path = folder.display())
        );
        gathered.columns.push(column);
    }
    let columns = &mut gathered.columns;
    name_apart(columns, &options.results);
    let known = Vec::from_iter(columns.iter().map(|column| column.name.as_str())).join(", ");
    let problem = || say!("gradebook-weights", known);
    ensure!(options.weight.is_empty() || options.weight.len() == columns.len(), problem());
    if !options.weight.is_empty() {
        for column in columns.iter_mut() {
            column.weight = options
                .weight
                .iter()
                .find(|(name, _)| *name == column.name)
                .with_context(problem)?
                .1;
        }
    }
    let drop_lowest = options.drop_lowest.unwrap_or(0);
    ensure!(drop_lowest < columns.len(), say!("gradebook-drops-all"));
    ensure!(
        ![options.round, options.max].contains(&Some(Points::ZERO)),
        say!("gradebook-zero-scale")
    );
    let mut weights: Vec<_> = columns.iter().map(|column| column.weight).collect();
    weights.sort();
    let weight = options.max.unwrap_or_else(|| weights.into_iter().skip(drop_lowest).sum());
    let categories = vec![Category { weight, drop_lowest, ..Category::default() }];
    Ok(Gathered {
        scheme: Scheme { categories, step: options.round, ..Scheme::default() },
        ..gathered
    })
}

/// Two results of one assignment, such as an exam and its resit, go by their folders.
fn name_apart(columns: &mut [Column], folders: &[PathBuf]) {
    let names: Vec<_> = columns.iter().map(|column| column.name.clone()).collect();
    for (column, folder) in columns.iter_mut().zip(folders) {
        if names.iter().filter(|name| **name == column.name).count() > 1 {
            column.name = folder.to_string_lossy().trim_end_matches('/').to_owned();
        }
    }
}

fn open(folder: &Path) -> Result<GradedClass> {
    let graded = GradedClass::open(&Results::open(folder)?, None)?;
    ensure!(graded.class.shard.is_none(), say!("gradebook-of-shard", path = folder.display()));
    Ok(graded)
}

impl Gathered {
    fn add_assignment(
        &mut self,
        course: &Course,
        name: &str,
        weight: Option<Points>,
        category: usize,
    ) -> Result<()> {
        let folder = course.results_of(name);
        if !Results::exist_in(&folder) {
            let is_set = course.folder.join(name).join(MANIFEST).is_file();
            let cause =
                if is_set { say!("gradebook-no-results") } else { say!("gradebook-not-set") };
            self.doubts.push(say!("gradebook-cannot-count", name, cause, path = folder.display()));
            return Ok(());
        }
        let graded = open(&folder)?;
        let regrade = say!("gradebook-regrade", path = folder.display());
        if grading::edited_assignment(&graded).is_some() {
            self.doubts.push(say!("gradebook-assignment-changed", name, regrade));
        }
        if let Some(path) = &course.roster
            && grading::has_other_extensions(&graded, &read_to_keep("roster", path)?)?
        {
            self.doubts.push(say!("gradebook-extensions-changed", name, regrade));
        }
        let column = self.column_of(&graded)?;
        self.columns.push(Column {
            name: name.to_owned(),
            category,
            weight: weight.unwrap_or(column.weight),
            ..column
        });
        Ok(())
    }

    fn column_of(&mut self, graded: &GradedClass) -> Result<Column> {
        let setting = &graded.class.setting;
        let (name, max_score) = (
            setting.assignment.clone(),
            graded.class.exercises.iter().map(|it| it.max_score).sum(),
        );
        self.language.get_or_insert(setting.language);
        let stale_in = |grade: &Grade| {
            Vec::from_iter(grade.stale_remarks().map(|remark| remark.decision.clone()))
        };
        let waiting = graded.students_waiting()?;
        let rows = graded.for_each_brief(|record, grade| {
            (
                (record.student.clone(), score_of(&grade, waiting.contains(&grade.id))),
                stale_in(&grade),
            )
        })?;
        let (marks, reached): (Vec<_>, Vec<_>) = rows.into_iter().unzip();
        // A stale decision that still reaches its student holds up that student's total alone.
        let reached: HashSet<_> = reached.into_iter().flatten().collect();
        if graded.decisions().left_behind().any(|(entry, _)| !reached.contains(&entry.id)) {
            self.doubts.push(say!("gradebook-stale", name));
        }
        Ok(Column { name, category: 0, max_score, weight: max_score, marks })
    }
}

/// `is_waiting` is set if the student has an upload that the site has not graded yet.
fn score_of(grade: &Grade, is_waiting: bool) -> Score {
    if grade.is_excused() {
        Score::Excused
    } else if grade.is_ungraded() || is_waiting {
        Score::Ungraded
    } else if grade.is_settled() {
        Score::Settled(grade.score)
    } else {
        Score::Unsettled(grade.score)
    }
}
