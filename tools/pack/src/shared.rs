//! Shared libraries, for Linux. They depend on nothing, so a cross build needs no C toolchain.

use crate::member::{Member, NameTest};
use crate::{archive, compile::rustc_path};
use anyhow::{Context, Result, ensure};
use halfrt_abi::Target;
use std::process::Command;
use std::{ffi::OsString, fs, path::Path};

/// `None` on a target that gets no shared libraries.
pub fn link(
    members: &[Member],
    target: &Target,
    directory: &Path,
    soname: &str,
    exports: NameTest,
) -> Result<Option<Vec<u8>>> {
    let host = rustc_path("host-tuple", target.triple)?;
    let is_host = host == Path::new(target.triple);
    // lld does not know the function descriptors of big-endian PowerPC.
    if !target.triple.contains("-linux-") || !is_host && target.triple.starts_with("powerpc64-") {
        return Ok(None);
    }
    let scratch = tempfile::tempdir_in(directory)?;
    fs::write(scratch.path().join("input.a"), archive::write(members, target, exports, exports)?)?;

    let options = "--whole-archive input.a --no-whole-archive -z defs -z text -z relro -z now \
                   --gc-sections --eh-frame-hdr -Bsymbolic -soname";
    let options = options.split_whitespace().chain([soname]);
    let (linker, arguments): (OsString, Vec<_>) = if is_host {
        let passed = options.flat_map(|option| ["-Xlinker", option]);
        ("cc".into(), ["-nostdlib"].into_iter().chain(passed).collect())
    } else {
        let tools = rustc_path("sysroot", target.triple)?.join("lib/rustlib").join(host);
        (tools.join("bin/rust-lld").into(), ["-flavor", "gnu"].into_iter().chain(options).collect())
    };
    let mut command = Command::new(&linker);
    command.current_dir(&scratch).args(arguments).args(["-shared", "-o", "output.so"]);
    let status = command.status().with_context(|| format!("cannot run {}", linker.display()))?;
    ensure!(status.success(), "cannot link {soname}");
    Ok(Some(fs::read(scratch.path().join("output.so"))?))
}
