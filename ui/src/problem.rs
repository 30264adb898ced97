//! The words for a request that failed.

use ludo_client::{Outage, Problem};

/// For a request that the app has given up on.
pub fn given_up(problem: Problem) -> String {
    match problem {
        Problem::Newer => t!("problem-newer"),
        Problem::Unreachable(Outage::RateLimited) => t!("trouble-rate-limited"),
        Problem::Unreachable(Outage::NoConnection | Outage::Offline | Outage::TimedOut) => {
            t!("problem-check-connection", cause = cause(problem))
        }
        _ => t!("problem-try-later", cause = cause(problem)),
    }
}

/// For one that it sends again and again.
pub fn retrying(problem: Problem) -> String {
    match problem {
        Problem::Newer => t!("problem-newer"),
        _ => t!("problem-retrying", cause = cause(problem)),
    }
}

fn cause(problem: Problem) -> String {
    let cause = match problem {
        Problem::Unreachable(Outage::NoConnection) => "silent",
        Problem::Unreachable(Outage::Offline) => "offline",
        Problem::Unreachable(Outage::TimedOut) => "slow",
        Problem::Unreachable(Outage::UnknownHost) => "unknown",
        Problem::Unreachable(Outage::Tls) => "insecure",
        Problem::Unreachable(Outage::ServerDown) => "down",
        Problem::Unreachable(Outage::RateLimited) => "busy",
        Problem::Unreachable(Outage::NotLudo) => "foreign",
        Problem::Damaged | Problem::Newer => "damaged",
    };
    t!("problem-cause", cause = cause)
}
