//! The config file. Each value is checked as it is read, so that an error names its line.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use jiff::civil::{DateTime, date};
use jiff::tz::TimeZone;
use lettre::message::Mailbox;
use lettre::{AsyncSmtpTransport, Tokio1Executor};
use serde::de::Error;
use serde::{Deserialize, Deserializer};
use toml::Spanned;

const MOST_TEXT_BYTES: usize = 64 * 1024;
const LEAST_KEY_CHARACTERS: usize = 16;

#[derive(Clone, Default, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Config {
    pub(crate) mail: Mail,
    pub(crate) terms: Terms,
    pub(crate) accounts: Accounts,
    pub(crate) public: Public,
    pub(crate) league: League,
    pub(crate) credits: Credits,
    pub(crate) staff: Staff,
    pub(crate) app: App,
    pub(crate) keep: Keep,
}

#[derive(Clone, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Mail {
    #[serde(deserialize_with = "smtp_url")]
    pub smtp: Option<String>,
    pub from: Mailbox,
}

#[derive(Clone, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Terms {
    #[serde(deserialize_with = "version")]
    pub version: String,
    terms: Option<Spanned<PathBuf>>,
    privacy: Option<Spanned<PathBuf>>,
    #[serde(skip)]
    pub terms_text: String,
    #[serde(skip)]
    pub privacy_text: String,
}

#[derive(Clone, Default, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Accounts {
    pub required: bool,
}

#[derive(Clone, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Public {
    pub enabled: bool,
    pub wait_minutes: Vec<u16>,
    pub same_four_a_day: u32,
    pub same_four_a_week: u32,
    #[serde(with = "jiff::fmt::serde::tz::required")]
    pub time_zone: TimeZone,
}

#[derive(Clone, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct League {
    pub enabled: bool,
    #[serde(deserialize_with = "moment")]
    pub weekly_from: DateTime,
    #[serde(deserialize_with = "moment")]
    pub monthly_from: DateTime,
    #[serde(deserialize_with = "points")]
    pub points: [u32; 4],
    pub tables_counted: u32,
}

#[derive(Clone, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Credits {
    pub enabled: bool,
    #[serde(deserialize_with = "moment")]
    pub from: DateTime,
    pub per_table: u32,
    pub least_seconds: u32,
    pub least_rolls: u32,
    pub daily_cap: u32,
    pub weekly_cap: u32,
}

#[derive(Clone, Default, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Staff {
    #[serde(deserialize_with = "staff_key")]
    pub key: Option<String>,
}

#[derive(Clone, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct App {
    pub id: String,
    #[serde(deserialize_with = "fingerprints")]
    pub android_fingerprints: Vec<String>,
    #[serde(deserialize_with = "apple_team")]
    pub apple_team: Option<String>,
}

#[derive(Clone, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Keep {
    pub ended_days: u16,
    pub unfinished_days: u16,
    pub guest_days: u16,
}

impl Default for Keep {
    fn default() -> Self {
        Self { ended_days: 90, unfinished_days: 365, guest_days: 90 }
    }
}

impl Default for App {
    fn default() -> Self {
        Self {
            id: "app.familyludo.ludo".into(),
            android_fingerprints: Vec::new(),
            apple_team: None,
        }
    }
}

impl Default for Mail {
    fn default() -> Self {
        Self { smtp: None, from: "Ludo <ludo@localhost>".parse().expect("it is a mailbox") }
    }
}

impl Default for Terms {
    fn default() -> Self {
        Self {
            version: "sample-1".into(),
            terms: None,
            privacy: None,
            terms_text: include_str!("../terms/terms.txt").into(),
            privacy_text: include_str!("../terms/privacy.txt").into(),
        }
    }
}

impl Default for Public {
    fn default() -> Self {
        Self {
            enabled: true,
            wait_minutes: vec![2, 10, 30, 120],
            same_four_a_day: 1,
            same_four_a_week: 2,
            time_zone: TimeZone::get("America/Lima").expect("the zones are built in"),
        }
    }
}

impl Default for League {
    fn default() -> Self {
        Self {
            enabled: true,
            weekly_from: date(2026, 11, 3).at(20, 0, 0, 0),
            monthly_from: date(2026, 11, 1).at(0, 0, 0, 0),
            points: [10, 6, 3, 1],
            tables_counted: 10,
        }
    }
}

impl Default for Credits {
    fn default() -> Self {
        Self {
            enabled: true,
            from: date(2026, 11, 3).at(20, 0, 0, 0),
            per_table: 20,
            least_seconds: 120,
            least_rolls: 6,
            daily_cap: 100,
            weekly_cap: 300,
        }
    }
}

impl Config {
    pub fn read(file: &Path) -> Result<Self> {
        let name = file.display();
        let text = fs::read_to_string(file).with_context(|| format!("cannot read {name}"))?;
        // The line itself is not quoted, as it may hold a password.
        let at =
            |offset: usize| format!("{name}, line {}", text[..offset].matches('\n').count() + 1);
        let mut config: Self = toml::from_str(&text).map_err(|error| {
            anyhow!("{}: {}", at(error.span().map_or(0, |span| span.start)), error.message())
        })?;

        let Terms { terms, privacy, terms_text, privacy_text, .. } = &mut config.terms;
        for (path, text) in [(terms, terms_text), (privacy, privacy_text)] {
            if let Some(path) = path {
                *text = read_text(&file.with_file_name(path.get_ref()))
                    .context(at(path.span().start))?;
            }
        }
        Ok(config)
    }
}

fn read_text(file: &Path) -> Result<String> {
    let text =
        fs::read_to_string(file).with_context(|| format!("cannot read {}", file.display()))?;
    ensure!(
        text.len() <= MOST_TEXT_BYTES,
        "{} is larger than {} KiB",
        file.display(),
        MOST_TEXT_BYTES >> 10
    );
    Ok(text.trim_start_matches('\u{feff}').replace("\r\n", "\n"))
}

fn checked<'de, D: Deserializer<'de>, T: Deserialize<'de>>(
    value: D,
    is_fit: impl Fn(&T) -> bool,
    rule: &str,
) -> Result<T, D::Error> {
    Some(T::deserialize(value)?).filter(is_fit).ok_or_else(|| D::Error::custom(rule))
}

fn smtp_url<'de, D: Deserializer<'de>>(value: D) -> Result<Option<String>, D::Error> {
    let is_fit = |url: &String| AsyncSmtpTransport::<Tokio1Executor>::from_url(url).is_ok();
    checked(value, is_fit, "smtp is an address such as smtps://user:password@mail.example.org")
        .map(Some)
}

fn version<'de, D: Deserializer<'de>>(value: D) -> Result<String, D::Error> {
    checked(
        value,
        |version: &String| (1..=64).contains(&version.len()),
        "a version has 1 to 64 bytes",
    )
}

fn points<'de, D: Deserializer<'de>>(value: D) -> Result<[u32; 4], D::Error> {
    let is_fit = |points: &Vec<u32>| points.len() == 4 && points.iter().rev().is_sorted();
    let points = checked(value, is_fit, "points are four numbers, the highest first")?;
    Ok(std::array::from_fn(|place| points[place]))
}

fn staff_key<'de, D: Deserializer<'de>>(value: D) -> Result<Option<String>, D::Error> {
    let is_plain =
        |key: &str| key.trim() == key && key.bytes().all(|byte| matches!(byte, b' '..=b'~'));
    let is_fit = |key: &String| key.len() >= LEAST_KEY_CHARACTERS && is_plain(key);
    checked(
        value,
        is_fit,
        "the staff key needs at least 16 ASCII characters, and no space at its ends",
    )
    .map(Some)
}

/// `keytool` prints them with colons, and `apksigner` without.
fn fingerprints<'de, D: Deserializer<'de>>(value: D) -> Result<Vec<String>, D::Error> {
    let with_colons = |typed: &String| {
        let bytes =
            hex::decode(typed.trim().replace(':', "")).ok().filter(|all| all.len() == 32)?;
        Some(bytes.iter().map(|byte| format!("{byte:02X}")).collect::<Vec<_>>().join(":"))
    };
    let all: Option<_> = Vec::deserialize(value)?.iter().map(with_colons).collect();
    all.ok_or_else(|| D::Error::custom("a fingerprint is a SHA-256 of 64 hex digits"))
}

fn apple_team<'de, D: Deserializer<'de>>(value: D) -> Result<Option<String>, D::Error> {
    let is_fit =
        |team: &String| team.len() == 10 && team.bytes().all(|b| b.is_ascii_alphanumeric());
    checked(value, is_fit, "an Apple team has 10 letters and digits").map(Some)
}

fn moment<'de, D: Deserializer<'de>>(value: D) -> Result<DateTime, D::Error> {
    let rule = |_| D::Error::custom("a date is written in quotes, as \"2026-11-03 20:00\"");
    let text = String::deserialize(value).map_err(rule)?;
    let wrong =
        |why| D::Error::custom(format!("this is not a date like \"2026-11-03 20:00\": {why}"));
    DateTime::strptime("%Y-%m-%d %H:%M", text).map_err(wrong)
}
