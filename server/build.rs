fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    // A debug build reads the bundle from its folder as it runs.
    if ludo_bundle::is_release() {
        ludo_bundle::is_ready();
    }
}
