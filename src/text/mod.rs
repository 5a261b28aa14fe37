//! Reading and writing numbers as text, in integers and with no allocation.
#![forbid(unsafe_code)]
#![cfg_attr(not(feature = "storage"), allow(dead_code, reason = "the C functions use the rest"))]

mod digits;
pub mod payload;
mod powers;
pub mod read;
mod value;
pub mod write;
