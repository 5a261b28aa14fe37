//! Shifts, counts and products that call no other builtin, even on a core with no instruction for them.

const HAS_BARREL_SHIFTER: bool = !cfg!(target_arch = "msp430");
const HAS_MULTIPLIER: bool = !cfg!(any(
    target_arch = "avr",
    target_arch = "msp430",
    all(any(target_arch = "riscv32", target_arch = "riscv64"), not(target_feature = "m")),
));
const COUNTS_ZEROS: bool = cfg!(any(
    target_arch = "x86",
    target_arch = "x86_64",
    target_arch = "aarch64",
    target_arch = "loongarch64",
    target_arch = "powerpc",
    target_arch = "powerpc64",
    target_arch = "s390x",
    target_arch = "wasm32",
    target_feature = "zbb",
    cortex_m = "mainline",
));

/// Shifts a value that is not zero until its top bit is set, and says by how many places.
#[inline(always)]
pub const fn normalized(mut value: u32) -> (u32, u32) {
    if COUNTS_ZEROS {
        return (value << value.leading_zeros(), value.leading_zeros());
    }
    // With no conditional move, these loops take fewer steps than a binary search.
    let mut zeros = 0;
    while value >> 16 == 0 {
        (value, zeros) = (value << 16, zeros + 16);
    }
    while value >> 28 == 0 {
        (value, zeros) = (value << 4, zeros + 4);
    }
    while value >> 31 == 0 {
        (value, zeros) = (value << 1, zeros + 1);
    }
    (value, zeros)
}

/// For an amount that is not a constant.
#[inline(always)]
pub const fn shift_left(mut value: u32, mut places: u32) -> u32 {
    while !HAS_BARREL_SHIFTER && places > 0 {
        (value, places) = (value << 1, places - 1);
    }
    value << places
}

/// For an amount that is not a constant.
#[inline(always)]
pub const fn shift_right(mut value: u32, mut places: u32) -> u32 {
    while !HAS_BARREL_SHIFTER && places > 0 {
        (value, places) = (value >> 1, places - 1);
    }
    value >> places
}

/// The product must fit.
#[inline(always)]
pub const fn multiply(mut a: u32, mut b: u32) -> u32 {
    if HAS_MULTIPLIER {
        return a * b;
    }
    let mut product = 0;
    while b != 0 {
        product += if b & 1 != 0 { a } else { 0 };
        (a, b) = (a << 1, b >> 1);
    }
    product
}
