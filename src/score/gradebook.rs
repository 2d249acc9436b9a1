//! Joins the grades of several assignments into a total for each student.

use std::collections::{BTreeMap, HashSet};

use crate::model::{AssignmentMark, Column, Grade, Gradebook, Points, Progress, Scheme, id_key};

pub fn gradebook(columns: &[Column], scheme: &Scheme) -> Gradebook {
    let mut weights: Vec<_> = columns.iter().map(|column| column.weight).collect();
    weights.sort();
    let max_total = scheme.maximum.unwrap_or_else(|| weights.into_iter().skip(scheme.drop_lowest).sum());
    let progress = |grades: Vec<Option<&Grade>>| {
        let latest = || grades.iter().rev().flatten();
        let mut marks: Vec<_> = columns.iter().zip(&grades).map(|(column, grade)| mark(column, *grade)).collect();
        drop_lowest(&mut marks, columns, scheme.drop_lowest);
        let is_final = |mark: &AssignmentMark| mark.is_settled || (scheme.takes_unsettled && mark.score.is_some());
        Progress {
            id: latest().next().map(|grade| grade.id.clone()).unwrap_or_default(),
            name: latest().find_map(|grade| grade.name.clone()),
            group: latest().find_map(|grade| grade.group.clone()),
            total: marks.iter().all(is_final).then(|| total(&marks, columns, max_total, scheme.step)),
            marks,
        }
    };
    let mut students: Vec<_> = by_student(columns).into_values().map(progress).collect();
    students.sort_by(|a, b| a.id.cmp(&b.id));
    Gradebook { assignments: columns.iter().map(|column| column.name.clone()).collect(), max_total, students }
}

/// Ids match whatever their case and leading zeros, unless some assignment has both spellings.
fn by_student(columns: &[Column]) -> BTreeMap<(String, Option<&String>), Vec<Option<&Grade>>> {
    let mut shared_keys = HashSet::new();
    for column in columns {
        let mut seen = HashSet::new();
        shared_keys.extend(column.grades.iter().map(|grade| id_key(&grade.id)).filter(|key| !seen.insert(key.clone())));
    }
    let mut students = BTreeMap::new();
    for (index, column) in columns.iter().enumerate() {
        for grade in &column.grades {
            let key = id_key(&grade.id);
            let exact = shared_keys.contains(&key).then_some(&grade.id);
            students.entry((key, exact)).or_insert_with(|| vec![None; columns.len()])[index] = Some(grade);
        }
    }
    students
}

fn mark(column: &Column, grade: Option<&Grade>) -> AssignmentMark {
    AssignmentMark {
        score: grade.filter(|grade| !grade.is_ungraded()).map(|grade| grade.score),
        max_score: column.max_score,
        is_absent: grade.is_none(),
        is_settled: grade.is_none_or(Grade::is_settled),
        is_dropped: false,
    }
}

/// Of two equal percentages the heavier goes, which favours the student.
fn drop_lowest(marks: &mut [AssignmentMark], columns: &[Column], count: usize) {
    let mut order: Vec<_> = (0..marks.len()).filter(|&at| columns[at].weight > Points::ZERO).collect();
    order.sort_by(|&a, &b| {
        marks[a].share().total_cmp(&marks[b].share()).then(columns[b].weight.cmp(&columns[a].weight))
    });
    order.into_iter().take(count).for_each(|at| marks[at].is_dropped = true);
}

/// The weighted mean of the marks that count, out of `most`.
fn total(marks: &[AssignmentMark], columns: &[Column], most: Points, step: Option<Points>) -> Points {
    let counted = || marks.iter().zip(columns).filter(|(mark, _)| !mark.is_dropped);
    let earned: f64 = counted().map(|(mark, column)| mark.share() * column.weight.as_f64()).sum();
    let weights: Points = counted().map(|(_, column)| column.weight).sum();
    let step = step.unwrap_or(Points::LEAST).as_f64();
    // A half goes up, also where binary fractions leave it a hair below.
    let steps = (earned / weights.as_f64() * most.as_f64() / step + 1e-9).round();
    Points::rounded(steps * step).min(most)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(crate::seeded())]

        #[test]
        fn the_total_is_the_sum_and_dropping_never_lowers_the_percentage(
            marks in prop::collection::vec((0..10_000u32, 1..10_000u32), 2..6),
        ) {
            let points = |hundredths: u32| Points::rounded(f64::from(hundredths) / 100.0);
            let column = |&(score, lost): &(u32, u32)| {
                let (score, max_score) = (points(score), points(score + lost));
                let (id, name, group, pending, remarks, exercises) = Default::default();
                let grades = vec![Grade { id, name, group, score, max_score, pending, remarks, exercises }];
                Column { name: String::new(), language: Default::default(), max_score, weight: max_score, grades, has_lost_decisions: false }
            };
            let columns: Vec<_> = marks.iter().map(column).collect();
            let total = |scheme| gradebook(&columns, &scheme).students[0].total;
            prop_assert_eq!(total(Scheme::default()), Some(points(marks.iter().map(|mark| mark.0).sum())));
            let percent = |drop_lowest| total(Scheme { drop_lowest, maximum: Some(points(10_000)), ..Scheme::default() });
            prop_assert!(percent(1) >= percent(0));
        }
    }
}
