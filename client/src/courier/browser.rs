use gloo::timers::callback::Timeout;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{AbortController, Headers, RequestCache, RequestInit, Response};

use crate::{Call, Reply};

#[derive(Default)]
pub struct Courier(());

struct AbortOnDrop(AbortController);

impl Drop for AbortOnDrop {
    fn drop(&mut self) {
        self.0.abort();
    }
}

impl Courier {
    /// Dropping the future cuts the call off.
    pub fn carry(&mut self, call: Call) -> impl Future<Output = Option<Reply>> + use<> {
        fetch(call)
    }
}

async fn fetch(call: Call) -> Option<Reply> {
    let (request, headers) = (RequestInit::new(), Headers::new().ok()?);
    call.headers().try_for_each(|(name, value)| headers.set(name, &value)).ok()?;
    request.set_headers(&headers);
    request.set_method(call.method.name());
    // A cache would also hold one tab's poll back until another's same poll had ended.
    request.set_cache(RequestCache::NoStore);
    if let Some(body) = call.body {
        request.set_body(&body.into());
    }
    let line = AbortOnDrop(AbortController::new().ok()?);
    request.set_signal(Some(&line.0.signal()));
    let _deadline = Timeout::new(call.deadline_ms as u32, move || drop(line));

    let response = web_sys::window()?.fetch_with_str_and_init(&call.url, &request);
    let response: Response = JsFuture::from(response).await.ok()?.unchecked_into();
    let retry_after = response.headers().get("retry-after").ok()?;
    Some(Reply {
        status: response.status(),
        retry_after_seconds: retry_after.and_then(|wait| wait.parse().ok()),
        body: JsFuture::from(response.text().ok()?).await.ok()?.as_string()?.into_bytes(),
    })
}

pub async fn sleep(ms: u64) {
    gloo::timers::future::TimeoutFuture::new(ms as u32).await;
}
