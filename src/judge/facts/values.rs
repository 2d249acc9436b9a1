//! Decides where a program states a number or a text, and checks what it says there.

use std::collections::{BTreeMap, BTreeSet};

use super::key::{Answer, Due, Key};
use super::output::{Claims, MOST_VALUES_IN_A_STATEMENT, Output, Run, Value};
use super::slots::{self, BySlot, Candidate, Sighting};
use super::timing::Window;
use super::{Found, outcomes};
use crate::model::{FactKind, Finding, Precision};

/// Where a program states one fact, each time that it is due.
pub struct Statements<'a> {
    pub key: &'a Key<'a>,
    pub output: &'a Output<'a>,
    pub windows: Vec<Window>,
    /// For each window.
    pub by_slot: Vec<BySlot>,
    pub candidates: Vec<Candidate>,
    /// By run and due: the candidate that speaks there, and what it says.
    pub chosen: BTreeMap<(usize, usize), (usize, Sighting)>,
}

impl<'a> Statements<'a> {
    pub fn locate(key: &'a Key, windows: Vec<Window>, output: &'a Output, claims: &Claims) -> Self {
        let by_slot: Vec<_> = windows.iter().map(|window| slots::values_by_slot(key, window, output)).collect();
        let mut candidates = slots::candidates(key, &windows, &by_slot, output, claims);
        // Among equals, a slot that appears only when due is the statement.
        let rank = |each: &Candidate| (each.hits - each.misses / 10.0) * if each.is_running() { 0.99 } else { 1.0 };
        candidates.sort_by(|a, b| rank(b).total_cmp(&rank(a)).then(b.is_labelled.cmp(&a.is_labelled)));
        let mut statements = Self { key, output, windows, by_slot, candidates, chosen: BTreeMap::new() };
        statements.choose_flawless();
        if !statements.is_complete() {
            statements.chosen.clear();
            statements.choose_credible();
            statements.choose_likeliest(claims);
        }
        statements
    }

    pub fn due(&self, sighting: &Sighting) -> &'a Due {
        &self.key.dues[self.windows[sighting.window].run][sighting.due]
    }

    pub fn run(&self, sighting: &Sighting) -> &'a Run<'a> {
        &self.output.runs[self.windows[sighting.window].run]
    }

    pub fn value(&self, sighting: &Sighting) -> &'a Value {
        &self.run(sighting).values[sighting.value]
    }

    /// How a question quotes the statement. A line without words says nothing alone, so its neighbours come too.
    pub fn wording(&self, sighting: &Sighting) -> String {
        let (run, at, window) = (self.run(sighting), self.value(sighting).line, &self.windows[sighting.window].lines);
        let template = |line: usize| &self.output.templates[run.lines[line].template];
        let reach = if template(at).has_words() { 0 } else { 2 };
        let lines = at.saturating_sub(reach).max(window.start)..(at + reach + 1).min(window.end);
        lines.map(|line| &*template(line).wording).collect::<Vec<_>>().join(" / ")
    }

    pub fn place(&self, sighting: &Sighting) -> (usize, usize) {
        (self.windows[sighting.window].run, sighting.due)
    }

    /// The dues that need a value and have no statement yet.
    fn unstated(&self) -> impl Iterator<Item = (&Window, &'a Due)> {
        let all = self.windows.iter().flat_map(|window| window.dues.clone().map(move |due| (window, due)));
        let open = all.filter(|(window, due)| !self.chosen.contains_key(&(window.run, *due)));
        open.map(|(window, due)| (window, &self.key.dues[window.run][due]))
            .filter(|(_, due)| !matches!(due.answer, Answer::Nothing))
    }

    fn is_complete(&self) -> bool {
        self.unstated().all(|(window, _)| !self.output.runs[window.run].teaches)
    }

    /// The candidate's hits and misses where nothing speaks yet.
    fn record_on_open_dues(&self, index: usize) -> (f64, f64) {
        let open =
            || self.candidates[index].sightings.iter().filter(|each| !self.chosen.contains_key(&self.place(each)));
        let hits = open().filter(|each| each.is_right && !matches!(self.due(each).answer, Answer::Nothing));
        (hits.map(|each| each.weight).sum(), open().filter(|each| !each.is_right).map(|each| each.weight).sum())
    }

    fn adopt(&mut self, index: usize) {
        for sighting in &self.candidates[index].sightings {
            let place = self.place(sighting);
            self.chosen.entry(place).or_insert((index, *sighting));
        }
    }

    /// A program may word a result in several ways. Slots that are never wrong are those ways.
    fn choose_flawless(&mut self) {
        let mut order: Vec<usize> = (0..self.candidates.len()).collect();
        // A running total is the statement only where nothing else is.
        order.sort_by_key(|&index| self.candidates[index].is_running());
        for index in order {
            let each = &self.candidates[index];
            let is_prompt_digit = each.is_constant && each.is_running();
            if each.misses == 0.0 && !each.is_listed && !is_prompt_digit && self.record_on_open_dues(index).0 > 0.0 {
                self.adopt(index);
            }
        }
    }

    /// Otherwise the slot that is right most often speaks wherever it appears, right or wrong.
    fn choose_credible(&mut self) {
        for index in 0..self.candidates.len() {
            let (each, (hits, misses)) = (&self.candidates[index], self.record_on_open_dues(index));
            let is_lucky = self.is_mere_echo(each)
                || (each.is_constant && (misses > 0.0 && each.hit_rate() < 0.8 || each.is_running()));
            if hits > 0.0 && hits >= misses && each.hit_rate() >= 0.4 && !each.is_listed && !is_lucky {
                self.adopt(index);
            }
        }
        // A flawless line may amend an earlier one, as "with the bonus: 55" does.
        for (index, each) in self.candidates.iter().enumerate() {
            if each.misses == 0.0 && !each.is_listed && !each.is_constant && !each.is_running() {
                for sighting in &each.sightings {
                    let place = self.place(sighting);
                    if let Some(earlier) = self
                        .chosen
                        .get_mut(&place)
                        .filter(|(_, earlier)| !earlier.is_right && earlier.value < sighting.value)
                    {
                        *earlier = (index, *sighting);
                    }
                }
            }
        }
    }

    /// An echo that is not always right. Where the answer is itself a typed value, every slot is an echo.
    pub fn is_mere_echo(&self, candidate: &Candidate) -> bool {
        let is_typed = |each: &Sighting| match self.due(each).answer {
            Answer::Number(number) => self.run(each).was_typed(&super::output::Content::Number(vec![number])),
            _ => true,
        };
        candidate.is_echo && candidate.misses > 0.0 && !candidate.sightings.iter().all(is_typed)
    }

    /// What is left is mostly wrong. Finding the slot that was meant lets the report quote it.
    fn choose_likeliest(&mut self, claims: &Claims) {
        let shares_a_line = |each: &Candidate| {
            let (first, run) = (&each.sightings[0], self.place(&each.sightings[0]).0);
            self.run(first).lines[self.value(first).line]
                .values
                .clone()
                .take(MOST_VALUES_IN_A_STATEMENT)
                .any(|value| claims.has(run, value))
        };
        let likeness =
            |each: &Candidate| each.hit_rate() + each.closeness / 2.0 + f64::from(u8::from(each.is_labelled)) / 2.0;
        let is_plausible = |each: &Candidate| {
            let is_noise = each.is_listed || self.is_mere_echo(each) || each.mostly_strays;
            !is_noise && (!each.is_constant || each.is_labelled || shares_a_line(each)) && likeness(each) > 0.15
        };
        let mut plausible: Vec<usize> =
            (0..self.candidates.len()).filter(|&index| is_plausible(&self.candidates[index])).collect();
        plausible.sort_by(|&a, &b| likeness(&self.candidates[b]).total_cmp(&likeness(&self.candidates[a])));

        // A table's last row stands in only if nothing else looks like the answer; a person then decides.
        let looks_meant = |&index: &usize| self.candidates[index].is_labelled || self.candidates[index].closeness > 0.8;
        let listed = self.candidates.iter().position(|each| each.is_listed && each.misses == 0.0 && each.hits > 0.0);
        if let Some(listed) = listed.filter(|_| self.chosen.is_empty() && !plausible.iter().any(looks_meant)) {
            self.adopt(listed);
        }
        for index in plausible {
            for sighting in &self.candidates[index].sightings {
                // A slot that is wrong elsewhere earns nothing by being right in the one place left.
                let is_fluke = sighting.is_right && self.record_is_fluke(index);
                if !is_fluke && !matches!(self.due(sighting).answer, Answer::Nothing) {
                    let place = self.place(sighting);
                    self.chosen.entry(place).or_insert((index, *sighting));
                }
            }
        }
    }

    fn record_is_fluke(&self, index: usize) -> bool {
        let speaker = self.chosen.values().next().map(|(speaker, _)| *speaker);
        speaker.is_some_and(|speaker| speaker != index)
    }

    pub fn claim(&self, claims: &mut Claims) {
        for ((run, _), (_, sighting)) in &self.chosen {
            claims.take(*run, sighting.value);
        }
    }

    pub fn failed_runs(&self) -> usize {
        let wrong = self.chosen.iter().filter(|(_, (_, sighting))| !sighting.is_right).map(|((run, _), _)| *run);
        wrong.chain(self.unstated().map(|(window, _)| window.run)).collect::<BTreeSet<_>>().len()
    }

    pub fn findings(&self) -> Found {
        let mut found = Found::new();
        for ((run, _), (_, sighting)) in self.chosen.iter().filter(|(_, (_, sighting))| !sighting.is_right) {
            found.push((*run, self.wrong_value(self.due(sighting), self.run(sighting), self.value(sighting))));
        }
        for (window, due) in self.unstated() {
            let mark = self.output.mark(&window.place(&self.output.runs[window.run]));
            found.push((
                window.run,
                Finding::NotStated { fact: self.key.label.clone(), expected: due.shown.clone(), mark },
            ));
        }
        found.extend(outcomes::check_nothing(self));
        found
    }

    pub fn wrong_value(&self, due: &Due, run: &Run, value: &Value) -> Finding {
        let (fact, actual, mark) =
            (self.key.label.clone(), run.text(&value.bytes).to_owned(), self.output.mark(&value.bytes));
        match (&due.answer, &self.key.fact.kind, value.content.reading()) {
            (Answer::Nothing, ..) => Finding::UnwantedValue { fact, actual, mark },
            (Answer::Number(wanted), FactKind::Number { precision, .. }, Some(printed)) => {
                let minimum = wanted.minimum_decimals(*precision);
                let decimals = printed.decimals.max(minimum).min(wanted.decimals);
                let expected = format!("{:.*}", decimals as usize, wanted.value);
                if printed.decimals < minimum && printed.agrees(*wanted, Precision { decimals: Some(0), ..*precision })
                {
                    Finding::TooFewDecimals { fact, expected, actual, decimals: minimum as u8, mark }
                } else {
                    Finding::WrongValue { fact, expected, actual, mark }
                }
            }
            _ => Finding::WrongValue { fact, expected: due.shown.clone(), actual, mark },
        }
    }
}
