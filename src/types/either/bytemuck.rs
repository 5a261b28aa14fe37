//! The `bytemuck` feature.
#![allow(unsafe_code)]

use super::Float;

// SAFETY: the type is a transparent `u16`, and every encoding is a value.
unsafe impl bytemuck::Zeroable for Float {}
// SAFETY: the type is a transparent `u16`, so it has no padding either.
unsafe impl bytemuck::Pod for Float {}
