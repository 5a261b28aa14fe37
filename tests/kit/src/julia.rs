//! The Julias that scripts/install-toolchains installs.

use crate::{command::root, library, toolchain::toolchains};
use std::process::Command;

pub const VERSIONS: [&str; 3] = ["1.9.4", "1.10.4", "1.12.5"];

/// Julia on a CPU setting without F16C, under the halfrt that is `built_for` a version, if any.
pub fn command(version: &str, built_for: Option<&str>) -> Command {
    let mut julia = Command::new(toolchains().join(format!("julia-{version}/bin/julia")));
    julia.current_dir(root()).args(["--startup-file=no", "-C", "x86-64"]);
    julia.env("JULIA_DEPOT_PATH", root().join("build/test/julia-depot:"));
    if let Some(built_for) = built_for {
        let setting = format!("ABI=julia-{}", built_for.rsplit_once('.').unwrap().0);
        julia.env("LD_AUDIT", library::archive(&setting).with_file_name("libhalfrt_julia.so"));
    }
    julia
}
