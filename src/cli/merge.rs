//! `grader merge`: joins shards into what one machine would have written.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use clap::Args;

use super::class_run::{Finished, claim, lock_earlier};
use super::options::RunningOptions;
use super::{Failure, Outcome};
use crate::cluster::Shards;
use crate::grading::{Identity, Plan, Vetted};
use crate::model::{Class, History};
use crate::store::{NewHistory, Results};
use crate::terminal::{self, say};
use crate::{results, testing};

#[derive(Args)]
pub struct Options {
    /// The results folder of every shard, in any order
    #[arg(required = true, value_name = "SHARD_DIR")]
    shards: Vec<PathBuf>,
    /// Where the joined results go
    #[arg(short, long = "results", alias = "out", value_name = "DIR")]
    out: PathBuf,
    #[command(flatten)]
    running: RunningOptions,
}

pub fn run(options: &Options) -> Outcome {
    options.running.machine.start_threads()?;
    merge(&options.shards, &options.out, &options.running)
}

pub fn merge(folders: &[PathBuf], out: &Path, running: &RunningOptions) -> Outcome {
    if let Ok(real) = out.canonicalize()
        && folders.iter().any(|folder| folder.canonicalize().is_ok_and(|folder| folder == real))
    {
        return Err(Failure::Usage(anyhow!(say!("merge-into-shard", path = out.display()))));
    }
    let shards = Shards::open(folders)?;
    terminal::set_default_language(shards.class().setting.language);
    Results::ensure_free(out, &[]).map_err(Failure::Usage)?;
    let earlier = lock_earlier(out, |results| {
        Identity::of_class(shards.class()).ensure_owns(results, false)
    })?;
    let Some((results, _run)) = claim(out, earlier)? else { return merge(folders, out, running) };

    let mut history = results.history()?;
    history.absorb(&shards.history()?);
    let class = if history.fingerprint() == shards.class().provenance.submissions {
        shards.copy_records(&results)?
    } else {
        grade_together(&shards, &history, &results, running)
            .with_context(|| say!("merge-needs-grading", path = out.display()))?
    };
    let mut grounds = Vec::new();
    for shard in shards.results() {
        grounds.extend(results::lacking_grounds(&results, shard)?);
    }
    shards.copy_decisions(&results)?;
    Finished::commit(&results, class, NewHistory::Longer(&history), grounds)?.print_summary(out)
}

/// The shards' caches spare running again what they have run.
fn grade_together(
    shards: &Shards,
    history: &History,
    results: &Results,
    running: &RunningOptions,
) -> Result<Class> {
    let assignment = testing::open_assignment(shards.class().setting.assignment_location())?;
    ensure!(
        assignment.fingerprint == shards.class().provenance.assignment,
        say!("merge-assignment-changed")
    );
    let vetted = Vetted::new(&assignment, Some(results.folder()), running.mode())?;
    shards.copy_caches(results);
    running.grade(&Plan::new(assignment, history.clone())?, results, vetted)
}
