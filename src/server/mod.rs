//! The web server. `grader review` has only the pages for marking, behind a token; `grader serve`
//! has them inside a course's site.

mod marking;
mod proposal;
mod review;
mod site;

use std::net::{SocketAddr, TcpListener};

use anyhow::{Context, Result};
use axum::Router;
use axum::extract::Path;
use axum::http::{HeaderMap, HeaderName, HeaderValue, StatusCode, header};
use axum::middleware::map_response;
use axum::response::{IntoResponse, Response};
use tokio::signal::unix::{SignalKind, signal};

pub use review::review;
pub use site::{link_path, serve};

use crate::model::is_loopback_url;
use crate::report;
use crate::terminal::say;

/// For the work of requests, which reads files and waits for locks.
const MOST_THREADS: usize = 12;

/// A response keeps any of these that it has set itself.
const SAFE_HEADERS: [(HeaderName, &str); 4] = [
    (
        header::CONTENT_SECURITY_POLICY,
        "default-src 'none'; style-src 'self'; script-src 'self'; connect-src 'self'; form-action 'self'; \
         base-uri 'none'; frame-ancestors 'none'",
    ),
    (header::CACHE_CONTROL, "no-store"),
    (header::REFERRER_POLICY, "same-origin"),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
];

pub fn listen(address: SocketAddr) -> Result<TcpListener> {
    TcpListener::bind(address).with_context(|| say!("cannot-listen", address))
}

/// Calls `on_ready`, and then serves until Ctrl-C or SIGTERM.
fn run(listener: TcpListener, routes: Router, on_ready: impl FnOnce()) -> Result<()> {
    listener.set_nonblocking(true)?;
    let service = routes
        .layer(map_response(add_safe_headers))
        .into_make_service_with_connect_info::<SocketAddr>();
    let runtime = tokio::runtime::Builder::new_current_thread()
        .max_blocking_threads(MOST_THREADS)
        .enable_all()
        .build()?;
    runtime.block_on(async {
        let (mut interrupt, mut terminate) =
            (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
        tokio::spawn(
            axum::serve(tokio::net::TcpListener::from_std(listener)?, service).into_future(),
        );
        on_ready();
        tokio::select! {
            _ = interrupt.recv() => Ok(()),
            _ = terminate.recv() => Ok(()),
        }
    })
}

async fn add_safe_headers(mut response: Response) -> Response {
    for (name, value) in SAFE_HEADERS {
        response.headers_mut().entry(name).or_insert(HeaderValue::from_static(value));
    }
    response
}

/// Does slow work on another thread, so that other requests go on.
async fn blocking<T: Send + 'static, E: From<anyhow::Error> + Send + 'static>(
    work: impl FnOnce() -> Result<T, E> + Send + 'static,
) -> Result<T, E> {
    tokio::task::spawn_blocking(work).await.map_err(anyhow::Error::from)?
}

#[derive(serde::Deserialize)]
struct FileName {
    file: String,
}

async fn asset(Path(FileName { file }): Path<FileName>) -> Result<impl IntoResponse, StatusCode> {
    let kind = if file.ends_with(".css") {
        "text/css; charset=utf-8"
    } else {
        "text/javascript; charset=utf-8"
    };
    Ok(([(header::CONTENT_TYPE, kind)], report::asset(&file).ok_or(StatusCode::NOT_FOUND)?))
}

/// One that is not text is empty.
fn header_text(headers: &HeaderMap, name: impl header::AsHeaderName) -> Option<&str> {
    headers.get(name).map(|value| value.to_str().unwrap_or_default())
}

/// The origin of a request that names this machine as its host, on any port, since an ssh tunnel
/// changes that. Another name may be that of a hostile site which has pointed it here.
fn local_origin(headers: &HeaderMap) -> Option<String> {
    let host = header_text(headers, header::HOST).filter(|host| !host.contains('/'))?;
    Some(format!("http://{host}")).filter(|origin| is_loopback_url(origin))
}

/// As one part of a path or a query.
fn encoded(text: &str) -> String {
    const KEPT: &percent_encoding::AsciiSet =
        &percent_encoding::NON_ALPHANUMERIC.remove(b'-').remove(b'_').remove(b'.');
    percent_encoding::utf8_percent_encode(text, KEPT).to_string()
}
