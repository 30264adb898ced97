//! The app's own server for playing nearby. It is opened when the client first calls it.

use std::collections::HashSet;
use std::error::Error;
use std::sync::Arc;

use futures_util::future::BoxFuture;
use ludo_client::runtime::OwnServer;
use ludo_client::{HttpResult, Outage, Request, Response};
use ludo_nearby::Nearby;
use ludo_rooms::System;
use ludo_rooms::http::{Bundle, BundleFile};
use sha2::{Digest, Sha256};
use tauri::{AppHandle, AssetResolver, Manager, Wry};
use tokio::sync::OnceCell;

/// Clones share one server, which outlasts the page.
#[derive(Clone)]
pub struct LazyServer {
    app: AppHandle,
    nearby: Arc<OnceCell<Nearby>>,
}

impl LazyServer {
    pub fn new(app: AppHandle) -> Self {
        Self { app, nearby: Arc::default() }
    }

    pub async fn stop_listening(&self) {
        if let Some(nearby) = self.nearby.get() {
            nearby.stop_listening().await;
        }
    }

    async fn call(&self, path: &str, request: Request) -> Result<Response, Box<dyn Error>> {
        let nearby =
            self.nearby.get_or_try_init(|| self.open()).await.map_err(|error| error.to_string())?;
        let (method, body) = (request.method.name(), request.body.unwrap_or_default());
        let (status, body) = nearby.call(method, path, request.token.as_deref(), body).await?;
        Ok(Response { status, retry_after_seconds: None, body })
    }

    async fn open(&self) -> Result<Nearby, Box<dyn Error + Send + Sync>> {
        let pinned =
            std::env::var("LUDO_NEARBY").ok().map(|address| address.trim().parse()).transpose();
        let pinned = pinned.map_err(|_| "LUDO_NEARBY must be like 192.168.1.5:7421")?;
        let file = self.app.path().app_data_dir()?.join("nearby").join("rooms.sqlite");
        Ok(Nearby::open(&file, Assets::of(&self.app), System, pinned).await?)
    }
}

impl OwnServer for LazyServer {
    fn send(&self, path: String, request: Request) -> BoxFuture<'static, HttpResult> {
        let server = self.clone();
        Box::pin(async move {
            server.call(&path, request).await.map_err(|error| {
                log::warn!("the app's own server failed: {error:#}");
                Outage::ServerDown
            })
        })
    }
}

/// The bundle that the app's own window is drawn from.
struct Assets {
    resolver: AssetResolver<Wry>,
    /// Tauri answers for any other path with the page.
    paths: HashSet<String>,
}

impl Assets {
    fn of(app: &AppHandle) -> Self {
        let resolver = app.asset_resolver();
        let paths = resolver.iter().map(|(path, _)| path.trim_start_matches('/').into()).collect();
        Self { resolver, paths }
    }
}

impl Bundle for Assets {
    fn file(&self, path: &str) -> Option<BundleFile> {
        let asset = self.resolver.get_for_scheme(self.paths.get(path)?.clone(), false)?;
        // Tauri takes an ending that it does not know for HTML.
        let mime_type = match path.rsplit_once('.') {
            Some((_, "webmanifest")) => "application/manifest+json".into(),
            _ => asset.mime_type,
        };
        Some(BundleFile {
            sha256: Sha256::digest(&asset.bytes).into(),
            bytes: asset.bytes.into(),
            mime_type,
        })
    }
}
