//! The pkg-config and CMake files.
//!
//! Whatever they name, but for the API's headers, is in `lib/halfrt`. No other package's `-L` or `-I`
//! leads there, so they cannot pick up a file of another install.

use halfrt_abi::{Abi, System, Target};
use std::path::Path;

const VERSION: &str = env!("CARGO_PKG_VERSION");

/// The names by which `-l` finds the libraries of `lib/halfrt`.
pub const ANCHORS: &str = "halfrt_anchors";
/// A link to libhalfrt.a. `-lhalfrt` would take the shared library.
pub const STATIC: &str = "halfrt_static";
/// libhalfrt.a without the members that refuse a disputed call.
pub const LENIENT: &str = "halfrt_lenient";

/// A name for halfrt_bind.h that only `lib/halfrt/include` has.
pub const FORCED: &str = "halfrt_forced.h";

pub fn file_name(library: &str) -> String {
    format!("lib{library}.a")
}

/// The headers of the C library that halfrt extends, from `lib/halfrt/include`.
pub fn libc_headers(target: &Target) -> &'static [&'static str] {
    match target.platform.system {
        // Microsoft's compiler has no `#include_next`.
        System::Msvc => &[],
        // Such a C library may lack complex.h, and `__has_include` must still say so.
        System::Firmware => &["math.h"],
        _ => &["math.h", "complex.h"],
    }
}

/// Whether the compile flags force halfrt_bind.h into every file.
#[derive(Clone, Copy, PartialEq)]
pub enum Route {
    Bound,
    LinkOnly,
}

pub struct Flags<'a> {
    pub target: &'a Target,
    pub abi: Abi,
    pub has_anchors: bool,
    pub has_lenient: bool,
}

impl Flags<'_> {
    fn is_msvc(&self) -> bool {
        self.target.platform.system == System::Msvc
    }

    /// `own` is the folder of the binding header. cgo and ccache know only a few options, and NASM only `-I`.
    fn compiling(&self, route: Route, includes: &str, own: &str) -> String {
        match route {
            // Both of Clang's drivers take this, and Microsoft's compiler makes no half call.
            Route::Bound if self.is_msvc() => {
                format!("-I{includes} -Xclang -include{own}/halfrt_bind.h")
            }
            Route::LinkOnly if self.is_msvc() => format!("-I{includes}"),
            // pkgconf does not escape the spaces of a path after `-include`, so `-I` finds the file.
            Route::Bound => format!("-I{includes} -I{own}/include -include {FORCED}"),
            Route::LinkOnly => format!("-I{includes} -I{own}/include"),
        }
    }

    /// In the order of the link.
    fn libraries(&self, route: Route) -> impl Iterator<Item = &'static str> {
        let archive = if route == Route::LinkOnly && self.has_lenient { LENIENT } else { STATIC };
        self.has_anchors.then_some(ANCHORS).into_iter().chain([archive])
    }

    /// The same as paths, given that of libhalfrt.a and the folder of the others.
    fn paths(&self, route: Route, archive: &str, own: &str) -> Vec<String> {
        let path = |name| match name {
            STATIC => archive.to_owned(),
            _ => format!("{own}/{}", file_name(name)),
        };
        self.libraries(route).map(path).collect()
    }

    /// The flags of pkg-config for a build that is not installed, as a compiler's `@file`.
    pub fn response_file(&self, folder: &Path) -> String {
        let escaped = |c: char| if c.is_alphanumeric() { c.to_string() } else { format!("\\{c}") };
        let folder = String::from_iter(folder.to_string_lossy().chars().map(escaped));
        let libraries = self.paths(Route::Bound, &format!("{folder}/libhalfrt.a"), &folder);
        format!("{} {}\n", self.compiling(Route::Bound, &folder, &folder), libraries.join(" "))
    }

    fn filled(&self, template: &str) -> String {
        template
            .replace("@VERSION@", VERSION)
            .replace("@TARGET@", self.target.triple)
            .replace("@ABI@", &self.abi.to_string())
    }

    /// This and `cmake` leave `@FOLDERS@` for the install to fill in.
    pub fn pkg_config(&self, route: Route) -> String {
        const OWN: &str = "${libdir}/halfrt";
        let libraries = match self.is_msvc() {
            true => self.paths(route, "${libdir}/libhalfrt.a", OWN).join(" "),
            false => self.libraries(route).fold(format!("-L{OWN}"), |all, name| all + " -l" + name),
        };
        let (name, remark) = match route {
            Route::Bound => ("halfrt", ""),
            Route::LinkOnly => ("halfrt-link", ", with no forced header"),
        };
        self.filled(include_str!("templates/halfrt.pc.in"))
            .replace("@NAME@", name)
            .replace(
                "@DESCRIPTION@",
                &format!("Half-precision and bfloat16 runtime builtins{remark}"),
            )
            .replace("@CFLAGS@", &self.compiling(route, "${includedir}", OWN))
            .replace("@LIBS@", &libraries)
    }

    pub fn cmake(&self) -> String {
        const OWN: &str = "${halfrt_FORCED_DIR}";
        let quoted = |paths: Vec<String>| format!("\"{}\"", paths.join("\" \""));
        let linked = |route| quoted(self.paths(route, "${halfrt_LIBRARY}", OWN));
        let mut included = vec!["${halfrt_INCLUDE_DIR}".to_owned()];
        included.extend((!libc_headers(self.target).is_empty()).then(|| format!("{OWN}/include")));
        self.filled(include_str!("templates/halfrtConfig.cmake.in"))
            .replace("@PROBE@", include_str!("../../../cmake/probe.cmake"))
            .replace("@MODULES@", include_str!("../../../cmake/modules.cmake"))
            .replace("@OBJECTS@", include_str!("../../../cmake/objects.cmake"))
            .replace("@INCLUDED@", &quoted(included))
            .replace("@LINKED_BOUND@", &linked(Route::Bound))
            .replace("@LINKED_UNBOUND@", &linked(Route::LinkOnly))
    }

    pub fn cmake_version(&self) -> String {
        self.filled(include_str!("templates/halfrtConfigVersion.cmake.in"))
    }
}
