//! From each batch of a student's files, picks the file for each exercise. Each such file is an
//! attempt.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::sync::{Arc, LazyLock};

use jiff::Timestamp;
use regex::Regex;

use super::hand_in::{Item, State};
use super::leftovers::Leftovers;
use super::names::{self, Fit};
use super::project::further_files;
use crate::model::{
    Exercise, IdPlace, Ignored, Irrelevance, Notice, Obstacle, Origin, Sender, SourceFile, Student,
    Submission, Unnamed, UnnamedFile, Version, file_name, id_key, long_id, stands_for,
};
use crate::text::{fold, pattern};

const MOST_CANDIDATES: usize = 8;

/// A student's files that came in one delivery and have one time.
pub struct Batch {
    pub delivery: usize,
    pub time: Option<Timestamp>,
    /// Set where a later batch has the notes on the same work. Its files are still attempts.
    pub needs_no_notes: bool,
    pub items: Vec<Item>,
}

/// The latest batch comes first.
pub fn choose(
    submission: &mut Submission,
    mut batches: Vec<Batch>,
    exercises: &[Exercise],
    ignored: &mut Vec<Ignored>,
) -> Leftovers {
    for batch in &mut batches {
        restore_canvas_names(batch, exercises);
    }
    gather_scattered(&mut batches);
    // A folder that was read again has given most students' files once more.
    let mut seen = HashSet::new();
    batches.retain(|batch| seen.insert(fingerprint(batch)));
    let mut leftovers = Leftovers::default();
    for batch in batches {
        let filled = batch.items.iter().filter(|item| has_content(item));
        submission.file_names.extend(filled.map(|item| item.file.name.clone()));
        let mut chosen = BTreeMap::new();
        for (index, exercise) in exercises.iter().enumerate() {
            let versions = versions_of(&batch, index, exercises, &submission.student);
            let Some((first, _)) = versions.first() else { continue };
            if !batch.needs_no_notes {
                note_versions(submission, exercise, &versions);
            }
            submission.files.entry(exercise.name.clone()).or_default().push(first.file.clone());
            chosen.insert(index, first.file.clone());
        }
        let rest = Rest::of(batch, &chosen, exercises, &submission.student.id);
        if !rest.unnamed.needs_no_notes {
            submission.unopened.extend(rest.unopened);
            submission.notices.extend(rest.notices);
            ignored.extend(rest.ignored);
            leftovers.meant.extend(rest.leftovers.meant);
            leftovers.named.extend(rest.leftovers.named);
        }
        if !rest.unnamed.candidates.is_empty() {
            submission.unnamed.push(rest.unnamed);
        }
    }
    let mut wanted = exercises.iter().filter(|exercise| !exercise.file.is_empty());
    leftovers.has_every_exercise =
        wanted.all(|exercise| submission.files.contains_key(&exercise.name));
    leftovers
}

fn has_content(item: &Item) -> bool {
    match item.state {
        State::Text => !item.file.bytes.trim_ascii().is_empty(),
        State::Ignored(reason) => reason == Irrelevance::NotSource,
        State::Unopened(_) => true,
    }
}

fn fingerprint(batch: &Batch) -> String {
    let mut text = format!("{:?}", batch.time);
    for Item { file, .. } in &batch.items {
        text += &format!("\n{} {} {}", file.receipt.path, file.beside.len(), long_id(&file.bytes));
    }
    // Scattered files have neighbours in other batches.
    for bytes in batch.items.first().iter().flat_map(|item| item.file.beside.values()) {
        text += &long_id(bytes);
    }
    long_id(text)
}

/// Canvas renames every file of a second upload, as `add.h` to `add-1.h`. A name that is asked for
/// stays.
fn restore_canvas_names(batch: &mut Batch, exercises: &[Exercise]) {
    static NUMBERED: LazyLock<Regex> = LazyLock::new(|| pattern(r"^(.+)-[0-9]+(\.\w+)?$"));
    let texts: Vec<_> = batch.items.iter().map(|item| Arc::clone(&item.file.bytes)).collect();
    for Item { file, .. } in batch.items.iter_mut().filter(|item| item.fits.is_empty()) {
        if !matches!(file.receipt.sender, Some(Sender { origin: Origin::Canvas { .. }, .. })) {
            continue;
        }
        let is_asked_for = texts
            .iter()
            .any(|text| memchr::memmem::find(text, file.name.as_bytes()).is_some())
            || exercises.iter().any(|exercise| exercise.recipe.extra_files.contains(&file.name));
        if !is_asked_for {
            file.name = NUMBERED.replace(&file.name, "$1$2").into_owned();
        }
    }
}

/// Files that lie loose or in a flat download are each other's neighbours. Of two with one name,
/// the first counts.
fn gather_scattered(batches: &mut [Batch]) {
    let is_scattered = |item: &Item| item.state == State::Text && item.file.beside.is_empty();
    let mut by_delivery = BTreeMap::<usize, BTreeMap<_, _>>::new();
    for batch in batches.iter() {
        for Item { file, .. } in batch.items.iter().filter(|item| is_scattered(item)) {
            let beside = by_delivery.entry(batch.delivery).or_default();
            beside.entry(file.name.clone()).or_insert_with(|| Arc::clone(&file.bytes));
        }
    }
    let by_delivery: BTreeMap<_, _> =
        by_delivery.into_iter().map(|(number, all)| (number, Arc::new(all))).collect();
    for batch in batches {
        for item in batch.items.iter_mut().filter(|item| is_scattered(item)) {
            item.file.beside = Arc::clone(&by_delivery[&batch.delivery]);
        }
    }
}

/// The files whose names fit the exercise at `index`, the likeliest first.
fn versions_of<'b>(
    batch: &'b Batch,
    index: usize,
    exercises: &[Exercise],
    student: &Student,
) -> Vec<(&'b Item, Fit)> {
    let mut versions = Vec::new();
    for item in &batch.items {
        let Some(fit) = item.fits.iter().find(|fit| fit.exercise == index) else { continue };
        if item.state == State::Text && !is_anothers(item, index, exercises) {
            // In a student's own folder `a-1.c` is more likely a draft than a second upload.
            versions.push((
                item,
                Fit { copy: if item.is_meant { fit.copy } else { 0 }, ..fit.clone() },
            ));
        }
    }
    versions.sort_by_key(|(Item { file, .. }, fit)| {
        let has_other_id = fit.id.as_ref().is_some_and(|id| is_others_id(id, student));
        let depth = file.path.matches('/').count();
        (
            !file.receipt.is_pinned,
            has_other_id,
            depth,
            Reverse(fit.copy),
            !fit.is_exact,
            file.path.clone(),
        )
    });
    versions
}

fn is_others_id(id: &str, student: &Student) -> bool {
    id_key(id) != id_key(&student.id) && student.team.is_none()
}

/// Where several exercises ask for the same name, such as `main.c`, a folder named after one of
/// them decides.
fn is_anothers(item: &Item, exercise: usize, exercises: &[Exercise]) -> bool {
    let letters = |name: &str| fold(names::stem(name)).replace(|c: char| !c.is_alphanumeric(), "");
    let is_named = |index: usize| {
        item.file.folder.split('/').any(|part| letters(part) == letters(&exercises[index].name))
    };
    item.fits.len() > 1 && !is_named(exercise) && item.fits.iter().any(|fit| is_named(fit.exercise))
}

/// Notes what is odd about the first of the versions, and lists the others.
fn note_versions(submission: &mut Submission, exercise: &Exercise, versions: &[(&Item, Fit)]) {
    let (chosen, fit) = &versions[0];
    let (student, path) = (submission.student.id.clone(), || chosen.file.path.clone());
    let is_latest = !submission.files.contains_key(&exercise.name);
    let expected =
        exercise.for_file(&chosen.file.name).file_of(fit.id.as_deref().unwrap_or(&student));
    if is_latest && chosen.file.name != expected && !chosen.file.receipt.is_pinned {
        submission.notices.push(Notice::NearName {
            student: student.clone(),
            path: path(),
            expected,
        });
    }
    for (place, id) in [(IdPlace::FileName, &fit.id), (IdPlace::Header, &chosen.header_id)] {
        if let Some(other) =
            id.clone().filter(|id| is_latest && is_others_id(id, &submission.student))
        {
            submission.notices.push(Notice::IdsDisagree {
                student: student.clone(),
                path: path(),
                place,
                other,
            });
        }
    }
    let content = |file: &SourceFile| {
        (
            file.bytes.clone(),
            Vec::from_iter(further_files(&exercise.recipe, file).into_values().cloned()),
        )
    };
    let mut listed = BTreeSet::from([&chosen.file.path]);
    for (Item { file: other, .. }, _) in
        versions.iter().filter(|(other, _)| listed.insert(&other.file.path))
    {
        if content(other) != content(&chosen.file) && !chosen.file.receipt.is_pinned {
            let notice = Notice::Duplicate {
                student: student.clone(),
                path: other.path.clone(),
                graded: path(),
            };
            submission.notices.push(notice);
        }
        let (exercise, path) = (exercise.name.clone(), other.path.clone());
        submission.other_versions.push(Version { exercise, path, handed_in: other.arrival.time });
    }
}

/// What becomes of a batch's files whose names fit no exercise, or that cannot be read.
struct Rest {
    unnamed: Unnamed,
    unopened: Vec<String>,
    notices: Vec<Notice>,
    ignored: Vec<Ignored>,
    leftovers: Leftovers,
}

impl Rest {
    /// `chosen` has the batch's file for each exercise, by the exercise's index.
    fn of(
        batch: Batch,
        chosen: &BTreeMap<usize, SourceFile>,
        exercises: &[Exercise],
        student: &str,
    ) -> Self {
        let lacking = exercises
            .iter()
            .enumerate()
            .filter(|(at, it)| !it.file.is_empty() && !chosen.contains_key(at));
        let lacking: Vec<_> = lacking.map(|(_, exercise)| exercise.name.clone()).collect();
        let lacks_one = !lacking.is_empty();
        let built = chosen
            .iter()
            .flat_map(|(&at, file)| further_files(&exercises[at].recipe, file).into_values());
        let built: Vec<_> = built.collect();
        let unnamed =
            Unnamed { candidates: Vec::new(), lacking, needs_no_notes: batch.needs_no_notes };
        let (unopened, notices, ignored, leftovers) = Default::default();
        let mut rest = Self { unnamed, unopened, notices, ignored, leftovers };
        let is_required = |name: &str| {
            let mut rules = exercises.iter().flat_map(|exercise| &exercise.rules);
            rules.any(|rule| {
                rule.required_files().iter().any(|wanted| stands_for(name, wanted, student))
            })
        };
        for item in batch.items {
            let is_source = names::is_source(&item.file.name);
            let (is_nameless, path) =
                (has_no_telling_name(&item.file, student), item.file.path.clone());
            let may_be_wanted = is_source && (item.is_meant || is_nameless);
            let is_surely_an_exercise = item.is_meant && is_nameless;
            let reason = match item.state {
                State::Unopened(reason) => {
                    rest.unopened.extend(exercises_held(&item, reason, may_be_wanted, exercises));
                    rest.notices.push(Notice::Unopened {
                        student: student.to_owned(),
                        path,
                        reason,
                    });
                    continue;
                }
                State::Text | State::Ignored(Irrelevance::NotSource)
                    if !is_source && is_required(&item.file.name) =>
                {
                    continue;
                }
                State::Ignored(reason) => reason,
                State::Text => {
                    // While an exercise lacks its file, what another's build takes may still be it.
                    let is_worth_trying = lacks_one && may_be_wanted;
                    let is_built = built.contains(&&item.file.bytes) && !is_worth_trying;
                    if !item.fits.is_empty() || is_built {
                        continue;
                    }
                    if is_worth_trying && rest.unnamed.candidates.len() < MOST_CANDIDATES {
                        let file = UnnamedFile { file: item.file, is_meant: is_surely_an_exercise };
                        rest.unnamed.candidates.push(file);
                        continue;
                    }
                    if !is_source {
                        Irrelevance::NotSource
                    } else if is_surely_an_exercise {
                        rest.leftovers.meant.push(path.clone());
                        Irrelevance::OtherName
                    } else {
                        rest.leftovers.named.push(path.clone());
                        Irrelevance::OtherName
                    }
                }
            };
            rest.ignored.push(Ignored { path, reason });
        }
        rest
    }
}

/// eClass stores files under numbers, so the name in the path counts too.
fn has_no_telling_name(file: &SourceFile, student: &str) -> bool {
    names::says_nothing(&file.name)
        || names::says_nothing(file_name(&file.path))
        || names::stem(&file.name) == student
}

/// The names of the exercises whose file may be in an item that could not be opened.
fn exercises_held(
    item: &Item,
    reason: Obstacle,
    may_be_wanted: bool,
    exercises: &[Exercise],
) -> Vec<String> {
    let is_one_file =
        matches!(reason, Obstacle::Link | Obstacle::NotKept) || names::is_source(&item.file.name);
    let may_hold_any = !is_one_file || (may_be_wanted && item.fits.is_empty());
    let mut held = Vec::new();
    for (index, exercise) in exercises.iter().enumerate() {
        if may_hold_any || item.fits.iter().any(|fit| fit.exercise == index) {
            held.push(exercise.name.clone());
        }
    }
    held
}
