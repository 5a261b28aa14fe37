//! Records the target, which is the default of `halfrt explain`.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    println!(
        "cargo::rustc-env=HOST_TRIPLE={}",
        std::env::var("TARGET").expect("cargo sets TARGET")
    );
}
