//! A sheet with the marks of a paper exam, from CSV or a spreadsheet as people save them.

use std::collections::{HashMap, HashSet};

use anyhow::{Context, Result, bail, ensure};

use super::roster::{id_column, is_roster_heading};
use super::table::{Table, heading_key, is_footer, is_workbook, on_one_line, plain_id, tables};
use crate::model::{KeptFile, Points, Score, Student, id_key};
use crate::terminal::say;

/// As `heading_key` spells them.
const MARK_WORDS: &str = "mark grade score points total final βαθμ συνολ τελικ vathm";
/// Columns of numbers that are no marks.
const OTHER_HEADINGS: &str = "αα aa no nr n semester year εξαμηνο ετοσ ετοσεισαγωγησ";
const ABSENT: &str = "absent abs na απων απουσα απουσια δενπροσηλθε";
const EXCUSED: &str = "excused ex απαλλαγη";

/// The rows of a table that hold students.
struct Sheet {
    /// Empty if it has none.
    headings: Vec<String>,
    id_column: usize,
    rows: Table,
}

/// Which marks are wanted.
pub struct Wanted<'a> {
    pub category: &'a str,
    /// Their heading, if the course names it.
    pub column: Option<&'a str>,
    pub out_of: Points,
}

pub struct Marks {
    pub rows: Vec<(Student, Score)>,
    /// The heading of the column that was read.
    pub heading: Option<String>,
}

/// With a `roster`, an id that is not on it is an error.
pub fn read_marks(file: &KeptFile, wanted: &Wanted, roster: &[Student]) -> Result<Marks> {
    let read = || {
        let sheet = only_sheet(tables(&file.content.bytes, on_one_line)?)?;
        let column = sheet.mark_column(wanted)?;
        let marks = sheet.marks(column, wanted.out_of, roster)?;
        // A spreadsheet keeps 65% as 0.65.
        let highest =
            marks.iter().filter_map(|(_, score)| score.points()).max().unwrap_or_default().as_f64();
        ensure!(
            !is_workbook(&file.content.bytes)
                || highest == 0.0
                || highest > 1.0
                || wanted.out_of.as_f64() < 5.0,
            say!("marks-all-below-one")
        );
        Ok(Marks { rows: marks, heading: sheet.headings.get(column).cloned() })
    };
    read().with_context(|| say!("marks-unusable", path = file.path))
}

/// Picks one of a workbook's sheets, or of the ways to split a text into cells.
fn only_sheet(tables: Vec<Table>) -> Result<Sheet> {
    let mut headed: Vec<_> = tables.iter().filter_map(Sheet::with_headings).collect();
    ensure!(headed.len() < 2, say!("marks-several-sheets"));
    // In `1001;7,5` a comma also makes two cells, but no id.
    let bare = || tables.iter().rev().find_map(Sheet::of_bare_pairs);
    headed.pop().or_else(bare).with_context(|| say!("marks-no-headings"))
}

impl Sheet {
    fn with_headings(table: &Table) -> Option<Self> {
        let (at, id_column) =
            table.iter().enumerate().find_map(|(at, (_, row))| Some((at, id_column(row)?)))?;
        let headings = table[at].1.clone();
        let rows = table[at + 1..]
            .iter()
            .filter(|(_, row)| *row != headings && !is_footer(row))
            .cloned()
            .collect();
        (headings.len() > 1).then_some(Self { headings, id_column, rows })
    }

    fn of_bare_pairs(table: &Table) -> Option<Self> {
        let has_digit = |cell: &String| cell.contains(|c: char| c.is_ascii_digit());
        let is_pair = |row: &[String]| {
            let is_id = row
                .first()
                .is_some_and(|id| has_digit(id) && !id.contains([' ', ',', ';', '\t', '|']));
            is_id && row.len() > 1 && row[2..].iter().all(String::is_empty)
        };
        let filled = table.iter().filter(|(_, row)| !is_footer(row));
        // A title has one cell.
        let rows: Table = filled
            .skip_while(|(_, row)| row[1..].iter().all(String::is_empty) && !is_pair(row))
            .cloned()
            .collect();
        (!rows.is_empty() && rows.iter().all(|(_, row)| is_pair(row))).then_some(Self {
            headings: Vec::new(),
            id_column: 0,
            rows,
        })
    }

    fn mark_column(&self, wanted: &Wanted) -> Result<usize> {
        if self.headings.is_empty() && wanted.column.is_none() {
            return Ok(1);
        }
        let keys: Vec<_> = self.headings.iter().map(|heading| heading_key(heading)).collect();
        let is_other =
            |key: &str| key.is_empty() || OTHER_HEADINGS.split(' ').any(|other| other == key);
        let open: Vec<usize> = (0..keys.len())
            .filter(|&at| !is_other(&keys[at]) && !is_roster_heading(&keys[at]))
            .collect();
        ensure!(!open.is_empty(), say!("marks-no-column"));
        let is_wanted = |key: &str| match wanted.column {
            Some(column) => key == heading_key(column),
            None => {
                key == heading_key(wanted.category)
                    || MARK_WORDS
                        .split(' ')
                        .any(|word| key.contains(word) && !key.contains("remark"))
            }
        };
        let named: Vec<usize> = open.iter().copied().filter(|&at| is_wanted(&keys[at])).collect();
        match (&named[..], &open[..], wanted.column) {
            ([only], _, _) | ([], [only], None) => Ok(*only),
            _ => bail!(say!(
                "marks-which-column",
                at = Vec::from_iter(open.iter().map(|&at| self.headings[at].as_str())).join(", ")
            )),
        }
    }

    fn marks(
        &self,
        column: usize,
        out_of: Points,
        roster: &[Student],
    ) -> Result<Vec<(Student, Score)>> {
        let listed: HashSet<_> = roster.iter().map(|student| id_key(&student.id)).collect();
        let (mut marks, mut seen) = (Vec::new(), HashMap::new());
        for (row, cells) in &self.rows {
            let cell = |at: usize| cells.get(at).map_or("", String::as_str);
            let is_split_at_comma = self.headings.get(column + 1).is_some_and(String::is_empty)
                && cell(column + 1).parse::<u8>().is_ok();
            ensure!(
                !is_split_at_comma
                    && cells.iter().skip(self.headings.len().max(2)).all(String::is_empty),
                say!("marks-too-many-cells", row)
            );
            let score = score_in(cell(column), out_of).with_context(|| say!("in-row", row))?;
            if cell(self.id_column).is_empty() {
                ensure!(score == Score::Absent, say!("marks-no-id", row));
                continue;
            }
            let id = plain_id(cell(self.id_column), *row)?;
            // A mistyped id would leave its student with a zero.
            let is_known = roster.is_empty() || listed.contains(&id_key(&id));
            ensure!(is_known || score == Score::Absent, say!("marks-off-roster", row, id));
            match seen.insert(id_key(&id), score) {
                Some(earlier) => ensure!(earlier == score, say!("marks-id-twice", row, id)),
                None if is_known => marks.push((Student { id, ..Student::default() }, score)),
                None => {}
            }
        }
        ensure!(marks.iter().any(|(_, score)| *score != Score::Absent), say!("marks-none"));
        Ok(marks)
    }
}

fn score_in(cell: &str, out_of: Points) -> Result<Score> {
    let key = heading_key(cell);
    let is_among = |words: &str| words.split(' ').any(|word| word == key);
    if is_among(EXCUSED) {
        return Ok(Score::Excused);
    }
    // `#N/A` is a formula's failure, not an absence.
    if (key.is_empty() || is_among(ABSENT)) && !cell.starts_with(['#', '?']) {
        return Ok(Score::Absent);
    }
    let points =
        cell.trim_start_matches('\'').parse::<Points>().ok().filter(|points| *points <= out_of);
    let problem = || say!("marks-not-a-mark", cell, out_of);
    points.map(Score::Settled).with_context(problem)
}
