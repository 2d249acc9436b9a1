//! `grader merge`: joins shards into what one machine would have written.

use std::path::{Path, PathBuf};

use anyhow::anyhow;
use clap::Args;

use super::{Failure, Outcome, grade};
use crate::cluster::Shards;
use crate::grading;
use crate::store::Results;

#[derive(Args)]
pub struct Options {
    /// The results folder of every shard, in any order
    #[arg(required = true, value_name = "SHARD_DIR")]
    shards: Vec<PathBuf>,
    /// Where the joined results go
    #[arg(short, long, value_name = "DIR")]
    out: PathBuf,
}

pub fn run(options: &Options) -> Outcome {
    merge(&options.shards, &options.out)
}

pub fn merge(folders: &[PathBuf], out: &Path) -> Outcome {
    if let Ok(real) = out.canonicalize()
        && folders.iter().any(|folder| folder.canonicalize().is_ok_and(|folder| folder == real))
    {
        return Err(Failure::Usage(anyhow!("{} is among the shards; give --out a folder of its own", out.display())));
    }
    let shards = Shards::open(folders)?;
    Results::ensure_free(out, &[]).map_err(Failure::Usage)?;
    let (results, _run) = grade::claim(out)?;
    let (mut class, faults) = shards.join_into(&results)?;
    grading::keep_in_merge(&results, &mut class)?;
    grade::publish(&results, out, class, &faults)
}
