//! The `serde` feature. The stored form is that of the `half` crate: a newtype of the encoding.

use super::{FORMAT, Float, STORED_NAME, from_double, nearest};
use crate::{as_number::sealed::Sealed, soft::integer::Integer};
use core::fmt;
use serde::de::{Error, Unexpected, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

impl Serialize for Float {
    #[inline]
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_newtype_struct(STORED_NAME, &self.0)
    }
}

/// As with `half`, a format that offers a float or a string in place of the newtype is read too.
impl<'de> Deserialize<'de> for Float {
    #[inline]
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_newtype_struct(STORED_NAME, Reader)
    }
}

struct Reader;

impl<'de> Visitor<'de> for Reader {
    type Value = Float;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "tuple struct {STORED_NAME}")
    }

    fn visit_newtype_struct<D: Deserializer<'de>>(self, bits: D) -> Result<Float, D::Error> {
        u16::deserialize(bits).map(Float::from_bits)
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<Float, E> {
        text.parse().map_err(|_| E::invalid_value(Unexpected::Str(text), &"a number"))
    }

    fn visit_f64<E: Error>(self, value: f64) -> Result<Float, E> {
        Ok(from_double(value))
    }
}

impl Sealed for Float {
    #[inline]
    fn nearest(value: f64) -> Self {
        from_double(value)
    }

    #[inline]
    fn of_integer(value: i128) -> Self {
        Self(nearest().round_integer(Integer::signed(value), FORMAT))
    }

    #[inline]
    fn as_printed(self) -> f64 {
        self.printed()
    }
}
