//! Keeps other web sites, which the same browser may show, away from the user's files.

use std::sync::Arc;

use axum::extract::{Request, State};
use axum::http::header::{
    CACHE_CONTROL, CONTENT_SECURITY_POLICY, HOST, ORIGIN, REFERRER_POLICY, X_CONTENT_TYPE_OPTIONS,
};
use axum::http::{HeaderValue, StatusCode};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

use super::site::Site;

const HOST_NAMES: [&str; 2] = ["127.0.0.1", "localhost"];

/// A browser leaves this port out of the `Host` that it sends.
const HTTP_PORT: u16 = 80;

/// The page runs only its own script files, loads nothing from elsewhere, and is never in a frame.
const CONTENT_POLICY: &str = "default-src 'self'; img-src 'self' data: blob:; base-uri 'none'; \
    form-action 'self'; frame-ancestors 'none'";

/// Refuses a request that comes from elsewhere, and gives every answer its protective headers.
pub async fn admit(State(site): State<Arc<Site>>, request: Request, next: Next) -> Response {
    let mut response = match refusal(&request, site.port) {
        Some(reason) => (StatusCode::FORBIDDEN, reason).into_response(),
        None => next.run(request).await,
    };

    for (name, value) in [
        (CONTENT_SECURITY_POLICY, CONTENT_POLICY),
        (X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (REFERRER_POLICY, "same-origin"),
        (CACHE_CONTROL, "no-store"),
    ] {
        let header = response.headers_mut().entry(name);
        header.or_insert(HeaderValue::from_static(value));
    }
    response
}

/// Returns why a request is refused, if it is.
fn refusal(request: &Request, port: u16) -> Option<&'static str> {
    // Another site can make its own name lead to this computer, but cannot hide that name.
    let host = header(request, HOST.as_str()).unwrap_or_default();
    if !is_own_host(host, port) {
        return Some("This page answers only at the address that `spielheft serve` has printed.");
    }

    let own_origin = format!("http://{host}");
    let origin = header(request, ORIGIN.as_str());
    let has_other_origin = origin.is_some_and(|origin| origin != own_origin);
    if has_other_origin || is_sent_by_other_site(request) {
        return Some("This page takes no requests from other web sites.");
    }
    None
}

fn is_own_host(host: &str, port: u16) -> bool {
    let name = match host.strip_suffix(&format!(":{port}")) {
        Some(name) => name,
        None if port == HTTP_PORT => host,
        None => return false,
    };
    HOST_NAMES.iter().any(|own| own.eq_ignore_ascii_case(name))
}

/// Returns whether the browser says that another site made a request, other than by a plain link.
fn is_sent_by_other_site(request: &Request) -> bool {
    let sender = header(request, "sec-fetch-site");
    let is_other_site = matches!(sender, Some("cross-site" | "same-site"));
    let opens_page = header(request, "sec-fetch-dest") == Some("document");
    is_other_site && !(opens_page && request.method().is_safe())
}

/// Returns a header's value, which is empty if it is no text.
fn header<'a>(request: &'a Request, name: &str) -> Option<&'a str> {
    let value = request.headers().get(name)?;
    Some(value.to_str().unwrap_or_default())
}
