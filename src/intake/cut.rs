//! Cuts a delivery into hand-ins.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::sync::Arc;

use jiff::tz::TimeZone;

use super::eclass;
use super::hand_in::{HandIn, Item, Owner, Route, State};
use super::names::{self, Fit, Naming};
use super::platform::{self, Label};
use crate::model::{
    Arrival, Content, Delivery, Irrelevance, MigratedAttempt, Node, Origin, SourceFile, file_name,
    fingerprint,
};

/// `zone` is that of times which name none.
pub fn cut<'d>(
    delivery: &'d Delivery,
    naming: &Naming,
    zone: &TimeZone,
    trusts_commit_times: bool,
) -> Vec<HandIn<'d>> {
    let mut cutter = Cutter { delivery, naming, zone, trusts_commit_times, hand_ins: Vec::new() };
    let parent =
        Path::new(&delivery.location).parent().and_then(Path::file_name).unwrap_or_default();
    cutter.input(&delivery.tree, &delivery.input, &parent.to_string_lossy());
    cutter.hand_ins
}

/// An upload to the site is one hand-in, whatever it holds.
pub fn upload<'d>(
    student: &str,
    delivery: &'d Delivery,
    naming: &Naming,
    zone: &TimeZone,
) -> HandIn<'d> {
    let mut cutter =
        Cutter { delivery, naming, zone, trusts_commit_times: false, hand_ins: Vec::new() };
    let arrival = Arrival { time: Some(delivery.read_at), marked_late: false };
    cutter.push(&delivery.tree, &delivery.input, Route::Folder(student.to_owned()), arrival);
    let owner = Owner { id: student.to_owned(), is_meant: true, ..Owner::default() };
    HandIn { owner: Some(owner), ..cutter.hand_ins.remove(0) }
}

struct Cutter<'d, 'n> {
    delivery: &'d Delivery,
    naming: &'n Naming<'n>,
    zone: &'n TimeZone,
    trusts_commit_times: bool,
    hand_ins: Vec<HandIn<'d>>,
}

impl Cutter<'_, '_> {
    /// `parent` is the name of the folder that the input lies in.
    fn input(&mut self, node: &Node, path: &str, parent: &str) {
        match &node.content {
            Content::Folder(_) if node.commits.is_empty() => self.collection(node, path, true),
            Content::Unopened(_)
                if self.label(parent, node).is_none() && !self.names_a_student(&node.name) =>
            {
                self.push(node, path, Route::Unknown, Arrival::default());
            }
            _ => self.entry(node, path, parent, true, None),
        }
    }

    fn names_a_student(&self, name: &str) -> bool {
        let is_download = names::is_download(name) || name.matches('-').count() > 1;
        !self.naming.fits(name).is_empty()
            || (!is_download && names::id_within(names::stem(name)).is_some())
    }

    fn collection(&mut self, node: &Node, path: &str, is_outermost: bool) {
        let rows = eclass::rows(node);
        let is_wrapper = is_outermost && !node.holds_several && contents(node).count() == 1;
        for child in node.children() {
            self.entry(
                child,
                &format!("{path}/{}", child.name),
                names::stem(&node.name),
                is_wrapper,
                rows.get(&child.name),
            );
        }
    }

    fn entry(
        &mut self,
        node: &Node,
        path: &str,
        parent: &str,
        is_outermost: bool,
        row: Option<&eclass::Row>,
    ) {
        let mut arrival = Arrival::default();
        let route = match (self.label(parent, node), &node.content) {
            _ if node.holds_several => return self.collection(node, path, is_outermost),
            (_, Content::Migrated(attempt, files)) => {
                return self.push_migrated(node, path, attempt, files);
            }
            (Some(mut label), _) => {
                if let Some(row) = row {
                    label.correct_by(row, node, self.naming);
                    arrival.time = row.time.and_then(|time| self.zone.to_timestamp(time).ok());
                }
                arrival.marked_late = label.is_late;
                Route::Platform(label)
            }
            (_, Content::Mail(envelope, attachments)) => {
                // Staff forward several students' messages in one.
                if self.naming.read_subject(&envelope.subject).is_none()
                    && attachments.iter().any(is_mail)
                {
                    return self.collection(node, path, false);
                }
                arrival.time = envelope.time;
                Route::Mail(envelope.clone())
            }
            _ if self.is_collection(node, is_outermost) => {
                return self.collection(node, path, is_outermost);
            }
            // An empty part of a Maildir.
            (_, Content::Folder(files))
                if files.is_empty() && ["cur", "new", "tmp"].contains(&&*node.name) =>
            {
                return;
            }
            (_, Content::Folder(_)) => Route::Folder(node.name.clone()),
            (_, Content::Packed(_)) => Route::Packed(names::stem(&node.name).to_owned()),
            (_, Content::Unopened(_)) if self.names_a_student(&node.name) => {
                Route::Packed(names::stem(&node.name).to_owned())
            }
            (_, Content::Unopened(_)) => Route::Unknown,
            _ => Route::Loose(parent.to_owned()),
        };
        self.push(node, path, route.clone(), arrival);
        self.push_commits(node, path, &route);
    }

    /// Each commit is a hand-in. The folder's files, which were pushed last, stay one only if they
    /// hold newer work.
    fn push_commits(&mut self, node: &Node, path: &str, route: &Route) {
        let repository = match Vec::from_iter(contents(node))[..] {
            // As after `git clone` in a folder that is named for the student.
            [only] if node.commits.is_empty() => only,
            _ => node,
        };
        let of_folder = self.hand_ins.len() - 1;
        let count = if self.trusts_commit_times { usize::MAX } else { 1 };
        for commit in repository.commits.iter().take(count) {
            let mut then =
                Node::new(repository.name.clone(), Content::Folder(commit.files.clone()));
            if node.commits.is_empty() {
                then = Node::new(node.name.clone(), Content::Folder(vec![then]));
            }
            let arrival = Arrival {
                time: self.trusts_commit_times.then_some(commit.time),
                marked_late: false,
            };
            self.push(&then, path, route.clone(), arrival);
            if let Some(hand_in) = self.hand_ins.last_mut() {
                (hand_in.commit, hand_in.cuts_history) =
                    (Some(commit.id.clone()), commit.cuts_history);
            }
        }
        let [folder, latest_commit, ..] = &self.hand_ins[of_folder..] else { return };
        if !folder.has_work_beyond(latest_commit, self.naming.exercises) {
            self.hand_ins.remove(of_folder);
        }
    }

    fn label(&self, parent: &str, node: &Node) -> Option<Label> {
        // `lab41_1212_2_final.c` has the shape of a Canvas name too.
        let is_own_name = |label: &Label| {
            matches!(label.origin, Origin::Canvas { .. })
                && !self.naming.fits(&node.name).is_empty()
        };
        platform::label(parent, node, self.naming).filter(|label| !is_own_name(label))
    }

    /// Whether a folder or an archive holds the work of several students, rather than of one.
    fn is_collection(&self, node: &Node, is_outermost: bool) -> bool {
        if node.holds_several {
            return true;
        }
        let name = names::stem(&node.name);
        let is_packed = matches!(node.content, Content::Packed(_));
        let is_given_archive = is_packed && is_outermost;
        let children: Vec<_> = contents(node).collect();
        let id_folders = children.iter().filter(|child| is_id_folder(child)).count();

        let is_one_repository = !node.commits.is_empty() && id_folders == 0;
        // A class's archive may be named like an id, as `2026.zip` is.
        let is_named_for_one =
            names::is_id(name) && !(is_given_archive && id_folders == children.len());
        if children.is_empty() || is_one_repository || is_named_for_one {
            return false;
        }
        if names::is_download(&node.name) || self.has_files_of_several(&children, name, is_packed) {
            return true;
        }
        if children.iter().any(|child| !self.naming.fits(&child.name).is_empty()) {
            return false;
        }
        let labelled = children.iter().filter(|child| self.label(name, child).is_some()).count();
        let is_mostly_labelled = labelled * 2 > children.len();
        let most_id_folders = if is_packed { 0 } else { 1 };
        let is_only_child = children.len() == 1;
        is_mostly_labelled
            || children.iter().any(|child| is_mail(child))
            || id_folders > most_id_folders
            || (is_given_archive && self.repeat_an_exercise(&children))
            || children.iter().any(|child| self.is_collection(child, is_outermost && is_only_child))
    }

    /// Whether the names of the files for one exercise have several ids, and none is the `name` of
    /// their folder or archive.
    fn has_files_of_several(&self, files: &[&Node], name: &str, is_packed: bool) -> bool {
        let mut ids = BTreeMap::<usize, BTreeSet<String>>::new();
        for fit in files.iter().flat_map(|file| self.naming.fits(&file.name)) {
            ids.entry(fit.exercise).or_default().extend(fit.id);
        }
        // A student's own folder may hold a partner's file, or one with a mistyped id.
        let most_ids = if is_packed { 1 } else { 2 };
        ids.values().any(|ids| ids.len() > most_ids && !ids.contains(name))
    }

    /// Whether two of them hold a file for the same exercise.
    fn repeat_an_exercise(&self, nodes: &[&Node]) -> bool {
        let exercises = Vec::from_iter(nodes.iter().flat_map(|node| self.exercises_in(node)));
        BTreeSet::from_iter(&exercises).len() < exercises.len()
    }

    fn exercises_in(&self, node: &Node) -> BTreeSet<usize> {
        let own = self.naming.fits(&node.name).into_iter().map(|fit| fit.exercise);
        own.chain(node.children().iter().flat_map(|child| self.exercises_in(child))).collect()
    }

    fn push(&mut self, node: &Node, path: &str, route: Route, arrival: Arrival) {
        let name = if let Route::Platform(Label { file: Some(name), .. }) = &route {
            name
        } else {
            &node.name
        };
        let mut items = Vec::new();
        let own_names =
            if let Route::Platform(label) = &route { &label.files } else { &BTreeMap::new() };
        let renamed = |(stored, bytes): (String, _)| {
            (own_names.get(&stored).cloned().unwrap_or(stored), bytes)
        };
        let beside = Arc::new(texts_in(node, "").into_iter().map(renamed).collect());
        let file = SourceFile {
            name: name.clone(),
            path: path.to_owned(),
            beside,
            ..SourceFile::default()
        };
        self.flatten(node, file, "", own_names, &mut items);
        self.push_items(node, path, route, arrival, items);
    }

    /// Its exercise is known, unless that has been renamed since.
    fn push_migrated(
        &mut self,
        node: &Node,
        path: &str,
        attempt: &MigratedAttempt,
        files: &[Node],
    ) {
        let mut items = Vec::new();
        if let Some(main) = files.first() {
            let name = file_name(&main.name).to_owned();
            let folder = main.name[..main.name.len() - name.len()].to_owned();
            let (path, beside) = (attempt.path.clone(), Arc::new(texts_in(node, "")));
            let file = SourceFile { name, path, folder, beside, ..SourceFile::default() };
            self.flatten(main, file, "", &BTreeMap::new(), &mut items);
        }
        let known =
            self.naming.exercises.iter().position(|exercise| exercise.name == attempt.exercise);
        for item in &mut items {
            item.fits = match known {
                Some(exercise) => vec![Fit { exercise, id: None, copy: 0, is_exact: true }],
                None => self.naming.fits(&attempt.file),
            };
        }
        let time = attempt.time.and_then(|time| time.in_zone(self.zone));
        let arrival = Arrival { time, marked_late: attempt.marked_late };
        self.push_items(node, path, Route::Migrated(attempt.clone().into()), arrival, items);
    }

    fn push_items(
        &mut self,
        node: &Node,
        path: &str,
        route: Route,
        arrival: Arrival,
        items: Vec<Item>,
    ) {
        self.hand_ins.push(HandIn {
            delivery: self.delivery,
            path: path.to_owned(),
            route,
            arrival,
            commit: None,
            cuts_history: false,
            items,
            tree_hash: fingerprint(&node.content),
            is_outdated: false,
            is_gone: false,
            is_dated_by_staff: false,
            owner: None,
        });
    }

    /// `inside` is the folder of the node's children within the hand-in.
    fn flatten(
        &self,
        node: &Node,
        mut file: SourceFile,
        inside: &str,
        own_names: &BTreeMap<String, String>,
        items: &mut Vec<Item>,
    ) {
        let state = match &node.content {
            Content::Text(blob) => {
                file.bytes = Arc::clone(&blob.bytes);
                State::Text
            }
            Content::Ignored(reason) => State::Ignored(*reason),
            Content::Unopened(obstacle) => State::Unopened(*obstacle),
            _ if node.children().is_empty() => State::Ignored(Irrelevance::Empty),
            _ => {
                for child in node.children() {
                    let name = own_names
                        .get(&child.name)
                        .filter(|_| inside.is_empty())
                        .unwrap_or(&child.name)
                        .clone();
                    let path = format!("{}/{}", file.path, child.name);
                    let file = SourceFile { name, path, folder: inside.to_owned(), ..file.clone() };
                    self.flatten(
                        child,
                        file,
                        &format!("{inside}{}/", child.name),
                        own_names,
                        items,
                    );
                }
                return;
            }
        };
        let fits = if matches!(state, State::Ignored(_)) {
            Vec::new()
        } else {
            self.naming.fits(&file.name)
        };
        let has_header = !fits.is_empty() || names::is_source(&file.name);
        let header_id = has_header.then(|| names::id_in_header(&file.bytes)).flatten();
        items.push(Item {
            file,
            state,
            fits,
            header_id,
            given_to: None,
            is_corrected: false,
            is_meant: false,
        });
    }
}

/// By their paths, which start with `folder`.
fn texts_in(node: &Node, folder: &str) -> BTreeMap<String, Arc<[u8]>> {
    let mut texts = BTreeMap::new();
    for child in node.children() {
        match &child.content {
            Content::Text(blob) => {
                texts.extend([(format!("{folder}{}", child.name), Arc::clone(&blob.bytes))])
            }
            _ => texts.extend(texts_in(child, &format!("{folder}{}/", child.name))),
        }
    }
    texts
}

fn contents(node: &Node) -> impl Iterator<Item = &Node> {
    node.children().iter().filter(|child| !matches!(child.content, Content::Ignored(_)))
}

fn is_mail(node: &Node) -> bool {
    matches!(node.content, Content::Mail(..))
}

fn is_id_folder(node: &Node) -> bool {
    !matches!(node.content, Content::Text(_)) && names::is_id(names::stem(&node.name))
}
