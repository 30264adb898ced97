//! Settings.

use ludo_client::view::ServerSetting;
use ludo_client::{
    Intent, LanguageTag, MAX_IMPORT_BYTES, OnlineIntent, Place, Setting, Settings, Theme,
};
use ludo_locales::Language;
use yew::prelude::*;

use super::licences::LicencesSheet;
use super::privacy::PrivacyNote;
use crate::bridge;
use crate::navigation::{Sheet, close_sheet, goes, opens};
use crate::online::ServerField;
use crate::parts::{
    Confirm, Glyph, Page, PlaySettings, RowButton, Segmented, SenseSettings, SheetFrame,
    use_file_picker, use_sheet,
};
use crate::platform::browser::is_inside_another_app;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub settings: Settings,
    /// None on the web, where the server is the page's own.
    pub server: Option<ServerSetting>,
    pub has_accounts: bool,
    pub has_guests: bool,
}

#[component]
pub fn SettingsScreen(&Props { settings, ref server, has_accounts, has_guests }: &Props) -> Html {
    let sheet = use_sheet();
    let themes = vec![
        (Theme::Device, t!("theme-device")),
        (Theme::Light, t!("theme-light")),
        (Theme::Dark, t!("theme-dark")),
    ];
    let own =
        |language: Language| (language.tag().to_owned().try_into().ok(), language.name().into());
    let languages: Vec<_> =
        [(None, t!("language-device"))].into_iter().chain(Language::all().map(own)).collect();
    let picker = use_file_picker(MAX_IMPORT_BYTES, |text| bridge::send(Intent::Import(text)));
    let delete_guests = |()| {
        close_sheet();
        bridge::online(OnlineIntent::DeleteGuests);
    };
    html! {
        <Page title={t!("settings")}>
            <div class="card rows">
                <RowButton glyph={Glyph::People} label={t!("people")} onclick={goes(Place::People)} />
                <RowButton glyph={Glyph::Palette} label={t!("looks")} onclick={goes(Place::Looks)} />
            </div>
            <h2>{ t!("while-playing") }</h2>
            <PlaySettings {settings} />
            <h2>{ t!("senses") }</h2>
            <SenseSettings {settings} />
            <h2>{ t!("theme") }</h2>
            <Segmented<Theme> label={t!("theme")} options={themes} chosen={settings.theme}
                onchange={|theme| bridge::send(Intent::Change(Setting::Theme(theme)))} />
            <h2>{ t!("language") }</h2>
            <Segmented<Option<LanguageTag>> label={t!("language")} options={languages} chosen={settings.language} look="chips"
                onchange={|language| bridge::send(Intent::Change(Setting::Language(language)))} />
            <h2>{ t!("moving") }</h2>
            <div class="card rows">
                <RowButton glyph={Glyph::Download} label={t!("export")} onclick={bridge::sends(Intent::Export)} />
                <RowButton glyph={Glyph::File} label={t!("import")} onclick={picker.open} />
            </div>
            if picker.is_unreadable {
                <p class="error" role="alert">{ t!("file-unreadable") }</p>
            }
            <small>{ t!("moving-about") }{ picker.input }</small>
            if is_inside_another_app() {
                <small>{ t!("moving-inside-app") }</small>
            }
            if has_accounts {
                <div class="card rows"><RowButton glyph={Glyph::Person} label={t!("account")} onclick={goes(Place::Account)} /></div>
            }
            if let Some(setting) = server.clone() {
                <h2>{ t!("server") }</h2>
                <ServerField {setting} />
            }
            <div class="card rows">
                <RowButton glyph={Glyph::Lock} label={t!("privacy")} onclick={opens(Sheet::Privacy)} />
                <RowButton glyph={Glyph::Book} label={t!("licences")} onclick={opens(Sheet::Licences)} />
                if has_guests {
                    <RowButton glyph={Glyph::Trash} label={t!("guest-delete")} onclick={opens(Sheet::DeleteAccount)} />
                }
            </div>
            if sheet == Some(Sheet::DeleteAccount) {
                <Confirm title={t!("guest-delete-ask")} text={[t!("guest-delete-text"), t!("delete-remains")].join(" ")}
                    yes={t!("account-delete-yes")} no={t!("forget-no")} onyes={delete_guests} />
            }
            if sheet == Some(Sheet::Privacy) {
                <SheetFrame title={t!("privacy")}><PrivacyNote /></SheetFrame>
            }
            if sheet == Some(Sheet::Licences) {
                <LicencesSheet />
            }
            <small class="version">{ t!("version", version = env!("CARGO_PKG_VERSION")) }</small>
        </Page>
    }
}
