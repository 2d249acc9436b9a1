//! The keys of a rubric.

use anyhow::Result;
use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::Deserialize;
use toml::Spanned;

use super::document::Document;
use crate::model::{Change, Criterion, Points, Rubric, RubricItem};
use crate::terminal::say;

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(rename = "Criterion")]
pub struct CriterionEntry {
    #[schemars(with = "String")]
    name: Spanned<String>,
    #[schemars(with = "f64")]
    points: Spanned<f64>,
    /// Remarks that take points, or that earn them, each by a short name.
    #[schemars(with = "IndexMap<String, ItemEntry>")]
    items: IndexMap<Spanned<String>, ItemEntry>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(rename = "Item")]
struct ItemEntry {
    /// What the student reads.
    text: String,
    /// Negative to take points from a full criterion; positive to earn them from zero.
    #[schemars(with = "f64")]
    points: Spanned<f64>,
}

pub fn read(document: &Document, entries: Vec<CriterionEntry>) -> Result<Rubric> {
    let mut rubric = Rubric::default();
    for CriterionEntry { name, points, items: entries } in entries {
        let is_repeated = rubric.0.iter().any(|earlier| earlier.name == *name.get_ref());
        document.refuse(is_repeated.then_some(&name), &say!("rubric-criterion-twice"))?;
        document.refuse(entries.is_empty().then_some(&name), &say!("rubric-needs-items"))?;
        let most = document.within(Some(points.clone()), 0.01..=1e6)?.unwrap_or_default();
        let mut items = Vec::new();
        for (name, ItemEntry { text, points }) in entries {
            document
                .refuse(rubric.item(name.get_ref()).map(|_| &name), &say!("rubric-item-twice"))?;
            let points = document.within(Some(points), -most..=most)?.unwrap_or_default();
            items.push(RubricItem {
                name: name.into_inner(),
                text,
                points: Change::try_from(points).unwrap_or_default(),
            });
        }
        let criterion = Criterion { name: name.into_inner(), points: Points::rounded(most), items };
        let earns = |name: &str| {
            criterion.items.iter().any(|it| it.name == name && it.points > Change::default())
        };
        let problem = &say!("rubric-out-of-reach");
        document.refuse((criterion.score(earns) < criterion.points).then_some(&points), problem)?;
        rubric.0.push(criterion);
    }
    Ok(rubric)
}
