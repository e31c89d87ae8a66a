//! The server's HTTP: `/health`, `/rooms`, `/metrics`, the site, and the upgrade to a WebSocket on any path.

use std::io::{self, Write};
use std::net::SocketAddr;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use axum::Router;
use axum::body::Body;
use axum::extract::{Request, State};
use axum::http::header::{
    CACHE_CONTROL, CONNECTION, CONTENT_TYPE, ORIGIN, SEC_WEBSOCKET_ACCEPT, SEC_WEBSOCKET_KEY, UPGRADE,
    X_CONTENT_TYPE_OPTIONS,
};
use axum::http::{HeaderValue, Method, StatusCode};
use axum::middleware::{self, Next};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::net::{TcpListener, TcpStream};
use tokio::runtime::Runtime;
use tokio::sync::Semaphore;
use tokio::time::timeout;
use tower_service::Service;

use super::connection::{self, Slot};
use super::hub::Hub;
use super::origin::{self, Access};
use super::{metrics_page, site};
use crate::{limits, wire};

/// How often the server looks for an edit, and for the order to stop.
const POLL_INTERVAL: Duration = Duration::from_millis(10);
/// Threads that read the site's files.
const FILE_THREADS: usize = 4;
const FULL: &[u8] = b"HTTP/1.1 503 Service Unavailable\r\nContent-Length: 0\r\nConnection: close\r\n\r\n";

pub(super) struct Listener {
    pub address: SocketAddr,
    listener: TcpListener,
    runtime: Runtime,
}

impl Listener {
    pub fn bind(address: &str) -> io::Result<Self> {
        let mut builder = tokio::runtime::Builder::new_current_thread();
        let runtime = builder.enable_all().max_blocking_threads(FILE_THREADS).build()?;
        let listener = std::net::TcpListener::bind(address)?;
        listener.set_nonblocking(true)?;
        let listener = {
            let _inside = runtime.enter();
            TcpListener::from_std(listener)?
        };
        Ok(Self { address: listener.local_addr()?, listener, runtime })
    }

    pub fn serve(self, hub: &Arc<Hub>, stopping: &AtomicBool) {
        let (routes, slots) = (routes(hub), Arc::new(Semaphore::new(limits::CONNECTIONS)));
        self.runtime.block_on(async {
            while !stopping.load(Ordering::Relaxed) {
                match timeout(POLL_INTERVAL, self.listener.accept()).await {
                    Ok(Ok((stream, _))) => drop(tokio::spawn(answer(stream, routes.clone(), slots.clone()))),
                    // Perhaps no more files can be opened for now.
                    Ok(Err(_)) => tokio::time::sleep(POLL_INTERVAL).await,
                    Err(_) => {}
                }
                hub.pass_on_edits();
            }
        });
    }
}

/// Serves one connection. A caller that hangs up or times out is nothing to report.
async fn answer(stream: TcpStream, routes: Router, slots: Arc<Semaphore>) -> io::Result<()> {
    let Ok(_permit) = slots.try_acquire_owned() else { return stream.into_std()?.write_all(FULL) };
    let slot = Arc::new(Slot { reached: stream.local_addr()?.ip(), _permit });
    timeout(limits::GREETING, stream.peek(&mut [0])).await??;
    let service = hyper::service::service_fn(move |mut request: Request<hyper::body::Incoming>| {
        request.extensions_mut().insert(slot.clone());
        routes.clone().call(request)
    });
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(limits::GREETING)
        .max_buf_size(limits::HEAD)
        .half_close(true)
        .title_case_headers(true)
        .serve_connection(TokioIo::new(stream), service)
        .with_upgrades();
    timeout(limits::DOWNLOAD, connection).await?.map_err(io::Error::other)
}

fn routes(hub: &Arc<Hub>) -> Router {
    let rooms = async |State(hub): State<Arc<Hub>>| {
        ([(CONTENT_TYPE, "application/json")], wire::json(&hub.summaries()))
    };
    let metrics = async |State(hub): State<Arc<Hub>>| {
        ([(CONTENT_TYPE, metrics_page::CONTENT_TYPE)], metrics_page::render(&hub))
    };
    Router::new()
        .route("/health", get("ok\n"))
        .route("/rooms", get(rooms))
        .route("/metrics", get(metrics))
        .fallback_service(get(site::serve).with_state(hub.clone()))
        .layer(middleware::map_response(add_headers))
        .layer(middleware::from_fn_with_state(hub.clone(), upgrade))
        .with_state(hub.clone())
}

async fn add_headers(mut response: Response) -> Response {
    // With `no-cache` a browser keeps the site, and asks only whether it has changed.
    let fixed = [(CACHE_CONTROL, "no-cache"), (X_CONTENT_TYPE_OPTIONS, "nosniff"), (CONNECTION, "close")];
    response.headers_mut().extend(fixed.map(|(name, value)| (name, HeaderValue::from_static(value))));
    response
}

/// Hands a request for a WebSocket over to threads of its own, and passes any other on.
async fn upgrade(State(hub): State<Arc<Hub>>, mut request: Request, next: Next) -> Response {
    let key = request.headers().get(SEC_WEBSOCKET_KEY).filter(|_| request.method() == Method::GET);
    let (Some(key), Some(slot)) = (key, request.extensions().get::<Arc<Slot>>().cloned()) else {
        return next.run(request).await;
    };
    let accept = tungstenite::handshake::derive_accept_key(key.as_bytes());
    let access = origin::access(&hub.policy.origins, request.headers(), slot.reached);
    if access == Access::Refused {
        let page = request.headers().get(ORIGIN).and_then(|origin| origin.to_str().ok()).unwrap_or_default();
        hub.log(&format!("refused a page of {page:.200}, which is not a listed origin"));
        let refusal = "This server does not let pages of that origin in.\n";
        return add_headers((StatusCode::FORBIDDEN, refusal).into_response()).await;
    }
    let upgraded = hyper::upgrade::on(&mut request);
    tokio::spawn(async move {
        let parts = upgraded.await.ok()?.downcast::<TokioIo<TcpStream>>().ok()?;
        let stream = parts.io.into_inner().into_std().ok()?;
        connection::accept(&hub, stream, parts.read_buf.into(), access, slot);
        Some(())
    });
    let headers = [(CONNECTION, "Upgrade"), (UPGRADE, "websocket"), (SEC_WEBSOCKET_ACCEPT, accept.as_str())];
    (StatusCode::SWITCHING_PROTOCOLS, headers, Body::empty()).into_response()
}
