//! Finds who shares a hand-in that a team made on a learning platform.

use super::hand_in::{HandIn, Owner, Route};
use super::owner::listed_id;
use super::roster::Roster;
use crate::model::{Notice, Origin, Participant, id_key};

/// The hand-in once for each of its owners.
pub fn shared_out<'d>(hand_in: HandIn<'d>, roster: &Roster) -> Vec<HandIn<'d>> {
    let (Route::Platform(label), Some(sender)) = (&hand_in.route, &hand_in.owner) else {
        return vec![hand_in];
    };
    let team = label.title.clone().unwrap_or_default();
    let is_moodle = matches!(label.origin, Origin::Moodle { .. });
    let member = |id: String, participant: Option<&Participant>| {
        let mut own = label.clone();
        let is_sender = !is_moodle && id_key(&id) == id_key(&sender.id);
        own.name = participant.and_then(|it| it.name.clone()).or(own.name.filter(|_| is_sender));
        if let (Origin::Moodle { participant: number, .. }, Some(participant)) =
            (&mut own.origin, participant)
        {
            number.clone_from(&participant.number);
        }
        let email = participant.and_then(|it| it.email.clone());
        // eClass takes a grade only for the one who handed in, and gives it to the group itself.
        let owner = Owner {
            id,
            team: Some(team.clone()),
            email,
            has_origin: is_moodle || is_sender,
            notice: None,
            ..sender.clone()
        };
        HandIn { route: Route::Platform(own), owner: Some(owner), ..hand_in.clone() }
    };
    let on_worksheet = if is_moodle { label.worksheet.members(&team) } else { Vec::new() };
    if !on_worksheet.is_empty() {
        let id = |it: &Participant| listed_id(it, roster).unwrap_or_else(|| it.number.clone());
        return on_worksheet
            .into_iter()
            .map(|participant| member(id(participant), Some(participant)))
            .collect();
    }
    let on_roster = if team.is_empty() || roster.by_name(&team).is_some() {
        Vec::new()
    } else {
        roster.members(&team)
    };
    if on_roster.iter().any(|id| is_moodle || id_key(id) == id_key(&sender.id)) {
        return on_roster.into_iter().map(|id| member(id, None)).collect();
    }
    let unknown = label.is_teams.then(|| Notice::TeamUnknown { student: sender.id.clone(), team });
    let owner = Owner { notice: unknown.or(sender.notice.clone()), ..sender.clone() };
    vec![HandIn { owner: Some(owner), ..hand_in }]
}
