//! Where each file of an install goes.

use crate::build::{Build, HEADERS, LIBRARIES, for_flags};
use crate::build_systems::{STATIC, file_name};
use crate::files::{self, Item, Plan};
use crate::{command::MANUAL, settings::Arguments};
use anyhow::{Context, Result, ensure};
use std::path::{self, Component, Path, PathBuf};
use std::{env, fs};

pub struct Folders {
    /// `DESTDIR`. The other paths are as they will be once its contents are moved to the root.
    stage: Option<PathBuf>,
    prefix: PathBuf,
    lib: PathBuf,
    include: PathBuf,
}

/// Not every shell expands the tilde in `make PREFIX=~/dir`.
fn whole(base: &Path, path: &str) -> PathBuf {
    match (Path::new(path).strip_prefix("~"), env::home_dir()) {
        (Ok(rest), Some(home)) => home.join(rest),
        _ => base.join(path),
    }
}

impl Folders {
    pub fn usual(prefix: PathBuf) -> Self {
        Self { stage: None, lib: prefix.join("lib"), include: prefix.join("include"), prefix }
    }

    fn staged(&self, path: impl AsRef<Path>) -> PathBuf {
        let Some(stage) = &self.stage else { return path.as_ref().into() };
        let parts = path.as_ref().components();
        stage.join(PathBuf::from_iter(
            parts.filter(|part| !matches!(part, Component::RootDir | Component::Prefix(_))),
        ))
    }

    /// The relative path between two installed folders, with their links resolved.
    fn route(&self, from: &Path, to: &Path) -> String {
        let [from, to] = [from, to]
            .map(|path| self.staged(path))
            .map(|path| path.canonicalize().unwrap_or(path));
        let shared = from.iter().zip(&to).take_while(|(a, b)| a == b).count();
        let up = from.iter().skip(shared).map(|_| "..".into());
        let steps =
            Vec::from_iter(up.chain(to.iter().skip(shared).map(|name| name.to_string_lossy())));
        if steps.is_empty() { ".".into() } else { steps.join("/") }
    }

    /// The paths start at the file itself, so that the install can move.
    fn for_pkg_config(&self) -> String {
        let Self { prefix, lib, include, .. } = self;
        let from_here = |to| format!("${{pcfiledir}}/{}", self.route(&lib.join("pkgconfig"), to));
        let is_special = |c: char| "\"#'\\".contains(c);
        let texts = [prefix, lib, include].map(|path| path.display().to_string());
        let values = if cfg!(unix) && texts.concat().contains(is_special) {
            // pkg-config does not escape these in the file's own folder.
            texts
        } else if [lib, include] == [&prefix.join("lib"), &prefix.join("include")] {
            // pkg-config's --define-prefix sets the prefix to the .pc file's grandparent folder. That is
            // right only for this standard layout.
            [from_here(prefix), "${prefix}/lib".into(), "${prefix}/include".into()]
        } else {
            [prefix, lib, include].map(|path| from_here(path))
        };
        let escaped =
            |c: char| if is_special(c) || c.is_whitespace() { format!("\\{c}") } else { c.into() };
        let [prefix, lib, include] =
            values.map(|value| String::from_iter(value.chars().map(escaped)));
        format!("prefix={prefix}\nlibdir={lib}\nincludedir={include}")
    }

    fn for_cmake(&self) -> String {
        let [prefix, include] =
            [&self.prefix, &self.include].map(|to| self.route(&self.lib.join("cmake/halfrt"), to));
        format!("set(halfrt_PREFIX [==[{prefix}]==])\nset(halfrt_INCLUDE_DIR [==[{include}]==])")
    }

    /// The libraries, the headers and the files for build systems. What the build lacks is removed,
    /// since a stale file could be of another ABI.
    pub fn plan(&self, build: Option<&Build>) -> Plan {
        let item = |name: &str| build?.item(name);
        let filled = |name, folders: String| {
            Some(Item::File(build?.text(name).replace("@FOLDERS@", &folders).into()))
        };
        let mut plan = Vec::from_iter(LIBRARIES.map(|name| (self.lib.join(name), item(name))));
        plan.extend(HEADERS.map(|name| (self.include.join(name), item(name))));
        // Installs may share an include folder, so the flags name the copies beside the archive.
        let forced = ["halfrt_bind.h", "halfrt_guard.h", "halfrt_target.h"].map(String::from);
        let own = self.lib.join("halfrt");
        plan.extend(
            forced.into_iter().chain(for_flags()).map(|name| (own.join(&name), item(&name))),
        );
        let linked =
            |archive| if cfg!(unix) { Item::Link("../libhalfrt.a".into()) } else { archive };
        plan.push((own.join(file_name(STATIC)), item("libhalfrt.a").map(linked)));
        let in_lib = [
            ("libhalfrt.so", item("libhalfrt.so.0").map(|_| Item::Link("libhalfrt.so.0".into()))),
            ("pkgconfig/halfrt.pc", filled("halfrt.pc", self.for_pkg_config())),
            ("pkgconfig/halfrt-link.pc", filled("halfrt-link.pc", self.for_pkg_config())),
            ("cmake/halfrt/halfrtConfigVersion.cmake", item("halfrtConfigVersion.cmake")),
            ("cmake/halfrt/halfrtConfig.cmake", filled("halfrtConfig.cmake", self.for_cmake())),
        ];
        plan.extend(in_lib.map(|(name, item)| (self.lib.join(name), item)));
        plan
    }
}

/// Installs a build, or with `None` uninstalls.
pub fn run(given: &Arguments, build: Option<&Build>, has_command: bool) -> Result<()> {
    // `make install PREFIX=` means the root.
    let prefix = path::absolute(whole(Path::new(""), given.get("PREFIX").unwrap_or("/")))?;
    let folder = |name, usual| whole(&prefix, given.get(name).unwrap_or(usual));
    let (lib, include) = (folder("LIBDIR", "lib"), folder("INCLUDEDIR", "include"));
    let (bin, data) = (folder("BINDIR", "bin"), folder("DATADIR", "share"));
    let has_break = |path: &&PathBuf| path.to_string_lossy().contains('\n');
    ensure!(
        ![&prefix, &lib, &include].iter().any(has_break),
        "pkg-config cannot name a folder with a line break"
    );
    let folders = Folders {
        stage: given.get("DESTDIR").map(Into::into),
        prefix: prefix.clone(),
        lib,
        include,
    };
    let (lib, cmake) =
        (folders.staged(&folders.lib), folders.staged(folders.lib.join("cmake/halfrt")));
    if let Some(build) = build {
        println!("installing {}", build.settings);
        // The routes between the folders follow links, so the folders must exist.
        for folder in [
            folders.staged(&prefix),
            folders.staged(&folders.include),
            lib.join("pkgconfig"),
            cmake.clone(),
        ] {
            fs::create_dir_all(&folder)
                .with_context(|| format!("cannot create {}", folder.display()))?;
        }
    } else if !lib.exists() {
        return Ok(());
    }

    let mut plan = folders.plan(build);
    if has_command {
        let (built, program) =
            (given.build_folder().join("cli"), format!("halfrt{}", env::consts::EXE_SUFFIX));
        let read = |path: PathBuf| build.map(|_| files::read(&path)).transpose();
        plan.push((bin.join(&program), read(built.join("bin").join(program))?.map(Item::Program)));
        for name in MANUAL {
            plan.push((data.join(name), read(built.join("share").join(name))?.map(Item::File)));
        }
    }
    plan.iter_mut().for_each(|(path, _)| *path = folders.staged(&path));
    plan.retain(|(path, item)| item.is_some() || path.symlink_metadata().is_ok());
    files::place(&lib, &plan)?;
    for (path, item) in plan {
        println!("{} {}", if item.is_some() { "installed" } else { "removed" }, path.display());
    }
    for own in [cmake, lib.join("halfrt/include"), lib.join("halfrt")]
        .into_iter()
        .filter(|own| build.is_none() && own.exists())
    {
        // The user may have put something else there.
        let _ = fs::remove_dir(own);
    }
    Ok(())
}
