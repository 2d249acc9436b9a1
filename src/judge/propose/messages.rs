//! Proposes choices and messages: the lines that say something by being printed in some cases only.

use std::collections::BTreeSet;

use toml::Table;

use super::groups::Group;
use super::lines::Printed;
use super::proposed::{Proposed, Unchecked};
use super::{names, patterns};
use crate::judge::words::{Idea, Part, Role, has_role, ideas, is_complaint, is_hint};
use crate::model::Shape;

/// A choice with more outcomes is not named after them.
const MOST_OUTCOMES_IN_A_NAME: usize = 4;
const LONGEST_NAME: usize = 40;

struct Message<'g> {
    group: &'g Group,
    wording: String,
    parts: Vec<Part>,
    ideas: Vec<Idea>,
    /// Whether a fact's value is printed in these lines and in no others.
    has_own_value: bool,
}

pub struct Messages<'p> {
    printed: &'p Printed<'p>,
    is_greek: bool,
    /// The facts with values too, since a message may become their `none`.
    pub facts: Vec<Proposed>,
    pub asks_again: Option<String>,
    pub unchecked: Vec<(String, Unchecked)>,
}

pub fn propose<'p>(printed: &'p Printed, groups: &[Group], values: Vec<Proposed>, is_greek: bool) -> Messages<'p> {
    let mut proposal = Messages { printed, is_greek, facts: values, asks_again: None, unchecked: Vec::new() };
    let mut messages: Vec<Message> = groups.iter().filter_map(|group| proposal.message(group)).collect();
    // "Found at 3" says no more than its value. "Loss: 3" does, where there is "Profit: 3" too.
    let is_needed: Vec<bool> = messages
        .iter()
        .map(|message| !message.has_own_value || messages.iter().any(|other| says_more_than_its_value(message, other)))
        .collect();
    let mut is_needed = is_needed.into_iter();
    messages.retain(|_| is_needed.next().unwrap_or_default());
    // A menu confirms what it did in words of its own. A reply to a question has an opposite.
    let is_confirmation = |message: &Message| {
        printed.has_menu
            && !is_complaint(&message.parts)
            && !message.has_own_value
            && !messages.iter().any(|other| is_other_answer(other, message))
    };
    let mut are_confirmations = messages.iter().map(is_confirmation).collect::<Vec<_>>().into_iter();
    for message in messages.extract_if(.., |_| are_confirmations.next().unwrap_or_default()) {
        proposal.unchecked.push((format!("“{}”", message.wording), Unchecked::Courtesy));
    }
    while !messages.is_empty() {
        let chosen = proposal.outcomes_with_first(&messages);
        let outcomes: Vec<Message> = chosen
            .into_iter()
            .rev()
            .map(|index| messages.remove(index))
            .collect::<Vec<_>>()
            .into_iter()
            .rev()
            .collect();
        match &outcomes[..] {
            [message] => proposal.add_message(message),
            _ => proposal.add_choice(&outcomes),
        }
    }
    proposal
}

fn says_more_than_its_value(message: &Message, other: &Message) -> bool {
    // "Not prime, as 3 divides it" has all the words of "prime".
    let is_its_affirmation = !is_complaint(&other.parts)
        && other.ideas.iter().all(|idea| message.ideas.iter().any(|own| idea.agrees(own).is_some()));
    message.group.places.is_disjoint(&other.group.places)
        && are_opposites(message, other)
        && (other.has_own_value || is_its_affirmation)
}

/// Whether two replies answer one question: they are opposites, and neither refuses anything.
fn is_other_answer(other: &Message, message: &Message) -> bool {
    let follows_a_change = message.parts.iter().any(Part::is_value) && is_complaint(&other.parts);
    !std::ptr::eq(message, other) && are_opposites(message, other) && !follows_a_change
}

fn are_opposites(one: &Message, other: &Message) -> bool {
    one.ideas.iter().any(|idea| idea.contradicts(&other.ideas)) || (is_hint(&one.parts) && is_hint(&other.parts))
}

impl Messages<'_> {
    /// `None` for lines that are always printed, or that only introduce a value.
    fn message<'g>(&mut self, group: &'g Group) -> Option<Message<'g>> {
        let (lines, first) = (&self.printed.lines, &self.printed.lines[group.lines[0]]);
        let (wording, parts) = (first.wording(), first.parts());
        let facts_here: Vec<&Proposed> =
            self.facts.iter().filter(|fact| fact.lines.contains(&group.lines[0])).collect();
        let has_own_value =
            facts_here.iter().any(|fact| fact.lines.iter().all(|line| group.lines.binary_search(line).is_ok()));
        let in_a_fact = |line: usize| self.facts.iter().any(|fact| fact.lines.contains(&line));
        let introduces =
            |&line: &usize| lines.get(line + 1).is_some_and(|next| !next.follows_a_prompt) && in_a_fact(line + 1);
        let is_only_with = |fact: &Proposed| fact.lines.iter().all(|&line| group.places.contains(&lines[line].place()));
        let is_heading = facts_here.is_empty()
            && (group.lines.iter().all(introduces) && self.facts.iter().any(is_only_with) && !is_complaint(&parts)
                || wording.ends_with(':') && !group.lines.iter().any(|&line| lines[line].leads_to_same_prompt));
        let is_always = group.is_once_a_case() && group.lines.len() == self.printed.cases.len();
        let is_it = |none: &toml::Value| {
            *none == wording.as_str().into()
                || none.as_array().is_some_and(|all| all.contains(&wording.as_str().into()))
        };
        let is_a_none = self.facts.iter().any(|fact| fact.keys.get("none").is_some_and(is_it));
        if first.constants.is_empty() || is_heading || is_always || is_a_none {
            self.unchecked.extend(
                (is_always && facts_here.is_empty() && !is_heading && first.filled_gaps().is_empty())
                    .then(|| (format!("“{wording}”"), Unchecked::Always)),
            );
            return None;
        }
        Some(Message { group, ideas: ideas(&parts), wording, parts, has_own_value })
    }

    /// The indexes of the messages that make one choice with the first, which is among them.
    fn outcomes_with_first(&self, messages: &[Message]) -> Vec<usize> {
        let first = &messages[0];
        if first.group.is_once_a_case() {
            let chosen = self.sharing_out_the_cases(messages);
            if chosen.len() > 1 {
                return chosen;
            }
        }
        // In a loop, the outcomes are the messages that answer the same kind of input.
        let is_alternative = |other: &Message| {
            let are_rows = (first.group.is_repeated || other.group.is_repeated)
                && !is_complaint(&first.parts)
                && !is_complaint(&other.parts);
            are_rows && !first.group.places.is_disjoint(&other.group.places)
                || are_opposites(first, other)
                    && (first.group.places.is_disjoint(&other.group.places) || !first.group.is_once_a_case())
        };
        let are_replies_of_a_menu =
            |other: &Message| self.printed.has_menu && (is_complaint(&first.parts) || is_complaint(&other.parts));
        (0..messages.len())
            .filter(|&index| {
                index == 0 || (is_alternative(&messages[index]) && !are_replies_of_a_menu(&messages[index]))
            })
            .collect()
    }

    /// The first message, and others such that each case has exactly one. A case with a complaint may have none.
    fn sharing_out_the_cases(&self, messages: &[Message]) -> Vec<usize> {
        let lines = &self.printed.lines;
        let rank_in_turn = |message: &Message| {
            lines[..message.group.lines[0]]
                .iter()
                .rev()
                .take_while(|line| line.place() == lines[message.group.lines[0]].place())
                .count()
        };
        let likeness = |other: &Message| {
            other.ideas.iter().filter(|idea| messages[0].ideas.iter().any(|own| idea.agrees(own).is_some())).count()
        };
        let mut others: Vec<usize> =
            (1..messages.len()).filter(|&index| messages[index].group.is_once_a_case()).collect();
        others.sort_by_key(|&index| {
            (
                rank_in_turn(&messages[index]).abs_diff(rank_in_turn(&messages[0])),
                std::cmp::Reverse(likeness(&messages[index])),
            )
        });
        let (mut chosen, mut covered) = (vec![0], messages[0].group.cases());
        for index in others {
            if covered.is_disjoint(&messages[index].group.cases()) {
                covered.extend(messages[index].group.cases());
                chosen.push(index);
            }
        }
        let has_only_a_complaint = |case: usize| {
            lines.iter().rfind(|line| line.case == case).is_none_or(|last| has_role(&last.parts(), Role::Complaint))
        };
        chosen.sort_unstable();
        if (0..self.printed.cases.len()).all(|case| covered.contains(&case) || has_only_a_complaint(case)) {
            chosen
        } else {
            vec![0]
        }
    }

    fn add_choice(&mut self, outcomes: &[Message]) {
        let lines: Vec<&[usize]> = outcomes.iter().map(|outcome| &outcome.group.lines[..]).collect();
        let Some((patterns, aids)) = patterns::for_messages(self.printed, &lines) else {
            return self.unchecked.push((format!("“{}”", outcomes[0].wording), Unchecked::NoPattern));
        };
        let wordings: Vec<String> = outcomes.iter().map(|outcome| outcome.wording.clone()).collect();
        let mut outcome_names: Vec<String> =
            wordings.iter().map(|wording| names::of_outcome(wording, &wordings)).collect();
        let mut name = match outcomes.len() {
            ..=MOST_OUTCOMES_IN_A_NAME => outcome_names.join(if self.is_greek { " ή " } else { " or " }),
            _ => names::of_shared_words(&wordings),
        };
        let denies = |outcome: &Message| has_role(&outcome.parts, Role::Negation) || has_role(&outcome.parts, Role::No);
        if let [first, second] = outcomes
            && denies(first) != denies(second)
            && (are_opposites(first, second) || first.ideas.is_empty() || second.ideas.is_empty())
        {
            name = names::of_text(if denies(first) { &second.wording } else { &first.wording });
            outcome_names =
                outcomes.iter().map(|outcome| if denies(outcome) { "no" } else { "yes" }.to_owned()).collect();
        }
        let mut choice = Table::new();
        for (outcome, pattern) in outcome_names.into_iter().zip(patterns) {
            choice.insert(names::unused(&outcome, |name| choice.contains_key(name)), pattern);
        }
        let mut keys = Table::from_iter([("choice".to_owned(), choice.into())]);
        keys.extend(aids);
        keys.extend(self.only_names_a_number(outcomes).then(|| ("or_ask".to_owned(), true.into())));
        let name = if name.chars().count() > LONGEST_NAME { names::of_shared_words(&wordings) } else { name };
        self.facts.push(Proposed { name, keys, lines: lines.concat().into_iter().collect(), ..Proposed::default() });
    }

    /// Whether each outcome always follows one number of its own, as the name in "Day 4 (Thursday)" does.
    fn only_names_a_number(&self, outcomes: &[Message]) -> bool {
        let number_in = |&index: &usize| {
            let line = &self.printed.lines[index];
            let is_checked =
                self.facts.iter().any(|fact| fact.shape == Some(Shape::Number) && fact.lines.contains(&index));
            line.filled_gaps().into_iter().next().filter(|_| is_checked).map(|gap| &line.text[gap])
        };
        let has_one_number = |outcome: &Message| {
            let numbers: Option<BTreeSet<&str>> = outcome.group.lines.iter().map(number_in).collect();
            numbers.is_some_and(|numbers| numbers.len() == 1)
        };
        outcomes.iter().all(has_one_number)
    }

    fn add_message(&mut self, message: &Message) {
        let (lines, group) = (&self.printed.lines, message.group);
        let complains = is_complaint(&message.parts);
        if message.has_own_value {
            return;
        }
        if !complains && (has_role(&message.parts, Role::Courtesy) || group.cases().len() == self.printed.cases.len()) {
            return self.unchecked.push((format!("“{}”", message.wording), Unchecked::Courtesy));
        }
        let Some((mut patterns, aids)) = patterns::for_messages(self.printed, &[&group.lines]) else {
            return self.unchecked.push((format!("“{}”", message.wording), Unchecked::NoPattern));
        };
        let pattern = patterns.remove(0);
        let cases_of = |fact: &Proposed| fact.lines.iter().map(|&line| lines[line].case).collect::<BTreeSet<_>>();
        let stands_for = |fact: &&mut Proposed| {
            let is_single = fact.shape.is_some_and(|shape| !shape.is_collection()) && !fact.keys.contains_key("none");
            is_single
                && cases_of(fact).is_disjoint(&group.cases())
                && cases_of(fact).len() + group.lines.len() == self.printed.cases.len()
        };
        // A mean is what a missing test turns into `nan`, so it is the fact to watch.
        let has_decimals = |fact: &&mut Proposed| fact.decimals > 0;
        if let Some(fact) =
            self.facts.iter_mut().filter(|_| aids.is_empty()).filter(stands_for).rev().max_by_key(has_decimals)
        {
            fact.keys.insert("none".to_owned(), pattern);
            return;
        }
        let asks_again = has_role(&message.parts, Role::Complaint)
            && !self.printed.has_menu
            && group.lines.iter().all(|&line| lines[line].leads_to_same_prompt);
        if asks_again && self.asks_again.is_none() && aids.is_empty() {
            self.asks_again = pattern.as_str().map(String::from);
        }
        // A message that is the whole reply is surely required. One beside other results may be the solution's own idea.
        let has_other_results = group
            .places
            .iter()
            .all(|place| self.facts.iter().any(|fact| fact.lines.iter().any(|&line| lines[line].place() == *place)));
        let is_for_empty_list = self
            .facts
            .iter()
            .any(|fact| fact.shape.is_some_and(Shape::is_collection) && cases_of(fact).is_disjoint(&group.cases()));
        let is_optional = asks_again
            || (has_other_results && group.is_once_a_case())
            || (self.printed.has_menu && !complains)
            || (is_for_empty_list && !self.printed.has_menu && !has_role(&message.parts, Role::Complaint));
        let mut keys = Table::from_iter([("message".to_owned(), pattern)]);
        keys.extend(aids);
        keys.extend(is_optional.then(|| ("or_ask".to_owned(), true.into())));
        self.facts.push(Proposed {
            name: names::of_text(&message.wording),
            keys,
            lines: group.lines.iter().copied().collect(),
            ..Proposed::default()
        });
    }
}
