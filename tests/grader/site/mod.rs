//! `grader serve`, through HTTP on loopback and in a browser.

mod access;
mod browsing;
pub mod client;
mod guide;
mod hand_ins;
mod lti;
mod open_edx;
mod release;
mod safety;
mod with_commands;

use crate::support::TestDir;

const COURSE: &str = "title = 'Programming'\nroster = 'roster.csv'\nlate = { zone = 'UTC', penalties = [{ after_hours = 0, percent = 20 }] }\n\
    [[staff]]\nid = 'ta1'\nname = 'TA one'\nemail = 'ta1@example.org'\n\
    [[category]]\nname = 'Labs'\nweight = 10\nassignments = ['sums']\n";
const ROSTER: &str = "id,email,username,extension sums\n1001,s1001@example.org,u1001,\n1002,s1002@example.org,u1002,\n1003,,,\n";
const RUBRIC: &str = "[[exercise.rubric]]\nname = 'Style'\npoints = 4\nitems.names = { text = 'Names say nothing.', points = -1 }";

/// A course in the folder itself, with the assignment `sums` of two cases. `keys` are further keys
/// of the assignment.
pub fn course(keys: &str) -> TestDir {
    course_with(keys, "")
}

/// The same, with further keys of the exercise.
fn course_with(keys: &str, of_exercise: &str) -> TestDir {
    let dir = TestDir::with_two_cases(of_exercise);
    dir.edit("[[exercise]]", &format!("{keys}\n[[exercise]]"));
    dir.write("course.toml", COURSE).write("roster.csv", ROSTER);
    dir
}

/// With a rubric, and with the case that adds 20 and 30 hidden.
fn course_with_secrets(keys: &str) -> TestDir {
    let dir = course_with(keys, RUBRIC);
    dir.rename("sums/sum/large.in", "sums/sum/hidden-large.in")
        .rename("sums/sum/large.out", "sums/sum/hidden-large.out");
    dir
}

fn add_to_course(dir: &TestDir, keys: &str) {
    dir.write("course.toml", format!("{}\n{keys}\n", dir.read("course.toml")));
}

fn extend(dir: &TestDir, id: &str, until: &str) {
    dir.write("roster.csv", ROSTER.replace(&format!(",u{id},"), &format!(",u{id},{until}")));
}

/// A local time in UTC, so many hours from now.
fn in_hours(hours: i64) -> String {
    (jiff::Timestamp::now() + jiff::SignedDuration::from_hours(hours))
        .strftime("%Y-%m-%d %H:%M")
        .to_string()
}
