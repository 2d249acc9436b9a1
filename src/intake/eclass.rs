//! The `index.html` of an Open eClass download, which has the true ids, the times and the files'
//! own names.
//!
//! eClass writes students' comments into that page unescaped, so a comment could hide or imitate
//! rows. The page is therefore cut at the start of every row before it is parsed. No true row can
//! then be hidden, and an imitation shows as a second row for the same hand-in.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::sync::LazyLock;

use html5gum::{Token, Tokenizer};
use jiff::civil::DateTime;
use regex::Regex;

use super::names::{is_download, name_from};
use crate::model::{Content, Node, file_name};
use crate::text::{decode, pattern};

#[derive(Clone, Default, PartialEq)]
pub struct Row {
    pub name: Option<String>,
    /// Empty if the student has none.
    pub id: Option<String>,
    /// In the server's zone.
    pub time: Option<DateTime>,
    /// The student's name for each file, by the name that it has in the download.
    pub files: BTreeMap<String, String>,
    /// Whether rows disagree about this hand-in. It then holds only what they agree on.
    pub is_in_doubt: bool,
}

#[derive(Default)]
struct Cell {
    text: String,
    /// Each link's target and text.
    links: Vec<(String, String)>,
}

/// By the name of the hand-in's file or folder.
pub fn rows(download: &Node) -> HashMap<String, Row> {
    static MARKED: LazyLock<Regex> = LazyLock::new(|| pattern(r#"<tr class=["']sep["']"#));
    static ANY: LazyLock<Regex> = LazyLock::new(|| pattern(r"<tr\b"));
    let index = download
        .children()
        .iter()
        .find(|node| node.name == "index.html" && is_download(&download.name));
    let Some(Content::Text(page)) = index.map(|node| &node.content) else { return HashMap::new() };
    let page = decode(&page.bytes);
    let row_start = if MARKED.is_match(&page) { &MARKED } else { &ANY };
    let present: HashSet<_> = download.children().iter().map(|node| &node.name).collect();
    let parsed = row_start.split(&page).skip(1).map(|piece| (row(piece), piece.contains("<tr")));
    let parsed: Vec<_> = parsed
        .map(|(row, has_comment)| (row.filter(|it| present.contains(&it.0)), has_comment))
        .collect();
    let mut counts = HashMap::<&String, usize>::new();
    for (name, _) in parsed.iter().flat_map(|(row, _)| row) {
        *counts.entry(name).or_default() += 1;
    }

    // A row is sure if no comment can reach it: it comes first, or after a true row that has none.
    let (mut found, mut is_sure) = (HashMap::<String, (Row, bool)>::new(), true);
    for (row, has_comment) in &parsed {
        let is_true = is_sure || row.as_ref().is_some_and(|(name, _)| counts[name] == 1);
        if let Some((name, row)) = row {
            let (known, is_known_sure) =
                found.entry(name.clone()).or_insert((row.clone(), is_sure));
            match (*is_known_sure, is_sure) {
                (true, _) => {}
                (false, true) => (*known, *is_known_sure) = (row.clone(), true),
                (false, false) => known.keep_what_agrees(row),
            }
        }
        is_sure = is_true && !has_comment;
    }
    found.into_iter().map(|(name, (row, _))| (name, row)).collect()
}

impl Row {
    fn keep_what_agrees(&mut self, other: &Self) {
        self.is_in_doubt |= self != other;
        self.name.take_if(|name| other.name.as_ref() != Some(name));
        self.id.take_if(|id| other.id.as_ref() != Some(id));
        self.time.take_if(|time| other.time != Some(*time));
        self.files.retain(|stored, name| other.files.get(stored) == Some(name));
    }
}

/// The columns are the name, the id, the files and the time.
fn row(piece: &str) -> Option<(String, Row)> {
    let cells = cells(piece);
    let at = cells.iter().position(|cell| !cell.links.is_empty())?;
    let text = |column: usize| cells[..at].get(column).map(|cell| cell.text.trim().to_owned());
    let last_part = |path: &str| name_from(file_name(path).trim().as_bytes());
    let mut files: BTreeMap<_, _> =
        cells[at].links.iter().map(|(to, name)| (last_part(to), last_part(name))).collect();
    // Older versions show the download's name once more.
    files.retain(|stored, name| stored != name && !name.is_empty());
    let time = cells[at + 1..].iter().find_map(|cell| cell.text.trim().parse().ok());
    let hand_in = name_from(cells[at].links[0].0.split('/').next()?.as_bytes());
    Some((
        hand_in,
        Row {
            name: text(0).filter(|name| !name.is_empty()),
            id: text(1),
            time,
            files,
            is_in_doubt: false,
        },
    ))
}

/// The cells of the row that `piece` starts in.
fn cells(piece: &str) -> Vec<Cell> {
    let (mut cells, mut is_in_link) = (Vec::<Cell>::new(), false);
    for token in Tokenizer::new(piece).flatten() {
        match (token, cells.last_mut()) {
            (Token::EndTag(tag), _) if tag.name == b"tr" => break,
            (Token::StartTag(tag), _) if tag.name == b"td" => cells.push(Cell::default()),
            (Token::StartTag(tag), Some(cell)) if tag.name == b"a" => {
                let target = tag.attributes.get(b"href".as_slice()).map(|target| decode(target));
                cell.links.push((target.unwrap_or_default(), String::new()));
                is_in_link = true;
            }
            (Token::EndTag(_), _) => is_in_link = false,
            (Token::String(text), Some(cell)) => {
                let link = if is_in_link { cell.links.last_mut() } else { None };
                link.map_or(&mut cell.text, |(_, name)| name).push_str(&decode(&text));
            }
            _ => {}
        }
    }
    cells
}
