//! Shifts and products that call no other builtin, even on a core with no instruction for them.

const HAS_BARREL_SHIFTER: bool = !cfg!(target_arch = "msp430");
const HAS_MULTIPLIER: bool = !cfg!(any(
    target_arch = "avr",
    target_arch = "msp430",
    all(any(target_arch = "riscv32", target_arch = "riscv64"), not(target_feature = "m")),
));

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
