//! A refusal as an HTTP answer.

use axum::http::StatusCode;
use axum::http::header::{RETRY_AFTER, WWW_AUTHENTICATE};
use axum::response::{IntoResponse, Response};
use axum::{Extension, Json};
use ludo_api::Fault;

use crate::refusal::Refusal;

/// The answer of a handler that makes something.
pub type Created<T> = Result<(StatusCode, Json<T>), Refusal>;

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        use Fault::*;
        let status = match self.failure.error {
            Unauthorized => StatusCode::UNAUTHORIZED,
            NotSeated | NotHost | NotYourTurn | WrongCode | AccountNeeded | TermsNeeded
            | Banned | SwitchedOff | MembersOnly => StatusCode::FORBIDDEN,
            NoSuchRoom | NoSuchHandover | NoSuchRoute | NoSuchOffer | NoSuchCoupon => {
                StatusCode::NOT_FOUND
            }
            WrongMethod => StatusCode::METHOD_NOT_ALLOWED,
            Stale | RoomFull | Started | NotStarted | NotOver | SecondSalt | TooManyRooms
            | SignedIn | SoldOut | TooFewCredits | CouponSpent | TableFull => StatusCode::CONFLICT,
            TooSlow => StatusCode::REQUEST_TIMEOUT,
            TooLarge => StatusCode::PAYLOAD_TOO_LARGE,
            BadField | BadEmail | IllegalAction | TooFewPlayers | NameRefused | Other => {
                StatusCode::UNPROCESSABLE_ENTITY
            }
            RateLimited | TooManyCodes | MustWait => StatusCode::TOO_MANY_REQUESTS,
            Unavailable | MailDown => StatusCode::SERVICE_UNAVAILABLE,
        };
        let retry_after =
            self.failure.retry_after.map(|seconds| [(RETRY_AFTER, seconds.to_string())]);
        let challenge =
            (status == StatusCode::UNAUTHORIZED).then_some([(WWW_AUTHENTICATE, "Bearer")]);
        (status, retry_after, challenge, Extension(self.clone()), Json(self.failure))
            .into_response()
    }
}
