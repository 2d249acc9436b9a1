//! Chooses which candidate gives a fact's answer on each occasion.

use super::answer::Answer;
use super::candidate::{Candidate, Labelling, Observation, Understanding};
use super::candidates::{self, Search};
use super::claims::Claims;
use super::cost::MOST_USABLE;
use super::items::ItemComparison;
use super::key::Key;
use super::label::Name;
use super::schedule::{Schedule, Timing};
use crate::judge::output::Output;
use crate::model::Shape;

/// A value that is on average less like the answer than this is no attempt at it, unless its label
/// says so.
const LEAST_SIMILARITY: f64 = 0.5;

/// Where one program states one fact.
pub struct Placement<'a> {
    pub key: &'a Key<'a>,
    pub timing: Timing,
    pub schedule: Schedule,
    /// The cheapest first.
    pub candidates: Vec<Candidate>,
    /// For each occasion: the chosen candidate, and the index of its observation.
    pub choices: Vec<Option<(usize, usize)>>,
}

impl<'a> Placement<'a> {
    /// Goes down the ranking. Each candidate is chosen on the occasions that no cheaper one has
    /// taken, right or wrong.
    pub fn new(key: &'a Key<'a>, search: Search) -> Self {
        let (schedule, candidates) = (search.schedule.clone(), candidates::ranked(&search));
        let choices = vec![None; schedule.occasions.len()];
        let mut placement = Self { key, timing: search.timing, schedule, candidates, choices };
        let usable =
            placement.candidates.partition_point(|candidate| candidate.cost <= MOST_USABLE);
        for index in 0..usable {
            let open = placement.open_observations(index, Some(search.claims));
            if placement.may_be_chosen(index, &open) {
                placement.adopt(index, &open);
            }
        }
        // One value may serve two facts in a line that is printed only when they are equal: "min =
        // max = 9".
        if key.shape() == Some(Shape::Number) {
            for index in 0..usable {
                let candidate = &placement.candidates[index];
                if candidate.track_record.is_flawless() && !candidate.traits.is_one_of_many() {
                    placement.adopt(index, &placement.open_observations(index, None));
                }
            }
        }
        if search.all_keys.len() > 1 && placement.is_chance(search.output) {
            placement.choices.fill(None);
        }
        placement
    }

    /// Whether what was chosen may only happen to be there. Nothing labels it as this fact, and it
    /// is seldom present, or has words of its own, or stands in a list, and is never near the
    /// answer.
    fn is_chance(&self, output: &Output) -> bool {
        let is_needed = |occasion: &usize| !self.needs_nothing(*occasion);
        let due = (0..self.choices.len()).filter(is_needed).count();
        let right = self
            .chosen_observations()
            .filter(|(_, observation)| !observation.agreement.is_miss())
            .count();
        let is_unlabelled = |(chosen_candidate, _): (&Candidate, &Observation)| {
            chosen_candidate.traits.labelling != Labelling::Own
        };
        let is_unrelated = |(chosen_candidate, said): (&Candidate, &Observation)| {
            chosen_candidate.track_record.mean_similarity() < LEAST_SIMILARITY
                && (chosen_candidate.traits.is_one_of_many()
                    || output.template(self.run_of(said), said.line).has_words)
        };
        let is_seldom_there = self.chosen_observations().count() * 2 < due && right * 3 < due;
        self.key.shape().is_some()
            && self.chosen_observations().all(is_unlabelled)
            && (is_seldom_there
                || (self.key.names.iter().any(Name::has_words)
                    && self.chosen_observations().all(is_unrelated)))
    }

    fn open_observations(&self, index: usize, claims: Option<&Claims>) -> Vec<usize> {
        let observations = &self.candidates[index].observations;
        let is_open = |observation: &Observation| {
            let is_claimed = claims.is_some_and(|claims| {
                claims.has_any(self.run_of(observation), &observation.values)
            });
            observation.is_present() && self.choices[observation.occasion].is_none() && !is_claimed
        };
        (0..observations.len()).filter(|&at| is_open(&observations[at])).collect()
    }

    fn may_be_chosen(&self, index: usize, open: &[usize]) -> bool {
        let candidate = &self.candidates[index];
        let (record, traits) = (candidate.track_record, &candidate.traits);
        let is_mostly_right = record.misses * 2.0 <= record.total();
        if let Some(message) = &candidate.message {
            return message.understanding == Understanding::Confirmed
                || (is_mostly_right && traits.out_of_turn <= 0.5);
        }
        let open: Vec<&Observation> = open.iter().map(|&at| &candidate.observations[at]).collect();
        if open.iter().all(|observation| {
            self.needs_nothing(observation.occasion) && observation.agreement.is_miss()
        }) {
            // Where a list is empty, only its own place can spoil it.
            return traits.labelling == Labelling::Own && self.agrees_with_chosen(candidate);
        }
        let misses = candidate
            .observations
            .iter()
            .filter(|observation| observation.is_present() && observation.agreement.is_miss());
        let open_misses = open.iter().filter(|observation| observation.agreement.is_miss()).count();
        if misses.count() > open_misses {
            // It is wrong where another place is chosen, so it is about something else, unless it
            // does well here.
            let first = &self.schedule.occasions[open[0].occasion].due.shown;
            let is_varied = open.iter().any(|observation| {
                self.schedule.occasions[observation.occasion].due.shown != *first
            });
            return is_mostly_right || (open_misses == 0 && is_varied);
        }
        record.misses < record.total() || (traits.out_of_turn <= 0.5 && !traits.is_one_of_many())
    }

    /// Whether the candidate takes the same values as those that are already chosen.
    fn agrees_with_chosen(&self, candidate: &Candidate) -> bool {
        let is_same = |said: &Observation| {
            candidate.observation_on(said.occasion).is_some_and(|own| own.values == said.values)
        };
        self.chosen_observations().next().is_some()
            && self.chosen_observations().all(|(_, said)| is_same(said))
    }

    fn adopt(&mut self, index: usize, open: &[usize]) {
        for &at in open {
            self.choices[self.candidates[index].observations[at].occasion] = Some((index, at));
        }
    }

    /// Whether the answer is an empty list, which is given by printing nothing.
    pub fn needs_nothing(&self, occasion: usize) -> bool {
        let Answer::Items(items) = &self.schedule.occasions[occasion].due.answer else {
            return false;
        };
        ItemComparison::new(self.key.fact)
            .is_some_and(|comparison| comparison.requires_nothing(items))
    }

    pub fn run_of(&self, observation: &Observation) -> usize {
        self.schedule.occasions[observation.occasion].run
    }

    pub fn chosen_on(&self, occasion: usize) -> Option<(&Candidate, &Observation)> {
        let (index, at) = self.choices[occasion]?;
        Some((&self.candidates[index], &self.candidates[index].observations[at]))
    }

    /// What is said on each occasion on which something is.
    pub fn chosen_observations(&self) -> impl Iterator<Item = (&Candidate, &Observation)> {
        (0..self.choices.len()).filter_map(|occasion| self.chosen_on(occasion))
    }

    /// The candidate that rightly states the fact on this line, if one does.
    pub fn right_candidate_on(&self, run: usize, line: usize) -> Option<&Candidate> {
        let windows = &self.schedule.windows;
        let first = windows.partition_point(|window| (window.run, window.lines.end) <= (run, line));
        let around = windows[first..]
            .iter()
            .take_while(|window| (window.run, window.lines.start) <= (run, line));
        let mut spoken = around
            .flat_map(|window| window.occasions.clone())
            .filter_map(|occasion| self.chosen_on(occasion));
        spoken
            .find(|(_, said)| said.line == line && !said.agreement.is_miss())
            .map(|(chosen_candidate, _)| chosen_candidate)
    }

    /// Each chosen candidate, by its index, with what it says. The cheapest is first.
    pub fn by_chosen_candidate(&self) -> Vec<(usize, Vec<&Observation>)> {
        let mut all: Vec<(usize, usize)> = self.choices.iter().flatten().copied().collect();
        all.sort_unstable();
        let observations = |own: &[(usize, usize)]| {
            own.iter().map(|&(index, at)| &self.candidates[index].observations[at]).collect()
        };
        all.chunk_by(|a, b| a.0 == b.0).map(|own| (own[0].0, observations(own))).collect()
    }

    /// How many runs have an answer that is wrong, absent or out of place.
    pub fn failed_runs(&self) -> usize {
        let has_failed = |occasion: &usize| match self.chosen_on(*occasion) {
            Some((_, observation)) => observation.agreement.is_miss(),
            None => !self.needs_nothing(*occasion),
        };
        let mut runs: Vec<usize> = (0..self.choices.len())
            .filter(has_failed)
            .map(|at| self.schedule.occasions[at].run)
            .collect();
        for (index, _) in self.by_chosen_candidate() {
            runs.extend(
                self.candidates[index]
                    .message
                    .iter()
                    .flat_map(|message| &message.strays)
                    .map(|(run, _)| *run),
            );
        }
        runs.sort_unstable();
        runs.dedup();
        runs.len()
    }

    pub fn claim(&self, claims: &mut Claims) {
        for (_, observation) in self.chosen_observations() {
            claims.take(self.run_of(observation), observation);
        }
    }
}
