//! How learning platforms name each student's part of a download.

use std::collections::HashMap;
use std::sync::LazyLock;

use jiff::civil::DateTime;
use regex::Regex;

use super::names::{self, pattern};
use super::node::{Content, Node};
use crate::model::Origin;
use crate::text::decode;

pub struct Label {
    pub origin: Origin,
    /// What the platform calls the student; the id of last resort.
    pub account: String,
    /// The registration number, where the platform gives it.
    pub id: Option<String>,
    pub name: Option<String>,
    /// The student's own name for the file, where the platform's holds it.
    pub file: Option<String>,
    pub is_late: bool,
}

/// Whether a folder's own name marks it as a download.
pub fn is_download(name: &str) -> bool {
    static ECLASS: LazyLock<Regex> = LazyLock::new(|| pattern(r"(^|_)work_[0-9]+$"));
    ECLASS.is_match(names::stem(name)) || name.ends_with("-submissions")
}

pub fn label(parent: &str, node: &Node) -> Option<Label> {
    moodle(&node.name)
        .or_else(|| eclass(parent, &node.name))
        .or_else(|| canvas(node))
        .or_else(|| classroom(parent, node))
}

fn plain(origin: Origin, account: &str) -> Label {
    Label { origin, account: account.to_owned(), id: None, name: None, file: None, is_late: false }
}

fn moodle(name: &str) -> Option<Label> {
    static NAME: LazyLock<Regex> = LazyLock::new(|| pattern(r"^((.*?)_([0-9]+)_assignsubmission_[a-z]+)(?:_(.+)|_)?$"));
    let found = NAME.captures(name)?;
    let file = found.get(4).map(|file| file.as_str().to_owned());
    let folder = if file.is_some() { &found[1] } else { name };
    let origin = Origin::Moodle { participant: found[3].to_owned(), folder: folder.to_owned() };
    Some(Label { name: Some(found[2].to_owned()), file, ..plain(origin, &found[3]) })
}

fn eclass(parent: &str, name: &str) -> Option<Label> {
    static NAME: LazyLock<Regex> =
        LazyLock::new(|| pattern(r"^(.*?)(?:[ _](\S*[0-9]\S*))?[ _]+\(([^()]+)\)((?:\.\w+)*)$"));
    let found = NAME.captures(name).filter(|_| is_download(parent))?;
    Some(Label {
        id: found.get(2).map(|id| id.as_str().to_owned()),
        name: Some(found[1].to_owned()),
        // eClass keeps only the ending, and numbers the files when there are several.
        file: Some(format!("1{}", &found[4])),
        ..plain(Origin::Eclass { username: found[3].to_owned() }, &found[3])
    })
}

fn canvas(node: &Node) -> Option<Label> {
    static NAME: LazyLock<Regex> = LazyLock::new(|| {
        pattern(
            r"^(?:[\p{Ll}\p{Lo}][\p{Ll}\p{Lo}0-9]*_)?(LATE_)?([0-9]+|anon_[[:alnum:]]{5})_(?:[0-9]+_(.+)|((?:text|link)\.html))$",
        )
    });
    let found = NAME.captures(&node.name).filter(|_| !matches!(node.content, Content::Folder(_)))?;
    let file = found.get(3).or(found.get(4)).map(|file| file.as_str().to_owned());
    let origin = Origin::Canvas { user: found[2].to_owned() };
    Some(Label { file, is_late: found.get(1).is_some(), ..plain(origin, &found[2]) })
}

fn classroom(parent: &str, node: &Node) -> Option<Label> {
    let user = node.name.strip_prefix(parent.strip_suffix("submissions")?).filter(|_| is_download(parent))?;
    (!node.children().is_empty()).then(|| plain(Origin::Classroom { repository: node.name.clone() }, user))
}

/// The server's local time of each hand-in that an eClass `index.html` links to, by its file or folder.
pub fn eclass_times(download: &Node) -> HashMap<String, DateTime> {
    static ROW: LazyLock<Regex> = LazyLock::new(|| {
        pattern(r#"(?s)href=["']([^"'/]+).*?>\s*([0-9]{4}-[0-9]{2}-[0-9]{2} [0-9]{2}:[0-9]{2}:[0-9]{2})\s*<"#)
    });
    let index = download.children().iter().find(|node| node.name == "index.html" && is_download(&download.name));
    let Some(Content::Text(page)) = index.map(|node| &node.content) else { return HashMap::new() };
    let row = |row: &str| ROW.captures(row).and_then(|found| Some((found[1].to_owned(), found[2].parse().ok()?)));
    decode(page).split("<tr").filter_map(row).collect()
}
