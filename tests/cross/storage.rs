//! Loads, stores and arrays on every target that runs.

use crate::probes::{assert_all, by_pointer, by_pointer_giving, random};
use halfrt::Rounding;
use halfrt_abi::Abi;
use halfrt_test_kit::arrays::{self, PAIRS};
use halfrt_test_kit::case::{Call, INVALID, Outcome};
use halfrt_test_kit::{
    command::scratch, library::archive_for, oracle, platform::Platform, probe::Probe,
};

pub fn works(platform: &Platform) {
    let archive = archive_for(platform.triple, Abi::Auto);
    let plain = scratch(&format!("storage/{}", platform.triple)).join("plain.o");
    let plain = [platform.clang(22).compile("c-tests/plain.c", &[], plain)];
    let probe = Probe::link_for(platform, "storage", &archive, &plain);

    let stored = PAIRS.map(arrays::operation).map(|operation| {
        let mut calls = random(platform, operation, 500);
        // The caller moves floats through the x87, which signals before we are called.
        calls.retain(|&call| {
            !platform.is("i586") || oracle::outcome(operation, call).flags != INVALID
        });
        by_pointer(platform, format!("stored_{operation}"), operation, calls, false)
    });
    assert_all("loads and stores", &probe, &stored, |outcome| outcome);

    // Arrays take their mode as an argument, and c-tests/plain.c passes upward.
    let in_arrays = PAIRS.map(arrays::operation).map(|operation| {
        let calls = random(platform, operation, 500);
        let upward = |call| oracle::outcome(operation, Call { mode: Rounding::Up, ..call });
        by_pointer_giving(platform, format!("array_{operation}"), operation, calls, false, upward)
    });
    assert_all("arrays", &probe, &in_arrays, |outcome| Outcome { flags: 0, ..outcome });

    // The SIMD paths, and the portable one with the other byte order.
    if platform.is("windows i686 aarch64 s390x") {
        let cc = platform.cc(if platform.is("i686") { "-msse2" } else { "" });
        arrays::assert_right(
            platform,
            platform.runner,
            &arrays::link(&cc, platform.triple, &archive, &[]),
        );
    }
}

/// The usual runner has no AVX2. qemu's F16C wrongly obeys the flush settings, so they stay off.
pub fn avx2(platform: &Platform) {
    let archive = archive_for(platform.triple, Abi::Auto);
    let program = arrays::link(&platform.cc("-msse2"), "avx2", &archive, &[]);
    arrays::assert_right(platform, "qemu-i386 -cpu max -E NO_FLUSH=1", &program);
}
