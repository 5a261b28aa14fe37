//! The tarball, a git URL and the crates, each used in a folder outside the checkout.

use halfrt_test_kit::command::{root, run, run_failing};
use halfrt_test_kit::library;
use std::path::Path;
use std::{fs, process::Command};

/// A new repository of the sources as they are now, committed or not.
fn snapshot(repository: &Path) {
    fs::create_dir(repository).unwrap();
    let copy = repository.with_extension("tar");
    let left_out = ["--exclude=./build", "--exclude=target", "--exclude=.git"];
    run(Command::new("tar").current_dir(root()).args(left_out).arg("-cf").arg(&copy).arg("."));
    run(Command::new("tar").current_dir(repository).arg("-xf").arg(&copy));
    for step in ["init", "add .", "-c user.name=test -c user.email=test@example.org commit -m test"]
    {
        run(Command::new("git").current_dir(repository).args(step.split(' ')));
    }
}

/// The copies share one cargo folder, so that their dependencies are compiled once.
fn in_copy(mut command: Command, copy: &Path) -> Command {
    command.current_dir(copy).env("CARGO_TARGET_DIR", root().join("build/test/copies"));
    command
}

#[test]
fn the_tarball_a_clone_and_the_crates_build() {
    let outside = tempfile::Builder::new().prefix("half rt").tempdir().unwrap();
    let [repository, clone, unpacked] =
        ["origin", "clone", concat!("halfrt-", env!("CARGO_PKG_VERSION"))]
            .map(|name| outside.path().join(name));
    let make = |copy: &Path| in_copy(library::make(Path::new("build")), copy);
    snapshot(&repository);

    run(make(&repository).arg("dist"));
    let tarball = repository.join(concat!("build/halfrt-", env!("CARGO_PKG_VERSION"), ".tar.gz"));
    run(Command::new("tar").current_dir(&outside).arg("-xzf").arg(tarball));
    run(Command::new("git")
        .arg("clone")
        .arg(format!("file://{}", repository.display()))
        .arg(&clone));
    for copy in [&unpacked, &clone] {
        let shown = run(make(copy).arg("demo"));
        assert!(shown.contains("libhalfrt.a(truncdfhf2.o): definition of __truncdfhf2"), "{shown}");
    }
    assert!(run_failing(make(&unpacked).arg("dist")).contains("needs a git checkout"));

    let mut cargo = in_copy(Command::new(env!("CARGO")), &clone);
    let packaged =
        run(cargo.args(["package", "--locked", "-phalfrt-abi", "-phalfrt", "--all-features"]));
    assert_eq!(packaged.matches("Verifying").count(), 2, "{packaged}");
    // The tools are only packed here. Their own suites build them.
    run(in_copy(Command::new(env!("CARGO")), &clone).args([
        "package",
        "--locked",
        "--workspace",
        "--no-verify",
    ]));
}
