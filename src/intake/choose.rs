//! From all that one student handed in, picks the file for each exercise.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::hand_in::{Item, State};
use super::leftovers::Leftovers;
use super::names::{self, Fit};
use super::project::further_files;
use crate::model::{
    Candidate, Exercise, IdPlace, Ignored, Irrelevance, Notice, Obstacle, SourceFile, Submission, Version, file_name,
    id_key,
};
use crate::text::fold;

const MOST_CANDIDATES: usize = 8;

/// A student's files, each with whether it was surely handed in for this assignment.
pub type Pile = Vec<(Item, bool)>;

pub fn choose(
    submission: &mut Submission,
    mut pile: Pile,
    exercises: &[Exercise],
    ignored: &mut Vec<Ignored>,
) -> Leftovers {
    pile.sort_by_key(|(item, _)| Reverse(item.file.arrival.time));
    gather_scattered(&mut pile);
    for (index, exercise) in exercises.iter().enumerate() {
        let readable = pile.iter().filter(|(item, _)| item.state == State::Text);
        let versions = readable.filter(|(item, _)| !is_anothers(item, index, exercises));
        let versions = versions.filter_map(|(item, is_meant)| {
            let fit = item.fits.iter().find(|fit| fit.exercise == index)?;
            // In a student's own folder `a-1.c` is more likely a draft than a second upload.
            Some((item, Fit { copy: if *is_meant { fit.copy } else { 0 }, ..fit.clone() }))
        });
        choose_version(submission, exercise, versions.collect());
    }
    let student = submission.student.id.clone();
    let lacks_one = submission.files.len() < exercises.iter().filter(|exercise| !exercise.file.is_empty()).count();
    let built = built_files(submission, exercises);
    let mut leftovers = Leftovers { has_every_exercise: !lacks_one, ..Leftovers::default() };
    for (Item { file, state, fits, .. }, is_meant) in pile {
        // eClass numbers the files, and so one under an unknown name is still tried.
        let says_nothing = [&file.name, file_name(&file.path)].into_iter().any(names::says_nothing)
            || names::stem(&file.name) == student;
        let is_source = names::is_source(&file.name);
        let reason = match state {
            State::Ignored(reason) => reason,
            State::Unopened(reason) => {
                let is_one_file = reason == Obstacle::Link || is_source;
                let may_be_any = !is_one_file || (is_source && fits.is_empty() && (is_meant || says_nothing));
                let may_hold = |index| may_be_any || fits.iter().any(|fit| fit.exercise == index);
                let held = exercises.iter().enumerate().filter(|(index, _)| may_hold(*index));
                submission.unopened.extend(held.map(|(_, exercise)| exercise.name.clone()));
                submission.notices.push(Notice::Unopened { student: student.clone(), path: file.path, reason });
                continue;
            }
            State::Text if !fits.is_empty() => continue,
            // While an exercise lacks its file, what another's build takes may still be that file.
            State::Text
                if built.contains(&file.bytes.as_ptr()) && !(lacks_one && is_source && (is_meant || says_nothing)) =>
            {
                continue;
            }
            State::Text if !is_source => Irrelevance::NotSource,
            State::Text if lacks_one && (is_meant || says_nothing) && submission.candidates.len() < MOST_CANDIDATES => {
                submission.candidates.push(Candidate { file, is_meant: is_meant && says_nothing });
                continue;
            }
            State::Text => {
                let list = if is_meant && says_nothing { &mut leftovers.meant } else { &mut leftovers.named };
                list.push(file.path.clone());
                Irrelevance::OtherName
            }
        };
        ignored.push(Ignored { path: file.path, reason });
    }
    leftovers
}

/// Where several exercises ask for the same name, such as `main.c`, a folder named after one of them decides.
fn is_anothers(item: &Item, exercise: usize, exercises: &[Exercise]) -> bool {
    let letters = |name: &str| fold(names::stem(name)).replace(|c: char| !c.is_alphanumeric(), "");
    let is_named =
        |index: usize| item.file.folder.split('/').any(|part| letters(part) == letters(&exercises[index].name));
    item.fits.len() > 1 && !is_named(exercise) && item.fits.iter().any(|fit| is_named(fit.exercise))
}

/// The further files that the chosen ones are built with. Files are told apart by where their bytes lie.
fn built_files(submission: &Submission, exercises: &[Exercise]) -> BTreeSet<*const u8> {
    let chosen = exercises.iter().filter_map(|exercise| Some((exercise, submission.files.get(&exercise.name)?)));
    let further = chosen.flat_map(|(exercise, file)| further_files(&exercise.recipe, file).into_values());
    further.map(|bytes| bytes.as_ptr()).collect()
}

/// Files that lie loose or in a flat download are each other's neighbours. Of two with one name, the first counts.
fn gather_scattered(pile: &mut Pile) {
    let is_scattered = |item: &Item| item.state == State::Text && item.file.beside.is_empty();
    let files = pile.iter().map(|(item, _)| item).filter(|item| is_scattered(item)).map(|item| &item.file);
    let beside: Arc<BTreeMap<_, _>> =
        Arc::new(files.rev().map(|file| (file.name.clone(), Arc::clone(&file.bytes))).collect());
    for (item, _) in pile.iter_mut().filter(|(item, _)| is_scattered(item)) {
        item.file.beside = Arc::clone(&beside);
    }
}

fn choose_version(submission: &mut Submission, exercise: &Exercise, mut versions: Vec<(&Item, Fit)>) {
    let student = submission.student.id.clone();
    let is_in_team = submission.student.team.is_some();
    let is_other = |id: &String| id_key(id) != id_key(&student) && !is_in_team;
    versions.sort_by_key(|(item, fit)| {
        let latest = Reverse((item.is_pinned, item.file.arrival.time));
        let depth = item.file.path.matches('/').count();
        (latest, fit.id.as_ref().is_some_and(is_other), depth, Reverse(fit.copy), !fit.is_exact, item.file.path.clone())
    });
    let Some((chosen, fit)) = versions.first() else { return };
    let mut file = chosen.file.clone();
    let path = || chosen.file.path.clone();
    let expected = exercise.for_file(&file.name).file_of(fit.id.as_deref().unwrap_or(&student));
    if file.name != expected && !chosen.is_pinned {
        submission.notices.push(Notice::NearName { student: student.clone(), path: path(), expected });
    }
    for (place, id) in [(IdPlace::FileName, &fit.id), (IdPlace::Header, &chosen.header_id)] {
        if let Some(other) = id.clone().filter(is_other) {
            submission.notices.push(Notice::IdsDisagree { student: student.clone(), path: path(), place, other });
        }
    }
    let content = |file: &SourceFile| {
        (file.bytes.clone(), Vec::from_iter(further_files(&exercise.recipe, file).into_values().cloned()))
    };
    let mut last_time = chosen.file.arrival.time;
    let mut listed = BTreeSet::from([&chosen.file.path]);
    for (other, _) in versions.iter().filter(|(other, _)| listed.insert(&other.file.path)) {
        let (other, is_same) = (&other.file, content(&other.file) == content(&chosen.file));
        let is_earlier = other.arrival.time.is_some() && other.arrival.time < chosen.file.arrival.time;
        if is_same && is_earlier {
            // Sending a file again unchanged does not make it late.
            file.arrival = other.arrival;
        } else if !is_same && !is_earlier && !chosen.is_pinned {
            submission.notices.push(Notice::Duplicate {
                student: student.clone(),
                path: other.path.clone(),
                graded: path(),
            });
        }
        // Each earlier hand-in is an attempt, with the first of its files.
        if is_earlier && other.arrival.time != last_time && !chosen.is_pinned {
            submission.earlier.entry(exercise.name.clone()).or_default().push(other.clone());
            last_time = other.arrival.time;
        }
        let (exercise, path) = (exercise.name.clone(), other.path.clone());
        submission.other_versions.push(Version { exercise, path, handed_in: other.arrival.time });
    }
    submission.files.insert(exercise.name.clone(), file);
}
