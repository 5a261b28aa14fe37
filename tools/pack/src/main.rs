//! `halfrt-pack DIRECTORY TARGET [OUTPUT]` builds the crate in `DIRECTORY`, and writes there, or into
//! `OUTPUT`, the libraries, the headers that depend on the target, and the files that tell build systems how to link them.
//!
//! A staticlib would bring all of `core`, a panic handler and Rust's own builtins. The rlib holds
//! only our objects; each library keeps those that its exports need, and hides every other name.

mod archive;
mod arm_attributes;
mod arm_unwinding;
mod bindings;
mod build_systems;
mod compile;
mod guard;
mod hardening;
mod member;
mod rustc;
mod sections;
mod shared;
mod veneers;
mod visibility;

use anyhow::{Context, Result, anyhow, bail};
use halfrt_abi::Target;
use member::{Member, is_math, is_standard};
use std::path::Path;
use std::{env, fs, process};

fn main() -> process::ExitCode {
    if let Some(status) = compile::as_rustc_wrapper() {
        return status;
    }
    let Err(error) = run() else { return process::ExitCode::SUCCESS };
    eprintln!("error: {error:#}");
    process::ExitCode::FAILURE
}

fn run() -> Result<()> {
    // Asked later, this has no answer if another cargo has built the packer again.
    let packer = env::current_exe()?;
    let arguments: Vec<_> = env::args_os().skip(1).collect();
    let (directory, triple, output) = match &arguments[..] {
        [directory, triple] => (Path::new(directory), triple, Path::new(directory)),
        [directory, triple, output] => (Path::new(directory), triple, Path::new(output)),
        _ => bail!("usage: halfrt-pack DIRECTORY TARGET [OUTPUT]"),
    };
    let triple = triple.to_string_lossy();
    let target = rustc::target(&triple).map_err(|error| anyhow!("TARGET={triple}: {error}"))?;
    let target: &'static Target = Box::leak(target.into());
    // Both builds leave their rlib in one place, so another run must not come between.
    fs::create_dir_all(directory)
        .with_context(|| format!("cannot create {}", directory.display()))?;
    let turn = fs::File::create(directory.join(".lock"))?;
    turn.lock()?;

    // Built apart, the second half is the same under every ABI setting and is compiled only once.
    let rlibs = |feature| compile::rlibs(target, &directory.join("cargo"), &packer, feature);
    let (export, rest) = (rlibs("export")?.halfrt, rlibs("jit,storage")?);
    let mut members = member::all(&export, &target.platform)?;
    let scalar: Vec<_> =
        members.iter().flat_map(Member::exports).filter(|name| !is_math(name)).collect();
    let flags = build_systems::Flags::new(target, compile::abi()?, &scalar);
    members.extend(member::all(&rest.halfrt, &target.platform)?);
    members.extend(member::all(&rest.libm, &target.platform)?);

    let linker = shared::Linker::new(&members, target, directory)?;
    let files = [
        ("libhalfrt.a", Some(archive::whole(&members, target)?)),
        (
            "libhalfrt_visible.a",
            Some(archive::write(&members, target, &is_standard, &is_standard)?),
        ),
        ("halfrt.h", Some(api_header(target, compile::abi()?).into())),
        ("halfrt_bind.h", Some(bindings::header(target, compile::abi()?).into())),
        ("halfrt_guard.h", Some(guard::of_calls(target, &members).into())),
        ("halfrt_target.h", Some(guard::of_files(target, &members)?.into())),
        ("flags", Some(flags.response_file(&std::path::absolute(output)?).into())),
        ("libhalfrt.so.0", linker.api()?),
        ("libhalfrt_preload.so", linker.preload()?),
        ("libhalfrt_julia.so", linker.julia_auditor()?),
        ("LICENSE-libm", rest.libm_licence.clone()),
        ("halfrt.pc.in", Some(flags.pkg_config().into())),
        ("halfrtConfig.cmake", Some(flags.cmake().into())),
        ("halfrtConfigVersion.cmake", Some(flags.cmake_version().into())),
    ];
    fs::create_dir_all(output)?;
    files.into_iter().try_for_each(|(name, contents)| {
        let path = output.join(name);
        replace(&path, contents).with_context(|| format!("cannot write {}", path.display()))
    })
}

/// halfrt.h, with the build on record in it.
fn api_header(target: &Target, abi: halfrt_abi::Abi) -> String {
    const PLACE: &str = "/* An installed copy defines HALFRT_TARGET and HALFRT_SETTING here, as strings, and includes halfrt_guard.h. */";
    let record = format!(
        "#define HALFRT_TARGET \"{}\"\n#define HALFRT_SETTING \"{abi}\"\n#include \"halfrt_guard.h\"",
        target.triple
    );
    include_str!("../../../include/halfrt.h").replace(PLACE, &record)
}

/// A rename leaves the old file whole on failure. What this build lacks must not linger from another.
fn replace(path: &Path, contents: Option<Vec<u8>>) -> std::io::Result<()> {
    let Some(contents) = contents else {
        return if path.exists() { fs::remove_file(path) } else { Ok(()) };
    };
    let partial = path.with_extension(format!("{}.partial", process::id()));
    fs::write(&partial, contents).and_then(|()| fs::rename(&partial, path))
}
