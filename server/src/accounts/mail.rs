//! Sends sign-in codes: over SMTP, or with none set up, into a folder.

use std::error::Error;
use std::time::Duration;

use anyhow::Result;
use lettre::message::header::ContentType;
use lettre::{AsyncTransport, Message};
use ludo_locales::Language;

use super::outbox;
use super::store::MailCode;
use crate::Settings;
use crate::email::Email;

/// Less than a device waits for its answer.
const SMTP_TIMEOUT: Duration = Duration::from_secs(8);

/// Nothing that a player typed is in the mail, but for the address.
pub async fn send_code(
    settings: &Settings,
    to: &Email,
    code: &str,
    row: &MailCode<'_>,
    language: Language,
) -> Result<()> {
    let subject = language.say("mail-subject", &[("code", code.into())]);
    let body = language.say("mail-body", &[("code", code.into())]);
    let message = Message::builder()
        .from(settings.config.mail.from.clone())
        .to(to.address().into())
        .message_id(None)
        .subject(subject)
        .header(ContentType::TEXT_PLAIN)
        .body(body + "\n")?;

    let mail = &settings.config.mail;
    if let Some(smtp) = &mail.smtp {
        let transport = smtp.transport(mail.password.as_deref())?;
        tokio::time::timeout(SMTP_TIMEOUT, transport.send(message)).await??;
    } else {
        let file = outbox::put(&settings.outbox, row, &message.formatted())?;
        tracing::info!("a code was written to {}", file.display());
    }
    Ok(())
}

/// Whether the mail server refused the recipient, so that trying again cannot help. Only the enhanced
/// status (RFC 3463) tells that from a refusal of the sender, as both are a 550.
pub fn is_bad_address(error: &anyhow::Error) -> bool {
    const BAD_RECIPIENT: [&str; 5] = ["5.1.1", "5.1.2", "5.1.3", "5.1.6", "5.1.10"];
    let reply = error.downcast_ref::<lettre::transport::smtp::Error>().and_then(Error::source);
    reply.is_some_and(|reply| {
        reply.to_string().split(' ').next().is_some_and(|status| BAD_RECIPIENT.contains(&status))
    })
}
