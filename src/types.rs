//! `F16` and `Bf16`.

use crate::{Flags, Rounding, format, soft};
use core::{cmp::Ordering, fmt, ops::Neg};

/// A doc example, with the type and `Rounding` and `Flags` in scope.
macro_rules! example {
    ($name:ident, $($line:expr),+) => {
        concat!("\n```\n# use halfrt::{Flags, Rounding, ", stringify!($name), "};\n", $($line,)+ "\n```")
    };
}

macro_rules! float {
    (
        $(#[$doc:meta])+
        $name:ident: $format:expr, half: $twin:ident,
        from: [$from_f32:ident, $from_f64:ident], to: [$to_f32:ident, $to_f64:ident],
        arithmetic: [$fma:ident, $sqrt:ident], one: $one:literal, above_one: $above:literal
    ) => {
        $(#[$doc])+
        ///
        /// It is a storage type: compare it as a float, and widen it to compute. Every conversion
        /// is `const`, rounds once, and ignores the FP environment. A NaN keeps its sign and its
        /// top payload bits, and comes out quiet.
        #[doc = example!($name,
            "const THIRD: ", stringify!($name), " = ", stringify!($name), "::from_f64(1.0 / 3.0, Rounding::Down);\n",
            "assert!(3.0 * f32::from(THIRD) < 1.0);\n",
            "assert_eq!(format!(\"{THIRD:.2}\"), \"0.33\");")]
        #[derive(Clone, Copy, Default)]
        #[repr(transparent)]
        pub struct $name(u16);

        impl $name {
            float!(@constant $name, ZERO = 0, "Positive zero.", "== 0.0");
            float!(@constant $name, ONE = $one, "One.", "== 1.0");
            float!(@constant $name, MAX = $format.infinity() - 1, "The largest finite value.", ">= 65504.0");
            float!(@constant $name, MIN_POSITIVE = $format.min_normal(), "The least positive normal value.", "<= 1.0 / 16384.0");
            float!(@constant $name, INFINITY = $format.infinity(), "Positive infinity.", "== f32::INFINITY");
            float!(@constant $name, NAN = $format.infinity() | $format.quiet_bit(), "A quiet NaN.", ".is_nan()");

            /// The value with this encoding.
            #[doc = example!($name, "assert_eq!(", stringify!($name), "::from_bits(", stringify!($one), ").to_f32(), 1.0);")]
            #[inline]
            pub const fn from_bits(bits: u16) -> Self {
                Self(bits)
            }

            /// The encoding.
            #[doc = example!($name, "assert_eq!(", stringify!($name), "::ONE.to_bits(), ", stringify!($one), ");")]
            #[inline]
            pub const fn to_bits(self) -> u16 {
                self.0
            }

            float!(@conversions $name, f32, $above, from_f32, from_f32_with_flags = $from_f32, to_f32, to_f32_with_flags = $to_f32);
            float!(@conversions $name, f64, $above, from_f64, from_f64_with_flags = $from_f64, to_f64, to_f64_with_flags = $to_f64);

            /// Whether it is a NaN.
            #[doc = example!($name, "assert!(", stringify!($name), "::NAN.is_nan());")]
            #[inline]
            pub const fn is_nan(self) -> bool {
                soft::nan::is_nan(self.0, $format)
            }

            /// Whether it is neither infinite nor a NaN.
            #[doc = example!($name, "assert!(!", stringify!($name), "::INFINITY.is_finite());")]
            #[inline]
            pub const fn is_finite(self) -> bool {
                self.0 as u32 & $format.infinity() != $format.infinity()
            }

            /// `self` × `a` + `b`, rounded once.
            #[doc = example!($name, "let one = ", stringify!($name), "::ONE;\n",
                "assert_eq!(one.mul_add(one, one, Rounding::NearestEven).to_f32(), 2.0);")]
            #[inline]
            pub const fn mul_add(self, a: Self, b: Self, mode: Rounding) -> Self {
                Self(soft::$fma(self.0, a.0, b.0, mode).0)
            }

            /// The square root.
            #[doc = example!($name, "let nine = ", stringify!($name), "::from_f32(9.0, Rounding::NearestEven);\n",
                "assert_eq!(nine.sqrt(Rounding::NearestEven).to_f32(), 3.0);")]
            #[inline]
            pub const fn sqrt(self, mode: Rounding) -> Self {
                Self(soft::$sqrt(self.0, mode).0)
            }
        }

        float!(@from $name => f32, |value| value.to_f32());
        float!(@from $name => f64, |value| value.to_f64());
        #[cfg(feature = "half")]
        float!(@from $name => half::$twin, |value| Self::from_bits(value.0));
        #[cfg(feature = "half")]
        float!(@from half::$twin => $name, |value| Self(value.to_bits()));

        impl Neg for $name {
            type Output = Self;

            #[inline]
            fn neg(self) -> Self {
                Self(self.0 ^ $format.sign() as u16)
            }
        }

        impl PartialEq for $name {
            #[inline]
            fn eq(&self, other: &Self) -> bool {
                self.partial_cmp(other) == Some(Ordering::Equal)
            }
        }

        impl PartialOrd for $name {
            #[inline]
            fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
                let order = soft::compare::ordinal(self.0).cmp(&soft::compare::ordinal(other.0));
                (!self.is_nan() && !other.is_nan()).then_some(order)
            }
        }

        float!(@format $name, Debug Display LowerExp UpperExp);
    };

    (@constant $name:ident, $constant:ident = $bits:expr, $doc:literal, $test:literal) => {
        #[doc = $doc]
        #[doc = example!($name, "assert!(", stringify!($name), "::", stringify!($constant), ".to_f32() ", $test, ");")]
        pub const $constant: Self = Self($bits as u16);
    };

    (
        @conversions $name:ident, $wide:ident, $above:literal,
        $from:ident, $from_with_flags:ident = $narrow:ident, $to:ident, $to_with_flags:ident = $widen:ident
    ) => {
        #[doc = concat!("Rounds an `", stringify!($wide), "`.")]
        #[doc = example!($name, "let up = ", stringify!($name), "::", stringify!($from), "(1.0001, Rounding::Up);\n",
            "assert_eq!(up.to_f64(), ", stringify!($above), ");")]
        #[inline]
        pub const fn $from(value: $wide, mode: Rounding) -> Self {
            Self::$from_with_flags(value, mode).0
        }

        #[doc = concat!("Rounds an `", stringify!($wide), "`, and returns the IEEE exceptions too.")]
        #[doc = example!($name, "let (_, flags) = ", stringify!($name), "::", stringify!($from_with_flags), "(3.4e38, Rounding::Up);\n",
            "assert_eq!(flags, Flags::OVERFLOW | Flags::INEXACT);")]
        #[inline]
        pub const fn $from_with_flags(value: $wide, mode: Rounding) -> (Self, Flags) {
            let (bits, flags) = soft::$narrow(value.to_bits(), mode);
            (Self(bits), flags)
        }

        #[doc = concat!("The same value as an `", stringify!($wide), "`.")]
        #[doc = example!($name, "assert_eq!((-", stringify!($name), "::ONE).", stringify!($to), "(), -1.0);")]
        #[inline]
        pub const fn $to(self) -> $wide {
            self.$to_with_flags().0
        }

        #[doc = concat!("The same value as an `", stringify!($wide), "`, with invalid if it is a signalling NaN.")]
        #[doc = example!($name, "let signalling = ", stringify!($name), "::from_bits(", stringify!($name), "::INFINITY.to_bits() + 1);\n",
            "assert_eq!(signalling.", stringify!($to_with_flags), "().1, Flags::INVALID);")]
        #[inline]
        pub const fn $to_with_flags(self) -> ($wide, Flags) {
            let (bits, flags) = soft::$widen(self.0);
            ($wide::from_bits(bits), flags)
        }
    };

    (@from $from:ty => $to:ty, |$value:ident| $convert:expr) => {
        impl From<$from> for $to {
            #[inline]
            fn from($value: $from) -> Self {
                $convert
            }
        }
    };

    (@format $name:ident, $($style:ident)+) => {$(
        impl fmt::$style for $name {
            #[inline]
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                fmt::$style::fmt(&self.to_f32(), f)
            }
        }
    )+};
}

float! {
    /// An IEEE binary16: 5 bits of exponent and 10 of fraction.
    F16: format::F16, half: f16,
    from: [f32_to_f16, f64_to_f16], to: [f16_to_f32, f16_to_f64],
    arithmetic: [f16_fma, f16_sqrt], one: 0x3c00, above_one: 1.0009765625
}

float! {
    /// A bfloat16: the range of an `f32`, with 7 bits of fraction.
    Bf16: format::BF16, half: bf16,
    from: [f32_to_bf16, f64_to_bf16], to: [bf16_to_f32, bf16_to_f64],
    arithmetic: [bf16_fma, bf16_sqrt], one: 0x3f80, above_one: 1.0078125
}
