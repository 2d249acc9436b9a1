//! Gives a time to hand-ins that bring none: from Moodle's worksheets, and from `--at`.

use std::collections::{BTreeMap, HashMap};

use jiff::Timestamp;
use jiff::civil::DateTime;
use jiff::tz::TimeZone;

use super::hand_in::{HandIn, Route};
use super::platform::Label;
use crate::model::{Delivery, Origin, Worksheet, plain_path};

/// A worksheet, with the number of the last delivery when it was given.
pub type GivenWorksheet = (usize, Worksheet);

/// The hand-ins are in the order of their deliveries, and the worksheets in the order in which they were given.
///
/// A worksheet has the time of each participant's latest work only. So earlier work takes its time from the worksheet
/// of its own day, and new work takes none from a worksheet that is older.
pub fn from_worksheets(hand_ins: &mut [HandIn], worksheets: &[GivenWorksheet]) {
    let Some((_, present)) = worksheets.last() else { return };
    for versions in moodle_versions(hand_ins) {
        let mut earlier_times = Vec::new();
        for (place, version) in versions.iter().enumerate() {
            let Route::Platform(label) = &hand_ins[version.hand_ins[0]].route else { continue };
            let time = match versions.get(place + 1) {
                Some(next) => of_its_day(worksheets, version.delivery, next.delivery).and_then(|it| time_in(it, label)),
                None => time_in(present, label),
            };
            let time = time.filter(|time| !earlier_times.contains(time));
            earlier_times.extend(time);
            for &index in &version.hand_ins {
                hand_ins[index].arrival.time = time;
            }
        }
    }
}

/// What one participant's work was, from some delivery on.
struct MoodleVersion {
    delivery: usize,
    contents: Vec<String>,
    /// Their indexes.
    hand_ins: Vec<usize>,
}

/// A list for each participant, the oldest version first.
fn moodle_versions(hand_ins: &[HandIn]) -> Vec<Vec<MoodleVersion>> {
    // A flat download has a hand-in for each file.
    let mut by_account = BTreeMap::<&str, BTreeMap<usize, Vec<usize>>>::new();
    for (index, hand_in) in hand_ins.iter().enumerate() {
        if let Route::Platform(Label { origin: Origin::Moodle { .. }, account, .. }) = &hand_in.route {
            by_account.entry(account).or_default().entry(hand_in.delivery.number).or_default().push(index);
        }
    }
    let mut all = Vec::new();
    for deliveries in by_account.into_values() {
        let mut versions = Vec::<MoodleVersion>::new();
        for (delivery, indexes) in deliveries {
            // By the files, since the same download may be given packed and unpacked.
            let items = indexes.iter().flat_map(|&index| &hand_ins[index].items);
            let contents = Vec::from_iter(items.map(|item| crate::model::long_id(&item.file.bytes)));
            match versions.last_mut().filter(|last| last.contents == contents) {
                Some(last) => last.hand_ins.extend(indexes),
                None => versions.push(MoodleVersion { delivery, contents, hand_ins: indexes }),
            }
        }
        all.push(versions);
    }
    all
}

/// The first that was given from delivery `from` until delivery `until`, or else the last one before.
fn of_its_day(worksheets: &[GivenWorksheet], from: usize, until: usize) -> Option<&Worksheet> {
    let meanwhile = worksheets.iter().find(|(after, _)| (from..until).contains(after));
    meanwhile.or_else(|| worksheets.iter().rfind(|(after, _)| *after < from)).map(|(_, worksheet)| worksheet)
}

fn time_in(worksheet: &Worksheet, label: &Label) -> Option<Timestamp> {
    let members = worksheet.members(label.title.as_ref()?);
    members.first().copied().or_else(|| worksheet.participant(&label.account))?.handed_in
}

/// `--at` dates what is new in a delivery. What was read before keeps its time, or its lack of one.
pub fn from_deliveries(hand_ins: &mut [HandIn], deliveries: &[Delivery], zone: &TimeZone, due: Option<Timestamp>) {
    let stated = stated_times(deliveries);
    let mut last_read = HashMap::<String, (String, Option<Timestamp>)>::new();
    for hand_in in hand_ins {
        let path = plain_path(&hand_in.path).to_owned();
        if hand_in.arrival.time.is_none() {
            let given = stated.get(&hand_in.delivery.number).and_then(|&time| zone.to_timestamp(time).ok());
            hand_in.arrival.time = match last_read.get(&path) {
                Some((content, time)) if *content == hand_in.content => *time,
                // A new version of late work cannot be on time.
                Some((_, time)) if due.is_some() && *time > due && is_one_students(hand_in) => given.or(*time),
                _ => given,
            };
        }
        last_read.insert(path, (hand_in.content.clone(), hand_in.arrival.time));
    }
}

/// Whether its path always holds the same student's work.
fn is_one_students(hand_in: &HandIn) -> bool {
    matches!(hand_in.route, Route::Folder(_) | Route::Platform(_))
}

/// By the delivery's number. An input that is given again unchanged has the earliest time that was stated for it.
fn stated_times(deliveries: &[Delivery]) -> HashMap<usize, DateTime> {
    let mut by_input = BTreeMap::<&str, Vec<&Delivery>>::new();
    for delivery in deliveries {
        by_input.entry(&delivery.input).or_default().push(delivery);
    }
    let mut times = HashMap::new();
    for alike in by_input.values().flat_map(|own| own.chunk_by(|earlier, later| later.repeats(earlier))) {
        if let Some(earliest) = alike.iter().filter_map(|delivery| delivery.stated_time).min() {
            times.extend(alike.iter().map(|delivery| (delivery.number, earliest)));
        }
    }
    times
}
