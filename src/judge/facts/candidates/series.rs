//! The ways in which the values of a window belong together: a line of them, a column, all that
//! follow one sign.

use std::collections::BTreeMap;

use foldhash::HashMap;

use super::search::Search;
use crate::judge::facts::schedule::Window;
use crate::judge::output::{Origin, Output, ValuePlace};

/// Columns, segments and lines beyond these are not told apart.
const MOST_COLUMNS: usize = 8;
const MOST_SEGMENTS: usize = 3;
const MOST_LINES: usize = 3;

/// Between series that cost the same, the one that is earlier in these two lists wins.
#[derive(Clone, Copy, Debug, Eq, Hash, Ord, PartialEq, PartialOrd)]
pub struct Series {
    pub lines: Lines,
    pub values: Values,
}

/// Each variant names the lines' shape.
#[derive(Clone, Copy, Debug, Eq, Hash, Ord, PartialEq, PartialOrd)]
pub enum Lines {
    All(usize),
    /// With the shape of their heading.
    Under(usize, usize),
    /// The end of the line, and the lines without words that carry it on.
    Wrapped(usize),
    /// The n-th block of them, where empty lines part blocks.
    Block(usize, usize),
    /// The n-th of them.
    Nth(usize, usize),
    Last(usize),
    /// Lines that start alike, such as rows that end with "passed" or with "failed". It names their
    /// lead.
    Starting(usize),
    /// Lines of any shape.
    Any,
}

/// Most variants name a group of the line first.
#[derive(Clone, Copy, Debug, Eq, Hash, Ord, PartialEq, PartialOrd)]
pub enum Values {
    Group(usize),
    LastSegment(usize),
    Segment(usize, usize),
    Column(usize, usize),
    ColumnFromEnd(usize, usize),
    /// Every other one, from the first or the second.
    Alternate(usize, usize),
    /// What follows a word or a sign, as in `a[0]=3 a[1]=5`.
    After(usize),
    /// What comes with a unit, as in `3 cm, 5 cm`.
    Before(usize),
    /// All that the program worked out.
    Computed,
}

/// The windows in which a series appears, each with its values there.
pub type Windows = Vec<(usize, Vec<usize>)>;
pub type Appearances = BTreeMap<Series, Windows>;

/// The series that hold one number a line, or one word. They are all that a single value needs.
pub fn columns(search: &Search, of_words: bool) -> Appearances {
    gather(search, |window, members| {
        let run = &search.output.runs[window.run];
        for value in run
            .values_in(&window.lines)
            .filter(|&value| run.values[value].content.is_word() == of_words)
        {
            let (place, lines) = (
                search.output.place(window.run, value),
                Lines::All(run.lines[run.values[value].line].shape),
            );
            for values in [Values::Group(place.group)].into_iter().chain(column_kinds(place)) {
                members.entry(Series { lines, values }).or_default().push(value);
            }
        }
    })
}

/// Every series of the values that `is_wanted`, by run and index, and that serve no fact yet.
pub fn all(search: &Search, is_wanted: impl Fn(usize, usize) -> bool) -> Appearances {
    gather(search, |window, members| {
        let mut counter = LineCounter::default();
        for line in window.lines.clone() {
            let values = search.output.runs[window.run].lines[line].values.clone();
            let values: Vec<usize> = values
                .filter(|&value| {
                    is_wanted(window.run, value) && !search.claims.has(window.run, value)
                })
                .collect();
            if !values.is_empty() {
                add_line(search.output, window.run, line, &values, &mut counter, members);
            }
        }
    })
}

type Members = HashMap<Series, Vec<usize>>;

fn gather(search: &Search, fill: impl Fn(&Window, &mut Members)) -> Appearances {
    let (mut appearances, mut members) = (Appearances::new(), Members::default());
    for (index, window) in search.schedule.windows.iter().enumerate() {
        fill(window, &mut members);
        for (series, values) in members.drain() {
            appearances.entry(series).or_default().push((index, values));
        }
    }
    appearances
}

/// By shape: how many lines and blocks a window has had, and where the last line ended.
#[derive(Default)]
struct LineCounter(HashMap<usize, (usize, usize, usize)>);

fn add_line(
    output: &Output,
    run: usize,
    index: usize,
    values: &[usize],
    counter: &mut LineCounter,
    members: &mut Members,
) {
    let (printed, has_words) = (&output.runs[run], output.template(run, index).has_words);
    let line = &printed.lines[index];
    let (count, block, last_end) = counter.0.entry(line.shape).or_insert((0, 0, line.bytes.start));
    *block += usize::from(printed.text(&(*last_end..line.bytes.start)).matches('\n').count() > 1);
    let heading = line.heading.map(|heading| printed.lines[heading].shape);
    let mut scopes = vec![Lines::All(line.shape), Lines::Last(line.shape)];
    scopes.extend(heading.filter(|_| has_words).map(|heading| Lines::Under(line.shape, heading)));
    if *block < MOST_LINES {
        scopes.push(Lines::Block(line.shape, *block));
    }
    if *count < MOST_LINES {
        scopes.push(Lines::Nth(line.shape, *count));
    }
    (*count, *last_end) = (*count + 1, line.bytes.end);

    let last_group = output.place(run, line.values.end - 1).group;
    for &value in values {
        let place = output.place(run, value);
        let mut series = Vec::new();
        for &lines in &scopes {
            let is_one_line = matches!(lines, Lines::Nth(..) | Lines::Last(_));
            let columns = column_kinds(place).filter(|_| !is_one_line);
            series.extend(
                group_kinds(place)
                    .chain(columns)
                    .chain(sign_kinds(place))
                    .map(|values| Series { lines, values }),
            );
        }
        series.extend(sign_kinds(place).map(|values| Series { lines: Lines::Any, values }));
        let starting = [Values::Group(place.group)]
            .into_iter()
            .chain(column_kinds(place))
            .filter(|_| has_words);
        series.extend(starting.map(|values| Series { lines: Lines::Starting(place.lead), values }));
        let is_listed = !has_words || place.before + place.after > 0;
        if is_listed || output.origin(run, value) == Origin::Computed {
            series.push(Series { lines: Lines::Any, values: Values::Computed });
        }
        let wrapped = if has_words {
            (place.group == last_group && place.is_in_last_segment).then_some(line.shape)
        } else {
            heading
        };
        series.extend(
            wrapped.map(|shape| Series { lines: Lines::Wrapped(shape), values: Values::Group(0) }),
        );
        for series in series {
            let members = members.entry(series).or_default();
            if matches!(series.lines, Lines::Last(_))
                && members.first().is_some_and(|first| *first < line.values.start)
            {
                members.clear();
            }
            members.push(value);
        }
    }
}

fn column_kinds(place: &ValuePlace) -> impl Iterator<Item = Values> + use<> {
    let from_start =
        (place.before < MOST_COLUMNS).then_some(Values::Column(place.group, place.before));
    let from_end =
        (place.after < MOST_COLUMNS).then_some(Values::ColumnFromEnd(place.group, place.after));
    from_start.into_iter().chain(from_end)
}

fn group_kinds(place: &ValuePlace) -> impl Iterator<Item = Values> + use<> {
    let last = place.is_in_last_segment.then_some(Values::LastSegment(place.group));
    let segment =
        (place.segment < MOST_SEGMENTS).then_some(Values::Segment(place.group, place.segment));
    [Values::Group(place.group), Values::Alternate(place.group, place.before % 2)]
        .into_iter()
        .chain(last)
        .chain(segment)
}

fn sign_kinds(place: &ValuePlace) -> impl Iterator<Item = Values> + use<> {
    place.left.map(Values::After).into_iter().chain(place.right.map(Values::Before))
}

/// Leaves out the series that take the same values as an earlier one.
pub fn distinct(appearances: Appearances) -> Vec<(Series, Windows)> {
    let mut first_of = HashMap::default();
    for (series, windows) in appearances {
        first_of.entry(windows).or_insert(series);
    }
    let mut distinct: Vec<_> =
        first_of.into_iter().map(|(windows, series)| (series, windows)).collect();
    distinct.sort_by_key(|(series, _)| *series);
    distinct
}
