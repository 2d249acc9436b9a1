//! Candidates for a drawn figure: the blocks of lines that hold no words.

use std::ops::Range;

use super::search::{Pick, Search};
use crate::judge::facts::answer::{self, Answer};
use crate::judge::facts::candidate::{Candidate, Sighting, Traits};
use crate::judge::facts::reference::{drawn_blocks, figure_rows, may_draw};
use crate::judge::facts::schedule::Window;
use crate::judge::output::Origin;

/// A line at least this long, which is the same in every run, is a rule that decorates the output.
const SHORTEST_RULE: usize = 5;

pub fn candidates(search: &Search) -> Vec<Candidate> {
    let blocks = |skips_prompt| -> Vec<_> {
        search.schedule.windows.iter().map(|window| blocks_in(search, window, skips_prompt)).collect()
    };
    let (on_own_lines, after_prompts) = (blocks(false), blocks(true));
    let mut candidates = of_blocks(search, &on_own_lines);
    if after_prompts != on_own_lines {
        candidates.extend(of_blocks(search, &after_prompts));
    }
    candidates
}

/// Where two values are typed on one line, the second prompt has no line end, and the figure starts right after it.
fn blocks_in(search: &Search, window: &Window, skips_prompt: bool) -> Vec<Range<usize>> {
    let text = search.output.runs[window.run].text(&window.bytes);
    let first_line = text.lines().next().unwrap_or_default();
    let prompt_end =
        [": ", "? ", "; "].iter().filter_map(|ending| Some(first_line.rfind(ending)? + ending.len())).max();
    let skipped = prompt_end.filter(|_| skips_prompt).unwrap_or(0);
    let start = window.bytes.start + skipped;
    let blocks = drawn_blocks(&text[skipped..], |c| may_draw(search.key.characters(), c));
    blocks.into_iter().map(|block| start + block.start..start + block.end).collect()
}

/// `blocks` has those of each window.
fn of_blocks(search: &Search, blocks: &[Vec<Range<usize>>]) -> Vec<Candidate> {
    let windows = &search.schedule.windows;
    let mut candidates = Vec::new();
    for pick in Pick::all(blocks.iter().map(|blocks| blocks.len().saturating_sub(1))) {
        let picked =
            windows.iter().zip(blocks).filter_map(|(window, blocks)| Some((window, pick.of(blocks, 0, 1)?.clone())));
        let picked: Vec<(&Window, Range<usize>)> = picked.collect();
        candidates.push(candidate(search, &picked));
        candidates.push(candidate(search, &without_rules(search, picked)));
    }
    // Empty lines inside a figure part it into blocks.
    let whole = windows
        .iter()
        .zip(blocks)
        .filter_map(|(window, blocks)| Some((window, blocks.first()?.start..blocks.last()?.end)));
    candidates.push(candidate(search, &whole.collect::<Vec<_>>()));
    candidates
}

fn without_rules<'w>(search: &Search, mut blocks: Vec<(&'w Window, Range<usize>)>) -> Vec<(&'w Window, Range<usize>)> {
    for is_top in [true, false] {
        let edge = |(window, block): &(&Window, Range<usize>)| {
            let mut lines = search.output.runs[window.run].text(block).split_inclusive('\n');
            if is_top { lines.next() } else { lines.next_back() }.unwrap_or_default()
        };
        let edges: Vec<&str> = blocks.iter().map(edge).collect();
        if edges.iter().all(|line| *line == edges[0] && line.trim().len() >= SHORTEST_RULE) {
            for ((_, block), rule) in blocks.iter_mut().zip(edges) {
                *block = if is_top { block.start + rule.len()..block.end } else { block.start..block.end - rule.len() };
            }
        }
    }
    blocks.retain(|(_, block)| !block.is_empty());
    blocks
}

fn candidate(search: &Search, blocks: &[(&Window, Range<usize>)]) -> Candidate {
    let (mut sightings, mut figures) = (Vec::new(), Vec::new());
    for (window, bytes) in blocks {
        let (run, occasion) = (&search.output.runs[window.run], window.occasions.start);
        let Answer::Figure(expected) = &search.schedule.occasions[occasion].due.answer else { continue };
        let text = run.text(bytes);
        let printed: Vec<String> =
            figure_rows(text, search.key.characters()).into_iter().map(|row| text[row].to_owned()).collect();
        sightings.push(Sighting {
            occasion,
            line: run
                .lines
                .partition_point(|line| line.bytes.start < bytes.start)
                .min(run.lines.len().saturating_sub(1)),
            bytes: bytes.clone(),
            values: Vec::new(),
            agreement: answer::of_figures(&printed, expected),
            similarity: printed.len().min(expected.len()) as f64 / printed.len().max(expected.len()) as f64,
        });
        figures.push(printed);
    }
    let is_constant = search.may_be_luck(&sightings) && figures.iter().all(|figure| *figure == figures[0]);
    let traits = Traits { explained_as: is_constant.then_some(Origin::Constant), ..Traits::default() };
    Candidate { sightings, traits, ..Candidate::default() }
}
