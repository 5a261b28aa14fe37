//! The lookup tables, and their C functions.

use crate::jit::{Abi, Symbol};
use core::ffi::{c_char, c_uint, c_void};
use core::ptr::null;

macro_rules! symbol {
    ($entry:ident, $name:literal, $signature:literal) => {
        Symbol::new($name, crate::export::$entry::$entry as *const c_void, $signature)
    };
}

object!(tables {
    include!(concat!(env!("OUT_DIR"), "/jit_tables.rs"));

    /// Versions ascend in `SETTINGS`, so the last that serves is the nearest.
    #[inline(never)]
    pub fn symbols(abi: Abi) -> &'static [Symbol] {
        match SETTINGS.iter().rfind(|(since, _)| since.serves(abi)) {
            Some((_, table)) => *table,
            None => &[],
        }
    }
});

functions! {
    fn halfrt_abi_for_llvm(major: c_uint) -> Abi {
        if_possible(Abi::llvm(major))
    }

    fn halfrt_abi_for_gcc(major: c_uint) -> Abi {
        if_possible(Abi::gcc(major))
    }

    fn halfrt_abi_for_julia(major: c_uint, minor: c_uint) -> Abi {
        if_possible(Abi::julia(major, minor))
    }

    fn halfrt_symbols(abi: Abi, count: Option<&mut core::mem::MaybeUninit<usize>>) -> *const Symbol {
        let table = tables::symbols(abi);
        if let Some(count) = count {
            count.write(table.len());
        }
        if table.is_empty() { null() } else { table.as_ptr() }
    }

    fn halfrt_lookup(abi: Abi, name: *const c_char) -> *const c_void {
        // SAFETY: the caller passes NULL or a C string, and the table holds C strings.
        let is_named = |symbol: &&Symbol| !name.is_null() && unsafe { are_equal(symbol.name, name) };
        tables::symbols(abi).iter().find(is_named).map_or(null(), Symbol::address)
    }
}

#[inline(always)]
fn if_possible(abi: Abi) -> Abi {
    if tables::symbols(abi).is_empty() { Abi::INVALID } else { abi }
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
