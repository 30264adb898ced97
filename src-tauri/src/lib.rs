//! The app's shell: commands into the client, and one channel of views back. It is internal.

use std::io::Write;
use std::sync::Mutex;

use ludo_client::store::FileStore;
use ludo_client::{Client, Device, Intent, Intents, Network, Server, View};
use tauri::ipc::Channel;
use tauri::{AppHandle, Manager, State};
use tauri_plugin_deep_link::DeepLinkExt;
use tauri_plugin_dialog::DialogExt;
use tauri_plugin_fs::{FsExt, OpenOptions};

/// The client of the page that is showing the app, and the way to hand that page a link.
type Connection = Mutex<Option<(Intents, Channel<String>)>>;

/// Each view goes with the number of the page's intents that it takes in.
#[tauri::command(async)]
fn connect(
    app: AppHandle,
    connection: State<Connection>,
    views: Channel<(u64, View)>,
    links: Channel<String>,
) -> Result<(), String> {
    let saves = app.path().app_data_dir().map_err(words)?.join("saves");
    let client = Client::new(FileStore::new(saves), Device, Network::App(usual_server()));
    let (intents, running) =
        ludo_client::run(client, move |handled, view| drop(views.send((handled, view))));
    tauri::async_runtime::spawn(running);

    let is_first_page =
        connection.lock().map_err(words)?.replace((intents, links.clone())).is_none();
    match app.deep_link().get_current().ok().flatten().and_then(|mut urls| urls.pop()) {
        Some(launched_by) if is_first_page => links.send(launched_by.into()).map_err(words),
        _ => Ok(()),
    }
}

/// `LUDO_SERVER`, as it is when the app starts or else as it was when the app was built.
fn usual_server() -> Option<Server> {
    Server::parse(std::env::var("LUDO_SERVER").ok().as_deref().or(option_env!("LUDO_SERVER"))?)
}

#[tauri::command(async)]
fn send(connection: State<Connection>, intent: Intent) -> Result<(), String> {
    let connection = connection.lock().map_err(words)?;
    connection
        .as_ref()
        .map(|(intents, _)| intents.send(intent))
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
    tauri::Builder::default()
        .plugin(tauri_plugin_deep_link::init())
        .plugin(tauri_plugin_dialog::init())
        .plugin(tauri_plugin_fs::init())
        .manage(Connection::default())
        .setup(|app| {
            let handle = app.handle().clone();
            app.deep_link().on_open_url(move |opened| {
                if let (Ok(Some((_, links))), Some(url)) =
                    (handle.state::<Connection>().lock().as_deref(), opened.urls().pop())
                {
                    links.send(url.into()).ok();
                }
            });
            Ok(())
        })
        .invoke_handler(tauri::generate_handler![connect, send, save_file])
        .run(tauri::generate_context!())
        .expect("the system can open a window");
}
