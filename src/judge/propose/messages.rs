//! Drafts choices and messages: the lines that say something by being printed at some times only.

use std::collections::{BTreeSet, HashSet};

use super::draft::{Drafts, Subject};
use super::fields::Unchecked;
use super::forms::Form;
use super::lines::{Line, Printed};
use super::{echoes, names, patterns};
use crate::judge::words::{Idea, Part, Role, has_role, ideas, is_complaint, is_hint};

/// Cases and turns.
type Moments = BTreeSet<(usize, usize)>;

struct Message<'a> {
    form: &'a Form,
    /// The first that has this form.
    line: &'a Line,
    parts: Vec<Part>,
    ideas: Vec<Idea>,
    /// The indexes of the facts whose values stand in its lines.
    facts: Vec<usize>,
}

impl Message<'_> {
    fn is_complaint(&self) -> bool {
        is_complaint(&self.parts)
    }

    fn is_in_a_loop(&self) -> bool {
        self.line.is_before_a_read || !self.form.is_once_a_case()
    }

    /// Whether both deny the same, as "it is not prime" and "not a prime" do.
    fn says_the_same(&self, other: &Self) -> bool {
        let words = |message: &Self| -> Vec<(String, bool)> {
            message.ideas.iter().map(|idea| (idea.word.plain.clone(), idea.is_denied)).collect()
        };
        let denies = |message: &Self| has_role(&message.parts, Role::Negation);
        denies(self) && denies(other) && !self.ideas.is_empty() && words(self) == words(other)
    }

    fn is_opposite(&self, other: &Self) -> bool {
        self.ideas.iter().any(|idea| idea.contradicts(&other.ideas))
            || (is_hint(&self.parts) && is_hint(&other.parts))
    }

    /// Whether they are never printed together, or each is in some rows of a table.
    fn is_alternative(&self, other: &Self) -> bool {
        let are_rows = self.form.is_table || other.form.is_table;
        !std::ptr::eq(self, other)
            && (are_rows || self.form.moments.is_disjoint(&other.form.moments))
    }

    /// Whether they give the same fact's value with other words, as "9:05 am" and "9:05 pm" do.
    fn is_variant(&self, other: &Self) -> bool {
        let lacks =
            |one: &Self, other: &Self| one.ideas.iter().any(|idea| !idea.is_among(&other.ideas));
        self.facts.iter().any(|fact| other.facts.contains(fact))
            && self.is_alternative(other)
            && (lacks(self, other) || lacks(other, self))
    }

    /// "Prime" and "not prime" do. "Not found" only stands in for the value of "found at 3", and
    /// "saved" only confirms.
    fn answers_the_same_question(&self, other: &Self) -> bool {
        let is_no_answer = |one: &Self, other: &Self| {
            let stands_in = one.facts.is_empty() && !other.facts.is_empty() && one.is_complaint();
            stands_in || (one.line.is_before_a_read && has_role(&one.parts, Role::Courtesy))
        };
        self.is_alternative(other)
            && self.is_opposite(other)
            && !is_no_answer(self, other)
            && !is_no_answer(other, self)
    }

    /// Whether both may be outcomes of one choice.
    fn belongs_with(&self, other: &Self) -> bool {
        let only_refuses = |one: &Self, other: &Self| {
            one.is_complaint() && one.line.is_before_a_read && !other.line.is_before_a_read
        };
        if only_refuses(self, other) || only_refuses(other, self) {
            false
        } else if self.is_opposite(other) || self.is_variant(other) {
            true
        } else if self.facts.is_empty() != other.facts.is_empty() {
            false
        } else if self.is_in_a_loop() || other.is_in_a_loop() {
            // Each complaint of a dialogue is about something else.
            self.line.after == other.line.after && !self.is_complaint() && !other.is_complaint()
        } else {
            true
        }
    }
}

pub fn draft(printed: &Printed, forms: &[Form], drafts: &mut Drafts) {
    let fact_lines: Vec<HashSet<usize>> =
        drafts.facts.iter().map(|fact| fact.lines().into_iter().collect()).collect();
    let mut all = Vec::new();
    for form in forms {
        let line = &printed.lines[form.lines[0]];
        let facts: Vec<usize> = (0..fact_lines.len())
            .filter(|&fact| fact_lines[fact].contains(&form.lines[0]))
            .collect();
        let is_a_sign = facts.is_empty() && line.wording().contains(|c| !"* ".contains(c));
        if line.has_words() || is_a_sign {
            all.push(Message {
                form,
                line,
                parts: line.parts(),
                ideas: ideas(&line.parts()),
                facts,
            });
        }
    }
    let mut messages = Vec::<&Message>::new();
    for message in &all {
        let is_repeat = !message.form.is_table
            && messages.iter().any(|other| other.form.moments == message.form.moments);
        match if is_repeat {
            Some(Unchecked::Repeat)
        } else {
            why_unchecked(printed, message, &all, drafts)
        } {
            None => messages.push(message),
            // A line with values is listed by them.
            Some(reason) if message.line.values.is_empty() => {
                drafts.unchecked.push((message.line.quoted(), reason))
            }
            Some(_) => {}
        }
    }
    while !messages.is_empty() {
        let outcomes = take_outcomes(printed, &mut messages);
        match outcomes[..] {
            [message] if message.facts.is_empty() => add_message(printed, message, drafts),
            [_] => {}
            _ => add_choice(&outcomes, drafts),
        }
    }
}

/// Why a form says nothing by being there, if it does not.
fn why_unchecked(
    printed: &Printed,
    message: &Message,
    all: &[Message],
    drafts: &Drafts,
) -> Option<Unchecked> {
    let (form, cases) = (message.form, printed.screens.len());
    let is_in_every_case = form.cases().len() == cases;

    let is_heading = message.line.values.is_empty()
        && message.line.text.ends_with(':')
        && !message.is_complaint();
    if is_heading {
        return Some(Unchecked::Repeat);
    }
    if all.iter().any(|other| message.answers_the_same_question(other)) {
        return None;
    }
    if is_in_every_case && form.is_once_a_case() {
        return Some(Unchecked::Always);
    }
    if !message.facts.is_empty() {
        let mut variants = Vec::new();
        for (index, other) in all.iter().enumerate() {
            if std::ptr::eq(message, other) || message.is_variant(other) {
                variants.extend(other.form.lines.iter().map(|&line| (&printed.lines[line], index)));
            }
        }
        let is_alone = variants.len() == form.lines.len();
        return (is_alone || echoes::names_a_choice(printed, &variants))
            .then_some(Unchecked::Repeat);
    }
    if is_in_every_case && !form.is_table && occasions(printed, message) == form.moments {
        return Some(Unchecked::Always);
    }
    if message.is_complaint() {
        return None;
    }
    if drafts.facts.iter().any(|fact| moments(printed, &fact.lines()) == form.moments) {
        return Some(Unchecked::Repeat);
    }
    // At the end, "accepted" or "well done" may be an answer. A menu confirms what it did in words
    // of its own.
    let is_courtesy = has_role(&message.parts, Role::Courtesy) && message.line.is_before_a_read;
    (is_courtesy || (has_menu(printed) && !drafts.facts.is_empty())).then_some(Unchecked::Courtesy)
}

fn moments(printed: &Printed, lines: &[usize]) -> Moments {
    lines.iter().map(|&line| printed.lines[line].moment()).collect()
}

/// When a message in a loop could have been printed: after each read like those before it, but the
/// one that ends the loop.
fn occasions(printed: &Printed, message: &Message) -> Moments {
    let mut occasions = message.form.moments.clone();
    let reads: HashSet<_> = occasions
        .iter()
        .filter(|(_, turn)| *turn > 0)
        .map(|&(case, turn)| printed.screens[case].read_before(turn))
        .collect();
    for (case, screen) in printed.screens.iter().enumerate() {
        let turns = 1..screen.typed_at.len() + usize::from(!message.line.is_before_a_read);
        occasions.extend(
            turns
                .filter(|&turn| reads.contains(&screen.read_before(turn)))
                .map(|turn| (case, turn)),
        );
    }
    occasions
}

/// Whether the solution offers several options, and goes on after it has answered one.
fn has_menu(printed: &Printed) -> bool {
    let words = printed.prompts.iter().filter(|line| line.values.is_empty());
    let words: HashSet<String> = words
        .flat_map(|line| line.text.split(|c: char| !c.is_alphanumeric()))
        .map(str::to_lowercase)
        .collect();
    let offers = |options: [&str; 3]| options.iter().all(|option| words.contains(*option));
    let goes_on = |line: &Line| {
        line.is_before_a_read && line.turn > 0 && !has_role(&line.parts(), Role::Complaint)
    };
    [["0", "1", "2"], ["1", "2", "3"], ["a", "b", "q"]].into_iter().any(offers)
        && printed.lines.iter().any(goes_on)
}

/// Takes the first message, and those that make one choice with it.
fn take_outcomes<'m, 'a>(
    printed: &Printed,
    messages: &mut Vec<&'m Message<'a>>,
) -> Vec<&'m Message<'a>> {
    let first = messages.remove(0);
    let rank_in_turn = |message: &Message| {
        let earlier = printed.lines[..message.form.lines[0]].iter().rev();
        earlier.take_while(|line| line.moment() == message.line.moment()).count()
    };
    let likeness = |other: &Message| {
        other
            .ideas
            .iter()
            .filter(|idea| first.ideas.iter().any(|own| idea.agrees(own).is_some()))
            .count()
    };
    let mut candidates = messages.clone();
    candidates.sort_by_key(|other| {
        (
            !first.is_opposite(other),
            rank_in_turn(other).abs_diff(rank_in_turn(first)),
            std::cmp::Reverse(likeness(other)),
        )
    });
    let mut outcomes = vec![first];
    for other in candidates {
        if first.belongs_with(other) && outcomes.iter().all(|outcome| outcome.is_alternative(other))
        {
            outcomes.push(other);
        }
    }
    messages.retain(|message| outcomes.iter().all(|outcome| !std::ptr::eq(*outcome, *message)));
    outcomes.sort_by_key(|outcome| outcome.form.lines[0]);
    outcomes
}

fn add_choice(outcomes: &[&Message], drafts: &mut Drafts) {
    // Two branches may say the same in other words.
    let mut groups = Vec::<(&Message, Vec<usize>)>::new();
    for outcome in outcomes {
        match groups.iter_mut().find(|(first, _)| first.says_the_same(outcome)) {
            Some((_, lines)) => lines.extend(&outcome.form.lines),
            None => groups.push((outcome, outcome.form.lines.clone())),
        }
    }
    let (outcomes, lines): (Vec<&Message>, Vec<Vec<usize>>) = groups.into_iter().unzip();
    if outcomes.len() < 2 {
        return;
    }
    let wordings: Vec<String> = outcomes.iter().map(|outcome| outcome.line.wording()).collect();
    let mut outcome_names: Vec<String> =
        wordings.iter().map(|wording| names::of_outcome(wording, &wordings)).collect();
    let mut name = names::of_choice(&outcome_names, &wordings, drafts.words);
    if let Some(yes) = affirming(&outcomes) {
        name = names::of_text(&wordings[yes]);
        outcome_names =
            (0..2).map(|index| if index == yes { "yes" } else { "no" }.to_owned()).collect();
    }
    let mut named = Vec::<(String, Vec<usize>)>::new();
    for (name, lines) in outcome_names.iter().zip(lines) {
        let name = if name.is_empty() { drafts.words.result } else { name };
        let name = names::unused(name, |name| named.iter().any(|(other, _)| other == name));
        named.push((name, lines));
    }
    let fact = drafts.add(name, Subject::Outcomes(named));
    // A word beside a value may be the solution's own idea.
    if outcomes.iter().all(|outcome| !outcome.facts.is_empty())
        && !outcomes[0].is_opposite(outcomes[1])
    {
        fact.set("or_ask", true);
    }
}

/// The index of the outcome that says yes, if there are two and the other says no.
fn affirming(outcomes: &[&Message]) -> Option<usize> {
    let [first, second] = outcomes else { return None };
    let last_word = |outcome: &Message| {
        outcome.parts.last().and_then(Part::word).map(|word| word.plain.clone())
    };
    let denies = |outcome: &Message| {
        has_role(&outcome.parts, Role::Negation) || has_role(&outcome.parts, Role::No)
    };
    let are_opposite =
        first.is_opposite(second) || first.ideas.is_empty() || second.ideas.is_empty();
    match (last_word(first).as_deref(), last_word(second).as_deref()) {
        (Some("1"), Some("0")) => Some(0),
        (Some("0"), Some("1")) => Some(1),
        _ if are_opposite && denies(first) != denies(second) => Some(usize::from(denies(first))),
        _ => None,
    }
}

fn add_message(printed: &Printed, message: &Message, drafts: &mut Drafts) {
    let (mut is_beside_results, mut stands_for_a_list, mut stands_for) = (false, false, None);
    for (index, fact) in drafts.facts.iter().enumerate() {
        let Subject::Values { shape, none, .. } = &fact.subject else { continue };
        let stated = moments(printed, &fact.lines());
        is_beside_results |= message.form.moments.is_subset(&stated);
        if !is_in_its_place(printed, message, &stated) {
            continue;
        }
        stands_for_a_list |= shape.is_collection();
        // A mean is what a missing test turns into `nan`, so it is the fact to watch.
        let is_better = stands_for
            .is_none_or(|best: usize| drafts.facts[best].decimals == 0 && fact.decimals > 0);
        if !shape.is_collection() && none.is_empty() && is_better {
            stands_for = Some(index);
        }
    }
    if let Some(Subject::Values { none, .. }) =
        stands_for.map(|index| &mut drafts.facts[index].subject)
    {
        none.clone_from(&message.form.lines);
        return;
    }
    let (wording, lines) = (message.line.wording(), &message.form.lines);
    let refuses = has_role(&message.parts, Role::Complaint);
    let asks_again = refuses
        && !has_menu(printed)
        && lines.iter().all(|&line| printed.lines[line].is_before_a_read);
    if asks_again && drafts.asks_again.is_none() {
        drafts.asks_again = Some(patterns::message_text(&wording));
    }
    let repeats_its_read = |&line: &usize| {
        let line = &printed.lines[line];
        line.is_before_a_read && printed.screens[line.case].read_before(line.turn + 1) == line.after
    };
    let may_ask_again =
        drafts.has_a_result() && !has_menu(printed) && lines.iter().all(repeats_its_read);
    let fact = drafts
        .add(names::of_text(&wording), Subject::Outcomes(vec![(String::new(), lines.clone())]));
    // A message that is the whole reply is surely required. One beside other results may be the
    // solution's own idea.
    if asks_again
        || may_ask_again
        || (is_beside_results && message.form.is_once_a_case())
        || (stands_for_a_list && !refuses)
    {
        fact.set("or_ask", true);
    }
}

/// Whether a message comes just when a value does not: in all the other cases, or after the same
/// read of a loop.
fn is_in_its_place(printed: &Printed, message: &Message, stated: &Moments) -> bool {
    let (own, cases) =
        (&message.form.moments, stated.iter().map(|(case, _)| *case).collect::<BTreeSet<_>>());
    if message.form.is_once_a_case() && cases.len() == stated.len() {
        return cases.is_disjoint(&message.form.cases())
            && cases.len() + own.len() == printed.screens.len();
    }
    let occasions = occasions(printed, message);
    own.is_disjoint(stated)
        && !occasions.is_disjoint(stated)
        && occasions.iter().all(|moment| stated.contains(moment) || own.contains(moment))
}
