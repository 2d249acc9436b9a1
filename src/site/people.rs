//! Who may use the site: the students on the roster, and the staff in `course.toml`.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use serde::Serialize;

use crate::assignment::course_at;
use crate::intake::{Roster, read_to_keep};
use crate::model::{Course, MatchBy, StaffMember, id_key};
use crate::terminal::say;

pub struct People {
    pub course: Course,
    roster: Roster,
}

#[derive(Clone, Serialize)]
pub struct Person {
    pub id: String,
    pub name: Option<String>,
    pub email: Option<String>,
    pub is_staff: bool,
}

impl Person {
    /// What the accounts know the person by. It holds the role, so that a student's link never
    /// becomes one of staff.
    pub fn key(&self) -> String {
        format!("{} {}", if self.is_staff { "staff" } else { "student" }, id_key(&self.id))
    }

    pub fn has_id(&self, id: &str) -> bool {
        id_key(&self.id) == id_key(id)
    }

    /// As the author of a decision.
    pub fn signature(&self) -> String {
        self.name.clone().unwrap_or_else(|| self.id.clone())
    }

    fn of_staff(member: &StaffMember) -> Self {
        Self {
            id: member.id.clone(),
            name: member.name.clone(),
            email: member.email.clone(),
            is_staff: true,
        }
    }
}

impl People {
    pub fn read(folder: &Path) -> Result<Self> {
        let course =
            course_at(folder)?.with_context(|| say!("no-course-file", path = folder.display()))?;
        let path = course.roster.as_ref();
        let path = path.with_context(|| say!("site-needs-roster"))?;
        let roster = Roster::without_extensions(&read_to_keep("roster", path)?)?;
        for StaffMember { id, .. } in &course.staff {
            ensure!(roster.find(id).is_none(), say!("site-id-clash", id));
        }
        Ok(Self { course, roster })
    }

    /// In the roster's order.
    pub fn students(&self) -> Vec<Person> {
        self.roster.entries.iter().filter_map(|entry| self.student(&entry.id)).collect()
    }

    pub fn staff(&self) -> Vec<Person> {
        self.course.staff.iter().map(Person::of_staff).collect()
    }

    fn student(&self, id: &str) -> Option<Person> {
        let entry = self.roster.find(id)?;
        Some(Person {
            id: entry.id.clone(),
            name: entry.name.clone(),
            email: entry.email.clone(),
            is_staff: false,
        })
    }

    pub fn with_id(&self, id: &str) -> Option<Person> {
        self.student(id).or_else(|| self.staff().into_iter().find(|person| person.has_id(id)))
    }

    /// `None` if the person has left the course.
    pub fn with_key(&self, key: &str) -> Option<Person> {
        self.with_id(key.split_once(' ')?.1).filter(|person| person.key() == key)
    }

    /// The one student whom a platform knows by this `value`.
    pub fn student_by(&self, field: MatchBy, value: &str) -> Option<Person> {
        if field == MatchBy::Id {
            return self.student(value);
        }
        let mut matching = self.roster.entries.iter().filter(|entry| {
            is_same(if field == MatchBy::Email { &entry.email } else { &entry.username }, value)
        });
        let only = matching.next().filter(|_| matching.next().is_none())?;
        self.student(&only.id)
    }

    /// Staff have no registration number, so they go by their address unless the platform goes by
    /// user names.
    pub fn staff_by(&self, field: MatchBy, value: &str) -> Option<Person> {
        let is_it = |member: &&StaffMember| {
            is_same(
                if field == MatchBy::Username { &member.username } else { &member.email },
                value,
            )
        };
        self.course.staff.iter().find(is_it).map(Person::of_staff)
    }
}

fn is_same(own: &Option<String>, value: &str) -> bool {
    own.as_ref().is_some_and(|own| own.eq_ignore_ascii_case(value))
}
