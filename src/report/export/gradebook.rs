//! Spreadsheets of marks: a general one, Open eClass's and Canvas's.

use std::collections::HashSet;

use anyhow::Result;
use rust_xlsxwriter::{Format, Workbook};

use super::{Mark, Sheet, scale};
use crate::model::{Origin, Points, Status, Student, eclass_spelling};
use crate::report::sheet::as_text;
use crate::terminal::say;
use crate::text::visible;

/// The top mark of an assignment in eClass, unless its teacher sets another.
const ECLASS_MAXIMUM: f64 = 10.0;

/// Cells written as strings are never formulas, and keep an id's leading zeros.
pub fn xlsx(marks: &[Mark], maximum: Option<f64>) -> Result<Sheet> {
    let mut workbook = Workbook::new();
    let sheet = workbook.add_worksheet();
    let exercises = marks
        .iter()
        .take(1)
        .flat_map(|mark| &mark.grade.exercises)
        .map(|exercise| exercise.name.as_str());
    let headings: Vec<&str> = ["id", "name", "group", "grade", "out of", "pending"]
        .into_iter()
        .chain(exercises)
        .chain(["comment"])
        .collect();
    sheet.write_row_with_format(0, 0, headings.iter().copied(), &Format::new().set_bold())?;
    for (row, mark) in (1..).zip(marks) {
        let (student, grade) = (&mark.student, &mark.grade);
        let texts = [Some(&student.id), student.name.as_ref(), student.group.as_ref()];
        sheet.write_row(row, 0, texts.map(|text| text.map(|text| visible(text.as_bytes()))))?;
        let totals = [
            mark.scaled(maximum),
            Some(scale(grade.max_score, grade, maximum)),
            Some(scale(grade.pending, grade, maximum)),
        ];
        let parts = grade.exercises.iter().map(|each| {
            (each.status != Status::Ungraded || each.is_overridden()).then_some(each.score)
        });
        sheet.write_row(
            row,
            3,
            totals.into_iter().chain(parts).map(|points| points.map(|points| points.as_f64())),
        )?;
        sheet.write(row, headings.len() as u16 - 1, mark.comment())?;
    }
    sheet.set_freeze_panes(1, 1)?.autofit();
    Ok(Sheet { content: workbook.save_to_buffer()?, ..Sheet::default() })
}

/// No header. One user that eClass does not know as having handed in would reject the whole file.
pub fn eclass(marks: &[Mark], maximum: Option<f64>) -> Result<Sheet> {
    let (rows, mut left_out) =
        placed(marks, |mark| mark.student.eclass_user().and(mark.scaled(maximum)));
    let mut workbook = Workbook::new();
    let sheet = workbook.add_worksheet();
    for (row, (mark, score)) in (0..).zip(&rows) {
        sheet.write(row, 0, eclass_name(&mark.student))?.write(row, 1, score.as_f64())?.write(
            row,
            2,
            mark.comment(),
        )?;
    }
    let mut warnings =
        Vec::from_iter(warn_of_unsure_names(rows.iter().map(|(mark, _)| &mark.student)));
    if maximum.is_none() && rows.iter().any(|(.., score)| score.as_f64() > ECLASS_MAXIMUM) {
        warnings.push(say!("eclass-above-maximum", eclass_maximum = ECLASS_MAXIMUM));
    }
    // eClass itself gives a group the grade of the member who handed in.
    let teams: Vec<_> = rows
        .iter()
        .filter_map(|(mark, ..)| Some((mark.student.team.as_ref()?, mark.grade.score)))
        .collect();
    let covered = marks.iter().filter(|it| {
        it.student.team.as_ref().is_some_and(|team| teams.contains(&(team, it.grade.score)))
    });
    let covered: HashSet<_> = covered.map(|mark| &mark.student.id).collect();
    if left_out.iter().any(|id| covered.contains(id)) {
        warnings.push(say!("eclass-groups"));
    }
    left_out.retain(|id| !covered.contains(id));
    Ok(Sheet { content: workbook.save_to_buffer()?, left_out, warnings })
}

/// The roster's, unless the student's download shows that it is another's. A download has `_` for
/// each `.`.
pub(super) fn eclass_name(student: &Student) -> Option<&String> {
    let in_download = student.eclass_user();
    let agrees = |real: &&String| {
        in_download.is_none_or(|name| eclass_spelling(real) == eclass_spelling(name))
    };
    student.username.as_ref().filter(agrees).or(in_download)
}

pub(super) fn warn_of_unsure_names<'s>(
    students: impl Iterator<Item = &'s Student>,
) -> Option<String> {
    let from_download = students
        .filter(|it| eclass_name(it) != it.username.as_ref())
        .filter_map(Student::eclass_user);
    let names = Vec::from_iter(from_download.filter(|name| name.contains('_')).cloned()).join(", ");
    let advice = &say!("eclass-give-roster");
    (!names.is_empty()).then(|| say!("eclass-underscores", names, advice))
}

pub fn canvas(marks: &[Mark], maximum: Option<f64>, column: &str) -> Result<Sheet> {
    let (rows, left_out) = placed(marks, |mark| {
        let score = if mark.grade.is_excused() {
            "EX".to_owned()
        } else {
            mark.scaled(maximum)?.to_string()
        };
        mark.student.canvas_user().and(Some(score))
    });
    let is_anonymous = |mark: &Mark| {
        mark.student.canvas_user().is_none()
            && mark.student.origins.iter().any(|it| matches!(it, Origin::Canvas { .. }))
    };
    let warning = &say!("canvas-anonymous");
    let warnings = Vec::from_iter(marks.iter().any(is_anonymous).then(|| warning.to_owned()));
    let possible = marks
        .first()
        .map(|mark| scale(mark.grade.max_score, &mark.grade, maximum))
        .unwrap_or_default();
    let content = canvas_sheet(
        column,
        possible,
        rows.into_iter().map(|(mark, score)| (&mark.student, "", score)),
    )?;
    Ok(Sheet { content, left_out, warnings })
}

/// A row has a student, the id in the university's own system, and a score. Canvas tries its own
/// number first.
pub(super) fn canvas_sheet<'s>(
    column: &str,
    possible: Points,
    rows: impl Iterator<Item = (&'s Student, &'s str, String)>,
) -> Result<Vec<u8>> {
    let mut sheet = csv::Writer::from_writer(Vec::new());
    sheet.write_record([
        "Student",
        "ID",
        "SIS User ID",
        "SIS Login ID",
        "Section",
        &as_text(column),
    ])?;
    sheet.write_record(["Points Possible", "", "", "", "", &possible.to_string()])?;
    for (student, id, score) in rows {
        let name = as_text(student.name.as_ref().unwrap_or(&student.id));
        let user = as_text(student.canvas_user().map_or("", String::as_str));
        sheet.write_record([&name, &user, &as_text(id), "", "", &score])?;
    }
    Ok(sheet.into_inner()?)
}

/// The students for whom there is a `score` to write, and the ids of the rest.
fn placed<T>(marks: &[Mark], score: impl Fn(&Mark) -> Option<T>) -> (Vec<(&Mark, T)>, Vec<String>) {
    let (mut rows, mut left_out) = (Vec::new(), Vec::new());
    for mark in marks {
        match score(mark) {
            Some(score) => rows.push((mark, score)),
            None => left_out.push(mark.student.id.clone()),
        }
    }
    (rows, left_out)
}
