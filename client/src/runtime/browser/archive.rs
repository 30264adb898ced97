//! Past games in IndexedDB, which has far more room than `localStorage`.

use idb::{Database, DatabaseEvent, Factory, KeyRange, ObjectStoreParams, TransactionMode};
use wasm_bindgen::JsValue;

use crate::{ArchiveRequest, ArchiveResult, StoreError};

const DATABASE: &str = "ludo";
const OBJECT_STORE: &str = "archive";

/// It opens the database for each request, since Safari closes it under a page in the background.
pub struct Archive;

impl Archive {
    pub(crate) fn run(
        &self,
        request: ArchiveRequest,
    ) -> impl Future<Output = ArchiveResult> + use<> {
        async {
            let database = open().await?;
            let result = match request {
                ArchiveRequest::Read(prefix) => read(&database, &prefix).await,
                ArchiveRequest::Write(changes) => write(&database, changes).await,
            };
            database.close();
            result
        }
    }
}

impl From<idb::Error> for StoreError {
    fn from(error: idb::Error) -> Self {
        Self::Blocked(error.to_string())
    }
}

async fn open() -> Result<Database, idb::Error> {
    let mut request = Factory::new()?.open(DATABASE, Some(1))?;
    request.on_upgrade_needed(|event| {
        let made = event
            .database()
            .and_then(|new| new.create_object_store(OBJECT_STORE, ObjectStoreParams::new()));
        if let Err(error) = made {
            log::warn!("could not make the archive: {error}");
        }
    });
    request.await
}

async fn read(database: &Database, prefix: &str) -> ArchiveResult {
    let transaction = database.transaction(&[OBJECT_STORE], TransactionMode::ReadOnly)?;
    let store = transaction.object_store(OBJECT_STORE)?;
    // The tilde comes after every character of a key.
    let range = KeyRange::bound(&prefix.into(), &format!("{prefix}~").into(), None, None)?;
    let keys = store.get_all_keys(Some(range.clone().into()), None)?.into_future();
    let texts = store.get_all(Some(range.into()), None)?.into_future();
    let text = |value: JsValue| value.as_string().unwrap_or_default();
    Ok(keys.await?.into_iter().map(text).zip(texts.await?.into_iter().map(text)).collect())
}

async fn write(database: &Database, changes: Vec<(String, Option<String>)>) -> ArchiveResult {
    let transaction = database.transaction(&[OBJECT_STORE], TransactionMode::ReadWrite)?;
    let store = transaction.object_store(OBJECT_STORE)?;
    for (key, text) in changes {
        match text {
            Some(text) => drop(store.put(&text.into(), Some(&key.into()))?),
            None => drop(store.delete(JsValue::from(key))?),
        }
    }
    // With every request accepted, it is a lack of room that makes a browser give up.
    if transaction.await?.is_committed() { Ok(Vec::new()) } else { Err(StoreError::Full) }
}
