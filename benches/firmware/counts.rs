//! Executed instructions a value, on Arm and RISC-V cores.

use halfrt::Rounding::NearestEven;
use halfrt_abi::{Abi, Architecture, Operation, Routine, plain_forms};
use halfrt_probe::harness::width;
use halfrt_test_kit::command::{run, scratch};
use halfrt_test_kit::toolchain::{Compiler, compiler_builtins_for};
use halfrt_test_kit::{arrays, case::Call, library, objects, oracle, testbed::Testbed, timing};
use std::{fs, path::Path, process::Command};

const COUNT: usize = 1024;

pub struct Core {
    name: &'static str,
    triple: &'static str,
    /// Each routine, and the most instructions allowed. With `ANY`, it must beat its peers.
    routines: &'static [(&'static str, f64)],
}

const ANY: f64 = f64::INFINITY;
const RISC_V: &[(&str, f64)] = &[
    ("__extendhfsf2", ANY),
    ("__truncsfhf2", ANY),
    ("__truncdfhf2", ANY),
    ("__addhf3", ANY),
    ("__mulhf3", ANY),
    ("__floatsihf", ANY),
];

pub const CORES: [Core; 5] = [
    Core {
        name: "Cortex-M0",
        triple: "thumbv6m-none-eabi",
        routines: &[
            ("halfrt_f32_to_f16", 15.0),
            ("halfrt_f32_to_f16_array", 19.0),
            ("halfrt_f16_to_f32_array", 17.0),
            ("halfrt_bf16_to_f32_array", 12.0),
            ("__addhf3", 70.0),
            ("__mulhf3", 60.0),
            ("__floatsihf", 45.0),
        ],
    },
    Core {
        name: "Cortex-M4F",
        triple: "thumbv7em-none-eabihf",
        routines: &[
            ("halfrt_f32_to_f16", ANY),
            ("halfrt_f16_to_f32", ANY),
            ("halfrt_f32_to_f16_array", 6.0),
            ("halfrt_f16_to_f32_array", 6.0),
            ("halfrt_f16_sqrt", 25.0),
        ],
    },
    Core {
        name: "AArch64",
        triple: "aarch64-unknown-linux-gnu",
        routines: &[
            ("__extendhfsf2", ANY),
            ("__truncsfhf2", 12.0),
            ("__truncdfhf2", ANY),
            ("__extendhftf2", 18.0),
            ("__trunctfhf2", 30.0),
            ("__floattihf", 35.0),
            ("__fixhfti", ANY),
            ("halfrt_f32_to_f16_array", 0.7),
            ("halfrt_f16_to_f32_array", 0.7),
        ],
    },
    Core { name: "RV32IMAC", triple: "riscv32imac-unknown-none-elf", routines: RISC_V },
    Core { name: "RV64GC", triple: "riscv64gc-unknown-linux-gnu", routines: RISC_V },
];

fn operation(name: &str) -> Operation {
    let mut forms = plain_forms().chain(arrays::PAIRS.map(arrays::operation));
    let form = forms.find(|form| name.trim_end_matches("_array") == format!("halfrt_{form}"));
    form.or(Routine::find(name).map(Operation::from)).expect(name)
}

/// Writes the tables of calls.c: N(0,1) values, and the oracle's results.
fn write_tables(operation: Operation, folder: &Path) {
    let (from, to) = (operation.argument(), operation.result());
    let inputs = timing::operands(&timing::values()[0][..=COUNT], operation);
    let bits = |&record| u128::from_le_bytes(record) & u128::MAX >> (128 - width(from));
    let inputs = Vec::from_iter(inputs.as_chunks().0.iter().map(bits));
    let right = inputs.windows(2).map(|pair| {
        let input = if operation.arity() == 2 { pair[1] << 16 | pair[0] } else { pair[0] };
        oracle::outcome(operation, Call::new(input, NearestEven)).bits
    });
    let right = Vec::from_iter(right);
    for (file, table, value) in [("inputs.inc", inputs, from), ("right.inc", right, to)] {
        let words = |bits: u128| (0..width(value) / 16).map(move |at| (bits >> (16 * at)) as u16);
        let text = table.into_iter().flat_map(words).map(|word| format!("{word},"));
        fs::write(folder.join(file), String::from_iter(text)).unwrap();
    }
}

/// qemu runs even a bare-metal archive in a Linux process, and logs each step with its function.
fn count(testbed: &Testbed, name: &str, archive: &Path, folder: &Path) -> f64 {
    let (operation, program, log) = (operation(name), folder.join("calls"), folder.join("log"));
    let [from, to] = [operation.argument(), operation.result()].map(|value| {
        let is_plain = name.starts_with("halfrt_") && value.is_16_bit();
        if is_plain { "uint16_t".into() } else { value.to_string() }
    });
    let mut link = testbed.clang(22).command();
    link.args([format!("-DSYMBOL=\"{name}\""), format!("-DFROM={from}"), format!("-DTO={to}")]);
    link.args([format!("-DCOUNT={COUNT}"), format!("-DARITY={}", operation.arity())]);
    link.args(name.ends_with("_array").then_some("-DARRAY")).arg("-I").arg(folder);
    link.args([
        "-static",
        "-nostdlib",
        "-fuse-ld=lld",
        "-fomit-frame-pointer",
        "-Wl,--gc-sections",
    ]);
    link.args(["benches/firmware/calls.c", "c-tests/probe/syscalls.c", "c-tests/personality.c"]);
    link.arg(archive);
    Compiler::link_proving(link.arg("-o").arg(&program), archive, &[name]);

    let mut qemu = Command::new(match testbed.platform().architecture() {
        Architecture::Arm => "qemu-arm".into(),
        _ => format!("qemu-{}", testbed.target().facts.arch),
    });
    run(qemu.args(["-singlestep", "-d", "exec,nochain", "-D"]).arg(&log).arg(&program));
    let log = fs::read_to_string(log).unwrap();
    let in_library = |line: &&str| !line.ends_with(" main") && !line.ends_with(" _start");
    log.lines().filter(in_library).count() as f64 / COUNT as f64
}

/// A core's rows of the table, and whether halfrt met its goals there.
pub fn report(core: &Core) -> (String, bool) {
    let testbed = Testbed::find(core.triple);
    let folder = scratch(&format!("bench-firmware/counts/{}", core.triple));
    let archives = [
        Some(library::archive_for(core.triple, Abi::Auto)),
        testbed.gcc_half.map(|_| testbed.cc("").runtime(&[])),
        Some(compiler_builtins_for(core.triple)),
    ];
    let (mut rows, mut met) = (String::new(), true);
    for &(name, allowed) in core.routines {
        write_tables(operation(name), &folder);
        let has_it = |archive: &&Path| objects::indexed(archive).iter().any(|has| has == name);
        let counts = archives.each_ref().map(|archive| {
            let archive = archive.as_deref().filter(has_it);
            archive.map_or(ANY, |archive| count(testbed, name, archive, &folder))
        });
        let [ours, libgcc, rust] = counts;
        let is_met = if allowed == ANY { ours < libgcc.min(rust) } else { ours <= allowed };
        let shown = [ours, libgcc, rust, allowed]
            .map(|count| if count == ANY { String::new() } else { format!("{count:.1}") });
        let verdict = if is_met { "" } else { " MISSED" };
        rows += &format!("| {} | `{name}` | {}{verdict} |\n", core.name, shown.join(" | "));
        met &= is_met;
    }
    (rows, met)
}
