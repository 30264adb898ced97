//! What an import added, and what it left out.

use ludo_client::view::{Imported, LeftOut};

/// One line for each.
pub fn lines(imported: Imported) -> Vec<String> {
    let Imported { people, games, running_games, rule_sets, set_ups, days, rivals, left_out } =
        imported;
    let LeftOut { damaged, newer, mismatch, own_kept, no_room } = left_out;
    let (mut added, mut omitted) = (Vec::new(), Vec::new());
    for (kind, count) in [
        ("people", people),
        ("games", games),
        ("running", running_games),
        ("rules", rule_sets),
        ("set-ups", set_ups),
        ("days", days),
        ("rivals", rivals),
    ] {
        added.extend((count > 0).then(|| t!("imported-count", kind = kind, count = count)));
    }
    for (why, count) in [
        ("damaged", damaged),
        ("newer", newer),
        ("mismatch", mismatch),
        ("own", own_kept),
        ("room", no_room),
    ] {
        omitted.extend((count > 0).then(|| t!("left-out-count", why = why, count = count)));
    }
    let mut lines = vec![if added.is_empty() { t!("imported-nothing") } else { t!("imported") }];
    lines.extend(added.into_iter().map(|line| format!("• {line}")));
    lines.push(if omitted.is_empty() { t!("imported-all") } else { t!("left-out") });
    lines.extend(omitted.into_iter().map(|line| format!("• {line}")));
    lines
}
