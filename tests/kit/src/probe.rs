//! Builds and drives the register probe, c-tests/probe.

use crate::case::{Call, Outcome};
use crate::command::{self, run, scratch};
use crate::objects;
use crate::platform::{HOST, Platform};
use crate::toolchain::{Compiler, provided_by};
use halfrt_abi::{Abi, Operation, Register, Routine, Type, Value};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::{Arc, Mutex, OnceLock};
use std::{collections::BTreeMap, env, fs, process::Command};

/// `enum operand` in harness.h.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operand {
    Integer16,
    Float16,
    Stack16,
    Float32,
    Float64,
    Float80,
    Float128,
    Core32,
    Core64,
    Core128,
    Vector128,
    ByPointer,
    FourInteger16,
    FourFloat16,
    Signed32,
    Unsigned32,
    BitInt,
    Comparison,
    Complex,
}

impl Operand {
    /// The arguments and the result. `registers` are for 16-bit formats; all else travels as
    /// hard-float C passes it.
    pub fn both(operation: Operation, [argument, result]: [Register; 2]) -> [Self; 2] {
        let arguments = match (operation.arity(), argument) {
            (1, _) => Self::of(operation.argument(), argument),
            (_, Register::Integer) => Self::FourInteger16,
            (_, Register::Float) => Self::FourFloat16,
        };
        [arguments, Self::of(operation.result(), result)]
    }

    fn of(value: Value, register: Register) -> Self {
        match (value, register) {
            (Value::Float(Type::F32), _) => Self::Float32,
            (Value::Float(Type::F64), _) => Self::Float64,
            (Value::Float(Type::F80), _) => Self::Float80,
            (Value::Float(Type::F128), _) => Self::Float128,
            (Value::Signed(32), _) => Self::Signed32,
            (Value::Unsigned(32), _) => Self::Unsigned32,
            (Value::Signed(64) | Value::Unsigned(64), _) => Self::Core64,
            (Value::Signed(_) | Value::Unsigned(_), _) => Self::Core128,
            (Value::BitInt, _) => Self::BitInt,
            (Value::Comparison, _) => Self::Comparison,
            (Value::Complex, Register::Integer) => Self::Core32,
            (Value::Complex, Register::Float) => Self::Complex,
            (_, Register::Integer) => Self::Integer16,
            (_, Register::Float) => Self::Float16,
        }
    }
}

/// Calls to one routine, with where its argument and its result travel. A name such as
/// `llvm-15:__truncsfhf2` goes through `halfrt_lookup`.
pub type Job<'a> = (&'a str, [Operand; 2], &'a [Call]);

const RECORD_BYTES: usize = 32;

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
    /// `provider` defined those names, and every 16-bit routine that the objects call.
    pub fn link_for(platform: &Platform, name: &str, provider: &Path, objects: &[PathBuf]) -> Self {
        let name = format!("{}/{name}", platform.triple);
        Self::link_with(&platform.cc(""), platform, platform.triple, &name, provider, objects)
    }

    fn link_with(
        cc: &Compiler,
        platform: &Platform,
        kind: &'static str,
        name: &str,
        provider: &Path,
        objects: &[PathBuf],
    ) -> Self {
        let directory = scratch(&format!("probe/{name}"));
        let standard = provided_by(provider).into_iter().map(|symbol| symbol.name);
        let indexed = objects::indexed(provider);
        let julias = indexed.iter().filter(|name| name.starts_with("julia_")).cloned();
        let functions = objects.iter().flat_map(|path| objects::defined(path));
        let functions = functions.filter(|name| !name.contains("get_pc_thunk"));
        let routines: Vec<_> =
            standard.clone().map(String::from).chain(julias).chain(functions).collect();
        let table: String = routines.iter().map(|name| format!("ROUTINE({name})\n")).collect();
        fs::write(directory.join("routines.inc"), table).unwrap();

        let program = directory.join("probe.exe");
        let mut link = cc.command();
        link.arg("c-tests/probe/probe.c").args(harness(cc, platform, kind));
        link.args(indexed.contains(&"halfrt_lookup".into()).then_some("-DWITH_LOOKUP"));
        if platform.is_firmware() {
            link.args(platform.image_arguments()).arg("-Wl,-z,noexecstack");
        }
        link.arg("-I").arg(&directory).args(objects).arg(provider).arg("-o").arg(&program);
        link.args(match () {
            _ if platform.is("riscv32") => &["-nostdlib", "-fuse-ld=lld"][..],
            // This leaves newlib and libgcc in the link.
            _ if platform.is("thumb") => &["-nostartfiles"],
            _ => &["-lm"],
        });
        let called: Vec<_> = objects.iter().flat_map(|path| objects::undefined(path)).collect();
        let called =
            called.iter().map(String::as_str).filter(|name| objects::is_16_bit_routine(name));
        Compiler::link_proving(
            &mut link,
            provider,
            &called.chain(standard.map(|name| name as &str)).collect::<Vec<_>>(),
        );
        Self { program, routines, launcher: platform.launcher() }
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
            requests.extend(calls.iter().map(|call| request(call, operands, index, abi)));
        }
        fs::write(folder.join("requests"), requests.as_flattened()).unwrap();
        run(launch(&self.launcher, &self.program).current_dir(&folder));
        let replies = fs::read(folder.join("replies")).unwrap();
        fs::remove_dir_all(folder).unwrap();

        assert_eq!(replies.len(), requests.len() * RECORD_BYTES);
        let mut outcomes = replies.as_chunks().0.iter().map(reply);
        jobs.iter().map(|(.., calls)| outcomes.by_ref().take(calls.len()).collect()).collect()
    }

    pub fn run(&self, routine: &str, operands: [Operand; 2], calls: &[Call]) -> Vec<Outcome> {
        self.run_all(&[(routine, operands, calls)]).remove(0)
    }

    /// Calls a standard name, with any 16-bit arguments and result in these registers.
    pub fn call(
        &self,
        routine: &Routine,
        registers: [Register; 2],
        calls: &[Call],
    ) -> Vec<Outcome> {
        self.run(routine.name, Operand::both(routine.operation, registers), calls)
    }

    /// Calls a C function that takes pointers to its argument and its result.
    pub fn call_by_pointer(&self, function: &str, calls: &[Call]) -> Vec<Outcome> {
        self.run(function, [Operand::ByPointer; 2], calls)
    }

    /// What `halfrt_code_path` returns. The probe must hold c-tests/plain.c.
    pub fn code_path(&self) -> String {
        let bytes =
            self.call_by_pointer("plain_code_path", &[Call::default()])[0].bits.to_le_bytes();
        String::from_utf8_lossy(&bytes).trim_end_matches('\0').to_owned()
    }
}

/// The objects that all of a compiler's probes share. `kind` names that compiler.
fn harness(cc: &Compiler, platform: &Platform, kind: &'static str) -> Vec<PathBuf> {
    type Objects = Arc<OnceLock<Vec<PathBuf>>>;
    static COMPILED: Mutex<BTreeMap<&str, Objects>> = Mutex::new(BTreeMap::new());
    let objects = COMPILED.lock().unwrap().entry(kind).or_default().clone();
    let compile = || {
        let folder = scratch(&format!(
            "harness/{}/{kind}",
            env::current_exe().unwrap().file_name().unwrap().display()
        ));
        let machine = if platform.is("86") { ["x86.c", "x86.S"] } else { ["risc.c", "risc.S"] };
        let system = if platform.is_firmware() { "semihosted.c" } else { "hosted.c" };
        let flags = &["-ffreestanding"][..platform.is_firmware().into()];
        let object = |source| {
            cc.compile(
                &format!("c-tests/probe/{source}"),
                flags,
                folder.join(format!("{source}.o")),
            )
        };
        machine.into_iter().chain([system]).map(object).collect()
    };
    objects.get_or_init(compile).clone()
}

/// The command that runs a program, and stops it if it hangs.
pub fn launch(launcher: &str, program: &Path) -> Command {
    let mut command = Command::new("timeout");
    command.args(["--foreground", "300"]).args(launcher.split_whitespace()).arg(program);
    command.env("WINEPREFIX", command::root().join("build/test/wine")).env("WINEDEBUG", "-all");
    command
}

fn request(
    call: &Call,
    [from, to]: [Operand; 2],
    routine: usize,
    abi: Option<Abi>,
) -> [u8; RECORD_BYTES] {
    let mut record = [0; RECORD_BYTES];
    record[..16].copy_from_slice(&call.input.to_le_bytes());
    record[16..19].copy_from_slice(&[call.mode as u8, call.flush.into(), call.raised_before]);
    record[19..21].copy_from_slice(&[from as u8, to as u8]);
    record[22..24].copy_from_slice(&u16::try_from(routine).unwrap().to_le_bytes());
    let setting = match abi {
        None => [0, 0, 0],
        Some(Abi::Auto) => [1, 0, 0],
        Some(Abi::Int) => [2, 0, 0],
        Some(Abi::Fp) => [3, 0, 0],
        Some(Abi::Llvm(major)) => [4, major, 0],
        Some(Abi::Gcc(major)) => [5, major, 0],
        Some(Abi::Julia(major, minor)) => [6, major, minor],
        Some(other) => panic!("the probe cannot look {other} up"),
    };
    record[24..27].copy_from_slice(&setting.map(|field: u32| field.try_into().unwrap()));
    record
}

fn reply(record: &[u8; RECORD_BYTES]) -> Outcome {
    let bits = u128::from_le_bytes(*record.first_chunk().unwrap());
    Outcome { bits, flags: record[16], faults: record[17] }
}
