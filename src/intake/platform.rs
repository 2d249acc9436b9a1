//! How learning platforms name each student's part of a download.

use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock};

use regex::{Captures, Regex};

use super::eclass;
use super::names::{Naming, is_download};
use crate::model::{Content, Node, Origin, Participant, Worksheet};
use crate::text::pattern;

#[derive(Clone)]
pub struct Label {
    pub origin: Origin,
    /// What the platform calls the student; the id of last resort.
    pub account: String,
    /// The registration number, where the platform gives it.
    pub id: Option<String>,
    pub name: Option<String>,
    /// The student's own name for the file, where the platform's holds it.
    pub file: Option<String>,
    /// The same for the files in a folder, by the names that they have there.
    pub files: BTreeMap<String, String>,
    pub is_late: bool,
    /// What the hand-in is named after, which for group work is the group.
    pub title: Option<String>,
    /// Whether it is known to be group work.
    pub is_teams: bool,
    pub is_in_doubt: bool,
    /// The one in force for its download. Empty if there is none.
    pub worksheet: Arc<Worksheet>,
}

pub fn label(parent: &str, node: &Node, naming: &Naming) -> Option<Label> {
    moodle(&node.name)
        .or_else(|| eclass(parent, &node.name))
        .or_else(|| canvas(node, naming))
        .or_else(|| classroom(parent, node))
}

fn plain(origin: Origin, account: &str) -> Label {
    Label {
        worksheet: Arc::default(),
        origin,
        account: account.to_owned(),
        id: None,
        name: None,
        file: None,
        files: BTreeMap::new(),
        is_late: false,
        title: None,
        is_teams: false,
        is_in_doubt: false,
    }
}

fn moodle(name: &str) -> Option<Label> {
    static NAME: LazyLock<Regex> =
        LazyLock::new(|| pattern(r"^((.*?)(?:_([0-9]+))?_assignsubmission_[a-z]+)(?:_(.+)|_)?$"));
    let found = NAME.captures(name)?;
    let file = found.get(4).map(|file| file.as_str().to_owned());
    let folder = if file.is_some() { &found[1] } else { name };
    // In group work, those who are in no group share a folder that has no number.
    let account = found.get(3).map_or(&found[2], |number| number.as_str());
    let origin = Origin::Moodle { participant: account.to_owned(), folder: folder.to_owned() };
    let title = Some(found[2].to_owned());
    Some(Label {
        name: title.clone(),
        title,
        file,
        is_teams: found.get(3).is_none(),
        ..plain(origin, account)
    })
}

fn eclass(parent: &str, name: &str) -> Option<Label> {
    static NAME: LazyLock<Regex> =
        LazyLock::new(|| pattern(r"^(.*?)(?:[ _](\S*[0-9]\S*))?[ _]+\(([^()]+)\)((?:\.\w+)*)$"));
    if !is_download(parent) {
        return None;
    }
    let found = NAME.captures(name)?;
    Some(Label {
        id: found.get(2).map(|id| id.as_str().to_owned()),
        name: Some(found[1].to_owned()),
        title: Some(name[..found.get(2).or(found.get(1))?.end()].to_owned()),
        // eClass keeps only the ending, and numbers the files when there are several.
        file: Some(format!("1{}", &found[4])),
        ..plain(Origin::Eclass { username: found[3].to_owned() }, &found[3])
    })
}

/// The student's name and the file's may both hold numbers, so there can be several ways to read
/// it.
fn canvas(node: &Node, naming: &Naming) -> Option<Label> {
    static REST: LazyLock<Regex> = LazyLock::new(|| {
        pattern(r"^(LATE_)?([0-9]+|anon_[[:alnum:]]{5})_(?:([0-9]+)_(.+)|((?:text|link)\.html))$")
    });
    if matches!(node.content, Content::Folder(_)) {
        return None;
    }
    let name_end = node
        .name
        .find(|c: char| c.is_uppercase() || !(c.is_alphanumeric() || c == '_'))
        .unwrap_or(node.name.len());
    let starts =
        [0].into_iter().chain(node.name[..name_end].match_indices('_').map(|(at, _)| at + 1));
    let readings = starts.filter_map(|start| REST.captures(&node.name[start..]));
    let file =
        |found: &Captures| found.get(4).or(found.get(5)).map(|file| file.as_str().to_owned());
    let found = readings.min_by_key(|found| {
        let has_long_numbers =
            found[2].len() > 2 && found.get(3).is_none_or(|attachment| attachment.len() > 2);
        (
            found.get(1).is_none(),
            file(found).is_none_or(|file| naming.fits(&file).is_empty()),
            !has_long_numbers,
        )
    });
    let found = found?;
    let origin = Origin::Canvas { user: found[2].to_owned() };
    Some(Label { file: file(&found), is_late: found.get(1).is_some(), ..plain(origin, &found[2]) })
}

fn classroom(parent: &str, node: &Node) -> Option<Label> {
    if !is_download(parent) {
        return None;
    }
    let user = node.name.strip_prefix(parent.strip_suffix("submissions")?)?;
    (!node.children().is_empty())
        .then(|| plain(Origin::Classroom { repository: node.name.clone() }, user))
}

impl Label {
    /// The student's own row of Moodle's worksheet. A group's number may be some other
    /// participant's too.
    pub fn own_row(&self, is_for_team: bool) -> Option<&Participant> {
        let Origin::Moodle { participant: number, .. } = &self.origin else { return None };
        if !is_for_team {
            return self.worksheet.participant(number);
        }
        self.worksheet
            .members(self.title.as_ref()?)
            .into_iter()
            .find(|member| member.number == *number)
    }

    /// Takes what eClass's index says of the hand-in `node`.
    pub fn correct_by(&mut self, row: &eclass::Row, node: &Node, naming: &Naming) {
        if let Some(id) = &row.id {
            // A student's file is named with the id. A group's is named by the group.
            let digits = |text: &str| text.replace(|c: char| !c.is_ascii_digit(), "");
            self.is_teams = !id.is_empty() && self.id.as_deref().map(digits) != Some(digits(id));
            self.id = Some(id.clone()).filter(|id| !id.is_empty());
        }
        self.name = row.name.clone().or(self.name.take());
        // A single file that fits no exercise keeps a name that says nothing, and so is tried on
        // all.
        self.file = row
            .files
            .get(&node.name)
            .filter(|name| !naming.fits(name).is_empty())
            .cloned()
            .or(self.file.take());
        (self.files, self.is_in_doubt) = (row.files.clone(), row.is_in_doubt);
    }
}
