//! What a person should see of two programs: the parts that match, and the rarest things that they
//! share.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use super::Program;
use super::features::{Kind, Piece};
use super::index::Index;
use crate::model::{Clue, ClueKind, Likeness, Lines};
use crate::text::shorten;

const MOST_PARTS: usize = 40;
const LONGEST_CLUE: usize = 200;
const MOST_CLUES_OF_A_KIND: usize = 4;
/// A piece that recurs more often within one program is matched only at its first places.
const MOST_PLACES: usize = 8;

pub fn likeness(index: &Index, first: &Program, pieces: [&[Piece]; 2]) -> Likeness {
    let mut parts = Vec::<[Lines; 2]>::new();
    // The essence says little of code that is all dead, or that does not parse.
    for kind in [Kind::Structure, Kind::HabitFlow] {
        for part in matches(
            index,
            pieces.map(|own| own.iter().filter(|piece| piece.kind == kind).collect()),
        ) {
            let is_taken =
                |side: usize| parts.iter().any(|earlier| holds_middle(&earlier[side], &part[side]));
            if parts.len() < MOST_PARTS && !is_taken(0) && !is_taken(1) {
                parts.push(part);
            }
        }
    }
    Likeness { parts, clues: clues(index, first, pieces) }
}

fn holds_middle(outer: &Lines, inner: &Lines) -> bool {
    outer.file == inner.file
        && outer.lines.contains(&inner.lines.start().midpoint(*inner.lines.end()))
}

/// The runs of equal pieces that hold a rare one, the longest first.
fn matches(index: &Index, [own, other]: [Vec<&Piece>; 2]) -> Vec<[Lines; 2]> {
    let mut places = HashMap::<u64, Vec<usize>>::new();
    for (at, piece) in other.iter().enumerate() {
        places.entry(piece.hash).or_default().push(at);
    }
    let continues = |run: &[&Piece], at: usize| {
        run[at].file == run[at - 1].file && run[at].lines.0 <= run[at - 1].lines.1
    };
    let goes_on = |a: usize, b: usize| {
        a > 0
            && b > 0
            && own[a].hash == other[b].hash
            && own[a - 1].hash == other[b - 1].hash
            && continues(&own, a)
            && continues(&other, b)
    };
    let mut found = Vec::new();
    for (a, piece) in own.iter().enumerate() {
        for &b in places
            .get(&piece.hash)
            .into_iter()
            .flatten()
            .take(MOST_PLACES)
            .filter(|&&b| !goes_on(a, b))
        {
            let most = (own.len() - a).min(other.len() - b);
            let length = 1 + (1..most).take_while(|step| goes_on(a + step, b + step)).count();
            let runs = [&own[a..a + length], &other[b..b + length]];
            if runs[0].iter().any(|piece| index.holders(piece).is_some()) {
                found.push((length, runs.map(lines)));
            }
        }
    }
    found.sort_by_key(|(length, _)| Reverse(*length));
    found.into_iter().map(|(_, part)| part).collect()
}

fn lines(run: &[&Piece]) -> Lines {
    let (first, last) = run
        .iter()
        .fold(run[0].lines, |(first, last), it| (first.min(it.lines.0), last.max(it.lines.1)));
    Lines { file: run[0].file, lines: first..=last }
}

fn clues(index: &Index, first: &Program, [own, other]: [&[Piece]; 2]) -> Vec<Clue> {
    let in_other: HashSet<_> = other.iter().map(|piece| piece.hash).collect();
    let texts: Vec<Vec<_>> =
        first.sources.iter().map(|source| source.text.lines().collect()).collect();
    let clue = |piece: &Piece| {
        let (kind, text) = match piece.kind {
            Kind::WrongOutput => (ClueKind::WrongOutput, piece.text),
            Kind::Words => (ClueKind::Words, piece.text),
            Kind::Name => (ClueKind::Name, piece.text),
            Kind::Verbatim if piece.lines.0 == piece.lines.1 => {
                (ClueKind::Code, *texts[piece.file].get(piece.lines.0 - 1)?)
            }
            _ => return None,
        };
        Some((index.holders(piece)?, kind, shorten(text.trim(), LONGEST_CLUE)))
    };
    let mut found: Vec<_> =
        own.iter().filter(|piece| in_other.contains(&piece.hash)).filter_map(clue).collect();
    found.sort_by_key(|(holders, kind, text)| (*holders, *kind, Reverse(text.len())));
    let mut clues = Vec::<Clue>::new();
    for (holders, kind, text) in found {
        let alike = || clues.iter().filter(|earlier| earlier.kind == kind);
        if alike().count() < MOST_CLUES_OF_A_KIND && alike().all(|earlier| earlier.text != text) {
            clues.push(Clue { kind, text, holders });
        }
    }
    clues
}
