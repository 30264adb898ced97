//! What a phone's WebView lacks. The plugins wait for the main thread, so no command runs on it.

use ludo_client::{Device, Host};
use tauri::{AppHandle, Builder, WebviewWindow, Wry};
use tauri_plugin_clipboard_manager::ClipboardExt;
use tauri_plugin_haptics::{HapticsExt, ImpactFeedbackStyle};
use tauri_plugin_sharekit::ShareExt;

use crate::words;

pub fn plugins(builder: Builder<Wry>) -> Builder<Wry> {
    builder
        .plugin(tauri_plugin_clipboard_manager::init())
        .plugin(tauri_plugin_haptics::init())
        .plugin(tauri_plugin_sharekit::init())
}

pub struct Phone(#[cfg_attr(target_os = "ios", expect(dead_code))] pub WebviewWindow);

impl Host for Phone {
    fn random(&mut self) -> Option<[u8; 32]> {
        Device.random()
    }

    fn now(&self) -> u64 {
        Device.now()
    }

    /// iOS asks by itself. Meanwhile the request fails, and is made again.
    #[cfg(target_os = "android")]
    fn will_call_home_network(&mut self) {
        let asked = self.0.with_webview(|webview| {
            webview.jni_handle().exec(|java, activity, _| {
                if java.call_method(activity, "askForLocalNetwork", "()V", &[]).is_err() {
                    java.exception_clear().ok();
                }
            });
        });
        asked.ok();
    }
}

#[tauri::command(async)]
pub fn share(app: AppHandle, window: WebviewWindow, text: String) -> Result<(), String> {
    app.share().share_text(window, text, Default::default()).map_err(words)
}

#[tauri::command(async)]
pub fn copy(app: AppHandle, text: String) -> Result<(), String> {
    app.clipboard().write_text(text).map_err(words)
}

#[tauri::command(async)]
pub fn vibrate(app: AppHandle, is_strong: bool) -> Result<(), String> {
    let style = if is_strong { ImpactFeedbackStyle::Heavy } else { ImpactFeedbackStyle::Light };
    app.haptics().impact_feedback(style).map_err(words)
}

/// Both systems let the screen sleep again while the app is out of sight.
#[tauri::command(async)]
pub fn keep_awake(window: WebviewWindow, is_on: bool) -> Result<(), String> {
    #[cfg(target_os = "android")]
    let asked = window.with_webview(move |webview| {
        webview.jni_handle().exec(move |java, _, view| {
            java.call_method(view, "setKeepScreenOn", "(Z)V", &[is_on.into()]).ok();
        });
    });
    #[cfg(target_os = "ios")]
    let asked = window.run_on_main_thread(move || {
        if let Some(main) = objc2::MainThreadMarker::new() {
            objc2_ui_kit::UIApplication::sharedApplication(main).setIdleTimerDisabled(is_on);
        }
    });
    asked.map_err(words)
}
