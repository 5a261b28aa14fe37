//! Moves an array through the AVX2 conversions, sixteen elements at a time.
//!
//! A ragged end is covered by a block that overlaps its neighbour, and a short array by two
//! overlapping parts of a block. So nothing outside the arrays is touched.
#![allow(
    unsafe_op_in_unsafe_fn,
    reason = "every access is within the ranges that callers vouch for"
)]

use super::avx2::{self, Block};
use super::sse2;
use crate::Rounding;
use crate::array::element::{Conversion, Element, Kind};
use crate::cpu::intrinsics::*;

const BLOCK: usize = 16;
/// Output of this size is taken not to fit the cache, and is written past it.
const STREAMING_BYTES: usize = 16 << 20;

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
        directed(to, from, count, mode);
    }
}

#[inline(never)]
#[target_feature(enable = "avx2,f16c")]
unsafe fn directed<To: Element, From: Element>(
    to: *mut To,
    from: *const From,
    count: usize,
    mode: Rounding,
) {
    any_length::<To, From, false>(to, from, count, mode);
}

#[inline(always)]
unsafe fn any_length<To: Element, From: Element, const NEAREST: bool>(
    to: *mut To,
    from: *const From,
    count: usize,
    mode: Rounding,
) {
    let mode = if NEAREST { Rounding::NearestEven } else { mode };
    let done = if count == 1 {
        part::<_, _, 1, false>(to, from, 0, mode)
    } else if count < 4 {
        count == 0 || both_ends::<_, _, 2>(to, from, count, mode)
    } else if count < 8 {
        both_ends::<_, _, 4>(to, from, count, mode)
    } else if count < BLOCK {
        both_ends::<_, _, 8>(to, from, count, mode)
    } else {
        return long::<To, From, NEAREST>(to, from, count, mode);
    };
    if !done {
        sse2::convert(to, from, count, mode);
    }
}

#[inline(always)]
unsafe fn both_ends<To: Element, From: Element, const COUNT: usize>(
    to: *mut To,
    from: *const From,
    count: usize,
    mode: Rounding,
) -> bool {
    part::<_, _, COUNT, false>(to, from, 0, mode)
        && part::<_, _, COUNT, false>(to, from, count - COUNT, mode)
}

#[inline(never)]
#[target_feature(enable = "avx2,f16c")]
unsafe fn long<To: Element, From: Element, const NEAREST: bool>(
    to: *mut To,
    from: *const From,
    count: usize,
    mode: Rounding,
) {
    let mode = if NEAREST { Rounding::NearestEven } else { mode };
    let last = count - BLOCK;
    block::<_, _, false>(to, from, 0, mode);
    // The next 32-byte boundary of the output. Streaming needs that, and other stores like it.
    let mut at = BLOCK - to.addr() % 32 / size_of::<To>();
    // On 32-bit x86 a double may be aligned to only four bytes, and so never reach one.
    if count >= STREAMING_BYTES / size_of::<To>() && to.addr().is_multiple_of(size_of::<To>()) {
        while at < last {
            block::<_, _, true>(to, from, at, mode);
            at += BLOCK;
        }
        _mm_sfence();
    }
    while at + BLOCK < last {
        block::<_, _, false>(to, from, at, mode);
        block::<_, _, false>(to, from, at + BLOCK, mode);
        at += 2 * BLOCK;
    }
    while at < count {
        block::<_, _, false>(to, from, at.min(last), mode);
        at += BLOCK;
    }
}

#[inline(always)]
unsafe fn block<To: Element, From: Element, const STREAMS: bool>(
    to: *mut To,
    from: *const From,
    at: usize,
    mode: Rounding,
) {
    if !part::<_, _, BLOCK, STREAMS>(to, from, at, mode) {
        core::hint::cold_path();
        sse2::convert(to.add(at), from.add(at), BLOCK, mode);
    }
}

/// Converts `COUNT` elements from `at` on, unless one of them needs the SSE2 path.
#[inline(always)]
unsafe fn part<To: Element, From: Element, const COUNT: usize, const STREAMS: bool>(
    to: *mut To,
    from: *const From,
    at: usize,
    mode: Rounding,
) -> bool {
    let input = load(from.add(at).cast(), COUNT * size_of::<From>());
    let Some(output) = avx2::convert(Conversion::of::<To, From>(), input, mode) else {
        return false;
    };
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
