//! The math part of `make bench`: halfrt beside LLVM libc, and beside the detour through glibc's float
//! functions, which is not correctly rounded.

use halfrt_abi::{Type, Value};
use halfrt_test_kit::command::{run, scratch};
use halfrt_test_kit::timing::{self, Goal, geometric_mean, median};
use halfrt_test_kit::{library, toolchain::Compiler};
use std::path::{Path, PathBuf};
use std::{fs, process::Command, process::ExitCode};

const FUNCTIONS: [&str; 10] =
    ["exp", "exp2", "log", "log2", "sin", "cos", "tanh", "atan", "sqrt", "floor"];
const ROUNDS: usize = 21;

/// Programs that call halfrt, LLVM libc and the detour.
fn programs(function: &str, folder: &Path) -> [PathBuf; 3] {
    let programs =
        ["halfrt", "llvm-libc", "detour"].map(|name| folder.join(format!("{function}-{name}")));
    let (name, object) = (format!("{function}f16"), folder.join("llvm-libc.o"));
    let link = |program: &Path| {
        let mut link = Compiler::named("gcc-12").command();
        link.args([
            "-DFROM=f16",
            "-DFROM_f16",
            "-DTO=f16",
            "-DARITY=1",
            &format!("-DSYMBOL=\"{name}\""),
        ]);
        link.args(["benches/scalar/calls.c", "-falign-loops=64", "-o"]).arg(program);
        link
    };
    let archive = library::archive("ABI=auto");
    Compiler::link_proving(link(&programs[0]).arg(&archive), &archive, &[&name]);
    // The rest of that library must not displace glibc.
    let libllvmlibc =
        run(Command::new("llvm-config-22").arg("--libdir")).trim().to_owned() + "/libllvmlibc.a";
    run(Command::new("ld.lld-22").args(["-r", "-u", &name, &libllvmlibc, "-o"]).arg(&object));
    run(link(&programs[1]).arg(object));
    run(link(&programs[2]).args([
        &format!("-DDETOUR={function}f"),
        "-mf16c",
        "-fno-builtin",
        "-lm",
    ]));
    programs
}

fn main() -> ExitCode {
    let (folder, [normal, ..]) = (scratch("bench-math"), timing::values());
    println!(
        "\n### Math, ns a call\n\n| Function | halfrt | LLVM libc 22 | Detour | Gain | Gain on the detour |"
    );
    println!("|---|--:|--:|--:|--:|--:|");
    let gains = FUNCTIONS.map(|function| {
        let is_positive = ["log", "log2", "sqrt"].contains(&function);
        let values = Vec::from_iter(normal.iter().map(|&x| if is_positive { x.abs() } else { x }));
        let (half, inputs) = (Value::Float(Type::F16), folder.join("inputs"));
        fs::write(&inputs, timing::encode(&values, half, half)).unwrap();
        let programs = programs(function, &folder);
        let rounds = [(); ROUNDS]
            .map(|()| programs.each_ref().map(|program| timing::time(program, &inputs)[0][0]));
        let [ours, libc, detour] =
            [0, 1, 2].map(|index| median(&mut rounds.map(|round| round[index])));
        let gains = [libc / ours, detour / ours];
        println!(
            "| `{function}f16` | {ours:.2} | {libc:.2} | {detour:.2} | {:.1}x | {:.1}x |",
            gains[0], gains[1]
        );
        gains
    });
    let [on_libc, on_detour] = [0, 1].map(|peer| geometric_mean(&gains.map(|gains| gains[peer])));
    timing::report(&[
        Goal::at_least("Math: gain over LLVM libc, geometric mean", on_libc, 4.0),
        Goal::at_least("Math: gain over the detour, geometric mean", on_detour, 1.0),
    ])
}
