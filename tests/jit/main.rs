//! Real JITs on halfrt, through the programs in examples/jit. Needs scripts/install-toolchains.

mod operations;
mod python;

use halfrt::{F16, Rounding::NearestEven};
use halfrt_test_kit::case::{Call, routine};
use halfrt_test_kit::check::{by_pointer, faults};
use halfrt_test_kit::command::{output, root, run, run_failing, scratch, words};
use halfrt_test_kit::toolchain::Compiler;
use halfrt_test_kit::{inputs, julia, library, oracle, timing};
use halfrt_test_kit::{probe::Probe, testbed::HOST};
use std::{fs, path::PathBuf, process::Command, sync::LazyLock};

const LLVMS: [u32; 4] = [14, 15, 19, 22];

/// An IR file, with inputs for its `@compute` and what that must print.
struct Kernel {
    source: String,
    inputs: PathBuf,
    right: String,
}

fn kernel(name: &str, mode: &str) -> Kernel {
    let convert =
        |name: &str, input| oracle::outcome(routine(name), Call::new(input, NearestEven)).bits;
    let from_double = format!("__truncdf{mode}2");
    let narrow = |single: f32| convert(&format!("__truncsf{mode}2"), single.to_bits().into());
    let widen = |bits| f32::from_bits(convert(&format!("__extend{mode}sf2"), bits) as u32);

    let values = inputs::random(routine(&from_double), 6000).into_iter();
    let values: Vec<_> =
        values.map(|call| f64::from_bits(call.input as u64)).filter(|x| x.is_finite()).collect();
    let (mut text, mut right) = (String::new(), String::new());
    for &[x, y] in values.as_chunks().0 {
        let (a, b) = (convert(&from_double, x.to_bits().into()), narrow(y as f32));
        let product = widen(narrow(widen(a) * widen(b)));
        if !product.is_nan() {
            text += &format!("{x:e} {y:e}\n");
            right += &format!("{:08x}{b:04x}{a:04x}\n", product.to_bits());
        }
    }
    let inputs = scratch(&format!("jit/{name}")).join("inputs");
    fs::write(&inputs, text).unwrap();
    Kernel { source: format!("examples/jit/{name}.ll"), inputs, right }
}

/// LLVM 14 cannot compile bfloat.
fn kernels(llvm: u32) -> &'static [Kernel] {
    static ALL: LazyLock<[Kernel; 2]> =
        LazyLock::new(|| [kernel("half", "hf"), kernel("bfloat", "bf")]);
    &ALL[..if llvm < 15 { 1 } else { 2 }]
}

impl Kernel {
    /// How a client went wrong, if it did.
    fn fault(&self, client: &mut Command) -> Option<String> {
        let ran = output(client.current_dir(root()).stdin(fs::File::open(&self.inputs).unwrap()));
        let printed = String::from_utf8_lossy(&ran.stdout);
        let wrong = printed.lines().zip(self.right.lines()).find(|(got, right)| got != right);
        let errors = String::from_utf8_lossy(&ran.stderr);
        (!ran.status.success() || printed != self.right)
            .then(|| format!("{}: {}: {wrong:?} {errors}", words(client), ran.status))
    }
}

/// `client` gives the command for a kernel, with halfrt or without. Without, LLVM 14 calls the wrong
/// convention or nothing, and later ones find no bfloat16 routine.
fn needs_and_is_served_by_halfrt(llvm: u32, client: impl Fn(&str, bool) -> Command) {
    for kernel in kernels(llvm) {
        assert_eq!(kernel.fault(&mut client(&kernel.source, true)), None);
    }
    let last = kernels(llvm).last().unwrap();
    assert!(last.fault(&mut client(&last.source, false)).is_some(), "LLVM {llvm} needed no help");
}

/// The archive is built for the other convention, which must not matter.
#[test]
fn orc_through_the_c_api() {
    for llvm in LLVMS {
        let program = scratch(&format!("jit/orc-{llvm}")).join("orc");
        let config = |option| run(Command::new(format!("llvm-config-{llvm}")).arg(option));
        let mut link = Compiler::host().command();
        link.args(["-isystem", config("--includedir").trim(), "examples/jit/orc.c"]);
        link.arg(library::archive(if llvm < 15 { "ABI=fp" } else { "ABI=int" }));
        link.args((config("--ldflags") + &config("--libs")).split_whitespace());
        run(link.arg("-o").arg(&program));
        needs_and_is_served_by_halfrt(llvm, |source, with_halfrt| {
            let mut orc = Command::new(&program);
            orc.arg(source).args((!with_halfrt).then_some("--without-halfrt"));
            orc
        });

        let mut as_cpp = Compiler::named("g++").command();
        as_cpp.args(["-isystem", config("--includedir").trim(), "-fsyntax-only", "-xc++"]);
        run(as_cpp.arg("include/halfrt_orc.h"));
    }
}

#[test]
fn llvmlite_through_the_python_package() {
    for (version, llvm) in [("0.43", 14), ("0.50", 22)] {
        for jit in [None, Some("--orc")] {
            needs_and_is_served_by_halfrt(llvm, |source, with_halfrt| {
                let mut python = python::python(&format!("llvmlite-{version}"));
                // ORC can then find libgcc_s's routines, as it does once NumPy is loaded.
                python.env("LD_PRELOAD", "libgcc_s.so.1");
                python.args(["examples/jit/with_llvmlite.py", source]).args(jit);
                python.args((!with_halfrt).then_some("--without-halfrt"));
                python
            });
        }
    }
}

#[test]
fn tinygrad_through_the_python_package() {
    let (folder, [values, ..]) = (scratch("jit/tinygrad"), timing::values());
    let pairs = values[..2000].as_chunks().0.iter().map(|&[x, y]| [x as f32, y as f32]);
    let text = String::from_iter(pairs.clone().map(|[x, y]| format!("{x} {y}\n")));
    fs::write(folder.join("inputs"), text).unwrap();
    let tinygrad = |options: &[&str]| {
        let mut python = python::python("llvmlite-0.50");
        python
            .envs([("CC", "/usr/bin/clang-14"), ("DEV", "CPU:CLANG:x86_64,x86-64")])
            .env("XDG_CACHE_HOME", &folder);
        python.arg(root().join("examples/jit/with_tinygrad.py")).args(options);
        python.stdin(fs::File::open(folder.join("inputs")).unwrap());
        python
    };
    let half = |x| F16::from_f32(x, NearestEven);
    let right = Vec::from_iter(pairs.map(|[x, y]| (half(x) * half(y)).to_f64()));
    assert_eq!(
        Vec::from_iter(run(&mut tinygrad(&[])).lines().map(|line| line.parse::<f64>().unwrap())),
        right
    );
    assert!(
        run_failing(&mut tinygrad(&["--without-halfrt"]))
            .contains("undefined symbol __gnu_f2h_ieee")
    );
}

#[test]
fn lli_with_the_documented_flags() {
    let preload = library::archive("ABI=auto").with_file_name("libhalfrt_preload.so");
    for llvm in LLVMS {
        needs_and_is_served_by_halfrt(llvm, |source, with_halfrt| {
            let mut lli = Command::new(format!("lli-{llvm}"));
            lli.args([
                "-mcpu=x86-64",
                "-mattr=-f16c",
                "--extra-module",
                source,
                "examples/jit/main.ll",
            ]);
            lli.envs(with_halfrt.then_some(("LD_PRELOAD", &preload)));
            lli
        });
    }
}

/// What examples/jit/halves.jl prints, and its complaints.
fn in_julia(version: &str, built_for: Option<&str>) -> (Vec<String>, String) {
    let ran = output(julia::command(version, built_for).arg("examples/jit/halves.jl"));
    let [printed, complaints] =
        [ran.stdout, ran.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    assert!(ran.status.success(), "Julia {version} under {built_for:?}: {complaints}");
    (printed.lines().map(String::from).collect(), complaints)
}

#[test]
fn julia_unmodified() {
    for (version, other) in julia::VERSIONS.into_iter().zip(["1.12.5", "1.12.5", "1.10.4"]) {
        let (own, _) = in_julia(version, None);
        assert_eq!(own[0], "1/3 upward: 3555 3555");
        assert_eq!(own[2] == "NaN 7f800001: 7c00", version != "1.12.5", "{own:?}");

        let (ours, complaints) = in_julia(version, Some(version));
        let right = ["1/3 upward: 3556 3556", "round trips: 65536", "NaN 7f800001: 7e00", &own[3]];
        assert_eq!(
            (Vec::from_iter(ours.iter().map(String::as_str)), &*complaints),
            (right.into(), "")
        );

        let (mismatched, complaints) = in_julia(version, Some(other));
        assert_eq!(mismatched, own);
        assert_eq!(
            complaints.matches("other convention; nothing is bound").count(),
            1,
            "{complaints}"
        );
    }
}

/// The rule for each Julia, against the code that it compiles. That code is linked with the archive,
/// and again with each name standing for what `halfrt_lookup` finds.
#[test]
fn julias_own_code_is_served_by_its_setting() {
    let casts =
        [("widen", "__extendhfsf2"), ("narrow", "__truncsfhf2"), ("narrow_double", "__truncdfhf2")];
    let checks = casts.map(|(function, name)| {
        by_pointer(HOST, function.into(), routine(name).operation, inputs::sample(routine(name)))
    });
    for version in julia::VERSIONS {
        let (major, minor) = version.rsplit_once('.').unwrap().0.split_once('.').unwrap();
        let folder = scratch(&format!("jit/julia-{version}"));
        let assembly =
            output(julia::command(version, None).arg("c-tests/x86_64/julia_casts.jl")).stdout;
        let assembly = String::from_utf8(assembly).unwrap();
        let cc = Compiler::named("clang-22").with_flags("-Qunused-arguments -no-pie");
        let passes = |name: &str, text: String, settings: &str, more: &[PathBuf]| {
            let source = folder.join(format!("{name}.s"));
            fs::write(&source, text).unwrap();
            let object = cc.compile(source.to_str().unwrap(), &[], source.with_extension("o"));
            let objects = [&[object], more].concat();
            let probe =
                Probe::link_with(&cc, HOST, "not-pie", name, &library::archive(settings), &objects);
            faults(&probe, &checks, |outcome| outcome).iter().all(Option::is_none)
        };
        assert!(
            passes("julia-linked", assembly.clone(), &format!("ABI=julia-{major}.{minor}"), &[]),
            "{version}"
        );

        let looked_up = assembly.replace("$__", "$looked_up__");
        assert_ne!(looked_up, assembly);
        let other = if minor == "9" { "10" } else { "9" };
        for (asked, is_right) in [(minor, true), (other, false)] {
            let stubs = cc.compile(
                "c-tests/x86_64/looked_up.c",
                &[&format!("-DMINOR={asked}")],
                folder.join("stubs.o"),
            );
            assert_eq!(
                passes("julia-looked-up", looked_up.clone(), "ABI=auto", &[stubs]),
                is_right,
                "{version} as 1.{asked}"
            );
        }
    }
}
