//! A launch has two steps. We send the browser to the platform with a new state, and it comes back
//! with a signed token.

use std::sync::atomic::Ordering;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use jsonwebtoken::{Algorithm, DecodingKey, Validation};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::agent;
use crate::model::{MatchBy, Platform, is_loopback_url, long_id};
use crate::site::{People, Person, Site, lock};
use crate::store::LineItem;
use crate::terminal::say;

const CLAIM: &str = "https://purl.imsglobal.org/spec/lti/claim/";
const GRADING_CLAIM: &str = "https://purl.imsglobal.org/spec/lti-ags/claim/endpoint";
/// How the roles of those who teach end.
const STAFF_ROLES: [&str; 4] =
    ["Instructor", "TeachingAssistant", "Administrator", "ContentDeveloper"];
const KEYS_LAST: Duration = Duration::from_secs(3600);
/// A token with an unknown key makes us ask the platform again, but no more often than this.
const KEYS_REST: Duration = Duration::from_secs(10);

/// What a platform sends to start a launch.
#[derive(Deserialize, Serialize)]
pub struct Login {
    iss: String,
    login_hint: String,
    client_id: Option<String>,
    lti_message_hint: Option<String>,
}

/// Why a launch signs nobody in.
#[derive(Debug, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Denial {
    UnknownPlatform,
    /// The token is forged, old, used already, or of another browser's launch.
    Invalid {
        reason: String,
    },
    NotOnRoster,
    /// The platform does not send what people are matched by.
    Anonymous,
    OtherAccount,
}

pub struct Launch {
    pub person: Person,
    /// The one that the platform's activity names.
    pub assignment: Option<String>,
}

#[derive(Clone)]
pub struct PlatformKeys {
    keys: Vec<PublicKey>,
    fetched: Instant,
}

#[derive(Clone, Deserialize)]
struct PublicKey {
    kid: Option<String>,
    #[serde(default)]
    n: String,
    #[serde(default)]
    e: String,
}

fn invalid(reason: impl ToString) -> Denial {
    Denial::Invalid { reason: reason.to_string() }
}

/// Only the browser that has the state can use the token with this nonce.
fn nonce_for(state: &str) -> String {
    long_id(format!("nonce {state}"))
}

/// Some platforms send ids as numbers.
fn text(claim: &Value) -> Option<String> {
    let text =
        claim.as_str().map(String::from).or_else(|| claim.as_number().map(ToString::to_string));
    text.filter(|text| !text.is_empty())
}

fn lti_claim<'c>(claims: &'c Value, name: &str) -> &'c Value {
    &claims[format!("{CLAIM}{name}")]
}

impl Login {
    /// Where the browser goes next. The platform sends it back to `launch_url`.
    pub fn next_url(
        &self,
        people: &People,
        launch_url: &str,
        state: &str,
    ) -> Result<String, Denial> {
        let is_it = |it: &&Platform| {
            it.issuer == self.iss && self.client_id.as_ref().is_none_or(|id| *id == it.client_id)
        };
        let platform = people.course.platforms.iter().find(is_it).ok_or(Denial::UnknownPlatform)?;
        let nonce = nonce_for(state);
        let mut query = vec![
            ("scope", "openid"),
            ("response_type", "id_token"),
            ("response_mode", "form_post"),
            ("prompt", "none"),
            ("client_id", &platform.client_id),
            ("redirect_uri", launch_url),
            ("login_hint", &self.login_hint),
            ("state", state),
            ("nonce", &nonce),
        ];
        if let Some(hint) = &self.lti_message_hint {
            query.push(("lti_message_hint", hint));
        }
        let separator = if platform.login_url.contains('?') { '&' } else { '?' };
        Ok(format!(
            "{}{separator}{}",
            platform.login_url,
            serde_urlencoded::to_string(query).map_err(invalid)?
        ))
    }
}

impl Site {
    /// `state` is the one that this browser was given.
    pub fn launch(&self, token: &str, state: &str) -> Result<Result<Launch, Denial>> {
        let people = self.people()?;
        let Some(platform) = platform_of(token, &people) else {
            return Ok(Err(Denial::UnknownPlatform));
        };
        let key_id = jsonwebtoken::decode_header(token).ok().and_then(|header| header.kid);
        let keys = self.keys_of(platform, key_id.as_deref())?;
        let identified = verify(token, &keys, platform, state).and_then(|claims| {
            let user = text(&claims["sub"]).ok_or(Denial::Anonymous)?;
            Ok((person_in(&claims, platform, &people)?, user, claims))
        });
        let (person, user, claims) = match identified {
            Ok(found) => found,
            Err(denial) => return Ok(Err(denial)),
        };
        let usable_until = claims["exp"].as_f64().unwrap_or_default() as i64;
        if !self.accounts.use_nonce(&nonce_for(state), usable_until.saturating_add(3600))? {
            return Ok(Err(invalid("it was used before")));
        }
        let context = text(&lti_claim(&claims, "context")["id"]).unwrap_or_default();
        // People can edit their own address or number on some platforms.
        if !self.accounts.add_member(&platform.key(), &context, &person.key(), &user)? {
            return Ok(Err(Denial::OtherAccount));
        }
        let named = text(&lti_claim(&claims, "custom")["assignment"]);
        let assignment = named
            .map(|name| self.assignment(name.trim()))
            .transpose()?
            .flatten()
            .map(|it| it.name.clone());
        let url = text(&claims[GRADING_CLAIM]["lineitem"])
            .filter(|url| url.starts_with("https://") || is_loopback_url(url));
        if let Some((url, assignment)) = url.zip(assignment.clone()) {
            self.accounts.add_line_item(&LineItem {
                url,
                platform: platform.key(),
                context,
                assignment,
            })?;
        }
        self.lti.launches.fetch_add(1, Ordering::Relaxed);
        Ok(Ok(Launch { person, assignment }))
    }

    /// The keys that may have signed a token which names this key.
    fn keys_of(&self, platform: &Platform, key_id: Option<&str>) -> Result<Vec<DecodingKey>> {
        let fits = |key: &&PublicKey| key_id.is_none() || key.kid.as_deref() == key_id;
        let known = lock(&self.lti.keys).get(&platform.keys_url).cloned();
        let is_fresh = |known: &PlatformKeys| {
            let has_key = known.keys.iter().any(|key| fits(&key));
            known.fetched.elapsed() < if has_key { KEYS_LAST } else { KEYS_REST }
        };
        let found = match known.filter(is_fresh) {
            Some(known) => known,
            None => {
                let fetched = fetch_keys(&platform.keys_url);
                let fetched =
                    fetched.with_context(|| say!("lti-no-keys", keys_url = platform.keys_url))?;
                lock(&self.lti.keys).insert(platform.keys_url.clone(), fetched.clone());
                fetched
            }
        };
        let decoding = |key: &PublicKey| {
            DecodingKey::from_rsa_components(
                key.n.trim_end_matches('='),
                key.e.trim_end_matches('='),
            )
        };
        Ok(found.keys.iter().filter(fits).flat_map(decoding).collect())
    }
}

fn fetch_keys(url: &str) -> Result<PlatformKeys> {
    #[derive(Deserialize)]
    struct KeySet {
        keys: Vec<PublicKey>,
    }
    let set: KeySet = agent(url).get(url).call()?.body_mut().read_json()?;
    Ok(PlatformKeys { keys: set.keys, fetched: Instant::now() })
}

/// By what the token claims. That is checked afterwards.
fn platform_of<'p>(token: &str, people: &'p People) -> Option<&'p Platform> {
    let claims: Value = jsonwebtoken::dangerous::insecure_decode_claims(token).ok()?;
    let audience =
        claims["aud"].as_array().map_or(std::slice::from_ref(&claims["aud"]), Vec::as_slice);
    people
        .course
        .platforms
        .iter()
        .find(|it| claims["iss"] == it.issuer && audience.iter().any(|id| *id == it.client_id))
}

/// Returns the claims.
fn verify(
    token: &str,
    keys: &[DecodingKey],
    platform: &Platform,
    state: &str,
) -> Result<Value, Denial> {
    let mut validation = Validation::new(Algorithm::RS256);
    validation.set_issuer(&[&platform.issuer]);
    validation.set_audience(&[&platform.client_id]);
    validation.set_required_spec_claims(&["exp", "iss", "aud"]);
    let mut decoded = Err(invalid("the platform has no such key"));
    for key in keys {
        decoded = decoded
            .or_else(|_| jsonwebtoken::decode::<Value>(token, key, &validation).map_err(invalid));
    }
    let claims = decoded?.claims;
    let deployment = text(lti_claim(&claims, "deployment_id"));
    for (holds, reason) in [
        (claims["nonce"] == nonce_for(state), "it belongs to another launch"),
        (claims["azp"].is_null() || claims["azp"] == platform.client_id, "it is for another tool"),
        (
            platform.deployment_id.is_none() || platform.deployment_id == deployment,
            "it is for another deployment",
        ),
        (lti_claim(&claims, "message_type") == "LtiResourceLinkRequest", "it opens no activity"),
    ] {
        if !holds {
            return Err(invalid(reason));
        }
    }
    Ok(claims)
}

/// Staff have to be in `course.toml`, and to teach on the platform too.
fn person_in(claims: &Value, platform: &Platform, people: &People) -> Result<Person, Denial> {
    let email = text(&claims["email"]);
    let username = text(&lti_claim(claims, "ext")["user_username"])
        .or_else(|| text(&claims["preferred_username"]));
    let (of_student, of_staff) = match platform.match_by {
        MatchBy::Email => (email.clone(), email),
        MatchBy::Username => (username.clone(), username),
        MatchBy::Id => (text(&lti_claim(claims, "lis")["person_sourcedid"]), email),
    };
    let mut roles =
        lti_claim(claims, "roles").as_array().into_iter().flatten().filter_map(Value::as_str);
    let teaches = roles.any(|role| STAFF_ROLES.iter().any(|ending| role.ends_with(ending)));
    if let Some(staff) =
        of_staff.filter(|_| teaches).and_then(|value| people.staff_by(platform.match_by, &value))
    {
        return Ok(staff);
    }
    people
        .student_by(platform.match_by, &of_student.ok_or(Denial::Anonymous)?)
        .ok_or(Denial::NotOnRoster)
}
