//! All that is built for one target under one setting, and its record in the build folder.

use crate::build_systems::{ANCHORS, FORCED, Flags, LENIENT, Route, file_name, libc_headers};
use crate::exports::{self, Kind};
use crate::files::{self, Item};
use crate::settings::{Arguments, Settings};
use crate::{
    anchors, archive, bindings, compile, cores, guard, julia, member, shared::Linker, tarball,
};
use anyhow::{Context, Result};
use serde_json::Value;
use std::path::{self, Path};
use std::{collections::BTreeMap, fs, io::Read};

pub const HEADERS: [&str; 9] = [
    "halfrt.h",
    "halfrt.hpp",
    "halfrt_bind.h",
    "halfrt_cl.h",
    "halfrt_guard.h",
    "halfrt_julia.h",
    "halfrt_math.h",
    "halfrt_orc.h",
    "halfrt_target.h",
];
pub const LIBRARIES: [&str; 5] = [
    "libhalfrt.a",
    "libhalfrt_visible.a",
    "libhalfrt.so.0",
    "libhalfrt_preload.so",
    "libhalfrt_julia.so",
];

/// What only the flags name. An install keeps these in `lib/halfrt`.
pub fn for_flags() -> impl Iterator<Item = String> {
    let headers = [FORCED, "math.h", "complex.h"].map(|name| format!("include/{name}"));
    headers.into_iter().chain([ANCHORS, LENIENT].map(file_name))
}

/// The last build, as one file. It is replaced in one step, and an install reads nothing else.
const RECORD: &str = "last-build.tar";

pub struct Build {
    pub settings: Settings,
    files: BTreeMap<String, Vec<u8>>,
}

impl Build {
    pub fn new(settings: &Settings, folder: &Path) -> Result<Self> {
        let Settings { target, abi, .. } = *settings;
        let mut record = settings.to_json();
        record["sources"] = files::fingerprint_of_sources()?.into();
        let core = cores::condition(settings)?;
        let (rlib, symbols) =
            (compile::rlib(settings, &folder.join("cargo"))?, exports::of(target, abi)?);
        let members = member::all(&rlib, &symbols, &target.platform)?;
        let linker = Linker::new(&members, settings)?;
        let anchors = anchors::object(&members, settings, &symbols)?;
        let (whole, lenient) = archive::whole(&members, settings)?;
        let flags =
            Flags { target, abi, has_anchors: anchors.is_some(), has_lenient: lenient.is_some() };
        let is_builtin: archive::Choice = |symbol| symbol.kind == Kind::Builtin;
        let mut files = BTreeMap::new();
        for name in ["halfrt.hpp", "halfrt_cl.h", "halfrt_math.h", "halfrt_orc.h"] {
            files.insert(name.into(), files::read(&Path::new("include").join(name))?);
        }
        for name in libc_headers(target) {
            let text = include_str!("templates/libc.h.in").replace("@NAME@", name);
            files.insert(format!("include/{name}"), text.into());
        }
        for (name, contents) in [
            ("libhalfrt.a", Some(whole)),
            (&file_name(ANCHORS), anchors),
            (&file_name(LENIENT), lenient),
            (
                "libhalfrt_visible.a",
                Some(archive::write(&members, settings, is_builtin, is_builtin)?),
            ),
            ("libhalfrt.so.0", linker.api()?),
            ("libhalfrt_preload.so", linker.preload()?),
            ("libhalfrt_julia.so", linker.julia_auditor()?),
            ("halfrt_julia.h", julia::header(settings)?.map(String::into_bytes)),
        ] {
            files.extend(contents.map(|contents| (name.into(), contents)));
        }
        for (name, text) in [
            ("halfrt.h", api_header(settings)),
            ("halfrt_bind.h", bindings::header(settings)),
            (&format!("include/{FORCED}"), "#include \"../halfrt_bind.h\"\n".into()),
            ("halfrt_guard.h", guard::of_calls(target)),
            ("halfrt_target.h", guard::of_files(settings, &core)),
            ("flags", flags.response_file(&path::absolute(folder)?)),
            ("halfrt.pc", flags.pkg_config(Route::Bound)),
            ("halfrt-link.pc", flags.pkg_config(Route::LinkOnly)),
            ("halfrtConfig.cmake", flags.cmake()),
            ("halfrtConfigVersion.cmake", flags.cmake_version()),
            ("settings", record.to_string()),
        ] {
            files.insert(name.into(), text.into());
        }
        Ok(Self { settings: settings.clone(), files })
    }

    pub fn item(&self, name: &str) -> Option<Item> {
        self.files.get(name).cloned().map(Item::File)
    }

    pub fn text(&self, name: &str) -> String {
        self.files.get(name).map(|bytes| String::from_utf8_lossy(bytes).into()).unwrap_or_default()
    }

    /// Makes it the last build, and leaves in the folder what a program needs to use it from there.
    pub fn save(&self, folder: &Path) -> Result<()> {
        let entries =
            self.files.iter().map(|(name, bytes)| (name.into(), Item::File(bytes.clone())));
        let mut plan = vec![(folder.join(RECORD), Some(Item::File(tarball::tar(entries, 0)?)))];
        let names = LIBRARIES.iter().chain(&HEADERS).chain(&["flags"]);
        plan.extend(names.map(|name| (folder.join(name), self.item(name))));
        plan.extend(for_flags().map(|name| (folder.join(&name), self.item(&name))));
        files::place(folder, &plan)?;
        println!("built {}: {}", folder.join(LIBRARIES[0]).display(), self.settings);
        Ok(())
    }

    /// The last build, if it is current. Settings that are given replace its own for this call alone.
    pub fn to_install(given: &Arguments) -> Result<Self> {
        let folder = given.build_folder();
        let Ok(saved) = fs::File::open(folder.join(RECORD)) else {
            return Self::new(&Settings::new(given, None)?, folder);
        };
        let mut files = BTreeMap::<String, Vec<u8>>::new();
        for entry in tar::Archive::new(saved).entries()? {
            let mut entry = entry?;
            let name = entry.path()?.display().to_string();
            entry.read_to_end(files.entry(name).or_default())?;
        }
        let record = files.get("settings").and_then(|bytes| serde_json::from_slice(bytes).ok());
        let mut record: Value =
            record.with_context(|| format!("{RECORD} is damaged; run make again"))?;
        let sources = record.as_object_mut().and_then(|record| record.remove("sources"));
        let settings = Settings::new(given, Some(&record))?;
        if settings.to_json() != record {
            Self::new(&settings, folder)
        } else if sources == Some(files::fingerprint_of_sources()?.into()) {
            Ok(Self { settings, files })
        } else {
            let build = Self::new(&settings, folder)?;
            build.save(folder)?;
            Ok(build)
        }
    }
}

/// halfrt.h, with the build on record in it.
fn api_header(Settings { target, abi, .. }: &Settings) -> String {
    const PLACE: &str = "/* An installed copy defines HALFRT_TARGET and HALFRT_SETTING here, as strings, and includes halfrt_guard.h. */";
    let record = format!(
        "#define HALFRT_TARGET \"{}\"\n#define HALFRT_SETTING \"{abi}\"\n#include \"halfrt_guard.h\"",
        target.triple
    );
    include_str!("../../../include/halfrt.h").replace(PLACE, &record)
}
