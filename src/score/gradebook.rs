//! Joins the marks of several assignments and exams into a total for each student.

use std::collections::{BTreeMap, HashSet};

use crate::model::{
    Column, ColumnMark, FinalGrade, Gradebook, Points, Progress, Scheme, Score, Student, id_key,
};

/// Binary fractions may leave a mark this far below what it is.
const HAIR: f64 = 1e-9;

/// Everyone on the `roster` gets a row, and so does everyone in a column.
pub fn gradebook(columns: Vec<Column>, scheme: Scheme, roster: &[Student]) -> Gradebook {
    let listed: HashSet<_> = roster.iter().map(|student| id_key(&student.id)).collect();
    let mut students = Vec::new();
    for (student, scores) in by_student(&columns, roster) {
        let mut marks: Vec<_> =
            scores.into_iter().map(|score| ColumnMark { score, is_dropped: false }).collect();
        for (index, category) in scheme.categories.iter().enumerate() {
            drop_marks(&mut marks, &columns, index, category.drop_lowest);
        }
        let waits = |mark: &ColumnMark| match mark.score {
            Score::Unsettled(_) => !scheme.takes_unsettled,
            other => other == Score::Ungraded,
        };
        let total = if marks.iter().any(waits) { None } else { total(&marks, &columns, &scheme) };
        let is_off_roster = !listed.is_empty() && !listed.contains(&id_key(&student.id));
        students.push(Progress { student, is_off_roster, marks, total });
    }
    students.sort_by(|a, b| a.student.id.cmp(&b.student.id));
    Gradebook { scheme, columns, students }
}

/// Ids match whatever their case and leading zeros, unless some assignment has both spellings.
fn by_student(columns: &[Column], roster: &[Student]) -> Vec<(Student, Vec<Score>)> {
    let mut shared_keys = HashSet::new();
    for column in columns {
        let (mut seen, keys) =
            (HashSet::new(), column.marks.iter().map(|(student, _)| id_key(&student.id)));
        shared_keys.extend(keys.filter(|key| !seen.insert(key.clone())));
    }
    let key_of =
        |id: &String| if shared_keys.contains(&id_key(id)) { id.clone() } else { id_key(id) };
    let blank = |student: &Student| (student.clone(), vec![Score::Absent; columns.len()]);
    let mut rows: BTreeMap<_, _> =
        roster.iter().map(|student| (key_of(&student.id), blank(student))).collect();
    // The latest results have the likeliest details.
    for (index, column) in columns.iter().enumerate().rev() {
        for (student, score) in &column.marks {
            let (known, scores) = rows.entry(key_of(&student.id)).or_insert_with(|| blank(student));
            known.complete_from(student.clone());
            scores[index] = *score;
        }
    }
    rows.into_values().collect()
}

/// From 0 to 1.
fn share(mark: ColumnMark, column: &Column) -> f64 {
    let points = if column.max_score > Points::ZERO { mark.score.points() } else { None };
    points.map_or(0.0, |points| points.as_f64() / column.max_score.as_f64())
}

/// The indexes of a category's columns that count for this student.
fn counting(marks: &[ColumnMark], columns: &[Column], category: usize) -> Vec<usize> {
    let counts = |&at: &usize| {
        columns[at].category == category && columns[at].weight > Points::ZERO && marks[at].counts()
    };
    (0..marks.len()).filter(counts).collect()
}

/// The weighted mean share of the `chosen` columns.
fn mean(marks: &[ColumnMark], columns: &[Column], chosen: &[usize]) -> Option<f64> {
    let earned: f64 =
        chosen.iter().map(|&at| share(marks[at], &columns[at]) * columns[at].weight.as_f64()).sum();
    let weights: Points = chosen.iter().map(|&at| columns[at].weight).sum();
    (weights > Points::ZERO).then(|| earned / weights.as_f64())
}

/// Drops the marks whose removal helps most, which need not be the lowest percentages. One mark
/// always stays.
///
/// This is Dinkelbach's method: drop what pulls the mean down hardest, and repeat with the new mean
/// until it rises no more.
fn drop_marks(marks: &mut [ColumnMark], columns: &[Column], category: usize, count: usize) {
    let mut order = counting(marks, columns, category);
    let count = count.min(order.len().saturating_sub(1));
    let mut best = mean(marks, columns, &order).unwrap_or_default();
    loop {
        let pull =
            |&at: &usize| (share(marks[at], &columns[at]) - best) * columns[at].weight.as_f64();
        order.sort_by(|a, b| pull(a).total_cmp(&pull(b)));
        match mean(marks, columns, &order[count..]) {
            Some(reached) if reached > best + HAIR => best = reached,
            _ => break,
        }
    }
    for &at in &order[..count] {
        marks[at].is_dropped = true;
    }
}

fn total(marks: &[ColumnMark], columns: &[Column], scheme: &Scheme) -> Option<FinalGrade> {
    let (mut earned, mut bonus, mut counted_weight) = (0.0, 0.0, Points::ZERO);
    let (mut parts, mut shortfalls) = (Vec::new(), Vec::new());
    for (index, category) in scheme.categories.iter().enumerate() {
        let share = mean(marks, columns, &counting(marks, columns, index));
        parts.push(share.map(|share| share * category.weight.as_f64()));
        let Some(share) = share else { continue };
        if category.is_bonus {
            bonus += share * category.weight.as_f64();
        } else {
            earned += share * category.weight.as_f64();
            counted_weight = counted_weight + category.weight;
        }
        if category
            .must_reach
            .is_some_and(|(least, out_of)| share * out_of.as_f64() + HAIR < least.as_f64())
        {
            shortfalls.push((index, share));
        }
    }
    if counted_weight == Points::ZERO {
        return None;
    }
    let (most, step) = (scheme.max_total(), scheme.step.unwrap_or(Points::LEAST).as_f64());
    let unrounded = earned / counted_weight.as_f64() * most.as_f64() + bonus;
    let mut points = Points::rounded((unrounded / step + HAIR).round() * step).min(most);
    let worst = shortfalls.into_iter().min_by(|a, b| a.1.total_cmp(&b.1));
    if let Some((_, share)) = worst {
        // Rounded down, so that it never looks like a pass.
        let highest_failing = scheme.pass_mark.unwrap_or(most) - Points::LEAST;
        let ceiling = (share * most.as_f64()).min(highest_failing.as_f64());
        points = points.min(Points::rounded((ceiling / step + HAIR).floor() * step));
    }
    let (falls_short_in, has_passed) =
        (worst.map(|(index, _)| index), scheme.pass_mark.map(|least| points >= least));
    Some(FinalGrade { parts, counted_weight, unrounded, falls_short_in, points, has_passed })
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::model::Category;

    fn points(hundredths: u32) -> Points {
        Points::rounded(f64::from(hundredths) / 100.0)
    }

    /// Each mark is the hundredths that were earned, and those that were lost.
    fn total_of(marks: &[(u32, u32)], category: Category, step: Option<Points>) -> FinalGrade {
        let column = |&(earned, lost): &(u32, u32)| {
            let (max_score, marks) =
                (points(earned + lost), vec![(Student::default(), Score::Settled(points(earned)))]);
            Column { name: String::new(), category: 0, max_score, weight: max_score, marks }
        };
        let scheme = Scheme {
            categories: vec![category],
            step,
            pass_mark: Some(points(500)),
            ..Scheme::default()
        };
        gradebook(marks.iter().map(column).collect(), scheme, &[]).students.remove(0).total.unwrap()
    }

    fn marks() -> impl Strategy<Value = Vec<(u32, u32)>> {
        prop::collection::vec((0..10_000u32, 1..10_000u32), 3..7)
    }

    proptest! {
        #![proptest_config(crate::seeded())]

        #[test]
        fn the_plain_total_is_the_sum(marks in marks()) {
            let weight = points(marks.iter().map(|(earned, lost)| earned + lost).sum());
            let total = total_of(&marks, Category { weight, ..Category::default() }, None);
            prop_assert_eq!(total.points, points(marks.iter().map(|mark| mark.0).sum()));
        }

        #[test]
        fn no_other_choice_of_drops_gives_more(marks in marks(), drop_lowest in 0..3usize) {
            let category = |drop_lowest| Category { weight: points(1000), drop_lowest, ..Category::default() };
            let choices = (0..1usize << marks.len()).filter(|dropped| dropped.count_ones() as usize == drop_lowest);
            let kept = |dropped: usize| Vec::from_iter((0..marks.len()).filter(|at| dropped >> at & 1 == 0).map(|at| marks[at]));
            let best = choices.map(|dropped| total_of(&kept(dropped), category(0), None).unrounded).fold(0.0, f64::max);
            prop_assert!((total_of(&marks, category(drop_lowest), None).unrounded - best).abs() < 1e-6);
        }

        #[test]
        fn a_better_mark_never_lowers_the_total(marks in marks(), gain in 1..10_000u32, least in 0..1000u32) {
            let must_reach = Some((points(least), points(1000)));
            let category = Category { weight: points(1000), drop_lowest: 1, must_reach, ..Category::default() };
            let (mut better, gain) = (marks.clone(), gain.min(marks[0].1));
            better[0] = (marks[0].0 + gain, marks[0].1 - gain);
            let [before, after] = [marks, better].map(|marks| total_of(&marks, category.clone(), Some(points(50))));
            prop_assert!(after.points >= before.points);
            prop_assert!(before.falls_short_in.is_none() || before.has_passed == Some(false));
        }
    }
}
