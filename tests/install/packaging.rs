//! The tarball, a git URL and the crates, each used in a folder outside the checkout.

use halfrt_test_kit::command::{cargo_folder, output, root, run, run_failing};
use halfrt_test_kit::copies::{backdate, in_copy, snapshot};
use halfrt_test_kit::library;
use std::{fs, path::Path, process::Command};

/// Conan, Spack and Meson use Python's tarfile, which must give all that tar does.
pub fn unpack(tarball: &Path, folder: &Path) {
    run(Command::new("python3").args(["-m", "tarfile", "--extract"]).args([tarball, folder]));
    let compared =
        output(Command::new("tar").current_dir(folder).arg("--compare").arg("-f").arg(tarball));
    let mut differences = Vec::from_iter(str::from_utf8(&compared.stdout).unwrap().lines());
    // The owner is whoever unpacks it.
    differences.retain(|line| !line.ends_with("id differs"));
    assert_eq!((differences, &*String::from_utf8_lossy(&compared.stderr)), (vec![], ""));
}

/// `make notices` writes the file.
#[test]
fn the_notices_name_every_crate_that_is_linked() {
    let notices = fs::read_to_string(root().join("THIRD-PARTY-NOTICES")).unwrap();
    let mut cargo = Command::new(env!("CARGO"));
    cargo.current_dir(root()).args([
        "tree",
        "--locked",
        "--quiet",
        "--prefix=none",
        "--edges=normal,no-proc-macro",
    ]);
    let tree = run(cargo.args(["-phalfrt-cli", "-phalfrt-python"]));
    assert!(tree.contains("\nnumpy v") && notices.contains("Redistributions in binary form"));
    for line in tree.lines().filter(|line| !line.is_empty() && !line.starts_with("halfrt")) {
        let name = line.split(" (").next().unwrap().replace(" v", " ");
        assert!(notices.contains(&format!("  {name}\n")), "{name} has no notice; run make notices");
    }
}

#[test]
fn the_tarball_a_clone_and_the_crates_build() {
    let outside = tempfile::Builder::new().prefix("half rt").tempdir().unwrap();
    let [repository, clone, unpacked] =
        ["origin", "clone", concat!("halfrt-", env!("CARGO_PKG_VERSION"))]
            .map(|name| outside.path().join(name));
    let make = |copy: &Path| in_copy(library::make(Path::new("build")), copy);
    let url = snapshot(&repository);

    run(make(&repository).arg("dist"));
    let tarball = repository.join(concat!("build/halfrt-", env!("CARGO_PKG_VERSION"), ".tar.gz"));
    unpack(&tarball, outside.path());
    run(Command::new("git").args(["clone", &url]).arg(&clone));
    // The tarball compiles everything from nothing, so the clone need not.
    backdate(&clone);
    library::warm(&clone.join("build"));
    // The tarball has no network and no registry, and only the manifests of the suites' crates.
    // Its crates would displace those in the cargo folder that the other copies share.
    let mut offline = make(&unpacked);
    offline.env_remove("CARGO_TARGET_DIR");
    offline.env("CARGO_HOME", outside.path().join("empty")).env("CARGO_NET_OFFLINE", "true");
    let sources = ["vendor", "-name", "lib.rs", "!", "-empty"];
    let crates = run(Command::new("find").current_dir(&unpacked).args(sources));
    assert!(crates.contains("/clap-") && !crates.contains("quickcheck"), "{crates}");
    for mut make in [offline, make(&clone)] {
        let shown = run(make.arg("demo"));
        assert!(shown.contains("libhalfrt.a(truncdfhf2.o): definition of __truncdfhf2"), "{shown}");
    }
    assert!(run_failing(make(&unpacked).arg("dist")).contains("needs a git checkout"));

    let mut install = in_copy(Command::new(env!("CARGO")), outside.path());
    run(install.args([
        "install",
        "--locked",
        "--profile=cli",
        "--root=.",
        "--git",
        &url,
        "halfrt-cli",
    ]));
    let report = run(Command::new(outside.path().join("bin/halfrt"))
        .arg("inspect")
        .arg(clone.join("build/demo")));
    assert!(report.contains("halfrt, ABI=auto"), "{report}");

    let mut cargo = in_copy(Command::new(env!("CARGO")), &clone);
    cargo.args(["package", "--locked", "-phalfrt-abi", "-phalfrt", "--all-features"]);
    // cargo caches the packed halfrt-abi by its version and this folder, so a used folder gives an old one.
    let packaged = run(cargo.arg("--target-dir").arg(outside.path().join("packed")));
    assert_eq!(packaged.matches("Verifying").count(), 2, "{packaged}");
    // The tools are only packed here. Their own suites build them.
    run(in_copy(Command::new(env!("CARGO")), &clone).args([
        "package",
        "--locked",
        "--workspace",
        "--no-verify",
    ]));
    for published in ["halfrt", "halfrt-abi", "halfrt-cli", "halfrt-probe"] {
        let name = format!("{published}-{}", env!("CARGO_PKG_VERSION"));
        let packed = cargo_folder().join(format!("package/{name}.crate"));
        for licence in ["LICENSE-APACHE", "LICENSE-MIT"] {
            let held =
                run(Command::new("tar").arg("-xzOf").arg(&packed).arg(format!("{name}/{licence}")));
            assert_eq!(held, fs::read_to_string(clone.join(licence)).unwrap(), "{published}");
        }
    }
}
