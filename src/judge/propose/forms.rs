//! Groups the lines that say the same but for their values. Such a group is a *form*.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::ops::Range;
use std::sync::LazyLock;

use indexmap::IndexMap;
use regex::Regex;

use super::lines::{Line, Printed, Value};
use crate::judge::output::lexer;
use crate::judge::words::Part;
use crate::model::{NUMBER, Site};
use crate::text::pattern;

/// This many lines that differ only in a number or a capital letter print a value, as "Grade: A"
/// does.
const FEWEST_VARIANTS: usize = 3;

/// What may be a value although the source spells it out.
static CODE: LazyLock<Regex> =
    LazyLock::new(|| pattern(&format!(r"(?:\B{NUMBER}|\b{NUMBER}|\b\p{{Lu}})\b")));

pub struct Form {
    /// Indexes of lines, in order.
    pub lines: Vec<usize>,
    /// The cases and turns in which it is printed.
    pub moments: BTreeSet<(usize, usize)>,
    /// Whether a loop prints it several times in one turn.
    pub is_table: bool,
}

impl Form {
    pub fn cases(&self) -> BTreeSet<usize> {
        self.moments.iter().map(|(case, _)| *case).collect()
    }

    pub fn is_once_a_case(&self) -> bool {
        self.cases().len() == self.lines.len()
    }
}

/// The forms of all the lines but the `drawn` ones, in the order in which they are first printed.
pub fn forms(printed: &Printed, drawn: &HashSet<usize>) -> Vec<Form> {
    let mut groups = IndexMap::<String, Vec<usize>>::new();
    for (index, line) in
        printed.lines.iter().enumerate().filter(|(index, _)| !drawn.contains(index))
    {
        let mut key = outline(line);
        if !line.has_words() {
            // Two matrices differ only in their headings.
            key += &stems(&line.heading);
        }
        groups.entry(key).or_default().push(index);
    }
    let mut forms = Vec::new();
    for lines in groups.into_values() {
        let mut seen = HashSet::new();
        let mut is_table = false;
        for line in lines.iter().map(|&index| &printed.lines[index]) {
            is_table |= !seen.insert((line.moment(), line.values.first().map(|value| value.site)));
        }
        let moments = lines.iter().map(|&index| printed.lines[index].moment()).collect();
        forms.push(Form { lines, moments, is_table });
    }
    forms
}

/// The stems of its words and its signs of comparison, with `#` for each value. A bar may be empty,
/// so it is left out.
fn outline(line: &Line) -> String {
    let mut outline = String::new();
    for index in 0..=line.values.len() {
        let wording = line.wording_before(index);
        outline += &stems(wording);
        outline.extend(wording.matches(['<', '>', '=']).filter(|_| !line.has_words()));
        if index < line.values.len() && !(index > 0 && line.is_bar(index)) {
            outline += "# ";
        }
    }
    // Only a number changes a word's ending.
    if line.text.contains(char::is_numeric) || !line.values.is_empty() {
        outline
    } else {
        line.text.trim_end_matches(['.', '!']).to_lowercase()
    }
}

pub fn stems(text: &str) -> String {
    let mut stems = String::new();
    for word in lexer::parts(text).iter().filter_map(Part::word) {
        stems += if word.plain.contains(char::is_numeric) || word.number.is_some() {
            &word.plain
        } else {
            word.stem()
        };
        stems += " ";
    }
    stems
}

/// The same without words such as "the" and "is".
pub fn content_stems(text: &str) -> Vec<String> {
    let parts = lexer::parts(text);
    parts
        .iter()
        .filter_map(Part::word)
        .filter(|word| !word.is_filler())
        .map(|word| word.stem().to_owned())
        .collect()
}

/// A branch may spell out a value, as in `puts("Grade: A")`, and the first items of a list may be
/// constants.
pub fn find_spelt_out_values(lines: &mut [Line]) {
    let values = lines
        .iter()
        .flat_map(|line| line.values.iter().map(|value| (value, &line.text[value.bytes.clone()])));
    let phrases: HashSet<Site> = values
        .filter(|(value, text)| value.separator.is_none() && text.contains(' '))
        .map(|(value, _)| value.site)
        .collect();
    let separators = separators_of_items(lines);
    for line in lines.iter_mut() {
        for value in &mut line.values {
            value.separator =
                value.separator.take().or_else(|| separators.get(&value.site).cloned());
        }
        join_phrases(line, &phrases);
        join_lists(line);
    }
    // For each family of lines and each of its slots: the line, and the code there unless it is a
    // value already.
    let mut slots = HashMap::<_, Vec<(usize, Option<Range<usize>>)>>::new();
    for (index, line) in lines.iter().enumerate() {
        let mut places: Vec<_> = codes(line).into_iter().map(|bytes| (bytes, true)).collect();
        places.extend(line.values.iter().map(|value| (value.bytes.clone(), false)));
        places.sort_by_key(|(bytes, _)| (bytes.start, bytes.end));
        let Some((first, _)) = places.first() else { continue };
        let mut lead = content_stems(&line.text[..first.start]);
        if lead.is_empty() {
            let end = places.get(1).map_or(line.text.len(), |(next, _)| next.start);
            lead.extend(content_stems(&line.text[first.end..end]).into_iter().take(1));
        }
        for (position, (bytes, is_code)) in places.iter().enumerate() {
            let is_number = line.text[bytes.clone()].contains(char::is_numeric);
            let slot = slots.entry((lead.clone(), places.len(), position, is_number)).or_default();
            slot.push((index, is_code.then(|| bytes.clone())));
        }
        // In "March, 31 days" only the word after the number is shared.
        if let [(bytes, true)] = &places[..]
            && let Some(unit) = content_stems(&line.text[bytes.end..])
                .into_iter()
                .next()
                .filter(|unit| !lead.contains(unit))
            && line.text[bytes.clone()].contains(char::is_numeric)
        {
            slots.entry((vec![unit], 1, 0, true)).or_default().push((index, Some(bytes.clone())));
        }
    }
    for ((lead, .., is_number), slot) in slots {
        let code = |(index, bytes): &(usize, Option<Range<usize>>)| {
            Some(&lines[*index].text[bytes.clone()?])
        };
        let variants: HashSet<Option<&str>> = slot.iter().map(code).collect();
        // "20-cent coins" and "10-cent coins" are printed together, so those numbers are labels.
        let are_labels = slot.windows(2).any(|pair| {
            lines[pair[0].0].moment() == lines[pair[1].0].moment()
                && code(&pair[0]) != code(&pair[1])
        });
        // "Player 1" and "Player 2" are names.
        let are_amounts = is_number
            && variants.len() > 1
            && variants.iter().flatten().any(|code| !["0", "1", "2"].contains(code));
        let is_value = variants.contains(&None) || variants.len() >= FEWEST_VARIANTS || are_amounts;
        if !is_value || (are_labels && !(lead.is_empty() && variants.contains(&None))) {
            continue;
        }
        for (index, bytes) in slot {
            if let Some(bytes) = bytes {
                add_value(&mut lines[index], bytes);
            }
        }
    }
}

fn codes(line: &Line) -> Vec<Range<usize>> {
    let is_free = |code: &Range<usize>| {
        let next =
            line.values.get(line.values.partition_point(|value| value.bytes.end <= code.start));
        next.is_none_or(|value| code.end <= value.bytes.start)
    };
    CODE.find_iter(&line.text).map(|found| found.range()).filter(is_free).collect()
}

fn add_value(line: &mut Line, bytes: Range<usize>) {
    let at = line.values.partition_point(|value| value.bytes.end <= bytes.start);
    if line.values.get(at).is_none_or(|value| value.bytes != bytes) {
        line.values.insert(
            at,
            Value { bytes, site: Site::default(), is_unrounded: false, separator: None },
        );
    }
}

/// A word that stands beside a text of several words is part of it. `phrases` are the sites of such
/// texts.
fn join_phrases(line: &mut Line, phrases: &HashSet<Site>) {
    for at in (1..line.values.len()).rev() {
        let has_words = |index: usize| line.value(index).starts_with(char::is_alphabetic);
        let is_a_phrase =
            line.values[at - 1..=at].iter().any(|value| phrases.contains(&value.site));
        if is_a_phrase && line.wording_before(at) == " " && has_words(at - 1) && has_words(at) {
            line.values[at - 1].bytes.end = line.values.remove(at).bytes.end;
        }
    }
}

/// The sites that print an item of a list in some line, as those of its first two may. The shortest
/// list has only them.
fn separators_of_items(lines: &[Line]) -> HashMap<Site, String> {
    let mut separators = HashMap::new();
    for line in
        lines.iter().filter(|line| line.values.iter().any(|value| value.separator.is_some()))
    {
        let mut joined = line.clone();
        join_lists(&mut joined);
        for value in &line.values {
            let list = joined
                .values
                .get(joined.values.partition_point(|list| list.bytes.end < value.bytes.end));
            separators.extend(list.and_then(|list| Some((value.site, list.separator.clone()?))));
        }
    }
    separators
}

/// Makes one value of a list's items, and of the numbers that are joined to them in the same way.
fn join_lists(line: &mut Line) {
    if line.values.iter().all(|value| value.separator.is_none()) {
        return;
    }
    for code in codes(line) {
        if line.text[code.clone()].contains(char::is_numeric) {
            add_value(line, code);
        }
    }
    let mut joined = Vec::<Value>::new();
    for mut value in std::mem::take(&mut line.values) {
        while let Some(last) = joined.pop_if(|last| are_items(&line.text, last, &value)) {
            let start = last.bytes.start;
            value = if value.separator.is_some() {
                value
            } else {
                Value { bytes: value.bytes, ..last }
            };
            value.bytes.start = start;
        }
        joined.push(value);
    }
    joined.retain(|value| value.site != Site::default());
    line.values = joined;
}

fn are_items(text: &str, first: &Value, second: &Value) -> bool {
    let Some(separator) = first.separator.as_ref().or(second.separator.as_ref()) else {
        return false;
    };
    first.site == second.site || text[first.bytes.end..second.bytes.start].trim() == separator
}
