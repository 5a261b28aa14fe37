//! examples/rust: halfrt as a cargo dependency, in place of compiler_builtins.

use halfrt_test_kit::command::{output, root, run};
use halfrt_test_kit::objects;
use std::{path::PathBuf, process::Command};

/// Builds the example, and returns the folder of its outputs.
fn build(profile: &str, lto: &str, flags: &[&str]) -> PathBuf {
    let folder = root().join("build/test/cargo-users");
    let mut cargo = Command::new(env!("CARGO"));
    cargo.current_dir(root().join("examples/rust")).env("CARGO_TARGET_DIR", &folder);
    cargo.env_remove("HALFRT_ABI").env("CARGO_PROFILE_RELEASE_LTO", lto);
    run(cargo.args(["build", "--locked", "--profile", profile]).args(flags));
    folder.join(if profile == "dev" { "debug" } else { profile })
}

#[test]
fn the_export_feature_replaces_compiler_builtins() {
    const PROGRAMS: [&str; 2] = ["halfrt-example", "bare"];
    for (profile, lto) in
        [("dev", "false"), ("release", "false"), ("release", "thin"), ("release", "fat")]
    {
        let built = build(profile, lto, &[]);
        for program in PROGRAMS {
            run(&mut Command::new(built.join(program)));
        }
        let exported = objects::exported(&built.join("libhalfrt_example.so"));
        assert!(exported.contains(&"example_is_right".into()), "{exported:?}");
        assert!(!exported.iter().any(|name| objects::is_16_bit_routine(name)), "{exported:?}");
    }

    let control = build("dev", "false", &["--no-default-features"]);
    for program in PROGRAMS {
        assert!(!output(&mut Command::new(control.join(program))).status.success(), "{program}");
    }
}
