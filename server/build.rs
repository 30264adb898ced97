fn main() {
    println!("cargo::rerun-if-changed=migrations");
    // A release build holds the bundle, whose file names change with their contents.
    if std::env::var("PROFILE").as_deref() == Ok("release") {
        println!("cargo::rerun-if-changed=../ui/dist");
    }
}
