//! The SDK and the source tarball. The same sources and toolchain give the same bytes in any folder.

use crate::files::{self, Item};
use crate::settings::{Arguments, Settings};
use crate::{build::Build, install::Folders, rustc, tarball::tar};
use anyhow::{Context, Result, anyhow, ensure};
use sha2::{Digest, Sha256};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{env, fs, io::Write, process::Command};

const VERSION: &str = env!("CARGO_PKG_VERSION");

/// AVR is left out, since its archive is for one CPU.
const BARE_METAL: &str =
    "thumbv6m-none-eabi thumbv7m-none-eabi thumbv7em-none-eabi thumbv7em-none-eabihf
    thumbv8m.base-none-eabi thumbv8m.main-none-eabi thumbv8m.main-none-eabihf
    armv7a-none-eabi armv7a-none-eabihf armv7r-none-eabi armv7r-none-eabihf
    aarch64-unknown-none aarch64-unknown-none-softfloat
    riscv32i-unknown-none-elf riscv32imc-unknown-none-elf riscv32imac-unknown-none-elf
    riscv32imafc-unknown-none-elf riscv64imac-unknown-none-elf riscv64gc-unknown-none-elf
    loongarch64-unknown-none msp430-none-elf x86_64-unknown-none";

pub fn sdk(given: &Arguments) -> Result<()> {
    let usual = format!("{} {BARE_METAL}", rustc::host()?);
    let triples = given.get("SDK_TARGETS").unwrap_or(&usual).replace(',', " ");
    let find = |triple| {
        rustc::target(triple).map_err(|error| anyhow!("SDK_TARGETS has {triple}: {error}"))
    };
    let targets = triples.split_whitespace().map(find).collect::<Result<Vec<_>>>()?;
    ensure!(!targets.is_empty(), "SDK_TARGETS names no target");

    let (mut all, cmake) = (BTreeMap::new(), Path::new("lib/cmake/halfrt"));
    for target in targets {
        let settings = Settings::new(&given.with("TARGET", target.triple), None)?;
        let build = Build::new(&settings, given.build_folder())?;
        let mut plan = Folders::usual(target.triple.into()).plan(Some(&build));
        plan.push((
            cmake.join("halfrtConfigVersion.cmake"),
            build.item("halfrtConfigVersion.cmake"),
        ));
        all.extend(plan.into_iter().filter_map(|(path, item)| Some((path, item?))));
        println!("built {}", target.triple);
    }
    for source in
        ["include", "LICENSE-APACHE", "LICENSE-MIT", "THIRD-PARTY-NOTICES", "src/cortex_m.S"]
    {
        all.extend(files::tree(Path::new(source))?);
    }
    for (source, name) in [
        ("probe.cmake", "probe.cmake"),
        ("triples.cmake", "triples.cmake"),
        ("sdk.cmake", "halfrtConfig.cmake"),
    ] {
        all.insert(cmake.join(name), Item::File(files::read(&Path::new("cmake").join(source))?));
    }
    all.insert(
        cmake.join("triples.c"),
        Item::File(halfrt_abi::choice::question().to_string().into()),
    );
    let sum = |(path, item): (&PathBuf, &Item)| match item {
        Item::File(bytes) | Item::Program(bytes) => {
            format!("{:x}  ./{}\n", Sha256::digest(bytes), path.display())
        }
        Item::Link(_) => String::new(),
    };
    all.insert("SHA256SUMS".into(), Item::File(String::from_iter(all.iter().map(sum)).into()));
    write_tarball(given, &format!("halfrt-sdk-{VERSION}"), all)
}

/// The last commit, with the crates that the libraries and the command need.
pub fn dist(given: &Arguments) -> Result<()> {
    ensure!(Path::new(".git").exists(), "make dist needs a git checkout");
    let git = |words: &[&str]| rustc::output(Command::new("git").args(words));
    if git(&["diff", "--quiet", "HEAD"]).is_err() {
        eprintln!("warning: changes that are not committed are left out");
    }
    let stage = tempfile::tempdir()?;
    tar::Archive::new(&*git(&["archive", "HEAD"])?).unpack(&stage)?;
    let cargo = |command, words: &str| {
        let mut cargo = rustc::cargo(command, false);
        rustc::output(cargo.current_dir(&stage).arg("--quiet").args(words.split(' ')))
            .and_then(|bytes| Ok(String::from_utf8(bytes)?))
    };
    cargo("vendor", "--versioned-dirs vendor/crates")?;
    let needed = cargo(
        "tree",
        "--edges=no-dev --target=all --prefix=none -phalfrt-pack -phalfrt-cli -phalfrt-python",
    )?
    .replace(" v", "-");
    let version = cargo("pkgid", "-phalfrt")?;
    let version = version.trim().rsplit(['@', '#']).next().unwrap_or(VERSION);
    fs::write(
        stage.path().join("vendor/config.toml"),
        "[source.crates-io]\nreplace-with = \"vendored\"\n[source.vendored]\ndirectory = \"vendor/crates\"\n",
    )?;

    let mut all = BTreeMap::new();
    for (path, item) in files::tree(stage.path())? {
        let path = path.strip_prefix(&stage)?;
        let name = path.strip_prefix("vendor/crates").ok().and_then(|rest| rest.iter().next());
        // Cargo reads the manifest of every crate in the lock file, so the rest keep that and an empty library.
        if let Some(name) = name.filter(|&name| !needed.split_whitespace().any(|one| name == one)) {
            let root = Path::new("vendor/crates").join(name);
            all.insert(root.join("src/lib.rs"), Item::File(Vec::new()));
            if path != root.join("Cargo.toml") && path != root.join(".cargo-checksum.json") {
                continue;
            }
        }
        all.insert(path.into(), item);
    }
    write_tarball(given, &format!("halfrt-{version}"), all)
}

fn write_tarball(given: &Arguments, name: &str, all: BTreeMap<PathBuf, Item>) -> Result<()> {
    const START_OF_2000: u64 = 946_684_800;
    let time = env::var("SOURCE_DATE_EPOCH").ok().filter(|text| !text.is_empty());
    let time = time
        .map_or(Ok(START_OF_2000), |text| text.trim().parse())
        .context("SOURCE_DATE_EPOCH is not a number")?;
    let mut gzip = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::default());
    gzip.write_all(&tar(
        all.into_iter().map(|(path, item)| (Path::new(name).join(path), item)),
        time,
    )?)?;
    let path = given.build_folder().join(format!("{name}.tar.gz"));
    files::place(given.build_folder(), &[(path.clone(), Some(Item::File(gzip.finish()?)))])?;
    println!("wrote {}", path.display());
    Ok(())
}
