//! The steps of `ui/build.sh` that a shell cannot take.

mod bindings;
mod shrink;

use std::path::Path;

use anyhow::{Context, Result, bail};

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match &arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["page", wasm, folder] => bindings::page(Path::new(wasm), Path::new(folder)),
        ["worker", wasm, name] => bindings::worker(Path::new(wasm), name),
        ["shrink", files @ ..] => files.iter().try_for_each(|file| {
            shrink::shrink(Path::new(file)).with_context(|| format!("cannot shrink {file}"))
        }),
        _ => bail!("usage: ludo-web-tools page WASM FOLDER | worker WASM NAME | shrink FILE..."),
    }
}
