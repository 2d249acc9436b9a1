//! A message in the right place is not enough: it has to mean the right thing, and stand alone.

use std::collections::BTreeSet;

use foldhash::HashSet;

use super::answer::Answer;
use super::candidate::{Candidate, Labelling, Message, Sighting, Understanding};
use super::candidates::topic;
use super::check::{Check, Found};
use super::key::Key;
use crate::model::Question;

pub fn questions(check: &Check, all_keys: &[Key]) -> Found {
    let placement = check.placement;
    let right = || placement.spoken().filter(|(_, sighting)| !sighting.agreement.is_miss());
    let messages =
        || right().filter_map(|(candidate, sighting)| Some((candidate, candidate.message.as_ref()?, sighting)));
    let contested = contested_texts(check, all_keys);
    let confirmed: BTreeSet<usize> = messages()
        .filter(|(_, message, _)| message.understanding == Understanding::Confirmed)
        .map(|(_, message, _)| message.outcome)
        .collect();
    let occurring: BTreeSet<usize> =
        placement.schedule.occasions.iter().filter_map(|occasion| outcome(&occasion.due.answer)).collect();

    // A line that is understood to say something else says no more than that.
    let mut understood = HashSet::default();
    for other in check.reading.placements.iter().filter(|other| !other.key.messages.is_empty()) {
        let confirmed = other.spoken().filter(|(speaker, _)| speaker.traits.labelling == Labelling::Own);
        understood.extend(confirmed.map(|(_, sighting)| (other.run_of(sighting), sighting.line)));
    }
    let speakers = placement.by_speaker().into_iter().map(|(index, _)| &placement.candidates[index]);
    let speakers: Vec<&Candidate> = speakers.filter(|_| check.is_choice()).collect();

    let mut found = Found::new();
    for (candidate, message, sighting) in messages() {
        let is_settled = match message.understanding {
            Understanding::Confirmed => !contested.contains(placement.key.messages[message.outcome].text()),
            // If every other outcome is confirmed, the message for this one can mean nothing else.
            Understanding::Unknown => {
                let is_the_rest = occurring.len() > 1 && occurring.difference(&confirmed).eq([&message.outcome]);
                is_the_rest
                    && !understood.contains(&(placement.run_of(sighting), sighting.line))
                    && contested.is_empty()
                    && !candidate.traits.is_combination
                    && message.wording.contains(char::is_alphabetic)
            }
            Understanding::Doubtful | Understanding::Contested(_) => false,
        };
        let question = if is_settled {
            contradiction(&speakers, message, sighting)
        } else {
            Some(does_it_mean(check, all_keys, message))
        };
        found.extend(question.map(|question| (placement.run_of(sighting), check.ask_about(question, sighting))));
    }
    found
}

fn outcome(answer: &Answer) -> Option<usize> {
    if let Answer::Outcome(outcome) = answer { Some(*outcome) } else { None }
}

/// The reference's messages for a key's topic, in the order of its statements.
fn topic_texts<'k>(key: &'k Key, all_keys: &'k [Key]) -> Vec<&'k str> {
    let rivals = topic(key, all_keys).1.into_iter().map(|rival| rival.messages[0]);
    key.messages.iter().copied().chain(rivals).map(|pattern| pattern.text()).collect()
}

/// The reference's messages that two of the program's wordings seem to say, for different outcomes.
/// Both wordings are asked about, or the program with the two swapped could pass as well.
fn contested_texts<'k>(check: &Check<'k>, all_keys: &'k [Key]) -> BTreeSet<&'k str> {
    let mut contested = BTreeSet::new();
    for placement in &check.reading.placements {
        for (index, _) in placement.by_speaker() {
            if let Some(Message { understanding: Understanding::Contested(statement), .. }) =
                placement.candidates[index].message
            {
                contested.insert(topic_texts(placement.key, all_keys)[statement]);
            }
        }
    }
    contested
}

fn does_it_mean(check: &Check, all_keys: &[Key], message: &Message) -> Question {
    let key = check.placement.key;
    let mut rivals: Vec<String> = match check.is_choice() {
        true => key.messages.iter().map(|pattern| pattern.text().to_owned()).collect(),
        false => all_keys
            .iter()
            .filter(|other| other.messages.len() == 1)
            .map(|other| other.messages[0].text().to_owned())
            .collect(),
    };
    let expected = key.messages[message.outcome].text().to_owned();
    rivals.retain(|rival| *rival != expected);
    Question::Means { wording: message.wording.clone(), words: message.words.clone(), expected, rivals }
}

/// A question, if the same window also has a line with which the program states another outcome at other times.
fn contradiction(speakers: &[&Candidate], message: &Message, sighting: &Sighting) -> Option<Question> {
    let says_otherwise = |candidate: &&&Candidate| {
        candidate
            .sighting_on(sighting.occasion)
            .is_some_and(|other| other.agreement.is_miss() && other.line != sighting.line)
    };
    let rival = speakers.iter().find(says_otherwise)?.message.as_ref()?;
    Some(Question::Rival { wording: message.wording.clone(), rival: rival.wording.clone() })
}
