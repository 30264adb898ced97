//! Questions go to a worker, which alone holds Hard's weights.

use std::cell::RefCell;
use std::rc::Rc;

use futures_channel::mpsc::{self, UnboundedReceiver};
use futures_util::StreamExt;
use gloo::events::EventListener;
use ludo_thinker::{Answer, Question};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{MessageEvent, Worker};

use crate::json;

/// It takes one question at a time.
#[derive(Default)]
pub struct Thinker(Rc<RefCell<Option<RunningWorker>>>);

struct RunningWorker {
    worker: Worker,
    /// None if the worker could not load, or has failed.
    replies: UnboundedReceiver<Option<String>>,
    _listeners: [EventListener; 2],
}

impl Thinker {
    pub fn ask(&self, question: Question) -> impl Future<Output = Result<Answer, String>> + use<> {
        let kept = self.0.clone();
        async move {
            let describe = |error: JsValue| format!("{error:?}");
            // A worker that fails is dropped, so the next question loads it afresh.
            let mut running =
                kept.take().map_or_else(RunningWorker::start, Ok).map_err(describe)?;
            running.worker.post_message(&json::to_text(&question).into()).map_err(describe)?;
            let reply = running.replies.next().await.flatten().ok_or("the worker has failed")?;
            let answer = json::parse(&reply).map_err(|error| error.to_string())?;
            kept.replace(Some(running));
            Ok(answer)
        }
    }
}

impl RunningWorker {
    fn start() -> Result<Self, JsValue> {
        let meta = gloo::utils::document().query_selector("meta[name=thinker]")?;
        let script = meta
            .and_then(|meta| meta.get_attribute("content"))
            .ok_or("the page names no worker")?;
        let (worker, (sender, replies)) = (Worker::new(&script)?, mpsc::unbounded());
        let listen = |kind| {
            let sender = sender.clone();
            EventListener::new(&worker, kind, move |event| {
                let reply =
                    event.dyn_ref::<MessageEvent>().and_then(|message| message.data().as_string());
                // The listener is dropped with the receiver, so this cannot fail.
                drop(sender.unbounded_send(reply));
            })
        };
        Ok(Self { _listeners: ["message", "error"].map(listen), worker, replies })
    }
}

impl Drop for RunningWorker {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}
