//! The floating-point formats.

/// The format of an argument or a result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Type {
    /// IEEE binary16.
    F16,
    /// Arm's alternative half format, which has no infinity and no NaN.
    F16Alt,
    /// bfloat16.
    Bf16,
    /// IEEE binary32.
    F32,
    /// IEEE binary64.
    F64,
    /// The x87 80-bit format.
    F80,
    /// IEEE binary128.
    F128,
}

impl Type {
    /// The spelling in function names, as in `halfrt_f32_to_bf16`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::F16 => "f16",
            Self::F16Alt => "f16alt",
            Self::Bf16 => "bf16",
            Self::F32 => "f32",
            Self::F64 => "f64",
            Self::F80 => "f80",
            Self::F128 => "f128",
        }
    }

    /// The number of bits in an encoding.
    pub const fn bits(self) -> u32 {
        match self {
            Self::F16 | Self::F16Alt | Self::Bf16 => 16,
            Self::F32 => 32,
            Self::F64 => 64,
            Self::F80 => 80,
            Self::F128 => 128,
        }
    }
}
