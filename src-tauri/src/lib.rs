//! The app's shell: commands into the client, and one channel of views back. It is internal.

use std::io::Write;
use std::sync::Mutex;

use ludo_client::store::FileStore;
use ludo_client::{Client, Device, Intent, View};
use tauri::ipc::Channel;
use tauri::{AppHandle, Manager, State};
use tauri_plugin_dialog::DialogExt;
use tauri_plugin_fs::{FsExt, OpenOptions};

/// A page that is showing the app.
struct Page {
    client: Client,
    /// Each view goes with the number of the page's intents that it takes in.
    views: Channel<(u64, View)>,
    handled: u64,
}

type Connection = Mutex<Option<Page>>;

#[tauri::command(async)]
fn connect(
    app: AppHandle,
    connection: State<Connection>,
    views: Channel<(u64, View)>,
) -> Result<(), String> {
    let saves = app.path().app_data_dir().map_err(words)?.join("saves");
    let client = Client::new(FileStore::new(saves), Device);
    *connection.lock().map_err(words)? = Some(Page { client, views, handled: 0 });
    Ok(())
}

#[tauri::command(async)]
fn send(connection: State<Connection>, intent: Intent) -> Result<(), String> {
    let mut page = connection.lock().map_err(words)?;
    let page = page.as_mut().ok_or("connect comes before send")?;
    page.handled += 1;
    page.views.send((page.handled, page.client.handle(intent))).map_err(words)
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
        .plugin(tauri_plugin_dialog::init())
        .plugin(tauri_plugin_fs::init())
        .manage(Connection::default())
        .invoke_handler(tauri::generate_handler![connect, send, save_file])
        .run(tauri::generate_context!())
        .expect("the system can open a window");
}
