//! A result in two registers at once.

use super::carrier::{InInteger, Returned, carries};
use super::registers::InFloat;
use crate::arch::Half;

/// x86-64 System V, RISC-V and LoongArch return each field of this in its own class of register.
/// Elsewhere it takes a shim.
#[repr(C)]
pub struct InBoth(InInteger, InFloat);
carries!(InBoth => Half, pack: |half| Self(InInteger::pack(half), InFloat::pack(half)));
