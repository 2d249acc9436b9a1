//! The time limit of an exercise that sets none, scaled from its reference's time.

use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result};

use super::files::read_if_present;
use super::write::write_tree;
use crate::terminal::say;
use crate::text::decode;

const FILE: &str = "time_limit.txt";
const UNSCALED: Duration = Duration::from_secs(1);
const STEP_SECONDS: f64 = 0.5;
const SLOWER_BY: f64 = 20.0;
/// Timing is noisy, so a limit that leaves this much room stays.
const ROOM_ENOUGH: u32 = 4;

pub fn default(exercise_folder: &Path) -> Result<Duration> {
    let path = exercise_folder.join(FILE);
    let Some(text) = read_if_present(&path)? else { return Ok(UNSCALED) };
    let seconds = decode(&text)
        .trim()
        .parse::<f64>()
        .ok()
        .filter(|seconds| (0.01..=86_400.0).contains(seconds));
    seconds
        .map(Duration::from_secs_f64)
        .with_context(|| say!("time-limit-form", path = path.display()))
}

/// `slowest` is the reference's longest CPU time on a case.
pub fn scale_time_limit(exercise_folder: &Path, slowest: Duration) -> Result<()> {
    let path = exercise_folder.join(FILE);
    if path.exists() && default(exercise_folder)? >= slowest * ROOM_ENOUGH {
        return Ok(());
    }
    let seconds = (slowest.as_secs_f64() * SLOWER_BY / STEP_SECONDS).ceil().max(1.0) * STEP_SECONDS;
    write_tree(exercise_folder, &[(FILE.to_owned(), format!("{seconds}\n").into())].into())
}
