//! A test for each target: audited, compared with the compilers, and run wherever it can be.
//! Needs scripts/install-toolchains.
//!
//! A test's name starts with `convention::` for the first target of each calling convention, and with
//! `more::` if CI leaves it out.

mod archives;
mod arithmetic;
mod arm;
mod callers;
mod casts;
mod compiled;
mod firmware;
mod float_helpers;
mod guards;
mod hardening;
mod hardware;
mod math;
mod named_cores;
mod probes;
mod rules;
mod storage;

use halfrt_abi::{Architecture::*, TARGETS};
use halfrt_test_kit::testbed::{Runtime, Testbed};
use halfrt_test_kit::testbeds::TESTBEDS;
use libtest_mimic::{Arguments, Trial};

fn everything(testbed: &Testbed) {
    rules::match_the_compilers(testbed);
    casts::conflicts_are_bound(testbed);
    // With other compilers, only what depends on the compiler is checked.
    if callers::chosen_clangs().is_some() {
        return;
    }
    archives::audit(testbed);
    archives::knows_its_compilers(testbed);
    archives::keeps_to_its_instructions(testbed);
    if testbed.platform().landing_pad().is_some() {
        hardening::holds(testbed);
    }
    if testbed.runtime == Runtime::Unavailable || testbed.is_wasm() {
        archives::links(testbed);
    }
    if testbed.runtime == Runtime::Unavailable {
        return;
    }
    probes::every_setting(testbed);
    probes::lookups(testbed);
    casts::from_real_compilers(testbed);
    storage::works(testbed);
    arithmetic::sums_are_exact(testbed);
    if testbed.runtime == Runtime::Hosted && testbed.target().float_helpers().next().is_some() {
        float_helpers::agree_with_libgcc(testbed);
    }
    if let Runtime::Board(_) = testbed.runtime {
        firmware::boots(testbed);
    }
    match (testbed.platform().architecture(), testbed.runtime, testbed.gcc_half) {
        (X86, _, Some(_)) => {
            probes::f16c(testbed);
            storage::avx2(testbed);
        }
        (Aarch64, _, Some(_)) => probes::same_as_libgcc(testbed),
        (Arm, Runtime::Hosted, Some(_)) => arm::by_value_and_beside_vcvtb(testbed),
        (Riscv32 | Riscv64, ..) if let Some((_, zfh)) = testbed.half_hardware => {
            hardware::agrees(testbed, zfh, &testbed.launcher());
        }
        (PowerPc64, ..) if !testbed.platform().is_big_endian => {
            hardware::agrees(testbed, "-mcpu=power9", "qemu-ppc64le -cpu power9")
        }
        _ => {}
    }
}

fn every_convention_is_tested() {
    for target in TARGETS {
        let convention = target.platform.convention;
        let is_tested = TESTBEDS.iter().any(|testbed| testbed.platform().convention == convention);
        assert!(is_tested, "no testbed has the convention of {}", target.triple);
    }
}

const OTHERS: &[(&str, fn())] = &[
    ("gccs_own_flags_are_refused", guards::gccs_own_flags_are_refused),
    ("control_a_lacking_core_is_noticed", guards::control_a_lacking_core_is_noticed),
    ("unaligned_accesses_may_trap", firmware::unaligned_accesses_may_trap),
    ("math_ignores_the_environment_on_x87_and_vfp", math::ignores_the_environment),
    ("a_complex_result_is_sign_extended_on_rv64", math::a_complex_result_is_sign_extended_on_rv64),
    ("every_convention_is_tested", every_convention_is_tested),
    ("zfh_programs_run", firmware::zfh_programs_run),
    ("a_zfh_build_uses_it", hardware::a_zfh_build_uses_it),
    ("more::cortex_m55_programs_run", firmware::cortex_m55_programs_run),
    ("storage_builds_without_a_convention", storage::builds_without_a_convention),
    (
        "control_foreign_instructions_are_noticed",
        archives::control_foreign_instructions_are_noticed,
    ),
    (
        "control_an_image_exits_with_its_failures",
        firmware::control_an_image_exits_with_its_failures,
    ),
    (
        "both_sides_of_every_boundary_have_a_compiler",
        callers::both_sides_of_every_boundary_have_a_compiler,
    ),
    (
        "control_a_rule_without_evidence_is_noticed",
        rules::control_a_rule_without_evidence_is_noticed,
    ),
    (
        "control_an_upset_shadow_stack_is_noticed",
        hardening::control_an_upset_shadow_stack_is_noticed,
    ),
    ("control_a_use_of_x18_is_noticed", hardening::control_a_use_of_x18_is_noticed),
    ("control_a_wrong_row_is_noticed", rules::control_a_wrong_row_is_noticed),
    ("control_a_silent_compiler_is_noticed", rules::control_a_silent_compiler_is_noticed),
];

/// One target for each kind of FPU, besides this machine's, and one with no multiplier.
const SWEPT: [&str; 8] = [
    "aarch64-unknown-linux-gnu",
    "armv7-unknown-linux-gnueabihf",
    "i586-unknown-linux-gnu",
    "loongarch64-unknown-none",
    "powerpc64le-unknown-linux-gnu",
    "riscv32i-unknown-none-elf",
    "riscv64gc-unknown-linux-gnu",
    "s390x-unknown-linux-gnu",
];

fn trial(name: String, test: impl FnOnce() + Send + 'static) -> Trial {
    Trial::test(name, || {
        test();
        Ok(())
    })
}

fn main() {
    let name = |testbed: &Testbed| {
        let group = if testbed.stands_for_its_convention() { "convention" } else { "more" };
        format!("{group}::{}", testbed.triple)
    };
    let on_target = |testbed: &'static Testbed| trial(name(testbed), || everything(testbed));
    let runs_math =
        |testbed: &&Testbed| testbed.runtime != Runtime::Unavailable && !testbed.is_simulated();
    let math = TESTBEDS
        .iter()
        .filter(runs_math)
        .map(|testbed| trial(name(testbed) + "::math", || math::agrees_with_the_host(testbed)));
    let guards = TESTBEDS.iter().filter(|testbed| guards::can_be_checked(testbed)).map(|testbed| {
        trial(name(testbed) + "::guard", || guards::demand_every_instruction(testbed))
    });
    let others = OTHERS.iter().map(|&(name, test)| trial(name.into(), test));
    let sweeps = SWEPT.map(|triple| {
        let sweep = || math::agrees_on_every_value(Testbed::find(triple));
        trial(format!("more::sweep::{triple}"), sweep)
    });
    let arithmetic = arithmetic::KINDS.map(Testbed::find).into_iter().flat_map(|testbed| {
        [
            trial(format!("arithmetic::{}", testbed.triple), || {
                arithmetic::rows_are_right(testbed)
            }),
            trial(format!("more::every_pair::{}", testbed.triple), || {
                arithmetic::every_pair_is_divided(testbed)
            }),
        ]
    });
    let named = named_cores::CORES.iter().map(|core| {
        trial(format!("named::{}", core.name), || named_cores::is_right_and_guarded(core))
    });
    let others = math
        .chain(guards)
        .chain(others)
        .chain(sweeps)
        .chain(arithmetic)
        .chain(named)
        .filter(|_| callers::chosen_clangs().is_none());
    let trials = TESTBEDS.iter().map(on_target).chain(others).collect();
    libtest_mimic::run(&Arguments::from_args(), trials).exit();
}
