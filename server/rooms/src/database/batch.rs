//! Serves many callers with one trip to the database. Whoever asks while a trip is under way joins the next,
//! so a busier server does less work for each request. A caller who is alone never waits.

use std::collections::HashMap;
use std::sync::LazyLock;
use std::time::Duration;

use sqlx::any::AnyRow;
use sqlx::{AnyConnection, AnyPool, AssertSqlSafe, Database, Row, Sqlite, query};
use tokio::runtime::{self, Runtime};
use tokio::sync::{mpsc, oneshot};
use tokio::time::{Instant, sleep_until};

use super::StoreError;

pub const MOST_IN_A_BATCH: usize = 256;
const LOOKUP_SPACING: Duration = Duration::from_millis(4);

/// A trip waits for the database many times. Among the requests' tasks it would go to the back of
/// their queue each time, and the database would stand idle while the last batch is answered.
static BATCH_THREAD: LazyLock<Runtime> = LazyLock::new(|| {
    let mut builder = runtime::Builder::new_multi_thread();
    builder.worker_threads(1).thread_name("batches").enable_all();
    builder.build().expect("a thread can be started")
});

/// Takes questions of type `Q` one by one, and has them answered in batches.
pub struct Batcher<Q, A>(mpsc::Sender<(Q, oneshot::Sender<Result<A, StoreError>>)>);

impl<Q: Send + 'static, A: Send + 'static> Batcher<Q, A> {
    /// `work` answers the questions in their order, or fails for them all. While callers come
    /// together, one trip begins no sooner than `spacing` after the one before.
    pub fn new<F>(spacing: Duration, work: impl Fn(Vec<Q>) -> F + Send + 'static) -> Self
    where
        F: Future<Output = Result<Vec<A>, StoreError>> + Send,
    {
        let (sender, mut receiver) = mpsc::channel(16 * MOST_IN_A_BATCH);
        BATCH_THREAD.spawn(async move {
            let mut batch: Vec<(Q, oneshot::Sender<_>)> = Vec::new();
            while receiver.recv_many(&mut batch, MOST_IN_A_BATCH).await > 0 {
                let (questions, callers): (Vec<_>, Vec<_>) = batch.drain(..).unzip();
                let (next_trip, is_crowded) = (Instant::now() + spacing, questions.len() > 1);
                match work(questions).await {
                    Ok(answers) => {
                        let pairs = callers.into_iter().zip(answers);
                        pairs.for_each(|(caller, answer)| drop(caller.send(Ok(answer))));
                    }
                    Err(error) => {
                        // While the database is away, a queue would only make each wait for the last.
                        let waiting = std::iter::from_fn(|| Some(receiver.try_recv().ok()?.1));
                        let waiting = waiting.take(if error.is_damage() { 0 } else { usize::MAX });
                        let callers = callers.into_iter().chain(waiting);
                        callers.for_each(|caller| drop(caller.send(Err(error.clone()))));
                    }
                }
                // A trip wakes other threads, which costs far more than a question does.
                if is_crowded && receiver.len() < MOST_IN_A_BATCH {
                    sleep_until(next_trip).await;
                }
            }
        });
        Self(sender)
    }

    pub async fn ask(&self, question: Q) -> Result<A, StoreError> {
        let (caller, answer) = oneshot::channel();
        self.0.send((question, caller)).await.ok();
        answer.await.unwrap_or_else(|_| Err(sqlx::Error::WorkerCrashed.into()))
    }
}

impl<A: Clone + Send + 'static> Batcher<String, Option<A>> {
    /// Finds rows by key. `select` has the key as its first column, and ends in `IN`.
    pub fn lookup(
        pool: &AnyPool,
        select: &'static str,
        read: fn(&AnyRow) -> sqlx::Result<A>,
    ) -> Self {
        let pool = pool.clone();
        Self::new(LOOKUP_SPACING, move |keys: Vec<String>| {
            let pool = pool.clone();
            async move {
                // The players of one room poll it together.
                let mut distinct: Vec<&String> = keys.iter().collect();
                distinct.sort_unstable();
                distinct.dedup();
                let distinct = padded(&distinct);
                let mut connection = pool.acquire().await?;
                let select = format!("{select} ({})", placeholders(&connection, 1, distinct.len()));
                let select = distinct
                    .fold(query(AssertSqlSafe(select.as_str())), |select, &key| select.bind(key));
                let rows = select.fetch_all(&mut *connection).await?;
                let found = rows.iter().map(|row| Ok((row.try_get::<&str, _>(0)?, read(row)?)));
                let found = found.collect::<sqlx::Result<HashMap<_, _>>>()?;
                Ok(keys.iter().map(|key| found.get(key.as_str()).cloned()).collect())
            }
        })
    }
}

/// Repeats items up to a power of two, so that a few prepared statements serve every length.
pub fn padded<T>(items: &[T]) -> impl ExactSizeIterator<Item = &T> {
    (0..items.len().next_power_of_two()).map(|index| &items[index % items.len()])
}

/// The placeholders of this many rows, such as `$1,$2),($3,$4`, to be put in brackets.
pub fn placeholders(connection: &AnyConnection, rows: usize, columns: usize) -> String {
    // The time that SQLite takes to bind numbered ones grows with the square of their number.
    if connection.backend_name() == Sqlite::NAME {
        return vec![vec!["?"; columns].join(","); rows].join("),(");
    }
    let numbers: Vec<_> = (1..=rows * columns).map(|n| format!("${n}")).collect();
    numbers.chunks(columns).map(|row| row.join(",")).collect::<Vec<_>>().join("),(")
}
