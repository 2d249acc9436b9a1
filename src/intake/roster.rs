//! The class list, from CSV or a spreadsheet as people save them.

use std::collections::HashMap;

use anyhow::{Context, Result, bail, ensure};
use jiff::Timestamp;

use super::extensions::Extensions;
use super::names::safe_id;
use super::table::{heading_key, is_footer, on_one_line, plain_id, tables};
use crate::model::{Assignment, Deadline, KeptFile, Notice, Student, eclass_spelling, id_key};
use crate::terminal::say;
use crate::text::{fold, sound};

#[derive(Clone, Copy, PartialEq)]
enum Column {
    Id,
    Name,
    Surname,
    Group,
    Team,
    Email,
    Username,
}

/// As [`heading_key`] gives them. Of two columns for one thing, the one named earlier here is read.
const HEADINGS: [(Column, &str); 7] = [
    (
        Column::Id,
        "αμ am αεμ aem αριθμοσμητρωου αρμητρωου μητρωο studentid studentnumber registrationnumber idnumber sisuserid id \
         identifier",
    ),
    (
        Column::Name,
        "ονοματεπωνυμο fullname studentname student ονομα onoma firstname givenname name",
    ),
    (Column::Surname, "επωνυμο επιθετο surname lastname familyname"),
    (
        Column::Group,
        "ομαδα omada group groups ομαδεσ ομαδεσχρηστων usergroups labgroup section τμημα",
    ),
    (Column::Team, "team ομαδαεργασιασ"),
    (Column::Email, "email emailaddress mail"),
    (Column::Username, "username ονομαχρηστη ονομαχρηστηusername github githubusername"),
];

#[derive(PartialEq)]
pub struct Entry {
    pub id: String,
    pub name: Option<String>,
    pub group: Option<String>,
    team: Option<String>,
    pub email: Option<String>,
    pub username: Option<String>,
    pub extension: Option<Timestamp>,
    /// Whether the extension's column names no assignment.
    pub is_extension_general: bool,
}

#[derive(Default)]
pub struct Roster {
    pub entries: Vec<Entry>,
    pub notices: Vec<Notice>,
    by_id: HashMap<String, usize>,
    /// `None` where several students share the key.
    by_account: HashMap<String, Option<usize>>,
    by_name: HashMap<String, Option<usize>>,
    by_team: HashMap<String, Vec<usize>>,
}

/// A row, with where its columns are.
struct Row<'r> {
    number: u64,
    cells: &'r [String],
    places: &'r [Vec<usize>; HEADINGS.len()],
}

impl Row<'_> {
    /// Platforms write a dash for nothing.
    fn at(&self, place: usize) -> Option<String> {
        self.cells.get(place).filter(|cell| !cell.is_empty() && *cell != "-").cloned()
    }

    fn cell(&self, column: Column) -> Option<String> {
        self.at(*self.places[column as usize].first()?)
    }

    fn accounts(&self) -> impl Iterator<Item = String> {
        [Column::Email, Column::Username]
            .into_iter()
            .flat_map(|it| &self.places[it as usize])
            .filter_map(|&at| self.at(at))
    }
}

impl Roster {
    /// `first_name` is what the assignment was called when the roster was given.
    pub fn read(file: &KeptFile, assignment: &Assignment, first_name: &str) -> Result<Self> {
        Self::read_for(file, Some((assignment, first_name)))
    }

    pub fn without_extensions(file: &KeptFile) -> Result<Self> {
        Self::read_for(file, None)
    }

    pub fn students_in(file: &KeptFile) -> Result<Vec<Student>> {
        let student = |Entry { id, name, group, email, username, .. }| Student {
            id,
            name,
            group,
            email,
            username,
            ..Student::default()
        };
        Ok(Self::without_extensions(file)?.entries.into_iter().map(student).collect())
    }

    fn read_for(file: &KeptFile, assignment: Option<(&Assignment, &str)>) -> Result<Self> {
        let read = || {
            let tables = tables(&file.content.bytes, on_one_line)?;
            // The wrong delimiter leaves fewer known headings.
            let headed = tables.iter().rev().filter_map(|table| {
                let at = table.iter().position(|(_, row)| id_column(row).is_some())?;
                Some(&table[at..])
            });
            let known =
                |row| HEADINGS.iter().map(|(column, _)| columns(row, *column).len()).sum::<usize>();
            let table = headed.max_by_key(|table| known(&table[0].1));
            Self::from_rows(table.with_context(|| say!("roster-no-id-column"))?, assignment)
        };
        read().with_context(|| say!("roster-unusable", path = file.path))
    }

    fn from_rows(
        table: &[(u64, Vec<String>)],
        assignment: Option<(&Assignment, &str)>,
    ) -> Result<Self> {
        let headings = &table[0].1;
        let places = HEADINGS.map(|(column, _)| columns(headings, column));
        let extensions =
            assignment.map(|(own, first_name)| Extensions::among(headings, own, first_name));
        let extensions = extensions.unwrap_or_default();
        let deadline = assignment.and_then(|(assignment, _)| assignment.deadline.as_ref());
        let mut roster = Self::default();
        for (number, cells) in
            table[1..].iter().filter(|(_, row)| row != headings && !is_footer(row))
        {
            let row = Row { number: *number, cells, places: &places };
            let Some(mut entry) = roster.entry_in(&row, headings.len())? else { continue };
            let filled = |places: &[usize]| places.iter().find_map(|&place| row.at(place));
            let own = filled(&extensions.own);
            entry.is_extension_general = own.is_none();
            entry.extension =
                roster.extension(own.or(filled(&extensions.general)), &row, deadline)?;
            for &place in extensions.unclear.iter().filter(|&&place| row.at(place).is_some()) {
                roster.note_once(Notice::ExtensionUnread { heading: headings[place].clone() });
            }
            match roster.find(&entry.id) {
                Some(earlier) if *earlier == entry => {}
                Some(_) => bail!(say!("roster-id-twice", number, id = entry.id)),
                None => roster.add(entry, row.accounts()),
            }
        }
        ensure!(!roster.entries.is_empty(), say!("roster-empty"));
        Ok(roster)
    }

    /// `None` for a row that is no student's.
    fn entry_in(&mut self, row: &Row, headings: usize) -> Result<Option<Entry>> {
        let number = row.number;
        let name = Vec::from_iter(
            [Column::Surname, Column::Name].into_iter().filter_map(|it| row.cell(it)),
        )
        .join(" ");
        let Some(id) = row.cell(Column::Id) else {
            // A platform's list of users holds its teachers too.
            if let Some(username) = row.cell(Column::Username) {
                self.notices.push(Notice::NoId {
                    row: number,
                    name: if name.is_empty() { username } else { name },
                });
                return Ok(None);
            }
            let is_blank = name.is_empty() || fold(&name) == "points possible";
            ensure!(is_blank, say!("roster-no-id", number, name));
            return Ok(None);
        };
        ensure!(
            row.cells.iter().skip(headings).all(String::is_empty),
            say!("roster-too-many-cells", number)
        );
        let id = plain_id(&id, number)?;
        Ok(Some(Entry {
            id,
            name: Some(name).filter(|name| !name.is_empty()),
            group: row.cell(Column::Group),
            team: row.cell(Column::Team),
            email: row.cell(Column::Email).filter(|address| address.contains('@')),
            username: row.cell(Column::Username),
            extension: None,
            is_extension_general: false,
        }))
    }

    fn extension(
        &mut self,
        written: Option<String>,
        row: &Row,
        deadline: Option<&Deadline>,
    ) -> Result<Option<Timestamp>> {
        let Some(written) = written else { return Ok(None) };
        let Some(deadline) = deadline else {
            self.note_once(Notice::NoDeadline);
            return Ok(None);
        };
        let problem = || say!("roster-extension-form", number = row.number, written);
        Deadline::last_moment(&written, &deadline.zone).with_context(problem).map(Some)
    }

    fn note_once(&mut self, notice: Notice) {
        if !self.notices.contains(&notice) {
            self.notices.push(notice);
        }
    }

    fn add(&mut self, entry: Entry, accounts: impl Iterator<Item = String>) {
        let index = self.entries.len();
        let enter = |keys: &mut HashMap<String, Option<usize>>, key| {
            keys.entry(key)
                .and_modify(|known| *known = known.filter(|&known| known == index))
                .or_insert(Some(index));
        };
        let respelled = entry.username.as_deref().map(eclass_spelling);
        for account in accounts.chain(respelled) {
            enter(&mut self.by_account, account.to_lowercase());
        }
        if let Some(name) = &entry.name {
            enter(&mut self.by_name, name_key(name));
        }
        // A platform lists all of a student's groups in one cell.
        for team in entry.team.iter().chain(&entry.group).flat_map(|names| names.split(',')) {
            self.by_team.entry(name_key(team)).or_default().push(index);
        }
        self.by_id.insert(id_key(&entry.id), index);
        self.entries.push(entry);
    }

    pub fn find(&self, id: &str) -> Option<&Entry> {
        Some(&self.entries[*self.by_id.get(&id_key(id))?])
    }

    /// An id as the results spell it.
    pub fn spelling(&self, id: &str) -> String {
        self.find(id).map_or_else(|| safe_id(id), |entry| entry.id.clone())
    }

    /// The id of the one student with this address or user name.
    pub fn by_account(&self, account: &str) -> Option<String> {
        Some(self.entries[(*self.by_account.get(&account.to_lowercase())?)?].id.clone())
    }

    /// The id of the one student with this name, in either order and either alphabet.
    pub fn by_name(&self, name: &str) -> Option<String> {
        Some(self.entries[(*self.by_name.get(&name_key(name))?)?].id.clone())
    }

    /// The ids of those in the team or group of this name, in either alphabet.
    pub fn members(&self, team: &str) -> Vec<String> {
        let mut found = self.by_team.get(&name_key(team)).cloned().unwrap_or_default();
        found.dedup();
        found.into_iter().map(|index| self.entries[index].id.clone()).collect()
    }
}

fn name_key(name: &str) -> String {
    let key = |word: &str| if word.contains(char::is_numeric) { fold(word) } else { sound(word) };
    let mut words: Vec<_> = name
        .split(|c: char| !c.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .map(key)
        .collect();
    words.sort();
    words.join(" ")
}

pub(super) fn id_column(headings: &[String]) -> Option<usize> {
    columns(headings, Column::Id).first().copied()
}

/// Whether it is that of a column which says who the student is.
pub(super) fn is_roster_heading(heading: &str) -> bool {
    let key = heading_key(heading);
    HEADINGS.iter().any(|(_, known)| known.split(' ').any(|known| known == key))
}

/// Where the headings of a column are, the best first.
fn columns(row: &[String], column: Column) -> Vec<usize> {
    let keys: Vec<String> = row.iter().map(|cell| heading_key(cell)).collect();
    HEADINGS[column as usize]
        .1
        .split(' ')
        .filter_map(|heading| keys.iter().position(|key| key == heading))
        .collect()
}
