//! Moves an array through the AVX2 conversions, sixteen elements at a time.
//!
//! A ragged end is covered by a block that overlaps its neighbour, and a short array by two
//! overlapping parts of a block. So nothing outside the arrays is touched.
//!
//! `QUICK` is for exact conversions and for rounding to nearest. The quick conversion may decline a block
//! that holds a special value. The rest of the array then takes the general path, since switching back and
//! forth would mispredict.
#![allow(
    unsafe_op_in_unsafe_fn,
    reason = "every access is within the ranges that callers vouch for"
)]

use super::avx2::{self, Block};
use crate::Rounding;
use crate::isa::shared::element::{Conversion, Element, Kind};
use crate::isa::x86::cpu::intrinsics::*;

const BLOCK: usize = 16;
/// Output of this size is assumed not to fit the cache, so it is written with non-temporal stores.
pub const STREAMING_BYTES: usize = 16 << 20;

#[inline(never)]
#[target_feature(enable = "avx2,f16c")]
pub unsafe fn convert<To: Element, From: Element>(
    to: *mut To,
    from: *const From,
    count: usize,
    mode: Rounding,
) {
    if size_of::<To>() > 2 || mode == Rounding::NearestEven {
        any_length::<To, From, true>(to, from, count, mode);
    } else {
        general(to, from, count, mode);
    }
}

#[inline(never)]
#[target_feature(enable = "avx2,f16c")]
unsafe fn general<To: Element, From: Element>(
    to: *mut To,
    from: *const From,
    count: usize,
    mode: Rounding,
) {
    any_length::<To, From, false>(to, from, count, mode);
}

#[inline(always)]
unsafe fn any_length<To: Element, From: Element, const QUICK: bool>(
    to: *mut To,
    from: *const From,
    count: usize,
    mode: Rounding,
) {
    let done = if count == 1 {
        part::<_, _, QUICK, 1, false>(to, from, 0, mode)
    } else if count < 4 {
        count == 0 || both_ends::<_, _, QUICK, 2>(to, from, count, mode)
    } else if count < 8 {
        both_ends::<_, _, QUICK, 4>(to, from, count, mode)
    } else if count < BLOCK {
        both_ends::<_, _, QUICK, 8>(to, from, count, mode)
    } else {
        return long::<To, From, QUICK>(to, from, count, mode);
    };
    if QUICK && !done {
        general(to, from, count, mode);
    }
}

#[inline(always)]
unsafe fn both_ends<To: Element, From: Element, const QUICK: bool, const COUNT: usize>(
    to: *mut To,
    from: *const From,
    count: usize,
    mode: Rounding,
) -> bool {
    part::<_, _, QUICK, COUNT, false>(to, from, 0, mode)
        && part::<_, _, QUICK, COUNT, false>(to, from, count - COUNT, mode)
}

#[inline(never)]
#[target_feature(enable = "avx2,f16c")]
unsafe fn long<To: Element, From: Element, const QUICK: bool>(
    to: *mut To,
    from: *const From,
    count: usize,
    mode: Rounding,
) {
    let done = blocks::<To, From, QUICK>(to, from, count, mode);
    if QUICK && done < count {
        general(to.add(done), from.add(done), count - done, mode);
    }
}

/// Returns the number of elements before the first block that is declined.
#[inline(always)]
unsafe fn blocks<To: Element, From: Element, const QUICK: bool>(
    to: *mut To,
    from: *const From,
    count: usize,
    mode: Rounding,
) -> usize {
    let last = count - BLOCK;
    if !part::<_, _, QUICK, BLOCK, false>(to, from, 0, mode) {
        return 0;
    }
    // The next 32-byte boundary of the output. Non-temporal stores need that alignment, and ordinary stores
    // are quicker with it.
    let mut at = BLOCK - to.addr() % 32 / size_of::<To>();
    // On 32-bit x86 a double may be aligned to only four bytes, and so never reach one.
    if count >= STREAMING_BYTES / size_of::<To>() && to.addr().is_multiple_of(size_of::<To>()) {
        while at < last && part::<_, _, QUICK, BLOCK, true>(to, from, at, mode) {
            at += BLOCK;
        }
        _mm_sfence();
    }
    while at + BLOCK < last
        && part::<_, _, QUICK, BLOCK, false>(to, from, at, mode)
        && part::<_, _, QUICK, BLOCK, false>(to, from, at + BLOCK, mode)
    {
        at += 2 * BLOCK;
    }
    while at < count && part::<_, _, QUICK, BLOCK, false>(to, from, at.min(last), mode) {
        at += BLOCK;
    }
    at.min(count)
}

/// Converts `COUNT` elements from `at` on, unless it declines them.
#[inline(always)]
unsafe fn part<
    To: Element,
    From: Element,
    const QUICK: bool,
    const COUNT: usize,
    const STREAMS: bool,
>(
    to: *mut To,
    from: *const From,
    at: usize,
    mode: Rounding,
) -> bool {
    let conversion = Conversion::of::<To, From>();
    let input = load(from.add(at).cast(), COUNT * size_of::<From>());
    let output = if QUICK {
        avx2::quick(conversion, input)
    } else {
        Some(avx2::general(conversion, input, mode))
    };
    let Some(output) = output else { return false };
    // Halves are made eight at a time, and two stores are quicker than joining them.
    if COUNT == BLOCK && !STREAMS && matches!(To::KIND, Kind::F16) {
        _mm_storeu_si128(to.add(at).cast(), _mm256_castsi256_si128(output[0]));
        _mm_storeu_si128(to.add(at + BLOCK / 2).cast(), _mm256_extracti128_si256::<1>(output[0]));
    } else {
        store::<STREAMS>(to.add(at).cast(), COUNT * size_of::<To>(), output);
    }
    true
}

/// `bytes` is a power of two. The rest of the block is zero.
#[inline(always)]
unsafe fn load(from: *const __m256i, bytes: usize) -> Block {
    let zero = _mm256_setzero_si256();
    let first = match bytes {
        2 => _mm256_zextsi128_si256(_mm_loadu_si16(from.cast())),
        4 => _mm256_zextsi128_si256(_mm_loadu_si32(from.cast())),
        8 => _mm256_zextsi128_si256(_mm_loadu_si64(from.cast())),
        16 => _mm256_zextsi128_si256(_mm_loadu_si128(from.cast())),
        _ => _mm256_loadu_si256(from),
    };
    [
        first,
        if bytes > 32 { _mm256_loadu_si256(from.add(1)) } else { zero },
        if bytes > 64 { _mm256_loadu_si256(from.add(2)) } else { zero },
        if bytes > 64 { _mm256_loadu_si256(from.add(3)) } else { zero },
    ]
}

#[inline(always)]
unsafe fn store<const STREAMS: bool>(to: *mut __m256i, bytes: usize, block: Block) {
    let low = _mm256_castsi256_si128(block[0]);
    match bytes {
        2 => _mm_storeu_si16(to.cast(), low),
        4 => _mm_storeu_si32(to.cast(), low),
        8 => _mm_storeu_si64(to.cast(), low),
        16 => _mm_storeu_si128(to.cast(), low),
        _ => {
            for (index, &register) in block.iter().enumerate().take(bytes / 32) {
                if STREAMS {
                    _mm256_stream_si256(to.add(index), register)
                } else {
                    _mm256_storeu_si256(to.add(index), register)
                }
            }
        }
    }
}
