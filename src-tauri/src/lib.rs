//! The app's shell: commands into the client, and one channel of views back. It is internal.

mod links;
#[cfg(mobile)]
mod phone;

use std::io::Write;
use std::sync::Mutex;

use ludo_client::store::FileStore;
use ludo_client::{Client, Intent, Intents, Network, Server, View};
use tauri::ipc::Channel;
use tauri::{AppHandle, Manager, State};
use tauri_plugin_dialog::DialogExt;
use tauri_plugin_fs::{FsExt, OpenOptions};

/// The client of the page that is showing the app.
type Connection = Mutex<Option<Intents>>;

/// Each view goes with the number of the page's intents that it takes in. The answer is whether
/// this is a phone.
#[tauri::command(async)]
fn connect(
    app: AppHandle,
    connection: State<Connection>,
    views: Channel<(u64, View)>,
    links: Channel<String>,
) -> Result<bool, String> {
    let saves = app.path().app_data_dir().map_err(words)?.join("saves");
    #[cfg(desktop)]
    let host = ludo_client::Device;
    #[cfg(mobile)]
    let host = phone::Phone(app.get_webview_window("main").ok_or("there is no window")?);
    let client = Client::new(FileStore::new(saves), host, Network::App(usual_server()));
    let (intents, running) =
        ludo_client::run(client, move |handled, view| drop(views.send((handled, view))));
    tauri::async_runtime::spawn(running);

    connection.lock().map_err(words)?.replace(intents);
    links::connect(&app, links);
    Ok(cfg!(mobile))
}

/// `LUDO_SERVER`, as it is when the app starts or else as it was when the app was built. Gradle
/// and Xcode are handed only variables that start with `TAURI`, so the scripts copy it to one.
fn usual_server() -> Option<Server> {
    let built_in = option_env!("TAURI_LUDO_SERVER").or(option_env!("LUDO_SERVER"));
    Server::parse(std::env::var("LUDO_SERVER").ok().as_deref().or(built_in)?)
}

#[tauri::command(async)]
fn send(connection: State<Connection>, intent: Intent) -> Result<(), String> {
    let connection = connection.lock().map_err(words)?;
    connection
        .as_ref()
        .map(|intents| intents.send(intent))
        .ok_or_else(|| words("connect comes before send"))
}

/// Writes a file where the player says. The page never gets to name a path.
#[tauri::command(async)]
fn save_file(app: AppHandle, name: String, text: String) -> Result<(), String> {
    let dialog = app.dialog().file().set_file_name(name).add_filter("JSON", &["json"]);
    let Some(path) = dialog.blocking_save_file() else { return Ok(()) };
    // On a phone the path is a content address, which only the plugin can open.
    let mut options = OpenOptions::new();
    options.write(true).create(true).truncate(true);
    app.fs().open(path, options).and_then(|mut file| file.write_all(text.as_bytes())).map_err(words)
}

fn words(error: impl ToString) -> String {
    error.to_string()
}

#[cfg_attr(mobile, tauri::mobile_entry_point)]
pub fn run() {
    let builder = tauri::Builder::default();
    // A link starts a second process on a desktop. That hands it to the first, and ends.
    #[cfg(desktop)]
    let builder = builder.plugin(tauri_plugin_single_instance::init(|app, _, _| {
        app.get_webview_window("main").map(|window| window.set_focus());
    }));
    #[cfg(mobile)]
    let builder = phone::plugins(builder);
    builder
        .plugin(tauri_plugin_deep_link::init())
        .plugin(tauri_plugin_dialog::init())
        .plugin(tauri_plugin_fs::init())
        .manage(Connection::default())
        .setup(|app| {
            links::listen(app.handle());
            Ok(())
        })
        .invoke_handler(tauri::generate_handler![
            connect,
            send,
            save_file,
            #[cfg(mobile)]
            phone::share,
            #[cfg(mobile)]
            phone::copy,
            #[cfg(mobile)]
            phone::vibrate,
            #[cfg(mobile)]
            phone::keep_awake,
        ])
        .run(tauri::generate_context!())
        .expect("the system can open a window");
}
