//! Loads, stores, arrays and text on every target that runs.

use crate::probes::random;
use halfrt::Rounding;
use halfrt_abi::{Abi, Architecture::*, ObjectFormat, Target};
use halfrt_test_kit::arrays::{self, PAIRS};
use halfrt_test_kit::case::{Call, INVALID, Outcome};
use halfrt_test_kit::check::{assert_all, by_pointer, by_pointer_giving};
use halfrt_test_kit::command::{root, run, run_failing};
use halfrt_test_kit::testbed::Runtime;
use halfrt_test_kit::{
    command::scratch, library::archive_for, oracle, probe::Probe, testbed::Testbed, text,
};
use std::process::Command;

pub fn works(testbed: &Testbed) {
    let archive = archive_for(testbed.triple, Abi::Auto);
    let plain = scratch(&format!("storage/{}", testbed.triple)).join("plain.o");
    let plain = [testbed.clang(22).compile("c-tests/plain.c", &[], plain)];
    let probe = Probe::link_for(testbed, "storage", &archive, &plain);

    let stored = PAIRS.map(arrays::operation).map(|operation| {
        let mut calls = random(testbed, operation, 500);
        calls.retain(|&call| {
            !testbed.computes_on_x87() || oracle::outcome(operation, call).flags != INVALID
        });
        by_pointer(testbed, format!("stored_{operation}"), operation, calls)
    });
    assert_all("loads and stores", &probe, &stored, |outcome| outcome);

    // Arrays take their mode as an argument, whatever the environment says.
    for (prefix, mode) in [("upward", Rounding::Up), ("nearest", Rounding::NearestEven)] {
        let in_arrays = arrays::all_pairs().map(arrays::operation).map(|operation| {
            by_pointer_giving(
                testbed,
                format!("{prefix}_{operation}"),
                [operation.argument(), operation.result()],
                random(testbed, operation, 500),
                |call: Call| oracle::outcome(operation, call.in_mode(mode)),
            )
        });
        assert_all("arrays", &probe, &Vec::from_iter(in_arrays), |outcome| Outcome {
            flags: 0,
            ..outcome
        });
    }

    let object = scratch(&format!("text/{}", testbed.triple)).join("text.o");
    let object = testbed.clang(22).compile("c-tests/plain_text.c", &[], object);
    let with_text =
        Probe::link_for(testbed, "text", &archive_for(testbed.triple, Abi::Auto), &[object]);
    assert_all("text", &with_text, &text::checks(testbed), |outcome| outcome);

    // The SIMD paths, and the portable one with the other byte order.
    let has_simd = (testbed.has_sse2() || testbed.is(Aarch64)) && testbed.gcc_half.is_some();
    if testbed.runtime == Runtime::Hosted
        && !testbed.runner.is_empty()
        && (has_simd || testbed.is(S390x))
    {
        let is_watched = testbed.is(X86) && testbed.platform().object_format == ObjectFormat::Elf;
        let program = arrays::link(
            &testbed.cc(testbed.gcc_half.unwrap_or_default()),
            testbed.triple,
            &archive,
            &[],
        );
        arrays::assert_right(
            testbed,
            testbed.runner,
            &program,
            if is_watched { "sse2" } else { "" },
        );
    }
}

/// `export` is refused on such a target, with the reason.
pub fn builds_without_a_convention() {
    const TRIPLE: &str = "aarch64-unknown-linux-gnu_ilp32";
    let refusal = Target::find(TRIPLE).unwrap_err().to_string();
    let build = |feature| {
        let mut cargo = Command::new(env!("CARGO"));
        cargo.current_dir(root()).env("RUSTC_BOOTSTRAP", "1").env_remove("HALFRT_ABI");
        cargo.args([
            "build",
            "--locked",
            "--profile=archive",
            "--config=tools/pack/build-core.toml",
        ]);
        cargo.args([
            "--target",
            TRIPLE,
            "--features",
            feature,
            "--target-dir=build/test/no-convention",
        ]);
        cargo
    };
    run(&mut build("storage"));
    let rlib = root().join(format!("build/test/no-convention/{TRIPLE}/archive/libhalfrt.rlib"));
    assert!(halfrt_test_kit::objects::indexed(&rlib).contains(&"halfrt_f32_to_f16_array".into()));
    assert!(run_failing(&mut build("export")).contains(&refusal));
}

/// The usual runner has no AVX2. qemu's F16C wrongly obeys the flush settings, so they stay off.
pub fn avx2(testbed: &Testbed) {
    let archive = archive_for(testbed.triple, Abi::Auto);
    let program = arrays::link(&testbed.cc("-msse2"), "avx2", &archive, &[]);
    arrays::assert_right(testbed, "qemu-i386 -cpu max -E NO_FLUSH=1", &program, "avx2");
}
