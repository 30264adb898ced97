//! Android's own part. The methods that it calls on the activity are in `MainActivity.kt`.

use std::io::Write;
use std::sync::atomic::{AtomicBool, Ordering};

use jni::JNIEnv;
use jni::objects::JObject;
use ludo_client::{Device, SystemDevice};
use tauri::{AppHandle, Manager, WebviewWindow};
use tauri_plugin_fs::{FsExt, OpenOptions};

use crate::error_text;

/// The device, which needs a permission for the home network.
pub struct AndroidDevice(pub WebviewWindow);

impl Device for AndroidDevice {
    fn random(&mut self) -> Option<[u8; 32]> {
        SystemDevice.random()
    }

    fn now(&self) -> u64 {
        SystemDevice.now()
    }

    fn steady_now(&self) -> u64 {
        SystemDevice.steady_now()
    }

    fn utc_offset_seconds(&self, at: u64) -> i32 {
        SystemDevice.utc_offset_seconds(at)
    }

    fn will_host(&mut self) {
        ask_for_home_network(&self.0);
    }

    /// Java answers later, so this is its answer to the question before.
    fn may_use_home_network(&mut self) -> bool {
        static MAY: AtomicBool = AtomicBool::new(true);
        let asked = call_java(&self.0, |java, activity, _| {
            let may = java.call_method(activity, "mayUseLocalNetwork", "()Z", &[])?.z()?;
            MAY.store(may, Ordering::Relaxed);
            Ok(())
        });
        if let Err(error) = asked {
            eprintln!("Could not look at the home network's permission: {error}");
        }
        MAY.load(Ordering::Relaxed)
    }
}

/// While the player is being asked the request fails, and is made again.
pub fn ask_for_home_network(window: &WebviewWindow) {
    let asked = call_java(window, |java, activity, _| {
        java.call_method(activity, "askForLocalNetwork", "()V", &[]).map(drop)
    });
    if let Err(error) = asked {
        eprintln!("Could not ask for the home network: {error}");
    }
}

/// Android's WebView has no `navigator.share`.
#[tauri::command(async)]
pub fn share(window: WebviewWindow, text: String) -> Result<(), String> {
    call_java(&window, move |java, activity, _| {
        let text = java.auto_local(java.new_string(text)?);
        java.call_method(activity, "share", "(Ljava/lang/String;)V", &[(&text).into()]).map(drop)
    })
}

/// Other apps may read the cache through the `FileProvider` of Tauri's project.
#[tauri::command(async)]
pub fn share_picture(window: WebviewWindow, png: Vec<u8>) -> Result<(), String> {
    let path = window.path().app_cache_dir().map_err(error_text)?.join("ludo.png");
    std::fs::write(&path, png).map_err(error_text)?;
    call_java(&window, move |java, activity, _| {
        let path = java.auto_local(java.new_string(path.to_string_lossy())?);
        java.call_method(activity, "sharePicture", "(Ljava/lang/String;)V", &[(&path).into()])
            .map(drop)
    })
}

/// Android's WebView has no `speechSynthesis`. An empty text cuts the voice off.
#[tauri::command(async)]
pub fn speak(window: WebviewWindow, text: String, language: String) -> Result<(), String> {
    call_java(&window, move |java, activity, _| {
        let text = java.auto_local(java.new_string(text)?);
        let language = java.auto_local(java.new_string(language)?);
        let args = [(&text).into(), (&language).into()];
        java.call_method(activity, "speak", "(Ljava/lang/String;Ljava/lang/String;)V", &args)
            .map(drop)
    })
}

/// Gives the system's bars the page's theme: light, dark or device.
#[tauri::command(async)]
pub fn set_theme(window: WebviewWindow, theme: String) -> Result<(), String> {
    call_java(&window, move |java, activity, _| {
        let theme = java.auto_local(java.new_string(theme)?);
        java.call_method(activity, "applyTheme", "(Ljava/lang/String;)V", &[(&theme).into()])
            .map(drop)
    })
}

/// Android lets the screen sleep again while the app is out of sight.
#[tauri::command(async)]
pub fn keep_awake(window: WebviewWindow, is_on: bool) -> Result<(), String> {
    call_java(&window, move |java, _, web_view| {
        java.call_method(web_view, "setKeepScreenOn", "(Z)V", &[is_on.into()]).map(drop)
    })
}

/// The dialog gives a `content://` address, which only the fs plugin can open.
#[tauri::command(async)]
pub fn save_file(app: AppHandle, name: String, text: String) -> Result<(), String> {
    let Some(address) = super::ask_where_to_save(&app, &name) else { return Ok(()) };
    let mut options = OpenOptions::new();
    options.write(true).create(true).truncate(true);
    let mut file = app.fs().open(address, options).map_err(error_text)?;
    file.write_all(text.as_bytes()).map_err(error_text)
}

/// Runs `call` later on the main thread, with the activity and its WebView. A failure there goes to
/// logcat. Its exception is cleared, as one left pending would abort the next call into Java.
fn call_java(
    window: &WebviewWindow,
    call: impl FnOnce(&mut JNIEnv, &JObject, &JObject) -> jni::errors::Result<()> + Send + 'static,
) -> Result<(), String> {
    let queued = window.with_webview(|web_view| {
        web_view.jni_handle().exec(|java, activity, web_view| {
            if let Err(error) = call(java, activity, web_view) {
                let cleared = java.exception_describe().and_then(|()| java.exception_clear());
                eprintln!("A call into Java failed: {error}. Clearing it gave {cleared:?}");
            }
        });
    });
    queued.map_err(error_text)
}
