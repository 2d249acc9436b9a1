//! Checks a list of numbers whose length varies, however it is laid out.
//!
//! Slots do not serve here, as each length of a line is another template. Instead each printed
//! number belongs to a few series, and the list is the series that agrees most over all the runs.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};

use super::Found;
use super::key::{Answer, Key};
use super::layout::{Layout, Place};
use super::number::Reading;
use super::output::{Claims, Content, Output, Run};
use super::timing::Window;
use crate::model::{Finding, Precision, Question};

/// How many numbers a finding quotes, and how many of them come before the first difference.
const QUOTED: usize = 12;
const QUOTED_BEFORE: usize = 4;

/// On a tie the earlier kind wins.
#[derive(Clone, Copy, Eq, Ord, PartialEq, PartialOrd)]
enum Series {
    /// The n-th chain of numbers in lines of one shape, with the bare lines that carry it on.
    Chain { shape: usize, chain: usize },
    /// Those bare lines alone, under a heading that ends with an echo, such as "Divisors of 12".
    Beneath { shape: usize },
    /// One column of a table.
    Slot(usize),
    /// What follows a sign, as in `a[0]=3 a[1]=5`.
    After(usize),
    /// What comes with a unit, as in `3 cm, 5 cm`.
    Before(usize),
    /// The last of several lines of a chain, as a program that shows its steps prints the result.
    LastLine { shape: usize, chain: usize },
}

/// Indexes of a run's values.
type Members = BTreeMap<Series, Vec<usize>>;

/// How a series does over all the times that the list is due.
#[derive(Default)]
struct Record {
    right: usize,
    wrong: usize,
    /// Items that it shares with the list.
    in_common: usize,
    /// Whether it is ever more than an echo of the input.
    is_own_work: bool,
}

impl Record {
    /// An echo of the input has every item of a sorted list, yet is not the program's attempt at it.
    fn rank(&self) -> impl Ord + use<> {
        let weight = if self.is_own_work || self.wrong == 0 { 2 } else { 1 };
        (self.in_common * weight, self.right, Reverse(self.wrong))
    }
}

/// One time that the list is due.
struct Occasion<'a> {
    window: &'a Window,
    run: &'a Run<'a>,
    expected: Vec<Reading>,
    /// By the bits of each expected number.
    times_expected: HashMap<u64, usize>,
    members: Members,
}

pub struct Reckoning {
    pub found: Found,
    /// The run and the value of each number that was taken for an item.
    pub items: Vec<(usize, usize)>,
}

/// Values that serve another fact by `claims` are no items.
pub fn check(key: &Key, precision: Precision, windows: &[Window], output: &Output, claims: &Claims) -> Reckoning {
    let mut ids = HashMap::new();
    let layouts: Vec<_> = output.templates.iter().map(|template| Layout::of(template, &mut ids)).collect();
    let occasion = |window| Occasion::new(window, key, output, &layouts, claims);
    let occasions: Vec<_> = windows.iter().map(occasion).collect();

    let mut records = BTreeMap::<Series, Record>::new();
    for occasion in &occasions {
        for (series, items) in &occasion.members {
            let record = records.entry(*series).or_default();
            *if occasion.is_right(items, precision) { &mut record.right } else { &mut record.wrong } += 1;
            record.in_common += occasion.in_common(items, precision);
            record.is_own_work |= !occasion.is_echo(items);
        }
    }
    let is_flawless = |series: &&Series| records[series].wrong == 0;
    let likely = records.iter().filter(|(_, record)| record.in_common > 0);
    let likeliest = likely.max_by_key(|(series, record)| (record.rank(), Reverse(*series))).map(|(series, _)| series);

    let mut reckoning = Reckoning { found: Found::new(), items: Vec::new() };
    for occasion in &occasions {
        // A list of one, or the last line of a trace, may be worded otherwise.
        let usual = likeliest.and_then(|series| occasion.members.get_key_value(series));
        let spoken = usual.or_else(|| occasion.members.iter().find(|(series, _)| is_flawless(series)));
        let items = spoken.map_or(&[][..], |(_, items)| items);
        reckoning.items.extend(items.iter().map(|&value| (occasion.window.run, value)));
        let finding = match spoken {
            _ if !occasion.is_right(items, precision) => Some(occasion.difference(key, items, precision, output)),
            Some((&Series::LastLine { shape, chain }, _)) => {
                occasion.doubt(key, Series::Chain { shape, chain }, items, output)
            }
            _ => None,
        };
        reckoning.found.extend(finding.map(|finding| (occasion.window.run, finding)));
    }
    reckoning
}

impl<'a> Occasion<'a> {
    fn new(window: &'a Window, key: &Key, output: &'a Output, layouts: &[Layout], claims: &Claims) -> Self {
        let run = &output.runs[window.run];
        let items =
            |due: usize| if let Answer::Row(items) = &key.dues[window.run][due].answer { &items[..] } else { &[] };
        let (mut members, mut above, mut ends_with_echo) = (Members::new(), None::<&Layout>, false);
        for line in &run.lines[window.lines.clone()] {
            let layout = &layouts[line.template];
            if layout.has_words {
                above = Some(layout);
                ends_with_echo =
                    run.values[line.values.clone()].last().is_some_and(|last| run.was_typed(&last.content));
            }
            let is_item = |(value, _): &(usize, _)| {
                run.values[*value].content.reading().is_some() && !claims.has(window.run, *value)
            };
            for (value, &Place { chain, sign, unit }) in line.values.clone().zip(&layout.values).filter(is_item) {
                let (shape, chain) = match above {
                    Some(above) if !layout.has_words => (above.shape, above.open_chain + chain - 1),
                    _ => (layout.shape, chain),
                };
                let last_line = members.entry(Series::LastLine { shape, chain }).or_default();
                if last_line.first().is_some_and(|earlier| !line.values.contains(earlier)) {
                    last_line.clear();
                }
                let series = [
                    Series::Chain { shape, chain },
                    Series::LastLine { shape, chain },
                    Series::Slot(run.values[value].slot),
                ];
                let beneath = (ends_with_echo && !layout.has_words).then_some(Series::Beneath { shape });
                for series in
                    series.into_iter().chain(beneath).chain(sign.map(Series::After)).chain(unit.map(Series::Before))
                {
                    members.entry(series).or_default().push(value);
                }
            }
        }
        let expected: Vec<Reading> = window.dues.clone().flat_map(items).copied().collect();
        let mut times_expected = HashMap::new();
        expected.iter().for_each(|item| *times_expected.entry(item.value.to_bits()).or_default() += 1);
        Self { window, run, expected, times_expected, members }
    }

    fn agrees(&self, value: usize, expected: Reading, precision: Precision) -> bool {
        matches!(&self.run.values[value].content, Content::Number(readings) if readings.iter().any(|each| each.agrees(expected, precision)))
    }

    fn right_so_far(&self, items: &[usize], precision: Precision) -> usize {
        items
            .iter()
            .zip(&self.expected)
            .take_while(|(value, expected)| self.agrees(**value, **expected, precision))
            .count()
    }

    fn is_right(&self, items: &[usize], precision: Precision) -> bool {
        items.len() == self.expected.len() && self.right_so_far(items, precision) == items.len()
    }

    /// In any order, or else from the start within the fact's precision.
    fn in_common(&self, items: &[usize], precision: Precision) -> usize {
        let mut printed = HashMap::<u64, usize>::new();
        self.numbers(items).for_each(|number| *printed.entry(number.to_bits()).or_default() += 1);
        let shared =
            printed.into_iter().map(|(number, times)| times.min(*self.times_expected.get(&number).unwrap_or(&0)));
        shared.sum::<usize>().max(self.right_so_far(items, precision))
    }

    fn numbers(&self, items: &[usize]) -> impl DoubleEndedIterator<Item = f64> {
        items.iter().filter_map(|&value| self.run.values[value].content.reading()).map(|number| number.value)
    }

    /// Whether these are the last numbers of the input, but for a closing one such as a sentinel.
    fn is_echo(&self, items: &[usize]) -> bool {
        let typed = |left_out| self.run.typed.iter().copied().rev().skip(left_out).take(items.len());
        (0..=1).any(|left_out| self.numbers(items).rev().eq(typed(left_out)))
    }

    fn difference(&self, key: &Key, items: &[usize], precision: Precision, output: &Output) -> Finding {
        let at = self.right_so_far(items, precision);
        let expected = quote(self.expected.iter().map(|item| format!("{:.*}", item.decimals as usize, item.value)), at);
        let actual = quote(items.iter().map(|&value| self.run.text(&self.run.values[value].bytes).to_owned()), at);
        let place = items.get(at).or(items.last()).map(|&value| self.run.values[value].bytes.clone());
        let (fact, mark) = (key.label.clone(), output.mark(&place.unwrap_or(self.window.place(self.run))));
        match (items, &self.expected[..]) {
            ([], _) => Finding::NotStated { fact, expected, mark },
            (_, []) => Finding::SaidOutOfPlace { fact, actual, mark },
            _ => Finding::WrongValue { fact, expected, actual, mark },
        }
    }

    /// A right last line is the answer beyond doubt if the lines of the `whole` series above it only repeat the input.
    fn doubt(&self, key: &Key, whole: Series, items: &[usize], output: &Output) -> Option<Finding> {
        let all = &self.members[&whole];
        let above = &all[..all.len() - items.len()];

        let line = &self.run.lines[self.run.values[*items.first()?].line];
        let question = Question::IsTheAnswer { wording: without_repeats(&output.templates[line.template].wording) };
        (!self.is_echo(above)).then(|| Finding::Unsure {
            fact: key.label.clone(),
            question,
            mark: output.mark(&line.bytes),
        })
    }
}

/// The same for a list of any length, so that one answer settles every case.
fn without_repeats(wording: &str) -> String {
    let (start, end) = (wording.find('#').unwrap_or(0), wording.rfind('#').unwrap_or(0));
    format!("{}# …{}", &wording[..start], wording.get(end + 1..).unwrap_or_default())
}

/// The part of a list around its item `at`.
fn quote(items: impl ExactSizeIterator<Item = String>, at: usize) -> String {
    let (length, skipped) = (items.len(), if at < QUOTED { 0 } else { at - QUOTED_BEFORE });
    let gap = |is_there: bool| is_there.then(|| "…".to_owned());
    let shown =
        gap(skipped > 0).into_iter().chain(items.skip(skipped).take(QUOTED)).chain(gap(length > skipped + QUOTED));
    shown.collect::<Vec<_>>().join(" ")
}
