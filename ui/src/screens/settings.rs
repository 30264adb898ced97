use ludo_client::view::ServerSetting;
use ludo_client::{Intent, Place, Setting, Settings, Theme};
use yew::prelude::*;

use crate::bridge;
use crate::navigation::goes;
use crate::online::ServerField;
use crate::parts::{Glyph, Page, PlaySettings, RowButton, Segmented};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub settings: Settings,
    /// None on the web, where the server is the page's own.
    pub server: Option<ServerSetting>,
    pub has_accounts: bool,
}

#[component]
pub fn SettingsScreen(&Props { settings, ref server, has_accounts }: &Props) -> Html {
    let themes = vec![
        (Theme::Device, t!("theme-device")),
        (Theme::Light, t!("theme-light")),
        (Theme::Dark, t!("theme-dark")),
    ];
    html! {
        <Page title={t!("settings")}>
            <h2>{ t!("while-playing") }</h2>
            <PlaySettings {settings} />
            <h2>{ t!("theme") }</h2>
            <Segmented<Theme> label={t!("theme")} options={themes} chosen={settings.theme}
                onchange={|theme| bridge::send(Intent::Change(Setting::Theme(theme)))} />
            if has_accounts {
                <div class="card rows"><RowButton glyph={Glyph::Person} label={t!("account")} onclick={goes(Place::Account)} /></div>
            }
            if let Some(setting) = server.clone() {
                <h2>{ t!("server") }</h2>
                <ServerField {setting} />
            }
        </Page>
    }
}
