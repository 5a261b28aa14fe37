//! Arguments that C would accept, and that would mean something else.

use crate::binding::with_flags;
use halfrt_test_kit::command::{run, run_failing, scratch};
use halfrt_test_kit::library::archive;
use std::fs;

const COMPILERS: [&str; 5] =
    ["gcc-12 -std=c99", "gcc-16 -std=c11", "clang-22 -std=c11", "g++-16 -xc++", "clang-22 -xc++"];

/// Each compiler must take `right` with no warning, and refuse each of `wrong` with the `complaint`.
fn check(name: &str, compilers: &[&str], right: &str, wrong: &[&str], complaint: &str) {
    let (archive, source) =
        (archive("ABI=auto"), scratch(&format!("arguments/{name}")).join("use.c"));
    let compile = |compiler: String, body: &str| {
        let text = format!(
            "#include <fenv.h>\n#include <halfrt_math.h>\nenum other {{ OTHER = 1 }};
            void use(uint16_t bits, uint16_t *all, float *floats, int mode)
            {{ (void)bits, (void)all, (void)floats, (void)mode; {body}; }}\n"
        );
        fs::write(&source, text).unwrap();
        let mut cc = with_flags(&compiler, &archive);
        cc.args(["-O0", "-fsyntax-only"]).arg(&source);
        cc
    };
    for compiler in compilers {
        run(&mut compile(
            format!("{compiler} -Wconversion -Wno-sequence-point -Wno-unsequenced"),
            right,
        ));
        for body in wrong {
            let printed = run_failing(&mut compile(format!("{compiler} -w"), body));
            assert!(printed.contains(complaint), "{compiler}, {body}: {printed}");
        }
    }
}

#[test]
fn a_floating_argument_in_the_place_of_bits_does_not_compile() {
    let right = "uint16_t (*taken)(uint16_t) = halfrt_bf16_exp; taken = &halfrt_f16_sqrt; \
        *all++ = taken(halfrt_f16_pow(*all, 0x3c00)); halfrt_f16_ldexp(bits, 2); halfrt_f16_to_f64(bits); halfrt_f32_to_f16(1.5f)";
    let wrong = [
        "halfrt_bf16_exp((__bf16)2.5f)",
        "halfrt_f16_to_f32((_Float16)2.5f)",
        "halfrt_f16_fma(bits, bits, 2.5)",
        "halfrt_f16_cabs(2.5f)",
    ];
    check("bits", &COMPILERS[1..], right, &wrong, "TAKES_BITS_NOT_A_FLOATING_VALUE");
}

#[test]
fn a_floating_count_does_not_compile() {
    let right = "halfrt_f16_pown(bits, mode); pownf16(9, OTHER); ldexpbf16(9, -2)";
    let wrong = [
        "halfrt_f16_pown(bits, 0.5)",
        "halfrt_bf16_ldexp(bits, 2.f)",
        "rootnf16(9, 0.5)",
        "scalblnbf16(9, 0.5)",
    ];
    check("counts", &COMPILERS[1..], right, &wrong, "TAKES_AN_INTEGER_NOT_A_FLOATING_VALUE");
}

#[test]
fn an_unknown_rounding_mode_does_not_compile() {
    let call = |mode: &str| format!("halfrt_f32_to_f16_array(all, floats, 1, {mode})");
    let right = [
        "mode++",
        "3",
        "HALFRT_ROUND_UP",
        "HALFRT_ROUND_UP | HALFRT_SATURATE",
        "HALFRT_SATURATE",
        "mode ? HALFRT_ROUND_UP : HALFRT_ROUND_DOWN",
    ]
    .map(call)
    .join(";");
    let wrong = ["4", "4 | HALFRT_SATURATE", "-1", "FE_TOWARDZERO", "FE_UPWARD"].map(call);
    let mut wrong = Vec::from_iter(wrong.iter().map(String::as_str));
    // This is how RISC-V numbers it.
    wrong.push("\n#undef FE_UPWARD\n#define FE_UPWARD 3\nhalfrt_f16_to_bf16_array(all, all + 1, 1, FE_UPWARD)");
    let complaint = "HALFRT_UNKNOWN_ROUNDING_MODE";
    let in_c = format!("{right}; halfrt_f32_to_f16_array(all, (float[]){{1, 2}}, 2, 0)");
    check("modes", &COMPILERS[..3], &in_c, &wrong, complaint);
    let foreign = call("OTHER");
    wrong.push(&foreign);
    check("modes", &COMPILERS[3..], &right, &wrong, complaint);
}
