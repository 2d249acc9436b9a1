//! A semester's gradebook as CSV, as a spreadsheet and as a page. Each shows how every total comes
//! about.

use std::sync::Arc;

use anyhow::Result;
use rust_xlsxwriter::{Format, Workbook};
use serde_json::json;

use super::html::Pages;
use super::sheet::{BYTE_ORDER_MARK, as_text};
use super::summary::{histogram, in_natural_order};
use crate::messages::{CODE_MARK, Words};
use crate::model::{
    Column, ColumnMark, Files, FinalGrade, Gradebook, Points, Progress, Score, Translations,
};
use crate::terminal::Locale;
use crate::text::visible;

enum Cell {
    Text(String),
    Number(Option<f64>),
}

pub fn gradebook_files(book: &Gradebook, language: Locale) -> Result<Files> {
    let words = Arc::new(Words::with_code_mark(language, &Translations::new(), CODE_MARK));
    let table = table(book, &words);
    Ok(Files::from([
        ("gradebook.csv".to_owned(), csv(&table)?),
        ("gradebook.xlsx".to_owned(), xlsx(&table, &rules(book, &words))?),
        ("gradebook.html".to_owned(), page(book, &words, language)?.into_bytes()),
    ]))
}

/// With enough decimals to see which way a total was rounded.
fn four_decimals(number: f64) -> f64 {
    (number * 10_000.0).round() / 10_000.0
}

/// The rules of the total, a sentence each.
fn rules(book: &Gradebook, words: &Words) -> Vec<String> {
    let (scheme, mut lines) = (&book.scheme, Vec::new());
    for (index, category) in scheme.categories.iter().enumerate() {
        let own: Vec<_> = book.columns.iter().filter(|column| column.category == index).collect();
        let name = if category.name.is_empty() {
            words.say("class-total", ())
        } else {
            category.name.clone()
        };
        let values =
            json!({ "name": name, "weight": category.weight, "is_bonus": category.is_bonus });
        let mut sentences = vec![words.say("gradebook-category", values)];
        if own.len() > 1 {
            let weights = Vec::from_iter(
                own.iter().map(|column| format!("{} ({})", column.name, column.weight)),
            );
            sentences.push(format!(
                "{} {}.",
                words.say("gradebook-weights", ()),
                weights.join(", ")
            ));
        }
        if category.drop_lowest > 0 {
            sentences.push(words.say("gradebook-drops", json!({ "count": category.drop_lowest })));
        }
        if let Some((least, most)) = category.must_reach {
            sentences
                .push(words.say("gradebook-must-reach", json!({ "least": least, "most": most })));
        }
        lines.push(sentences.join(" "));
    }
    lines.extend(scheme.step.map(|step| words.say("gradebook-step", json!({ "step": step }))));
    lines.extend(
        scheme.pass_mark.map(|least| words.say("gradebook-pass-mark", json!({ "least": least }))),
    );
    lines
}

/// The arithmetic of one total, a step on each line.
fn working(book: &Gradebook, row: &Progress, total: &FinalGrade, words: &Words) -> Vec<String> {
    let (scheme, mut lines) = (&book.scheme, Vec::new());
    let (mut parts, mut bonuses) = (Vec::new(), Vec::new());
    for ((index, category), part) in scheme.categories.iter().enumerate().zip(&total.parts) {
        let Some(part) = part.map(four_decimals) else { continue };
        let own = book
            .columns
            .iter()
            .zip(&row.marks)
            .filter(|(column, mark)| column.category == index && mark.counts());
        let (terms, weights): (Vec<_>, Vec<_>) =
            own.map(|(column, mark)| (term(column, *mark), column.weight)).unzip();
        let name =
            if category.name.is_empty() { String::new() } else { format!("{}: ", category.name) };
        let weights: Points = weights.into_iter().sum();
        lines.push(format!("{name}{} × {} / {weights} = {part}", category.weight, sum_of(&terms)));
        if category.is_bonus { &mut bonuses } else { &mut parts }.push(part.to_string());
    }
    if scheme.categories.len() > 1 {
        if total.counted_weight != scheme.max_total() {
            parts = vec![format!(
                "{} × {} / {}",
                sum_of(&parts),
                scheme.max_total(),
                total.counted_weight
            )];
        }
        lines.push(format!(
            "{} = {}",
            [parts, bonuses].concat().join(" + "),
            four_decimals(total.unrounded)
        ));
    }
    if let Some(index) = total.falls_short_in {
        lines.push(words.say(
            "gradebook-short",
            json!({ "name": scheme.categories[index].name, "total": total.points }),
        ));
    } else if four_decimals(total.unrounded) != total.points.as_f64() {
        let key = if total.unrounded > scheme.max_total().as_f64() {
            "gradebook-capped"
        } else {
            "gradebook-rounded"
        };
        lines.push(words.say(key, json!({ "total": total.points })));
    }
    lines
}

fn term(column: &Column, mark: ColumnMark) -> String {
    let (points, Column { weight, max_score, .. }) =
        (mark.score.points().unwrap_or_default(), column);
    if weight == max_score {
        points.to_string()
    } else {
        format!("{weight} × {points}/{max_score}")
    }
}

fn sum_of(terms: &[String]) -> String {
    if let [only] = terms { only.clone() } else { format!("({})", terms.join(" + ")) }
}

/// Whether every total is simply the sum of its row.
fn is_plain_sum(book: &Gradebook) -> bool {
    let (scheme, mut marks) = (&book.scheme, book.students.iter().flat_map(|row| &row.marks));
    scheme.title.is_none()
        && scheme.step.is_none()
        && scheme.max_total() == book.columns.iter().map(|column| column.max_score).sum()
        && book.columns.iter().all(|column| column.weight == column.max_score)
        && marks.all(|mark| mark.counts())
}

/// The headings come first.
fn table(book: &Gradebook, words: &Words) -> Vec<Vec<Cell>> {
    let (has_working, has_pass_mark) = (!is_plain_sum(book), book.scheme.pass_mark.is_some());
    let mut headings = vec!["id", "name", "group", "total"];
    headings.extend(book.columns.iter().map(|column| column.name.as_str()));
    if has_pass_mark {
        headings.push("result");
    }
    headings.extend(["dropped", "excused", "unrounded", "working"].iter().filter(|_| has_working));
    let mut table =
        vec![Vec::from_iter(headings.into_iter().map(|heading| Cell::Text(heading.to_owned())))];
    for row in &book.students {
        let (student, total) = (row.student.clone(), row.total.as_ref());
        let mut cells = Vec::from(
            [Some(student.id), student.name, student.group]
                .map(|it| Cell::Text(it.unwrap_or_default())),
        );
        let points = [total.map(|total| total.points)]
            .into_iter()
            .chain(row.marks.iter().map(|mark| mark.score.points()));
        cells.extend(points.map(|points| Cell::Number(points.map(Points::as_f64))));
        if has_pass_mark {
            let result = total
                .and_then(|total| total.has_passed)
                .map(|passed| if passed { "pass" } else { "fail" });
            cells.push(Cell::Text(result.unwrap_or_default().to_owned()));
        }
        if has_working {
            let names = |wanted: fn(&ColumnMark) -> bool| {
                let chosen = book.columns.iter().zip(&row.marks).filter(|(_, mark)| wanted(mark));
                Cell::Text(Vec::from_iter(chosen.map(|(column, _)| column.name.as_str())).join(" "))
            };
            cells.extend([
                names(|mark| mark.is_dropped),
                names(|mark| mark.score == Score::Excused),
            ]);
            cells.push(Cell::Number(total.map(|total| four_decimals(total.unrounded))));
            cells.push(Cell::Text(
                total.map(|total| working(book, row, total, words).join("; ")).unwrap_or_default(),
            ));
        }
        table.push(cells);
    }
    table
}

fn csv(table: &[Vec<Cell>]) -> Result<Vec<u8>> {
    let mut sheet = csv::Writer::from_writer(Vec::from(BYTE_ORDER_MARK));
    for row in table {
        sheet.write_record(row.iter().map(|cell| match cell {
            Cell::Text(text) => as_text(text),
            Cell::Number(number) => number.map(|number| number.to_string()).unwrap_or_default(),
        }))?;
    }
    Ok(sheet.into_inner()?)
}

fn xlsx(table: &[Vec<Cell>], rules: &[String]) -> Result<Vec<u8>> {
    let mut workbook = Workbook::new();
    let sheet = workbook.add_worksheet().set_name("grades")?;
    sheet.set_row_format(0, &Format::new().set_bold())?;
    for (row, cells) in (0..).zip(table) {
        for (column, cell) in (0..).zip(cells) {
            match cell {
                Cell::Text(text) => sheet.write(row, column, visible(text.as_bytes()))?,
                Cell::Number(number) => sheet.write(row, column, *number)?,
            };
        }
    }
    sheet.set_freeze_panes(1, 1)?.autofit();
    workbook.add_worksheet().set_name("rules")?.write_column(0, 0, rules)?;
    Ok(workbook.save_to_buffer()?)
}

fn page(book: &Gradebook, words: &Arc<Words>, language: Locale) -> Result<String> {
    let max_total = book.scheme.max_total();
    let totals: Vec<Points> =
        book.students.iter().flat_map(|row| &row.total).map(|total| total.points).collect();
    let sum: Points = totals.iter().copied().sum();
    let row = |row: &Progress| {
        let total = row.total.as_ref().map(|total| {
            json!({ "points": total.points, "has_passed": total.has_passed, "working": working(book, row, total, words) })
        });
        let student = &row.student;
        json!({ "id": student.id, "name": student.name, "group": student.group, "marks": row.marks, "total": total })
    };
    let view = json!({
        "book": book,
        "max_total": max_total,
        "mean": (!totals.is_empty()).then(|| Points::rounded(sum.as_f64() / totals.len() as f64)),
        "histogram": histogram(totals.iter().map(|&total| (total, max_total))),
        "rules": rules(book, words),
        "groups": in_natural_order(book.students.iter().flat_map(|row| &row.student.group)),
        "students": Vec::from_iter(book.students.iter().map(row)),
    });
    Pages::new(words, language)?.render("gradebook.html", view)
}
