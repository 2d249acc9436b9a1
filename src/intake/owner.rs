//! Decides whose each hand-in is.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use super::hand_in::{HandIn, Owner, Route};
use super::names::{self, Naming};
use super::platform::Label;
use super::roster::Roster;
use crate::model::{Notice, Origin, Participant, id_key};

pub fn find_owners(hand_ins: &mut [HandIn], naming: &Naming, roster: &Roster) {
    let found = owners(hand_ins, naming, roster);
    for (hand_in, owner) in hand_ins.iter_mut().zip(found) {
        hand_in.owner = owner;
    }
}

/// In the order of `hand_ins`.
fn owners(hand_ins: &[HandIn], naming: &Naming, roster: &Roster) -> Vec<Option<Owner>> {
    // Flat downloads spread an account's files over several hand-ins, and a reply may name nobody.
    let mut ids_of_account = BTreeMap::<&str, Vec<String>>::new();
    let mut latest_first = Vec::from_iter(hand_ins);
    latest_first.sort_by_key(|it| (Reverse(it.arrival.time), it.is_outdated, &it.delivery.input));
    for hand_in in latest_first {
        let (account, id) = match &hand_in.route {
            Route::Platform(label) => {
                let given = label.id.clone().filter(|id| roster.find(id).is_some());
                let listed = given.or_else(|| listed_for(label, roster)).or(label.id.clone());
                (
                    &label.account,
                    listed
                        .or_else(|| roster.by_name(label.name.as_ref()?))
                        .or_else(|| written_id(hand_in)),
                )
            }
            Route::Mail(mail) => (&mail.from, naming.read_subject(&mail.subject).map(|(id, _)| id)),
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
    let owner = |hand_in: &HandIn| {
        let (mut group, mut is_meant, mut notice) = (None, false, None);
        let has_fit = hand_in.items.iter().any(|item| !item.fits.is_empty());
        let id = match &hand_in.route {
            Route::Unknown => return None,
            Route::Folder(name) => roster
                .by_account(name)
                .filter(|_| roster.find(name).is_none())
                .unwrap_or(name.clone()),
            Route::Migrated(attempt) => attempt.student.id.clone(),
            Route::Packed(name) => {
                is_meant = !hand_in.path.ends_with(name);
                let own = names::is_id(name).then(|| name.clone());
                let within = || names::id_within(name).map(String::from);
                own.or_else(|| written_id(hand_in)).or_else(within).unwrap_or_else(|| name.clone())
            }
            Route::Loose(folder) if has_fit => {
                is_meant = true;
                let own = || names::is_id(folder).then(|| folder.clone());
                named_id(hand_in)
                    .or_else(own)
                    .or_else(|| written_id(hand_in))
                    .unwrap_or_else(|| folder.clone())
            }
            Route::Loose(_) => {
                let name = &hand_in
                    .items
                    .first()
                    .filter(|item| names::is_source(&item.file.name))?
                    .file
                    .name;
                is_meant = names::says_nothing(name);
                let own =
                    Some(names::stem(name)).filter(|stem| names::is_id(stem)).map(String::from);
                own.or_else(|| written_id(hand_in).filter(|_| is_meant))?
            }
            Route::Platform(label) => {
                is_meant = true;
                let is_sure = |id: &String| {
                    listed_for(label, roster).as_ref() == Some(id)
                        || label.name.as_ref().and_then(|name| roster.by_name(name)).as_ref()
                            == Some(id)
                };
                match ids_of_account[&*label.account].first() {
                    // A copied file must not put one student's work in the place of another's.
                    Some(id) if accounts_of_id[&id_key(id)].len() > 1 && !is_sure(id) => {
                        notice = Some(Notice::SharedId {
                            student: label.account.clone(),
                            other: id.clone(),
                        });
                        label.account.clone()
                    }
                    id => id.unwrap_or(&label.account).clone(),
                }
            }
            Route::Mail(mail) => match naming.read_subject(&mail.subject) {
                Some((id, named_group)) => {
                    (group, is_meant) = (named_group, true);
                    id
                }
                None => {
                    let has_work =
                        hand_in.items.iter().any(|item| item.may_be_work(naming.exercises));
                    is_meant = has_fit || !naming.has_subject();
                    let earlier = &ids_of_account[&*mail.from];
                    let usual = earlier
                        .first()
                        .filter(|first| earlier.iter().all(|id| id == *first))
                        .cloned();
                    let known =
                        named_id(hand_in).or_else(|| roster.by_account(&mail.from)).or(usual);
                    let known = known.or_else(|| only_listed_id(&mail.subject, roster));
                    let guessed = || {
                        written_id(hand_in).or_else(|| Some(mail.from.clone())).filter(|_| is_meant)
                    };
                    known.or_else(guessed).filter(|_| has_work)?
                }
            },
        };
        let label = if let Route::Platform(label) = &hand_in.route { Some(label) } else { None };
        let email = label.and_then(|label| participant_of(label)?.email.clone());
        let doubt = label
            .filter(|label| label.is_in_doubt)
            .map(|_| Notice::RowInDoubt { student: id.clone() });
        Some(Owner {
            id,
            group,
            is_meant,
            notice: doubt.or(notice),
            team: None,
            email,
            has_origin: true,
        })
    };
    hand_ins.iter().map(owner).collect()
}

/// The id that the worksheet or the roster gives to the account.
fn listed_for(label: &Label, roster: &Roster) -> Option<String> {
    participant_of(label)
        .and_then(|it| listed_id(it, roster))
        .or_else(|| roster.by_account(&label.account))
}

fn participant_of(label: &Label) -> Option<&Participant> {
    label
        .worksheet
        .participant(&label.account)
        .filter(|_| matches!(label.origin, Origin::Moodle { .. }))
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
