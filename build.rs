//! Tells the tests whether the test data in ../shared/data, which is kept outside the repository,
//! is there. Rust's test runner can report a test as skipped only if that is known when compiling.

fn main() {
    println!("cargo::rustc-check-cfg=cfg(shared_data)");
    // Cargo would rebuild the crate every time if it watched a path that does not exist. So after
    // adding the folder, run `cargo clean -p mazeways`.
    println!("cargo::rerun-if-changed=build.rs");
    if std::path::Path::new("../shared/data").is_dir() {
        println!("cargo::rerun-if-changed=../shared/data");
        println!("cargo::rustc-cfg=shared_data");
    }
}
