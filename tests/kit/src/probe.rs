//! Builds and drives c-tests/probe.c.

use crate::case::{Call, Outcome};
use crate::command::{output, scratch};
use crate::toolchain::{Compiler, provided_by};
use crate::{objects, oracle};
use halfrt_abi::{Register, Symbol, Type};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU32, Ordering};
use std::{fs, process::Command};

/// `enum operand` in harness.h.
#[derive(Clone, Copy, Debug)]
pub enum Operand {
    Integer16,
    Float16,
    Float32,
    Float64,
    Float80,
    Float128,
    ByPointer,
}

impl Operand {
    pub fn of(format: Type, register: Register) -> Self {
        match (format, register) {
            (Type::F16 | Type::Bf16, Register::Integer) => Self::Integer16,
            (Type::F16 | Type::Bf16, Register::Float) => Self::Float16,
            (Type::F32, _) => Self::Float32,
            (Type::F64, _) => Self::Float64,
            (Type::F80, _) => Self::Float80,
            (Type::F128, _) => Self::Float128,
        }
    }
}

const RECORD_BYTES: usize = 24;

pub struct Probe {
    program: PathBuf,
    runner: Vec<String>,
}

impl Probe {
    /// Links every standard name of `provider`, and the functions of `objects`. Proves that
    /// `provider` defined those names, and every 16-bit routine that the objects call.
    pub fn link(name: &str, provider: &Path, objects: &[PathBuf]) -> Self {
        let directory = scratch(&format!("probe/{name}"));
        let mut standard: Vec<_> = provided_by(provider).iter().map(|symbol| symbol.name).collect();
        let functions: Vec<_> = objects.iter().flat_map(|path| objects::defined(path)).collect();
        let routines = standard.iter().copied().chain(functions.iter().map(String::as_str));
        let table: String = routines.map(|name| format!("ROUTINE({name})\n")).collect();
        fs::write(directory.join("routines.inc"), table).unwrap();

        let called: Vec<_> = objects.iter().flat_map(|path| objects::undefined(path)).collect();
        let is_16_bit = |name: &&str| {
            ["hf", "bf", "h2f", "2h"]
                .iter()
                .any(|part| name.starts_with("__") && name.contains(part))
        };
        standard.extend(called.iter().map(String::as_str).filter(is_16_bit));
        let program = directory.join("probe");
        let mut link = Compiler::host().command();
        link.args(["c-tests/probe.c", "c-tests/x86_64/machine.c", "c-tests/x86_64/call.S"]);
        link.arg("-I").arg(&directory).args(objects).arg(provider).arg("-o").arg(&program);
        Compiler::link_proving(&mut link, provider, &standard);
        Self { program, runner: Vec::new() }
    }

    /// The same program, run by an emulator.
    pub fn under(&self, runner: &[&str]) -> Self {
        Self { program: self.program.clone(), runner: runner.iter().map(|&s| s.into()).collect() }
    }

    pub fn run(&self, routine: &str, [from, to]: [Operand; 2], calls: &[Call]) -> Vec<Outcome> {
        static RUNS: AtomicU32 = AtomicU32::new(0);
        let path = self.program.with_extension(RUNS.fetch_add(1, Ordering::Relaxed).to_string());
        fs::write(&path, calls.iter().map(request).collect::<Vec<_>>().as_flattened()).unwrap();
        let requests = fs::File::open(&path).unwrap();
        fs::remove_file(&path).unwrap();

        let mut words = self.runner.iter().map(Path::new).chain([self.program.as_path()]);
        let mut command = Command::new(words.next().unwrap());
        command.args(words).arg(routine).args([from, to].map(|kind| (kind as u8).to_string()));
        let output = output(command.stdin(requests));
        let complaint = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.success(), "{command:?}: {} {complaint}", output.status);
        output.stdout.as_chunks().0.iter().map(reply).collect()
    }

    /// Calls a standard name, with any 16-bit argument and result in these registers.
    pub fn call(&self, symbol: &Symbol, [from, to]: [Register; 2], calls: &[Call]) -> Vec<Outcome> {
        self.run(symbol.name, [Operand::of(symbol.from, from), Operand::of(symbol.to, to)], calls)
    }

    /// Calls a C function that takes pointers to its argument and its result.
    pub fn call_by_pointer(&self, function: &str, calls: &[Call]) -> Vec<Outcome> {
        self.run(function, [Operand::ByPointer; 2], calls)
    }

    /// Describes the first of `calls` on which a standard name differs from the oracle.
    pub fn fault(
        &self,
        symbol: &Symbol,
        registers: [Register; 2],
        calls: &[Call],
    ) -> Option<String> {
        let got = self.call(symbol, registers, calls);
        let wrong = crate::case::mismatch(calls, &got, &oracle::outcomes(symbol, calls))?;
        Some(format!("{} through {registers:?}: {wrong}", symbol.name))
    }

    /// What `halfrt_code_path` returns. The probe must hold c-tests/plain.c.
    pub fn code_path(&self) -> String {
        let bytes =
            self.call_by_pointer("plain_code_path", &[Call::default()])[0].bits.to_le_bytes();
        String::from_utf8_lossy(&bytes).trim_end_matches('\0').to_owned()
    }

    /// A probe of halfrt under some make settings, with the `halfrt_` forms as `plain_`.
    pub fn of_halfrt(name: &str, settings: &str) -> Self {
        let name = format!("{name}-{}", settings.replace(['=', ' '], "-"));
        let plain = scratch(&format!("plain/{name}")).join("plain.o");
        let plain = Compiler::host().compile("c-tests/plain.c", &["-std=c99", "-pedantic"], plain);
        Self::link(&name, &crate::library::archive(settings), &[plain])
    }
}

fn request(call: &Call) -> [u8; RECORD_BYTES] {
    let mut record = [0; RECORD_BYTES];
    record[..16].copy_from_slice(&call.input.to_le_bytes());
    record[16..19].copy_from_slice(&[call.mode as u8, call.flush.into(), call.raised_before]);
    record
}

fn reply(record: &[u8; RECORD_BYTES]) -> Outcome {
    let bits = u128::from_le_bytes(*record.first_chunk().unwrap());
    Outcome { bits, flags: record[16], faults: record[17] }
}
