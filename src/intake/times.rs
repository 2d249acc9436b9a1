//! Gives a time to hand-ins that bring none: from Moodle's worksheets, and from `--at`.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use jiff::Timestamp;
use jiff::civil::DateTime;
use jiff::tz::TimeZone;

use super::hand_in::{HandIn, Route};
use super::platform::Label;
use crate::model::{Delivery, Origin, Participant, Worksheet, plain_path};

/// A worksheet, with the number of the last delivery when it was given.
pub type GivenWorksheet = (usize, Arc<Worksheet>);

/// Each section of a course has a download and a worksheet of its own. So a delivery gets the
/// latest worksheet that lists someone in it.
pub fn assign_worksheets(hand_ins: &mut [HandIn], worksheets: &[GivenWorksheet]) {
    for delivery in hand_ins.chunk_by_mut(|one, other| one.delivery.number == other.delivery.number)
    {
        let mut labels = Vec::new();
        for hand_in in delivery {
            if let Route::Platform(label @ Label { origin: Origin::Moodle { .. }, .. }) =
                &mut hand_in.route
            {
                labels.push(label);
            }
        }
        let lists_someone = |(_, sheet): &&GivenWorksheet| {
            labels.iter().any(|label| row_of(sheet, label).is_some())
        };
        if let Some((_, worksheet)) = worksheets.iter().rfind(lists_someone) {
            for label in labels {
                label.worksheet = Arc::clone(worksheet);
            }
        }
    }
}

/// The hand-ins are in the order of their deliveries, and the worksheets in the order in which they
/// were given.
///
/// A worksheet has the time of each participant's latest work only. So each version of that work
/// needs another worksheet, and never takes a time that an earlier version has.
pub fn from_worksheets(
    hand_ins: &mut [HandIn],
    worksheets: &[GivenWorksheet],
    due: Option<Timestamp>,
) {
    if worksheets.is_empty() {
        return;
    }
    for versions in moodle_versions(hand_ins) {
        let mut earlier_times = Vec::new();
        for (place, version) in versions.iter().enumerate() {
            let Route::Platform(label) = &hand_ins[version.hand_ins[0]].route else { continue };
            let rows = match versions.get(place + 1) {
                Some(next) => Vec::from_iter(row_of_its_day(
                    worksheets,
                    label,
                    version.delivery,
                    next.delivery,
                )),
                None => rows_since(worksheets, label, version.delivery),
            };
            // A later worksheet may be about work that is not on record yet, so the earliest
            // counts.
            let times = rows.iter().filter_map(|row| row.handed_in);
            let mut time = times.filter(|time| !earlier_times.contains(time)).min();
            // A new version of late work cannot be on time.
            let last_time = earlier_times.last().copied();
            if time.is_none() && due.is_some() && last_time > due {
                time = last_time;
            }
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
        if let Route::Platform(Label { origin: Origin::Moodle { .. }, account, .. }) =
            &hand_in.route
        {
            by_account
                .entry(account)
                .or_default()
                .entry(hand_in.delivery.number)
                .or_default()
                .push(index);
        }
    }
    let mut all = Vec::new();
    for deliveries in by_account.into_values() {
        let mut versions = Vec::<MoodleVersion>::new();
        for (delivery, indexes) in deliveries {
            let contents = Vec::from_iter(indexes.iter().map(|&index| hand_ins[index].text_hash()));
            match versions.last_mut().filter(|last| last.contents == contents) {
                Some(last) => last.hand_ins.extend(indexes),
                None => versions.push(MoodleVersion { delivery, contents, hand_ins: indexes }),
            }
        }
        all.push(versions);
    }
    all
}

/// The rows that may date the latest version, which came with this delivery.
fn rows_since<'w>(
    worksheets: &'w [GivenWorksheet],
    label: &'w Label,
    delivery: usize,
) -> Vec<&'w Participant> {
    let since = worksheets.iter().filter(|(after, _)| *after >= delivery).map(|(_, sheet)| sheet);
    since.chain([&label.worksheet]).filter_map(|sheet| row_of(sheet, label)).collect()
}

/// The row that dates a version which has been replaced. It is in the first worksheet that was
/// given from delivery `from` until delivery `until`, or else in the last one before.
fn row_of_its_day<'w>(
    worksheets: &'w [GivenWorksheet],
    label: &Label,
    from: usize,
    until: usize,
) -> Option<&'w Participant> {
    let meanwhile = worksheets.iter().filter(|(after, _)| (from..until).contains(after));
    let before = worksheets.iter().rev().filter(|(after, _)| *after < from);
    meanwhile.chain(before).find_map(|(_, worksheet)| row_of(worksheet, label))
}

/// For a team, that of its first member.
fn row_of<'w>(worksheet: &'w Worksheet, label: &Label) -> Option<&'w Participant> {
    let members = worksheet.members(label.title.as_ref()?);
    members.first().copied().or_else(|| worksheet.participant(&label.account))
}

/// `--at` dates what is new in a delivery. What was read before keeps its time, or its lack of one.
pub fn from_deliveries(
    hand_ins: &mut [HandIn],
    deliveries: &[Delivery],
    zone: &TimeZone,
    due: Option<Timestamp>,
) {
    let stated = stated_times(deliveries);
    let mut last_read = HashMap::<String, (String, Option<Timestamp>)>::new();
    for hand_in in hand_ins {
        let (path, texts) = (plain_path(&hand_in.path).to_owned(), hand_in.text_hash());
        if hand_in.arrival.time.is_none() {
            let given =
                stated.get(&hand_in.delivery.number).and_then(|&time| zone.to_timestamp(time).ok());
            hand_in.arrival.time = match last_read.get(&path) {
                Some((earlier, time)) if *earlier == texts => *time,
                // A new version of late work cannot be on time.
                Some((_, time))
                    if due.is_some() && *time > due && hand_in.is_named_for_student() =>
                {
                    given.or(*time)
                }
                _ => given,
            };
            hand_in.is_dated_by_staff = hand_in.arrival.time.is_some();
        }
        last_read.insert(path, (texts, hand_in.arrival.time));
    }
}

/// By the delivery's number. An input that is given again unchanged has the earliest time that was
/// stated for it.
fn stated_times(deliveries: &[Delivery]) -> HashMap<usize, DateTime> {
    let mut by_input = BTreeMap::<&str, Vec<&Delivery>>::new();
    for delivery in deliveries {
        by_input.entry(&delivery.input).or_default().push(delivery);
    }
    let mut times = HashMap::new();
    for alike in by_input.values().flat_map(|own| own.chunk_by(|_, later| later.is_repeat)) {
        if let Some(earliest) = alike.iter().filter_map(|delivery| delivery.stated_time).min() {
            times.extend(alike.iter().map(|delivery| (delivery.number, earliest)));
        }
    }
    times
}
