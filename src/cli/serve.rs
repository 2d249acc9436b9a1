//! `grader serve`: the course's site.

use std::io::IsTerminal;
use std::net::{IpAddr, Ipv4Addr};
use std::num::NonZeroUsize;
use std::path::PathBuf;

use anyhow::anyhow;
use clap::Args;

use super::{Failure, Outcome, print_line, print_visible};
use crate::server;
use crate::site::{People, Site};
use crate::terminal::{self, as_note, say, warn};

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
    terminal::set_default_language(people.course.language.unwrap_or_default());
    let is_public = people.course.url.as_ref().is_some_and(|url| url.starts_with("https:"));
    if !options.listen.is_loopback() && !is_public {
        return Err(Failure::Usage(anyhow!(say!("serve-needs-https"))));
    }
    let cores = options.jobs.map_or_else(std::thread::available_parallelism, Ok)?;
    let site = Site::open(&people.course, cores.get())?;
    let listener = server::listen((options.listen, options.port).into())?;
    let local = format!("http://{}", listener.local_addr()?);

    let mut lines = vec![say!("serve-started", title = people.course.title, local)];
    if is_public {
        lines.push(say!(
            "serve-through-proxy",
            url = people.course.url.as_deref().unwrap_or_default()
        ));
        lines.push(if site.has_control_groups() {
            say!("serve-kernel-limits")
        } else {
            say!("serve-own-limits")
        });
    } else if std::io::stdout().is_terminal() {
        // A link must not reach a log, so only a terminal gets these.
        for person in people.students().first().into_iter().chain(people.staff().first()) {
            let (id, tokens) = (&person.id, site.accounts.links(&[person.key()])?);
            let link = format!("{local}{}", server::link_path(&tokens[0]));
            let line = if person.is_staff {
                say!("serve-as-staff", id, link)
            } else {
                say!("serve-as-student", id, link)
            };
            lines.push(format!("  {line}"));
        }
    }
    if is_public && rustix::process::geteuid().is_root() {
        warn(&say!("serve-as-root"));
    }
    if people.staff().is_empty() {
        eprintln!("{}", as_note(&say!("serve-no-staff")));
    }
    Ok(server::serve(listener, site, || {
        print_visible(&lines.join("\n"));
        print_line(&say!("serve-next"));
    })?)
}
