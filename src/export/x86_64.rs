//! Carriers particular to x86-64 System V, and shims for `long double`, which Rust lacks.
#![allow(dead_code, reason = "a build uses only the carriers of its ABI setting")]

use super::carrier::{Argument, InFloat, InInteger, Returned};
use crate::arch::Half;
use core::{arch::x86_64::__m128i, mem::transmute};

/// A struct of an integer and a float comes back in rax and xmm0 at once.
#[repr(C)]
pub struct InBoth(InInteger, InFloat);

impl Returned<Half> for InBoth {
    #[inline(always)]
    fn pack(half: Half) -> Self {
        Self(InInteger::pack(half), InFloat::pack(half))
    }
}

/// A binary128 travels as a vector does.
#[repr(transparent)]
pub struct Quad(__m128i);

impl Argument<u128> for Quad {
    #[inline(always)]
    fn unpack(self) -> u128 {
        // SAFETY: both types are 16 bytes in which every pattern is valid.
        unsafe { transmute(self.0) }
    }
}

impl Returned<u128> for Quad {
    #[inline(always)]
    fn pack(bits: u128) -> Self {
        // SAFETY: as in `unpack`.
        Self(unsafe { transmute::<u128, __m128i>(bits) })
    }
}

macro_rules! x87_argument {
    ($symbol:ident = $conversion:ident -> $result:ident) => {
        mod $symbol {
            use super::*;

            extern "C" fn convert(argument: Words) -> $result {
                $result::pack(crate::arch::$conversion(argument.unpack()))
            }

            // SAFETY: the argument is above the return address, and `convert` returns for us.
            #[unsafe(naked)]
            #[unsafe(no_mangle)]
            extern "C" fn $symbol() {
                core::arch::naked_asm!(
                    ".cfi_startproc",
                    "mov rdi, [rsp + 8]",
                    "movzx esi, word ptr [rsp + 16]",
                    "jmp {}",
                    ".cfi_endproc",
                    sym convert,
                )
            }
        }
    };
}

macro_rules! x87_result {
    ($symbol:ident($argument:ident)) => {
        mod $symbol {
            use super::*;

            // The x87 loads this float exactly and raises nothing: it is quiet and not subnormal.
            extern "C" fn convert(argument: $argument) -> f32 {
                crate::arch::f16_to_f32(argument.unpack())
            }

            // SAFETY: the push aligns the stack for the call, and rax is the caller's to save.
            #[unsafe(naked)]
            #[unsafe(no_mangle)]
            extern "C" fn $symbol() {
                core::arch::naked_asm!(
                    ".cfi_startproc",
                    "push rax",
                    ".cfi_adjust_cfa_offset 8",
                    "call {}",
                    "movss [rsp], xmm0",
                    "fld dword ptr [rsp]",
                    "pop rax",
                    ".cfi_adjust_cfa_offset -8",
                    "ret",
                    ".cfi_endproc",
                    sym convert,
                )
            }
        }
    };
}
