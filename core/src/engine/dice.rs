//! Sealed dice, which follow from a secret and the players' salts.

use std::fmt;
use std::str::FromStr;

use hmac::{Hmac, KeyInit, Mac};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::engine::{BySeat, Die, Seat};

/// Text that is not a secret, commitment or salt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct HexError(&'static str);

fn from_hex<const N: usize>(text: &str, form: &'static str) -> Result<[u8; N], HexError> {
    let mut bytes = [0; N];
    hex::decode_to_slice(text, &mut bytes).map_err(|_| HexError(form))?;
    Ok(bytes)
}

/// Makes a type's JSON its text.
macro_rules! json_as_text {
    ($($name:ident),*) => {$(
        impl Serialize for $name {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
            }
        }
    )*};
}

json_as_text!(Secret, Commitment, Salt);

/// The 32 bytes that fix every die of one game. Whoever holds them knows the future.
///
/// Its text is 64 hex digits. `Debug` hides them, so that a log cannot leak them.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Secret([u8; 32]);

impl Secret {
    /// Takes bytes from the operating system's secure generator, new for each game.
    pub const fn new(bytes: [u8; 32]) -> Self {
        Self(bytes)
    }

    /// The SHA-256 of the secret's bytes.
    pub fn commitment(&self) -> Commitment {
        Commitment(Sha256::digest(self.0).into())
    }
}

impl FromStr for Secret {
    type Err = HexError;

    fn from_str(text: &str) -> Result<Self, HexError> {
        from_hex(text, "a secret is 64 hex digits").map(Self)
    }
}

impl fmt::Display for Secret {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&hex::encode(self.0))
    }
}

impl fmt::Debug for Secret {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Secret(..)")
    }
}

/// The seal on a [`Secret`], shown before the first roll. Its text is 64 hex digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Commitment([u8; 32]);

impl Commitment {
    /// The digest.
    pub const fn as_bytes(&self) -> &[u8; 32] {
        &self.0
    }
}

impl FromStr for Commitment {
    type Err = HexError;

    fn from_str(text: &str) -> Result<Self, HexError> {
        from_hex(text, "a commitment is 64 hex digits").map(Self)
    }
}

impl fmt::Display for Commitment {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&hex::encode(self.0))
    }
}

/// A player's own randomness, mixed into every die so that the dealer cannot pick a secret to
/// suit. Its text is 32 lower-case hex digits, or nothing for the default, empty salt.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Salt(Option<[u8; 16]>);

/// Each seat's salt.
pub type Salts = BySeat<Salt>;

impl Salt {
    /// Takes random bytes, drawn after the commitment is known.
    pub const fn new(bytes: [u8; 16]) -> Self {
        Self(Some(bytes))
    }

    /// Whether this is the salt of a seat that gave none.
    pub const fn is_empty(self) -> bool {
        self.0.is_none()
    }
}

impl FromStr for Salt {
    type Err = HexError;

    fn from_str(text: &str) -> Result<Self, HexError> {
        const FORM: &str = "a salt is 32 lower-case hex digits";
        match text {
            "" => Ok(Self::default()),
            // The text itself is hashed, so capitals would be another salt.
            _ if text.contains(char::is_uppercase) => Err(HexError(FORM)),
            _ => from_hex(text, FORM).map(Self::new),
        }
    }
}

impl fmt::Display for Salt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.map_or(Ok(()), |bytes| f.write_str(&hex::encode(bytes)))
    }
}

/// Every die of one game. Each seat has its own run, so nothing that others do can change it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dice {
    secret: Secret,
    salts: Salts,
}

impl Dice {
    /// The dice that follow from a secret and the salts. Offline, every salt is empty.
    pub const fn new(secret: Secret, salts: Salts) -> Self {
        Self { secret, salts }
    }

    /// The same, with an empty salt for each further arm.
    pub(crate) fn for_arms(self, arms: usize) -> Self {
        Self { salts: Salts::from_fn(arms, |seat| self.salts[seat]), ..self }
    }

    /// The seal to show before the game.
    pub fn commitment(&self) -> Commitment {
        self.secret.commitment()
    }

    /// The secret, for the dealer's own storage.
    pub const fn secret(&self) -> Secret {
        self.secret
    }

    /// The salts.
    pub const fn salts(&self) -> Salts {
        self.salts
    }

    /// The text that is hashed for a roll: every arm's salt, joined by commas, then `:seat:n`.
    pub fn message(&self, seat: Seat, n: u32) -> String {
        let salts: Vec<String> = self.salts.as_slice().iter().map(Salt::to_string).collect();
        format!("{}:{}:{n}", salts.join(","), seat.index())
    }

    /// A seat's roll number `n`, from 0.
    ///
    /// It is `byte mod 6 + 1` for the first byte under 252 in the HMAC-SHA256 of the
    /// [message](Self::message), keyed by the secret. If there is none, the digest is hashed again.
    pub fn die(&self, seat: Seat, n: u32) -> Die {
        first_die(self.message(seat, n).as_bytes(), |message| {
            let mac = Hmac::<Sha256>::new_from_slice(&self.secret.0).expect("HMAC takes any key");
            mac.chain_update(message).finalize().into_bytes().into()
        })
    }
}

fn first_die(message: &[u8], hash: impl Fn(&[u8]) -> [u8; 32]) -> Die {
    let mut digest = hash(message);
    loop {
        // 252 is 42 × 6, so every face has as many bytes as the others.
        match digest.iter().find(|&&byte| byte < 252) {
            Some(byte) => return Die::ALL[usize::from(byte % 6)],
            None => digest = hash(&digest),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    // No real digest like this can be found: its chance is 2⁻¹⁹².
    #[test]
    fn a_digest_with_no_fair_byte_becomes_the_next_message() {
        let hash = |message: &[u8]| match message {
            b"first" => [252; 32],
            digest if digest == [252; 32] => [10; 32],
            _ => [0; 32],
        };
        assert_eq!(first_die(b"first", hash).get(), 5);
    }
}
