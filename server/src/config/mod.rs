//! The config file. Each value is checked as it is read, so that an error names its line.

mod smtp;
mod values;

use std::collections::{BTreeMap, BTreeSet};
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use jiff::civil::{DateTime, date};
use jiff::tz::TimeZone;
use lettre::message::Mailbox;
use ludo_api::TermsTexts;
use ludo_locales::Language;
use ludo_rooms::Keep;
use serde::Deserialize;
use toml::Spanned;
use url::Url;

pub(crate) use self::smtp::Smtp;

const MOST_TEXT_BYTES: usize = 64 * 1024;

/// The whole file. `config.example.toml` explains each key.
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
    pub(crate) operator: Operator,
    /// None for a server that has been given no file.
    #[serde(skip)]
    pub(crate) file: Option<PathBuf>,
    /// Each key that the file has, such as `keep.ended_days`.
    #[serde(skip)]
    pub(crate) keys: BTreeSet<String>,
}

#[derive(Clone, Default, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Operator {
    /// Players are shown it as text.
    #[serde(deserialize_with = "values::contact")]
    pub contact: Option<String>,
}

#[derive(Clone, Default, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Push {
    pub contact: Option<Url>,
    #[serde(deserialize_with = "values::push_services")]
    pub services: Vec<Url>,
}

#[derive(Clone, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Mail {
    pub smtp: Option<Smtp>,
    /// It is taken as typed.
    #[serde(deserialize_with = "values::secret")]
    pub password: Option<String>,
    #[serde(deserialize_with = "values::sender")]
    pub from: Mailbox,
}

#[derive(Clone, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Terms {
    #[serde(deserialize_with = "values::version")]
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
    /// With none, there are accounts wherever a player can get a sign-in code.
    pub enabled: Option<bool>,
    pub required: bool,
}

#[derive(Clone, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Public {
    pub enabled: bool,
    pub wait_minutes: Vec<u16>,
    pub same_four_a_day: u32,
    pub same_four_a_week: u32,
    #[serde(deserialize_with = "values::time_zone")]
    pub time_zone: TimeZone,
}

#[derive(Clone, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct League {
    pub enabled: bool,
    #[serde(deserialize_with = "values::local_time")]
    pub weekly_from: DateTime,
    #[serde(deserialize_with = "values::local_time")]
    pub monthly_from: DateTime,
    #[serde(deserialize_with = "values::points")]
    pub points: [u32; 4],
    pub tables_counted: u32,
}

#[derive(Clone, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Credits {
    pub enabled: bool,
    #[serde(deserialize_with = "values::local_time")]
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
    #[serde(deserialize_with = "values::staff_key")]
    pub key: Option<String>,
}

#[derive(Clone, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct App {
    pub id: String,
    #[serde(deserialize_with = "values::fingerprints")]
    pub android_fingerprints: Vec<String>,
    #[serde(deserialize_with = "values::apple_team")]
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
        Self {
            smtp: None,
            password: None,
            from: "Ludo <ludo@localhost>".parse().expect("it is a mailbox"),
        }
    }
}

macro_rules! sample {
    ($language:expr) => {
        TermsTexts {
            terms: include_str!(concat!("../../terms/terms", $language, ".txt")).into(),
            privacy: include_str!(concat!("../../terms/privacy", $language, ".txt")).into(),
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
        let text = read_text(file)?;
        // The line itself is not quoted, as it may hold a password.
        let at =
            |offset: usize| format!("{name}, line {}", text[..offset].matches('\n').count() + 1);
        let refusal = |error: toml::de::Error| {
            anyhow!("{}: {}", at(error.span().map_or(0, |span| span.start)), error.message())
        };
        let table: toml::Table = text.parse().map_err(|error| {
            let advice = match toml::de::Error::message(&error) {
                "duplicate key" => "Each section and each key may stand only once",
                _ => {
                    "Text goes in straight quotes, \"like these\", or with a backslash 'like these'"
                }
            };
            anyhow!("{}. {advice}", refusal(error))
        })?;
        let mut config: Self = toml::from_str(&text).map_err(refusal)?;

        config.file = Some(std::path::absolute(file)?);
        for (section, keys) in table {
            let keys = keys.as_table().into_iter().flat_map(toml::Table::keys);
            config.keys.extend(keys.map(|key| format!("{section}.{key}")));
        }
        config.check().with_context(|| name.to_string())?;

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

    /// The rules that are about more than one key.
    fn check(&self) -> Result<()> {
        let Mail { smtp, password, from } = &self.mail;
        match smtp {
            Some(smtp) => {
                smtp.check_password(password.as_deref())?;
                ensure!(
                    from.email != Mail::default().from.email,
                    "mail.from is still {from}, whose mail nobody accepts: give an address of yours"
                );
            }
            None => ensure!(password.is_none(), "mail.password needs mail.smtp"),
        }
        ensure!(
            !self.accounts.required || self.accounts.enabled != Some(false),
            "accounts.required needs accounts.enabled"
        );
        Ok(())
    }

    /// The sections that are not as they would be with no file.
    pub fn changed_sections(&self) -> Vec<&'static str> {
        let usual = Self::default();
        let sections = [
            ("[mail]", self.mail == usual.mail),
            ("[terms]", self.terms == usual.terms),
            ("[accounts]", self.accounts == usual.accounts),
            ("[public]", self.public == usual.public),
            ("[league]", self.league == usual.league),
            ("[credits]", self.credits == usual.credits),
            ("[staff]", self.staff == usual.staff),
            ("[app]", self.app == usual.app),
            ("[push]", self.push == usual.push),
            ("[keep]", self.keep == usual.keep),
            ("[operator]", self.operator == usual.operator),
        ];
        sections.into_iter().filter(|(_, is_usual)| !is_usual).map(|(name, _)| name).collect()
    }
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
    let mut bytes = Vec::new();
    File::open(file)
        .and_then(|file| file.take(MOST_TEXT_BYTES as u64 + 1).read_to_end(&mut bytes))
        .with_context(|| format!("cannot read {name}"))?;
    ensure!(bytes.len() <= MOST_TEXT_BYTES, "{name} is larger than {} KiB", MOST_TEXT_BYTES >> 10);
    let (text, _, has_errors) = encoding_rs::UTF_8.decode(&bytes);
    ensure!(!has_errors, "cannot read {name}: it is not valid UTF-8, so save it as that");
    Ok(text.replace("\r\n", "\n"))
}
