//! Proposes a drawn figure.

use std::collections::BTreeSet;

use toml::Table;

use super::lines::Printed;
use super::proposed::Proposed;
use crate::judge::facts::drawn_blocks;

/// Takes the figure's lines out of `printed`.
pub fn propose(printed: &mut Printed, is_greek: bool) -> Option<Proposed> {
    let (mut characters, mut figures, mut places) = (BTreeSet::new(), BTreeSet::new(), Vec::new());
    for (case, turns) in printed.turns.iter().enumerate() {
        for (index, turn) in turns.iter().enumerate().filter(|(_, turn)| turn.number > 0 || turns.len() == 1) {
            let blocks =
                drawn_blocks(&turn.text, |_| true).into_iter().flat_map(|block| drawn_parts(&turn.text, block));
            if let Some(block) = blocks.max_by_key(|block| turn.text[block.clone()].lines().count()) {
                figures.insert(&turn.text[block.clone()]);
                places.push((case, index, block));
            }
        }
    }
    // A rule under a heading is one line, and the same every time.
    let is_tall = figures.iter().any(|figure| figure.lines().count() > 1);
    if !is_tall || (figures.len() == 1 && printed.cases.len() > 1) {
        return None;
    }
    characters.extend(figures.iter().flat_map(|figure| figure.chars()).filter(|c| !c.is_whitespace()));
    let keys = Table::from_iter([("figure".to_owned(), characters.into_iter().collect::<String>().into())]);
    printed.lines.retain(|line| {
        !places.iter().any(|(case, turn, block)| line.place() == (*case, *turn) && block.contains(&line.offset))
    });
    Some(Proposed { name: if is_greek { "σχήμα" } else { "figure" }.to_owned(), keys, ..Proposed::default() })
}

/// The stretches of a block of lines that are drawn.
fn drawn_parts(text: &str, block: std::ops::Range<usize>) -> Vec<std::ops::Range<usize>> {
    let (mut parts, mut at) = (Vec::<std::ops::Range<usize>>::new(), block.start);
    for line in text[block].split_inclusive('\n') {
        match parts.last_mut().filter(|part| part.end == at) {
            Some(part) if is_drawn(line) => part.end += line.len(),
            _ => parts.extend(is_drawn(line).then_some(at..at + line.len())),
        }
        at += line.len();
    }
    parts
}

/// Whether the line has only symbols, or letters that repeat or run through the alphabet.
fn is_drawn(line: &str) -> bool {
    let letters: Vec<u32> = line.chars().filter(|c| c.is_alphabetic()).map(u32::from).collect();
    let is_label = letters.len() == 1 && line.contains([':', '=']);
    !line.contains(char::is_numeric) && !is_label && letters.windows(2).all(|pair| pair[0].abs_diff(pair[1]) <= 1)
}
