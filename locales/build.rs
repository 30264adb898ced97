//! Lists the Fluent files, so that a new language is one new file.

use std::path::Path;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=.");
    let is_page = env::var("CARGO_CFG_TARGET_ARCH").as_deref() == Ok("wasm32");
    let mut files = Vec::new();
    for entry in fs::read_dir(".")? {
        if let Some(tag) = entry?.file_name().to_string_lossy().strip_suffix(".ftl") {
            let text = fs::read_to_string(format!("{tag}.ftl"))?;
            let name = text.lines().find_map(|line| line.strip_prefix("language-name = "));
            let (name, messages) = (name.unwrap_or(tag), (!is_page).then(|| text.clone()));
            files.push((tag.to_owned(), name.to_owned(), messages));
        }
    }
    files.sort_by_key(|(tag, ..)| (tag != "en", tag.clone()));
    let out = env::var_os("OUT_DIR").expect("cargo sets it");
    fs::write(Path::new(&out).join("files.rs"), format!("&{files:?}"))
}
