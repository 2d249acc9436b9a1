//! Reads the commits of a git repository.
//!
//! Only its objects and the names of its branches are read, never its settings, hooks or filters.
//! So nothing of it runs.

use std::collections::{BinaryHeap, HashMap, HashSet};
use std::path::{Path, PathBuf};

use gix_hash::{Kind, ObjectId};
use gix_object::FindExt;
use gix_odb::Header as _;
use gix_ref::file::ReferenceExt;
use jiff::Timestamp;
use walkdir::WalkDir;

use super::names::{self, name_from};
use super::unpacking::{Allowance, DEEPEST_FOLDER, LARGEST_PACKAGE, OpenMember};
use crate::model::{Commit, Content, Irrelevance, Node, Obstacle};

const MOST_COMMITS: usize = 1000;

/// Where the objects of the repository at `folder` lie, if it is one. For a bare one, that is the
/// folder itself.
pub fn store_of(folder: &Path) -> Option<PathBuf> {
    let is_store = |path: &PathBuf| path.join("HEAD").is_file() && path.join("objects").is_dir();
    let inner = Some(folder.join(".git")).filter(|path| !path.is_symlink());
    inner.into_iter().chain([folder.to_owned()]).find(is_store)
}

/// The branch's latest commit and all that led to it, the latest first. Of a very long history,
/// only the latest.
pub fn commits(store: &Path, open: OpenMember) -> Result<Vec<Commit>, Obstacle> {
    ensure_self_contained(store)?;
    let options = gix_odb::store::init::Options {
        alloc_limit_bytes: Some(LARGEST_PACKAGE as usize),
        ..Default::default()
    };
    let objects =
        gix_odb::at_opts(store.join("objects"), Kind::Sha1, None, options).map_err(damaged)?;
    let mut reader =
        Reader { objects, open, allowance: Allowance::REPOSITORY, files: HashMap::new() };
    let (mut commits, mut waiting, mut seen) =
        (Vec::<Commit>::new(), BinaryHeap::new(), HashSet::new());
    let mut is_cut = false;
    if let Some(id) = reader.head(store)? {
        waiting.push(reader.header(id)?);
    }
    while let Some(Header { time, id, tree, parents }) = waiting.pop() {
        match reader.folder(tree, 0) {
            Ok(files) if commits.len() < MOST_COMMITS => {
                commits.push(Commit { id: id.to_string(), time, files, cuts_history: false });
            }
            Err(obstacle) if commits.is_empty() || obstacle == Obstacle::Damaged => {
                return Err(obstacle);
            }
            _ => {
                is_cut = true;
                break;
            }
        }
        for parent in parents.into_iter().filter(|parent| seen.insert(*parent)) {
            match reader.header(parent) {
                // Whatever a wrong clock said, it was made before the commit that builds on it.
                Ok(parent) => waiting.push(Header { time: parent.time.min(time), ..parent }),
                Err(_) if store.join("shallow").exists() => is_cut = true,
                Err(obstacle) => return Err(obstacle),
            }
        }
    }
    if let Some(oldest) = commits.last_mut() {
        oldest.cuts_history = is_cut;
    }
    Ok(commits)
}

/// A link, or git's own list of `alternates`, could lead to another student's work.
fn ensure_self_contained(store: &Path) -> Result<(), Obstacle> {
    for entry in WalkDir::new(store)
        .min_depth(1)
        .into_iter()
        .filter_entry(|entry| entry.file_name() != "hooks" || entry.depth() > 1)
    {
        let entry = entry.map_err(|_| Obstacle::Inaccessible)?;
        if !(entry.file_type().is_file() || entry.file_type().is_dir())
            || entry.path().ends_with("info/alternates")
        {
            return Err(Obstacle::Damaged);
        }
    }
    Ok(())
}

fn damaged<E>(_: E) -> Obstacle {
    Obstacle::Damaged
}

/// A commit whose files are not read yet. They sort by time.
#[derive(Eq, Ord, PartialEq, PartialOrd)]
struct Header {
    time: Timestamp,
    id: ObjectId,
    tree: ObjectId,
    parents: Vec<ObjectId>,
}

struct Reader {
    objects: gix_odb::Handle,
    open: OpenMember,
    allowance: Allowance,
    /// Most files are the same in most commits.
    files: HashMap<(ObjectId, String), Content>,
}

impl Reader {
    /// A bare repository may name `master` where the student pushed `main`. The branch that is
    /// latest then counts.
    fn head(&self, store: &Path) -> Result<Option<ObjectId>, Obstacle> {
        let names = gix_ref::file::Store::at(store.to_owned(), Kind::Sha1);
        if let Ok(id) = names.find("HEAD").map_err(damaged)?.peel_to_id(&names, &self.objects) {
            return Ok(Some(id));
        }
        let mut branches = Vec::new();
        for name in names.iter().map_err(damaged)?.all().map_err(damaged)? {
            let mut name = name.map_err(damaged)?;
            if name.name.as_bstr().starts_with(b"refs/heads/") {
                let id = name.peel_to_id(&names, &self.objects).map_err(damaged)?;
                branches.push((self.header(id)?.time, id));
            }
        }
        Ok(branches.into_iter().max().map(|(_, id)| id))
    }

    fn header(&self, id: ObjectId) -> Result<Header, Obstacle> {
        let mut bytes = Vec::new();
        let commit = self.objects.find_commit(&id, &mut bytes).map_err(damaged)?;
        let time =
            Timestamp::from_second(commit.time().map_err(damaged)?.seconds).map_err(damaged)?;
        Ok(Header { time, id, tree: commit.tree(), parents: commit.parents().collect() })
    }

    fn folder(&mut self, id: ObjectId, depth: usize) -> Result<Vec<Node>, Obstacle> {
        let (mut bytes, mut nodes) = (Vec::new(), Vec::new());
        let entries = self.objects.find_tree(&id, &mut bytes).map_err(damaged)?.entries;
        self.allowance.spend(entries.len() as u64, 0)?;
        for entry in entries {
            let name = name_from(entry.filename);
            let content =
                if names::is_clutter(&name) || name.contains('/') || entry.mode.is_commit() {
                    Content::Ignored(Irrelevance::Clutter)
                } else if entry.mode.is_link() {
                    Content::Unopened(Obstacle::Link)
                } else if !entry.mode.is_tree() {
                    self.file(entry.oid.to_owned(), &name)?
                } else if depth < DEEPEST_FOLDER {
                    Content::Folder(self.folder(entry.oid.to_owned(), depth + 1)?)
                } else {
                    Content::Unopened(Obstacle::TooDeep)
                };
            nodes.push(Node::new(name, content));
        }
        nodes.sort_by(|a, b| a.name.cmp(&b.name));
        Ok(nodes)
    }

    fn file(&mut self, id: ObjectId, name: &str) -> Result<Content, Obstacle> {
        let key = (id, name.to_owned());
        if let Some(known) = self.files.get(&key) {
            // It may be an archive.
            self.allowance.spend(
                Node::new(String::new(), known.clone()).blobs().len().saturating_sub(1) as u64,
                0,
            )?;
            return Ok(known.clone());
        }
        let size = self.objects.try_header(&id).map_err(damaged)?.ok_or(Obstacle::Damaged)?.size();
        if size > LARGEST_PACKAGE {
            return Ok(Content::Unopened(Obstacle::TooLarge));
        }
        self.allowance.spend(0, size)?;
        let mut bytes = Vec::new();
        let mut data = self.objects.find_blob(&id, &mut bytes).map_err(damaged)?.data;
        let content = (self.open)(name, &mut data, size, &mut self.allowance)
            .unwrap_or_else(Content::Unopened);
        self.files.insert(key, content.clone());
        Ok(content)
    }
}
