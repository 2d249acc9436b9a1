//! When work is due, when it came, and what the difference costs.

use std::collections::BTreeSet;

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
    /// If not, a repository is only what it held when it was read.
    pub trusts_commit_times: bool,
}

#[derive(Clone, Copy, Debug, Deserialize, Serialize, schemars::JsonSchema)]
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

/// A time as its source gave it. A local one stays local, since the deadline's zone may change.
#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum StatedTime {
    Exact(Timestamp),
    Local(DateTime),
}

impl StatedTime {
    pub fn in_zone(self, zone: &TimeZone) -> Option<Timestamp> {
        match self {
            Self::Exact(time) => Some(time),
            Self::Local(time) => zone.to_timestamp(time).ok(),
        }
    }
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
    /// The last second of a day or minute written as `2026-03-15` or `2026-03-15 23:59`, or the
    /// very second given. The date may be spelt in another way, if that can mean only one day.
    pub fn last_local_moment(written: &str) -> Option<DateTime> {
        let respelt = with_iso_date(written.trim());
        let written = respelt.as_deref().unwrap_or(written.trim());
        let local = match written.matches(':').count() {
            0 => written.parse::<Date>().ok()?.at(23, 59, 59, 0),
            1 => format!("{written}:59").parse::<DateTime>().ok()?,
            _ => written.parse::<DateTime>().ok()?,
        };
        // An offset would be dropped in favour of the zone.
        let has_offset = written.contains(['+', 'Z', '[']) || written.matches('-').count() != 2;
        (!has_offset).then_some(local)
    }

    pub fn last_moment(written: &str, zone: &TimeZone) -> Option<Timestamp> {
        zone.to_timestamp(Self::last_local_moment(written)?).ok()
    }

    pub fn lateness(&self, arrival: Arrival, extension: Option<Timestamp>) -> Option<Lateness> {
        let percent_after = |seconds: u64| {
            let reached =
                self.penalties.iter().rfind(|step| seconds > u64::from(step.after_hours) * 3600);
            reached.map_or(0, |step| step.percent)
        };
        let Some(time) = arrival.time else {
            let mark = extension
                .map_or(Lateness::Marked { percent: percent_after(1) }, |_| Lateness::Excused);
            return arrival.marked_late.then_some(mark);
        };
        let due = extension.map_or(self.due, |extension| extension.max(self.due));
        // Where the clocks change in between, the student gets the smaller of the two counts.
        let passed = time.as_second() - due.as_second();
        let clock_change = self.zone.to_offset(time).seconds() - self.zone.to_offset(due).seconds();
        let seconds = u64::try_from(passed + i64::from(clock_change.min(0)))
            .ok()
            .filter(|&seconds| seconds > 0)?;
        let local = |time: Timestamp| {
            time.to_zoned_datetime(self.zone.clone()).strftime("%Y-%m-%d %H:%M %Z").to_string()
        };
        let (minutes, percent) = (seconds.div_ceil(60), percent_after(seconds));
        Some(Lateness::Timed { handed_in: local(time), due: local(due), minutes, percent })
    }
}

fn with_iso_date(written: &str) -> Option<String> {
    const SPELLINGS: [&str; 8] = [
        "%Y/%m/%d", "%d/%m/%Y", "%m/%d/%Y", "%d-%m-%Y", "%m-%d-%Y", "%d.%m.%Y", "%d %b %Y",
        "%d %B %Y",
    ];
    let time_starts = written.rfind(' ').filter(|&at| written[at..].contains(':'));
    let (date, time) = written.split_at(time_starts.unwrap_or(written.len()));
    // A year of two digits could be any of the three numbers.
    let readings = SPELLINGS
        .iter()
        .filter_map(|it| Date::strptime(it, date).ok())
        .filter(|date| date.year() > 1000);
    let readings: BTreeSet<_> = readings.collect();
    // Spreadsheets write 9:05 for 09:05.
    let padding = if time.find(':') == Some(2) { " 0" } else { " " };
    if readings.len() != 1 {
        return None;
    }
    let only = readings.first()?;
    Some(format!("{only}{padding}{}", time.trim_start()).trim_end().to_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn where_the_clocks_change_the_smaller_count_of_hours_holds() {
        let zone = TimeZone::get("Europe/Athens").unwrap();
        let minutes = |due, came| {
            let [due, time] = [due, came].map(|written| Deadline::last_moment(written, &zone));
            let deadline = Deadline {
                due: due?,
                zone: zone.clone(),
                penalties: Vec::new(),
                trusts_commit_times: true,
            };
            match deadline.lateness(Arrival { time, marked_late: false }, None)? {
                Lateness::Timed { minutes, .. } => Some(minutes),
                _ => None,
            }
        };
        assert_eq!(
            [minutes("2026-10-24", "2026-10-25"), minutes("2026-03-28", "2026-03-29")],
            [Some(24 * 60), Some(23 * 60)]
        );
    }

    #[test]
    fn a_date_may_have_any_spelling_that_means_one_day() {
        let read =
            |written| Deadline::last_moment(written, &TimeZone::UTC).map(|time| time.to_string());
        for written in [
            "2026-03-20 09:05",
            "20/3/2026 9:05",
            "3/20/2026 09:05",
            "20.03.2026 9:05",
            "20 Mar 2026 09:05",
        ] {
            assert_eq!(read(written).as_deref(), Some("2026-03-20T09:05:59Z"), "{written}");
        }
        assert_eq!(read("2026/03/20").as_deref(), Some("2026-03-20T23:59:59Z"));
        assert!(
            ["03/04/2026", "03-04-2026", "20/03/26", "20/3/2026 9:05 PM"]
                .into_iter()
                .all(|it| read(it).is_none())
        );
    }
}
