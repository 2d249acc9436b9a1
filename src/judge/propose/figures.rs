//! Drafts a drawn figure.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

use super::draft::{Drafts, Subject};
use super::lines::{Line, Printed};
use crate::model::Site;

/// Returns the lines that are drawn, whether they make a figure or only decorate the output.
pub fn draft(printed: &Printed, drafts: &mut Drafts) -> HashSet<usize> {
    let lines = &printed.lines;
    let follows = |index: usize| {
        let (above, line) = (&lines[index - 1], &lines[index]);
        above.moment() == line.moment() && is_drawn(above) && is_drawn(line)
    };
    let is_in_a_block = |index: usize| {
        (index > 0 && follows(index)) || (index + 1 < lines.len() && follows(index + 1))
    };
    // The smallest figure has one row.
    let in_blocks = (0..lines.len()).filter(|&index| is_in_a_block(index));
    let sites: HashSet<Site> =
        in_blocks.flat_map(|index| &lines[index].values).map(|value| value.site).collect();
    let is_in_a_block = |index: usize| {
        is_in_a_block(index) || lines[index].values.iter().any(|value| sites.contains(&value.site))
    };
    let (mut drawn, mut figures) = (HashSet::new(), BTreeMap::<_, Vec<usize>>::new());
    for (index, line) in lines.iter().enumerate().filter(|(_, line)| is_drawn(line)) {
        let is_bar = !line.values.is_empty() && line.is_bar(0);
        if is_in_a_block(index) || is_bar {
            figures.entry(line.moment()).or_default().push(index);
        }
        // One sign may be an answer, as `<` is.
        if is_in_a_block(index)
            || (line.text.len() > 2 && !line.text.contains(char::is_alphabetic))
            || is_bar
        {
            drawn.insert(index);
        }
    }
    let text_of = |figure: &Vec<usize>| {
        figure.iter().map(|&index| lines[index].text.as_str()).collect::<Vec<_>>()
    };
    // What is drawn before any input is a banner, unless there is no input.
    figures.retain(|(case, turn), _| *turn > 0 || printed.screens[*case].typed_at.is_empty());
    let different: BTreeSet<Vec<&str>> = figures.values().map(text_of).collect();
    let is_all_there_is = lines
        .iter()
        .enumerate()
        .all(|(index, line)| drawn.contains(&index) || line.values.is_empty());
    if different.len() > 1
        || (different.len() == 1 && printed.screens.len() == 1 && is_all_there_is)
    {
        let characters: BTreeSet<char> =
            different.iter().flatten().flat_map(|text| text.chars()).collect();
        let characters = characters.into_iter().filter(|c| !c.is_whitespace()).collect();
        let line = figures.values().flatten().copied().min().unwrap_or_default();
        drafts.add(drafts.words.figure.to_owned(), Subject::Figure { characters, line });
    } else {
        // A text may happen to be `####` in one case. A decoration is in others too.
        let mut cases = HashMap::<&str, HashSet<usize>>::new();
        for line in lines {
            cases.entry(&line.text).or_default().insert(line.case);
        }
        let is_decoration =
            |line: &Line| line.values.is_empty() || cases[line.text.as_str()].len() > 1;
        drawn.retain(|&index| is_decoration(&lines[index]) || printed.screens.len() == 1);
    }
    drawn
}

/// Whether the line has only signs, or letters that repeat or run through the alphabet.
fn is_drawn(line: &Line) -> bool {
    let letters: Vec<u32> =
        line.text.chars().filter(|c| c.is_alphabetic()).map(u32::from).collect();
    let leads_a_bar = line.text.starts_with(char::is_alphabetic) && line.text.contains(['|', '\t']);
    let is_label = letters.len() == 1 && (line.text.contains([':', '=']) || leads_a_bar);
    !line.text.contains(char::is_numeric)
        && !is_label
        && letters.windows(2).all(|pair| pair[0].abs_diff(pair[1]) <= 1)
}
