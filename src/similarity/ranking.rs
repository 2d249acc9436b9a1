//! Ranks the pairs of a class, and decides which of them stand out.

use std::collections::{BTreeMap, HashMap};

use rayon::prelude::*;

use super::Program;
use super::index::{Index, Overlap};
use crate::model::id_key;

/// For each program, the closest others that are kept, and those of them that can tie it to a
/// third.
const NEIGHBOURS: usize = 30;
const BRIDGES: usize = 5;
/// Two programs that are both close to a third are likely copies of one source. That raises their
/// own score, to a limit.
const BRIDGE_TRUST: f32 = 0.95;
const MOST_RAISE: f32 = 2.5;
/// A pair stands out at twice what the class's less alike programs score with their closest match,
/// within these bounds.
const THRESHOLDS: (f32, f32) = (0.35, 0.5);
/// And at this many times the score of a typical pair.
const TIMES_TYPICAL: f32 = 3.0;
/// The least rare code, in tokens, that it has to share.
pub const LEAST_AMOUNT: f32 = 25.0;

pub struct Ranking {
    /// The most suspicious first.
    pub pairs: Vec<Ranked>,
    /// The score of each of this class's programs with its closest match.
    pub closest: Vec<f32>,
    pub threshold: f32,
}

pub struct Ranked {
    pub programs: [usize; 2],
    pub score: f32,
    pub stands_out: bool,
    /// The id of one, which is at the top of the other's program.
    pub named: Option<String>,
}

struct Row {
    /// The closest first.
    neighbours: Vec<(usize, Overlap)>,
    median: f32,
}

pub fn rank(index: &Index, programs: &[Program]) -> Ranking {
    let keys: Vec<Vec<_>> = programs
        .iter()
        .map(|program| program.students.iter().map(|id| id_key(id)).collect())
        .collect();
    // Not with their own work of an earlier year, and not two programs that are both old.
    let may_pair = |a: usize, b: usize| match (&programs[a].archive, &programs[b].archive) {
        (None, None) => a != b,
        (Some(_), Some(_)) => false,
        _ => !keys[a].iter().any(|key| keys[b].contains(key)),
    };
    let row = |own: usize| {
        let mut neighbours: Vec<_> = index
            .overlaps(own)
            .into_iter()
            .enumerate()
            .filter(|(other, _)| may_pair(own, *other))
            .collect();
        neighbours.sort_by(|a, b| b.1.score.total_cmp(&a.1.score));
        let median = neighbours.get(neighbours.len() / 2).map_or(0.0, |(_, overlap)| overlap.score);
        Row {
            neighbours: neighbours
                .iter()
                .take(NEIGHBOURS)
                .filter(|(_, it)| it.score > 0.0)
                .copied()
                .collect(),
            median,
        }
    };
    let rows: Vec<_> = (0..programs.len()).into_par_iter().map(row).collect();
    let current = || {
        rows.iter()
            .zip(programs)
            .filter(|(_, program)| program.archive.is_none())
            .map(|(row, _)| row)
    };
    let closest: Vec<_> =
        current().map(|row| row.neighbours.first().map_or(0.0, |(_, it)| it.score)).collect();
    let typical = quantile(current().map(|row| row.median).collect(), 0.5);
    let threshold = (2.0 * quantile(closest.clone(), 0.25))
        .clamp(THRESHOLDS.0, THRESHOLDS.1)
        .max(TIMES_TYPICAL * typical)
        .min(1.0);

    let mut pairs = BTreeMap::new();
    for (own, row) in rows.iter().enumerate() {
        for &(other, Overlap { score: direct, amount }) in &row.neighbours {
            let bridged = bridged(&rows, own, other).max(bridged(&rows, other, own));
            let score = direct.max(bridged.min(direct * MOST_RAISE));
            let (programs, stands_out) =
                ([own.min(other), own.max(other)], direct >= threshold && amount >= LEAST_AMOUNT);
            pairs.insert(programs, Ranked { programs, score, stands_out, named: None });
        }
    }
    let by_key: HashMap<_, _> = keys
        .iter()
        .enumerate()
        .rev()
        .flat_map(|(at, own)| own.iter().map(move |key| (key, at)))
        .collect();
    for (own, program) in programs.iter().enumerate() {
        for id in &program.ids_at_top {
            let Some(&named) = by_key.get(&id_key(id)).filter(|&&named| may_pair(own, named))
            else {
                continue;
            };
            let programs = [own.min(named), own.max(named)];
            let pair = pairs.entry(programs).or_insert(Ranked {
                programs,
                score: 0.0,
                stands_out: false,
                named: None,
            });
            (pair.score, pair.named) = (pair.score.max(threshold), Some(id.clone()));
        }
    }
    let mut pairs: Vec<_> = pairs.into_values().collect();
    pairs.sort_by(|a, b| b.score.total_cmp(&a.score));
    Ranking { pairs, closest, threshold }
}

/// The weaker link of the best way from one program to the other through a third.
fn bridged(rows: &[Row], from: usize, to: usize) -> f32 {
    let through = |&(third, first): &(usize, Overlap)| {
        let (_, second) = rows[third].neighbours.iter().find(|(other, _)| *other == to)?;
        Some(first.score.min(second.score))
    };
    BRIDGE_TRUST
        * rows[from].neighbours.iter().take(BRIDGES).filter_map(through).fold(0.0, f32::max)
}

pub fn quantile(mut values: Vec<f32>, share: f32) -> f32 {
    values.sort_by(f32::total_cmp);
    values
        .get((values.len().saturating_sub(1) as f32 * share) as usize)
        .copied()
        .unwrap_or_default()
}
