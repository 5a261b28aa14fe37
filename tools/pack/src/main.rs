//! The packer: `halfrt-pack ACTION NAME=VALUE...`, run in the checkout. The Makefile, CMakeLists.txt
//! and the wheel all call it, and its actions and names are those of `make help`.
//!
//! It compiles the crate once for a target, with every variant of every routine. A setting then only
//! decides which variants are copied under the standard names.

mod anchors;
mod archive;
mod bindings;
mod build;
mod build_systems;
mod command;
mod compile;
mod cores;
mod elf;
mod exports;
mod files;
mod guard;
mod install;
mod julia;
mod member;
mod release;
mod rename;
mod rustc;
mod settings;
mod shared;
mod tarball;
mod visibility;

use anyhow::{Result, bail};
use build::Build;
use files::Item;
use settings::{Arguments, Settings};
use std::{env, fs, process::ExitCode};

fn main() -> ExitCode {
    let mut words = env::args_os().skip(1);
    let action = words.next().unwrap_or_default();
    Arguments::read(words).and_then(|given| run(&action.to_string_lossy(), &given)).unwrap_or_else(
        |error| {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        },
    )
}

fn run(action: &str, given: &Arguments) -> Result<ExitCode> {
    let folder = given.build_folder();
    let stamp = folder.join("packer/sources");
    match action {
        // A copy in the build folder lets `sudo make install` work without cargo.
        "keep" => {
            let packer = Item::Program(fs::read(env::current_exe()?)?);
            let copy =
                stamp.with_file_name("halfrt-pack").with_extension(env::consts::EXE_EXTENSION);
            let sources = Item::File(files::fingerprint_of_sources()?.into());
            files::place(&folder.join("packer"), &[(copy, Some(packer)), (stamp, Some(sources))])?;
        }
        "is-current"
            if fs::read_to_string(&stamp).ok() == Some(files::fingerprint_of_sources()?) => {}
        "is-current" => return Ok(ExitCode::FAILURE),
        "question" => print!("{}", halfrt_abi::choice::question()),
        "lib" => Build::new(&Settings::new(given, None)?, folder)?.save(folder)?,
        "cli" => command::build(given)?,
        "install" | "install-lib" => {
            let build = Build::to_install(given)?;
            let has_command = action == "install";
            if has_command && !command::is_current(folder)? {
                command::build(given)?;
            }
            install::run(given, Some(&build), has_command)?;
        }
        "uninstall" => install::run(given, None, true)?,
        "sdk" => release::sdk(given)?,
        "dist" => release::dist(given)?,
        _ => bail!(
            "usage: halfrt-pack lib|cli|install|install-lib|uninstall|sdk|dist [NAME=VALUE]..."
        ),
    }
    Ok(ExitCode::SUCCESS)
}
