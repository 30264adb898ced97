//! What a phone's WebView lacks. The plugins wait for the main thread, so no command runs on it.

#[cfg_attr(target_os = "android", path = "android.rs")]
#[cfg_attr(target_os = "ios", path = "ios.rs")]
pub mod system;

use tauri::{AppHandle, Builder, Manager, RunEvent, WebviewWindowBuilder, Wry};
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

/// iOS discards the scene of an app in the background, and tao then drops its window
/// (`sceneDidDisconnect` in its `ios/scene.rs`). On the way back there is only this event, and a
/// window that is built now takes the empty scene (`unitialized_scene` in `ios/app_state.rs`).
/// Android's event is its counterpart, by Tauri's `RunEvent`.
pub fn on_event(app: &AppHandle, event: RunEvent) {
    // With no window left Tauri would exit, and tao then panics (`events_cleared_transition`).
    #[cfg(target_os = "ios")]
    if let RunEvent::ExitRequested { code: None, api, .. } = &event {
        api.prevent_exit();
    }
    #[cfg(target_os = "ios")]
    let wants_window = matches!(event, RunEvent::SceneRequested { .. });
    #[cfg(target_os = "android")]
    let wants_window = matches!(event, RunEvent::ActivityRequested { .. });
    if wants_window && app.get_webview_window("main").is_none() {
        let window = WebviewWindowBuilder::from_config(app, &app.config().app.windows[0]);
        if let Err(error) = window.and_then(WebviewWindowBuilder::build) {
            log::error!("could not open the window again: {error}");
        }
    }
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
