//! The math functions of one argument: executed instructions beside newlib's float functions, and flash.

use halfrt_abi::{Abi, Architecture, MathFunction, MathMethod, Type, Value, math_functions};
use halfrt_test_kit::command::{run, scratch};
use halfrt_test_kit::timing::{self, geometric_mean};
use halfrt_test_kit::{firmware, library, testbed::Testbed};
use std::{fs, path::Path, process::Command};

/// newlib takes thousands of instructions on a Cortex-M0, and qemu logs a line for each.
const COUNT: usize = 48;
const MOST_FLASH: u64 = 3 * 1024;

/// Each core's name, its triple, and the least gain over newlib if that is installed for it.
const CORES: [(&str, &str, Option<f64>); 3] = [
    ("Cortex-M4F", "thumbv7em-none-eabihf", Some(1.3)),
    ("Cortex-M0", "thumbv6m-none-eabi", Some(20.0)),
    ("RV32IMC", "riscv32imc-unknown-none-elf", None),
];

fn functions() -> impl Iterator<Item = MathFunction> {
    math_functions()
        .filter(|function| function.method == MathMethod::Table && function.name != "logp1")
}

/// newlib lacks most of those that C23 added.
fn is_in_newlib(function: &MathFunction) -> bool {
    let is_new =
        ["pi", "p1", "2m1", "10m1", "rsqrt"].iter().any(|end| function.name.ends_with(end));
    !is_new
}

/// A line of functions.inc.
fn line(kind: &str, symbol: impl ToString, function: &MathFunction, format: Type) -> String {
    let value = Value::Float(format);
    let [normal, ..] = timing::values();
    let arguments = normal.into_iter().take(COUNT).map(timing::into_domain(function.name));
    let records = timing::encode(&Vec::from_iter(arguments), value, value);
    let inputs =
        records.as_chunks().0.iter().map(|&record| u128::from_le_bytes(record).to_string());
    format!("{kind}({}, {})\n", symbol.to_string(), Vec::from_iter(inputs).join(", "))
}

/// The instructions of a call, for each of `lines`.
fn counts(testbed: &Testbed, lines: impl Iterator<Item = String>, folder: &Path) -> Vec<f64> {
    fs::write(folder.join("functions.inc"), String::from_iter(lines)).unwrap();
    let (program, log) = (folder.join("math"), folder.join("log"));
    let is_arm = testbed.is(Architecture::Arm);
    let mut link = match is_arm {
        true => testbed.cc("-mfp16-format=ieee -nostartfiles").command(),
        false => testbed.clang(22).command(),
    };
    link.args(["-static", "-fno-builtin", "-fomit-frame-pointer", "-Wl,--gc-sections", "-I"])
        .arg(folder);
    link.args(["benches/firmware/math.c", "c-tests/probe/syscalls.c"])
        .arg(library::archive_for(testbed.triple, Abi::Auto));
    run(link
        .args(if is_arm { ["-lm", "-lc"] } else { ["-nostdlib", "-fuse-ld=lld"] })
        .arg("-o")
        .arg(&program));
    let mut qemu = Command::new(if is_arm { "qemu-arm" } else { "qemu-riscv32" });
    run(qemu.args(["-singlestep", "-d", "exec,nochain", "-D"]).arg(&log).arg(&program));
    let steps = fs::read_to_string(&log).unwrap();
    fs::remove_file(log).unwrap();
    let in_library = |line: &&str| !line.ends_with(" main") && !line.ends_with(" _start");
    let steps = Vec::from_iter(steps.lines().filter(in_library));
    let parts =
        steps.split_inclusive(|line| line.ends_with(" mark")).filter(|part| part.len() > COUNT);
    parts.map(|part| (part.len() - 1) as f64 / COUNT as f64).collect()
}

fn flash(testbed: &Testbed, function: &MathFunction, format: Type, folder: &Path) -> u64 {
    // With no other library in the link, this also shows that the function calls no helper.
    let (archive, name) =
        (library::archive_for(testbed.triple, Abi::Auto), function.plain_name(format).to_string());
    firmware::footprint(&firmware::link_only(testbed, &[&archive], &[&name], folder)).flash
}

fn core(&(name, triple, goal): &(&str, &str, Option<f64>)) -> (String, bool) {
    let (testbed, folder) =
        (Testbed::find(triple), scratch(&format!("bench-firmware/math/{triple}")));
    let (mut rows, mut met) = (String::new(), true);
    for format in [Type::F16, Type::Bf16] {
        let ours = counts(
            testbed,
            functions().map(|f| line("OURS", f.plain_name(format), &f, format)),
            &folder,
        );
        assert_eq!(ours.len(), functions().count());
        let (most, slowest) =
            ours.iter().zip(functions()).max_by(|a, b| a.0.total_cmp(b.0)).unwrap();
        let sizes =
            Vec::from_iter(functions().map(|f| (flash(testbed, &f, format, &folder), f.name)));
        let (least_flash, (most_flash, largest)) =
            (sizes.iter().min().unwrap().0, *sizes.iter().max().unwrap());
        let mut is_met = most_flash <= MOST_FLASH;
        let mut beside = " | ".to_owned();
        if let (Some(goal), Type::F16) = (goal, format) {
            let lines = functions()
                .filter(is_in_newlib)
                .map(|f| line("NEWLIBS", format!("{}f", f.name), &f, format));
            let theirs = counts(testbed, lines, &folder);
            let shared = ours.iter().zip(functions()).filter(|(_, f)| is_in_newlib(f));
            let gain = geometric_mean(&Vec::from_iter(
                shared.zip(&theirs).map(|((ours, _), theirs)| theirs / ours),
            ));
            beside = format!("{:.0} | {gain:.2}x, goal {goal}x", geometric_mean(&theirs));
            is_met &= gain >= goal;
        }
        rows += &format!(
            "| {name} | {} | {:.0} | `{}`, {most:.0} | {beside} | {least_flash} to {most_flash}, `{largest}`{} |\n",
            format.name(),
            geometric_mean(&ours),
            slowest.name,
            if is_met { "" } else { " MISSED" },
        );
        met &= is_met;
    }
    (rows, met)
}

/// Prints the table, and says whether halfrt met its goals.
pub fn report() -> bool {
    println!(
        "\n| Core | Format | Math, geometric mean | Slowest | newlib | Gain | Flash |\n|---|---|--:|---|--:|---|---|"
    );
    crate::print_rows(&CORES, core)
}
