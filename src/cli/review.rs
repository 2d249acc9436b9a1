//! `grader review`: serves the reports with controls for deciding.

use std::net::Ipv4Addr;

use clap::Args;

use super::results::{LanguageOption, ResultsOptions};
use super::{Outcome, print};
use crate::server;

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
    #[command(flatten)]
    language: LanguageOption,
}

pub fn run(options: &Options) -> Outcome {
    let announce = |address: &str| {
        print(&format!("Open {address}\nEach decision is saved as it is made. Press Ctrl-C when you are done.\n"))
    };
    let results = options.results.open_to_change()?;
    let listener = server::listen((Ipv4Addr::LOCALHOST, options.port.unwrap_or(0)).into())?;
    Ok(server::review(listener, results, options.language.lang, options.by.clone(), announce)?)
}
