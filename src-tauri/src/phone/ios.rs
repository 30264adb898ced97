//! iOS's own part. It asks for the home network by itself, and its WebView can share.

use std::fs;
use std::path::Path;

use objc2::MainThreadMarker;
use objc2_ui_kit::{
    UIApplication, UIScrollView, UIScrollViewContentInsetAdjustmentBehavior, UIView, UIWindowScene,
};
use tauri::{AppHandle, Manager};

use crate::error_text;

/// The page keeps clear of the notch by itself. The WebView's scroll view would take the same room
/// off again, as wry's `wkwebview/mod.rs` leaves it adjusting its insets.
pub fn fill_the_screen(app: &AppHandle) -> Result<(), String> {
    let queued = app.run_on_main_thread(|| {
        let Some(main_thread) = MainThreadMarker::new() else { return };
        for scene in UIApplication::sharedApplication(main_thread).connectedScenes() {
            if let Some(scene) = scene.downcast_ref::<UIWindowScene>() {
                for window in scene.windows() {
                    stop_adjusting_insets(&window);
                }
            }
        }
    });
    queued.map_err(error_text)
}

fn stop_adjusting_insets(view: &UIView) {
    if let Some(scroller) = view.downcast_ref::<UIScrollView>() {
        scroller
            .setContentInsetAdjustmentBehavior(UIScrollViewContentInsetAdjustmentBehavior::Never);
    } else {
        for child in view.subviews() {
            stop_adjusting_insets(&child);
        }
    }
}

/// iOS lets the screen sleep again while the app is out of sight.
#[tauri::command(async)]
pub fn keep_awake(app: AppHandle, is_on: bool) -> Result<(), String> {
    let queued = app.run_on_main_thread(move || {
        if let Some(main_thread) = MainThreadMarker::new() {
            UIApplication::sharedApplication(main_thread).setIdleTimerDisabled(is_on);
        }
    });
    queued.map_err(error_text)
}

/// The dialog copies out the file of this name in the app's Documents, and makes an empty one if
/// there is none (`saveFileDialog` in tauri-plugin-dialog's `DialogPlugin.swift`). The app may not
/// write to the copy (plugins-workspace#1976), so the file is written first.
#[tauri::command(async)]
pub fn save_file(app: AppHandle, name: String, text: String) -> Result<(), String> {
    if Path::new(&name).file_name() != Some(name.as_ref()) {
        return Err(format!("{name:?} is not a file's name"));
    }
    let original = app.path().document_dir().map_err(error_text)?.join(&name);
    fs::write(&original, text).map_err(error_text)?;
    super::ask_where_to_save(&app, &name);
    fs::remove_file(original).map_err(error_text)
}
