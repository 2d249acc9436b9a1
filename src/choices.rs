//! The numbers that drive an input generator: drawn from a seed, and made simpler. Pure.
//!
//! A generator turns any list of numbers into a valid input, and smaller numbers and shorter
//! lists into simpler ones. So whatever is done to the list here, the input stays valid.

use anyhow::Result;

const CEILINGS: [u32; 8] = [3, 5, 8, 16, 64, 1 << 10, 1 << 16, 1 << 31];
const LENGTHS: [usize; 5] = [6, 12, 32, 128, 1024];
/// This many seeds in a row cover every scale.
pub const SCALES: usize = CEILINGS.len() * LENGTHS.len();

/// The same on every machine and in every release, as stored cases come from it.
pub fn from_seed(seed: usize) -> Vec<u32> {
    let ceiling = CEILINGS[seed % CEILINGS.len()];
    // Both change with every seed, and having no common factor, they meet in every pair.
    let mut bytes = vec![0; LENGTHS[seed % LENGTHS.len()] * 4];
    blake3::Hasher::new().update(&(seed as u64).to_le_bytes()).finalize_xof().fill(&mut bytes);
    bytes.as_chunks().0.iter().map(|&word| u32::from_le_bytes(word) % ceiling).collect()
}

/// Offers ever simpler lists, at most `offers` of them, and goes on from each that `keep` takes.
pub fn shrink(
    mut best: Vec<u32>,
    mut offers: usize,
    mut keep: impl FnMut(&[u32]) -> Result<bool>,
) -> Result<()> {
    let mut offer = |best: &mut Vec<u32>, simpler: Vec<u32>| -> Result<bool> {
        let Some(left) = offers.checked_sub(1) else { return Ok(false) };
        offers = left;
        let is_kept = keep(&simpler)?;
        if is_kept {
            *best = simpler;
        }
        Ok(is_kept)
    };
    loop {
        let before = best.clone();
        // The tail first: much of it is usually never read.
        let mut step = best.len() / 2;
        while step > 0 {
            let head = best[..best.len().saturating_sub(step)].to_vec();
            if step > best.len() || !offer(&mut best, head)? {
                step /= 2;
            }
        }
        let mut at = 0;
        while at < best.len() {
            let value = best[at];
            let mut lower = vec![0, 1, 2, value / 2, value.saturating_sub(1)];
            lower.retain(|&lower| lower < value);
            lower.sort_unstable();
            lower.dedup();
            for lower in lower {
                let lowered = [&best[..at], &[lower], &best[at + 1..]].concat();
                if offer(&mut best, lowered)? {
                    break;
                }
            }
            let without = [&best[..at], &best[at + 1..]].concat();
            at += usize::from(!offer(&mut best, without)?);
        }
        if best == before {
            return Ok(());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn shrinks_to_the_one_number_that_matters() {
        let mut last = Vec::new();
        let keep = |choices: &[u32]| {
            let is_kept = choices.iter().any(|&choice| choice >= 5);
            if is_kept {
                last = choices.to_vec();
            }
            Ok(is_kept)
        };
        shrink(from_seed(4), 200, keep).unwrap();
        assert_eq!(last, [5]);
    }

    #[test]
    fn makes_no_more_offers_than_allowed() {
        let mut offers = 0;
        let refuse = |_: &[u32]| {
            offers += 1;
            Ok(false)
        };
        shrink(from_seed(4), 17, refuse).unwrap();
        assert_eq!(offers, 17);
    }
}
