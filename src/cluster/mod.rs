//! A class graded in shards on several machines. Slurm or GNU parallel does the scheduling.
//!
//! `shards` checks and joins their results, `ledgers` joins their decisions, `array` decides what a
//! Slurm run still needs, and `slurm` speaks to Slurm's commands.

mod array;
mod ledgers;
mod shards;
mod slurm;

pub use array::Array;
pub use shards::Shards;
pub use slurm::SiteOptions;

use crate::terminal::say;
use crate::text::shorten;

/// For messages: `shard 2`, or `shards 2, 5`.
fn name_shards(numbers: impl IntoIterator<Item = u32>) -> String {
    let numbers: Vec<_> = numbers.into_iter().take(100).map(|number| number.to_string()).collect();
    say!("shards-named", count = numbers.len(), numbers = shorten(&numbers.join(", "), 200))
}
