//! Where questions are answered: on a thread of the runtime's, or in a browser by a worker.

pub use platform::Thinker;

#[cfg(not(target_arch = "wasm32"))]
mod platform {
    use ludo_thinker::{Answer, Question};

    #[derive(Default)]
    pub struct Thinker(());

    impl Thinker {
        pub fn ask(&self, question: &Question) -> impl Future<Output = Option<Answer>> + use<> {
            let question = question.clone();
            async { tokio::task::spawn_blocking(move || question.answer()).await.ok()? }
        }
    }
}

#[cfg(target_arch = "wasm32")]
mod platform {
    use std::cell::RefCell;
    use std::rc::Rc;

    use futures_channel::mpsc::{self, UnboundedReceiver};
    use futures_util::StreamExt;
    use gloo::events::EventListener;
    use ludo_thinker::{Answer, Question};
    use wasm_bindgen::JsCast;
    use web_sys::{MessageEvent, Worker};

    /// It takes one question at a time.
    #[derive(Default)]
    pub struct Thinker(Rc<RefCell<Option<Line>>>);

    struct Line {
        worker: Worker,
        /// None if the worker could not load, or has failed.
        replies: UnboundedReceiver<Option<String>>,
        _listeners: [EventListener; 2],
    }

    impl Thinker {
        pub fn ask(&self, question: &Question) -> impl Future<Output = Option<Answer>> + use<> {
            let (kept, question) = (self.0.clone(), serde_json::to_string(question));
            async move {
                // A line that fails is dropped, so the next question loads the worker afresh.
                let mut line = kept.take().or_else(Line::open)?;
                line.worker.post_message(&question.ok()?.into()).ok()?;
                let answer = serde_json::from_str(&line.replies.next().await??).ok()?;
                kept.replace(Some(line));
                Some(answer)
            }
        }
    }

    impl Line {
        fn open() -> Option<Self> {
            let page = gloo::utils::document();
            let script =
                page.query_selector("meta[name=thinker]").ok()??.get_attribute("content")?;
            let (worker, (sender, replies)) = (Worker::new(&script).ok()?, mpsc::unbounded());
            let listen = |kind| {
                let sender = sender.clone();
                EventListener::new(&worker, kind, move |event| {
                    let reply = event.dyn_ref::<MessageEvent>().and_then(|m| m.data().as_string());
                    sender.unbounded_send(reply).ok();
                })
            };
            Some(Self { _listeners: ["message", "error"].map(listen), worker, replies })
        }
    }

    impl Drop for Line {
        fn drop(&mut self) {
            self.worker.terminate();
        }
    }
}
