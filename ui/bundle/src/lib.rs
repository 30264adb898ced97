//! For the build scripts of the server and the app, which both hold the web bundle.

use std::env;
use std::fs::File;
use std::io;
use std::path::Path;
use std::process::Command;

/// What a debug build shows in place of a bundle that is missing.
pub const ADVICE_FOLDER: &str = "../ui/bundle/missing";
const PAGE: &str = "../ui/dist/index.html";
/// The draft that `scripts/run` makes has this file, and must not be shipped.
const DRAFT_MARK: &str = "../ui/dist/draft.txt";

pub fn is_release() -> bool {
    env::var("PROFILE").as_deref() == Ok("release")
}

/// Whether there is a bundle. A release build makes one if there is none, or stops and says why.
pub fn is_ready() -> bool {
    println!("cargo::rerun-if-changed=../ui/dist");
    if is_release()
        && let Err(why) = make()
    {
        eprintln!("The web bundle is missing, and could not be made: {why}");
        std::process::exit(1);
    }
    Path::new(PAGE).exists()
}

fn make() -> io::Result<()> {
    // The server and the app may be built at the same time.
    let lock = File::open("../ui/build.sh")?;
    lock.lock()?;
    if Path::new(PAGE).exists() && !Path::new(DRAFT_MARK).exists() {
        return Ok(());
    }
    let mut script = Command::new("bash");
    // What cargo tells a build script is about this compiler and target, and not wasm's.
    for (name, _) in env::vars_os() {
        let name = name.to_string_lossy();
        let is_users = ["CARGO_HOME", "CARGO_NET", "CARGO_HTTP", "CARGO_REGISTR", "RUSTUP"];
        let is_cargos = ["CARGO", "RUST", "OUT_DIR", "TARGET", "PROFILE"];
        let starts_with = |starts: &[&str]| starts.iter().any(|start| name.starts_with(start));
        if starts_with(&is_cargos) && !starts_with(&is_users) {
            script.env_remove(&*name);
        }
    }
    let target = env::var_os("OUT_DIR").expect("cargo gives it to every build script");
    script.arg("../ui/bundle/make").arg(Path::new(&target).join("web"));
    match script.stdout(io::stderr()).status()?.success() {
        true => Ok(()),
        false => Err(io::Error::other("the cause is above")),
    }
}
