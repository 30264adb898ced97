//! Rooms' codes and links, however people type or paste them.

use ludo_api::Code;

use super::server_address::ServerAddress;

/// How much of a pasted message is searched for a link.
const MOST_CHARACTERS: usize = 10_000;

/// What a code or a link says.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invitation {
    pub server: Option<ServerAddress>,
    pub code: Code,
    pub handover: Option<String>,
}

impl Invitation {
    /// Finds a link anywhere in the text, or else a code.
    pub fn find(text: &str) -> Option<Self> {
        let text: String =
            text.chars().take(MOST_CHARACTERS).map(ludo_api::typing::to_ascii).collect();
        let link = text
            .split_whitespace()
            .find_map(|word| Self::app_link(word).or_else(|| Self::web_link(word)));
        let code =
            text.trim().trim_end_matches('.').parse().ok().or_else(|| code_in_sentence(&text));
        link.or(code.map(|code| Self { server: None, code, handover: None }))
    }

    fn web_link(word: &str) -> Option<Self> {
        let lower = word.to_ascii_lowercase();
        // The second is what a browser's address bar shows in a room.
        let (end, path) =
            ["/j/", "/#/room/"].iter().find_map(|path| Some((lower.rfind(path)?, path)))?;
        let start = lower[..end].rfind("://").map_or_else(
            || lower.find(|c: char| c.is_ascii_alphanumeric()),
            |scheme| lower[..scheme].rfind("http"),
        )?;
        let rest = &word[end + path.len()..];
        Some(Self {
            server: Some(ServerAddress::parse(word.get(start..end)?)?),
            code: leading(rest).parse().ok()?,
            handover: rest.split_once("#h=").and_then(|(_, code)| handover(code)),
        })
    }

    fn app_link(word: &str) -> Option<Self> {
        let (_, query) = word[word.to_ascii_lowercase().find("ludo://")?..].split_once('?')?;
        let fields = form_urlencoded::parse(query.split('#').next()?.as_bytes());
        let field = |name| { fields }.find(|(key, _)| key == name).map(|(_, value)| value);
        Some(Self {
            server: Some(ServerAddress::parse(&field("server")?)?),
            code: leading(&field("code")?).parse().ok()?,
            handover: field("h").and_then(|code| handover(&code)),
        })
    }

    /// The hand-over goes in the fragment, which browsers keep from servers and their logs.
    pub fn to_web_link(&self) -> Option<String> {
        let fragment = self.handover.as_ref().map(|code| format!("#h={code}")).unwrap_or_default();
        Some(format!("{}/j/{}{fragment}", self.server.as_ref()?, self.code))
    }

    pub fn to_app_link(&self) -> Option<String> {
        let fields =
            [("server", self.server.as_ref()?.to_string()), ("code", self.code.to_string())];
        let fields = fields.into_iter().chain(self.handover.clone().map(|code| ("h", code)));
        Some(format!(
            "ludo://join?{}",
            form_urlencoded::Serializer::new(String::new()).extend_pairs(fields).finish()
        ))
    }
}

/// Many words could be read as a code, so the one that looks most like one is taken.
fn code_in_sentence(text: &str) -> Option<Code> {
    let words: Vec<&str> =
        text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let pairs = words.windows(2).filter(|pair| pair.iter().all(|word| word.len() == 4));
    let mut best: Option<(u32, Code)> = None;
    for parts in words.chunks(1).chain(pairs) {
        let Ok(code) = parts.concat().parse() else { continue };
        let score = parts.iter().map(|part| likeness(part)).sum::<u32>() * 2 / parts.len() as u32;
        let is_plain_word =
            parts.iter().any(|part| likeness(part) == 0) && !text.contains(&parts.join("-"));
        if score > 0 && !is_plain_word && best.is_none_or(|(most, _)| score > most) {
            best = Some((score, code));
        }
    }
    best.map(|(_, code)| code)
}

/// Letters with digits are most like a code. Capitals may be shouting, and digits a date.
fn likeness(word: &str) -> u32 {
    let has = |is_it: fn(&char) -> bool| word.chars().any(|c| is_it(&c));
    match (has(char::is_ascii_digit), has(char::is_ascii_alphabetic)) {
        (true, true) => 4,
        (true, false) => 1,
        // A code is never shown with these letters.
        _ if has(char::is_ascii_lowercase) || word.contains(['I', 'L', 'O']) => 0,
        _ => 2,
    }
}

fn leading(text: &str) -> &str {
    text.split(|c: char| !c.is_ascii_alphanumeric() && c != '-').next().unwrap_or_default()
}

fn handover(text: &str) -> Option<String> {
    Some(leading(text).into()).filter(|code: &String| (1..=128).contains(&code.len()))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> Option<String> {
        Invitation::find(text).map(|found| found.to_web_link().unwrap_or(found.code.to_string()))
    }

    #[test]
    fn a_code_is_read_however_it_is_typed() {
        for typed in [
            "7K3M9Q01",
            "7k3m-9q01",
            " 7k3m 9qOl\n",
            "7K3M–9QoI.",
            "Join us, the code is 7K3M-9Q01!",
            "Ludo game-time! code 7K3M-9Q01",
            "the code is 7K3M9Q01",
            "GAME-TIME on 20261225, call 5555-1234. Code: 7k3m 9q01 then play",
            "tomorrow 7K3M–9Q01",
        ] {
            assert_eq!(read(typed).as_deref(), Some("7K3M9Q01"), "{typed}");
        }
        for typed in [
            "",
            "7K3M9Q0",
            "7K3M9Q012",
            "7K3M9Q0U",
            "play together tomorrow",
            "it is game-time now",
            "https://example.org/j/",
            "/j/é",
        ] {
            assert_eq!(read(typed), None, "{typed}");
        }
    }

    #[test]
    fn a_link_is_found_in_whatever_was_pasted() {
        for pasted in [
            "https://ludo.example.org/j/7K3M9QXA",
            "HTTPS://Ludo.Example.org/J/7k3m-9qxa/",
            "https://ludo.example.org/j/7K3M9QXA?utm_source=chat&fbclid=x",
            "[25/12 10:03] Avó: see http://other.example, é aqui👉(https://ludo.example.org/j/7K3M9QXA). Até já!",
            "“ludo.example.org/j/7K3M9QXA.”",
            "https://ludo.example.org/#/room/7K3M9QXA",
            "ludo://join?server=https%3A%2F%2Fludo.example.org&code=7K3M9QXA.",
        ] {
            assert_eq!(
                read(pasted).as_deref(),
                Some("https://ludo.example.org/j/7K3M9QXA"),
                "{pasted}"
            );
        }
    }

    #[test]
    fn both_kinds_of_link_carry_the_server_and_the_handover() {
        let invitation =
            Invitation::find("http://192.168.1.5:7420/ludo/j/7K3M9QXA#h=abc123.").unwrap();
        assert_eq!(
            invitation.to_web_link().unwrap(),
            "http://192.168.1.5:7420/ludo/j/7K3M9QXA#h=abc123"
        );
        assert_eq!(Invitation::find(&invitation.to_app_link().unwrap()), Some(invitation));
    }
}
