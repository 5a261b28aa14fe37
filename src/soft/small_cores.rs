//! Shifts, counts and products that call no other builtin, even on a core with no instruction for them.

const HAS_BARREL_SHIFTER: bool = !cfg!(target_arch = "msp430");
const HAS_MULTIPLIER: bool = !cfg!(any(
    target_arch = "avr",
    target_arch = "msp430",
    all(target_arch = "sparc", target_os = "none"),
    all(any(target_arch = "riscv32", target_arch = "riscv64"), not(target_feature = "m")),
));
/// Thumb-1 has only the low half of a product, and stable Rust does not show which Arm code is Thumb-1.
/// On 32-bit SPARC, LLVM turns a wide product with a power of two into a call of `__ashldi3`.
const HAS_WIDE_MULTIPLIER: bool = HAS_MULTIPLIER
    && !cfg!(target_arch = "sparc")
    && cfg!(any(not(target_arch = "arm"), cortex_m = "mainline", hard_float));
const HAS_DIVIDER: bool = cfg!(any(
    target_arch = "x86",
    target_arch = "mips",
    target_arch = "powerpc",
    target_arch = "wasm32",
    target_feature = "m",
    cortex_m = "mainline",
));
/// SPARC and WebAssembly have only the low half of a 64-bit product.
pub const HAS_64_BIT_ARITHMETIC: bool = HAS_MULTIPLIER
    && cfg!(all(
        target_pointer_width = "64",
        not(any(target_arch = "sparc64", target_arch = "wasm64"))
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

/// For an amount under 64 that is not a constant.
#[inline(always)]
pub const fn shift_right_wide(value: u64, places: u32) -> u64 {
    if HAS_64_BIT_ARITHMETIC {
        return value >> places;
    }
    let (high, low) = ((value >> 32) as u32, value as u32);
    let (high, low) = if places < 32 { (high, low) } else { (0, high) };
    let places = places % 32;
    let low = shift_right(low, places) | shift_left(high << 1, 31 - places);
    (shift_right(high, places) as u64) << 32 | low as u64
}

/// The top 32 bits of `normalized` for a 64-bit value.
#[inline(always)]
pub const fn normalized_wide(value: u64) -> (u32, u32) {
    if HAS_64_BIT_ARITHMETIC && COUNTS_ZEROS {
        return ((value << value.leading_zeros() >> 32) as u32, value.leading_zeros());
    }
    let (high, low) = ((value >> 32) as u32, value as u32);
    let (high, low, skipped) = if high == 0 { (low, 0, 32) } else { (high, low, 0) };
    let (top, zeros) = normalized(high);
    (top | shift_right(low >> 1, 31 - zeros), skipped + zeros)
}

/// The low 32 bits of the product. Without a multiplier, a small `b` is quicker.
#[inline(always)]
pub const fn multiply(mut a: u32, mut b: u32) -> u32 {
    if HAS_MULTIPLIER {
        return a.wrapping_mul(b);
    }
    let mut product = 0u32;
    while b != 0 {
        product = product.wrapping_add(if b & 1 != 0 { a } else { 0 });
        (a, b) = (a << 1, b >> 1);
    }
    product
}

/// `value` × 10. On a small core LLVM would call a helper for a plain product, and it turns a sum of left
/// shifts back into one.
#[inline(always)]
pub const fn times_ten(value: u64) -> u64 {
    ((value + (value >> 2)) << 3) + ((value & 3) << 1)
}

/// The whole product of two 32-bit values.
#[inline(always)]
pub const fn multiply_wide(a: u32, b: u32) -> u64 {
    if HAS_WIDE_MULTIPLIER { a as u64 * b as u64 } else { by_parts::of_u32(a, b) }
}

/// The whole product of two 64-bit values.
#[inline(always)]
pub const fn multiply_widest(a: u64, b: u64) -> u128 {
    if HAS_64_BIT_ARITHMETIC { a as u128 * b as u128 } else { by_parts::of_u64(a, b) }
}

/// `a` × `fraction` / 2^32, rounded down.
#[inline(always)]
pub const fn times_fraction(a: i32, fraction: u32) -> i32 {
    if HAS_WIDE_MULTIPLIER {
        return ((a as i64 * fraction as i64) >> 32) as i32;
    }
    // Read as unsigned, a negative `a` is 2^32 too large.
    let high = (multiply_wide(a as u32, fraction) >> 32) as u32;
    high.wrapping_sub(if a < 0 { fraction } else { 0 }) as i32
}

/// `a` × 2^30 / `b`, rounded down. `b` has bit 30 as its top bit, and `a` is less than twice `b`.
#[inline(always)]
pub const fn divide(mut a: u32, b: u32) -> u32 {
    if HAS_64_BIT_ARITHMETIC {
        // Setting the bit again shows the compiler that the divisor is not zero.
        return (((a as u64) << 30) / (b | 1 << 30) as u64) as u32;
    }
    if HAS_DIVIDER {
        let whole = a >= b;
        let (high, rest) = next_digit(if whole { a - b } else { a }, b);
        return (whole as u32) << 30 | high << 15 | next_digit(rest, b).0;
    }
    // The quotient starts as a marker bit, which reaches the top after 31 steps.
    let mut quotient = 1u32;
    while quotient >> 31 == 0 {
        quotient <<= 1;
        if a >= b {
            (a, quotient) = (a - b, quotient + 1);
        }
        a <<= 1;
    }
    quotient & !(1 << 31)
}

/// `a` × 2^11 / `b` rounded down, and whether there is a remainder. `b` has 11 bits, and `a` is at least `b`
/// and less than twice `b`.
#[inline(always)]
pub const fn short_quotient(a: u32, b: u32) -> (u32, bool) {
    let mut quotient = if HAS_DIVIDER || HAS_64_BIT_ARITHMETIC {
        // Setting the bit again shows the compiler that the divisor is not zero.
        let quotient = (a << 11) / (b | 1 << 10);
        return (quotient, multiply(quotient, b) != a << 11);
    } else {
        // A straight line gives 2^22 / `b` within 9%, and each step of Newton's method squares that error.
        // The estimates are never too large, so the quotient is right or is 1 too small.
        let first = 5968 - 2 * b;
        let second = multiply(((1 << 23) - multiply(first, b)) >> 6, first) >> 12;
        let third = multiply(((1 << 27) - multiply(second, b)) >> 11, second) >> 15;
        multiply(third, a) >> 15
    };
    let mut remainder = (a << 11) - multiply(quotient, b);
    if remainder >= b {
        (quotient, remainder) = (quotient + 1, remainder - b);
    }
    (quotient, remainder != 0)
}

/// A step of long division: the next 15 bits of the quotient, and the new remainder.
#[inline(always)]
const fn next_digit(remainder: u32, divisor: u32) -> (u32, u32) {
    // Rounding the divisor up makes the digit at most 1 too small.
    let digit = remainder / ((divisor >> 15) + 1);
    let rest = (remainder << 15).wrapping_sub(digit.wrapping_mul(divisor));
    if rest >= divisor { (digit + 1, rest - divisor) } else { (digit, rest) }
}

/// Long multiplication. It takes many instructions, so all callers share one copy.
mod by_parts {
    use super::{multiply, multiply_wide};

    #[inline(never)]
    pub const fn of_u32(a: u32, b: u32) -> u64 {
        let (a_high, a_low, b_high, b_low) = (a >> 16, a & 0xffff, b >> 16, b & 0xffff);
        let (middle, carry) = multiply(a_high, b_low).overflowing_add(multiply(a_low, b_high));
        let (low, low_carry) = multiply(a_low, b_low).overflowing_add(middle << 16);
        let high = multiply(a_high, b_high) + (middle >> 16) + ((carry as u32) << 16);
        ((high + low_carry as u32) as u64) << 32 | low as u64
    }

    #[inline(never)]
    pub const fn of_u64(a: u64, b: u64) -> u128 {
        let (a_high, a_low, b_high, b_low) =
            ((a >> 32) as u32, a as u32, (b >> 32) as u32, b as u32);
        let ends =
            (multiply_wide(a_high, b_high) as u128) << 64 | multiply_wide(a_low, b_low) as u128;
        let middle = multiply_wide(a_high, b_low) as u128 + multiply_wide(a_low, b_high) as u128;
        ends + (middle << 32)
    }
}
