//! Who holds each piece, and from that how much any two programs share. Rare pieces count for more.

use rayon::prelude::*;

use super::features::{Kind, Piece};

/// So many may share a piece even in a tiny class. Otherwise one that over half the class has is no
/// evidence.
const ALWAYS_RARE: usize = 3;
/// Likeness that is left only in the essence is weaker evidence, as independent programs meet there
/// more often. It is also squared, so that it counts only when nearly all matches.
const DISGUISE_TRUST: f32 = 0.72;
/// Added to each program's size, in tokens, so that two stubs do not make a perfect match.
const PADDING: f32 = 4.0;

pub struct Index {
    /// Sorted by hash.
    entries: Vec<Entry>,
    /// For each program, the places in `entries` of its rare pieces that others have too.
    shared: Vec<Vec<u32>>,
    /// The weights of each program's rare pieces.
    sizes: Vec<[f32; 2]>,
}

struct Entry {
    hash: u64,
    kind: Kind,
    holders: Vec<u32>,
    weights: [f32; 2],
}

#[derive(Clone, Copy)]
pub struct Overlap {
    pub score: f32,
    /// About how many tokens of rare code they share.
    pub amount: f32,
}

/// Each once.
pub fn distinct(pieces: &[Piece]) -> Vec<(u64, Kind)> {
    let mut all: Vec<_> = pieces.iter().map(|piece| (piece.hash, piece.kind)).collect();
    all.sort_unstable_by_key(|(hash, _)| *hash);
    all.dedup();
    all
}

impl Index {
    pub fn new(programs: Vec<Vec<(u64, Kind)>>) -> Self {
        let count = programs.len();
        let held = (0..).zip(programs).flat_map(|(holder, own)| {
            own.into_iter().map(move |(hash, kind)| (hash, holder, kind))
        });
        let mut held: Vec<(u64, u32, Kind)> = held.collect();
        held.par_sort_unstable_by_key(|(hash, holder, _)| (*hash, *holder));
        let mut index = Self {
            entries: Vec::new(),
            shared: vec![Vec::new(); count],
            sizes: vec![[0.0; 2]; count],
        };
        let rarity = |holders: usize| ((count + 1) as f32 / holders as f32).ln().sqrt();
        for same in held
            .chunk_by(|a, b| a.0 == b.0)
            .filter(|same| same.len() <= (count / 2).max(ALWAYS_RARE))
        {
            let (hash, _, kind) = same[0];
            let weights = kind.weights().map(|weight| weight * rarity(same.len()) / rarity(1));
            for &(_, holder, _) in same {
                add(&mut index.sizes[holder as usize], weights);
                if same.len() > 1 {
                    index.shared[holder as usize].push(index.entries.len() as u32);
                }
            }
            let holders = || same.iter().map(|(_, holder, _)| *holder).collect();
            if same.len() > 1 {
                index.entries.push(Entry { hash, kind, holders: holders(), weights });
            }
        }
        index
    }

    /// With every program, itself included.
    pub fn overlaps(&self, program: usize) -> Vec<Overlap> {
        let mut sums = vec![[0.0; 2]; self.sizes.len()];
        for entry in self.shared[program].iter().map(|&place| &self.entries[place as usize]) {
            for &holder in &entry.holders {
                add(&mut sums[holder as usize], entry.weights);
            }
        }
        let own = self.sizes[program];
        let overlap = |(sum, other): ([f32; 2], &[f32; 2])| {
            let [all, essence] = [0, 1]
                .map(|view| sum[view] / ((own[view] + PADDING) * (other[view] + PADDING)).sqrt());
            Overlap {
                score: all.max(essence * essence * DISGUISE_TRUST),
                amount: sum[0].max(sum[1]),
            }
        };
        sums.into_iter().zip(&self.sizes).map(overlap).collect()
    }

    /// How many programs have a piece. `None` unless it is rare and shared.
    pub fn holders(&self, piece: &Piece) -> Option<usize> {
        let entry = &self.entries
            [self.entries.binary_search_by_key(&piece.hash, |entry| entry.hash).ok()?];
        (entry.kind == piece.kind).then_some(entry.holders.len())
    }

    /// About how many tokens of its essence are rare.
    pub fn rare_size(&self, program: usize) -> f32 {
        self.sizes[program][1]
    }
}

fn add(sum: &mut [f32; 2], more: [f32; 2]) {
    *sum = [sum[0] + more[0], sum[1] + more[1]];
}
