//! Executed instructions of the arithmetic and the sums, beside the compiler's own operators.

use halfrt_abi::{Type, Value};
use halfrt_test_kit::command::{root, run, scratch};
use halfrt_test_kit::testbed::Testbed;
use halfrt_test_kit::toolchain::{Compiler, compiler_builtins_for};
use halfrt_test_kit::{firmware, library, probe::launch, timing};
use std::path::{Path, PathBuf};
use std::{fs, process::Command};

// As in arithmetic.c and filter.c.
const CALLS: f64 = 128.0;
const TERMS: usize = 1024;
const TAPS: f64 = 32.0;

const OPERATIONS: [&str; 7] = ["add", "sub", "mul", "div", "sqrt", "fma", "dot"];
const ANY: f64 = f64::INFINITY;

struct Core {
    name: &'static str,
    triple: &'static str,
    /// The most instructions for each of `OPERATIONS` on halves.
    goals: [f64; 7],
}

const M4F: &str = "thumbv7em-none-eabihf";
#[rustfmt::skip]
const CORES: [Core; 4] = [
    Core { name: "Cortex-M0", triple: "thumbv6m-none-eabi", goals: [ANY, ANY, ANY, 105.0, 125.0, 135.0, 70.0] },
    Core { name: "Cortex-M4, soft-float", triple: "thumbv7em-none-eabi", goals: [ANY, ANY, ANY, 42.0, 80.0, 100.0, 40.0] },
    Core { name: "RV32IMC", triple: "riscv32imc-unknown-none-elf", goals: [ANY, ANY, ANY, 47.0, 90.0, 110.0, 47.0] },
    Core { name: "Cortex-M4F", triple: M4F, goals: [ANY, ANY, ANY, 16.0, 14.0, 50.0, 40.0] },
];

/// A line of C, and what to divide its count by.
type Step = (String, f64);

/// The count of each step. `link` has the compiler, the start-up code and the libraries.
fn counts(mut link: Command, runner: &str, steps: &[Step], folder: &Path) -> Vec<f64> {
    for format in [Type::F16, Type::Bf16] {
        let value = Value::Float(format);
        let records = timing::encode(&timing::values()[0][..TERMS + 2], value, value);
        let words =
            records.as_chunks().0.iter().map(|&one| format!("{},", u128::from_le_bytes(one)));
        fs::write(folder.join(format!("{}.inc", format.name())), String::from_iter(words)).unwrap();
    }
    let lines = steps.iter().map(|(line, _)| format!("{line}; mark();\n"));
    fs::write(folder.join("steps.inc"), String::from_iter(lines)).unwrap();
    let (program, log) = (folder.join("program"), folder.join("log"));
    link.args([
        "-static",
        "-nostdlib",
        "-fuse-ld=lld",
        "-fomit-frame-pointer",
        "-ffunction-sections",
    ]);
    link.args(["-Wl,--gc-sections", "benches/firmware/arithmetic.c", "examples/filter.c", "-I"]);
    run(link.arg(folder).arg("-o").arg(&program));
    let (qemu, rest) = runner.split_once(' ').unwrap_or((runner, ""));
    run(&mut launch(
        &format!("{qemu} -singlestep -d exec,nochain -D {} {rest}", log.display()),
        &program,
    ));
    let trace = fs::read_to_string(&log).unwrap();
    fs::remove_file(log).unwrap();
    let executed = Vec::from_iter(
        trace.lines().filter(|line| line.starts_with("Trace") && !line.ends_with(" main")),
    );
    let parts =
        executed.split(|line| line.ends_with(" mark")).skip(1).filter(|part| !part.is_empty());
    let counts =
        Vec::from_iter(parts.zip(steps).map(|(part, (_, count))| part.len() as f64 / count));
    assert_eq!(counts.len(), steps.len());
    counts
}

/// The same for a Linux process on a testbed's core, with the compiler's helpers for floats.
fn counts_on(testbed: &Testbed, more: &[PathBuf], steps: &[Step], name: &str) -> Vec<f64> {
    let (helpers, qemu) = match testbed.is_riscv() {
        true => (compiler_builtins_for(testbed.triple), "qemu-riscv32"),
        false => (testbed.cc("").runtime(&[]), "qemu-arm"),
    };
    let mut link = testbed.clang(22).command();
    link.args(["c-tests/probe/syscalls.c", "c-tests/personality.c"]);
    link.arg(library::archive_for(testbed.triple, halfrt_abi::Abi::Auto)).args(more).arg(helpers);
    counts(link, qemu, steps, &scratch(&format!("bench-firmware/{name}/{}", testbed.triple)))
}

fn step(function: &str, format: &str, operation: &str) -> Step {
    let (bits, call) = (format!("{format}_in.bits"), format!("{function}_{format}_{operation}"));
    let arguments = match operation {
        "dot" => return (format!("result = {call}({bits}, {bits} + 1, TERMS)"), TERMS as f64),
        "sum" => return (format!("result = {call}({bits}, TERMS)"), TERMS as f64),
        "sqrt" => "x[0] & 0x7fff",
        "fma" => "x[0], x[1], x[2]",
        _ => "x[0], x[1]",
    };
    (format!("EACH(bits, {bits}, {call}({arguments}))"), CALLS)
}

fn verdict(is_met: bool) -> &'static str {
    if is_met { "" } else { " MISSED" }
}

fn operations(core: &Core) -> (String, bool) {
    let testbed = Testbed::find(core.triple);
    let (mut rows, mut met) = (String::new(), true);
    for format in ["f16", "bf16"] {
        let operator = |name| {
            (format!("EACH({format}, {format}_in.values, {format}_{name}(x[0], x[1]))"), CALLS)
        };
        let ours = OPERATIONS.map(|operation| step("halfrt", format, operation));
        let steps = Vec::from_iter(ours.into_iter().chain(OPERATIONS[..4].iter().map(operator)));
        let counts = counts_on(testbed, &[], &steps, "operations");
        let (ours, operators) = counts.split_at(OPERATIONS.len());
        rows += &format!("| {} | {format} |", core.name);
        for (index, (&count, goal)) in ours.iter().zip(core.goals).enumerate() {
            let operator = operators.get(index);
            let goal = match operator {
                Some(_) if format == "bf16" && core.triple == M4F => 35.0,
                _ if format == "bf16" => 1.2 * goal,
                _ => goal,
            };
            let is_met = count <= goal
                && (core.triple == M4F || operator.is_none_or(|&theirs| count <= theirs));
            let beside = operator.map(|theirs| format!(" ({theirs:.0})")).unwrap_or_default();
            rows += &format!(" {count:.1}{beside}{} |", verdict(is_met));
            met &= is_met;
        }
        rows += "\n";
    }
    (rows, met)
}

fn filter(core: &Core) -> (String, bool) {
    let steps = [("operators", "values"), ("functions", "bits"), ("dot_product", "bits")].map(|(way, field)| {
        (format!("for (int i = 0; i < 8; i++) by_{way}(f16_in.{field}, f16_in.{field} + 32 * (i + 1))"), 8.0 * TAPS)
    });
    let counts = counts_on(Testbed::find(core.triple), &[], &steps, "filter");
    let cells = String::from_iter(counts.iter().map(|count| format!(" {count:.0} |")));
    (format!("| {} |{cells}\n", core.name), true)
}

/// Each core's name, its settings, Clang's flags, its board, and the most instructions for an element of
/// an array and for a division.
const NAMED: [(&str, &str, &str, &str, [f64; 2]); 2] = [
    (
        "Cortex-M33, softfp",
        "TARGET=thumbv8m.main-none-eabi CPU=cortex-m33",
        "-mcpu=cortex-m33 -mfloat-abi=softfp -Tcortex-m33.ld",
        "mps2-an505",
        [6.0, 25.0],
    ),
    (
        "Cortex-M55",
        "TARGET=thumbv8m.main-none-eabihf CPU=cortex-m55",
        "-mcpu=cortex-m55 -mfloat-abi=hard -Tcortex-m.ld",
        "mps3-an547",
        [1.5, 25.0],
    ),
];

fn named_core(
    &(name, settings, flags, board, [element, division]): &(&str, &str, &str, &str, [f64; 2]),
) -> (String, bool) {
    let testbed = Testbed::find("thumbv8m.main-none-eabi");
    let mut link = testbed.clang(22).with_flags(flags).command();
    link.args(["-Lexamples/firmware", "examples/firmware/board.c"]).arg(library::archive(settings));
    let steps = [
        ("halfrt_f16_to_f32_array(floats, f16_in.bits, TERMS)".into(), TERMS as f64),
        ("halfrt_f32_to_f16_array(halves, floats, TERMS, 0)".into(), TERMS as f64),
        step("halfrt", "f16", "div"),
    ];
    let runner = format!("qemu-system-arm -M {board} -nographic -semihosting -kernel");
    let counts = counts(link, &runner, &steps, &scratch(&format!("bench-firmware/{board}")));
    let met = counts.iter().zip([element, element, division]).all(|(&count, goal)| count <= goal);
    let cells = String::from_iter(counts.iter().map(|count| format!(" {count:.2} |")));
    (format!("| {name}{} |{cells}\n", verdict(met)), met)
}

/// Rust's operators beside those of the `half` crate. They must not lose, but for the sum, which is exact.
fn rust() -> bool {
    let folder = library::build_folder("rust-operators");
    let mut cargo = Command::new(env!("CARGO"));
    cargo.current_dir(root().join("benches/firmware/rust"));
    cargo.args(["build", "--locked", "--release", "--target", M4F, "--target-dir"]).arg(&folder);
    let libraries = run(Command::new("rustc").args(["--print=target-libdir", "--target", M4F]));
    if !Path::new(libraries.trim()).exists() {
        cargo.env("RUSTC_BOOTSTRAP", "1").arg("-Zbuild-std=core");
    }
    run(&mut cargo);
    let names = ["add", "div", "sum"];
    let steps = Vec::from_iter(
        names.iter().flat_map(|name| ["rust", "half"].map(|side| step(side, "f16", name))),
    );
    let operators = folder.join(M4F).join("release/liboperators.a");
    let counts = counts_on(Testbed::find(M4F), &[operators], &steps, "rust");
    println!("\n| Rust on a Cortex-M4F | halfrt | `half` |\n|---|--:|--:|");
    let row = |(name, &[ours, theirs]): (&str, &[f64; 2])| {
        let is_met = ours <= if name == "sum" { 40.0 } else { theirs };
        println!("| {name} | {ours:.1} | {theirs:.1}{} |", verdict(is_met));
        is_met
    };
    Vec::from_iter(names.into_iter().zip(counts.as_chunks().0).map(row)) == [true; 3]
}

/// `halfrt::half` beside GCC's `_Float16`, which only its C has. Both use halfrt's conversions.
fn half_type() -> bool {
    println!("\n| A loop of sums, for each | `halfrt::half` | `_Float16` |\n|---|--:|--:|");
    let row = |(core, goal, reached): (&Core, f64, f64)| {
        let (testbed, folder) =
            (Testbed::find(core.triple), scratch("bench-firmware/half-objects"));
        let cc = Compiler::cross(&testbed.cc.replace("-ffreestanding", ""))
            .with_flags("-mfp16-format=ieee");
        let in_c = ["-xc", "-DNAME=sums_of_float16s", "-DHALF=_Float16"];
        let objects = [
            cc.compile(
                "benches/firmware/half.cpp",
                &["-std=c++17", "-fno-exceptions"],
                folder.join("cpp.o"),
            ),
            cc.compile("benches/firmware/sums.h", &in_c, folder.join("c.o")),
        ];
        let steps = ["halves", "float16s"]
            .map(|kind| (format!("sums_of_{kind}(halves, f16_in.bits, TERMS)"), TERMS as f64));
        let [ours, theirs] = counts_on(testbed, &objects, &steps, "half")[..] else {
            unreachable!()
        };
        println!("| {} | {ours:.1} | {theirs:.1}{} |", core.name, verdict(theirs >= goal * ours));
        theirs >= reached * ours
    };
    // The Cortex-M0 is short of its goal. Its row says so, and the run fails if it falls further behind.
    [(&CORES[0], 1.7, 1.54), (&CORES[3], 1.0 / 1.2, 1.0 / 1.2)].map(row) == [true; 2]
}

/// The flash of all eight sums together, and the stack of the deepest.
fn footprint() -> bool {
    let testbed = Testbed::find(CORES[0].triple);
    let archive = library::archive_for(testbed.triple, halfrt_abi::Abi::Auto);
    let names = ["f16", "bf16"].map(|format| {
        ["dot", "dot_f32", "sum", "sum_f32"].map(|name| format!("halfrt_{format}_{name}"))
    });
    let names = Vec::from_iter(names.as_flattened().iter().map(String::as_str));
    let folder = scratch("bench-firmware/sums");
    let flash =
        firmware::footprint(&firmware::link_only(testbed, &[&archive], &names, &folder)).flash;

    let mut link = testbed.cc("-nostdlib").command();
    link.args(testbed.image_arguments()).arg("benches/firmware/stack.c").arg(archive);
    run(link.arg("-o").arg(folder.join("image")));
    let words =
        halfrt_test_kit::command::output(&mut launch(&testbed.launcher(), &folder.join("image")));
    let stack = 4 * words.status.code().unwrap();
    let is_met = flash <= 1536 && (1..=256).contains(&stack);
    println!(
        "\nThe sums on a Cortex-M0: {flash} bytes of flash, and {stack} of stack{}",
        verdict(is_met)
    );
    is_met
}

/// Prints the tables, and says whether halfrt met its goals.
pub fn report() -> bool {
    println!(
        "\n| Core | Format | {} |\n|---|---|{}",
        OPERATIONS.join(" | "),
        "--:|".repeat(OPERATIONS.len())
    );
    let mut met = crate::print_rows(&CORES, operations);
    println!(
        "\n| A filter, for each tap | By operators | By functions | By the dot product |\n|---|--:|--:|--:|"
    );
    met &= crate::print_rows(&CORES, filter);
    println!("\n| Core | Half to float | Float to half | Divide |\n|---|--:|--:|--:|");
    met &= crate::print_rows(&NAMED, named_core);
    met & rust() & half_type() & footprint()
}
