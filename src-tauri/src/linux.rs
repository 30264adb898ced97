//! What only Linux needs.

use std::env;
use std::os::unix::process::CommandExt;
use std::process::Command;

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

/// A second process hands its link to the first. If that dies before it answers, the plugin fails.
/// The name on the bus is free by then, but a process can set GTK up only once, so it starts afresh.
/// It returns only if that cannot be done, or has been tried.
pub fn start_again_after_dying_instance(error: &tauri::Error) {
    const MARK: &str = "LUDO_STARTED_AGAIN";
    if matches!(error, tauri::Error::PluginInitialization(plugin, _) if plugin == "single-instance")
        && env::var_os(MARK).is_none()
    {
        let start = |own| Command::new(own).args(env::args_os().skip(1)).env(MARK, "1").exec();
        log::error!(
            "could not start again: {}",
            env::current_exe().map_or_else(|error| error, start)
        );
    }
}
