//! `grader links`: the personal links to a course's site.

use std::fs::{DirBuilder, OpenOptions};
use std::io::Write;
use std::os::unix::fs::{DirBuilderExt, OpenOptionsExt};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow};
use clap::Args;

use super::serve::DEFAULT_PORT;
use super::{Failure, Outcome, next, print, print_line, short_list};
use crate::report::{self, export};
use crate::server::link_path;
use crate::site::{People, Person};
use crate::store::Accounts;
use crate::terminal::{self, say};

#[derive(Args)]
pub struct Options {
    /// The course's folder, with course.toml
    course: PathBuf,
    /// Only these people, with commas between
    #[arg(long, value_name = "ID", value_delimiter = ',')]
    only: Vec<String>,
    /// End this person's link and sessions, and give a new link
    #[arg(long, value_name = "ID", conflicts_with = "only")]
    withdraw: Option<String>,
    /// Write an unsent mail for each into this folder, and print no link
    #[arg(long, value_name = "DIR")]
    mail: Option<PathBuf>,
    /// The port of `grader serve`, if course.toml gives the site no address
    #[arg(long, value_name = "N", default_value_t = DEFAULT_PORT)]
    port: u16,
}

pub fn run(options: &Options) -> Outcome {
    let people = People::read(&options.course).map_err(Failure::Usage)?;
    terminal::set_default_language(people.course.language.unwrap_or_default());
    let chosen = choose(&people, options).map_err(Failure::Usage)?;
    if options.mail.is_some() && people.course.url.is_none() {
        let problem = say!("links-need-address");
        return Err(Failure::Usage(anyhow!(problem)));
    }
    let accounts = Accounts::open(&people.course.folder)?;
    if options.withdraw.is_some() {
        accounts.withdraw(&chosen[0].key())?;
        eprintln!("{}", say!("links-withdrawn"));
    }
    let address =
        people.course.url.clone().unwrap_or_else(|| format!("http://127.0.0.1:{}", options.port));
    let tokens = accounts.links(&Vec::from_iter(chosen.iter().map(Person::key)))?;
    let links =
        chosen.iter().zip(tokens.iter().map(|token| format!("{address}{}", link_path(token))));
    match &options.mail {
        Some(folder) => write_drafts(&people, links.collect(), folder)?,
        None => print_sheet(links.collect())?,
    }
    next::suggest(&say!("next-serve", course = next::quoted(&options.course)));
    Ok(())
}

fn print_sheet(links: Vec<(&Person, String)>) -> Result<()> {
    let mut sheet = csv::Writer::from_writer(Vec::new());
    sheet.write_record(["id", "link"])?;
    for (person, link) in links {
        sheet.write_record([report::as_text(&person.id), link])?;
    }
    print(&String::from_utf8(sheet.into_inner()?)?);
    Ok(())
}

fn choose(people: &People, options: &Options) -> Result<Vec<Person>> {
    let named: Vec<_> = options.only.iter().chain(&options.withdraw).collect();
    if named.is_empty() {
        return Ok([people.students(), people.staff()].concat());
    }
    let find =
        |id: &String| people.with_id(id.trim()).with_context(|| say!("links-unknown-person", id));
    named.into_iter().map(find).collect()
}

/// Only this user may read them.
fn write_drafts(people: &People, links: Vec<(&Person, String)>, folder: &Path) -> Result<()> {
    let made = DirBuilder::new().recursive(true).mode(0o700).create(folder);
    made.with_context(|| say!("cannot-create", path = folder.display()))?;
    let (count, mut left_out) = (links.len(), Vec::new());
    for (person, link) in links {
        let Some(address) = &person.email else {
            left_out.push(person.id.clone());
            continue;
        };
        let draft = export::link_draft(&people.course, address, &link)?;
        let path = folder.join(format!("{}.eml", person.id));
        let file =
            OpenOptions::new().write(true).create(true).truncate(true).mode(0o600).open(&path);
        file.and_then(|mut file| file.write_all(&draft))
            .with_context(|| say!("cannot-write", path = path.display()))?;
    }
    print_line(&say!("links-drafts", count = count - left_out.len(), path = folder.display()));
    if !left_out.is_empty() {
        print_line(&say!("links-no-address", left_out = short_list(&left_out)));
    }
    Ok(())
}
