//! Reads each value of the config file that has a rule of its own, and names the rule that it breaks.

use jiff::civil::DateTime;
use jiff::tz::TimeZone;
use lettre::message::Mailbox;
use serde::de::Error;
use serde::{Deserialize, Deserializer};
use url::Url;

use crate::email::with_ascii_domain;

const LEAST_KEY_CHARACTERS: usize = 16;

pub fn push_services<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<Url>, D::Error> {
    let read = |text: String| {
        let url = Url::parse(&text).ok().filter(|url| matches!(url.scheme(), "http" | "https"));
        url.ok_or_else(|| D::Error::custom("a push service is like https://push.example.org"))
    };
    Vec::<String>::deserialize(deserializer)?.into_iter().map(read).collect()
}

fn checked<'de, D: Deserializer<'de>, T: Deserialize<'de>>(
    value: D,
    is_fit: impl Fn(&T) -> bool,
    rule: &str,
) -> Result<T, D::Error> {
    Some(T::deserialize(value)?).filter(is_fit).ok_or_else(|| D::Error::custom(rule))
}

/// A name with a comma or a full stop is taken without quotes too.
pub fn sender<'de, D: Deserializer<'de>>(value: D) -> Result<Mailbox, D::Error> {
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

pub fn time_zone<'de, D: Deserializer<'de>>(value: D) -> Result<TimeZone, D::Error> {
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

pub fn version<'de, D: Deserializer<'de>>(value: D) -> Result<String, D::Error> {
    checked(
        value,
        |version: &String| (1..=64).contains(&version.len()),
        "a version has 1 to 64 bytes",
    )
}

pub fn contact<'de, D: Deserializer<'de>>(value: D) -> Result<Option<String>, D::Error> {
    let is_fit = |text: &String| {
        (1..=200).contains(&text.trim().len()) && !text.trim().contains(char::is_control)
    };
    let contact = checked(
        value,
        is_fit,
        "a contact is one line of up to 200 bytes, such as an e-mail address",
    )?;
    Ok(Some(contact.trim().into()))
}

pub fn points<'de, D: Deserializer<'de>>(value: D) -> Result<[u32; 4], D::Error> {
    let is_fit = |points: &Vec<u32>| points.len() == 4 && points.iter().rev().is_sorted();
    let points = checked(value, is_fit, "points are four numbers, the highest first")?;
    Ok(std::array::from_fn(|place| points[place]))
}

pub fn staff_key<'de, D: Deserializer<'de>>(value: D) -> Result<Option<String>, D::Error> {
    let is_plain =
        |key: &str| key.trim() == key && key.bytes().all(|byte| matches!(byte, b' '..=b'~'));
    let is_fit = |key: &String| key.len() >= LEAST_KEY_CHARACTERS && is_plain(key);
    let unfit = "the staff key needs at least 16 ASCII characters, and no space at its ends";
    secret(value)?.filter(is_fit).map(Some).ok_or_else(|| serde::de::Error::custom(unfit))
}

/// The usual error for a value of another type would quote it.
pub fn secret<'de, D: Deserializer<'de>>(value: D) -> Result<Option<String>, D::Error> {
    match toml::Value::deserialize(value)? {
        toml::Value::String(secret) => Ok(Some(secret)),
        _ => Err(serde::de::Error::custom("this is text, so put it in quotes")),
    }
}

/// `keytool` prints them with colons, and `apksigner` without.
pub fn fingerprints<'de, D: Deserializer<'de>>(value: D) -> Result<Vec<String>, D::Error> {
    let with_colons = |typed: &String| {
        let bytes =
            hex::decode(typed.trim().replace(':', "")).ok().filter(|all| all.len() == 32)?;
        Some(bytes.iter().map(|byte| format!("{byte:02X}")).collect::<Vec<_>>().join(":"))
    };
    let all: Option<_> = Vec::deserialize(value)?.iter().map(with_colons).collect();
    all.ok_or_else(|| D::Error::custom("a fingerprint is a SHA-256 of 64 hex digits"))
}

pub fn apple_team<'de, D: Deserializer<'de>>(value: D) -> Result<Option<String>, D::Error> {
    let is_fit =
        |team: &String| team.len() == 10 && team.bytes().all(|b| b.is_ascii_alphanumeric());
    checked(value, is_fit, "an Apple team has 10 letters and digits").map(Some)
}

/// With a space or a T before the time, and with or without seconds and quotes.
pub fn local_time<'de, D: Deserializer<'de>>(value: D) -> Result<DateTime, D::Error> {
    let text = match toml::Value::deserialize(value)? {
        toml::Value::String(text) => text,
        toml::Value::Datetime(bare) => bare.to_string(),
        _ => String::new(),
    };
    if text.trim().find('-') != Some("2026".len()) {
        return Err(D::Error::custom(
            "a date starts with a year of four digits, as \"2026-11-03 20:00\"",
        ));
    }
    let text = text.trim().replacen(['T', 't'], " ", 1);
    let read = |form| DateTime::strptime(form, &text);
    read("%Y-%m-%d %H:%M").or_else(|_| read("%Y-%m-%d %H:%M:%S")).map_err(|_| {
        D::Error::custom("this is not a date with its time and no zone, like \"2026-11-03 20:00\"")
    })
}
