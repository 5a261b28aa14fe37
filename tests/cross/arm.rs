//! What is particular to 32-bit Arm.

use crate::callers::involves;
use crate::probes::{Check, assert_all, direct, random};
use halfrt_abi::{Abi, Type};
use halfrt_test_kit::case::{self, Call, Outcome, assert_outcomes, in_every_mode, kernel};
use halfrt_test_kit::probe::{Operand::*, Probe};
use halfrt_test_kit::{command::scratch, inputs, library::archive_for, platform::Platform};

pub fn by_value(platform: &Platform) {
    let (widen, narrow) = (case::routine("__gnu_h2f_ieee"), case::routine("__gnu_f2h_ieee"));
    let mut functions = vec![
        ("base_in_register", widen, [Integer16, Core32]),
        ("base_on_stack", widen, [Stack16, Core32]),
        ("base_returned", narrow, [Core32, Integer16]),
    ];
    if !platform.is_soft_float() {
        functions.push(("vfp_in_register", widen, [Float16, Float32]));
        functions.push(("vfp_on_stack", widen, [Stack16, Float32]));
        functions.push(("vfp_returned", narrow, [Float32, Float16]));
    }
    let checks = |of_symbol| -> Vec<_> {
        let check = |&(routine, symbol, operands): &(&str, _, _)| {
            let calls = random(platform, symbol, 4000);
            let right = calls.iter().map(|&call| platform.right(symbol, call)).collect();
            Check { routine: routine.into(), operands, calls, right }
        };
        functions.iter().filter(|function| function.1 == of_symbol).map(check).collect()
    };
    let clangs = [14, 15, 19, 22].map(|version| platform.clang(version));
    for (index, compiler) in
        clangs.into_iter().chain([platform.cc("-mfp16-format=ieee")]).enumerate()
    {
        let object = scratch(&format!("by-value/{}", platform.triple)).join("by_value.o");
        let object = [compiler.compile("c-tests/arm/by_value.c", &[], object)];
        let probe = Probe::link_for(
            platform,
            "by-value",
            &archive_for(platform.triple, Abi::Auto),
            &object,
        );
        let what = format!("compiler {index}");
        assert_all(&what, &probe, &checks(widen), |outcome| outcome);
        // The top half of the register that returns an __fp16 is unspecified.
        assert_all(&what, &probe, &checks(narrow), |o| Outcome { bits: o.bits & 0xffff, ..o });
    }
}

pub fn same_as_vcvtb(platform: &Platform) {
    let object = scratch("vcvt").join("vcvt.o");
    let object = [platform.cc("-march=armv8-a+simd").compile("c-tests/arm/vcvt.c", &[], object)];
    let probe =
        Probe::link_for(platform, "vcvt", &archive_for(platform.triple, Abi::Auto), &object);
    let conventions = platform.target().resolve(Abi::Auto).unwrap();
    for symbol in platform.target().routines().filter(|r| involves(r.operation, Type::F16Alt)) {
        let instruction =
            |calls: &[Call]| probe.call_by_pointer(&format!("vcvt_{}", symbol.operation), calls);

        let nearest = |input| Call { input, ..Call::default() };
        let calls: Vec<_> = inputs::thorough(symbol).into_iter().map(nearest).collect();
        let operands =
            direct(platform, symbol, conventions.of_routine(symbol), &calls[..1])[0].operands;
        let mask = if symbol.operation.result().is_16_bit() { 0xffff } else { 0xffff_ffff };
        let bits =
            |all: Vec<Outcome>| Vec::from_iter(all.iter().map(|o| Outcome::new(o.bits & mask, 0)));
        let got = bits(probe.run(symbol.name, operands, &calls));
        assert_outcomes(symbol.name, &calls, &got, &bits(instruction(&calls)));

        // The kernel also has modes and flags. Only its tininess differs: Arm's is before rounding.
        let calls = in_every_mode(&inputs::edges(symbol));
        let comparable = |o: Outcome| match o.bits & 0x7fff {
            0x400 => Outcome { flags: o.flags & !case::UNDERFLOW, ..o },
            _ => o,
        };
        let got: Vec<_> = calls.iter().map(|&call| comparable(kernel(symbol, call))).collect();
        let right: Vec<_> = instruction(&calls).into_iter().map(comparable).collect();
        assert_outcomes("the kernel", &calls, &got, &right);
    }
}
