//! What is particular to 32-bit Arm.

use crate::probes::{direct, random};
use halfrt_abi::{Abi, Type};
use halfrt_test_kit::case::{self, Call, Outcome, assert_outcomes, in_every_mode, kernel};
use halfrt_test_kit::probe::{Probe, Slot::*};
use halfrt_test_kit::{casts::involves, check::Check, check::assert_all};
use halfrt_test_kit::{command::scratch, inputs, library::archive_for, testbed::Testbed};

pub fn by_value_and_beside_vcvtb(testbed: &Testbed) {
    by_value(testbed);
    if !testbed.is_soft_float() {
        same_as_vcvtb(testbed);
    }
}

fn by_value(testbed: &Testbed) {
    let (widen, narrow) = (case::routine("__gnu_h2f_ieee"), case::routine("__gnu_f2h_ieee"));
    let mut functions = vec![
        ("base_in_register", widen, [Integer16, Core32]),
        ("base_on_stack", widen, [Stack16, Core32]),
        ("base_returned", narrow, [Core32, Integer16]),
    ];
    if !testbed.is_soft_float() {
        functions.push(("vfp_in_register", widen, [Float16, Float32]));
        functions.push(("vfp_on_stack", widen, [Stack16, Float32]));
        functions.push(("vfp_returned", narrow, [Float32, Float16]));
    }
    let checks = |of_symbol| -> Vec<_> {
        let check = |&(routine, symbol, operands): &(&str, _, _)| {
            let calls = random(testbed, symbol, 4000);
            let right = calls.iter().map(|&call| testbed.right(symbol, call)).collect();
            Check { routine: routine.into(), operands, calls, right }
        };
        functions.iter().filter(|function| function.1 == of_symbol).map(check).collect()
    };
    let clangs = [14, 15, 19, 22].map(|version| testbed.clang(version));
    for (index, compiler) in
        clangs.into_iter().chain([testbed.cc("-mfp16-format=ieee")]).enumerate()
    {
        let object = scratch(&format!("by-value/{}", testbed.triple)).join("by_value.o");
        let object = [compiler.compile("c-tests/arm/by_value.c", &[], object)];
        let probe =
            Probe::link_for(testbed, "by-value", &archive_for(testbed.triple, Abi::Auto), &object);
        let what = format!("compiler {index}");
        assert_all(&what, &probe, &checks(widen), |outcome| outcome);
        // The top half of the register that returns an __fp16 is unspecified.
        assert_all(&what, &probe, &checks(narrow), |o| Outcome { bits: o.bits & 0xffff, ..o });
    }
}

fn same_as_vcvtb(testbed: &Testbed) {
    let object = scratch("vcvt").join("vcvt.o");
    let object = [testbed.cc("-march=armv8-a+simd").compile("c-tests/arm/vcvt.c", &[], object)];
    let probe = Probe::link_for(testbed, "vcvt", &archive_for(testbed.triple, Abi::Auto), &object);
    let conventions = testbed.target().resolve(Abi::Auto).unwrap();
    for symbol in testbed.target().routines().filter(|r| involves(r.operation, Type::F16Alt)) {
        let instruction =
            |calls: &[Call]| probe.call_by_pointer(&format!("vcvt_{}", symbol.operation), calls);

        let nearest = |input| Call { input, ..Call::default() };
        let calls: Vec<_> = inputs::thorough(symbol).into_iter().map(nearest).collect();
        let operands =
            direct(testbed, symbol, conventions.of_routine(symbol), &calls[..1])[0].operands;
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
