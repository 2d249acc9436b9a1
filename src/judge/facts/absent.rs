//! What it means when no candidate was chosen for a fact. It is a failure only if the output is
//! understood and lacks it.

use std::collections::BTreeSet;

use foldhash::{HashMap, HashSet};

use super::answer::{self, Answer};
use super::candidate::{Candidate, Labelling};
use super::candidates::Phrase;
use super::check::{Check, Found};
use super::cost::MOST_USABLE;
use crate::judge::output::{Origin, Template, lexer};
use crate::judge::words::{Part, Role, has_role, is_complaint, says_nothing};
use crate::model::{FactKind, Finding, NearMiss, Question};

/// Other values that a question names, so that a wording cannot be accepted for two.
const MOST_RIVALS: usize = 12;

pub fn findings(check: &Check) -> Found {
    let placement = check.placement;
    let is_absent = |occasion: &usize| {
        placement.choices[*occasion].is_none() && !placement.needs_nothing(*occasion)
    };
    let absent: Vec<usize> = (0..placement.choices.len()).filter(is_absent).collect();
    if absent.is_empty() {
        return Found::new();
    }
    let context = Context::new(check);
    let mut found = Found::new();
    // Where a run lacks many answers, one finding of each kind says enough.
    let mut settled = HashSet::default();
    for occasion in absent {
        let run = placement.schedule.occasions[occasion].run;
        if !settled.contains(&run) {
            let finding = if placement.key.messages.is_empty() {
                context.value(occasion)
            } else {
                Some(context.message(occasion))
            };
            settled.extend(
                finding.as_ref().filter(|finding| finding.verdict().is_failure()).map(|_| run),
            );
            found.extend(finding.map(|finding| (run, finding)));
        }
    }
    found
}

struct Context<'a> {
    check: &'a Check<'a>,
    is_ever_stated: bool,
    is_never_wrong: bool,
    stated_outcomes: HashSet<usize>,
    has_several_answers: bool,
    has_text_in_other_layout: bool,
    /// The runs in which some other fact is stated.
    answered_runs: HashSet<usize>,
    /// The messages that were chosen for some fact.
    known_messages: HashSet<usize>,
    /// The words of the lines that state this fact. Without a value, such a line says nothing.
    labels: HashSet<Vec<&'a str>>,
    /// For each message, the answers with which it appears.
    answers_by_message: HashMap<usize, BTreeSet<&'a str>>,
    /// The occasions on which a zero stands for the message that there is no value, with its line.
    zeros: HashMap<usize, usize>,
}

impl<'a> Context<'a> {
    fn new(check: &'a Check<'a>) -> Self {
        let (placement, output) = (check.placement, check.output);
        let (mut answered_runs, mut known_messages) = (HashSet::default(), HashSet::default());
        for other in &check.reading.placements {
            for (_, observation) in other.chosen_observations() {
                known_messages
                    .insert(output.template(other.run_of(observation), observation.line).message);
                if !std::ptr::eq(other.key.fact, placement.key.fact)
                    && !observation.agreement.is_miss()
                {
                    answered_runs.insert(other.run_of(observation));
                }
            }
        }
        let mut answers_by_message = HashMap::<_, BTreeSet<_>>::default();
        for window in &placement.schedule.windows {
            for line in window.lines.clone() {
                let answers = answers_by_message
                    .entry(output.template(window.run, line).message)
                    .or_default();
                if answers.len() < 2 {
                    answers.insert(check.expected(window.occasions.start));
                }
            }
        }
        let line_of = |occasion: usize, value: usize| {
            output.runs[placement.schedule.occasions[occasion].run].values[value].line
        };
        Self {
            check,
            is_ever_stated: placement.chosen_observations().next().is_some(),
            is_never_wrong: placement
                .chosen_observations()
                .all(|(_, observation)| !observation.agreement.is_miss()),
            stated_outcomes: placement
                .chosen_observations()
                .filter_map(|(_, said)| check.due(said.occasion).answer.outcome())
                .collect(),
            has_text_in_other_layout: super::misreading::has_text_in_other_layout(check),
            has_several_answers: (1..placement.choices.len())
                .any(|occasion| check.expected(occasion) != check.expected(0)),
            answered_runs,
            known_messages,
            labels: placement
                .by_chosen_candidate()
                .iter()
                .map(|(_, said)| {
                    constant_words(output.template(placement.run_of(said[0]), said[0].line))
                })
                .collect(),
            answers_by_message,
            zeros: super::unasked::values_for_none(check)
                .into_iter()
                .map(|(occasion, value)| (occasion, line_of(occasion, value)))
                .collect(),
        }
    }

    fn message(&self, occasion: usize) -> Finding {
        let (check, key) = (self.check, self.check.placement.key);
        let (window, fact, expected) = (
            check.placement.schedule.window_of(occasion),
            check.fact(),
            check.expected(occasion).to_owned(),
        );
        let mark = check.output.mark(&window.place(&check.output.runs[window.run]));
        let template = |line: usize| check.output.template(window.run, line);
        if let FactKind::Phrase(pattern) = &key.fact.kind {
            let (phrase, run) = (Phrase::new(pattern), &check.output.runs[window.run]);
            let is_near = |&line: &usize| {
                phrase.resembles(template(line)) && !phrase.starts_on(check.output, run, line)
            };
            if let Some(line) = window.lines.clone().take(MOST_RIVALS * 4).find(is_near) {
                return check.ask(
                    Question::NearPhrase { wording: template(line).wording.clone(), expected },
                    occasion,
                    Some(line),
                );
            }
        }
        if let Some(&line) = self.zeros.get(&occasion) {
            return check.ask(
                Question::ZeroForMessage { wording: template(line).wording.clone(), expected },
                occasion,
                Some(line),
            );
        }
        // A program may complain of some bad input and not of other. Any other message it either
        // gives or does not.
        let is_its_habit =
            !self.is_ever_stated || check.is_choice() || is_complaint(&lexer::parts(&expected));
        match &key.fact.kind {
            _ if key
                .fact
                .or_ask
                .map_or_else(|| self.may_go_unsaid(occasion), |asks| asks && is_its_habit) =>
            {
                check.ask(Question::LeftOut { expected }, occasion, None)
            }
            FactKind::Phrase(_) => Finding::PhraseMissing { fact, expected, mark },
            _ => Finding::NoMessage { fact, expected, mark },
        }
    }

    /// Whether the program gives other facts, and never names this outcome, nor another in its
    /// place. A solution may name what its values show anyway, and a line with values may say the
    /// outcome by their order.
    fn may_go_unsaid(&self, occasion: usize) -> bool {
        let (check, placement) = (self.check, self.check.placement);

        let says_another = |candidate: &Candidate| {
            candidate.traits.labelling == Labelling::Own
                && candidate.traits.out_of_turn == 0.0
                && candidate
                    .observation_on(occasion)
                    .is_some_and(|said| check.run(said).lines[said.line].values.is_empty())
        };
        check.sheet.asks_about_near_misses
            && check.is_choice()
            && self.is_never_wrong
            && self.answered_runs.contains(&placement.schedule.occasions[occasion].run)
            && check
                .due(occasion)
                .answer
                .outcome()
                .is_some_and(|outcome| !self.stated_outcomes.contains(&outcome))
            && !placement.candidates.iter().any(says_another)
    }

    /// `None` if the value may go unsaid.
    fn value(&self, occasion: usize) -> Option<Finding> {
        let (check, fact) = (self.check, self.check.placement.key.fact);
        let (window, due) = (
            check.placement.schedule.window_of(occasion),
            &check.placement.schedule.occasions[occasion].due,
        );
        let number = if let Answer::Number(number) = due.answer { Some(number) } else { None };
        let (is_zero, has_other_answers) = (
            number.is_some_and(|number| number.is_zero()),
            self.answered_runs.contains(&window.run),
        );
        if number.is_some_and(|number| fact.may_omit == Some(number.value)) && has_other_answers {
            return None;
        }
        let parts = |line: usize| &check.output.template(window.run, line).parts;
        let mut unexplained =
            window.lines.clone().filter(|&line| self.is_unexplained(window.run, line));
        if is_zero
            && unexplained
                .clone()
                .any(|line| says_nothing(parts(line)) && !has_role(parts(line), Role::Complaint))
        {
            return None;
        }
        if let Some(finding) =
            self.wrong_under_its_label(occasion).or_else(|| self.unread(occasion))
        {
            return Some(finding);
        }
        if let Some(line) =
            unexplained.find(|&line| self.is_never_wrong && (is_zero || !is_complaint(parts(line))))
        {
            return Some(check.ask(self.does_it_say_so(occasion, line), occasion, Some(line)));
        }
        // A solution may print more than its task asks for.
        let expected = check.expected_in_short(occasion);
        let is_lenient = fact
            .or_ask
            .unwrap_or(check.sheet.asks_about_near_misses && !self.answered_runs.is_empty());
        let miss = if !self.is_ever_stated && is_lenient {
            NearMiss::NeverStated
        } else if is_zero
            && has_other_answers
            && self.is_never_wrong
            && check.sheet.asks_about_near_misses
        {
            NearMiss::ZeroLeftOut
        } else if self.is_unchanged(occasion)
            && self.is_never_wrong
            && check.sheet.asks_about_near_misses
        {
            NearMiss::RepeatLeftOut
        } else {
            let mark = check.output.mark(&window.place(&check.output.runs[window.run]));
            return Some(Finding::NotStated { fact: check.fact(), expected, mark });
        };
        Some(check.ask(Question::Nearly { miss, expected, actual: String::new() }, occasion, None))
    }

    /// Whether the answer is the one that was due just before it.
    fn is_unchanged(&self, occasion: usize) -> bool {
        let (check, occasions) = (self.check, &self.check.placement.schedule.occasions);
        occasion > 0
            && occasions[occasion - 1].run == occasions[occasion].run
            && check.expected(occasion - 1) == check.expected(occasion)
            && self.is_ever_stated
    }

    /// Whether the line has words that serve no fact, and goes with one answer only.
    fn is_unexplained(&self, run: usize, line: usize) -> bool {
        let template = self.check.output.template(run, line);
        let has_one_answer = self
            .answers_by_message
            .get(&template.message)
            .is_some_and(|answers| answers.len() == 1);
        template.has_words
            && has_one_answer
            && self.has_several_answers
            && !self.known_messages.contains(&template.message)
            && !has_role(&template.parts, Role::Request)
            && !self.labels.contains(&constant_words(template))
    }

    fn does_it_say_so(&self, occasion: usize, line: usize) -> Question {
        let (check, expected) = (self.check, self.check.expected(occasion));
        let others = (0..check.placement.choices.len())
            .map(|other| check.expected(other))
            .filter(|other| *other != expected);
        let rivals = others
            .collect::<BTreeSet<_>>()
            .into_iter()
            .take(MOST_RIVALS)
            .map(String::from)
            .collect();
        let wording = check.wording(check.placement.schedule.occasions[occasion].run, line);
        Question::Means { wording, words: Vec::new(), expected: expected.to_owned(), rivals }
    }

    /// An echo or a constant earns nothing, but under the fact's label it is the program's answer,
    /// and can be quoted.
    fn wrong_under_its_label(&self, occasion: usize) -> Option<Finding> {
        let (placement, claims) = (self.check.placement, &self.check.reading.claims);
        let unusable = placement
            .candidates
            .iter()
            .filter(|candidate| candidate.cost > MOST_USABLE && !self.is_ever_stated);
        let mut labelled =
            unusable.filter(|candidate| candidate.traits.labelling == Labelling::Own);
        let candidate = labelled.find(|candidate| candidate.traits.out_of_turn == 0.0)?;
        let observation = candidate.observation_on(occasion).filter(|observation| {
            !claims.has_any(placement.run_of(observation), &observation.values)
        })?;
        let (fact, expected, mark) = (
            self.check.fact(),
            self.check.expected(occasion).to_owned(),
            self.check.output.mark(&observation.bytes),
        );
        Some(if observation.agreement.is_miss() {
            self.check.wrong(candidate, observation)
        } else {
            Finding::NotStated { fact, expected, mark }
        })
    }

    /// A question, if the answer may be there in a form that no candidate took.
    fn unread(&self, occasion: usize) -> Option<Finding> {
        let (check, window) = (self.check, self.check.placement.schedule.window_of(occasion));
        let run = &check.output.runs[window.run];
        let is_flooded = window.lines.clone().any(|line| run.is_flooded(run.lines[line].turn));
        let is_free = |value: &usize| !check.reading.claims.has(window.run, *value);
        let is_rare_case = self.is_ever_stated && self.is_never_wrong;
        let line = match &check.placement.schedule.occasions[occasion].due.answer {
            _ if is_flooded => Some(window.lines.start),
            Answer::Number(expected) if is_rare_case => {
                let is_right = |value: &usize| {
                    let agreement = run.values[*value].content.number().map(|own| {
                        answer::of_numbers(own, *expected, check.placement.key.fact.precision)
                    });
                    agreement == Some(answer::Agreement::Right)
                        && check.output.origin(window.run, *value) != Origin::Constant
                };
                run.values_in(&window.lines)
                    .filter(is_free)
                    .rfind(is_right)
                    .map(|value| run.values[value].line)
            }
            _ if self.has_text_in_other_layout => window.lines.clone().next_back(),
            _ => None,
        }?;
        let question = Question::Unread {
            wording: check.wording(window.run, line),
            expected: check.expected_in_short(occasion),
        };
        Some(check.ask(question, occasion, Some(line)))
    }
}

fn constant_words(template: &Template) -> Vec<&str> {
    template.parts.iter().filter_map(Part::word).map(|word| word.plain.as_str()).collect()
}
