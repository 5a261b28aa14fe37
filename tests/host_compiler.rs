//! Code from the machine's own C compiler, and that compiler's and Rust's runtimes as peers.

use halfrt_test_kit::toolchain::{Compiler, compiler_builtins};
use halfrt_test_kit::{casts::Casts, command::scratch, differential, library, probe::Probe};

fn casts_against(caller: &str, settings: &str) -> (Casts, Probe) {
    let casts = Casts::compile(caller, &Compiler::host(), &[], "bf16");
    let probe =
        Probe::link(caller, &library::archive(settings), std::slice::from_ref(&casts.object));
    (casts, probe)
}

#[test]
fn plain_casts_are_served_by_halfrt() {
    for settings in library::CODE_PATHS {
        let (casts, probe) = casts_against("host", settings);
        casts.assert_right(&probe);
    }
}

#[test]
fn control_the_wrong_abi_links_and_computes_garbage() {
    let (casts, probe) = casts_against("host_wrong", "ABI=int");
    assert!(casts.faults(&probe).iter().any(|(cast, _)| cast == "f16_to_f32"));
}

#[test]
#[should_panic(expected = "__truncsfhf2 did not come from")]
fn control_a_link_that_takes_libgcc_is_noticed() {
    let archive = library::archive("ABI=auto");
    let mut link = Compiler::host().command();
    link.args(["-shared", "-DCALLER=late", "-DCASTS=CAST(f32,f16)"])
        .arg(&archive)
        .arg("c-tests/casts.c");
    link.arg("-o").arg(scratch("late").join("late.so"));
    Compiler::link_proving(&mut link, &archive, &["__truncsfhf2"]);
}

#[test]
fn same_bits_and_flags_as_libgcc() {
    differential::against_libgcc("libgcc-host", &Compiler::host().runtime(&[]), 16);
}

#[test]
fn same_bits_as_compiler_builtins() {
    differential::against_nearest_only("rust", &compiler_builtins(), &[], 18);
}
