//! Tells which of the reference's messages a student's line means, by the words that set those
//! messages apart.

use super::dictionary::Role;
use super::direction::Comparison;
use super::ideas::{Idea, clauses, ideas, is_complaint, is_stock_complaint};
use super::lexicon::Lexicon;
use super::word::{Part, has_role, have_same_words};

/// Only the start of a very long line is read.
const MOST_PARTS: usize = 120;

/// How a line's words fit one statement.
#[derive(Clone, Copy, Debug, Eq, PartialEq)]
pub enum Fit {
    /// They say this, and none of its rivals.
    Confirms,
    /// They may say this or a rival, as "Error" does.
    Allows,
    Unknown,
    /// They are closer to a rival.
    Opposes,
}

/// Something that the reference says.
pub struct Statement {
    /// Its name in the assignment. Some names, such as `yes` and `no`, give its meaning.
    name: String,
    parts: Vec<Part>,
    ideas: Vec<Idea>,
    listed: Lexicon,
}

impl Statement {
    /// `listed` are the assignment's further words for it.
    pub fn new(name: &str, parts: Vec<Part>, listed: &[String]) -> Self {
        Self { name: name.to_owned(), ideas: ideas(&parts), parts, listed: Lexicon::new(listed) }
    }

    pub fn is_complaint(&self) -> bool {
        is_complaint(&self.parts)
    }

    /// Whether the line has every idea of this statement.
    pub fn is_wholly_in(&self, line: &[Part]) -> bool {
        let said = ideas(line);
        self.ideas.iter().all(|idea| idea.is_among(&said))
    }

    /// `Some(false)` if the line holds a listed word only to deny it.
    fn is_listed_in(&self, line: &[Part]) -> Option<bool> {
        let at = self.listed.position(line)?;
        let is_clause_start = at == 0 || clauses(&line[at - 1..at]).next().is_none();
        Some(
            is_clause_start
                || !clauses(&line[..at])
                    .last()
                    .is_some_and(|before| has_role(before, Role::Negation)),
        )
    }

    pub fn refuses(&self) -> bool {
        has_role(&self.parts, Role::Complaint)
    }

    /// Whether both cannot be true at once: they are opposites, or only one refuses the input.
    pub fn excludes(&self, other: &Self) -> bool {
        self.ideas.iter().any(|idea| idea.contradicts(&other.ideas))
            || self.is_complaint() != other.is_complaint()
    }

    pub fn has_the_words_of(&self, line: &[Part]) -> bool {
        have_same_words(&self.parts, line)
    }
}

/// Statements that a line has to choose between.
pub struct Topic {
    pub statements: Vec<Statement>,
    /// Whether exactly one of them holds each time. Only then is the one complaint among them known
    /// by its tone alone.
    is_choice: bool,
    comparison: Comparison,
    /// The statement that says yes and the one that says no, if there are just those.
    yes_and_no: Option<(usize, usize)>,
    /// The hints that say "above" and "below", if there are both.
    above_and_below: Option<(usize, usize)>,
}

impl Topic {
    /// The topic of an exercise's separate messages.
    pub fn of_messages(statements: Vec<Statement>) -> Self {
        Self { is_choice: false, ..Self::of_choice(statements, &[], &[]) }
    }

    /// `typed` and `sought` are words for the two things that hints compare.
    pub fn of_choice(statements: Vec<Statement>, typed: &[String], sought: &[String]) -> Self {
        let comparison = Comparison { typed: Lexicon::new(typed), sought: Lexicon::new(sought) };
        let named = |name: &str| statements.iter().position(|statement| statement.name == name);
        let hint = |is_above| {
            statements.iter().position(|each| comparison.is_above(&each.parts) == Some(is_above))
        };
        let yes_and_no = if statements.len() == 2 { named("yes").zip(named("no")) } else { None };
        let above_and_below =
            named("above").zip(named("below")).or_else(|| hint(true).zip(hint(false)));
        Self { statements, is_choice: true, comparison, yes_and_no, above_and_below }
    }

    pub fn yes_and_no(&self) -> Option<(usize, usize)> {
        self.yes_and_no
    }

    /// One entry for each statement.
    pub fn fits(&self, line: &[Part]) -> Vec<Fit> {
        let mut line = &line[..line.len().min(MOST_PARTS)];
        // "The area is greater than the perimeter" says "the area is greater".
        let is_size = |part: &Part| part.has(Role::More) || part.has(Role::Less);
        let than = line.windows(2).position(|pair| is_size(&pair[0]) && pair[1].has(Role::Than));
        let compares = |statement: &Statement| has_role(&statement.parts, Role::Than);
        if self.above_and_below.is_none()
            && !self.statements.iter().any(compares)
            && let Some(at) = than
        {
            line = &line[..=at];
        }
        let all = 0..self.statements.len();
        if line.iter().filter_map(Part::word).any(|word| self.joins_two_outcomes(&word.plain)) {
            return all.map(|_| Fit::Opposes).collect();
        }
        if let Some(meant) = self.plainly_meant(line) {
            return all
                .map(|index| if index == meant { Fit::Confirms } else { Fit::Opposes })
                .collect();
        }
        let is_unclear_hint = self.above_and_below.is_some()
            && (has_role(line, Role::More) || has_role(line, Role::Less));
        if self.yes_and_no.is_some() || is_unclear_hint {
            return all.map(|_| Fit::Unknown).collect();
        }
        let ideas = ideas(line);
        all.map(|index| self.fit(line, &ideas, index)).collect()
    }

    /// Whether a line has all that sets each of two outcomes apart, as "Monday Tuesday" has.
    pub fn names_two_outcomes(&self, line: &[Part]) -> bool {
        self.is_choice
            && self
                .statements
                .iter()
                .filter(|statement| !statement.ideas.is_empty() && statement.is_wholly_in(line))
                .count()
                > 1
    }

    /// After a forgotten `break`, one word follows the other with no space.
    fn joins_two_outcomes(&self, word: &str) -> bool {
        let words = || {
            self.statements
                .iter()
                .flat_map(|statement| &statement.ideas)
                .map(|idea| idea.word.plain.as_str())
        };
        let is_known = words().any(|known| known == word);
        !is_known
            && words().any(|first| {
                word.strip_prefix(first).is_some_and(|rest| {
                    words().any(|second| second.len() > 1 && rest.starts_with(second))
                })
            })
    }

    fn plainly_meant(&self, line: &[Part]) -> Option<usize> {
        let mut same = (0..self.statements.len())
            .filter(|&index| self.statements[index].has_the_words_of(line));
        if let (Some(only), None) = (same.next(), same.next()) {
            return Some(only);
        }
        if let Some((yes, no)) = self.yes_and_no {
            return self.says_yes(line, yes, no).map(|is_yes| if is_yes { yes } else { no });
        }
        let (above, below) = self.above_and_below?;
        // "Up 15" may be a report, and no advice.
        let shows_whom = [Role::Too, Role::Advice, Role::Sought, Role::Typed]
            .into_iter()
            .any(|role| has_role(line, role));
        if line.iter().any(Part::is_value) && !shows_whom && self.statements[above].name != "above"
        {
            return None;
        }
        self.comparison.is_above(line).map(|is_above| if is_above { above } else { below })
    }

    fn says_yes(&self, line: &[Part], yes: usize, no: usize) -> Option<bool> {
        // In "Even or not? yes", what follows the question is the answer.
        if let Some([answer]) =
            clauses(line).filter(|clause| has_words(clause) || has_role(clause, Role::Yes)).last()
            && answer.has(Role::Yes)
        {
            return Some(true);
        }
        if let [Part::Word(digit)] = line
            && let Some(truth) = ["0", "1"].iter().position(|each| *each == digit.plain)
        {
            return Some(truth == 1);
        }
        let (yes, no, ideas) = (&self.statements[yes], &self.statements[no], ideas(line));
        let denies = ideas.iter().any(|idea| idea.contradicts(&yes.ideas))
            || no.is_listed_in(line) == Some(true);
        let affirms = ideas.iter().any(|idea| idea.is_among(&yes.ideas))
            || yes.is_listed_in(line) == Some(true);
        let has_negation = has_role(line, Role::Negation) || has_role(line, Role::No);
        // "Wrong" and "sorry" say no too, unless the line has the very thing that a yes is about.
        let has_main_idea = yes.ideas.first().is_some_and(|main| main.is_among(&ideas));
        let denies =
            denies || (has_role(line, Role::Complaint) && !yes.is_complaint() && !has_main_idea);
        match (denies, affirms || has_role(line, Role::Yes), has_negation) {
            (true, ..) | (_, false, true) => Some(false),
            (_, true, false) => Some(true),
            (_, true, true) => affirms_before_its_reason(line, &yes.ideas).then_some(true),
            (_, false, false) => None,
        }
    }

    fn fit(&self, line: &[Part], ideas: &[Idea], index: usize) -> Fit {
        let own = &self.statements[index];
        let rivals = self.statements.iter().enumerate().filter(|(other, _)| *other != index);
        let margins: Vec<i32> = rivals.map(|(_, rival)| margin(line, ideas, own, rival)).collect();
        let shares_an_idea = ideas.iter().any(|idea| {
            idea.is_among(&own.ideas)
                || (own.is_complaint() && is_complaint(line) && idea.contradicts(&own.ideas))
        }) || own.is_listed_in(line) == Some(true);
        let both_complain = own.is_complaint() && is_complaint(line);
        let is_contradicted =
            !both_complain && ideas.iter().any(|idea| idea.contradicts(&own.ideas));
        if margins.iter().any(|&margin| margin < 0) {
            Fit::Opposes
        } else if is_contradicted || !(shares_an_idea || both_complain) {
            Fit::Unknown
        } else if margins.iter().all(|&margin| margin > 0) && (shares_an_idea || self.is_choice) {
            Fit::Confirms
        } else {
            Fit::Allows
        }
    }
}

/// Positive if the line is closer to `own` than to `rival`, and negative if it is closer to
/// `rival`.
fn margin(line: &[Part], ideas: &[Idea], own: &Statement, rival: &Statement) -> i32 {
    // Between "no capital" and "no digit" only the thing matters, since "capital missing" says it
    // with no negation.
    let both_deny = [own, rival].iter().all(|statement| has_role(&statement.parts, Role::Negation));
    let [said, of_own, of_rival] = [ideas, &own.ideas, &rival.ideas].map(|ideas| {
        ideas
            .iter()
            .map(|idea| Idea { is_denied: idea.is_denied && !both_deny, ..idea.clone() })
            .collect::<Vec<_>>()
    });
    let for_own =
        listed_evidence(line, own) + evidence(&said, &of_own, &of_rival, rival.is_complaint());
    let for_rival =
        listed_evidence(line, rival) + evidence(&said, &of_rival, &of_own, own.is_complaint());
    if for_own != for_rival {
        return for_own - for_rival;
    }
    // "The day is Monday" has all of "Monday", and only a part of "invalid day".
    let is_whole =
        |statement: &Statement| !statement.ideas.is_empty() && statement.is_wholly_in(line);
    if for_own > 0 && is_whole(own) != is_whole(rival) {
        return if is_whole(own) { 1 } else { -1 };
    }
    match (own.is_complaint(), rival.is_complaint()) {
        (true, false) if is_complaint(line) => 1,
        (false, true) if is_complaint(line) => -1,
        // Between "good" and "very good", a line without "very" means the first.
        (false, false) => {
            i32::from(is_part_of(own, rival, ideas)) - i32::from(is_part_of(rival, own, ideas))
        }
        _ => 0,
    }
}

fn listed_evidence(line: &[Part], statement: &Statement) -> i32 {
    statement.is_listed_in(line).map_or(0, |is_affirmed| if is_affirmed { 2 } else { -2 })
}

/// What has been `said` of the ideas that set `own` apart from `rival`.
fn evidence(said: &[Idea], own: &[Idea], rival: &[Idea], rival_complains: bool) -> i32 {
    // "Invalid" fits every complaint.
    let is_stock = |idea: &Idea| rival_complains && is_stock_complaint(idea);
    let mut total = 0;
    for idea in said.iter().filter(|idea| idea.is_among(own) && !idea.is_among(rival)) {
        // The dictionary has the words that matter. A denial is rarely part of a heading, as "year"
        // is in "Year 1900: not leap".
        total +=
            match (is_stock(idea), idea.word.meanings().is_empty() && idea.word.number.is_none()) {
                (true, _) => 0,
                (_, true) => 1,
                _ => 2 + i32::from(idea.is_denied),
            };
    }
    total
}

/// Whether the line has all the ideas of `smaller`, and `larger` has those and more.
fn is_part_of(smaller: &Statement, larger: &Statement, line: &[Idea]) -> bool {
    let is_within = |ideas: &[Idea]| smaller.ideas.iter().all(|idea| idea.is_among(ideas));
    (1..larger.ideas.len()).contains(&smaller.ideas.len())
        && is_within(&larger.ideas)
        && is_within(line)
}

/// Whether the line first says the main thing that a yes says, and only then denies something else,
/// as "prime: it has no divisors" does.
fn affirms_before_its_reason(line: &[Part], of_yes: &[Idea]) -> bool {
    let Some(main) = of_yes.first() else { return false };
    let is_denial =
        |clause: &&[Part]| has_role(clause, Role::Negation) || has_role(clause, Role::No);
    let mut before = clauses(line).take_while(|clause| !is_denial(clause)).flat_map(ideas);
    let denies_something_else =
        clauses(line).filter(is_denial).all(|clause| !ideas(clause).is_empty());
    denies_something_else && before.any(|idea| idea.agrees(main) == Some(true))
}

fn has_words(parts: &[Part]) -> bool {
    parts.iter().any(|part| part.word().is_some())
}
