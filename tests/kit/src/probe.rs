//! Builds and drives the register probe, c-tests/probe.

use crate::case::{Call, Outcome};
use crate::command::{self, run, run_logged, scratch};
use crate::objects;
use crate::testbed::{HOST, Runtime, Testbed};
use crate::toolchain::{Compiler, provided_by, toolchains, variant_in};
use halfrt_abi::{Architecture, Register, Routine};
pub use halfrt_probe::harness::Slot;
use halfrt_probe::harness::{RECORD_BYTES, table};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::{Arc, LazyLock, Mutex, OnceLock};
use std::{collections::BTreeMap, env, fs, fs::File, process::Command};

/// Calls to one routine, with where its argument and its result travel. A name such as
/// `llvm-15:__truncsfhf2` goes through `halfrt_lookup`.
pub type Job<'a> = (&'a str, [Slot; 2], &'a [Call]);

#[derive(Clone)]
pub struct Probe {
    pub program: PathBuf,
    routines: Vec<String>,
    launcher: String,
}

impl Probe {
    /// `link_for` this machine, with its own C compiler.
    pub fn link(name: &str, provider: &Path, objects: &[PathBuf]) -> Self {
        Self::link_with(&Compiler::host(), HOST, "host", name, provider, objects)
    }

    /// Links every standard name of `provider`, and the functions of `objects`. Proves that
    /// `provider` defined those names, and every 16-bit routine that the objects call. A disputed name
    /// stands for its `auto` variant.
    pub fn link_for(testbed: &Testbed, name: &str, provider: &Path, objects: &[PathBuf]) -> Self {
        let name = format!("{}/{name}", testbed.triple);
        Self::link_with(&testbed.cc(""), testbed, testbed.triple, &name, provider, objects)
    }

    /// `kind` names the compiler, whose harness is built once.
    pub fn link_with(
        cc: &Compiler,
        testbed: &Testbed,
        kind: &'static str,
        name: &str,
        provider: &Path,
        objects: &[PathBuf],
    ) -> Self {
        let directory = scratch(&format!("probe/{name}"));
        let indexed = objects::indexed(provider);
        let variant = |routine| Some((routine, variant_in(testbed.target(), &indexed, routine)?));
        let variants = Vec::from_iter(testbed.target().routines().filter_map(variant));
        let mut defined = provided_by(provider);
        defined.retain(|routine| variants.iter().all(|(disputed, _)| disputed != routine));
        let standard = defined.iter().map(|routine| routine.name);
        let julias = indexed.iter().filter(|name| name.starts_with("julia_")).cloned();
        let functions = objects.iter().flat_map(|path| objects::defined(path));
        let functions = functions.filter(|name| !name.contains('.') && name != "__halfrt_binder");
        let named = standard.clone().chain(variants.iter().map(|(routine, _)| routine.name));
        let routines: Vec<_> = named.map(String::from).chain(julias).chain(functions).collect();
        let alias = |(routine, variant): &(&Routine, _)| {
            format!("__asm__(\".equ {}, {variant}\");\n", routine.name)
        };
        let aliases = String::from_iter(variants.iter().map(alias));
        fs::write(directory.join("table.c"), aliases + &table(&routines)).unwrap();

        let program = directory.join("probe.exe");
        // A simulator or a board has room for the lookup tables' entries or for the objects, but not for both.
        let is_small = testbed.is_simulated() || matches!(testbed.runtime, Runtime::Board(_));
        let has_room = !is_small || objects.is_empty();
        let flags = ["-DWITH_LOOKUP", "-ffreestanding"];
        let flags = &flags[usize::from(!has_room || !indexed.contains(&"halfrt_lookup".into()))..];
        let table = cc.compile(
            directory.join("table.c").to_str().unwrap(),
            flags,
            directory.join("table.o"),
        );
        let mut link = linker(cc, testbed);
        link.arg(table).args(harness(cc, testbed, kind)).args(objects).arg(provider);
        link.args((testbed.runtime == Runtime::Hosted).then_some("-lm")).arg("-o").arg(&program);
        let called: Vec<_> = objects.iter().flat_map(|path| objects::undefined(path)).collect();
        let called =
            called.iter().map(String::as_str).filter(|name| objects::is_16_bit_routine(name));
        Compiler::link_proving(
            &mut link,
            provider,
            &called.chain(standard.map(|name| name as &str)).collect::<Vec<_>>(),
        );
        Self { program, routines, launcher: testbed.launcher() }
    }

    /// A probe of halfrt under some make settings, with the `halfrt_` forms as `plain_`.
    pub fn of_halfrt(name: &str, settings: &str) -> Self {
        let name = format!("{name}-{}", settings.replace(['=', ' '], "-"));
        let plain = scratch(&format!("plain/{name}")).join("plain.o");
        let plain = Compiler::host().compile("c-tests/plain.c", &["-std=c99", "-pedantic"], plain);
        Self::link(&name, &crate::library::archive(settings), &[plain])
    }

    /// The same program, started by another command.
    pub fn under(&self, launcher: &str) -> Self {
        Self { launcher: launcher.to_owned(), ..self.clone() }
    }

    /// Does all the jobs in one process, since an emulator is slow to start.
    pub fn run_all(&self, jobs: &[Job]) -> Vec<Vec<Outcome>> {
        static RUNS: AtomicU32 = AtomicU32::new(0);
        let folder = self.program.with_extension(RUNS.fetch_add(1, Ordering::Relaxed).to_string());
        fs::create_dir(&folder).unwrap();
        let mut requests = Vec::new();
        for &(routine, operands, calls) in jobs {
            let (abi, routine) = routine
                .split_once(':')
                .map_or((None, routine), |(abi, name)| (Some(abi.parse().unwrap()), name));
            let index = self.routines.iter().position(|name| name == routine).expect(routine);
            requests.extend(calls.iter().map(|call| call.request(index, operands, abi)));
        }
        fs::write(folder.join("requests"), requests.as_flattened()).unwrap();
        let mut program = launch(&self.launcher, &self.program);
        // A board opens the two files by name.
        if !self.launcher.contains("-semihosting") {
            program.stdin(File::open(folder.join("requests")).unwrap());
            program.stdout(File::create(folder.join("replies")).unwrap());
        }
        run_logged(&mut program, &folder);
        let replies = fs::read(folder.join("replies")).unwrap();
        fs::remove_dir_all(folder).unwrap();

        assert_eq!(replies.len(), requests.len() * RECORD_BYTES);
        let mut outcomes = Outcome::of_replies(&replies);
        jobs.iter().map(|(.., calls)| outcomes.by_ref().take(calls.len()).collect()).collect()
    }

    pub fn run(&self, routine: &str, operands: [Slot; 2], calls: &[Call]) -> Vec<Outcome> {
        self.run_all(&[(routine, operands, calls)]).remove(0)
    }

    /// Calls a standard name, with any 16-bit arguments and result in these registers.
    pub fn call(
        &self,
        routine: &Routine,
        registers: [Register; 2],
        calls: &[Call],
    ) -> Vec<Outcome> {
        self.run(routine.name, Slot::both(routine.operation, registers), calls)
    }

    /// Calls a C function that takes pointers to its argument and its result.
    pub fn call_by_pointer(&self, function: &str, calls: &[Call]) -> Vec<Outcome> {
        self.run(function, [Slot::ByPointer; 2], calls)
    }

    /// What `halfrt_code_path` returns. The probe must hold c-tests/plain.c.
    pub fn code_path(&self) -> String {
        let bytes =
            self.call_by_pointer("plain_code_path", &[Call::default()])[0].bits.to_le_bytes();
        String::from_utf8_lossy(&bytes).trim_end_matches('\0').to_owned()
    }
}

/// The start of a command that links a program.
fn linker(cc: &Compiler, testbed: &Testbed) -> Command {
    let mut link = cc.command();
    let by_binutils = |emulation| {
        let mut link = Command::new("sparc64-linux-gnu-ld");
        link.args(["-m", emulation]);
        link
    };
    match testbed.runtime {
        _ if testbed.is(Architecture::Sparc) => return by_binutils("elf32_sparc"),
        _ if testbed.is(Architecture::Sparc64) => return by_binutils("elf64_sparc"),
        Runtime::Simulator(script) => {
            link = Command::new("ld.lld-22");
            link.arg("-T").arg(command::root().join("c-tests/simulators").join(script));
            return link;
        }
        Runtime::Board(_) => link.args(testbed.image_arguments()).arg("-Wl,-z,noexecstack"),
        Runtime::Freestanding => link.arg("-static"),
        Runtime::Hosted | Runtime::Unavailable => return link,
    };
    // On a board, GCC's link keeps newlib and libgcc.
    link.args(if testbed.cc.starts_with("clang") {
        &["-nostdlib", "-fuse-ld=lld"][..]
    } else if testbed.runtime == Runtime::Freestanding {
        &["-nostdlib", "-Wl,-z,noexecstack"][..]
    } else {
        &["-nostartfiles"]
    });
    link
}

/// The objects that all of a compiler's probes share. `kind` names that compiler.
fn harness(cc: &Compiler, testbed: &Testbed, kind: &'static str) -> Vec<PathBuf> {
    type Objects = Arc<OnceLock<Vec<PathBuf>>>;
    static COMPILED: Mutex<BTreeMap<&str, Objects>> = Mutex::new(BTreeMap::new());
    let objects = COMPILED.lock().unwrap().entry(kind).or_default().clone();
    let compile = || {
        let folder = scratch(&format!(
            "harness/{}/{kind}",
            env::current_exe().unwrap().file_name().unwrap().display()
        ));
        let machine: &[_] = match testbed.platform().architecture() {
            Architecture::X86 | Architecture::X86_64 => {
                &["c-tests/probe/x86.c", "c-tests/probe/x86.S"]
            }
            _ if testbed.is_wasm() => &["tools/probe/c/typed.c", "c-tests/probe/multi3.c"],
            _ if testbed.has_one_register_class() => &["tools/probe/c/typed.c"],
            Architecture::Sparc64 => {
                &["c-tests/probe/risc.c", "c-tests/probe/risc.S", "c-tests/probe/multi3.c"]
            }
            _ => &["c-tests/probe/risc.c", "c-tests/probe/risc.S"],
        };
        let system = match testbed.runtime {
            Runtime::Board(_) => "c-tests/probe/semihosted.c",
            Runtime::Simulator(_) => "c-tests/probe/simulated.c",
            Runtime::Freestanding => "c-tests/probe/syscalls.c",
            Runtime::Hosted | Runtime::Unavailable => "tools/probe/c/hosted.c",
        };
        let is_clang = testbed.cc.starts_with("clang");
        let memory = (is_clang || testbed.runtime == Runtime::Freestanding)
            .then_some("c-tests/probe/memory.c");
        let mut flags = vec!["-DINTEGER_CONVENTION"];
        flags.extend((testbed.runtime != Runtime::Hosted).then_some("-ffreestanding"));
        flags.extend(testbed.is_simulated().then_some("-DBATCH=32"));
        if testbed.has_one_register_class() {
            flags.extend(["-Xclang", "-fforce-enable-int128"]);
        }
        // Otherwise Clang calls Arm's own names for memcpy.
        flags.extend(
            (is_clang && testbed.is(Architecture::Arm))
                .then_some(["-meabi", "gnu"])
                .into_iter()
                .flatten(),
        );
        let sources =
            machine.iter().copied().chain([system, "tools/probe/c/probe.c"]).chain(memory);
        let object =
            |(index, source)| cc.compile(source, &flags, folder.join(format!("{index}.o")));
        sources.enumerate().map(object).collect()
    };
    objects.get_or_init(compile).clone()
}

/// The command that runs a program, and stops it if it hangs.
pub fn launch(launcher: &str, program: &Path) -> Command {
    let mut command = Command::new("timeout");
    command.args(["--foreground", "300"]);
    let python = toolchains().join("python-tools/bin/python");
    let simulators = command::root().join("c-tests/simulators");
    static AVR: LazyLock<PathBuf> = LazyLock::new(|| {
        let program = scratch("simavr").join("avr");
        let mut link = Compiler::host().command();
        run(link.args(["c-tests/simulators/avr.c", "-lsimavr", "-lelf", "-o"]).arg(&program));
        program
    });
    match launcher {
        "wasmtime" => command.arg(python).arg(simulators.join("wasm.py")),
        "mspdebug" => command.arg(python).arg(simulators.join("msp430.py")),
        "simavr" => command.arg(&*AVR),
        _ => command.args(launcher.split_whitespace()),
    };
    command.arg(program);
    command
        .env("WINEPREFIX", command::root().join("build/test/wine"))
        .env("WINEDEBUG", "-all,err+all");
    command
}
