//! Shared libraries, for Linux and Android. They depend on nothing, so a cross build needs no C toolchain.

use crate::archive::{self, Choice};
use crate::{exports::Kind, member::Member, rustc, settings::Settings};
use anyhow::{Context, Result};
use halfrt_abi::{Abi, Architecture, JULIA_FIRST_FP, System};
use halfrt_probe::marks::VERSION_PREFIX;
use std::path::{Path, PathBuf};
use std::{fs, process::Command};

const OPTIONS: &str = "--whole-archive input.a --no-whole-archive -z defs -z text -z relro -z now \
                       --build-id=sha1 --eh-frame-hdr -Bsymbolic -soname";

pub struct Linker<'a> {
    members: &'a [Member<'a>],
    settings: &'a Settings,
    scratch: tempfile::TempDir,
    /// Rust's own linker, if the target is not the host.
    cross: Option<PathBuf>,
}

impl<'a> Linker<'a> {
    pub fn new(members: &'a [Member], settings: &'a Settings) -> Result<Self> {
        let (host, triple) = (rustc::host()?, settings.target.triple);
        let sysroot = (host != triple).then(|| rustc::path("sysroot", triple)).transpose()?;
        let cross =
            sysroot.map(|sysroot| sysroot.join("lib/rustlib").join(host).join("bin/rust-lld"));
        Ok(Self { members, settings, scratch: tempfile::tempdir()?, cross })
    }

    fn names(&self, wanted: Choice) -> impl Iterator<Item = &str> {
        let exports = self.members.iter().filter_map(|member| member.export);
        exports.filter(move |(_, symbol)| wanted(symbol)).map(|(name, _)| name)
    }

    /// `-lhalfrt` finds this library, so it has the standard names too. Their version is halfrt's own:
    /// code that asked for libgcc_s's is not captured, and a library of another setting is refused.
    pub fn api(&self) -> Result<Option<Vec<u8>>> {
        let names = self.names(|one| [Kind::Builtin, Kind::Math].contains(&one.kind));
        let names = String::from_iter(names.map(|name| format!(" {name};")));
        let script =
            format!("{VERSION_PREFIX}{} {{ global:{names} }};\n", self.settings.abi.identifier());
        fs::write(self.scratch.path().join("versions"), script)?;
        self.library(
            "libhalfrt.so.0",
            |one| one.kind != Kind::Julia,
            &["--version-script=versions"],
        )
    }

    pub fn preload(&self) -> Result<Option<Vec<u8>>> {
        self.library("libhalfrt_preload.so", |one| one.kind == Kind::Builtin, &[])
    }

    /// `None` on a target that gets no shared libraries.
    fn library(&self, soname: &str, exports: Choice, for_ld: &[&str]) -> Result<Option<Vec<u8>>> {
        let platform = self.settings.target.platform;
        if platform.system != System::Linux || !platform.suits_lld() && self.cross.is_some() {
            return Ok(None);
        }
        if let Some(linker) = self.cross.as_ref().filter(|linker| !linker.exists()) {
            eprintln!("warning: {soname} is left out, as there is no {}", linker.display());
            return Ok(None);
        }
        self.link(
            soname,
            archive::write(self.members, self.settings, exports, exports)?,
            &[],
            for_ld,
        )
        .map(Some)
    }

    /// `None` unless this is a native build for Julia on x86-64 with glibc.
    pub fn julia_auditor(&self) -> Result<Option<Vec<u8>>> {
        let (Abi::Julia(major, minor), facts) = (self.settings.abi, self.settings.target.facts)
        else {
            return Ok(None);
        };
        if self.cross.is_some() || (facts.arch, facts.os, facts.env) != ("x86_64", "linux", "gnu") {
            return Ok(None);
        }
        fs::write(self.scratch.path().join("audit.c"), include_str!("templates/julia_audit.c"))?;
        let is_julias: Choice = |one| one.kind == Kind::Julia;
        let list = String::from_iter(self.names(is_julias).map(|name| format!("X({name})")));
        let built_for_fp = (major, minor) >= JULIA_FIRST_FP;
        let macros = [
            format!("-DNAMES={list}"),
            format!("-DBUILT_FOR_FP={}", u8::from(built_for_fp)),
            format!("-DFIRST_FP_MAJOR={}", JULIA_FIRST_FP.0),
            format!("-DFIRST_FP_MINOR={}", JULIA_FIRST_FP.1),
        ];
        let flags = "-O2 -fPIC -fcf-protection -Wall -Wextra audit.c -lc".split(' ');
        let input = archive::write(self.members, self.settings, is_julias, |_| false)?;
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
        // Since Armv6, big-endian programs have little-endian instructions. `cc` knows that, and lld does not.
        let platform = self.settings.target.platform;
        let be8 = (platform.architecture() == Architecture::Arm && platform.is_big_endian)
            .then_some("--be8");
        let mut command = Command::new(self.cross.as_deref().unwrap_or(Path::new("cc")));
        match self.cross {
            Some(_) => command.args(["-flavor", "gnu"]).args(options).args(be8),
            None => command
                .arg("-nostdlib")
                .args(for_cc)
                .args(options.flat_map(|option| ["-Xlinker", option])),
        };
        command.current_dir(&self.scratch).args(["-shared", "-o", "output.so"]);
        rustc::output(&mut command).with_context(|| format!("cannot link {soname}"))?;
        Ok(fs::read(self.scratch.path().join("output.so"))?)
    }
}
