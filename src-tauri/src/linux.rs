//! What only Linux needs.

use gtk::glib::subclass::SignalId;
use gtk::prelude::*;
use tauri::WebviewWindow;

use crate::error_text;

pub const LIVE_REGIONS_SCRIPT: &str = include_str!("live-regions.js");

/// Has the screen reader say this. Like all of GTK it must run on the main thread, so it is not async.
#[tauri::command]
pub fn announce(window: WebviewWindow, text: String) -> Result<(), String> {
    let window = window.gtk_window().map_err(error_text)?;
    // ATK has had the signal since 2.46.
    if let Some(accessible) = window.accessible()
        && SignalId::lookup("announcement", accessible.type_()).is_some()
    {
        accessible.emit_by_name::<()>("announcement", &[&text]);
    }
    Ok(())
}
