//! `grader serve`: the course's site.

use std::io::IsTerminal;
use std::net::{IpAddr, Ipv4Addr};
use std::num::NonZeroUsize;
use std::path::PathBuf;

use anyhow::anyhow;
use clap::Args;

use super::{Failure, Outcome, print, print_visible};
use crate::assignment::COURSE_FILE;
use crate::server;
use crate::site::{People, Site};

pub const DEFAULT_PORT: u16 = 8000;

#[derive(Args)]
pub struct Options {
    /// The course's folder, with course.toml
    course: PathBuf,
    /// The port to listen on; 0 takes any that is free
    #[arg(long, value_name = "N", default_value_t = DEFAULT_PORT)]
    port: u16,
    /// The address to listen on, if the https proxy is on another machine
    #[arg(long, value_name = "IP", default_value_t = Ipv4Addr::LOCALHOST.into())]
    listen: IpAddr,
    /// How many hand-ins are graded at once [default: one per core]
    #[arg(short, long, value_name = "N")]
    jobs: Option<NonZeroUsize>,
}

pub fn run(options: &Options) -> Outcome {
    let people = People::read(&options.course).map_err(Failure::Usage)?;
    let is_public = people.course.url.as_ref().is_some_and(|url| url.starts_with("https:"));
    if !options.listen.is_loopback() && !is_public {
        return Err(Failure::Usage(anyhow!(
            "other machines are served only as https, behind a proxy. Write its address as `url` under [site] in \
             {COURSE_FILE}"
        )));
    }
    let cores = options.jobs.map_or_else(std::thread::available_parallelism, Ok)?;
    let site = Site::open(&people.course, cores.get())?;
    let listener = server::listen((options.listen, options.port).into())?;
    let local = format!("http://{}", listener.local_addr()?);

    let mut lines = vec![format!("Serving {} at {local}", people.course.title)];
    if is_public {
        lines.push(format!(
            "People reach it through your proxy, at {}",
            people.course.url.as_deref().unwrap_or_default()
        ));
        lines.push(
            if site.has_control_groups() { "The kernel limits" } else { "The grader alone limits" }.to_owned()
                + " the memory of each hand-in.",
        );
    } else if std::io::stdout().is_terminal() {
        // A link must not reach a log, so only a terminal gets these.
        for person in people.students().first().into_iter().chain(people.staff().first()) {
            let (role, tokens) =
                (if person.is_staff { "staff" } else { "a student" }, site.accounts.links(&[person.key()])?);
            lines.push(format!("  as {role}, {}: {local}{}", person.id, server::link_path(&tokens[0])));
        }
    }
    if is_public && rustix::process::geteuid().is_root() {
        eprintln!(
            "warning: as root, a fault in the grader could reach the whole machine. Run the site as a user of its own"
        );
    }
    if people.staff().is_empty() {
        eprintln!("note: nobody can mark on the site until {COURSE_FILE} has [[staff]]");
    }
    Ok(server::serve(listener, site, || {
        print_visible(&lines.join("\n"));
        print("`grader links` prints everyone's link. Press Ctrl-C to stop.\n");
    })?)
}
