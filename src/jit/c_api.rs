//! The C functions that look routines up.

use super::{AbiId, Entry, tables};
use core::ffi::{c_char, c_uint, c_void};
use core::ptr::null;

functions! {
    fn halfrt_abi_for_llvm(major: c_uint) -> AbiId {
        if_possible(AbiId::llvm(widened(major)))
    }

    fn halfrt_abi_for_gcc(major: c_uint) -> AbiId {
        if_possible(AbiId::gcc(widened(major)))
    }

    fn halfrt_abi_for_julia(major: c_uint, minor: c_uint) -> AbiId {
        if_possible(AbiId::julia(widened(major), widened(minor)))
    }

    fn halfrt_symbols(abi: AbiId, count: Option<&mut core::mem::MaybeUninit<usize>>) -> *const Entry {
        let table = crate::jit::symbols(abi);
        if let Some(count) = count {
            count.write(table.len());
        }
        if table.is_empty() { null() } else { table.as_ptr() }
    }

    fn halfrt_lookup(abi: AbiId, name: *const c_char) -> *const c_void {
        // SAFETY: the caller passes NULL or a C string, and the table holds C strings.
        let is_named = |symbol: &&Entry| !name.is_null() && unsafe { are_equal(symbol.name, name) };
        tables::symbols(abi).and_then(|table| table.iter().find(is_named)).map_or(null(), Entry::address)
    }
}

/// C's `unsigned` has 16 bits on AVR and MSP430.
#[inline(always)]
fn widened(version: impl Into<u32>) -> u32 {
    version.into()
}

#[inline(always)]
fn if_possible(abi: AbiId) -> AbiId {
    if tables::symbols(abi).is_none() { AbiId::INVALID } else { abi }
}

/// `strcmp`, which is not ours to call. Both must be C strings.
#[inline(always)]
unsafe fn are_equal(mut a: *const c_char, mut b: *const c_char) -> bool {
    // SAFETY: neither pointer moves past its terminator.
    unsafe {
        while *a == *b && *a != 0 {
            (a, b) = (a.add(1), b.add(1));
        }
        *a == *b
    }
}
