//! When work is due, when it came, and what the difference costs.

use jiff::Timestamp;
use jiff::civil::{Date, DateTime};
use jiff::tz::TimeZone;
use serde::{Deserialize, Serialize};

#[derive(Debug)]
pub struct Deadline {
    pub due: Timestamp,
    pub zone: TimeZone,
    /// In rising order.
    pub penalties: Vec<Penalty>,
}

#[derive(Clone, Copy, Debug, Deserialize, schemars::JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Penalty {
    pub after_hours: u32,
    pub percent: u8,
}

/// What the source says about when a file came. A file's own times say nothing.
#[derive(Clone, Copy, Debug, Default, Deserialize, Serialize)]
pub struct Arrival {
    pub time: Option<Timestamp>,
    pub marked_late: bool,
}

#[derive(Clone, Debug, Deserialize, PartialEq, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Lateness {
    Timed {
        handed_in: String,
        due: String,
        minutes: u64,
        percent: u8,
    },
    /// The platform says that it is late, but not by how much.
    Marked {
        percent: u8,
    },
    /// As `Marked`, for a student with an extension.
    Excused,
}

impl Lateness {
    pub fn percent(&self) -> u8 {
        match self {
            Self::Timed { percent, .. } | Self::Marked { percent } => *percent,
            Self::Excused => 0,
        }
    }
}

impl Deadline {
    /// The last second of a day or minute written as `2026-03-15` or `2026-03-15 23:59`, or the very second given.
    pub fn last_moment(written: &str, zone: &TimeZone) -> Option<Timestamp> {
        let written = written.trim();
        let local = match written.matches(':').count() {
            0 => written.parse::<Date>().ok()?.at(23, 59, 59, 0),
            1 => format!("{written}:59").parse::<DateTime>().ok()?,
            _ => written.parse::<DateTime>().ok()?,
        };
        // An offset would be dropped in favour of the zone.
        let has_offset = written.contains(['+', 'Z', '[']) || written.matches('-').count() != 2;
        zone.to_timestamp(local).ok().filter(|_| !has_offset)
    }

    pub fn lateness(&self, arrival: Arrival, extension: Option<Timestamp>) -> Option<Lateness> {
        let percent_after = |seconds: u64| {
            let reached = self.penalties.iter().rfind(|step| seconds > u64::from(step.after_hours) * 3600);
            reached.map_or(0, |step| step.percent)
        };
        let Some(time) = arrival.time else {
            let mark = extension.map_or(Lateness::Marked { percent: percent_after(1) }, |_| Lateness::Excused);
            return arrival.marked_late.then_some(mark);
        };
        let due = extension.map_or(self.due, |extension| extension.max(self.due));
        let seconds = u64::try_from(time.as_second() - due.as_second()).ok().filter(|&seconds| seconds > 0)?;
        let local =
            |time: Timestamp| time.to_zoned_datetime(self.zone.clone()).strftime("%Y-%m-%d %H:%M %Z").to_string();
        let (minutes, percent) = (seconds.div_ceil(60), percent_after(seconds));
        Some(Lateness::Timed { handed_in: local(time), due: local(due), minutes, percent })
    }
}
