//! Reads `course.toml`.

use std::collections::HashSet;
use std::path::Path;

use anyhow::Result;
use indexmap::IndexMap;
use serde::Deserialize;
use toml::Spanned;

use super::document::Document;
use super::files::is_plain_name;
use super::{policy, site};
use crate::model::{Category, Course, MarksFrom, Penalty, Points, StaffMember};
use crate::terminal::{Locale, say};

pub const COURSE_FILE: &str = "course.toml";
const FORMAT: u32 = 1;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct CourseKeys {
    format: Option<Spanned<u32>>,
    title: String,
    lang: Option<Locale>,
    roster: Option<String>,
    round: Option<Spanned<Points>>,
    pass_mark: Option<Spanned<Points>>,
    #[serde(default)]
    late: LateKeys,
    #[serde(default)]
    category: Vec<CategoryKeys>,
    #[serde(default)]
    site: site::SiteKeys,
    #[serde(default)]
    staff: Vec<Spanned<StaffMember>>,
    #[serde(default)]
    platform: Vec<site::PlatformKeys>,
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
struct LateKeys {
    zone: Option<Spanned<String>>,
    #[serde(default)]
    penalties: Vec<Spanned<Penalty>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct CategoryKeys {
    name: Spanned<String>,
    weight: Points,
    #[serde(default)]
    bonus: bool,
    assignments: Option<Spanned<Vec<Spanned<String>>>>,
    weights: Option<Spanned<IndexMap<String, Points>>>,
    drop_lowest: Option<Spanned<usize>>,
    marks: Option<Spanned<String>>,
    column: Option<Spanned<String>>,
    out_of: Option<Spanned<Points>>,
    must_reach: Option<Spanned<Points>>,
}

/// `path` is the course's folder, or its file. `None` if it is neither.
pub fn course_at(path: &Path) -> Result<Option<Course>> {
    let folder = if path.ends_with(COURSE_FILE) { path.parent().unwrap_or(path) } else { path };
    let file = folder.join(COURSE_FILE);
    file.is_file().then(|| read(&Document::read(&file)?, folder)).transpose()
}

/// The course in whose folder an assignment's folder lies.
pub fn course_of(assignment: &Path) -> Result<Option<Course>> {
    let real = assignment.canonicalize()?;
    let (parent, here) = (real.parent().unwrap_or(&real), std::env::current_dir()?);
    // Messages show its paths, and short ones read better.
    course_at(parent.strip_prefix(here).unwrap_or(parent))
}

fn read(document: &Document, folder: &Path) -> Result<Course> {
    let keys: CourseKeys = document.parse()?;
    document.check_format(keys.format, FORMAT)?;
    let (mut categories, mut names, mut assignments) = (Vec::new(), HashSet::new(), HashSet::new());
    for entry in &keys.category {
        document.require(
            entry.name.clone(),
            |name| names.insert(name.clone()),
            &say!("course-category-twice"),
        )?;
        for name in entry.assignments.iter().flat_map(Spanned::get_ref) {
            document.require(
                name.clone(),
                |name| assignments.insert(name.clone()),
                &say!("course-assignment-twice"),
            )?;
        }
        categories.push((category(document, entry)?, marks_from(document, entry, folder)?));
    }
    let most: Points =
        keys.category.iter().filter(|entry| !entry.bonus).map(|entry| entry.weight).sum();
    let problem = say!("course-pass-mark", most);
    let on_scale =
        |mark| document.require(mark, |mark| *mark > Points::ZERO && *mark <= most, &problem);
    let needs_pass_mark = keys.category.iter().any(|entry| entry.must_reach.is_some());
    Ok(Course {
        folder: folder.to_owned(),
        title: keys.title,
        language: keys.lang,
        roster: keys.roster.map(|name| folder.join(name)),
        zone: keys.late.zone.map(|name| policy::zone(document, &name)).transpose()?,
        penalties: policy::penalties(document, keys.late.penalties)?,
        step: keys.round.map(on_scale).transpose()?,
        pass_mark: keys
            .pass_mark
            .map(on_scale)
            .transpose()?
            .or(needs_pass_mark.then(|| most.percent(50))),
        categories,
        url: site::url(document, keys.site)?,
        staff: site::staff(document, keys.staff)?,
        platforms: site::platforms(document, keys.platform)?,
    })
}

fn category(document: &Document, entry: &CategoryKeys) -> Result<Category> {
    let mut must_reach = None;
    if let Some(least) = entry.must_reach.clone() {
        let out_of = out_of(document, entry, &least)?;
        must_reach = Some((
            document.require(least, |least| *least <= out_of, &say!("course-above-out-of"))?,
            out_of,
        ));
    }
    let count = entry.assignments.as_ref().map_or(1, |names| names.get_ref().len());
    let too_many = entry.drop_lowest.as_ref().filter(|drops| *drops.get_ref() >= count.max(1));
    document.refuse(too_many, &say!("course-drops-all"))?;
    Ok(Category {
        name: entry.name.get_ref().clone(),
        weight: entry.weight,
        drop_lowest: entry.drop_lowest.as_ref().map_or(0, |drops| *drops.get_ref()),
        is_bonus: entry.bonus,
        must_reach,
    })
}

fn out_of<T>(document: &Document, entry: &CategoryKeys, needed_by: &Spanned<T>) -> Result<Points> {
    let problem = &say!("course-needs-out-of");
    let out_of = entry.out_of.clone().ok_or_else(|| document.mistake(needed_by.span(), problem))?;
    document.require(out_of, |most| *most > Points::ZERO, &say!("must-be-above-zero"))
}

fn marks_from(document: &Document, entry: &CategoryKeys, folder: &Path) -> Result<MarksFrom> {
    match (&entry.assignments, &entry.marks) {
        (Some(names), None) if !names.get_ref().is_empty() => {
            document.refuse(entry.column.as_ref(), &say!("course-needs-marks"))?;
            assignments(document, names.get_ref(), entry.weights.as_ref())
        }
        (None, Some(file)) => {
            document.refuse(entry.weights.as_ref(), &say!("course-needs-assignments"))?;
            let column = entry.column.clone().map(Spanned::into_inner);
            Ok(MarksFrom::Sheet {
                path: folder.join(file.get_ref()),
                column,
                out_of: out_of(document, entry, file)?,
            })
        }
        _ => Err(document.mistake(entry.name.span(), &say!("course-assignments-or-marks"))),
    }
}

fn assignments(
    document: &Document,
    names: &[Spanned<String>],
    weights: Option<&Spanned<IndexMap<String, Points>>>,
) -> Result<MarksFrom> {
    let mut weighted = Vec::new();
    for name in names {
        let name = document.require(
            name.clone(),
            |name| is_plain_name(name),
            &say!("course-folder-name"),
        )?;
        let weight = weights.and_then(|weights| weights.get_ref().get(&name).copied());
        weighted.push((name, weight));
    }
    let lacks_one = weighted.iter().any(|(_, weight)| weight.is_none());
    let unfit = weights.filter(|weights| lacks_one || weights.get_ref().len() != names.len());
    document.refuse(unfit, &say!("course-weights"))?;
    Ok(MarksFrom::Assignments(weighted))
}
