//! What the packer says when it cannot build.

use std::process::Command;

#[test]
fn a_target_without_a_library_or_its_source_says_what_to_install() {
    let mut pack = Command::new(env!("CARGO_BIN_EXE_halfrt-pack"));
    // In the place of rustc, echo answers with paths that do not exist.
    let output = pack
        .args(["lib", concat!("BUILD=", env!("CARGO_TARGET_TMPDIR")), "TARGET=thumbv6m-none-eabi"])
        .current_dir("../..")
        .env("RUSTC", "echo")
        .output()
        .unwrap();
    let message = String::from_utf8_lossy(&output.stderr);
    assert!(!output.status.success());
    assert!(message.contains("rustup target add thumbv6m-none-eabi"), "{message}");
    assert!(message.contains("rustup component add rust-src"), "{message}");
}
