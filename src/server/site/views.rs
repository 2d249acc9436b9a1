//! The parts that students' and staff's pages share.

use jiff::Timestamp;
use serde::Serialize;

use crate::messages::Words;
use crate::model::{Assignment, Points};
use crate::site::{Opening, Served, Standing, shown_time};
use crate::terminal::Locale;

/// An assignment's title and dates.
#[derive(Default, Serialize)]
pub struct Heading {
    name: String,
    pub title: String,
    pub state: State,
    /// Only until it has opened.
    opens: Option<String>,
    due: Option<String>,
    is_extended: bool,
    closes: Option<String>,
    attempts_left: Option<usize>,
}

#[derive(Clone, Copy, Default, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum State {
    NotOpen,
    Open,
    Late,
    Closed,
    /// Its files cannot be read.
    #[default]
    Unavailable,
}

#[derive(Serialize)]
pub struct Mark {
    score: Points,
    max_score: Points,
    pending: Points,
    is_excused: bool,
    is_released: bool,
}

impl Heading {
    pub fn unavailable(served: &Served) -> Self {
        Self { name: served.name.clone(), title: served.name.clone(), ..Self::default() }
    }

    pub fn new(
        served: &Served,
        assignment: &Assignment,
        opening: &Opening,
        language: Locale,
    ) -> Self {
        let (now, shown) = (Timestamp::now(), |time| shown_time(time, assignment, false));
        let has_passed =
            |time: Option<Timestamp>| time.is_some_and(|time| now.as_second() > time.as_second());
        let opens = assignment.upload_rules.opens.filter(|opens| now < *opens);
        let state = if opens.is_some() {
            State::NotOpen
        } else if has_passed(opening.closes) {
            State::Closed
        } else if has_passed(opening.due) {
            State::Late
        } else {
            State::Open
        };
        Self {
            name: served.name.clone(),
            title: Words::new(language, &assignment.translations).translate(&assignment.title),
            state,
            opens: opens.map(shown),
            due: opening.due.map(shown),
            is_extended: opening.is_extended,
            closes: opening.closes.map(shown),
            attempts_left: opening.attempts_left.filter(|_| state != State::Closed),
        }
    }

    pub fn without_attempts(self) -> Self {
        Self { attempts_left: None, ..self }
    }
}

impl Mark {
    pub fn of(standing: &Standing) -> Self {
        let grade = standing.grade();
        let (score, max_score, pending) = (grade.score, grade.max_score, grade.pending);
        Self {
            score,
            max_score,
            pending,
            is_excused: grade.is_excused(),
            is_released: standing.is_released,
        }
    }
}
