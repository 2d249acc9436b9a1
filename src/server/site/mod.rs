//! `grader serve`: a course's site. Every route is listed here, under who may use it.

mod gate;
mod lti;
mod permits;
mod problem;
mod sign_in;
mod staff;
mod student;
mod upload;
mod views;
mod visit;

use std::net::TcpListener;
use std::sync::Arc;

use anyhow::Result;
use axum::Router;
use axum::extract::DefaultBodyLimit;
use axum::middleware::{from_fn, from_fn_with_state};
use axum::routing::{get, post};
use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};

pub use sign_in::link_path;

use super::{asset, marking, run};
use crate::site::Site;
use crate::terminal::say;
use permits::Permits;
use problem::Problem;

/// The largest body of any request but an upload.
const LARGEST_BODY: usize = 256 * 1024;

#[derive(Clone)]
struct Web {
    site: Arc<Site>,
    permits: Arc<Permits>,
}

type Reply<T> = Result<T, Problem>;

/// Calls `on_ready`, then serves until Ctrl-C.
pub fn serve(listener: TcpListener, site: Site, on_ready: impl FnOnce()) -> Result<()> {
    // Each connection is an open file, and the usual limit is 1,024.
    let most_files = getrlimit(Resource::Nofile).maximum;
    setrlimit(Resource::Nofile, Rlimit { current: most_files, maximum: most_files })
        .unwrap_or_default();
    let web = Web { permits: Permits::new(site.cores()).into(), site: site.into() };
    web.site.start()?;
    run(listener, routes(&web), on_ready)?;
    eprintln!("{}", say!("finishing-reports"));
    web.site.stop()
}

fn routes(web: &Web) -> Router {
    let for_anyone = Router::new()
        .route("/assets/{file}", get(asset))
        .route("/in/{token}", get(sign_in::by_link))
        .route("/lti/login", get(lti::login).post(lti::login))
        .route("/lti/launch", post(lti::launch))
        .route("/lti/keys", get(lti::key_set))
        .route("/lti/key.pem", get(lti::public_key));
    // An attempt is found only by its student and by staff.
    let for_the_course = Router::new()
        .route("/", get(student::course))
        .route("/assignments/{name}", get(student::assignment))
        .route("/attempts/{id}", get(student::attempt))
        .route("/attempts/{id}/files/{place}", get(student::file))
        .route("/api/attempts/{id}", get(student::attempt_as_json))
        .route("/sign-out", post(sign_in::sign_out));
    let for_students = Router::new()
        .route("/assignments/{name}", post(upload::from_page))
        .route("/api/assignments/{name}/attempts", post(upload::from_script))
        .route_layer(DefaultBodyLimit::disable())
        .route_layer(from_fn(gate::students_only));
    let for_staff = Router::new()
        .route("/assignments/{name}/release", post(staff::release))
        .route("/assignments/{name}/withhold", post(staff::withhold))
        .route("/assignments/{name}/regrade", post(staff::regrade))
        .nest(
            "/staff/{name}",
            marking::routes().route_layer(from_fn_with_state(web.clone(), staff::add_marker)),
        )
        .route_layer(from_fn(gate::staff_only));
    let signed_in = for_the_course.merge(for_students).merge(for_staff);
    for_anyone
        .merge(signed_in.route_layer(from_fn_with_state(web.clone(), gate::signed_in_only)))
        .fallback(async || Problem::NOT_FOUND)
        .layer(DefaultBodyLimit::max(LARGEST_BODY))
        .layer(from_fn_with_state(web.clone(), gate::admit))
        .with_state(web.clone())
}
