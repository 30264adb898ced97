//! The config file. Each value is checked as it is read, so that an error names its line.

use std::collections::BTreeMap;
use std::fs;
use std::net::IpAddr;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use jiff::civil::{DateTime, date};
use jiff::tz::TimeZone;
use lettre::message::Mailbox;
use lettre::{AsyncSmtpTransport, Tokio1Executor};
use ludo_api::TermsTexts;
use ludo_locales::Language;
use ludo_rooms::Keep;
use serde::de::Error;
use serde::{Deserialize, Deserializer};
use toml::Spanned;
use url::{Host, Url};

use crate::email::with_ascii_domain;

const MOST_TEXT_BYTES: usize = 64 * 1024;
const LEAST_KEY_CHARACTERS: usize = 16;

/// The whole file. `docs/operator.md` explains each key.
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
    pub(crate) push: Push,
    pub(crate) keep: Keep,
}

#[derive(Clone, Default, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Push {
    pub contact: Option<Url>,
    #[serde(deserialize_with = "push_services")]
    pub services: Vec<Url>,
}

#[derive(Clone, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Mail {
    #[serde(deserialize_with = "smtp_url")]
    pub smtp: Option<String>,
    #[serde(deserialize_with = "sender")]
    pub from: Mailbox,
}

#[derive(Clone, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Terms {
    #[serde(deserialize_with = "version")]
    pub version: String,
    terms: Option<Spanned<PathBuf>>,
    privacy: Option<Spanned<PathBuf>>,
    /// By language.
    translations: BTreeMap<Spanned<String>, TermsFiles>,
    #[serde(skip)]
    pub texts: TermsTexts,
    #[serde(skip)]
    pub translated: BTreeMap<String, TermsTexts>,
}

#[derive(Clone, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
struct TermsFiles {
    terms: Option<Spanned<PathBuf>>,
    privacy: Option<Spanned<PathBuf>>,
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
    #[serde(deserialize_with = "time_zone")]
    pub time_zone: TimeZone,
}

#[derive(Clone, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct League {
    pub enabled: bool,
    #[serde(deserialize_with = "local_time")]
    pub weekly_from: DateTime,
    #[serde(deserialize_with = "local_time")]
    pub monthly_from: DateTime,
    #[serde(deserialize_with = "points")]
    pub points: [u32; 4],
    pub tables_counted: u32,
}

#[derive(Clone, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Credits {
    pub enabled: bool,
    #[serde(deserialize_with = "local_time")]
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

macro_rules! sample {
    ($language:expr) => {
        TermsTexts {
            terms: include_str!(concat!("../terms/terms", $language, ".txt")).into(),
            privacy: include_str!(concat!("../terms/privacy", $language, ".txt")).into(),
        }
    };
}

macro_rules! samples {
    ($($tag:literal),*) => {
        [$(($tag.into(), sample!(concat!(".", $tag)))),*].into()
    };
}

impl Default for Terms {
    fn default() -> Self {
        Self {
            version: "sample-1".into(),
            terms: None,
            privacy: None,
            translations: BTreeMap::new(),
            texts: sample!(""),
            translated: samples!("ar", "bn", "de", "es", "fr", "hi", "id", "ms", "pt", "ur", "vi"),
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

        let read = |path: &Option<Spanned<PathBuf>>| {
            let read = |path: &Spanned<PathBuf>| {
                read_text(&file.with_file_name(path.get_ref())).context(at(path.span().start))
            };
            path.as_ref().map(read).transpose()
        };
        let terms = &mut config.terms;
        // A sample must not stand as the translation of the operator's own text.
        let (own_terms, own_privacy) = (read(&terms.terms)?, read(&terms.privacy)?);
        for texts in terms.translated.values_mut().chain([&mut terms.texts]) {
            replace_texts(texts, own_terms.clone(), own_privacy.clone());
        }
        for (tag, files) in &terms.translations {
            let unknown = || format!("{}: Ludo has no language {tag}", at(tag.span().start));
            let language = Language::of(tag.get_ref()).with_context(unknown)?;
            let texts =
                terms.translated.entry(language.tag().into()).or_insert(terms.texts.clone());
            replace_texts(texts, read(&files.terms)?, read(&files.privacy)?);
        }
        terms.translated.retain(|_, texts| *texts != terms.texts);
        Ok(config)
    }
}

fn push_services<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<Url>, D::Error> {
    let read = |text: String| {
        let url = Url::parse(&text).ok().filter(|url| matches!(url.scheme(), "http" | "https"));
        url.ok_or_else(|| D::Error::custom("a push service is like https://push.example.org"))
    };
    Vec::<String>::deserialize(deserializer)?.into_iter().map(read).collect()
}

fn replace_texts(texts: &mut TermsTexts, terms: Option<String>, privacy: Option<String>) {
    for (text, new) in [(&mut texts.terms, terms), (&mut texts.privacy, privacy)] {
        if let Some(new) = new {
            *text = new;
        }
    }
}

fn read_text(file: &Path) -> Result<String> {
    let name = file.display();
    let bytes = fs::read(file).with_context(|| format!("cannot read {name}"))?;
    ensure!(bytes.len() <= MOST_TEXT_BYTES, "{name} is larger than {} KiB", MOST_TEXT_BYTES >> 10);
    let (text, _, has_errors) = encoding_rs::UTF_8.decode(&bytes);
    ensure!(!has_errors, "cannot read {name}: it is not valid UTF-8");
    Ok(text.replace("\r\n", "\n"))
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
    let typed = checked(
        value,
        is_fit,
        "smtp is an address such as smtps://user:password@mail.example.org",
    )?;
    let mut url = Url::parse(&typed).map_err(D::Error::custom)?;
    let is_loopback = match url.host() {
        Some(Host::Domain(host)) => {
            host == "localhost" || host.parse().is_ok_and(|ip: IpAddr| ip.is_loopback())
        }
        Some(Host::Ipv6(ip)) => ip.is_loopback(),
        _ => false,
    };
    // Else the password would cross the network in the clear.
    if url.scheme() == "smtp" && url.password().is_some() && !is_loopback {
        url.set_query(Some("tls=required"));
    }
    Ok(Some(url.into()))
}

/// A name with a comma or a full stop is taken without quotes too.
fn sender<'de, D: Deserializer<'de>>(value: D) -> Result<Mailbox, D::Error> {
    let typed = String::deserialize(value)?;
    let unquoted = || {
        let (name, address) = typed.trim().strip_suffix('>')?.rsplit_once('<')?;
        let is_one_line = !name.contains(char::is_control);
        Some(Mailbox::new(Some(name.trim().into()), address.parse().ok()?)).filter(|_| is_one_line)
    };
    let sender = typed.parse().ok().or_else(unquoted);
    let sender =
        sender.ok_or_else(|| D::Error::custom("from is written as \"Ludo <ludo@example.org>\""))?;
    Ok(Mailbox { email: with_ascii_domain(&sender.email), ..sender })
}

fn time_zone<'de, D: Deserializer<'de>>(value: D) -> Result<TimeZone, D::Error> {
    let typed = String::deserialize(value)?;
    // As a POSIX rule, "UTC-5" is five hours ahead, which nobody who writes it means.
    let is_misleading =
        !typed.starts_with(['+', '-']) && typed.contains(['+', '-']) && !typed.contains(',');
    let zone = jiff::fmt::temporal::DateTimeParser::new().parse_time_zone(&typed).ok();
    zone.filter(|zone| zone.iana_name().is_some() || !is_misleading).ok_or_else(|| {
        D::Error::custom(format!(
            "{typed} is not the name of a time zone, such as \"America/Lima\""
        ))
    })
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

fn local_time<'de, D: Deserializer<'de>>(value: D) -> Result<DateTime, D::Error> {
    let rule = |_| D::Error::custom("a date is written in quotes, as \"2026-11-03 20:00\"");
    let text = String::deserialize(value).map_err(rule)?;
    let wrong =
        |why| D::Error::custom(format!("this is not a date like \"2026-11-03 20:00\": {why}"));
    if text.trim().find('-') != Some("2026".len()) {
        return Err(D::Error::custom(
            "a date starts with a year of four digits, as \"2026-11-03 20:00\"",
        ));
    }
    DateTime::strptime("%Y-%m-%d %H:%M", text).map_err(wrong)
}
