fn main() {
    println!("cargo::rerun-if-changed=../ui/dist");
    if std::path::Path::new("../ui/dist/index.html").exists() {
        tauri_build::build();
    } else {
        println!("cargo::error=the web bundle is missing: scripts/run or scripts/build makes it");
    }
}
