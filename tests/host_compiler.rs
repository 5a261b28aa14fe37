//! Code from the machine's own C compiler, and that compiler's and Rust's runtimes as peers.

use halfrt_abi::Abi;
use halfrt_test_kit::casts::{self, Compiled};
use halfrt_test_kit::command::{run, scratch};
use halfrt_test_kit::toolchain::{Compiler, compiler_builtins};
use halfrt_test_kit::{differential, library, probe::Probe};
use std::sync::LazyLock;

static CASTS: LazyLock<Compiled> = LazyLock::new(|| {
    let is_clang = run(Compiler::host().command().arg("--version")).contains("clang");
    let abi = if is_clang { Abi::Llvm(15) } else { Abi::Gcc(12) };
    Compiled::on_host("host", abi, Compiler::host(), "bf16")
});

fn failing_casts(settings: &str) -> Vec<String> {
    let name = format!("host-{}", settings.replace('=', "-"));
    CASTS.failing_on_host(&Probe::link(
        &name,
        &library::archive(settings),
        &casts::objects(&CASTS.casts),
    ))
}

#[test]
fn plain_casts_are_served_by_halfrt() {
    for settings in library::CODE_PATHS {
        assert_eq!(failing_casts(settings), [""; 0]);
    }
}

#[test]
fn control_the_wrong_abi_links_and_computes_garbage() {
    assert!(failing_casts("ABI=int").contains(&"f16_to_f32".into()));
}

#[test]
#[should_panic(expected = "__truncsfhf2 did not come from")]
fn control_a_link_that_takes_libgcc_is_noticed() {
    let archive = library::archive("ABI=auto");
    let mut link = Compiler::host().command();
    link.arg("-shared").arg(&archive).args(casts::objects(&CASTS.casts));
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
