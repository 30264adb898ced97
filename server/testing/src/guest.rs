//! A caller of the API.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use reqwest::Method;
use serde_json::{Value, json};

#[derive(Clone)]
pub struct Guest {
    pub url: String,
    pub token: Option<String>,
    /// The room that `see`, `join` and `act` are about.
    pub code: String,
    http: reqwest::Client,
}

/// A status and its body.
#[derive(Debug)]
pub struct ApiResponse(pub u16, pub Value);

impl ApiResponse {
    #[track_caller]
    pub fn ok(self) -> Value {
        assert!((200..300).contains(&self.0), "{self:?}");
        self.1
    }

    #[track_caller]
    pub fn is(self, status: u16, error: &str) -> Value {
        assert_eq!((self.0, self.1["error"].as_str()), (status, Some(error)), "{self:?}");
        assert!(self.1["message"].as_str().unwrap().len() > 10);
        self.1
    }
}

pub fn new_id() -> String {
    static IDS: AtomicU64 = AtomicU64::new(0);
    IDS.fetch_add(1, Relaxed).to_string()
}

impl Guest {
    pub fn stranger(url: &str) -> Self {
        #[allow(deprecated, reason = "it is the provider that the app uses")]
        rustls::crypto::ring::default_provider().install_default().ok();
        let http = reqwest::Client::builder().no_proxy().tls_certs_only([]).build().unwrap();
        Self { url: url.into(), token: None, code: String::new(), http }
    }

    /// The same caller, on another of the machine's loopback addresses.
    pub fn at_address(self, address: std::net::IpAddr) -> Self {
        let builder = reqwest::Client::builder().no_proxy().tls_certs_only([]);
        Self { http: builder.local_address(address).build().unwrap(), ..self }
    }

    pub async fn many<const N: usize>(url: &str) -> [Self; N] {
        let mut guests = [(); N].map(|()| Self::stranger(url));
        for (guest, name) in guests.iter_mut().zip(["Ana", "Omar", "Siti", "Rui", "Eva", "Noor"]) {
            let session = guest.post("/guests", json!({ "name": name })).await.ok();
            guest.token = session["token"].as_str().map(Into::into);
        }
        guests
    }

    pub async fn send(
        &self,
        method: Method,
        path: &str,
        body: String,
    ) -> reqwest::Result<reqwest::Response> {
        let request = self.http.request(method, format!("{}{path}", self.url)).body(body);
        self.token.iter().fold(request, |request, token| request.bearer_auth(token)).send().await
    }

    pub async fn try_call(
        &self,
        method: Method,
        path: &str,
        body: String,
    ) -> reqwest::Result<ApiResponse> {
        let response = self
            .send(method, &format!("/api/v1{}", path.replace("CODE", &self.code)), body)
            .await?;
        Ok(ApiResponse(
            response.status().as_u16(),
            serde_json::from_slice(&response.bytes().await?).unwrap_or_default(),
        ))
    }

    pub async fn get(&self, path: &str) -> ApiResponse {
        self.try_call(Method::GET, path, String::new()).await.unwrap()
    }

    pub async fn post(&self, path: &str, body: Value) -> ApiResponse {
        self.try_call(Method::POST, path, body.to_string()).await.unwrap()
    }

    pub async fn delete(&self, path: &str) -> ApiResponse {
        self.try_call(Method::DELETE, path, String::new()).await.unwrap()
    }

    pub async fn see(&self) -> Value {
        self.get("/rooms/CODE").await.ok()
    }

    /// The room, without counting as contact.
    pub async fn peek(&self) -> Value {
        Self { token: None, ..self.clone() }.see().await
    }

    pub async fn join(&self) -> ApiResponse {
        self.post("/rooms/CODE/join", json!({})).await
    }

    /// With a new id and the current version, unless the action has its own.
    pub async fn act(&self, mut action: Value) -> ApiResponse {
        let fields = action.as_object_mut().unwrap();
        fields.entry("id").or_insert(json!(new_id()));
        if !fields.contains_key("version") {
            fields.insert("version".into(), self.peek().await["version"].clone());
        }
        self.post("/rooms/CODE/actions", action).await
    }

    pub async fn does(&self, kind: &str) -> ApiResponse {
        self.act(json!({ "type": kind })).await
    }
}
