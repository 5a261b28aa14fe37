//! The math functions, by every route, against the plain forms of this machine.

use crate::probes::in_every_environment;
use halfrt::Rounding::NearestEven;
use halfrt_abi::{Abi, MathFunction, MathMethod, MathType, Type};
use halfrt_test_kit::case::{Call, INVALID, Outcome, UNDERFLOW, mismatch};
use halfrt_test_kit::math::{self, Route, SWEEPS};
use halfrt_test_kit::{command::run, command::run_failing, command::scratch, probe::launch};
use halfrt_test_kit::{library::archive_for, probe::Probe, testbed::Testbed, toolchain::Compiler};

/// Leaves out what may rightly differ between machines.
fn comparable(
    testbed: &Testbed,
    (route, function): (Route, &MathFunction),
    outcome: Outcome,
    host: Outcome,
) -> Outcome {
    let least_normal = if route.format(function) == Type::F16 { 0x400 } else { 0x80 };
    let is_near_tiny =
        [0, 16, 64, 80].iter().any(|place| host.bits >> place & 0x7fff == least_normal);
    let is_open = is_near_tiny && testbed.has_early_tininess();
    Outcome { flags: if is_open { outcome.flags & !UNDERFLOW } else { outcome.flags }, ..outcome }
}

/// The host's outcome as the target must give it, with its own `long` and its own constants for `ilogb`.
fn expected(
    testbed: &Testbed,
    route: Route,
    function: &MathFunction,
    call: &Call,
    host: Outcome,
) -> Outcome {
    let has_short_long =
        testbed.target().facts.pointer_bits == 32 || testbed.target().facts.os == "windows";
    let signed = |value: i32| Outcome::new(i64::from(value) as u64, INVALID);
    let is_exponent = ["ilogb", "llogb"].contains(&function.name);
    if function.result == MathType::Long
        && !is_exponent
        && has_short_long
        && i32::try_from(host.bits as i64).is_err()
    {
        return signed(if (host.bits as i64) < 0 { i32::MIN } else { i32::MAX });
    } else if !is_exponent || host.flags != INVALID {
        return host;
    }
    let [zero_is_least, nan_is_least] = testbed.target().ilogb_gives_int_min();
    let infinity = if route.format(function) == Type::F16 { 0x7c00 } else { 0x7f80 };
    let greatest =
        if function.name == "llogb" && !has_short_long { i64::MAX } else { i32::MAX.into() };
    let value = match call.input & 0x7fff {
        0 => -greatest - i64::from(zero_is_least),
        magnitude if magnitude > infinity && nan_is_least => -greatest - 1,
        _ => greatest,
    };
    Outcome::new(value as u64, INVALID)
}

fn faults(
    testbed: &Testbed,
    name: &str,
    compiler: &Compiler,
    abi: Abi,
    routes: &[Route],
) -> Vec<String> {
    let samples = |route: Route, function: &MathFunction| {
        let count = if let Route::Plain(_) = route { 100 } else { 10 };
        let mut calls = in_every_environment(testbed, &math::inputs(route.format(function), count));
        calls.retain(|call| !call.ties_away);
        calls
    };
    faults_on(testbed, name, compiler, abi, routes, samples)
}

fn faults_on(
    testbed: &Testbed,
    name: &str,
    compiler: &Compiler,
    abi: Abi,
    routes: &[Route],
    calls: impl Fn(Route, &MathFunction) -> Vec<Call>,
) -> Vec<String> {
    let callers = math::on_routes(routes);
    let object = math::compile(compiler, &format!("{}/{name}", testbed.triple), &callers);
    let archive = archive_for(testbed.triple, abi);
    let probe = Probe::link_for(testbed, &format!("math-{name}"), &archive, &[object]);
    let job = |(route, function): (Route, MathFunction)| {
        // ±2^31, ±2^32 and ±2^63 as bfloat16, with the values below them, and the infinities of both formats.
        let ends = [0x4f00, 0x4f80, 0x5f00, 0x7c00, 0x7f80].map(|end| [end - 1, end, end + 1]);
        let ends = ends.as_flattened().iter().flat_map(|end| [*end, end | 0x8000]);
        let saturates = matches!(function.result, MathType::Long | MathType::LongLong);
        let ends = ends.filter(|_| saturates).map(|input| Call::new(input, NearestEven));
        (route, function, ends.chain(calls(route, &function)).collect::<Vec<_>>())
    };
    let mut jobs = Vec::from_iter(callers.into_iter().map(job));
    jobs.retain(|(.., calls)| !calls.is_empty());
    assert!(!jobs.is_empty(), "{name} calls nothing");
    let got =
        math::run(&probe, jobs.iter().map(|(route, function, calls)| (*route, function, calls)));
    let outcomes = jobs.iter().zip(got).zip(math::on_host(&jobs));
    let fault =
        |(((route, function, calls), got), host): ((&(Route, _, Vec<_>), Vec<_>), Vec<_>)| {
            let adapted = |(call, &host)| {
                let right = expected(testbed, *route, function, call, host);
                Outcome { flags: if testbed.has_environment() { right.flags } else { 0 }, ..right }
            };
            let host = Vec::from_iter(calls.iter().zip(&host).map(adapted));
            let [got, right] = [&got, &host].map(|all: &Vec<Outcome>| {
                Vec::from_iter(
                    all.iter()
                        .zip(&host)
                        .map(|(&one, &host)| comparable(testbed, (*route, function), one, host)),
                )
            });
            Some(format!("{name}, {}: {}", route.caller(function), mismatch(calls, &got, &right)?))
        };
    outcomes.filter_map(fault).collect()
}

pub fn agrees_with_the_host(testbed: &Testbed) {
    let (target, clang) = (testbed.target(), testbed.clang(22));
    // Every route in one image would not fit a Cortex-M board's 256 kB.
    let plain = [Route::Plain(Type::F16), Route::Plain(Type::Bf16)];
    let mut found = faults(testbed, "plain", &clang, Abi::Auto, &plain);
    if target.math_functions().next().is_some() {
        let looked_up = [Route::LookedUp, Route::LookedUpOnBits];
        found.extend(faults(testbed, "clang", &clang, Abi::Auto, &[Route::Standard]));
        found.extend(faults(testbed, "looked-up", &clang, Abi::Auto, &looked_up));
        found.extend(faults(testbed, "int", &clang, Abi::Int, &[Route::StandardOnBits]));
    }
    if let Some(flags) = testbed.gcc_half {
        let bind =
            archive_for(testbed.triple, Abi::Auto).with_file_name("../include/halfrt_bind.h");
        let gcc = |gcc: &Compiler| faults(testbed, "gcc", gcc, Abi::Auto, &[Route::Standard]);
        let unbound = gcc(&testbed.cc(flags));
        if testbed.runner == "wine" {
            assert!(unbound.len() > 50, "MinGW GCC no longer needs halfrt_bind.h");
            found.extend(gcc(&testbed.cc(flags).including(&bind)));
        } else {
            found.extend(unbound);
        }
    }
    assert!(found.is_empty(), "{}", found.join("\n"));
}

/// Each value is the first operand once.
pub fn agrees_on_every_value(testbed: &Testbed) {
    let every_value = |route: Route, function: &MathFunction| {
        let is_swept = function.method == MathMethod::Table || SWEEPS.contains(&function.name);
        let others = math::inputs(route.format(function), usize::from(is_swept) << 16);
        let call = |(first, others): (u128, u128)| Call::new(others & !0xffff | first, NearestEven);
        (0..).zip(others).map(call).collect()
    };
    for format in [Type::F16, Type::Bf16] {
        let (clang, routes) = (testbed.clang(22), [Route::Plain(format)]);
        let found = faults_on(testbed, "sweep", &clang, Abi::Auto, &routes, every_value);
        assert!(found.is_empty(), "{}", found.join("\n"));
    }
}

pub fn a_complex_result_is_sign_extended_on_rv64() {
    let (testbed, folder) = (Testbed::find("riscv64gc-unknown-linux-gnu"), scratch("extension"));
    let object = testbed.clang(22).compile("c-tests/sign_extension.c", &[], folder.join("main.o"));
    let (archive, program) = (archive_for(testbed.triple, Abi::Auto), folder.join("program"));
    run(testbed.cc("").command().args([object, archive]).arg("-o").arg(&program));
    run(&mut launch(&testbed.launcher(), &program));
}

pub fn ignores_the_environment() {
    for (triple, flags) in [
        ("i586-unknown-linux-gnu", ""),
        ("armv7-unknown-linux-gnueabihf", ""),
        ("armv7-linux-androideabi", "-march=armv7-a -mfpu=vfpv3-d16 -mfloat-abi=softfp"),
    ] {
        let (testbed, program) =
            (Testbed::find(triple), scratch(&format!("environment/{triple}")).join("program"));
        let mut link = testbed.cc(flags).command();
        link.args(["-frounding-math", "c-tests/math/environment.c"])
            .arg(archive_for(triple, Abi::Auto));
        run(link.args(["-lm", "-o"]).arg(&program));
        run(&mut launch(&testbed.launcher(), &program));
        run_failing(launch(&testbed.launcher(), &program).arg("in doubles"));
    }
}
