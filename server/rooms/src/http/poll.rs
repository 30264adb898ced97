//! The query of a request that waits for a change.

use std::time::Duration;

use axum::extract::Query;
use axum::extract::rejection::QueryRejection;
use ludo_api::{Fault, MAX_WAIT_SECONDS};
use serde::Deserialize;

use crate::{Refusal, ensure};

#[derive(Deserialize, utoipa::IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Poll {
    /// Answer only once the version is not this one.
    #[param(format = "uint64", maximum = 18446744073709551615u64)]
    pub after: Option<u64>,
    /// How many seconds to wait for that. 25 if left out.
    #[param(maximum = 25)]
    pub wait: Option<u64>,
}

impl Poll {
    /// The version that the caller has, and how long to wait.
    pub fn read(
        query: Result<Query<Self>, QueryRejection>,
    ) -> Result<(Option<u64>, Duration), Refusal> {
        let Query(Self { after, wait }) = query.map_err(Refusal::bad_field)?;
        let wait = wait.unwrap_or(MAX_WAIT_SECONDS);
        ensure(
            wait <= MAX_WAIT_SECONDS,
            Fault::BadField,
            format_args!("wait is at most {MAX_WAIT_SECONDS} seconds"),
        )?;
        Ok((after, Duration::from_secs(wait)))
    }
}
