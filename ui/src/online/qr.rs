//! A QR code, as SVG.

use std::fmt::Write;

use qrcode::{Color, EcLevel, QrCode};
use yew::prelude::*;

use crate::parts::nothing;

/// The white border that the standard asks for, in modules.
const QUIET: usize = 4;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub link: AttrValue,
    #[prop_or_else(|| t!("invite-qr").into())]
    pub label: AttrValue,
}

/// Always dark on white, whatever the theme.
#[component]
pub fn Qr(Props { link, label }: &Props) -> Html {
    let Ok(code) = QrCode::with_error_correction_level(link.as_bytes(), EcLevel::L) else {
        return nothing();
    };
    let (width, mut path) = (code.width(), String::new());
    for (at, _) in code.to_colors().iter().enumerate().filter(|(_, colour)| **colour == Color::Dark)
    {
        write!(path, "M{} {}h1v1h-1z", at % width + QUIET, at / width + QUIET).ok();
    }
    let side = width + 2 * QUIET;
    html! {
        <svg class="qr" viewBox={format!("0 0 {side} {side}")} role="img" aria-label={label}><path d={path} /></svg>
    }
}
