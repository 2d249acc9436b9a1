//! Compares the programs of one exercise with each other. Pure.
//!
//! `features` cuts them into pieces, `index` weighs those by rarity, `ranking` orders the pairs,
//! and `likeness` gathers what a person needs to judge one. docs/accuracy.md has the measurements
//! behind the constants.

mod features;
mod index;
mod likeness;
mod ranking;

use std::collections::{BTreeMap, HashMap};

use rayon::prelude::*;

use crate::language::Language;
use crate::model::{Caution, Clue, ClueKind, Compared, Pair, SourceText, short_id};
use features::{Base, Kind, pieces};
use index::{Index, distinct};
use ranking::{LEAST_AMOUNT, Ranked, quantile, rank};

const BINS: usize = 20;
const FEWEST_PROGRAMS: usize = 4;
/// In runs of the essence, which is about as many tokens. Ten lines have some 40.
const SHORTEST_TYPICAL: f32 = 60.0;
const PAIRS_FOR_A_PROGRAM: usize = 10;
/// Evidence is gathered for the first pairs, and for each program's first flagged ones.
const FIRST_PAIRS: usize = 20;
const FLAGGED_FOR_A_PROGRAM: usize = 3;

#[derive(Default)]
pub struct Program {
    /// Several if a team handed it in. The first stands for all.
    pub students: Vec<String>,
    /// The name of the earlier work that it is from.
    pub archive: Option<String>,
    pub sources: Vec<SourceText>,
    pub wrong_outputs: Vec<WrongOutput>,
    /// The words of its opening comment that may be ids.
    pub ids_at_top: Vec<String>,
}

pub struct WrongOutput {
    /// The same for two programs that go wrong alike, in whatever words.
    pub key: String,
    pub shown: String,
}

/// All that students were given for an exercise.
#[derive(Default)]
pub struct Given {
    pub code: Vec<SourceText>,
    pub prose: String,
}

impl Program {
    fn id(&self) -> String {
        let student = self.students.first().cloned().unwrap_or_default();
        self.archive.as_ref().map_or(student.clone(), |archive| format!("{archive}/{student}"))
    }
}

/// This class's programs come before those of earlier work.
pub fn compare(
    exercise: &str,
    language: &dyn Language,
    programs: &[Program],
    given: Given,
) -> Compared {
    let base =
        Base::of(language, &Program { sources: given.code, ..Program::default() }, &given.prose);
    let all: Vec<_> =
        programs.par_iter().map(|program| distinct(&pieces(language, program, &base))).collect();
    let sizes = all
        .iter()
        .map(|own| own.iter().filter(|(_, kind)| *kind == Kind::Structure).count() as f32)
        .collect();
    let index = Index::new(all);
    let mut ranking = rank(&index, programs);
    ranking.pairs.truncate(PAIRS_FOR_A_PROGRAM * programs.len());
    let caution = caution(&index, sizes);
    let is_flagged = |pair: &Ranked| {
        pair.named.is_some()
            || (pair.stands_out && matches!(caution, None | Some(Caution::FewPrograms)))
    };

    let mut counts = HashMap::<usize, usize>::new();
    let mut is_shown = |place: usize, pair: &Ranked| {
        let seen = pair
            .programs
            .map(|program| *counts.entry(program).and_modify(|count| *count += 1).or_default());
        place < FIRST_PAIRS
            || pair.named.is_some()
            || (is_flagged(pair) && seen.iter().any(|&count| count < FLAGGED_FOR_A_PROGRAM))
    };
    let ranked: Vec<_> = ranking
        .pairs
        .iter()
        .enumerate()
        .map(|(place, pair)| (pair, is_shown(place, pair)))
        .collect();
    let pair = |&(pair, is_shown): &(&Ranked, bool)| {
        let both = pair.programs.map(|program| &programs[program]);
        let likeness = is_shown.then(|| {
            let [own, other] = both.map(|program| pieces(language, program, &base));
            let mut found = likeness::likeness(&index, both[0], [&own, &other]);
            found.clues.splice(
                ..0,
                pair.named.clone().map(|text| Clue { kind: ClueKind::Id, text, holders: 2 }),
            );
            found
        });
        Pair {
            students: both.map(Program::id),
            score: (pair.score * 1e4).round() / 1e4,
            flagged: is_flagged(pair),
            judged: None,
            likeness,
        }
    };
    let shown = ranked.iter().filter(|(_, is_shown)| *is_shown).flat_map(|(pair, _)| pair.programs);
    let fingerprint = |program: &Program| {
        short_id(Vec::from_iter(program.sources.iter().map(|it| &*it.text)).join("\0"))
    };
    Compared {
        exercise: exercise.to_owned(),
        programs: ranking.closest.len(),
        histogram: histogram(&ranking.closest),
        threshold: ranking.threshold,
        caution,
        pairs: ranked.par_iter().map(pair).collect(),
        sources: BTreeMap::from_iter(
            shown.map(|at| (programs[at].id(), programs[at].sources.clone())),
        ),
        fingerprints: programs.iter().map(|program| (program.id(), fingerprint(program))).collect(),
    }
}

/// The upper quartile is used, since many hand in only a stub.
fn caution(index: &Index, sizes: Vec<f32>) -> Option<Caution> {
    let count = sizes.len();
    if count > 1 && quantile(sizes, 0.75) < SHORTEST_TYPICAL {
        Some(Caution::ShortPrograms)
    } else if count < FEWEST_PROGRAMS {
        Some(Caution::FewPrograms)
    } else {
        (quantile((0..count).map(|program| index.rare_size(program)).collect(), 0.75)
            < LEAST_AMOUNT)
            .then_some(Caution::AllAlike)
    }
}

fn histogram(scores: &[f32]) -> Vec<usize> {
    let mut counts = vec![0; BINS];
    for score in scores {
        counts[((score * BINS as f32) as usize).min(BINS - 1)] += 1;
    }
    counts
}
