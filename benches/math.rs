//! The math part of `make bench`: halfrt beside CORE-MATH and LLVM libc, which are correctly rounded too, and
//! beside the detour through glibc's float functions, which is not.

use halfrt_abi::{MathFunction, MathMethod, Type, Value, math_functions};
use halfrt_test_kit::command::{run, scratch};
use halfrt_test_kit::timing::{self, Goal, geometric_mean, least};
use halfrt_test_kit::{library, toolchain::Compiler};
use std::path::{Path, PathBuf};
use std::{fs, process::Command, process::ExitCode};

/// The functions that are timed beside LLVM libc and the detour.
const COMMON: [&str; 10] =
    ["exp", "exp2", "log", "log2", "sin", "cos", "tanh", "atan", "sqrt", "floor"];
const ROUNDS: usize = 40;

/// The programs that time one function in one format.
struct Race {
    function: MathFunction,
    format: Type,
    folder: PathBuf,
    programs: Vec<PathBuf>,
}

impl Race {
    fn new(name: &str, format: Type) -> Self {
        let function = MathFunction::find(&format!("{name}f16")).unwrap();
        Self { function, format, folder: scratch("bench-math"), programs: Vec::new() }
    }

    /// The command that links another entrant, which calls `symbol` with arguments of `c_type`.
    fn entrant(&mut self, compiler: &str, symbol: &str, c_type: &str) -> Command {
        self.programs.push(self.folder.join(format!("{symbol}-{}", self.programs.len())));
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

    /// Each entrant's nanoseconds a call. They take turns, so that a busy spell slows them alike.
    fn times<const N: usize>(self) -> [f64; N] {
        let (value, inputs) = (Value::Float(self.format), self.folder.join("inputs"));
        fs::write(&inputs, timing::encode(&timing::arguments(self.function.name), value, value))
            .unwrap();
        let rounds = [(); ROUNDS].map(|()| {
            std::array::from_fn::<_, N, _>(|index| {
                timing::time(&self.programs[index], &inputs)[0][0]
            })
        });
        std::array::from_fn(|index| least(&rounds.map(|round| round[index])))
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

fn beside_core_math() -> Vec<Goal> {
    let sources = core_math_sources();
    let is_timed = |function: &MathFunction| {
        function.method == MathMethod::Table && function.name != "logp1"
            || ["sqrt", "pow", "hypot", "atan2", "atan2pi"].contains(&function.name)
    };
    println!("\n### Math beside CORE-MATH, ns a call\n");
    println!(
        "| Function | Half | CORE-MATH | Gain | Bfloat16 | CORE-MATH | Gain |\n|---|--:|--:|--:|--:|--:|--:|"
    );
    let row = |MathFunction { name, .. }| {
        let formats = [(Type::F16, "binary16", "f16"), (Type::Bf16, "binaryb16", "_bf16")];
        let times = formats.map(|(format, folder, suffix)| {
            let mut race = Race::new(name, format).with_halfrt();
            let object = race.folder.join("core-math.o");
            let mut compile = Compiler::named("gcc-16").command();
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
            let runtime = Compiler::named("gcc-16").runtime(&[]);
            run(race
                .entrant("gcc-12", &format!("cr_{name}{suffix}"), "f16")
                .args([object, runtime])
                .arg("-lm"));
            race.times::<2>()
        });
        let cells =
            times.map(|[ours, theirs]| format!("{ours:.2} | {theirs:.2} | {:.2}x", theirs / ours));
        println!("| `{name}` | {} |", cells.join(" | "));
        (name, times.map(|[ours, theirs]| theirs / ours))
    };
    let gains = Vec::from_iter(math_functions().filter(is_timed).map(row));
    let [half, bfloat] =
        [0, 1].map(|format| geometric_mean(&Vec::from_iter(gains.iter().map(|row| row.1[format]))));
    println!("| Geometric mean | | | {half:.2}x | | | {bfloat:.2}x |");
    let each = gains.iter().map(|(name, gains)| (format!("`{name}f16`"), gains[0]));
    vec![
        Goal::at_least("Math: gain over CORE-MATH, geometric mean", half, 1.2),
        Goal::for_all("Math: gain over CORE-MATH", each, 0.5),
    ]
}

fn beside_c_libraries() -> Vec<Goal> {
    println!("\n### Math beside C libraries, ns a call\n");
    println!(
        "| Function | halfrt | LLVM libc 22 | Detour | Gain | Gain on the detour |\n|---|--:|--:|--:|--:|--:|"
    );
    let libllvmlibc =
        run(Command::new("llvm-config-22").arg("--libdir")).trim().to_owned() + "/libllvmlibc.a";
    let gains = COMMON.map(|function| {
        let (mut race, name) =
            (Race::new(function, Type::F16).with_halfrt(), format!("{function}f16"));
        // The rest of that library must not displace glibc.
        let object = race.folder.join("llvm-libc.o");
        run(Command::new("ld.lld-22").args(["-r", "-u", &name, &libllvmlibc, "-o"]).arg(&object));
        run(race.entrant("gcc-12", &name, "f16").arg(object));
        let detour = format!("-DDETOUR={function}f");
        run(race.entrant("gcc-12", &name, "f16").args([&detour, "-mf16c", "-fno-builtin", "-lm"]));
        let [ours, libc, detour] = race.times();
        let gains = [libc / ours, detour / ours];
        println!(
            "| `{name}` | {ours:.2} | {libc:.2} | {detour:.2} | {:.1}x | {:.1}x |",
            gains[0], gains[1]
        );
        gains
    });
    let [on_libc, on_detour] = [0, 1].map(|peer| geometric_mean(&gains.map(|gains| gains[peer])));
    vec![
        Goal::at_least("Math: gain over LLVM libc, geometric mean", on_libc, 4.0),
        Goal::at_least("Math: gain over the detour, geometric mean", on_detour, 1.0),
    ]
}

/// `b[i] = expf16(a[i])` with the header, beside the same loop on bits.
fn users_loop(compiler: &str) -> Goal {
    let (mut race, archive) = (Race::new("exp", Type::F16), library::archive("ABI=auto"));
    run(race.entrant(compiler, "expf16", "f16").arg("-DIN_HEADER=expf16").arg(&archive));
    run(race.entrant(compiler, "halfrt_f16_exp", "uint16_t").arg(&archive));
    let [typed, plain] = race.times();
    Goal::at_most(
        &format!("Math: time of a loop of `expf16` over one of `halfrt_f16_exp`, {compiler}"),
        typed / plain,
        1.2,
    )
}

fn main() -> ExitCode {
    let mut goals = beside_core_math();
    goals.extend(beside_c_libraries());
    goals.extend(["gcc-12", "gcc-16", "clang-22"].map(users_loop));
    timing::report(&goals)
}
