//! The keys for the course's site, in `course.toml` and in `assignment.toml`.

use std::collections::HashSet;

use anyhow::Result;
use jiff::Timestamp;
use jiff::tz::TimeZone;
use schemars::JsonSchema;
use serde::Deserialize;
use toml::{Spanned, Value};

use super::document::Document;
use super::files::is_plain_name;
use super::policy;
use crate::model::{
    Course, Deadline, MatchBy, Platform, StaffMember, UploadRules, id_key, is_loopback_url,
};
use crate::terminal::say;
use crate::text::pattern;

/// `[site]` in `assignment.toml`.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct UploadKeys {
    /// A local time such as "2026-03-01 09:00". A date alone means the start of that day.
    #[schemars(with = "Option<String>")]
    opens: Option<Spanned<Value>>,
    /// After this local time nothing is taken. It is the deadline too, if there is none.
    #[schemars(with = "Option<String>")]
    closes: Option<Spanned<Value>>,
    /// How often each student may hand in.
    #[schemars(with = "Option<usize>")]
    attempts: Option<Spanned<usize>>,
}

/// `[site]` in `course.toml`.
#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SiteKeys {
    url: Option<Spanned<String>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PlatformKeys {
    issuer: String,
    client_id: Spanned<String>,
    deployment_id: Option<Value>,
    login_url: Spanned<String>,
    keys_url: Spanned<String>,
    token_url: Option<Spanned<String>>,
    #[serde(default)]
    match_by: MatchBy,
}

pub fn upload_rules(
    document: &Document,
    keys: Option<UploadKeys>,
    deadline: Option<&Deadline>,
    course: Option<&Course>,
) -> Result<UploadRules> {
    let zone = deadline.map(|deadline| deadline.zone.clone()).or_else(|| course?.zone.clone());
    let Some(keys) = keys else { return Ok(UploadRules { zone, ..UploadRules::default() }) };
    let zone_for = |time: &Spanned<Value>| {
        let problem = &say!("site-needs-zone");
        zone.clone().ok_or_else(|| document.mistake(time.span(), problem))
    };
    let mut rules = UploadRules { zone: zone.clone(), ..UploadRules::default() };
    if let Some(written) = &keys.opens {
        rules.opens = Some(first_moment(document, written, &zone_for(written)?)?);
    }
    if let Some(written) = &keys.closes {
        let closes = policy::last_moment(document, written, &zone_for(written)?)?;
        let is_early = deadline.is_some_and(|deadline| closes < deadline.due);
        document.refuse(is_early.then_some(written), &say!("site-closes-early"))?;
        rules.closes = Some(closes);
    }
    let end = deadline.map(|deadline| deadline.due).or(rules.closes);
    let is_late = end.is_some() && rules.opens > end;
    document.refuse(keys.opens.as_ref().filter(|_| is_late), &say!("site-opens-late"))?;
    if let Some(attempts) = keys.attempts {
        rules.attempts =
            Some(document.require(attempts, |count| *count > 0, &say!("site-attempts"))?);
    }
    Ok(rules)
}

/// The start of the day or the minute that is written.
fn first_moment(
    document: &Document,
    written: &Spanned<Value>,
    zone: &TimeZone,
) -> Result<Timestamp> {
    let last = zone.to_datetime(policy::last_moment(document, written, zone)?);
    let has_time = written.get_ref().to_string().contains(':');
    let first = if has_time {
        last.date().at(last.hour(), last.minute(), 0, 0)
    } else {
        last.date().at(0, 0, 0, 0)
    };
    Ok(zone.to_timestamp(first)?)
}

pub fn url(document: &Document, keys: SiteKeys) -> Result<Option<String>> {
    let Some(written) = keys.url else { return Ok(None) };
    let url = written.get_ref().trim().trim_end_matches('/').to_lowercase();
    let is_host = pattern(r"^https://[a-z0-9.-]+(:[0-9]+)?$").is_match(&url);
    let is_local = is_loopback_url(&url) && url.matches('/').count() == 2;
    let problem = &say!("site-url-form");
    document.refuse((!is_host && !is_local).then_some(&written), problem)?;
    // Browsers leave the usual port out.
    Ok(Some(url.strip_suffix(":443").filter(|_| is_host).unwrap_or(&url).to_owned()))
}

pub fn staff(document: &Document, entries: Vec<Spanned<StaffMember>>) -> Result<Vec<StaffMember>> {
    let (mut staff, mut ids) = (Vec::new(), HashSet::new());
    for entry in entries {
        let id = &entry.get_ref().id;
        document.refuse((!is_plain_name(id)).then_some(&entry), &say!("site-staff-id"))?;
        document.refuse((!ids.insert(id_key(id))).then_some(&entry), &say!("site-staff-twice"))?;
        staff.push(entry.into_inner());
    }
    Ok(staff)
}

pub fn platforms(document: &Document, entries: Vec<PlatformKeys>) -> Result<Vec<Platform>> {
    let is_safe = |url: &String| pattern(r"^https://[!-~]+$").is_match(url) || is_loopback_url(url);
    let address = |url| document.require(url, is_safe, &say!("site-needs-https"));
    let mut platforms = Vec::<Platform>::new();
    for keys in entries {
        let platform = Platform {
            issuer: keys.issuer,
            client_id: keys.client_id.get_ref().clone(),
            // Moodle's is a number.
            deployment_id: keys
                .deployment_id
                .map(|id| id.as_str().map_or(id.to_string(), String::from)),
            login_url: address(keys.login_url)?,
            keys_url: address(keys.keys_url)?,
            token_url: keys.token_url.map(address).transpose()?,
            match_by: keys.match_by,
        };
        let is_repeated = platforms.iter().any(|other| other.key() == platform.key());
        document.refuse(is_repeated.then_some(&keys.client_id), &say!("site-platform-twice"))?;
        platforms.push(platform);
    }
    Ok(platforms)
}
