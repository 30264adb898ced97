//! What a phone's WebView lacks. The plugins wait for the main thread, so no command runs on it.

#[cfg_attr(target_os = "android", path = "android.rs")]
#[cfg_attr(target_os = "ios", path = "ios.rs")]
pub mod system;

use tauri::{AppHandle, Builder, Wry};
use tauri_plugin_clipboard_manager::ClipboardExt;
use tauri_plugin_dialog::{DialogExt, FilePath};
use tauri_plugin_haptics::{HapticsExt, ImpactFeedbackStyle};

use crate::error_text;

pub fn plugins(builder: Builder<Wry>) -> Builder<Wry> {
    #[cfg(target_os = "android")]
    let builder = builder.plugin(tauri_plugin_fs::init());
    builder
        .plugin(tauri_plugin_clipboard_manager::init())
        .plugin(tauri_plugin_dialog::init())
        .plugin(tauri_plugin_haptics::init())
}

#[tauri::command(async)]
pub fn copy(app: AppHandle, text: String) -> Result<(), String> {
    app.clipboard().write_text(text).map_err(error_text)
}

#[tauri::command(async)]
pub fn vibrate(app: AppHandle, is_strong: bool) -> Result<(), String> {
    let style = if is_strong { ImpactFeedbackStyle::Heavy } else { ImpactFeedbackStyle::Light };
    app.haptics().impact_feedback(style).map_err(error_text)
}

/// None if the player closed the dialog.
fn ask_where_to_save(app: &AppHandle, name: &str) -> Option<FilePath> {
    app.dialog().file().set_file_name(name).add_filter("JSON", &["json"]).blocking_save_file()
}
