//! Sends released marks to the platforms' gradebooks, by LTI's Assignment and Grade Services.
//!
//! It compares each mark with the one that was last sent. So it also follows regrades, and loses
//! nothing in a restart.

use std::sync::atomic::Ordering;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use jiff::Timestamp;
use jsonwebtoken::{Algorithm, Header};
use serde::Serialize;
use serde_json::{Value, json};

use super::agent;
use crate::model::{Platform, Points};
use crate::results::GradedClass;
use crate::site::{Served, Site, lock};
use crate::store::{LineItem, Member, random_token};
use crate::terminal::{say, warn};
use crate::text::visible_lines;

const SCOPE: &str = "https://purl.imsglobal.org/spec/lti-ags/scope/score";
const TICK: Duration = Duration::from_secs(1);
/// The pause after a failure doubles up to this. It is also how soon the end of an extension is
/// noticed.
const LONGEST_PAUSE: Duration = Duration::from_secs(600);

/// How the marks for one line item stand.
#[derive(Clone, Serialize)]
pub struct Return {
    assignment: String,
    /// These count students.
    sent: usize,
    unsent: usize,
    problem: Option<String>,
    /// Changes when there may be new marks.
    #[serde(skip)]
    stamp: String,
    #[serde(skip)]
    tried: Instant,
    #[serde(skip)]
    pause: Duration,
}

/// A score and its maximum. `None` clears the platform's cell.
type Mark = Option<(Points, Points)>;

fn spelt(mark: Mark) -> String {
    mark.map(|(score, most)| format!("{score}/{most}")).unwrap_or_default()
}

impl Site {
    /// For each line item of the assignment's.
    pub fn returns(&self, served: &Served) -> Vec<Return> {
        lock(&self.lti.returns)
            .values()
            .filter(|it| it.assignment == served.name)
            .cloned()
            .collect()
    }

    pub(in crate::site) fn send_marks_forever(&self) {
        while !self.queue.is_stopped() {
            for item in self.accounts.line_items().unwrap_or_default() {
                if let Ok(Some(served)) = self.assignment(&item.assignment) {
                    self.send_if_due(&served, &item);
                }
            }
            std::thread::sleep(TICK);
        }
    }

    fn send_if_due(&self, served: &Served, item: &LineItem) {
        let version =
            served.open_results().ok().flatten().and_then(|record| record.results.version().ok());
        let stamp = format!("{version:?} {}", self.lti.launches.load(Ordering::Relaxed));
        let last = lock(&self.lti.returns).get(&item.url).cloned();
        let last_failure = last.as_ref().filter(|last| last.problem.is_some());
        if last
            .as_ref()
            .is_some_and(|last| last.stamp == stamp && last.tried.elapsed() < last.pause)
        {
            return;
        }
        let (assignment, tried) = (served.name.clone(), Instant::now());
        let mut now = Return {
            assignment,
            sent: 0,
            unsent: 0,
            problem: None,
            stamp,
            tried,
            pause: LONGEST_PAUSE,
        };
        if let Err(error) = self.send_marks(served, item, &mut now) {
            let problem = visible_lines(&format!("{error:#}"));
            if last_failure.is_none() {
                warn(&say!("lti-marks-not-sent", served = served.name, problem));
            }
            now.pause = last_failure.map_or(TICK, |last| last.pause * 2).min(LONGEST_PAUSE);
            now.problem = Some(problem);
        }
        now.tried = Instant::now();
        lock(&self.lti.returns).insert(item.url.clone(), now);
    }

    fn send_marks(&self, served: &Served, item: &LineItem, counts: &mut Return) -> Result<()> {
        let people = self.people()?;
        let platform =
            people.course.platforms.iter().find(|platform| platform.key() == item.platform);
        let platform = platform.with_context(|| say!("lti-platform-gone"))?;
        let mut marks = served
            .read_class(|graded| self.released_marks(served, graded, item))?
            .unwrap_or_default();
        counts.sent = marks
            .iter()
            .filter(|(member, mark)| mark.is_some() && member.sent_mark == spelt(*mark))
            .count();
        marks.retain(|(member, mark)| member.sent_mark != spelt(*mark));
        counts.unsent = marks.len();
        if marks.is_empty() {
            return Ok(());
        }
        let token = self.access_token(platform).with_context(|| say!("lti-no-access"))?;
        let mut refusal = Ok(());
        for (member, mark) in marks {
            match post_score(item, &token, &member.user, mark) {
                Ok(()) => {
                    self.accounts.set_sent_mark(item, &member.user, &spelt(mark))?;
                    (counts.sent, counts.unsent) =
                        (counts.sent + usize::from(mark.is_some()), counts.unsent - 1);
                }
                // One who has left the platform's course must not hold up the others.
                Err(error @ ureq::Error::StatusCode(400..500)) => {
                    refusal = Err(error).context(member.person)
                }
                Err(error) => return Err(error.into()),
            }
        }
        refusal
    }

    /// For each member who may see the mark by now.
    fn released_marks(
        &self,
        served: &Served,
        graded: &GradedClass,
        item: &LineItem,
    ) -> Result<Vec<(Member, Mark)>> {
        if graded.decisions().release().is_none() {
            return Ok(Vec::new());
        }
        let (people, assignment, waiting) =
            (self.people()?, served.assignment()?, graded.students_waiting()?);
        ensure!(self.is_up_to_date(served, &assignment)?, say!("lti-regrade-first"));
        let mut marks = Vec::new();
        for member in self.accounts.members(item)? {
            let Some(student) = people.with_key(&member.person).filter(|person| !person.is_staff)
            else {
                continue;
            };
            let has_mark_now =
                graded.class.records.contains_key(&student.id) && !waiting.contains(&student.id);
            if has_mark_now && served.is_released_to(&assignment, graded, &student.id)? {
                let (_, grade) = graded.brief(&student.id)?;
                marks.push((
                    member,
                    (grade.has_mark() && grade.is_settled())
                        .then_some((grade.score, grade.max_score)),
                ));
            }
        }
        Ok(marks)
    }

    fn access_token(&self, platform: &Platform) -> Result<String> {
        let url = platform.token_url.as_ref().with_context(|| say!("lti-needs-token-url"))?;
        let ((key, key_id), now, client) =
            (self.signing_key()?, Timestamp::now().as_second(), &platform.client_id);
        let claims = json!({ "iss": client, "sub": client, "aud": url, "iat": now - 5, "exp": now + 60, "jti": random_token()? });
        let proof = jsonwebtoken::encode(
            &Header { kid: Some(key_id), ..Header::new(Algorithm::RS256) },
            &claims,
            &key,
        )?;
        let form = [
            ("grant_type", "client_credentials"),
            ("client_assertion_type", "urn:ietf:params:oauth:client-assertion-type:jwt-bearer"),
            ("client_assertion", &proof),
            ("scope", SCOPE),
        ];
        let answer: Value = agent(url).post(url).send_form(form)?.body_mut().read_json()?;
        Ok(answer["access_token"].as_str().with_context(|| say!("lti-no-token"))?.to_owned())
    }
}

fn post_score(item: &LineItem, token: &str, user: &str, mark: Mark) -> Result<(), ureq::Error> {
    let mut score = json!({
        "userId": user,
        "timestamp": format!("{:.3}", Timestamp::now()),
        "activityProgress": "Completed",
        "gradingProgress": if mark.is_some() { "FullyGraded" } else { "PendingManual" },
    });
    if let Some((given, most)) = mark {
        (score["scoreGiven"], score["scoreMaximum"]) =
            (given.as_f64().into(), most.as_f64().into());
    }
    let request = agent(&item.url)
        .post(scores_url(&item.url))
        .header("Authorization", format!("Bearer {token}"));
    let answer =
        request.content_type("application/vnd.ims.lis.v1.score+json").send(score.to_string())?;
    // Redirects are not followed, and store nothing.
    if answer.status().is_success() {
        Ok(())
    } else {
        Err(ureq::Error::StatusCode(answer.status().as_u16()))
    }
}

/// Moodle's line items have a query.
fn scores_url(line_item: &str) -> String {
    let (path, query) = line_item.split_at(line_item.find('?').unwrap_or(line_item.len()));
    format!("{}/scores{query}", path.trim_end_matches('/'))
}

#[cfg(test)]
mod tests {
    #[test]
    fn scores_come_before_the_query() {
        assert_eq!(
            super::scores_url("https://a.example/items/7?type_id=1"),
            "https://a.example/items/7/scores?type_id=1"
        );
        assert_eq!(
            super::scores_url("https://a.example/items/7/"),
            "https://a.example/items/7/scores"
        );
    }
}
