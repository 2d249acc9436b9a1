//! The keys for deadlines and source rules.

use anyhow::Result;
use jiff::Timestamp;
use jiff::tz::TimeZone;
use schemars::JsonSchema;
use serde::Deserialize;
use toml::{Spanned, Table, Value};

use super::document::Document;
use super::files::is_plain_name;
use crate::model::{Course, Deadline, Demand, Penalty, Points, Rule};
use crate::terminal::say;

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct DeadlineEntry {
    /// A local time such as "2026-03-15 23:59".
    #[schemars(with = "String")]
    due: Spanned<Value>,
    /// Whether the times of git commits count, which are the students' own claims. On unless turned
    /// off.
    commit_times: Option<bool>,
    /// Such as "Europe/Athens". The course's unless given, as are the penalties.
    #[schemars(with = "Option<String>")]
    zone: Option<Spanned<String>>,
    #[schemars(with = "Option<Vec<Penalty>>")]
    penalties: Option<Vec<Spanned<Penalty>>>,
}

pub fn deadline(
    document: &Document,
    entry: DeadlineEntry,
    course: Option<&Course>,
) -> Result<Deadline> {
    let own_zone = entry.zone.map(|name| zone(document, &name)).transpose()?;
    let no_zone = || document.mistake(entry.due.span(), &say!("deadline-needs-zone"));
    let zone = own_zone.or_else(|| course?.zone.clone()).ok_or_else(no_zone)?;
    let due = last_moment(document, &entry.due, &zone)?;
    let penalties = match entry.penalties {
        Some(steps) => penalties(document, steps)?,
        None => course.map(|course| course.penalties.clone()).unwrap_or_default(),
    };
    Ok(Deadline { due, zone, penalties, trusts_commit_times: entry.commit_times.unwrap_or(true) })
}

/// The end of the day or the minute that is written.
pub fn last_moment(
    document: &Document,
    time: &Spanned<Value>,
    zone: &TimeZone,
) -> Result<Timestamp> {
    let written = time.get_ref().as_str().map_or_else(|| time.get_ref().to_string(), String::from);
    Deadline::last_moment(&written, zone)
        .ok_or_else(|| document.mistake(time.span(), &say!("deadline-time-form")))
}

pub fn zone(document: &Document, name: &Spanned<String>) -> Result<TimeZone> {
    TimeZone::get(name.get_ref())
        .map_err(|_| document.mistake(name.span(), &say!("deadline-zone-form")))
}

pub fn penalties(document: &Document, steps: Vec<Spanned<Penalty>>) -> Result<Vec<Penalty>> {
    let mut penalties: Vec<Penalty> = Vec::new();
    for step in steps {
        let rises = |step: &Penalty| {
            let follows = |last: &Penalty| {
                last.after_hours < step.after_hours && last.percent <= step.percent
            };
            step.percent <= 100 && penalties.last().is_none_or(follows)
        };
        let step = document.require(step, rises, &say!("deadline-steps"))?;
        penalties.push(step);
    }
    Ok(penalties)
}

/// One demand on the source, and the points that breaking it costs.
#[derive(JsonSchema)]
#[schemars(rename = "Rule")]
#[expect(dead_code, reason = "it describes to the schema what `rule` reads")]
pub struct RuleShape {
    #[schemars(flatten)]
    demand: Demand,
    cost: Option<f64>,
}

pub fn rule(document: &Document, entry: Spanned<Table>, points: f64) -> Result<Rule> {
    let span = entry.span();
    let mistake = |problem: &str| document.mistake(span.clone(), problem);
    let mut keys = entry.into_inner();
    let cost = keys.remove("cost").map_or(Some(0.0), |cost| cost.try_into::<f64>().ok());
    let cost = cost.filter(|cost| (0.0..=points).contains(cost));
    let cost = cost.ok_or_else(|| mistake(&say!("rule-cost", points)))?;
    if keys.len() != 1 {
        return Err(mistake(&say!("rule-form")));
    }
    let demand: Demand = Value::Table(keys).try_into().map_err(|error| mistake(error.message()))?;
    let is_idle = match &demand {
        Demand::Header(_) => false,
        Demand::Structs(count)
        | Demand::Functions(count)
        | Demand::LineLength(count)
        | Demand::FunctionLength(count) => *count == 0,
        Demand::NestedStruct(wanted)
        | Demand::NoWarnings(wanted)
        | Demand::NoLeaks(wanted)
        | Demand::Indentation(wanted) => !wanted,
        Demand::ForbidConstructs(constructs) | Demand::RequireConstructs(constructs) => {
            constructs.is_empty()
        }
        Demand::NamedStructs(names)
        | Demand::NamedFunctions(names)
        | Demand::RequireFiles(names)
        | Demand::ForbidCalls(names)
        | Demand::ForbidHeaders(names) => names.is_empty(),
    };
    if matches!(&demand, Demand::RequireFiles(names) if names.iter().any(|name| !is_plain_name(name)))
    {
        return Err(mistake(&say!("rule-file-names")));
    }
    if is_idle {
        Err(mistake(&say!("rule-demands-nothing")))
    } else {
        Ok(Rule { demand, cost: Points::rounded(cost) })
    }
}
