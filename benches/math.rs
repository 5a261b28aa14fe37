//! The math part of `make bench`: halfrt beside CORE-MATH and LLVM libc, which are correctly rounded too, and
//! beside the detour through glibc's float functions, which is not.

use halfrt_abi::{MathFunction, MathMethod, Type, Value, math_functions};
use halfrt_test_kit::command::{run, scratch};
use halfrt_test_kit::timing::{self, Goal, geometric_mean};
use halfrt_test_kit::{library, toolchain::Compiler};
use std::path::{Path, PathBuf};
use std::{fs, process::Command, process::ExitCode};

/// The functions that are timed beside LLVM libc and the detour.
const COMMON: [&str; 10] =
    ["exp", "exp2", "log", "log2", "sin", "cos", "tanh", "atan", "sqrt", "floor"];
const ROUNDS: usize = 30;

/// The programs that time one function in one format.
struct Race {
    function: MathFunction,
    format: Type,
    folder: PathBuf,
    programs: Vec<PathBuf>,
    /// The least nanoseconds a call so far, for each program.
    times: Vec<f64>,
}

impl Race {
    fn new(title: &str, name: &str, format: Type) -> Self {
        let function = MathFunction::find(&format!("{name}f16")).unwrap();
        let (folder, value) = (
            scratch(&format!("bench-math/{title}/{name}-{}", format.name())),
            Value::Float(format),
        );
        fs::write(folder.join("inputs"), timing::encode(&timing::arguments(name), value, value))
            .unwrap();
        Self { function, format, folder, programs: Vec::new(), times: Vec::new() }
    }

    /// The command that links another entrant, which calls `symbol` with arguments of `c_type`.
    fn entrant(&mut self, compiler: &str, symbol: &str, c_type: &str) -> Command {
        self.programs.push(self.folder.join(format!("{symbol}-{}", self.programs.len())));
        self.times.push(f64::INFINITY);
        let mut link = Compiler::named(compiler).command();
        link.args([
            format!("-DFROM={c_type}"),
            format!("-DFROM_{c_type}"),
            format!("-DTO={c_type}"),
        ]);
        link.args([
            format!("-DARITY={}", self.function.parameters.len()),
            format!("-DSYMBOL=\"{symbol}\""),
        ]);
        link.args(["benches/scalar/calls.c", "-falign-loops=64", "-o"])
            .arg(self.programs.last().unwrap());
        link
    }

    /// A half's function is called by its standard name, and a bfloat16's by its plain form.
    fn with_halfrt(mut self) -> Self {
        let (symbol, c_type) = match self.format {
            Type::F16 => (self.function.standard_name().to_string(), "f16"),
            format => (self.function.plain_name(format).to_string(), "uint16_t"),
        };
        let archive = library::archive("ABI=auto");
        Compiler::link_proving(
            self.entrant("gcc-12", &symbol, c_type).arg(&archive),
            &archive,
            &[&symbol],
        );
        self
    }

    fn run_once(&mut self) {
        for (program, least) in self.programs.iter().zip(&mut self.times) {
            *least = least.min(timing::time(program, &self.folder.join("inputs"))[0][0]);
        }
    }

    /// The time of this entrant over that of the first.
    fn gain(&self, entrant: usize) -> f64 {
        self.times[entrant] / self.times[0]
    }
}

/// The sources in the `core-math-sys` crate, which cargo fetches.
fn core_math_sources() -> PathBuf {
    let manifest = scratch("core-math").join("Cargo.toml");
    let text = "[package]\nname = 'peer'\nedition = '2024'\n[lib]\npath = 'none.rs'\n\
                [dependencies]\ncore-math-sys = '=1.4.0'\n[workspace]\n";
    fs::write(&manifest, text).unwrap();
    let printed = run(Command::new(env!("CARGO"))
        .args(["metadata", "--quiet", "--format-version=1", "--manifest-path"])
        .arg(manifest));
    let metadata: serde_json::Value = serde_json::from_str(&printed).unwrap();
    let package =
        metadata["packages"].as_array().unwrap().iter().find(|one| one["name"] == "core-math-sys");
    Path::new(package.unwrap()["manifest_path"].as_str().unwrap()).with_file_name("vendor/src")
}

/// For each function, a race in half and then one in bfloat16.
fn with_core_math() -> Vec<Race> {
    let sources = core_math_sources();
    let is_timed = |function: &MathFunction| {
        function.method == MathMethod::Table && function.name != "logp1"
            || ["sqrt", "pow", "hypot", "atan2", "atan2pi"].contains(&function.name)
    };
    let races = |MathFunction { name, .. }| {
        let formats = [(Type::F16, "binary16", "f16"), (Type::Bf16, "binaryb16", "_bf16")];
        formats.map(|(format, folder, suffix)| {
            let mut race = Race::new("core-math", name, format).with_halfrt();
            let (gcc, object) = (Compiler::named("gcc-16"), race.folder.join("core-math.o"));
            let mut compile = gcc.command();
            compile.args([
                "-O3",
                "-w",
                "-march=x86-64-v3",
                "-frounding-math",
                "-falign-functions=64",
                "-c",
            ]);
            run(compile
                .arg(sources.join(format!("{folder}/{name}/{name}{suffix}.c")))
                .arg("-o")
                .arg(&object));
            run(race
                .entrant("gcc-12", &format!("cr_{name}{suffix}"), "f16")
                .args([object, gcc.runtime(&[])])
                .arg("-lm"));
            race
        })
    };
    math_functions().filter(is_timed).flat_map(races).collect()
}

fn report_core_math(races: &[Race]) -> [Goal; 2] {
    println!("\n### Math beside CORE-MATH, ns a call\n");
    println!(
        "| Function | Half | CORE-MATH | Gain | Bfloat16 | CORE-MATH | Gain |\n|---|--:|--:|--:|--:|--:|--:|"
    );
    let pairs = races.as_chunks::<2>().0;
    for pair in pairs {
        let cells = pair.each_ref().map(|race| {
            format!("{:.2} | {:.2} | {:.2}x", race.times[0], race.times[1], race.gain(1))
        });
        println!("| `{}` | {} |", pair[0].function.name, cells.join(" | "));
    }
    let [half, bfloat] = [0, 1].map(|format| {
        geometric_mean(&Vec::from_iter(pairs.iter().map(|pair| pair[format].gain(1))))
    });
    println!("| Geometric mean | | | {half:.2}x | | | {bfloat:.2}x |");
    let each = pairs
        .iter()
        .map(|[race, _]| (format!("`{}`", race.function.standard_name()), race.gain(1)));
    [
        Goal::at_least("Math: gain over CORE-MATH, geometric mean", half, 1.2),
        Goal::for_all("Math: gain over CORE-MATH", each, 0.5),
    ]
}

fn with_c_libraries(function: &str) -> Race {
    let libllvmlibc =
        run(Command::new("llvm-config-22").arg("--libdir")).trim().to_owned() + "/libllvmlibc.a";
    let (mut race, name) =
        (Race::new("libraries", function, Type::F16).with_halfrt(), format!("{function}f16"));
    // The rest of that library must not displace glibc.
    let object = race.folder.join("llvm-libc.o");
    run(Command::new("ld.lld-22").args(["-r", "-u", &name, &libllvmlibc, "-o"]).arg(&object));
    run(race.entrant("gcc-12", &name, "f16").arg(object));
    let detour = format!("-DDETOUR={function}f");
    run(race.entrant("gcc-12", &name, "f16").args([&detour, "-mf16c", "-fno-builtin", "-lm"]));
    race
}

fn report_c_libraries(races: &[Race; COMMON.len()]) -> [Goal; 2] {
    println!("\n### Math beside C libraries, ns a call\n");
    println!(
        "| Function | halfrt | LLVM libc 22 | Detour | Gain | Gain on the detour |\n|---|--:|--:|--:|--:|--:|"
    );
    for race in races {
        let times = Vec::from_iter(race.times.iter().map(|time| format!("{time:.2}"))).join(" | ");
        println!(
            "| `{}` | {times} | {:.1}x | {:.1}x |",
            race.function.standard_name(),
            race.gain(1),
            race.gain(2)
        );
    }
    let [on_libc, on_detour] =
        [1, 2].map(|peer| geometric_mean(&races.each_ref().map(|race| race.gain(peer))));
    [
        Goal::at_least("Math: gain over LLVM libc, geometric mean", on_libc, 4.0),
        Goal::at_least("Math: gain over the detour, geometric mean", on_detour, 1.0),
    ]
}

/// A loop of `halfrt_f16_exp`, then `b[i] = expf16(a[i])` with the header.
fn users_loop(compiler: &str) -> Race {
    let (mut race, archive) = (Race::new(compiler, "exp", Type::F16), library::archive("ABI=auto"));
    run(race.entrant(compiler, "halfrt_f16_exp", "uint16_t").arg(&archive));
    run(race.entrant(compiler, "expf16", "f16").arg("-DIN_HEADER=expf16").arg(&archive));
    race
}

fn main() -> ExitCode {
    let compilers = ["gcc-12", "gcc-16", "clang-22"];
    let (mut core_math, mut libraries, mut loops) =
        (with_core_math(), COMMON.map(with_c_libraries), compilers.map(users_loop));
    // A busy spell of the machine can last seconds, so each program's rounds are spread over the whole run.
    for _ in 0..ROUNDS {
        core_math.iter_mut().chain(&mut libraries).chain(&mut loops).for_each(Race::run_once);
    }
    let mut goals = Vec::from(report_core_math(&core_math));
    goals.extend(report_c_libraries(&libraries));
    goals.extend(compilers.iter().zip(&loops).map(|(compiler, race)| {
        let what =
            format!("Math: time of a loop of `expf16` over one of `halfrt_f16_exp`, {compiler}");
        Goal::at_most(&what, race.gain(1), 1.2)
    }));
    timing::report(&goals)
}
