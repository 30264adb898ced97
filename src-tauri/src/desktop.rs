//! What only a desktop needs.

use tauri::{Builder, Manager, WebviewWindow, Wry};

use crate::error_text;

/// A link starts a second process. That hands it to the first, and ends.
pub fn plugins(builder: Builder<Wry>) -> Builder<Wry> {
    builder.plugin(tauri_plugin_single_instance::init(|app, _, _| {
        if let Some(Err(error)) = app.get_webview_window("main").map(|window| window.set_focus()) {
            log::warn!("could not bring the window to the front: {error}");
        }
    }))
}

#[tauri::command]
pub async fn save_file(window: WebviewWindow, name: String, text: String) -> Result<(), String> {
    save(&window, &name, "json", text.as_bytes()).await
}

/// A desktop has no share sheet, so the picture is kept as a file.
#[tauri::command]
pub async fn share_picture(window: WebviewWindow, png: Vec<u8>) -> Result<(), String> {
    save(&window, "ludo.png", "png", &png).await
}

/// Writes a file where the player says. The page never gets to name a path.
async fn save(
    window: &WebviewWindow,
    name: &str,
    extension: &str,
    content: &[u8],
) -> Result<(), String> {
    let dialog = rfd::AsyncFileDialog::new().set_parent(window).set_can_create_directories(true);
    let chosen =
        dialog.set_file_name(name).add_filter(extension.to_uppercase(), &[extension]).save_file();
    match chosen.await {
        Some(file) => std::fs::write(file.path(), content).map_err(error_text),
        None => Ok(()),
    }
}
