//! Converts elements that lie side by side, and notices whether one overflows.
#![allow(unsafe_code)]

use halfrt::array::{self, Narrow, Wide};
use halfrt::{Bf16, F16, Flags, Rounding};
use std::slice;

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    F16,
    Bf16,
    F32,
    F64,
}

impl Kind {
    pub fn named(name: &str) -> Option<Self> {
        match name {
            "float16" => Some(Self::F16),
            "bfloat16" => Some(Self::Bf16),
            "float32" => Some(Self::F32),
            "float64" => Some(Self::F64),
            _ => None,
        }
    }

    pub fn size(self) -> usize {
        match self {
            Self::F16 | Self::Bf16 => 2,
            Self::F32 => 4,
            Self::F64 => 8,
        }
    }
}

/// Elements in memory.
#[derive(Clone, Copy)]
pub struct Run {
    pub kind: Kind,
    pub address: usize,
    pub count: usize,
}

impl Run {
    pub fn overlaps(self, other: Self) -> bool {
        let end = |run: Self| run.address + run.count * run.kind.size();
        self.address < end(other) && other.address < end(self)
    }
}

/// Says whether a finite value overflowed. `None`, with nothing written, if there is no such conversion.
///
/// # Safety
///
/// Both must be aligned and valid, with equal counts and no overlap, and `to` must be writable.
pub unsafe fn convert(to: Run, from: Run, mode: Rounding) -> Option<bool> {
    // SAFETY: the caller's promise, and each arm has the types of its kinds.
    Some(unsafe {
        match (from.kind, to.kind) {
            (Kind::F32, Kind::F16) => narrow::<F16, f32>(slices(to, from), mode),
            (Kind::F64, Kind::F16) => narrow::<F16, f64>(slices(to, from), mode),
            (Kind::F32, Kind::Bf16) => narrow::<Bf16, f32>(slices(to, from), mode),
            (Kind::F64, Kind::Bf16) => narrow::<Bf16, f64>(slices(to, from), mode),
            (Kind::F16, Kind::F32) => widen::<f32, F16>(slices(to, from)),
            (Kind::F16, Kind::F64) => widen::<f64, F16>(slices(to, from)),
            (Kind::Bf16, Kind::F32) => widen::<f32, Bf16>(slices(to, from)),
            (Kind::Bf16, Kind::F64) => widen::<f64, Bf16>(slices(to, from)),
            (Kind::F16, Kind::Bf16) => between::<Bf16, F16>(slices(to, from), mode),
            (Kind::Bf16, Kind::F16) => between::<F16, Bf16>(slices(to, from), mode),
            _ => return None,
        }
    })
}

/// # Safety
///
/// As for `convert`.
unsafe fn slices<'a, To, From>(to: Run, from: Run) -> (&'a mut [To], &'a [From]) {
    // An empty array's address may be anything.
    if to.count == 0 {
        return (&mut [], &[]);
    }
    // SAFETY: the caller's promise.
    unsafe {
        (
            slice::from_raw_parts_mut(to.address as _, to.count),
            slice::from_raw_parts(from.address as _, from.count),
        )
    }
}

const SAME_LENGTH: &str = "the caller compared the lengths";

fn widen<To: Wide, From: Narrow>((to, from): (&mut [To], &[From])) -> bool {
    array::widen(to, from).expect(SAME_LENGTH);
    false
}

fn narrow<To: Rounded, From: Wide + Into<f64>>(both: (&mut [To], &[From]), mode: Rounding) -> bool {
    watched(both, mode, |to, from| array::narrow(to, from, mode).expect(SAME_LENGTH))
}

fn between<To: Rounded, From: Narrow + Into<f64>>(
    both: (&mut [To], &[From]),
    mode: Rounding,
) -> bool {
    watched(both, mode, |to, from| array::convert(to, from, mode).expect(SAME_LENGTH))
}

trait Rounded: Narrow {
    const MAX: Self;
    /// The encoding without its sign. It is signed, since SSE2 has a maximum of those.
    fn magnitude(self) -> i16;
    fn flags(value: f64, mode: Rounding) -> Flags;
}

macro_rules! rounded {
    ($($type:ident)*) => {$(
        impl Rounded for $type {
            const MAX: Self = Self::MAX;

            fn magnitude(self) -> i16 {
                self.abs().to_bits() as i16
            }

            fn flags(value: f64, mode: Rounding) -> Flags {
                Self::from_f64_with_flags(value, mode).1
            }
        }
    )*};
}

rounded!(F16 Bf16);

/// Converts a block at a time, and looks for overflow while the results are still in the cache. Only a
/// result at the end of the range can have overflowed, so most blocks need no more than their maximum.
fn watched<To: Rounded, From: Copy + Into<f64>>(
    (to, from): (&mut [To], &[From]),
    mode: Rounding,
    convert: impl Fn(&mut [To], &[From]),
) -> bool {
    const BLOCK: usize = 2048;
    let (mut overflowed, limit) = (false, To::MAX.magnitude());
    let overflows = |(result, &value): (&To, &From)| {
        result.magnitude() >= limit && To::flags(value.into(), mode).contains(Flags::OVERFLOW)
    };
    for (to, from) in to.chunks_mut(BLOCK).zip(from.chunks(BLOCK)) {
        convert(to, from);
        overflowed = overflowed
            || to.iter().fold(0, |most, result| result.magnitude().max(most)) >= limit
                && to.iter().zip(from).any(overflows);
    }
    overflowed
}
