//! The part of `make bench` that times loops as compilers build them, and the sums that can replace one.

use halfrt_test_kit::command::{run, scratch};
use halfrt_test_kit::library::{self, pkg_config};
use halfrt_test_kit::timing::{self, COUNT, Goal, geometric_mean, least};
use halfrt_test_kit::toolchain::{Compiler, compiler_builtins};
use std::collections::BTreeMap;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};

const ROUNDS: usize = 7;
const COMPILERS: [&str; 3] = ["gcc-12", "gcc-16", "clang-22"];
const LOOPS: [&str; 6] = ["widen", "narrow", "add", "axpy", "ReLU", "dot"];
const NAMED_CALLS: [&str; 2] = ["extendbfsf2", "unordhf2"];
const IN_CACHE: usize = 4096;

/// Nanoseconds an element, by the name of the loop.
type Times = BTreeMap<String, f64>;

/// The least time of each loop of each program. The programs take turns.
fn time<const N: usize>(
    programs: &[PathBuf; N],
    arguments: &[String],
    inputs: &Path,
) -> [Times; N] {
    let mut all = [const { Times::new() }; N];
    for _ in 0..ROUNDS {
        for (times, program) in all.iter_mut().zip(programs) {
            let printed =
                run(Command::new(program).args(arguments).stdin(File::open(inputs).unwrap()));
            for (name, time) in printed.lines().map(|line| line.split_once(' ').unwrap()) {
                let best = times.entry(name.into()).or_insert(f64::INFINITY);
                *best = best.min(time.parse().unwrap());
            }
        }
    }
    all
}

fn compile(compiler: &str, source: &str, program: &Path) -> Command {
    let mut cc = Compiler::named(compiler).command();
    cc.arg(format!("-DCOUNT={COUNT}")).args([source, "-falign-loops=64", "-o"]).arg(program);
    cc
}

fn link_with_halfrt(mut link: Command, settings: &str, called: &str) {
    let archive = library::archive(settings);
    link.arg("-DWITH_HALFRT")
        .args(pkg_config(&archive, "--cflags"))
        .args(pkg_config(&archive, "--libs"));
    Compiler::link_proving(&mut link, &archive, &[called]);
}

/// With halfrt, and then with the fastest of the other runtimes for each loop.
fn compiled_by(compiler: &str, folder: &Path, inputs: &Path) -> [Times; 2] {
    let source = "benches/compiled/loops.c";
    let programs = ["halfrt", "libgcc", "compiler-rt"]
        .map(|runtime| folder.join(format!("{compiler}-{runtime}")));
    link_with_halfrt(compile(compiler, source, &programs[0]), "ABI=auto", "__truncsfhf2");
    // GCC has its own libgcc, and Clang takes the newest. The later archives supply what the first lacks.
    let libgcc =
        Compiler::named(if compiler == "gcc-12" { compiler } else { "gcc-16" }).runtime(&[]);
    let compiler_rt = Compiler::named("clang-22").runtime(&["--rtlib=compiler-rt"]);
    let second = if compiler.starts_with("clang") { &compiler_rt } else { &libgcc };
    for (program, runtime) in programs[1..].iter().zip([&libgcc, second]) {
        let mut link = compile(compiler, source, program);
        link.args([runtime, &compiler_builtins(), &compiler_rt]).arg("c-tests/personality.c");
        Compiler::link_proving(&mut link, runtime, &["__truncsfhf2"]);
    }
    let [ours, mut theirs, others] = time(&programs, &[], inputs);
    theirs.iter_mut().for_each(|(name, time)| *time = time.min(others[name]));
    [ours, theirs]
}

/// `compiled` is the time of a term in the quickest compiled dot product.
fn sums(folder: &Path, inputs: &Path, compiled: f64) -> [Goal; 2] {
    let programs = library::CODE_PATHS.map(|settings| {
        let program = folder.join(settings);
        link_with_halfrt(
            compile("gcc-12", "benches/compiled/sums.c", &program),
            settings,
            "halfrt_f16_dot_f32",
        );
        program
    });
    let lengths = [32, 100, IN_CACHE, COUNT];
    let times = lengths.map(|length| time(&programs, &[length.to_string()], inputs));
    let [vectors, integers] = &times[2];
    let heads = lengths.map(|length| length.to_string()).join(" | ");
    println!(
        "\n### Sums, ns a term\n\n| Terms | {heads} | {IN_CACHE}, in integers |\n|---|{}",
        "--:|".repeat(5)
    );
    for name in vectors.keys() {
        let figures = times.each_ref().map(|[ours, _]| format!("{:.3}", ours[name])).join(" | ");
        println!("| {name} | {figures} | {:.3} |", integers[name]);
    }
    let awkward = ["f16_dot_cancelling", "bf16_dot_spread"];
    let limit = |name: &str| (name.into(), (integers[name] + vectors["bf16_dot"]) / vectors[name]);
    [
        Goal::at_least(
            "The dot product of halves over the compiled loop",
            compiled / vectors["f16_dot"],
            15.0,
        ),
        Goal::for_all(
            "Awkward terms, over the integer kernel and one pass",
            awkward.map(limit),
            1.0,
        ),
    ]
}

/// `halfrt::half` beside the compiler's own type, whose calls go to halfrt too.
fn half_type(folder: &Path, inputs: &Path) -> [Goal; 2] {
    let builds =
        ["g++-12", "g++-16"].map(|compiler| ["-march=x86-64", "-mf16c"].map(|cpu| (compiler, cpu)));
    let programs: [_; 4] = std::array::from_fn(|index| {
        let ((compiler, cpu), program) =
            (builds.as_flattened()[index], folder.join(format!("half-{index}")));
        let mut link = compile(compiler, "benches/compiled/half.cpp", &program);
        link.args([cpu, "-std=c++17"]);
        link_with_halfrt(link, "ABI=auto", "halfrt_f32_to_f16_array");
        program
    });
    println!(
        "\n### A loop of sums in C++, ns an element\n\n| Build | `halfrt::half` | `_Float16` |\n|---|--:|--:|"
    );
    let row = |((compiler, cpu), times): (&(&str, &str), Times)| {
        println!("| {compiler} {cpu} | {:.2} | {:.2} |", times["half"], times["_Float16"]);
        (compiler.to_string(), times["_Float16"] / times["half"])
    };
    let gains =
        Vec::from_iter(builds.as_flattened().iter().zip(time(&programs, &[], inputs)).map(row));
    [
        Goal::for_all("`halfrt::half` over `_Float16`", gains.iter().step_by(2).cloned(), 3.0),
        Goal::for_all("The same with F16C", gains.iter().skip(1).step_by(2).cloned(), 0.84),
    ]
}

fn main() -> ExitCode {
    let folder = scratch("bench-compiled");
    let (inputs, [normal, ..]) = (folder.join("inputs"), timing::values());
    fs::write(&inputs, Vec::from_iter(normal.iter().flat_map(|&x| (x as f32).to_ne_bytes())))
        .unwrap();
    let times = COMPILERS.map(|compiler| compiled_by(compiler, &folder, &inputs));

    println!("\n### Compiled loops, ns an element with halfrt, and its gain\n");
    println!("| Loop | {} |\n|---|--:|--:|--:|", COMPILERS.join(" | "));
    for name in times[0][0].keys() {
        let cell =
            |[ours, theirs]: &[Times; 2]| match theirs.get(name.trim_end_matches("_in_blocks")) {
                Some(peer) => format!("{:.2}, {:.1}x", ours[name], peer / ours[name]),
                None => format!("{:.2}", ours[name]),
            };
        println!("| {name} | {} |", times.each_ref().map(cell).join(" | "));
    }
    let gains = |names: &[&str]| {
        let of_compiler = |(compiler, [ours, theirs]): (&&str, &[Times; 2])| {
            Vec::from_iter(
                names
                    .iter()
                    .map(|&name| (format!("{name}, {compiler}"), theirs[name] / ours[name])),
            )
        };
        Vec::from_iter(COMPILERS.iter().zip(&times).flat_map(of_compiler))
    };
    let mean = geometric_mean(&Vec::from_iter(gains(&LOOPS).into_iter().map(|(_, gain)| gain)));
    let typed =
        times.iter().map(|[ours, _]| ours["exp_of_half"] / ours["exp_of_bits"]).fold(0.0, f64::max);
    let mut goals = vec![
        Goal::at_least("Compiled loops, geometric mean", mean, 2.0),
        Goal::for_all("Compiled loops", gains(&LOOPS), 1.0),
        Goal::for_all("Loops of named calls", gains(&NAMED_CALLS), 0.7),
        Goal::at_most("Time of `expf16` over that of `halfrt_f16_exp`", typed, 1.2),
    ];
    goals.extend(sums(&folder, &inputs, least(&times.each_ref().map(|[ours, _]| ours["dot"]))));
    goals.extend(half_type(&folder, &inputs));
    timing::report(&goals)
}
