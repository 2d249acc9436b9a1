//! Decides whose each hand-in is.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use super::hand_in::{HandIn, Owner, Route};
use super::names::{self, Naming};
use super::platform::Label;
use super::roster::Roster;
use crate::model::{Envelope, Notice, Origin, Participant, id_key};

pub fn find_owners(hand_ins: &mut [HandIn], naming: &Naming, roster: &Roster) {
    let accounts = Accounts::of(hand_ins, naming, roster);
    let owners = Vec::from_iter(hand_ins.iter().map(|hand_in| accounts.owner_of(hand_in)));
    for (hand_in, owner) in hand_ins.iter_mut().zip(owners) {
        hand_in.owner = owner;
    }
}

/// What all the hand-ins together say about each platform account and mail address. One alone may
/// say too little: a flat download spreads an account's files over several, and a reply may name
/// nobody.
struct Accounts<'a> {
    naming: &'a Naming<'a>,
    roster: &'a Roster,
    /// The latest is first.
    ids_of_account: BTreeMap<&'a str, Vec<String>>,
    /// Only platforms' accounts, by the key of their latest id.
    accounts_of_id: BTreeMap<String, BTreeSet<&'a str>>,
}

impl<'a> Accounts<'a> {
    fn of(hand_ins: &'a [HandIn], naming: &'a Naming, roster: &'a Roster) -> Self {
        let mut latest_first = Vec::from_iter(hand_ins);
        latest_first
            .sort_by_key(|it| (Reverse(it.arrival.time), it.is_outdated, &it.delivery.input));
        let mut ids_of_account = BTreeMap::<&str, Vec<String>>::new();
        for hand_in in latest_first {
            let (account, id) = match &hand_in.route {
                Route::Platform(label) => (&label.account, id_on_platform(hand_in, label, roster)),
                Route::Mail(mail) => {
                    (&mail.from, naming.read_subject(&mail.subject).map(|(id, _)| id))
                }
                _ => continue,
            };
            ids_of_account.entry(account).or_default().extend(id);
        }
        let mut accounts_of_id = BTreeMap::<String, BTreeSet<&str>>::new();
        for hand_in in hand_ins {
            if let Route::Platform(label) = &hand_in.route
                && let Some(id) = ids_of_account[&*label.account].first()
            {
                accounts_of_id.entry(id_key(id)).or_default().insert(&label.account);
            }
        }
        Self { naming, roster, ids_of_account, accounts_of_id }
    }

    fn owner_of(&self, hand_in: &HandIn) -> Option<Owner> {
        match &hand_in.route {
            Route::Unknown => None,
            Route::Folder(name) if self.roster.find(name).is_some() => {
                Some(owner(name.clone(), false))
            }
            Route::Folder(name) => {
                Some(owner(self.roster.by_account(name).unwrap_or(name.clone()), false))
            }
            Route::Migrated(attempt) => Some(owner(attempt.student.id.clone(), false)),
            Route::Packed(name) => Some(archive_owner(hand_in, name)),
            Route::Loose(folder) => loose_file_owner(hand_in, folder),
            Route::Platform(label) => Some(self.platform_owner(label)),
            Route::Mail(mail) => self.mail_owner(hand_in, mail),
        }
    }

    fn platform_owner(&self, label: &Label) -> Owner {
        let account = &label.account;
        let mut found = owner(account.clone(), true);
        found.email = participant_of(label).and_then(|participant| participant.email.clone());
        if let Some(id) = self.ids_of_account[account.as_str()].first() {
            let by_name = label.name.as_ref().and_then(|name| self.roster.by_name(name));
            let is_sure = [listed_for(label, self.roster), by_name].contains(&Some(id.clone()));
            let is_shared = self.accounts_of_id[&id_key(id)].len() > 1;
            // A copied file must not put one student's work in the place of another's.
            if is_shared && !is_sure {
                found.notice =
                    Some(Notice::SharedId { student: account.clone(), other: id.clone() });
            } else {
                found.id = id.clone();
            }
        }
        if label.is_in_doubt {
            found.notice = Some(Notice::RowInDoubt { student: found.id.clone() });
        }
        found
    }

    fn mail_owner(&self, hand_in: &HandIn, mail: &Envelope) -> Option<Owner> {
        if let Some((id, group)) = self.naming.read_subject(&mail.subject) {
            return Some(Owner { group, ..owner(id, true) });
        }
        if !hand_in.items.iter().any(|item| item.may_be_work(self.naming.exercises)) {
            return None;
        }
        let is_meant = has_fitting_file(hand_in) || !self.naming.has_subject();
        let known = named_id(hand_in)
            .or_else(|| self.roster.by_account(&mail.from))
            .or_else(|| self.only_id_of(&mail.from))
            .or_else(|| only_listed_id(&mail.subject, self.roster));
        match known {
            Some(id) => Some(owner(id, is_meant)),
            None if is_meant => Some(owner(written_id(hand_in).unwrap_or(mail.from.clone()), true)),
            None => None,
        }
    }

    /// `None` if the address's mail names several students, or none.
    fn only_id_of(&self, address: &str) -> Option<String> {
        let (first, others) = self.ids_of_account[address].split_first()?;
        others.iter().all(|id| id == first).then(|| first.clone())
    }
}

fn owner(id: String, is_meant: bool) -> Owner {
    Owner { id, is_meant, has_origin: true, ..Owner::default() }
}

fn archive_owner(hand_in: &HandIn, name: &str) -> Owner {
    let id = if names::is_id(name) {
        Some(name.to_owned())
    } else {
        written_id(hand_in).or_else(|| names::id_within(name).map(String::from))
    };
    owner(id.unwrap_or(name.to_owned()), !hand_in.path.ends_with(name))
}

fn loose_file_owner(hand_in: &HandIn, folder: &str) -> Option<Owner> {
    if has_fitting_file(hand_in) {
        let id = named_id(hand_in)
            .or_else(|| names::is_id(folder).then(|| folder.to_owned()))
            .or_else(|| written_id(hand_in));
        return Some(owner(id.unwrap_or(folder.to_owned()), true));
    }
    let name = &hand_in.items.first()?.file.name;
    if !names::is_source(name) {
        return None;
    }
    let (stem, says_nothing) = (names::stem(name), names::says_nothing(name));
    if names::is_id(stem) {
        Some(owner(stem.to_owned(), says_nothing))
    } else if says_nothing {
        Some(owner(written_id(hand_in)?, true))
    } else {
        None
    }
}

/// Whether it has a file whose name fits an exercise.
fn has_fitting_file(hand_in: &HandIn) -> bool {
    hand_in.items.iter().any(|item| !item.fits.is_empty())
}

/// The surest source comes first.
fn id_on_platform(hand_in: &HandIn, label: &Label, roster: &Roster) -> Option<String> {
    let on_roster = label.id.clone().filter(|id| roster.find(id).is_some());
    on_roster
        .or_else(|| listed_for(label, roster))
        .or_else(|| label.id.clone())
        .or_else(|| roster.by_name(label.name.as_ref()?))
        .or_else(|| written_id(hand_in))
}

/// The id that the worksheet or the roster gives to the account.
fn listed_for(label: &Label, roster: &Roster) -> Option<String> {
    participant_of(label)
        .and_then(|it| listed_id(it, roster))
        .or_else(|| roster.by_account(&label.account))
}

fn participant_of(label: &Label) -> Option<&Participant> {
    match label.origin {
        Origin::Moodle { .. } => label.worksheet.participant(&label.account),
        _ => None,
    }
}

pub fn listed_id(participant: &Participant, roster: &Roster) -> Option<String> {
    let by_email = || roster.by_account(participant.email.as_ref()?);
    participant.id.clone().or_else(by_email).or_else(|| roster.by_name(participant.name.as_ref()?))
}

fn named_id(hand_in: &HandIn) -> Option<String> {
    hand_in.items.iter().flat_map(|item| &item.fits).find_map(|fit| fit.id.clone())
}

/// The id that the student wrote in a file's name or at its top.
fn written_id(hand_in: &HandIn) -> Option<String> {
    named_id(hand_in).or_else(|| hand_in.items.iter().find_map(|item| item.header_id.clone()))
}

/// For a subject that follows no pattern.
fn only_listed_id(subject: &str, roster: &Roster) -> Option<String> {
    let words = subject.split(|c: char| !c.is_alphanumeric());
    let listed: BTreeSet<_> =
        words.filter(|word| names::is_id(word) && roster.find(word).is_some()).collect();
    listed.first().filter(|_| listed.len() == 1).map(|&id| id.to_owned())
}
