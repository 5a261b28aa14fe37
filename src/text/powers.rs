//! Powers of ten, with which a 64-bit core scales a number in one step.

const LEAST: i16 = -64;
const MOST: i16 = 41;

/// The first 64 bits of each power from 10^`LEAST` to 10^`MOST`. Those from 1 to 10^27 are exact, and the
/// others are rounded down.
const LEADING_BITS: &[u64] = &{
    let mut all = [0; (MOST - LEAST + 1) as usize];
    let (mut above, mut below, mut power) = (1u128 << 127, 1u128 << 127, 0);
    while power <= -LEAST {
        if power <= MOST {
            all[(power - LEAST) as usize] = (above >> 64) as u64;
        }
        all[(-power - LEAST) as usize] = (below >> 64) as u64;
        (above, below) = ((above >> 4) * 10, below / 10);
        (above, below) = (above << above.leading_zeros(), below << below.leading_zeros());
        power += 1;
    }
    all
};

/// The first 64 bits of 10^`power`, and the power of two of the first.
#[inline(always)]
pub fn of_ten(power: i16) -> Option<(u64, i16)> {
    /// log2(10), with 16 bits after the binary point.
    const LOG2_10: i32 = 217_706;
    let bits = *LEADING_BITS.get(power.wrapping_sub(LEAST) as usize)?;
    Some((bits, ((i32::from(power) * LOG2_10) >> 16) as i16))
}

/// The greatest power of ten that is at most 2^`power`.
#[inline(always)]
pub fn tens_in(power: i16) -> i16 {
    /// log10(2), with 16 bits after the binary point.
    const LOG10_2: i32 = 19_728;
    ((i32::from(power) * LOG10_2) >> 16) as i16
}
