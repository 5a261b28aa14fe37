//! Stores an [`F16`] or a [`Bf16`] with serde as an ordinary number, in place of its encoding.
//!
//! ```
//! use halfrt::{F16, as_number::Number};
//!
//! #[derive(serde::Serialize, serde::Deserialize)]
//! struct Layer {
//!     #[serde(with = "halfrt::as_number")]
//!     gain: F16,
//!     weights: Vec<Number<F16>>,
//! }
//!
//! let layer: Layer = serde_json::from_str(r#"{"gain": 2, "weights": [0.1, "-inf"]}"#)?;
//! assert_eq!(serde_json::to_string(&layer)?, r#"{"gain":2.0,"weights":[0.1,"-inf"]}"#);
//! # Ok::<(), serde_json::Error>(())
//! ```
//!
//! A text format gets the digits that `Display` prints. It gets an infinity or a NaN as a string,
//! since JSON has no number for those. A binary format gets the exact value, as an `f32`.
//!
//! Reading rounds to nearest-even, from the `f64` or the integer that the format gives. A finite
//! number that is too large for the type is an error.
//!
//! The two forms cannot be told apart: the encoding of 2.0 is the number 16384. Read data in the form
//! in which it was written.

use crate::{Bf16, F16};
use core::{fmt, marker::PhantomData, str::FromStr};
use serde::de::{DeserializeSeed, Error, MapAccess, Unexpected, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

pub(super) mod sealed {
    pub trait Sealed: Copy + Into<f32> + super::FromStr {
        fn nearest(value: f64) -> Self;
        fn of_integer(value: i128) -> Self;
        fn as_printed(self) -> f64;
    }
}

/// [`F16`] or [`Bf16`].
pub trait Stored: sealed::Sealed {}

impl Stored for F16 {}
impl Stored for Bf16 {}

/// A value in this form, for a `Vec`, an `Option` or another place that `#[serde(with)]` does not reach.
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd)]
#[repr(transparent)]
pub struct Number<T>(pub T);

impl<T: Stored> Serialize for Number<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serialize(&self.0, serializer)
    }
}

impl<'de, T: Stored> Deserialize<'de> for Number<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserialize(deserializer).map(Self)
    }
}

/// Writes a value as a number.
///
/// # Errors
///
/// Those of the format.
pub fn serialize<T: Stored, S: Serializer>(value: &T, serializer: S) -> Result<S::Ok, S::Error> {
    let exact: f32 = (*value).into();
    match exact {
        _ if !serializer.is_human_readable() => serializer.serialize_f32(exact),
        f32::INFINITY => serializer.serialize_str("inf"),
        f32::NEG_INFINITY => serializer.serialize_str("-inf"),
        _ if exact.is_nan() => serializer.serialize_str("NaN"),
        _ => serializer.serialize_f64(value.as_printed()),
    }
}

/// Reads a value from a number.
///
/// # Errors
///
/// If there is no number, or it is too large.
pub fn deserialize<'de, T: Stored, D: Deserializer<'de>>(deserializer: D) -> Result<T, D::Error> {
    match deserializer.is_human_readable() {
        true => deserializer.deserialize_any(Reader(PhantomData)),
        false => deserializer.deserialize_f32(Reader(PhantomData)),
    }
}

struct Reader<T>(PhantomData<T>);

impl<T: Stored> Reader<T> {
    fn unless_overflowed<E: Error>(
        self,
        value: T,
        was_finite: bool,
        given: Unexpected,
    ) -> Result<T, E> {
        let overflowed = was_finite && value.into().is_infinite();
        if overflowed { Err(E::invalid_value(given, &self)) } else { Ok(value) }
    }
}

impl<'de, T: Stored> Visitor<'de> for Reader<T> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a number within the range of the 16-bit float")
    }

    fn visit_f64<E: Error>(self, value: f64) -> Result<T, E> {
        self.unless_overflowed(T::nearest(value), value.is_finite(), Unexpected::Float(value))
    }

    fn visit_i64<E: Error>(self, value: i64) -> Result<T, E> {
        self.unless_overflowed(T::of_integer(value.into()), true, Unexpected::Signed(value))
    }

    fn visit_u64<E: Error>(self, value: u64) -> Result<T, E> {
        self.unless_overflowed(T::of_integer(value.into()), true, Unexpected::Unsigned(value))
    }

    fn visit_i128<E: Error>(self, value: i128) -> Result<T, E> {
        self.unless_overflowed(T::of_integer(value), true, Unexpected::Float(value as f64))
    }

    fn visit_u128<E: Error>(self, value: u128) -> Result<T, E> {
        match i128::try_from(value) {
            Ok(value) => self.visit_i128(value),
            Err(_) => self.visit_f64(value as f64),
        }
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<T, E> {
        let given = Unexpected::Str(text);
        let value = text.trim().parse().map_err(|_| E::invalid_value(given, &self))?;
        self.unless_overflowed(value, text.bytes().any(|byte| byte.is_ascii_digit()), given)
    }

    /// Once any crate turns on serde_json's `arbitrary_precision`, a number comes as a map from a private
    /// key to its text. That goes through an `f64`, so that the feature changes no result.
    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<T, A::Error> {
        let is_number = Text(|key: &str| key == "$serde_json::private::Number");
        let value = match map.next_key_seed(is_number)? {
            Some(true) => map.next_value_seed(Text(|text: &str| text.parse().ok()))?,
            _ => None,
        };
        let value = value.ok_or_else(|| Error::invalid_type(Unexpected::Map, &self))?;
        self.unless_overflowed(T::nearest(value), true, Unexpected::Float(value))
    }
}

/// Gives a string to a function, with no need to allocate it.
struct Text<Read>(Read);

impl<'de, Value, Read: FnOnce(&str) -> Value> DeserializeSeed<'de> for Text<Read> {
    type Value = Value;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Value, D::Error> {
        deserializer.deserialize_str(self)
    }
}

impl<Value, Read: FnOnce(&str) -> Value> Visitor<'_> for Text<Read> {
    type Value = Value;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a number")
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<Value, E> {
        Ok(self.0(text))
    }
}
