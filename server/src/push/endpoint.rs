//! Where a push may go. A player names the address, so the server calls only push services.

use url::Url;

const MOST_BYTES: usize = 2048;
/// Those of Chrome, Firefox, Safari and Edge. A host may also be a subdomain of one.
/// Chromium outside its Stable channel uses `jmt17.google.com` (push_messaging_utils.cc).
const SERVICES: [&str; 5] = [
    "fcm.googleapis.com",
    "jmt17.google.com",
    "push.services.mozilla.com",
    "push.apple.com",
    "notify.windows.com",
];

/// The address as it will be called, if that is a known service's or at one of these origins.
pub fn allowed(endpoint: &str, configured: &[Url]) -> Option<Url> {
    let url = Url::parse(endpoint).ok().filter(|url| url.as_str().len() <= MOST_BYTES)?;
    let is_under = |service: &&str| {
        let rest = url.domain().and_then(|host| host.strip_suffix(service));
        rest.is_some_and(|rest| rest.is_empty() || rest.ends_with('.'))
    };
    let is_known = url.scheme() == "https" && url.port().is_none() && SERVICES.iter().any(is_under);
    let is_configured = configured.iter().any(|service| service.origin() == url.origin());
    let has_user = !url.username().is_empty() || url.password().is_some();
    let is_web = matches!(url.scheme(), "http" | "https");
    ((is_known || is_configured) && is_web && !has_user).then_some(url)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_push_service_is_allowed_however_the_address_is_dressed_up() {
        let own = ["http://push.example:8080".parse().unwrap()];
        for endpoint in [
            "https://fcm.googleapis.com/fcm/send/a",
            "https://FCM.googleapis.com:443/a",
            "https://updates.push.services.mozilla.com/wpush/v2/a",
            "https://jmt17.google.com/fcm/send/a",
            "https://web.push.apple.com/a",
            "https://wns2-par02p.notify.windows.com/w/?token=a",
            "http://push.example:8080/a",
        ] {
            assert!(allowed(endpoint, &own).is_some(), "{endpoint}");
        }
        for endpoint in [
            "",
            "http://fcm.googleapis.com/a",
            "https://fcm.googleapis.com:8443/a",
            "https://fcm.googleapis.com.other.example/a",
            "https://notpush.apple.com/a",
            "https://fcm.googleapis.com@other.example/a",
            "https://other.example\\@fcm.googleapis.com/a",
            "https://other.example/fcm.googleapis.com",
            "https://someone@fcm.googleapis.com/a",
            "http://push.example/a",
            "blob:http://push.example:8080/a",
            &format!("https://fcm.googleapis.com/{}", "a".repeat(MOST_BYTES)),
        ] {
            assert_eq!(allowed(endpoint, &own), None, "{endpoint}");
        }
    }
}
