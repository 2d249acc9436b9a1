//! Receives an upload, from a page's form or from a script.

use std::sync::Arc;

use anyhow::Context;
use axum::body::{Body, HttpBody};
use axum::extract::{FromRequest, Multipart, Path, Request, State};
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Redirect, Response};
use axum::{Extension, Json};
use http_body_util::BodyExt;
use jiff::Timestamp;
use serde_json::json;
use tokio::time::timeout;

use super::gate::discard;
use super::student::{Pasted, assignment_page};
use super::visit::Visit;
use super::{Problem, Reply, Web};
use crate::intake::sent_name;
use crate::model::{MIB, Rejection, SentFile, Upload};
use crate::server::blocking;
use crate::site::Person;
use crate::site::limits::{
    LARGEST_UPLOAD, MOST_FILES, SLOWEST_UPLOAD, TOO_LARGE, UPLOADS_PER_MINUTE,
};
use crate::terminal::say;

/// For the lines that a form puts around its files.
const FORM_OVERHEAD: u64 = 64 * 1024;

pub async fn from_script(
    State(web): State<Web>,
    Extension(student): Extension<Person>,
    Path(name): Path<String>,
    request: Request,
) -> Reply<Response> {
    let upload = receive(&web, student, name, request, &mut None).await?;
    let place = [(header::LOCATION, format!("/api/attempts/{}", upload.id))];
    let receipt = json!({ "id": upload.id, "number": upload.number, "time": upload.time });
    Ok((StatusCode::ACCEPTED, place, Json(receipt)).into_response())
}

pub async fn from_page(
    State(web): State<Web>,
    Extension(visit): Extension<Visit>,
    Extension(student): Extension<Person>,
    Path(name): Path<String>,
    request: Request,
) -> Reply<Response> {
    let mut pasted = None;
    match receive(&web, student.clone(), name.clone(), request, &mut pasted).await {
        Ok(upload) => Ok(Redirect::to(&format!("/attempts/{}", upload.id)).into_response()),
        Err(problem @ Problem::Rejected(_)) => {
            let (status, refusal) = (problem.status(), problem.text(&visit));
            let _permit = Arc::clone(&web.permits.of(&student).pages).acquire_owned().await;
            let page = blocking(move || {
                assignment_page(&web.site, &visit, &student, &name, Some(refusal), pasted)
            })
            .await?;
            Ok((status, page).into_response())
        }
        Err(problem) => Err(problem),
    }
}

async fn receive(
    web: &Web,
    student: Person,
    name: String,
    request: Request,
    pasted: &mut Option<Pasted>,
) -> Reply<Upload> {
    let (own_permits, (head, mut body)) = (web.permits.of(&student), request.into_parts());
    let size = body.size_hint().exact().unwrap_or(LARGEST_UPLOAD);
    if !own_permits.may_upload() {
        discard(body);
        return Err(Rejection::TooOften { most: UPLOADS_PER_MINUTE }.into());
    }
    if size > LARGEST_UPLOAD + FORM_OVERHEAD {
        discard(body);
        return Err(TOO_LARGE.into());
    }
    let own_permit = Arc::clone(&own_permits.upload)
        .acquire_owned()
        .await
        .with_context(|| say!("server-ending"))?;
    let _memory = web.permits.mebibytes.acquire_many((size / MIB) as u32).await;
    let read =
        timeout(SLOWEST_UPLOAD, read_whole(&mut body)).await.unwrap_or(Err(Rejection::Incomplete));
    let time = Timestamp::now();
    discard(body);
    let form = Multipart::from_request(Request::from_parts(head, Body::from(read?)), &()).await;
    let sent = files_in(form.map_err(|_| Rejection::Incomplete)?, pasted).await?;

    let permit = Arc::clone(&web.permits.unpacking)
        .acquire_owned()
        .await
        .with_context(|| say!("server-ending"))?;
    let site = Arc::clone(&web.site);
    blocking(move || {
        // The work goes on if the sender hangs up, and so has to keep its permits.
        let _permits = (own_permit, permit);
        let served = site.assignment(&name)?.ok_or(Problem::NOT_FOUND)?;
        Ok(site.hand_in(&served, &student, sent, time)??)
    })
    .await
}

async fn read_whole(body: &mut Body) -> Result<Vec<u8>, Rejection> {
    let mut bytes = Vec::new();
    while let Some(frame) = body.frame().await {
        bytes.extend(frame.map_err(|_| Rejection::Incomplete)?.into_data().unwrap_or_default());
        if bytes.len() as u64 > LARGEST_UPLOAD + FORM_OVERHEAD {
            return Err(TOO_LARGE);
        }
    }
    Ok(bytes)
}

async fn files_in(
    mut form: Multipart,
    pasted: &mut Option<Pasted>,
) -> Result<Vec<SentFile>, Rejection> {
    let mut sent = Vec::new();
    for count in 0.. {
        let Some(part) = form.next_field().await.map_err(|_| Rejection::Incomplete)? else { break };
        if count == MOST_FILES {
            return Err(Rejection::TooManyFiles { most: MOST_FILES });
        }
        let (field, name) = (
            part.name().unwrap_or_default().to_owned(),
            sent_name(part.file_name().unwrap_or_default()),
        );
        let bytes = part.bytes().await.map_err(|_| Rejection::Incomplete)?;
        let text = || String::from_utf8_lossy(&bytes).replace("\r\n", "\n");
        match field.as_str() {
            // A chooser that was left empty sends a part with no name.
            "file" if !name.is_empty() => sent.push(SentFile::new(name, bytes.to_vec())),
            "name" => pasted.get_or_insert_default().name = sent_name(&text()),
            "text" => pasted.get_or_insert_default().text = text(),
            _ => {}
        }
    }
    if let Some(Pasted { name, text }) =
        pasted.as_ref().filter(|it| !it.name.is_empty() && !it.text.trim().is_empty())
    {
        sent.push(SentFile::new(name.clone(), format!("{}\n", text.trim_end()).into_bytes()));
    }
    Ok(sent)
}
