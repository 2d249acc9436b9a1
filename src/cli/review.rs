//! `grader review`: serves the reports with controls for deciding.

use std::net::Ipv4Addr;

use clap::Args;

use super::results::ResultsOptions;
use super::{Outcome, next, print_line};
use crate::server;
use crate::terminal::{self, say};

#[derive(Args)]
pub struct Options {
    /// The port on 127.0.0.1 [default: any that is free]
    #[arg(long, value_name = "N")]
    port: Option<u16>,
    /// Who decides, unless a name is typed on the page [default: your login name]
    #[arg(long, value_name = "NAME")]
    by: Option<String>,
    #[command(flatten)]
    results: ResultsOptions,
}

pub fn run(options: &Options) -> Outcome {
    let announce = |address: &str| print_line(&say!("review-open", address));
    let results = options.results.open_to_change()?;
    let listener = server::listen((Ipv4Addr::LOCALHOST, options.port.unwrap_or(0)).into())?;
    server::review(listener, results, terminal::chosen_language(), options.by.clone(), announce)?;
    next::export(&options.results.folder()?);
    Ok(())
}
