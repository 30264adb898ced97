//! Requests through the browser's own `fetch`, which costs nothing to download.

use gloo::timers::callback::Timeout;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{AbortController, DomException, Headers, RequestCache, RequestInit};

use crate::{HttpResult, Outage, Request, Response};

/// It has no state, as the browser keeps the connections.
#[derive(Default)]
pub struct HttpClient(());

struct AbortOnDrop(AbortController);

impl Drop for AbortOnDrop {
    fn drop(&mut self) {
        self.0.abort();
    }
}

impl HttpClient {
    /// Dropping the future cuts the request off.
    pub fn send(&mut self, request: Request) -> impl Future<Output = HttpResult> + use<> {
        async { fetch(request).await.map_err(outage) }
    }
}

fn outage(error: JsValue) -> Outage {
    if error.dyn_ref::<DomException>().is_some_and(|error| error.name() == "AbortError") {
        Outage::TimedOut
    } else if gloo::utils::window().navigator().on_line() {
        Outage::NoConnection
    } else {
        Outage::Offline
    }
}

async fn fetch(request: Request) -> Result<Response, JsValue> {
    let (init, headers) = (RequestInit::new(), Headers::new()?);
    request.headers().try_for_each(|(name, value)| headers.set(name, &value))?;
    init.set_headers(&headers);
    init.set_method(request.method.name());
    // A cache would also hold one tab's poll back until another's same poll had ended.
    init.set_cache(RequestCache::NoStore);
    if let Some(body) = request.body {
        init.set_body(&body.into());
    }
    let abort = AbortOnDrop(AbortController::new()?);
    init.set_signal(Some(&abort.0.signal()));
    let _deadline = Timeout::new(request.deadline_ms as u32, move || drop(abort));

    let response = gloo::utils::window().fetch_with_str_and_init(&request.url, &init);
    let response: web_sys::Response = JsFuture::from(response).await?.unchecked_into();
    let retry_after = response.headers().get("retry-after")?;
    Ok(Response {
        status: response.status(),
        retry_after_seconds: retry_after.and_then(|wait| wait.parse().ok()),
        body: JsFuture::from(response.text()?).await?.as_string().unwrap_or_default(),
    })
}
