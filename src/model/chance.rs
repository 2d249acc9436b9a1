//! The clock and the random numbers of a case.

use serde::{Deserialize, Serialize};

use super::Transcript;

pub const SECONDS_IN_DAY: u64 = 24 * 60 * 60;

/// How the reference used the clock and `rand` in a case. From this, the runtime gives every
/// program the same.
#[derive(Clone, Debug, Deserialize, PartialEq, Serialize)]
pub struct Chance {
    /// What `time` returned at first. The random numbers depend only on its time of day.
    pub time: u64,
    /// For each number drawn, how many results it could give: 6 for a die, 1 for a fraction, 0 if
    /// not known.
    pub ranges: Vec<u32>,
}

impl Chance {
    /// `None` if the reference did not read the clock in this run.
    pub fn recorded_in(transcript: &Transcript) -> Option<Self> {
        let time = transcript.reported("clock").next()?.parse().ok()?;
        Some(Self {
            time,
            ranges: transcript.reported("draw").map(|size| size.parse().unwrap_or(0)).collect(),
        })
    }

    pub fn differs_only_in_date(&self, other: &Self) -> bool {
        self.ranges == other.ranges && self.time % SECONDS_IN_DAY == other.time % SECONDS_IN_DAY
    }
}

/// Whether the program drew numbers with a seed that did not come from the clock.
pub fn has_fixed_seed(transcript: &Transcript) -> bool {
    transcript.reported("seed").next().is_some()
}
