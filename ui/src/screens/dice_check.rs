//! The dice check of a game.

use ludo_client::Place;
use ludo_client::presentation::{Cast, ending, words};
use ludo_client::view::{DiceView, Wait};
use ludo_client::{Finding, Sixes};
use yew::platform::spawn_local;
use yew::prelude::*;

use super::faces_chart::FacesChart;
use crate::failure::log_failure;
use crate::navigation::{self, Sheet};
use crate::parts::{Copyable, Glyph, Icon, Page, RowButton, SheetFrame, use_sheet};
use crate::platform::files;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub view: DiceView,
}

#[component]
pub fn DiceCheck(Props { view }: &Props) -> Html {
    let (cast, sheet) = (Cast::new(view.rules, &view.players), use_sheet());
    let failed_to_save = use_state(|| false);
    let save = {
        let name = format!("ludo-{:.8}.json", view.id.to_string());
        let (record, failed) = (view.record.clone(), failed_to_save.setter());
        move |_| {
            let (name, record, failed) = (name.clone(), record.clone(), failed.clone());
            spawn_local(async move {
                failed.set(log_failure(files::save(&name, &record).await).is_none())
            });
        }
    };
    let footer = view.has_review.then(|| {
        html! {
            <button class="button" onclick={navigation::goes(Place::RecordReview)}>
                <Icon glyph={Glyph::Chart} />{ t!("review") }
            </button>
        }
    });
    html! {
        <Page title={t!("dice-check")} {footer}>
            { verdict(view) }
            <h2>{ t!("sixes-title") }</h2>
            <div class="card figures">
                { sixes(t!("sixes-people"), view.people) }
                { sixes(t!("sixes-computers"), view.computers) }
                <small>{ t!("sixes-text") }</small>
            </div>
            if !view.faces.is_empty() {
                <h2>{ t!("faces-title") }</h2>
                <p class="muted">{ t!("faces-text") }</p>
                { for view.faces.iter().map(|faces| html! { <FacesChart cast={cast.clone()} faces={faces.clone()} /> }) }
            }
            if let Some(wait) = view.longest_wait {
                <h2>{ t!("wait-title", face = wait.face.get()) }</h2>
                <p class="card">{ longest_wait(&cast, wait) }</p>
            }
            <div class="card rows">
                if !view.are_public && view.commitment.is_some() {
                    <RowButton glyph={Glyph::Lock} label={t!("raw-title")} onclick={navigation::opens(Sheet::RawDice)} />
                }
                <RowButton glyph={Glyph::Download} label={t!("save-record")} onclick={save} />
            </div>
            if *failed_to_save {
                <p class="error" role="alert">{ t!("save-record-failed") }</p>
            }
            if sheet == Some(Sheet::RawDice) {
                { raw(view, &cast) }
            }
        </Page>
    }
}

fn grade(finding: Finding) -> (&'static str, Glyph, String) {
    match finding {
        Finding::Checked => ("checked", Glyph::Check, t!("verdict-checked")),
        Finding::NoSeal => ("plain", Glyph::Die, t!("verdict-no-seal")),
        // Nothing is amiss with a game that has only moved here in a file.
        Finding::FromFile => ("plain", Glyph::File, t!("verdict-partly")),
        _ if finding.is_mismatch() => ("mismatch", Glyph::Close, t!("verdict-mismatch")),
        _ => ("partly", Glyph::Warning, t!("verdict-partly")),
    }
}

/// The verdict in two words, for the result of a game that a server dealt.
pub fn badge(finding: Finding) -> Html {
    let (class, glyph, verdict) = grade(finding);
    html! { <p class={classes!("verdict", "badge", class)}><Icon {glyph} />{ t!("verdict-badge", verdict = verdict) }</p> }
}

fn verdict(view: &DiceView) -> Html {
    let rolls: u32 = view.faces.iter().flat_map(|faces| faces.counts).sum();
    let (class, glyph, title) = grade(view.finding);
    let text = match view.finding {
        Finding::Checked | Finding::FromFile if view.are_public => t!("finding-public"),
        Finding::Checked => t!("finding-checked", rolls = rolls),
        Finding::FromFile => [t!("finding-from-file", rolls = rolls), t!("seal-covers")].join(" "),
        Finding::UnusualOpening => t!("finding-unusual-opening"),
        Finding::WentBack { actions } => t!("finding-went-back", count = actions),
        Finding::NoSeal => t!("finding-no-seal"),
        Finding::NoSecret => t!("finding-no-secret"),
        Finding::MissedStart => t!("finding-missed-start"),
        Finding::SaltNotUsed => t!("finding-salt-not-used"),
        Finding::WrongSeal => t!("finding-wrong-seal"),
        Finding::WrongSalts => t!("finding-wrong-salts"),
        Finding::Rewritten { at } => t!("finding-rewritten", action = at + 1),
        Finding::WrongDie { at, recorded, sealed } => {
            t!(
                "finding-wrong-die",
                action = at + 1,
                recorded = recorded.get(),
                sealed = sealed.get()
            )
        }
        Finding::IllegalAction { at } => t!("finding-illegal", action = at + 1),
        Finding::WrongOpening => t!("finding-wrong-opening"),
        Finding::WrongResult => t!("finding-wrong-result"),
    };
    html! {
        <section class={classes!("verdict", class)}>
            <h2><Icon {glyph} />{ title }</h2>
            <p>{ text }</p>
            { for ending::starts(&Cast::new(view.rules, &view.players), &view.players).into_iter().map(|start| html! { <p>{ start }</p> }) }
        </section>
    }
}

fn longest_wait(cast: &Cast, wait: Wait) -> String {
    let how_common = match wait.chance {
        0.995.. => t!("wait-always"),
        0.1.. => t!("wait-common", games = (wait.chance * 100.0).round()),
        _ => t!("wait-rare", games = (1.0 / wait.chance.max(1e-9)).round()),
    };
    t!(
        "wait-text",
        name = cast.name(wait.seat),
        rolls = wait.rolls,
        face = wait.face.get(),
        common = how_common
    )
}

fn sixes(label: String, Sixes { sixes, rolls }: Sixes) -> Html {
    let share = (f64::from(sixes) * 1000.0 / f64::from(rolls.max(1))).round() / 10.0;
    html! {
        <p>
            { label }
            <b>{ if rolls == 0 { "–".into() } else { t!("percent", value = share.to_string().replace('.', &t!("decimal-mark"))) } }</b>
            <small>{ t!("sixes-count", sixes = sixes, rolls = rolls) }</small>
        </p>
    }
}

fn raw(view: &DiceView, cast: &Cast) -> Html {
    let by_hand = view.secret.zip(view.example.as_ref()).map(|(secret, example)| {
        let die = format!("printf '{}' | openssl dgst -sha256 -mac HMAC -macopt hexkey:{secret}", example.message);
        html! {
            <>
                <Copyable label={t!("secret")} text={secret.to_string()} />
                <h3>{ t!("by-hand-title") }</h3>
                <p>{ t!("by-hand-seal") }</p>
                <Copyable label={t!("command")} text={format!("echo {secret} | xxd -r -p | openssl dgst -sha256")} />
                <p>{ t!("by-hand-die", name = cast.name(example.seat), die = words::dice([example.die])) }</p>
                <Copyable label={t!("command")} text={die} />
            </>
        }
    });
    html! {
        <SheetFrame title={t!("raw-title")}>
            <p>{ t!("check-limits") }{ " " }{ t!("seal-covers") }</p>
            <Copyable label={t!("commitment")} text={view.commitment.map(|seal| seal.to_string()).unwrap_or_default()} />
            { by_hand }
            <Copyable label={t!("record")} text={view.record.clone()} />
        </SheetFrame>
    }
}
