//! Shared libraries, for Linux and Android. They depend on nothing, so a cross build needs no C toolchain.

use crate::member::{Member, NameTest, is_api, is_julias, is_math, is_standard};
use crate::{archive, compile, rustc};
use anyhow::{Context, Result, ensure};
use halfrt_abi::{Abi, Architecture, JULIA_FIRST_FP, System, Target};
use halfrt_probe::marks::VERSION_PREFIX;
use std::path::{Path, PathBuf};
use std::{fs, process::Command};

const OPTIONS: &str = "--whole-archive input.a --no-whole-archive -z defs -z text -z relro -z now \
                       --build-id=sha1 --eh-frame-hdr -Bsymbolic -soname";

pub struct Linker<'a> {
    members: &'a [Member<'a>],
    target: &'static Target,
    scratch: tempfile::TempDir,
    /// Rust's own linker, if the target is not the host.
    cross: Option<PathBuf>,
}

impl<'a> Linker<'a> {
    pub fn new(members: &'a [Member], target: &'static Target, directory: &Path) -> Result<Self> {
        let host = rustc::path("host-tuple", target.triple)?;
        let mut cross = None;
        if host != Path::new(target.triple) {
            let sysroot = rustc::path("sysroot", target.triple)?;
            cross = Some(sysroot.join("lib/rustlib").join(host).join("bin/rust-lld"));
        }
        Ok(Self { members, target, scratch: tempfile::tempdir_in(directory)?, cross })
    }

    /// `-lhalfrt` finds this library, so it has the standard names too. Their version is halfrt's own:
    /// code that asked for libgcc_s's is not captured, and a library of another setting is refused.
    pub fn api(&self) -> Result<Option<Vec<u8>>> {
        let left_out = archive::needing_helpers(self.target);
        let is_versioned =
            |name: &str| (is_standard(name) || is_math(name)) && !left_out.contains(name);
        let names = self.members.iter().flat_map(Member::exports).filter(|name| is_versioned(name));
        let names = String::from_iter(names.map(|name| format!(" {name};")));
        let script =
            format!("{VERSION_PREFIX}{} {{ global:{names} }};\n", compile::abi()?.identifier());
        fs::write(self.scratch.path().join("versions"), script)?;
        self.library(
            "libhalfrt.so.0",
            &|name| is_api(name) && !left_out.contains(name) || is_versioned(name),
            &["--version-script=versions"],
        )
    }

    pub fn preload(&self) -> Result<Option<Vec<u8>>> {
        self.library("libhalfrt_preload.so", &is_standard, &[])
    }

    /// `None` on a target that gets no shared libraries.
    fn library(&self, soname: &str, exports: NameTest, for_ld: &[&str]) -> Result<Option<Vec<u8>>> {
        // lld does not know the function descriptors of big-endian PowerPC.
        let platform = self.target.platform;
        let has_descriptors =
            platform.architecture() == Architecture::PowerPc64 && platform.is_big_endian;
        if platform.system != System::Linux || has_descriptors && self.cross.is_some() {
            return Ok(None);
        }
        if let Some(linker) = self.cross.as_ref().filter(|linker| !linker.exists()) {
            eprintln!("warning: {soname} is left out, as there is no {}", linker.display());
            return Ok(None);
        }
        self.link(soname, archive::write(self.members, self.target, exports, exports)?, &[], for_ld)
            .map(Some)
    }

    /// `None` unless this is a native build for Julia on x86-64 with glibc.
    pub fn julia_auditor(&self) -> Result<Option<Vec<u8>>> {
        let names: Vec<_> =
            self.members.iter().flat_map(Member::exports).filter(|name| is_julias(name)).collect();
        let facts = self.target.facts;
        if names.is_empty()
            || self.cross.is_some()
            || (facts.arch, facts.os, facts.env) != ("x86_64", "linux", "gnu")
        {
            return Ok(None);
        }
        fs::write(self.scratch.path().join("audit.c"), include_str!("julia_audit.c"))?;
        let list = String::from_iter(names.iter().map(|name| format!("X({name})")));
        let Abi::Julia(major, minor) = compile::abi()? else { return Ok(None) };
        let built_for_fp = (major, minor) >= JULIA_FIRST_FP;
        let macros = [
            format!("-DNAMES={list}"),
            format!("-DBUILT_FOR_FP={}", u8::from(built_for_fp)),
            format!("-DFIRST_FP_MAJOR={}", JULIA_FIRST_FP.0),
            format!("-DFIRST_FP_MINOR={}", JULIA_FIRST_FP.1),
        ];
        let flags = "-O2 -fPIC -fcf-protection -Wall -Wextra audit.c -lc".split(' ');
        let input = archive::write(self.members, self.target, &is_julias, &|_| false)?;
        let arguments: Vec<_> = flags.chain(macros.iter().map(String::as_str)).collect();
        self.link("libhalfrt_julia.so", input, &arguments, &[]).map(Some)
    }

    fn link(
        &self,
        soname: &str,
        archive: Vec<u8>,
        for_cc: &[&str],
        for_ld: &[&str],
    ) -> Result<Vec<u8>> {
        fs::write(self.scratch.path().join("input.a"), archive)?;
        let options = OPTIONS.split_whitespace().chain([soname]).chain(for_ld.iter().copied());
        let mut command = Command::new(self.cross.as_deref().unwrap_or(Path::new("cc")));
        match self.cross {
            Some(_) => command.args(["-flavor", "gnu"]).args(options),
            None => command
                .arg("-nostdlib")
                .args(for_cc)
                .args(options.flat_map(|option| ["-Xlinker", option])),
        };
        let status =
            command.current_dir(&self.scratch).args(["-shared", "-o", "output.so"]).status();
        let status =
            status.with_context(|| format!("cannot run {}", command.get_program().display()))?;
        ensure!(status.success(), "cannot link {soname}");
        Ok(fs::read(self.scratch.path().join("output.so"))?)
    }
}
