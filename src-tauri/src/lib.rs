//! The app's shell: commands into the client, and one channel of views back. It is internal.

#[cfg(desktop)]
mod desktop;
mod links;
#[cfg(target_os = "linux")]
mod linux;
mod nearby;
#[cfg(mobile)]
mod phone;

use std::env::consts::OS;
use std::sync::Mutex;

use ludo_client::runtime::{self, Archive, FileStore, HttpClient, Intents, Output};
use ludo_client::{Client, Intent, Network, ServerAddress};
use tauri::ipc::Channel;
use tauri::{AppHandle, Manager, State};

use crate::nearby::LazyServer;
#[cfg(mobile)]
use crate::phone::on_event;

/// The client of the page that is showing the app.
type Connection = Mutex<Option<Intents>>;

/// Starts a client for the page. The one of a page that was reloaded stops.
#[tauri::command(async)]
fn connect(
    app: AppHandle,
    connection: State<Connection>,
    outputs: Channel<Output>,
    links: Channel<String>,
) -> Result<(), String> {
    let saves = app.path().app_data_dir().map_err(error_text)?.join("saves");
    #[cfg(not(target_os = "android"))]
    let device = ludo_client::SystemDevice;
    #[cfg(target_os = "android")]
    let window = app.get_webview_window("main").ok_or("there is no window")?;
    #[cfg(target_os = "android")]
    let device = phone::system::AndroidDevice(window.clone());
    let archive = Archive(saves.join("past"));
    let client = Client::new(FileStore::new(saves), device, Network::App(usual_server()));
    let server = app.state::<LazyServer>().inner().clone();
    let http = HttpClient::with(server.clone());
    #[cfg(target_os = "android")]
    let http = http.asking_for_home_network(move || phone::system::ask_for_home_network(&window));
    let (intents, running) = runtime::run(client, archive, http, move |output| {
        if let Err(error) = outputs.send(output) {
            log::warn!("could not reach the page: {error}");
        }
    });
    tauri::async_runtime::spawn(async move {
        // The new client knows of no hosting, and starts it again if it opens a hosted room.
        server.stop_listening().await;
        running.await;
    });

    connection.lock().map_err(error_text)?.replace(intents);
    links::connect(&app, links);
    #[cfg(target_os = "ios")]
    phone::system::fill_the_screen(&app)?;
    Ok(())
}

/// `LUDO_SERVER`, as it is when the app starts or else as it was when the app was built. Gradle
/// and Xcode are handed only variables that start with `TAURI`, so the scripts copy it to one.
fn usual_server() -> Option<ServerAddress> {
    let built_in = option_env!("TAURI_LUDO_SERVER").or(option_env!("LUDO_SERVER"));
    ServerAddress::parse(std::env::var("LUDO_SERVER").ok().as_deref().or(built_in)?)
}

#[tauri::command(async)]
fn send(connection: State<Connection>, intent: Intent) -> Result<(), String> {
    let connection = connection.lock().map_err(error_text)?;
    connection
        .as_ref()
        .map(|intents| intents.send(intent))
        .ok_or_else(|| error_text("connect comes before send"))
}

fn error_text(error: impl ToString) -> String {
    error.to_string()
}

#[cfg_attr(mobile, tauri::mobile_entry_point)]
pub fn run() {
    // Tauri sends the standard error of a phone app on to the system's log.
    env_logger::init_from_env(env_logger::Env::new().default_filter_or("ludo=warn"));
    #[cfg(desktop)]
    let builder = desktop::plugins(tauri::Builder::default());
    #[cfg(mobile)]
    let builder = phone::plugins(tauri::Builder::default());
    #[cfg(target_os = "linux")]
    let builder =
        builder.append_invoke_initialization_script(format!(";{}", linux::LIVE_REGIONS_SCRIPT));
    let built = builder
        // The page must know its system before its first view, which may be a table to keep awake.
        .append_invoke_initialization_script(format!(";window.LUDO_OS = {OS:?};"))
        .plugin(tauri_plugin_deep_link::init())
        .manage(Connection::default())
        .setup(|app| {
            links::listen(app.handle());
            app.manage(LazyServer::new(app.handle().clone()));
            Ok(())
        })
        .invoke_handler(tauri::generate_handler![
            connect,
            send,
            #[cfg(desktop)]
            desktop::save_file,
            #[cfg(desktop)]
            desktop::share_picture,
            #[cfg(target_os = "linux")]
            linux::announce,
            #[cfg(mobile)]
            phone::copy,
            #[cfg(mobile)]
            phone::vibrate,
            #[cfg(mobile)]
            phone::system::keep_awake,
            #[cfg(mobile)]
            phone::system::save_file,
            #[cfg(target_os = "android")]
            phone::system::share,
            #[cfg(target_os = "android")]
            phone::system::share_picture,
            #[cfg(target_os = "android")]
            phone::system::speak,
            #[cfg(target_os = "android")]
            phone::system::set_theme,
        ])
        .build(tauri::generate_context!());
    #[cfg(target_os = "linux")]
    let built = built.inspect_err(linux::start_again_after_dying_instance);
    built.expect("the system can open a window").run(on_event);
}

#[cfg(not(mobile))]
fn on_event(_: &AppHandle, _: tauri::RunEvent) {}
