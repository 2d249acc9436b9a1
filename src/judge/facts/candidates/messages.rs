//! Candidates for an outcome or a message: each wording that the program uses, taken to mean one
//! thing.
//!
//! The words decide what a wording means. Where they do not, it is taken for the outcome with which
//! it mostly appears.

use std::collections::{BTreeMap, BTreeSet};

use super::search::Search;
use super::wordings::{
    MOST_CODES, Wording, codes, is_about_another_fact, topic, with_codes, wordings,
};
use crate::judge::facts::answer::Agreement;
use crate::judge::facts::candidate::{
    Candidate, Labelling, Message, Observation, Traits, Understanding,
};
use crate::judge::output::Origin;
use crate::judge::words::{
    Fit, Idea, Part, Role, Topic, Word, are_twins, has_role, ideas, is_complaint, says_nothing,
    spellings,
};

struct Usage<'s> {
    search: &'s Search<'s>,
    topic: Topic,
    wordings: Vec<Wording>,
    /// How many occasions each outcome has, in runs that are in step.
    totals: Vec<usize>,
}

pub fn candidates(search: &Search) -> Vec<Candidate> {
    let (topic, rivals) = topic(search.key, search.all_keys);
    let mut usage =
        Usage { search, topic, wordings: Vec::new(), totals: vec![0; search.key.messages.len()] };
    for occasion in 0..search.schedule.occasions.len() {
        let outcome = usage.expected(occasion);
        usage.totals[outcome] += usize::from(usage.is_in_step(occasion));
    }
    usage.wordings = wordings(search, &rivals);
    for wording in &mut usage.wordings {
        wording.fits = usage.topic.fits(&wording.parts);
    }
    usage.wordings.retain(|wording| !is_about_another_fact(search, wording));
    let mut more: Vec<Wording> =
        usage.wordings.iter().flat_map(|wording| usage.by_codes(wording)).collect();
    more.extend(usage.combinations());
    usage.wordings.extend(more);
    usage
        .wordings
        .iter()
        .filter(|wording| !wording.seen.is_empty())
        .map(|wording| usage.candidate(wording))
        .collect()
}

impl Usage<'_> {
    fn run(&self, occasion: usize) -> usize {
        self.search.schedule.occasions[occasion].run
    }

    fn is_in_step(&self, occasion: usize) -> bool {
        self.search.output.runs[self.run(occasion)].is_in_step
    }

    fn expected(&self, occasion: usize) -> usize {
        self.search.schedule.occasions[occasion].due.answer.outcome().unwrap_or(0)
    }

    /// For each outcome, the share of its occasions on which the wording appears.
    fn rates(&self, wording: &Wording) -> Vec<f64> {
        let mut rates = vec![0.0; self.totals.len()];
        for &(occasion, _) in &wording.seen {
            let outcome = self.expected(occasion);
            rates[outcome] +=
                if self.is_in_step(occasion) { 1.0 / self.totals[outcome] as f64 } else { 1e-6 };
        }
        rates
    }

    /// Whether it is printed whatever happens, as a prompt or a banner is.
    fn is_constant(&self, wording: &Wording) -> bool {
        let runs = &self.search.output.runs;
        let occurring =
            self.rates(wording).into_iter().zip(&self.totals).filter(|(_, total)| **total > 0);
        let is_on_every_occasion =
            occurring.clone().count() > 1 && occurring.clone().all(|(rate, _)| rate > 0.999);
        let unexplained = wording
            .strays
            .iter()
            .filter(|(run, _, rival)| rival.is_none() && runs[*run].is_in_step);
        let is_before_any_input =
            unexplained.clone().any(|(run, line, _)| runs[*run].lines[*line].turn == 0);
        let straying: BTreeSet<usize> = unexplained.map(|(run, ..)| *run).collect();
        let has_nothing_due = |run: &usize| self.search.key.expected_answers[*run].is_empty();
        let other_runs: Vec<usize> =
            (0..runs.len()).filter(|run| runs[*run].is_in_step && has_nothing_due(run)).collect();
        let is_in_every_run = match other_runs.len() {
            0 | 1 => straying.len() * 2 > runs.len() && !wording.fits.contains(&Fit::Confirms),
            _ => {
                other_runs.iter().all(|run| straying.contains(run))
                    && occurring.clone().all(|(rate, _)| rate > 0.0)
            }
        };
        is_on_every_occasion || is_before_any_input || is_in_every_run
    }

    /// The wording once for each value of a code in it, as in "Player 1 wins" and "Leap: 0".
    fn by_codes(&self, wording: &Wording) -> Vec<Wording> {
        let output = self.search.output;
        let outcomes: BTreeSet<usize> =
            wording.seen.iter().map(|&(occasion, _)| self.expected(occasion)).collect();
        if wording.fits.contains(&Fit::Confirms) && !self.is_constant(wording) && outcomes.len() < 2
        {
            return Vec::new();
        }
        let mut by_codes = BTreeMap::<Vec<(usize, i64)>, Wording>::new();
        for &(occasion, line) in &wording.seen {
            let codes = codes(self.search, self.run(occasion), line);
            by_codes.entry(codes).or_default().seen.push((occasion, line));
        }
        for &(run, line, rival) in &wording.strays {
            let codes = codes(self.search, run, line);
            by_codes.entry(codes).or_default().strays.push((run, line, rival));
        }
        let is_varied = (2..=MOST_CODES).contains(&by_codes.len());
        by_codes
            .retain(|codes, variant| is_varied && !codes.is_empty() && !variant.seen.is_empty());
        for (codes, variant) in &mut by_codes {
            let (run, line) = (self.run(variant.seen[0].0), variant.seen[0].1);
            variant.parts = output.template(run, line).parts.clone();
            for (part, code) in codes {
                variant.parts[*part] = Part::Word(Word::new(&code.to_string()));
            }
            variant.text = with_codes(output, run, line, codes);
            variant.fits = self.topic.fits(&variant.parts);
        }
        by_codes.into_values().collect()
    }

    /// The lines of an occasion taken together, where outcomes differ by no single line.
    fn combinations(&self) -> Vec<Wording> {
        let mut by_occasion = BTreeMap::<usize, Vec<(usize, &Wording)>>::new();
        for wording in self
            .wordings
            .iter()
            .filter(|wording| self.totals.len() > 1 && !self.is_constant(wording))
        {
            for &(occasion, line) in &wording.seen {
                by_occasion.entry(occasion).or_default().push((line, wording));
            }
        }
        let mut combinations = BTreeMap::<String, Wording>::new();
        for (occasion, mut lines) in by_occasion.into_iter().filter(|(_, lines)| lines.len() > 1) {
            lines.sort_by_key(|(line, _)| *line);
            let texts = Vec::from_iter(lines.iter().map(|(_, wording)| wording.text.as_str()));
            let text = texts.join(" / ");
            let fits = vec![Fit::Unknown; self.topic.statements.len()];
            let new =
                Wording { text: text.clone(), fits, is_combination: true, ..Wording::default() };
            combinations.entry(text).or_insert(new).seen.push((occasion, lines[0].0));
        }
        combinations.into_values().collect()
    }

    /// The outcome that the wording is taken for, which for a message may be a rival's; and on what
    /// grounds.
    fn interpret(&self, wording: &Wording) -> (usize, Understanding) {
        let rates = self.rates(wording);
        let usual =
            (0..rates.len()).rev().max_by(|&a, &b| rates[a].total_cmp(&rates[b])).unwrap_or(0);
        let Some(meant) = wording.fits.iter().position(|fit| *fit == Fit::Confirms) else {
            return (usual, self.without_confirmation(wording, usual));
        };
        let mut in_its_place = self
            .wordings
            .iter()
            .filter(|other| self.is_used_for(other, meant) && !self.is_constant(other));
        let is_sure = match meant < self.totals.len() {
            _ if self.is_used_for(wording, meant) => true,
            // If another line is rightly used for that meaning, this one may be misread: "above
            // normal" is not "normal".
            true => !in_its_place.any(|other| {
                self.is_understood_as(other, meant)
                    && spellings(&other.parts) != spellings(&wording.parts)
            }),
            // Messages of different facts are about different things, so only a clear swap is sure.
            // Two of them may share their other words, as "the list is full" and "the list is
            // empty" do.
            false => in_its_place.any(|other| {
                let says = |line: &Wording, statement: usize| {
                    self.topic.statements[statement].is_wholly_in(&line.parts)
                };
                other.fits[usual] == Fit::Confirms && (says(wording, meant) || says(other, usual))
            }),
        };
        if is_sure {
            (meant, Understanding::Confirmed)
        } else if self.search.key.is_none_message() && says_nothing(&wording.parts) {
            (usual, Understanding::Confirmed)
        } else {
            (usual, Understanding::Contested(meant))
        }
    }

    /// By its words or, where those say nothing, by its tone.
    fn is_understood_as(&self, wording: &Wording, statement: usize) -> bool {
        match wording.fits.iter().position(|fit| *fit == Fit::Confirms) {
            Some(_) => wording.fits[statement] == Fit::Confirms,
            None => self.without_confirmation(wording, statement) == Understanding::Confirmed,
        }
    }

    fn without_confirmation(&self, wording: &Wording, outcome: usize) -> Understanding {
        let (statement, fit) = (&self.topic.statements[outcome], wording.fits[outcome]);
        let says_none = self.search.key.is_none_message() && says_nothing(&wording.parts);
        // "Error" will do for any complaint.
        let complains_too = statement.is_complaint() && is_complaint(&wording.parts);
        let has_other_tone = if statement.is_complaint() {
            has_role(&wording.parts, Role::Courtesy)
        } else {
            is_complaint(&wording.parts)
        };
        if fit != Fit::Opposes && (says_none || complains_too) && self.topic.yes_and_no().is_none()
        {
            Understanding::Confirmed
        } else if fit == Fit::Opposes
            || has_other_tone
            || self.topic.names_two_outcomes(&wording.parts)
        {
            Understanding::Doubtful
        } else {
            Understanding::Unknown
        }
    }

    fn is_used_for(&self, wording: &Wording, statement: usize) -> bool {
        wording.seen.iter().any(|&(occasion, _)| self.expected(occasion) == statement)
            || wording.strays.iter().any(|(.., rival)| *rival == Some(statement))
    }

    /// Whether one general complaint may serve for both statements.
    fn serves_both(&self, wording: &Wording, one: usize, other: usize) -> bool {
        let allows = |statement: usize| {
            self.topic.statements[statement].is_complaint()
                && wording.fits[statement] != Fit::Opposes
        };
        allows(one) && allows(other)
    }

    /// The words that the program's wordings for the other outcomes lack. With a negation they
    /// would mislead elsewhere.
    fn own_words(&self, wording: &Wording, outcome: usize) -> Vec<String> {
        let mut own = ideas(&wording.parts);
        let is_rival = |other: &&Wording| {
            !other.seen.is_empty()
                && other.seen.iter().all(|&(occasion, _)| self.expected(occasion) != outcome)
        };
        let others: Vec<_> = self
            .wordings
            .iter()
            .filter(is_rival)
            .take(MOST_CODES * 2)
            .flat_map(|other| ideas(&other.parts))
            .collect();
        own.retain(|idea| !idea.is_among(&others));
        let spelling = |idea: &Idea| {
            format!("{}{}", if idea.is_denied { "not " } else { "" }, idea.word.text.to_lowercase())
        };
        own.iter()
            .filter(|idea| idea.word.number.is_none())
            .map(spelling)
            .collect::<BTreeSet<_>>()
            .into_iter()
            .collect()
    }

    /// Whether its words are the reference's, or differ only in the outcome from a line that is
    /// understood.
    fn is_plain(&self, wording: &Wording, outcome: usize) -> bool {
        let is_twin = |other: &Wording| {
            let is_other_outcome =
                other.fits.contains(&Fit::Confirms) && other.fits[outcome] != Fit::Confirms;
            is_other_outcome && are_twins(&wording.parts, &other.parts)
        };
        // A tally names every outcome, each with its count.
        let is_a_row = |line: &Wording| {
            line.fits.contains(&Fit::Confirms)
                && !line.seen.is_empty()
                && self.is_constant(line)
                && self.has_a_result(line)
        };
        let is_in_a_tally =
            is_a_row(wording) && self.wordings.iter().filter(|other| is_a_row(other)).count() > 1;
        !is_in_a_tally
            && (self.topic.statements[outcome].has_the_words_of(&wording.parts)
                || self.wordings.iter().any(is_twin))
    }

    /// A verdict that is always printed is still one, as after a forgotten `else`. Bare values are
    /// no message.
    fn explanation(&self, wording: &Wording, is_a_verdict: bool) -> Option<Origin> {
        let is_bare_values = wording.parts.iter().any(Part::is_value)
            && wording.parts.iter().all(|part| part.word().is_none());
        let is_bare_result = is_bare_values && self.has_a_result(wording);
        // Nor is a line that gives the value at other times a message that there is none.
        let mut strays = wording.strays.iter();
        let gives_the_value = self.search.key.is_none_message()
            && strays.any(|&(run, line, _)| self.search.claims.has_line(run, line));
        ((self.is_constant(wording) && !is_a_verdict) || is_bare_result || gives_the_value)
            .then_some(Origin::Constant)
    }

    /// Whether the line is likely there for the sake of a value.
    fn has_a_result(&self, wording: &Wording) -> bool {
        let (run, line) = (self.run(wording.seen[0].0), wording.seen[0].1);
        let mut values = self.search.output.runs[run].lines[line].values.clone();
        wording.parts.iter().any(Part::is_value)
            && values.any(|value| self.search.output.origin(run, value) != Origin::Echo)
    }

    fn candidate(&self, wording: &Wording) -> Candidate {
        let (outcome, mut understanding) = self.interpret(wording);
        // The solution may tell more outcomes apart than the task does. A person is asked about
        // such a wording.
        let may_be_vague = self.totals.len() > 2
            && wording.fits[outcome] == Fit::Allows
            && !self.has_a_result(wording);
        let is_too_vague =
            |other: usize| may_be_vague && other != outcome && wording.fits[other] == Fit::Allows;
        let is_for_several = |&(occasion, _): &(usize, usize)| {
            is_too_vague(self.expected(occasion))
                && !self.serves_both(wording, self.expected(occasion), outcome)
        };
        if wording.seen.iter().any(is_for_several) {
            understanding = Understanding::Doubtful;
        }
        let observation = |&(occasion, line): &(usize, usize)| {
            let expected = self.expected(occasion);

            let is_right = expected == outcome
                || is_too_vague(expected)
                || self.serves_both(wording, expected, outcome);
            let bytes = self.search.output.runs[self.run(occasion)].lines[line].bytes.clone();
            let agreement = if is_right { Agreement::Right } else { Agreement::Wrong };
            Observation { occasion, line, bytes, values: Vec::new(), agreement, similarity: 0.0 }
        };
        let is_stray = |(.., rival): &&(usize, usize, Option<usize>)| {
            rival.is_none_or(|rival| !self.serves_both(wording, outcome, rival))
        };
        let strays: Vec<_> =
            wording.strays.iter().filter(is_stray).map(|&(run, line, _)| (run, line)).collect();
        let in_step =
            strays.iter().filter(|(run, _)| self.search.output.runs[*run].is_in_step).count();
        // "Error" shows a complaint only as long as it appears with nothing else.
        let is_by_tone =
            understanding == Understanding::Confirmed && wording.fits[outcome] != Fit::Confirms;
        let understanding =
            if is_by_tone && in_step > 0 { Understanding::Unknown } else { understanding };
        let is_confirmed = understanding == Understanding::Confirmed;

        // Before the last input, the same words may be part of a menu or of the rules.
        let runs = &self.search.output.runs;
        let is_a_reply = strays
            .iter()
            .all(|&(run, line)| runs[run].lines[line].turn >= runs[run].last_turn.max(1));
        let traits = Traits {
            explained_as: self.explanation(
                wording,
                is_confirmed && is_a_reply && self.is_plain(wording, outcome),
            ),
            labelling: match (is_confirmed, self.has_a_result(wording)) {
                (true, _) => Labelling::Own,
                (_, true) => Labelling::Other,
                _ => Labelling::Unknown,
            },
            out_of_turn: in_step as f64 / (in_step + wording.seen.len()) as f64,
            is_combination: wording.is_combination,
            ..Traits::default()
        };
        let words = if is_confirmed || traits.explained_as.is_some() {
            Vec::new()
        } else {
            self.own_words(wording, outcome)
        };
        let message =
            Message { outcome, understanding, wording: wording.text.clone(), words, strays };
        Candidate {
            observations: wording.seen.iter().map(observation).collect(),
            traits,
            message: Some(message),
            ..Candidate::default()
        }
    }
}
