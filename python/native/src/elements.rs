//! Converts elements that lie side by side, and notices whether one overflows.
#![allow(unsafe_code)]

use halfrt::array::{self, Element, Narrow, Wide};
use halfrt::{Bf16, F16, Flags, Rounding};
use std::{ptr, slice};

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    F16,
    Bf16,
    F32,
    F64,
    /// With its size in bytes.
    Signed(usize),
    Unsigned(usize),
}

impl Kind {
    pub fn named(name: &str) -> Option<Self> {
        match name {
            "float16" => Some(Self::F16),
            "bfloat16" => Some(Self::Bf16),
            "float32" => Some(Self::F32),
            "float64" => Some(Self::F64),
            _ => {
                let (sign, bits) = name.split_once("int")?;
                let size = bits.parse::<usize>().ok()? / 8;
                Some(if sign.is_empty() { Self::Signed(size) } else { Self::Unsigned(size) })
            }
        }
    }

    pub fn is_integer(self) -> bool {
        matches!(self, Self::Signed(_) | Self::Unsigned(_))
    }

    pub fn size(self) -> usize {
        match self {
            Self::F16 | Self::Bf16 => 2,
            Self::F32 => 4,
            Self::F64 => 8,
            Self::Signed(size) | Self::Unsigned(size) => size,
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

#[derive(Clone, Copy)]
pub struct Mode {
    pub rounding: Rounding,
    pub saturates: bool,
}

/// Says whether a finite value overflowed. `None`, with nothing written, if there is no such conversion.
///
/// # Safety
///
/// Both must be aligned and valid, with equal counts and no overlap, and `to` must be writable.
pub unsafe fn convert(to: Run, from: Run, mode: Mode) -> Option<bool> {
    // SAFETY: the caller's promise, and each arm has the types of its kinds.
    Some(unsafe {
        match (from.kind, to.kind) {
            _ if from.kind == to.kind => {
                let bytes = to.count * to.kind.size();
                ptr::copy_nonoverlapping::<u8>(from.address as _, to.address as _, bytes);
                false
            }
            (Kind::F16, Kind::F32) => widen::<f32, F16>(slices(to, from)),
            (Kind::F16, Kind::F64) => widen::<f64, F16>(slices(to, from)),
            (Kind::Bf16, Kind::F32) => widen::<f32, Bf16>(slices(to, from)),
            (Kind::Bf16, Kind::F64) => widen::<f64, Bf16>(slices(to, from)),
            (Kind::F16, Kind::Bf16) => round::<Bf16, F16>(slices(to, from), mode),
            (Kind::Bf16, Kind::F16) => round::<F16, Bf16>(slices(to, from), mode),
            (_, Kind::F16) => narrow::<F16>(to, from, mode)?,
            (_, Kind::Bf16) => narrow::<Bf16>(to, from, mode)?,
            _ => return None,
        }
    })
}

/// # Safety
///
/// As for `convert`.
unsafe fn narrow<To: Rounded>(to: Run, from: Run, mode: Mode) -> Option<bool> {
    // SAFETY: the caller's promise, and each arm has the type of its kind.
    Some(unsafe {
        match from.kind {
            Kind::F32 => round::<To, f32>(slices(to, from), mode),
            Kind::F64 => round::<To, f64>(slices(to, from), mode),
            Kind::Signed(1) => through::<To, f32, i8>(slices(to, from), mode, f32::from),
            Kind::Signed(2) => through::<To, f32, i16>(slices(to, from), mode, f32::from),
            Kind::Signed(4) => through::<To, f64, i32>(slices(to, from), mode, f64::from),
            Kind::Signed(8) => through::<To, f64, i64>(slices(to, from), mode, |value| {
                fitted(value as u64, value.unsigned_abs()) as i64 as f64
            }),
            Kind::Unsigned(1) => through::<To, f32, u8>(slices(to, from), mode, f32::from),
            Kind::Unsigned(2) => through::<To, f32, u16>(slices(to, from), mode, f32::from),
            Kind::Unsigned(4) => through::<To, f64, u32>(slices(to, from), mode, f64::from),
            Kind::Unsigned(8) => {
                through::<To, f64, u64>(slices(to, from), mode, |value| fitted(value, value) as f64)
            }
            _ => return None,
        }
    })
}

/// The bits of an integer that a double holds exactly, and that rounds to 16 bits as this one does. The bits that a
/// double has no room for become one sticky bit.
fn fitted(bits: u64, magnitude: u64) -> u64 {
    const SPARE: u64 = (1 << (u64::BITS - f64::MANTISSA_DIGITS)) - 1;
    let with_sticky_bit = (bits | ((bits & SPARE) + SPARE)) & !SPARE;
    if magnitude >> f64::MANTISSA_DIGITS == 0 { bits } else { with_sticky_bit }
}

/// Rounds integers by way of floats that stand for them exactly.
fn through<To: Rounded, Float: Wide + Default + Into<f64>, From: Copy>(
    (to, from): (&mut [To], &[From]),
    mode: Mode,
    as_float: impl Fn(From) -> Float,
) -> bool {
    const PIECE: usize = 512;
    let (mut floats, mut overflowed) = ([Float::default(); PIECE], false);
    for (to, from) in to.chunks_mut(PIECE).zip(from.chunks(PIECE)) {
        floats.iter_mut().zip(from).for_each(|(float, &integer)| *float = as_float(integer));
        overflowed |= round((to, &floats[..from.len()]), mode);
    }
    overflowed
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
fn round<To: Rounded, From: Element + Into<f64>>(
    (to, from): (&mut [To], &[From]),
    Mode { rounding: mode, saturates }: Mode,
) -> bool {
    if saturates {
        array::convert_saturating(to, from, mode).expect(SAME_LENGTH);
        return false;
    }
    const BLOCK: usize = 2048;
    let (mut overflowed, limit) = (false, To::MAX.magnitude());
    let overflows = |(result, &value): (&To, &From)| {
        result.magnitude() >= limit && To::flags(value.into(), mode).contains(Flags::OVERFLOW)
    };
    for (to, from) in to.chunks_mut(BLOCK).zip(from.chunks(BLOCK)) {
        array::convert(to, from, mode).expect(SAME_LENGTH);
        overflowed = overflowed
            || to.iter().fold(0, |most, result| result.magnitude().max(most)) >= limit
                && to.iter().zip(from).any(overflows);
    }
    overflowed
}
