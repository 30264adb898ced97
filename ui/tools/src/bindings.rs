//! Gives a wasm file the script that loads it.

use std::fs;
use std::path::Path;

use anyhow::{Result, anyhow, ensure};
use wasm_bindgen_cli_support::Bindgen;
use wasm_split_cli_support::{Options, transform};

const CHUNK_LOADER: &str = "./chunks.js";

/// Leaves `main.js`, `main_bg.wasm` and the chunks of `ui/src/chunks/screens.rs` in the folder. It prints
/// the names of the files that a room needs.
pub fn page(wasm: &Path, folder: &Path) -> Result<()> {
    let (whole, main) = (fs::read(wasm)?, folder.join("main.wasm"));
    let mut options = Options::new(&whole);
    (options.output_dir, options.main_out_path) = (folder, &main);
    (options.link_name, options.main_module) = (CHUNK_LOADER, "./main.js");
    let split = transform(options).map_err(|error| anyhow!("{error:?}"))?;
    println!("{}", split.prefetch_map["rooms"].join(" "));
    accept_any_type(&folder.join(CHUNK_LOADER))?;
    Bindgen::new().input_path(&main).web(true)?.keep_lld_exports(true).generate(folder)?;
    end_the_imports(&folder.join("main.js"))?;
    Ok(fs::remove_file(main)?)
}

/// Leaves `NAME.js` and `NAME_bg.wasm` in the current folder.
pub fn worker(wasm: &Path, name: &str) -> Result<()> {
    Bindgen::new().input_path(wasm).out_name(name).no_modules(true)?.generate(".")
}

/// Streaming refuses a file from a host that does not call it `application/wasm`.
fn accept_any_type(loader: &Path) -> Result<()> {
    const STREAMING: &str = "instantiateStreaming(src,";
    let script = fs::read_to_string(loader)?;
    ensure!(script.contains(STREAMING), "the loader of chunks has changed");
    let whole = "instantiate(await (await src).arrayBuffer(),";
    Ok(fs::write(loader, script.replace(STREAMING, whole))?)
}

/// The minifier joins lines, and wasm-bindgen leaves the semicolon out after an import.
fn end_the_imports(script: &Path) -> Result<()> {
    let import = format!("from \"{CHUNK_LOADER}\"");
    Ok(fs::write(script, fs::read_to_string(script)?.replace(&import, &format!("{import};")))?)
}
