//! C types, and how they lie in memory.

use super::Platform;
use core::fmt;

/// The deepest nesting of structs and arrays.
pub const MAX_DEPTH: usize = 64;
/// The largest size of a type.
pub const MAX_BYTES: u64 = i32::MAX as u64;

/// A type with no parts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "they are named as in Rust")]
pub enum Scalar {
    F16,
    Bf16,
    F32,
    F64,
    I8,
    I16,
    I32,
    I64,
    U8,
    U16,
    U32,
    U64,
    Ptr,
}

impl Scalar {
    /// Each with its spelling.
    pub const ALL: [(Self, &str); 13] = {
        use Scalar::*;
        [
            (F16, "f16"),
            (Bf16, "bf16"),
            (F32, "f32"),
            (F64, "f64"),
            (I8, "i8"),
            (I16, "i16"),
            (I32, "i32"),
            (I64, "i64"),
            (U8, "u8"),
            (U16, "u16"),
            (U32, "u32"),
            (U64, "u64"),
            (Ptr, "ptr"),
        ]
    };

    /// Its size, which is also its alignment.
    pub const fn bytes(self, platform: Platform) -> u64 {
        match self {
            Self::I8 | Self::U8 => 1,
            Self::F16 | Self::Bf16 | Self::I16 | Self::U16 => 2,
            Self::F32 | Self::I32 | Self::U32 => 4,
            Self::Ptr if platform.is_arm() => 4,
            _ => 8,
        }
    }

    /// Whether it is a floating-point type.
    pub const fn is_float(self) -> bool {
        matches!(self, Self::F16 | Self::Bf16 | Self::F32 | Self::F64)
    }
}

/// A C type.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Type<'a> {
    /// A number or a pointer.
    Scalar(Scalar),
    /// Two or more lanes of a number, which fill 64 or 128 bits.
    Vector(Scalar, u8),
    /// An array. On its own it is passed as a struct that holds it.
    Array(&'a Type<'a>, u32),
    /// A struct with these fields.
    Struct(&'a [Type<'a>]),
}

/// Why a type has no passing rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum TypeError {
    /// It nests deeper than [`MAX_DEPTH`].
    TooDeep,
    /// It is larger than [`MAX_BYTES`].
    TooLarge,
    /// A vector is of pointers, of one lane, or of another size than 64 or 128 bits.
    OddVector,
    /// A struct or a whole value has no size, which C and C++ treat differently.
    Empty,
}

impl fmt::Display for TypeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TooDeep => write!(f, "types may nest only {MAX_DEPTH} deep"),
            Self::TooLarge => write!(f, "a type may have at most {MAX_BYTES} bytes"),
            Self::OddVector => {
                f.write_str("a vector is two or more numbers that fill 64 or 128 bits")
            }
            Self::Empty => f.write_str("only an array inside a struct may be empty"),
        }
    }
}

impl core::error::Error for TypeError {}

/// A size and an alignment, in bytes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[allow(missing_docs, reason = "the type says it")]
pub struct Layout {
    pub size: u64,
    pub alignment: u64,
}

impl<'a> Type<'a> {
    /// Checks the type, and measures it.
    pub fn layout(&self, platform: Platform) -> Result<Layout, TypeError> {
        self.layout_within(platform, MAX_DEPTH).and_then(|layout| match layout.size {
            0 => Err(TypeError::Empty),
            _ => Ok(layout),
        })
    }

    fn layout_within(&self, platform: Platform, depth: usize) -> Result<Layout, TypeError> {
        let inner = |part: &Self| {
            part.layout_within(platform, depth.checked_sub(1).ok_or(TypeError::TooDeep)?)
        };
        let (size, alignment) = match *self {
            Self::Scalar(scalar) => (scalar.bytes(platform), scalar.bytes(platform)),
            Self::Vector(lane, count) => match lane.bytes(platform) * u64::from(count) {
                size @ (8 | 16) if count > 1 && lane != Scalar::Ptr => {
                    (size, if platform.is_arm() { 8 } else { size })
                }
                _ => return Err(TypeError::OddVector),
            },
            Self::Array(element, count) => match inner(element)? {
                Layout { size: 0, .. } => return Err(TypeError::Empty),
                Layout { size, alignment } => (size * u64::from(count), alignment),
            },
            Self::Struct(fields) => {
                let (mut end, mut alignment) = (0u64, 1);
                for field in fields {
                    let field = inner(field)?;
                    end = end.next_multiple_of(field.alignment) + field.size;
                    alignment = field.alignment.max(alignment);
                }
                if end == 0 {
                    return Err(TypeError::Empty);
                }
                (end.next_multiple_of(alignment), alignment)
            }
        };
        if size > MAX_BYTES { Err(TypeError::TooLarge) } else { Ok(Layout { size, alignment }) }
    }

    /// For a part of a type that has been checked.
    pub(super) fn measured(&self, platform: Platform) -> Layout {
        self.layout_within(platform, MAX_DEPTH).unwrap_or(Layout { size: 0, alignment: 1 })
    }

    /// What C turns it into when it matches `...`.
    pub const fn promoted(self) -> Self {
        match self {
            Self::Scalar(Scalar::F32) => Self::Scalar(Scalar::F64),
            Self::Scalar(Scalar::I8 | Scalar::I16 | Scalar::U8 | Scalar::U16) => {
                Self::Scalar(Scalar::I32)
            }
            _ => self,
        }
    }

    /// Whether it is a struct or an array.
    pub const fn is_aggregate(&self) -> bool {
        matches!(self, Self::Array(..) | Self::Struct(_))
    }

    /// The fields of a struct, each with its offset.
    pub(super) fn fields(
        &self,
        platform: Platform,
    ) -> impl Iterator<Item = (u64, &'a Self)> + use<'a> {
        let fields = if let Self::Struct(fields) = *self { fields } else { &[] };
        fields.iter().scan(0u64, move |end, part| {
            let layout = part.measured(platform);
            let offset = end.next_multiple_of(layout.alignment);
            *end = offset + layout.size;
            Some((offset, part))
        })
    }

    /// Visits each scalar and vector with its offset and its size. The bytes between are padding.
    /// A type that [`layout`](Self::layout) refuses has none.
    pub fn visit_leaves(&self, platform: Platform, visit: &mut dyn FnMut(u64, u64, &Self)) {
        if self.layout(platform).is_ok() {
            self.visit_parts(platform, &mut |offset, part| {
                if !part.is_aggregate() {
                    visit(offset, part.measured(platform).size, part);
                }
            });
        }
    }

    /// Visits each leaf and each empty array. An array's element is walked once, however long it is.
    pub(super) fn visit_parts(&self, platform: Platform, visit: &mut dyn FnMut(u64, &Self)) {
        match *self {
            Self::Array(element, count @ 1..) => {
                let step = element.measured(platform).size;
                element.visit_parts(platform, &mut |offset, part| {
                    (0..u64::from(count)).for_each(|index| visit(index * step + offset, part));
                });
            }
            Self::Struct(_) => self.fields(platform).for_each(|(start, field)| {
                field.visit_parts(platform, &mut |offset, part| visit(start + offset, part));
            }),
            _ => visit(0, self),
        }
    }

    /// Whether the test holds for it or for any type within it.
    pub(super) fn contains(&self, test: fn(&Self) -> bool) -> bool {
        test(self)
            || match self {
                Self::Array(element, _) => element.contains(test),
                Self::Struct(fields) => fields.iter().any(|field| field.contains(test)),
                _ => false,
            }
    }
}

impl fmt::Display for Scalar {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(Self::ALL[*self as usize].1)
    }
}

/// The notation of `halfrt explain --call`.
impl fmt::Display for Type<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Scalar(scalar) => write!(f, "{scalar}"),
            Self::Vector(lane, count) => write!(f, "{lane}x{count}"),
            Self::Array(element, count) => write!(f, "[{element}; {count}]"),
            Self::Struct(fields) => {
                for (index, field) in fields.iter().enumerate() {
                    write!(f, "{}{field}", if index == 0 { "{" } else { ", " })?;
                }
                f.write_str("}")
            }
        }
    }
}
