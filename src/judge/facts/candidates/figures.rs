//! Candidates for a drawn figure: each block of lines that hold no words, and all that is drawn.

use std::ops::Range;

use super::search::{Pick, Search};
use crate::judge::facts::answer::{self, Answer};
use crate::judge::facts::candidate::{Candidate, Observation, Traits};
use crate::judge::facts::reference::{drawn_blocks, figure_rows, may_draw};
use crate::judge::facts::schedule::Window;
use crate::judge::output::Origin;

/// A line at least this long, which is the same in every run, is a rule that decorates the output.
const SHORTEST_RULE: usize = 5;

type Blocks<'w> = Vec<(&'w Window, Range<usize>)>;

pub fn candidates(search: &Search) -> Vec<Candidate> {
    let (characters, mut blocks, mut all_drawn) =
        (search.key.characters(), Vec::new(), Blocks::new());
    for window in &search.schedule.windows {
        let text = search.output.runs[window.run].text(&window.bytes);
        let in_run =
            |part: Range<usize>| window.bytes.start + part.start..window.bytes.start + part.end;
        blocks.push(
            drawn_blocks(text, |c| may_draw(characters, c))
                .into_iter()
                .map(in_run)
                .collect::<Vec<_>>(),
        );
        let rows = figure_rows(text, characters);
        if let (Some(first), Some(last)) = (rows.first(), rows.last()) {
            all_drawn.push((window, in_run(first.start..last.end)));
        }
    }
    let mut candidates = Vec::new();
    for pick in Pick::all(blocks.iter().map(|blocks| blocks.len().saturating_sub(1))) {
        let windows = search.schedule.windows.iter().zip(&blocks);
        let picked: Blocks = windows
            .filter_map(|(window, blocks)| Some((window, pick.of(blocks, 0, 1)?.clone())))
            .collect();
        candidates.push(candidate(search, &picked));
        candidates.push(candidate(search, &without_rules(search, picked)));
    }
    candidates.push(candidate(search, &all_drawn));
    candidates
}

fn without_rules<'w>(search: &Search, mut blocks: Blocks<'w>) -> Blocks<'w> {
    for is_top in [true, false] {
        let edge = |(window, block): &(&Window, Range<usize>)| {
            let mut lines = search.output.runs[window.run].text(block).split_inclusive('\n');
            if is_top { lines.next() } else { lines.next_back() }.unwrap_or_default()
        };
        let edges: Vec<&str> = blocks.iter().map(edge).collect();
        if edges.iter().all(|line| *line == edges[0] && line.trim().len() >= SHORTEST_RULE) {
            for ((_, block), rule) in blocks.iter_mut().zip(edges) {
                *block = if is_top {
                    block.start + rule.len()..block.end
                } else {
                    block.start..block.end - rule.len()
                };
            }
        }
    }
    blocks.retain(|(_, block)| !block.is_empty());
    blocks
}

fn candidate(search: &Search, blocks: &[(&Window, Range<usize>)]) -> Candidate {
    let (mut observations, mut figures) = (Vec::new(), Vec::new());
    for (window, bytes) in blocks {
        let (run, occasion) = (&search.output.runs[window.run], window.occasions.start);
        let Answer::Figure(expected) = &search.schedule.occasions[occasion].due.answer else {
            continue;
        };
        // Control characters alone make no line.
        let Some(last_line) = run.lines.len().checked_sub(1) else { continue };
        let text = run.text(bytes);
        let printed: Vec<String> = figure_rows(text, search.key.characters())
            .into_iter()
            .map(|row| text[row].to_owned())
            .collect();
        observations.push(Observation {
            occasion,
            line: run.lines.partition_point(|line| line.bytes.start < bytes.start).min(last_line),
            bytes: bytes.clone(),
            values: Vec::new(),
            agreement: answer::of_figures(&printed, expected),
            similarity: printed.len().min(expected.len()) as f64
                / printed.len().max(expected.len()) as f64,
        });
        figures.push(printed);
    }
    let is_constant =
        search.may_be_luck(&observations) && figures.iter().all(|figure| *figure == figures[0]);
    let traits =
        Traits { explained_as: is_constant.then_some(Origin::Constant), ..Traits::default() };
    Candidate { observations, traits, ..Candidate::default() }
}
