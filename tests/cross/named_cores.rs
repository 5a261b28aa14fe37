//! Archives for a `CPU` and its `FEATURES`.

use crate::probes::{direct, random};
use halfrt::Rounding::NearestEven;
use halfrt_abi::Abi;
use halfrt_test_kit::arrays;
use halfrt_test_kit::case::Call;
use halfrt_test_kit::check::{assert_all, by_pointer};
use halfrt_test_kit::command::{run, run_failing, scratch};
use halfrt_test_kit::testbed::{Runtime::Board, Testbed, built};
use halfrt_test_kit::{inputs, library, probe::Probe, sums};

pub struct Named {
    pub name: &'static str,
    settings: &'static str,
    testbed: Testbed,
    /// Clang's flags for cores that suit the target, but not this archive.
    lacking: &'static [&'static str],
}

pub static CORES: [Named; 2] = [
    Named {
        name: "softfp",
        settings: "TARGET=thumbv8m.main-none-eabi CPU=cortex-m33",
        testbed: built(
            "thumbv8m.main-none-eabi",
            "--target=thumbv8m.main-none-eabi -mcpu=cortex-m33 -mfloat-abi=softfp",
        )
        .run(Board("cortex-m33.ld"), "clang-22", "qemu-system-arm -M mps2-an505"),
        lacking: &["-mfloat-abi=soft", "-mcpu=cortex-m33+nodsp", "-mcpu=cortex-m4"],
    },
    Named {
        name: "helium",
        settings: "TARGET=thumbv8m.main-none-eabihf CPU=cortex-m55",
        testbed: built(
            "thumbv8m.main-none-eabihf",
            "--target=thumbv8m.main-none-eabihf -mcpu=cortex-m55",
        )
        .run(Board("cortex-m.ld"), "clang-22", "qemu-system-arm -M mps3-an547"),
        lacking: &["-mcpu=cortex-m33", "-mcpu=cortex-m55+nomve"],
    },
];

pub fn is_right_and_guarded(Named { name, settings, testbed, lacking }: &Named) {
    let (archive, folder) = (library::archive(settings), scratch(&format!("named/{name}")));
    let guard = |flags: &str| {
        let mut clang = testbed.clang(22).with_flags(flags).command();
        clang
            .args(["-fsyntax-only", "-xc"])
            .arg(archive.with_file_name("../include/halfrt_target.h"));
        clang
    };
    run(&mut guard(""));
    for flags in *lacking {
        assert!(run_failing(&mut guard(flags)).contains("lacks its instructions"), "{flags}");
    }

    let compile = |source| {
        testbed.clang(22).compile(
            &format!("c-tests/{source}.c"),
            &[],
            folder.join(format!("{source}.o")),
        )
    };
    let probe = Probe::link_with(
        &testbed.cc(""),
        testbed,
        name,
        name,
        &archive,
        &["rows", "sums"].map(compile),
    );
    let mut checks = crate::arithmetic::sample(testbed);
    checks.extend(sums::checks(testbed, 20));
    let conventions = testbed.target().resolve(Abi::Auto).unwrap();
    for routine in testbed.target().routines() {
        checks.extend(direct(
            testbed,
            routine,
            conventions.of_routine(routine),
            &random(testbed, routine, 500),
        ));
    }
    for operation in [arrays::PAIRS[0], arrays::PAIRS[4]].map(arrays::operation) {
        let calls =
            inputs::thorough(operation).into_iter().map(|input| Call::new(input, NearestEven));
        checks.push(by_pointer(
            testbed,
            format!("among_ones_{operation}"),
            operation,
            calls.collect(),
        ));
    }
    assert_all(name, &probe, &checks, |outcome| outcome);
}
