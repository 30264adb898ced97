use tauri_build::{AppManifest, Attributes};

/// Naming them puts each behind a permission, which `capabilities/` grants.
const COMMANDS: &[&str] = &[
    "connect",
    "send",
    "save_file",
    "share",
    "share_picture",
    "speak",
    "copy",
    "vibrate",
    "keep_awake",
    "set_theme",
    "announce",
];

fn main() {
    if !ludo_bundle::is_ready() {
        let folder = ludo_bundle::ADVICE_FOLDER;
        println!(r#"cargo::rustc-env=TAURI_CONFIG={{"build":{{"frontendDist":"{folder}"}}}}"#);
    }
    let attributes = Attributes::new().app_manifest(AppManifest::new().commands(COMMANDS));
    if let Err(error) = tauri_build::try_build(attributes) {
        panic!("{error:#}");
    }
}
