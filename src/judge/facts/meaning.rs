//! A message in the right place is not enough: it has to mean the right thing.

use std::collections::{BTreeMap, BTreeSet};

use foldhash::HashSet;

use super::candidate::{Labelling, Message, Understanding};
use super::candidates::topic;
use super::check::{Check, Found};
use super::key::Key;
use crate::model::Question;

pub fn questions(check: &Check, all_keys: &[Key]) -> Found {
    let placement = check.placement;
    let right = || {
        placement.chosen_observations().filter(|(_, observation)| !observation.agreement.is_miss())
    };
    let messages = || {
        right().filter_map(|(candidate, observation)| {
            Some((candidate, candidate.message.as_ref()?, observation))
        })
    };
    let contested = contested_texts(check, all_keys);
    // The outcomes that occur, and that no understood line states.
    let mut left: BTreeSet<usize> =
        placement.schedule.occasions.iter().filter_map(|each| each.due.answer.outcome()).collect();
    let is_a_choice = left.len() > 1;
    for (_, message, _) in
        messages().filter(|(_, message, _)| message.understanding == Understanding::Confirmed)
    {
        left.remove(&message.outcome);
    }
    // A line that is understood to say something else says no more than that.
    let mut understood = HashSet::default();
    for other in check.reading.placements.iter().filter(|other| !other.key.messages.is_empty()) {
        let confirmed = other
            .chosen_observations()
            .filter(|(chosen_candidate, _)| chosen_candidate.traits.labelling == Labelling::Own);
        understood.extend(
            confirmed.map(|(_, observation)| (other.run_of(observation), observation.line)),
        );
    }

    let (mut found, mut unknown, mut parts) = (Found::new(), Vec::new(), BTreeMap::new());
    for (candidate, message, observation) in messages() {
        let is_settled = match message.understanding {
            Understanding::Confirmed => {
                !contested.contains(placement.key.messages[message.outcome].text())
            }
            // If every other outcome is confirmed, the message for this one can mean nothing else.
            Understanding::Unknown => {
                is_a_choice
                    && left.iter().eq([&message.outcome])
                    && !understood.contains(&(placement.run_of(observation), observation.line))
                    && contested.is_empty()
                    && !candidate.traits.is_combination
                    && message.wording.contains(char::is_alphabetic)
            }
            Understanding::Doubtful | Understanding::Contested(_) => false,
        };
        if is_settled {
            continue;
        }
        if message.understanding == Understanding::Unknown {
            let wording = message.wording.to_lowercase();
            parts.entry(wording.clone()).or_insert_with(|| does_it_mean(check, all_keys, message));
            unknown.push((wording, observation));
        } else {
            found.push((
                placement.run_of(observation),
                check.ask_about(does_it_mean(check, all_keys, message), observation),
            ));
        }
    }
    // One yes settles all of the program's unknown words for the fact.
    for (wording, said) in unknown {
        let question = match parts.len() {
            1 => parts[&wording].clone(),
            _ => Question::MeanAll {
                parts: parts.values().cloned().collect(),
                own: parts.range(..wording).count(),
            },
        };
        found.push((placement.run_of(said), check.ask_about(question, said)));
    }
    found
}

/// The reference's messages that two of the program's wordings seem to say, for different outcomes.
/// Both wordings are asked about, or the program with the two swapped could pass as well.
fn contested_texts<'k>(check: &Check<'k>, all_keys: &'k [Key]) -> BTreeSet<&'k str> {
    let mut contested = BTreeSet::new();
    for placement in &check.reading.placements {
        for (index, _) in placement.by_chosen_candidate() {
            let Some(message) = &placement.candidates[index].message else { continue };
            if let Understanding::Contested(statement) = message.understanding {
                let rivals =
                    topic(placement.key, all_keys).1.into_iter().map(|rival| rival.messages[0]);
                let mut statements = placement.key.messages.iter().copied().chain(rivals);
                contested.extend(statements.nth(statement).map(|pattern| pattern.text()));
            }
        }
    }
    contested
}

fn does_it_mean(check: &Check, all_keys: &[Key], message: &Message) -> Question {
    let key = check.placement.key;
    let expected = key.messages[message.outcome].text().to_owned();
    let mut rivals = key.messages.clone();
    if !check.is_choice() {
        rivals = all_keys
            .iter()
            .filter(|other| other.messages.len() == 1)
            .map(|other| other.messages[0])
            .collect();
    }
    let rivals = rivals
        .iter()
        .map(|pattern| pattern.text().to_owned())
        .filter(|rival| *rival != expected)
        .collect();
    Question::Means {
        wording: message.wording.clone(),
        words: message.words.clone(),
        expected,
        rivals,
    }
}
