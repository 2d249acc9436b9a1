//! Sorts the result lines into groups of the same words.

use std::collections::BTreeSet;

use indexmap::IndexMap;
use regex::Regex;

use super::fields::{is_number, items};
use super::lines::Line;
use crate::judge::words::is_complaint;

pub struct Group {
    /// Indexes of lines, in order.
    pub lines: Vec<usize>,
    /// The case and the turn of each, once.
    pub places: BTreeSet<(usize, usize)>,
    /// Whether it is printed several times in one turn with no prompt between, as the rows of a table are.
    pub is_repeated: bool,
}

impl Group {
    pub fn new(members: Vec<usize>, lines: &[Line]) -> Self {
        let is_unbroken = |pair: &[usize]| !lines[pair[0] + 1..=pair[1]].iter().any(|line| line.follows_a_prompt);
        let is_repeated = members.windows(2).any(is_unbroken);
        Self { places: members.iter().map(|&line| lines[line].place()).collect(), lines: members, is_repeated }
    }

    pub fn cases(&self) -> BTreeSet<usize> {
        self.places.iter().map(|(case, _)| *case).collect()
    }

    pub fn is_once_a_case(&self) -> bool {
        self.cases().len() == self.lines.len()
    }
}

/// In the order of their first lines. It may correct the constants of some lines.
pub fn groups(lines: &mut [Line]) -> Vec<Group> {
    mend_false_constants(lines);
    take_words_for_items(lines);
    let worded = by_key(lines, |index| lines[index].outline(usize::MAX));
    let is_heading = |index: usize| {
        let repeats =
            |members: &Vec<usize>| Group::new(members.clone(), lines).is_repeated && is_single_word(&lines[index]);
        !lines[index].constants.is_empty() && !worded.get(&lines[index].outline(usize::MAX)).is_some_and(repeats)
    };
    // Lines without words are told apart by their headings.
    let (mut keys, mut heading) = (Vec::new(), String::new());
    for (index, line) in lines.iter().enumerate() {
        if line.follows_a_prompt {
            heading.clear();
        }
        let outline = line.outline(usize::MAX);
        keys.push(if line.constants.is_empty() { format!("{heading}\n{outline}") } else { outline.clone() });
        if is_heading(index) {
            heading = outline;
        }
    }
    by_key(lines, |index| keys[index].clone())
        .into_values()
        .flat_map(|members| split_fixed_lines(members, lines))
        .collect()
}

fn by_key(lines: &[Line], key: impl Fn(usize) -> String) -> IndexMap<String, Vec<usize>> {
    let mut groups = IndexMap::<String, Vec<usize>>::new();
    (0..lines.len()).for_each(|index| groups.entry(key(index)).or_default().push(index));
    groups
}

fn is_single_word(line: &Line) -> bool {
    line.text[line.start..].chars().all(char::is_alphabetic)
}

/// Words that stand in a list in place of some of its numbers are items, although the source spells them out.
fn take_words_for_items(lines: &mut [Line]) {
    let mut item_words = BTreeSet::new();
    let is_bare = |line: &Line| line.text[line.start..].chars().all(|c| c.is_alphanumeric() || ", \t".contains(c));
    for stretch in
        lines.chunk_by(|a, b| is_bare(a) && is_bare(b) && !b.follows_a_prompt).filter(|stretch| is_bare(&stretch[0]))
    {
        let all: Vec<&str> = stretch.iter().flat_map(|line| items(&line.text[line.start..])).collect();
        let list = &all[all.iter().position(|item| is_number(item)).unwrap_or(all.len())..];
        let words: Vec<&str> = list.iter().copied().filter(|item| !is_number(item)).collect();
        // Unlike the cells of a table, they come at no fixed step.
        let steps: BTreeSet<usize> = list.split(|item| !is_number(item)).map(<[&str]>::len).collect();
        let is_each_a_string =
            stretch.iter().all(|line| line.constants.iter().all(|constant| !line.text[constant.clone()].contains(' ')));
        let is_one_a_line = stretch.len() == 1 || stretch.len() == all.len();
        if steps.len() > 2 && words.len() > 4 && is_each_a_string && is_one_a_line {
            item_words.extend(words.into_iter().map(String::from));
        }
    }
    for line in lines.iter_mut().filter(|line| is_bare(line)) {
        let text = line.text.clone();
        line.constants.retain(|constant| !item_words.contains(&text[constant.clone()]));
    }
}

/// Always the same two or three bare numbers, each on its line, are separate answers.
fn split_fixed_lines(members: Vec<usize>, lines: &[Line]) -> Vec<Group> {
    const MOST_ANSWERS: usize = 4;
    let by_turn: Vec<&[usize]> = members.chunk_by(|&a, &b| lines[a].place() == lines[b].place()).collect();
    let count = by_turn[0].len();
    let is_bare_number = |&line: &usize| lines[line].text[lines[line].start..].parse::<f64>().is_ok();
    if (2..=MOST_ANSWERS).contains(&count)
        && by_turn.iter().all(|turn| turn.len() == count)
        && members.iter().all(is_bare_number)
    {
        return (0..count).map(|nth| Group::new(by_turn.iter().map(|turn| turn[nth]).collect(), lines)).collect();
    }
    vec![Group::new(members, lines)]
}

/// A worked-out text may hold one of the source's words by chance. Its line then fits the usual line's pattern.
fn mend_false_constants(lines: &mut [Line]) {
    let mut groups: Vec<Vec<usize>> = by_key(lines, |index| lines[index].outline(usize::MAX)).into_values().collect();
    groups.sort_by_key(|members| std::cmp::Reverse(members.len()));
    for (rank, usual) in groups.iter().enumerate().filter(|(_, members)| members.len() > 1) {
        let has_words =
            |line: &Line| line.filled_gaps().into_iter().any(|gap| line.text[gap].contains(char::is_alphabetic));
        let Some(pattern) =
            usual.iter().find(|&&line| has_words(&lines[line])).and_then(|&line| pattern_of(&lines[line]))
        else {
            continue;
        };
        let cases: BTreeSet<usize> = usual.iter().map(|&line| lines[line].case).collect();
        for rare in groups[rank + 1..].iter().filter(|rare| rare.len() * 3 <= usual.len()) {
            for &index in rare.iter().filter(|&&index| !cases.contains(&lines[index].case)).collect::<Vec<_>>() {
                let line = &mut lines[index];
                let is_message = line.filled_gaps().is_empty() && is_complaint(&line.parts());
                if let Some(found) = pattern.captures(&line.text[line.start..]).filter(|_| !is_message) {
                    let places = found
                        .iter()
                        .skip(1)
                        .flatten()
                        .map(|constant| line.start + constant.start()..line.start + constant.end());
                    line.constants = places.collect();
                }
            }
        }
    }
}

/// Fits a line with the same constants, and captures them.
fn pattern_of(line: &Line) -> Option<Regex> {
    let mut source = "^".to_owned();
    for (index, gap) in line.gaps().into_iter().enumerate() {
        source += if line.text[gap].contains(char::is_alphanumeric) { r".*?\w.*?" } else { r"\W*" };
        source.extend(
            line.constants.get(index).map(|constant| format!("({})", regex::escape(&line.text[constant.clone()]))),
        );
    }
    Regex::new(&(source + "$")).ok()
}
