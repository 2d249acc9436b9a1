//! Drafts choices and messages: the lines that say something by being printed at some times only.

use std::collections::{BTreeSet, HashMap, HashSet};

use super::draft::{Drafts, Subject, Unchecked};
use super::forms::Form;
use super::lines::{Line, Printed};
use super::names;
use crate::judge::words::{Idea, Part, Role, has_role, ideas, is_complaint, is_hint};
use crate::model::Site;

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

    fn is_opposite(&self, other: &Self) -> bool {
        self.ideas.iter().any(|idea| idea.contradicts(&other.ideas)) || (is_hint(&self.parts) && is_hint(&other.parts))
    }

    /// Whether both answer one question: never together, or each in some rows of a table.
    fn is_alternative(&self, other: &Self) -> bool {
        let are_rows = self.form.is_table || other.form.is_table;
        !std::ptr::eq(self.form, other.form) && (are_rows || self.form.moments.is_disjoint(&other.form.moments))
    }

    /// Whether they give the same fact's value in other words, as "9:05 am" and "9:05 pm" do.
    fn shares_a_value(&self, other: &Self) -> bool {
        self.facts.iter().any(|fact| other.facts.contains(fact)) && self.is_alternative(other)
    }
}

pub fn draft(printed: &Printed, forms: &[Form], drafts: &mut Drafts) {
    let fact_lines: Vec<HashSet<usize>> = drafts.facts.iter().map(|fact| fact.lines().into_iter().collect()).collect();
    let mut all = Vec::new();
    for form in forms {
        let line = &printed.lines[form.lines[0]];
        let facts: Vec<usize> =
            (0..fact_lines.len()).filter(|&fact| fact_lines[fact].contains(&form.lines[0])).collect();
        let is_outcome = |fact: &usize| matches!(drafts.facts[*fact].subject, Subject::Outcomes(_));
        if (line.has_words() || facts.is_empty() && line.wording().contains(|c| !"* ".contains(c)))
            && !facts.iter().any(is_outcome)
        {
            all.push(Message { form, line, parts: line.parts(), ideas: ideas(&line.parts()), facts });
        }
    }
    let mut messages = Vec::new();
    for message in &all {
        match idleness(printed, message, &all, &messages, drafts) {
            None => messages.push(message),
            // A line with values is listed by them.
            Some(reason) if message.line.values.is_empty() => drafts.unchecked.push((message.line.quoted(), reason)),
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

/// Why a form says nothing by being there, if it does not. `kept` are the earlier ones that do.
fn idleness(
    printed: &Printed,
    message: &Message,
    all: &[Message],
    kept: &[&Message],
    drafts: &Drafts,
) -> Option<Unchecked> {
    let (form, cases) = (message.form, printed.screens.len());
    let has_opposite =
        all.iter().any(|other| message.is_alternative(other) && are_answers_to_one_question(message, other));
    let has_other_words = all.iter().any(|other| message.shares_a_value(other) && message.ideas_differ(other));
    let is_always = form.cases().len() == cases && (form.is_once_a_case() || follows_every_read(printed, message));
    if kept.iter().any(|other| other.form.moments == form.moments && !form.is_table) {
        return Some(Unchecked::Repeat);
    }
    if message.line.values.is_empty() && message.line.text.ends_with(':') && !message.is_complaint() {
        return Some(if is_always { Unchecked::Always } else { Unchecked::Repeat });
    }
    if has_opposite && !(is_always && form.is_once_a_case()) {
        return None;
    }
    if is_always && !has_other_words {
        return Some(Unchecked::Always);
    }
    if !message.facts.is_empty() {
        return (!has_other_words || repeats_a_typed_choice(printed, message, all)).then_some(Unchecked::Repeat);
    }
    let goes_with_a_fact = drafts.facts.iter().any(|fact| {
        let moments: BTreeSet<_> = fact.lines().into_iter().map(|line| printed.lines[line].moment()).collect();
        moments == form.moments
    });
    if goes_with_a_fact && !message.is_complaint() {
        return Some(Unchecked::Repeat);
    }
    // A menu confirms what it did in words of its own.
    let is_menu =
        printed.lines.iter().any(|line| line.is_before_a_read && line.turn > 0) && has_silent_turns(printed, message);
    let is_courtesy = has_role(&message.parts, Role::Courtesy) || is_menu || is_farewell(printed, message);
    (is_courtesy && !message.is_complaint()).then_some(Unchecked::Courtesy)
}

impl Message<'_> {
    fn ideas_differ(&self, other: &Self) -> bool {
        let lacks = |own: &Self, other: &Self| own.ideas.iter().any(|idea| !idea.is_among(&other.ideas));
        lacks(self, other) && lacks(other, self)
    }
}

/// "Not prime, as 3 divides it" answers the question of "prime". "Not found" only stands in for the value of "Found at 3".
fn are_answers_to_one_question(one: &Message, other: &Message) -> bool {
    let stands_in = |message: &Message, valued: &Message| {
        message.facts.is_empty() && !valued.facts.is_empty() && message.is_complaint()
    };
    let confirms = |message: &Message| message.line.is_before_a_read && has_role(&message.parts, Role::Courtesy);
    one.is_opposite(other) && !confirms(one) && !confirms(other) && !stands_in(one, other) && !stands_in(other, one)
}

/// The turns that start with the same reads as a message's own.
fn occasions(printed: &Printed, message: &Message) -> BTreeSet<(usize, usize)> {
    let reads: HashSet<Site> = message.form.lines.iter().map(|&line| printed.lines[line].after).collect();
    let mut moments = BTreeSet::new();
    for (case, screen) in printed.screens.iter().enumerate() {
        for (turn, &at) in screen.typed_at.iter().enumerate() {
            let first = screen.pieces.partition_point(|piece| piece.bytes.start < at);
            if screen.pieces.get(first).is_some_and(|read| reads.contains(&read.site)) {
                moments.insert((case, turn + 1));
            }
        }
    }
    moments.extend(&message.form.moments);
    // The last read of a loop ends it.
    moments.retain(|&(case, turn)| !message.line.is_before_a_read || turn < printed.screens[case].typed_at.len());
    moments
}

fn follows_every_read(printed: &Printed, message: &Message) -> bool {
    !message.form.is_table && occasions(printed, message).is_subset(&message.form.moments)
}

/// Whether the read before a message has replies of several kinds: one that asks for more, or one with a value.
fn has_silent_turns(printed: &Printed, message: &Message) -> bool {
    let replies: HashSet<_> = printed.lines.iter().filter(|line| line.values.is_empty()).map(Line::moment).collect();
    let has_options = printed.screens[0].turns.iter().any(|turn| {
        let options =
            ["1", "2", "3"].map(|number| turn.text.split(|c: char| !c.is_alphanumeric()).any(|word| word == number));
        turn.number < printed.screens[0].typed_at.len() && !options.contains(&false)
    });
    has_options
        && (message.line.is_before_a_read || !occasions(printed, message).iter().all(|moment| replies.contains(moment)))
}

fn is_farewell(printed: &Printed, message: &Message) -> bool {
    message.form.cases().len() == printed.screens.len() && message.form.is_once_a_case()
}

/// Whether a word beside a value only names what was typed, as "Sum" does after a menu's choice.
fn repeats_a_typed_choice(printed: &Printed, message: &Message, all: &[Message]) -> bool {
    let family: Vec<&Message> = all.iter().filter(|other| other.shares_a_value(message)).chain([message]).collect();
    let fits = |typed_at: &dyn Fn(&[&String]) -> Option<usize>| {
        let (mut form_of, mut word_of, mut times) = (HashMap::new(), HashMap::new(), 0);
        for (index, each) in family.iter().enumerate() {
            for line in each.form.lines.iter().map(|&line| &printed.lines[line]) {
                let typed: Vec<&String> = printed.screens[line.case].typed.iter().take(line.turn).flatten().collect();
                let Some(word) = typed_at(&typed).and_then(|at| typed.get(at).copied()) else { return false };
                if *form_of.entry(word).or_insert(index) != index || *word_of.entry(index).or_insert(word) != word {
                    return false;
                }
                times += 1;
            }
        }
        times > family.len()
    };
    (0..4).any(|skip| fits(&|_| Some(skip)) || fits(&|typed| typed.len().checked_sub(skip + 1)))
}

/// Takes the first message, and those that make one choice with it.
fn take_outcomes<'m, 'a>(printed: &Printed, messages: &mut Vec<&'m Message<'a>>) -> Vec<&'m Message<'a>> {
    let first = messages.remove(0);
    let rank_in_turn = |message: &Message| {
        let earlier = printed.lines[..message.form.lines[0]].iter().rev();
        earlier.take_while(|line| line.moment() == message.line.moment()).count()
    };
    let likeness = |other: &Message| {
        other.ideas.iter().filter(|idea| first.ideas.iter().any(|own| idea.agrees(own).is_some())).count()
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
        if outcomes.iter().all(|outcome| outcome.is_alternative(other)) && belong_together(first, other) {
            outcomes.push(other);
        }
    }
    messages.retain(|message| outcomes.iter().all(|outcome| !std::ptr::eq(*outcome, *message)));
    outcomes.sort_by_key(|outcome| outcome.form.lines[0]);
    outcomes
}

fn belong_together(one: &Message, other: &Message) -> bool {
    let is_in_a_loop = |message: &Message| message.line.is_before_a_read || !message.form.is_once_a_case();
    if one.is_opposite(other) || one.shares_a_value(other) {
        true
    } else if one.facts.is_empty() != other.facts.is_empty() {
        false
    } else if is_in_a_loop(one) || is_in_a_loop(other) {
        // Each complaint of a dialogue is about something else.
        one.line.after == other.line.after && !one.is_complaint() && !other.is_complaint()
    } else {
        true
    }
}

fn add_choice(outcomes: &[&Message], drafts: &mut Drafts) {
    let wordings: Vec<String> = outcomes.iter().map(|outcome| outcome.line.wording()).collect();
    let mut outcome_names: Vec<String> = wordings.iter().map(|wording| names::of_outcome(wording, &wordings)).collect();
    let mut name = names::of_choice(&outcome_names, &wordings, drafts.words);
    let ends_with =
        |outcome: &Message, digit: &str| outcome.line.wording().rsplit(|c: char| !c.is_numeric()).next() == Some(digit);
    let denies = |outcome: &Message| {
        has_role(&outcome.parts, Role::Negation) || has_role(&outcome.parts, Role::No) || ends_with(outcome, "0")
    };
    if let [first, second] = outcomes
        && denies(first) != denies(second)
        && (first.is_opposite(second)
            || first.ideas.is_empty()
            || second.ideas.is_empty()
            || ends_with(first, "1")
            || ends_with(second, "1"))
    {
        name = names::of_text(&wordings[usize::from(denies(first))]);
        outcome_names = outcomes.iter().map(|outcome| if denies(outcome) { "no" } else { "yes" }.to_owned()).collect();
    }
    let mut named = Vec::<(String, Vec<usize>)>::new();
    for (name, outcome) in outcome_names.iter().zip(outcomes) {
        let name = names::unused(name, |name| named.iter().any(|(other, _)| other == name));
        named.push((name, outcome.form.lines.clone()));
    }
    let is_beside_values = outcomes.iter().all(|outcome| !outcome.facts.is_empty());
    let fact = drafts.add(name, Subject::Outcomes(named));
    if is_beside_values && outcomes.len() > 2 {
        fact.set("or_ask", true);
    }
}

fn add_message(printed: &Printed, message: &Message, drafts: &mut Drafts) {
    let moments_of =
        |lines: Vec<usize>| lines.into_iter().map(|line| printed.lines[line].moment()).collect::<BTreeSet<_>>();
    let own = &message.form.moments;
    let all = if message.form.is_once_a_case() { printed.screens.len() } else { occasions(printed, message).len() };
    let (mut is_beside_results, mut stands_for_a_list, mut stands_for) = (false, false, None);
    for (index, fact) in drafts.facts.iter().enumerate() {
        let Subject::Values { shape, none, .. } = &fact.subject else { continue };
        let moments = moments_of(fact.lines());
        is_beside_results |= own.is_subset(&moments);
        if !moments.is_disjoint(own)
            || moments.len() + own.len() < all
            || moments.len() + own.len() > all + printed.screens.len()
        {
            continue;
        }
        stands_for_a_list |= shape.is_collection();
        // A mean is what a missing test turns into `nan`, so it is the fact to watch.
        let is_better = stands_for.is_none_or(|best: usize| drafts.facts[best].decimals == 0 && fact.decimals > 0);
        if !shape.is_collection()
            && none.is_empty()
            && is_better
            && moments.len() + own.len() <= all.max(occasions(printed, message).len() + printed.screens.len())
            && is_in_its_place(printed, message, &moments)
        {
            stands_for = Some(index);
        }
    }
    if let Some(Subject::Values { none, .. }) = stands_for.map(|index| &mut drafts.facts[index].subject) {
        none.clone_from(&message.form.lines);
        return;
    }
    let refuses = has_role(&message.parts, Role::Complaint);
    let asks_again = refuses && asks_for_the_same(printed, message) && !has_silent_turns(printed, message);
    if asks_again && drafts.asks_again.is_none() {
        drafts.asks_again = Some(super::patterns::message_text(&message.line.wording()));
    }
    let lines = message.form.lines.clone();
    let fact = drafts.add(names::of_text(&message.line.wording()), Subject::Outcomes(vec![(String::new(), lines)]));
    // A message that is the whole reply is surely required. One beside other results may be the solution's own idea.
    if asks_again || (is_beside_results && message.form.is_once_a_case()) || (stands_for_a_list && !refuses) {
        fact.set("or_ask", true);
    }
}

/// Whether a message comes in place of a value: at the end of the other cases, or after the same read of a loop.
fn is_in_its_place(printed: &Printed, message: &Message, value_moments: &BTreeSet<(usize, usize)>) -> bool {
    let value_cases: BTreeSet<usize> = value_moments.iter().map(|(case, _)| *case).collect();
    if message.form.is_once_a_case() && value_cases.len() == value_moments.len() {
        return value_cases.is_disjoint(&message.form.cases());
    }
    let occasions = occasions(printed, message);
    value_moments.iter().any(|moment| occasions.contains(moment))
        && occasions.iter().all(|moment| value_moments.contains(moment) || message.form.moments.contains(moment))
}

fn asks_for_the_same(printed: &Printed, message: &Message) -> bool {
    message.form.lines.iter().all(|&line| printed.lines[line].is_before_a_read)
}
