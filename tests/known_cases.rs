//! Single values that some runtime gets wrong, or that pin down a line of the contract.

use halfrt::Rounding::{self, Down, NearestEven, TowardZero, Up};
use halfrt_abi::{Operation, Register::Float, Type};
use halfrt_test_kit::case::{Call, INEXACT, INVALID, OVERFLOW, Outcome, UNDERFLOW};
use halfrt_test_kit::case::{DIVIDE_BY_ZERO, kernel, routine};
use halfrt_test_kit::{library::CODE_PATHS, probe::Probe};

const TINY: u8 = UNDERFLOW | INEXACT;
const HUGE: u8 = OVERFLOW | INEXACT;

/// The symbol, the mode, the input, the result and the flags.
type Case = (&'static str, Rounding, u128, u128, u8);

const CASES: &[Case] = &[
    // A caller of the wrong convention sees 0x0248.
    ("__truncdfhf2", NearestEven, 0x4009_2000_0000_0000, 0x4248, 0),
    // Just above a tie, where passing through a narrower format rounds down.
    ("__truncdfhf2", NearestEven, 0x3ff0_0200_0000_1000, 0x3c01, INEXACT),
    ("__truncdfbf2", NearestEven, 0x3ff0_1000_0000_1000, 0x3f81, INEXACT),
    ("__truncxfhf2", NearestEven, 0x3fff_8010_0000_0800_0000, 0x3c01, INEXACT),
    ("__trunctfhf2", NearestEven, 0x3fff_0020_0000_0000_0010_0000_0000_0000, 0x3c01, INEXACT),
    // Half of the least subnormal, and the next float.
    ("__truncsfhf2", NearestEven, 0x3300_0000, 0x0000, TINY),
    ("__truncsfhf2", NearestEven, 0x3300_0001, 0x0001, TINY),
    // Both round up to the least normal, but only the first is tiny after rounding.
    ("__truncsfhf2", NearestEven, 0x387f_e000, 0x0400, TINY),
    ("__truncsfhf2", NearestEven, 0x387f_f000, 0x0400, INEXACT),
    // Subnormal floats.
    ("__truncsfbf2", NearestEven, 0x0000_0001, 0x0000, TINY),
    ("__truncsfhf2", Up, 0x0000_0001, 0x0001, TINY),
    // Directed rounding. Stopping at the largest value is an overflow only from 2^16 on.
    ("__truncsfhf2", Up, 0x3f80_0347, 0x3c01, INEXACT),
    ("__truncsfhf2", TowardZero, 0x477f_f000, 0x7bff, INEXACT),
    ("__truncsfhf2", TowardZero, 0x4780_0000, 0x7bff, HUGE),
    ("__truncsfhf2", NearestEven, 0x477f_f000, 0x7c00, HUGE),
    // A zero keeps its sign when rounding down.
    ("__extendhfsf2", Down, 0x0000, 0x0000_0000, 0),
    ("__truncdfbf2", Down, 0x0000, 0x0000, 0),
    // A NaN stays one when its payload is shifted out, and comes out quiet.
    ("__truncsfhf2", NearestEven, 0x7f80_0001, 0x7e00, INVALID),
    ("__truncsfbf2", NearestEven, 0x7f80_0001, 0x7fc0, INVALID),
    ("__truncsfbf2", NearestEven, 0x7fa1_0000, 0x7fe1, INVALID),
    ("__extendhfsf2", NearestEven, 0x7c01, 0x7fc0_2000, INVALID),
    ("__extendbfsf2", NearestEven, 0xff81, 0xffc1_0000, INVALID),
    // x87: an unnormal, a pseudo-infinity, a pseudo-NaN and a pseudo-denormal.
    ("__truncxfhf2", NearestEven, 0x3fff_4000_0000_0000_0000, 0xfe00, INVALID),
    ("__truncxfhf2", NearestEven, 0x7fff_0000_0000_0000_0000, 0xfe00, INVALID),
    ("__truncxfbf2", NearestEven, 0x7fff_4123_0000_0000_0000, 0xffc0, INVALID),
    ("__truncxfhf2", Up, 0x0000_8000_0000_0000_0000, 0x0001, TINY),
];

/// Operands lie side by side, with the first at the bottom.
const OPERATIONS: &[Case] = &[
    // Wrong through float, and the first even through double.
    ("__floattibf", NearestEven, 0x4040_0000_0000_0001, 0x5e81, INEXACT),
    ("__floatsibf", NearestEven, 0x0101_0001, 0x4b81, INEXACT),
    ("__floatuntibf", NearestEven, u128::MAX, 0x7f80, HUGE),
    ("__floatuntibf", TowardZero, u128::MAX, 0x7f7f, INEXACT),
    ("__floatdihf", Down, 0, 0x0000, 0),
    // A NaN saturates by its sign. A negative fraction is a valid unsigned zero.
    ("__fixhfdi", NearestEven, 0x7e00, 0x7fff_ffff_ffff_ffff, INVALID),
    ("__fixhfsi", NearestEven, 0xfe00, 0x8000_0000, INVALID),
    ("__fixunshfsi", NearestEven, 0xb800, 0, INEXACT),
    ("__fixunshfsi", NearestEven, 0xbc00, 0, INVALID),
    ("__eqhf2", NearestEven, 0x8000_0000, 0, 0),
    ("__eqhf2", NearestEven, 0x7e00_7e00, 1, 0),
    ("__gehf2", NearestEven, 0x7e00_3c00, u64::MAX as u128, INVALID),
    ("__subhf3", Down, 0x3c00_3c00, 0x8000, 0),
    ("__subhf3", NearestEven, 0x7c00_7c00, 0x7e00, INVALID),
    ("__subhf3", NearestEven, 0x7e05_3c00, 0x7e05, 0),
    ("__divhf3", NearestEven, 0x8000_3c00, 0xfc00, DIVIDE_BY_ZERO),
    ("__neghf2", NearestEven, 0x7c01, 0xfc01, 0),
    // (inf + NaN i)(2 + 3i) and 1 / 0 are infinite, and (1 + i) / (inf + NaN i) is zero.
    ("__mulhc3", NearestEven, 0x4200_4000_7e00_7c00, 0x7c00_7c00, 0),
    ("__divhc3", NearestEven, 0x0000_0000_3c00_3c00, 0x7c00_7c00, INVALID),
    ("__divhc3", NearestEven, 0x7e00_7c00_3c00_3c00, 0x0000_0000, 0),
];

/// Arm's alternative format. libgcc turns an infinity into zero.
const ALTERNATIVE: &[Case] = &[
    ("__gnu_h2f_alternative", NearestEven, 0x7c00, 0x4780_0000, 0),
    ("__gnu_h2f_alternative", NearestEven, 0xffff, 0xc7ff_e000, 0),
    ("__gnu_f2h_alternative", NearestEven, 0x477f_f000, 0x7c00, INEXACT),
    ("__gnu_f2h_alternative", NearestEven, 0x47ff_f000, 0x7fff, INVALID),
    ("__gnu_f2h_alternative", NearestEven, 0xff80_0000, 0xffff, INVALID),
    ("__gnu_d2h_alternative", NearestEven, 0xfff0_0000_0000_0001, 0x8000, INVALID),
];

#[test]
fn in_the_kernels() {
    for &(name, mode, input, bits, flags) in CASES.iter().chain(ALTERNATIVE) {
        let got = kernel(routine(name), Call::new(input, mode));
        assert_eq!(got, Outcome::new(bits, flags), "{name} {input:x}");
    }
}

#[test]
fn in_the_archive_with_and_without_flushing() {
    for settings in CODE_PATHS {
        let probe = Probe::of_halfrt("known", settings);
        for &(name, mode, input, bits, flags) in CASES.iter().chain(OPERATIONS) {
            // The first call of a process precedes detection, so each is made twice.
            let calls =
                [false, true, false, true].map(|flush| Call { flush, ..Call::new(input, mode) });
            let got = probe.call(routine(name), [Float; 2], &calls);
            assert_eq!(got, [Outcome::new(bits, flags); 4], "{settings} {name} {input:x}");
        }
    }
}

#[test]
fn fma_rounds_once() {
    // Through float these give 0x3000 and 0x3c50, and through double the second still does.
    let cases = [(Type::F16, 0x2ff6_00e9_520b, 0x3001u16), (Type::Bf16, 0x9359_51a6_2a20, 0x3c4f)];
    for settings in CODE_PATHS {
        let probe = Probe::of_halfrt("fma", settings);
        for (format, input, bits) in cases {
            let (fma, call) = (Operation::Fma(format), Call::new(input, NearestEven));
            let got = probe.call_by_pointer(&format!("plain_{fma}"), &[call; 2]);
            assert_eq!([got[0], got[1], kernel(fma, call)], [Outcome::new(bits, INEXACT); 3]);
        }
    }
}
