//! C compilers and their runtimes.

use crate::command::{HOST, root, run};
use halfrt_abi::{Abi, Routine, Target, routines};
use std::path::{Path, PathBuf};
use std::{env, fs, process::Command};

#[derive(Clone)]
pub struct Compiler {
    tool: cc::Tool,
    more_flags: Vec<String>,
}

impl Compiler {
    fn with(configure: impl FnOnce(&mut cc::Build) -> &mut cc::Build) -> Self {
        let mut build = cc::Build::new();
        build.target(&HOST).host(&HOST).opt_level(2).debug(false).cargo_metadata(false);
        build.warnings(true).extra_warnings(true).warnings_into_errors(true);
        build.inherit_rustflags(false).include(root().join("include"));
        build.include(root().join("tools/probe/c"));
        Self { tool: configure(&mut build).get_compiler(), more_flags: Vec::new() }
    }

    /// The machine's `cc`, or `$CC`.
    pub fn host() -> Self {
        Self::with(|build| build)
    }

    /// One that scripts/install-toolchains installs, such as `clang-22` or `gcc-16`.
    pub fn named(name: &str) -> Self {
        let program = locate(name);
        run(Command::new(&program).arg("--version"));
        Self::with(|build| build.compiler(program))
    }

    /// A cross compiler, given as its program and the flags that select the target.
    pub fn cross(words: &str) -> Self {
        let mut words = words.split_whitespace();
        let program = locate(words.next().unwrap());
        Self::with(|build| build.compiler(program).no_default_flags(true).flag("-O2").flags(words))
    }

    pub fn with_flags(mut self, words: &str) -> Self {
        self.more_flags.extend(words.split_whitespace().map(String::from));
        self
    }

    pub fn including(mut self, header: &Path) -> Self {
        self.more_flags.extend(["-include".into(), header.display().to_string()]);
        self
    }

    pub fn command(&self) -> Command {
        // The tool's own command sets PATH, and Rust must then fork this large process to run it.
        let mut command = Command::new(self.tool.path());
        command.args(self.tool.args()).args(&self.more_flags);
        // Some casts crash Clang, which is slow to print a symbolic backtrace.
        command.current_dir(root()).env("LC_ALL", "C").env("LLVM_DISABLE_SYMBOLIZATION", "1");
        command
    }

    /// The same with its memory and its time capped, since some casts send some Clangs into a loop.
    pub fn capped(&self) -> Command {
        let (plain, mut capped) = (self.command(), Command::new("prlimit"));
        capped
            .args(["--as=4000000000", "--cpu=5", "--core=0"])
            .arg(plain.get_program())
            .args(plain.get_args());
        capped
            .current_dir(root())
            .envs(plain.get_envs().filter_map(|(name, value)| Some((name, value?))));
        capped
    }

    /// Compiles a source, named from the project's root.
    pub fn compile(&self, source: &str, flags: &[&str], object: PathBuf) -> PathBuf {
        run(self.command().args(flags).args(["-c", source, "-o"]).arg(&object));
        object
    }

    /// Runs `link`, and proves from the linker's trace that `provider` alone defined `names`.
    #[track_caller]
    pub fn link_proving(link: &mut Command, provider: &Path, names: &[&str]) {
        let program = link.get_program().to_string_lossy();
        let is_a_linker = program == "ld.lld-22" || program.ends_with("-ld");
        let through_cc = if is_a_linker { "" } else { "-Wl," };
        let trace =
            run(link.args(names.iter().map(|name| format!("{through_cc}--trace-symbol={name}"))));
        let output = link.get_args().skip_while(|&argument| argument != "-o").nth(1).unwrap();
        for name in names {
            let ending = format!("definition of {name}");
            let mut sources: Vec<_> = trace
                .lines()
                .filter(|line| line.ends_with(&ending) && !line.contains(": lazy definition"))
                .collect();
            // mold repeats itself.
            sources.dedup();
            // The trace also shows the shared libraries that lost.
            if sources.len() > 1 && !crate::objects::imports(Path::new(output), name) {
                sources.retain(|source| !source.contains("/libgcc_s.so"));
            }
            // pkg-config names a link to the archive, by a path that starts at its own file.
            let is_member = |source: &str| {
                let archive =
                    source.rsplit_once('(').and_then(|(line, _)| line.rsplit(": ").next());
                archive.and_then(|path| fs::canonicalize(path).ok())
                    == Some(provider.canonicalize().unwrap())
            };
            let proven = matches!(sources[..], [source] if is_member(source));
            assert!(proven, "{name} did not come from {}: {sources:?}", provider.display());
        }
    }

    /// The archive of builtins that this compiler links when given `flags`.
    pub fn runtime(&self, flags: &[&str]) -> PathBuf {
        let path = run(self.command().args(flags).arg("-print-libgcc-file-name"));
        let path = PathBuf::from(path.trim());
        assert!(path.exists(), "{} is missing; see scripts/install-toolchains", path.display());
        path
    }
}

/// A compiler's path if scripts/install-toolchains took it from conda-forge, and else its name.
pub fn locate(name: &str) -> PathBuf {
    let path = toolchains().join(match name {
        "gcc-16" => "gcc-16/bin/x86_64-conda-linux-gnu-gcc".into(),
        "g++-16" => "gcc-16/bin/x86_64-conda-linux-gnu-g++".into(),
        "mingw-15" => "mingw-15/bin/x86_64-w64-mingw32-gcc".into(),
        _ => format!("{name}/bin/{name}"),
    });
    if path.exists() { path } else { name.into() }
}

pub fn toolchains() -> PathBuf {
    let default = || env::home_dir().unwrap().join(".cache/halfrt");
    env::var_os("HALFRT_TOOLCHAINS").map_or_else(default, PathBuf::from)
}

/// The sysroot's `compiler_builtins`, which is an ordinary archive to a linker.
pub fn compiler_builtins() -> PathBuf {
    compiler_builtins_for(&HOST)
}

/// The installed target's, or else one built from source as a release build would have it. The
/// one built along with halfrt is not optimised, but its `core` serves.
pub fn compiler_builtins_for(triple: &str) -> PathBuf {
    let installed =
        run(Command::new("rustc").args(["--print", "target-libdir", "--target", triple]));
    let is_it = |path: &str| path.contains("/libcompiler_builtins-") && path.ends_with(".rlib");
    if let Ok(files) = fs::read_dir(installed.trim()) {
        let mut files = files.map(|entry| entry.unwrap().path());
        return files.find(|path| is_it(&path.to_string_lossy())).expect("no compiler_builtins");
    }
    let mut cargo = Command::new(env!("CARGO"));
    cargo.current_dir(root()).env("RUSTC_BOOTSTRAP", "1");
    cargo.args(["build", "--profile=archive", "-phalfrt-abi", "--message-format=json"]);
    cargo.args(["--config=tools/pack/build-core.toml", "--target", triple, "--target-dir"]);
    cargo.arg(crate::library::build_folder(triple).join("cargo"));
    for setting in ["opt-level=3", "codegen-units=16"] {
        cargo.arg(format!("--config=profile.archive.package.compiler_builtins.{setting}"));
    }
    run(&mut cargo).split('"').find(|word| is_it(word)).expect("no compiler_builtins").into()
}

/// The variant that stands for a routine in an archive which leaves out its disputed name.
pub fn variant_in(
    target: &'static Target,
    index: &[String],
    routine: &'static Routine,
) -> Option<String> {
    let variant = target.variant(Abi::Auto, routine)?.to_string();
    let is_left_out = target.is_disputed(routine)
        && !index.contains(&halfrt_abi::anchor(routine.name).to_string());
    (is_left_out && index.contains(&variant)).then_some(variant)
}

/// The standard names that an archive defines.
pub fn provided_by(archive: &Path) -> Vec<&'static Routine> {
    let names = crate::objects::indexed(archive);
    routines().filter(|routine| names.iter().any(|name| name == routine.name)).collect()
}
