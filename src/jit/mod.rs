//! The address of any routine in any calling convention, for a JIT to register.
//!
//! ```
//! use halfrt::jit::{self, AbiId};
//!
//! for symbol in jit::symbols(AbiId::llvm(22)) {
//!     println!("{} is a {} at {:?}", symbol.name(), symbol.signature(), symbol.address());
//! }
//! assert!(jit::lookup(AbiId::llvm(14), "__truncdfhf2").is_some());
//! assert!(jit::lookup(AbiId::llvm(14), "sqrt").is_none());
//! ```
#![allow(unsafe_code)]

mod c_api;
#[cfg(float_helpers)]
#[allow(non_snake_case, improper_ctypes_definitions, reason = "as in `export`")]
mod float_helpers;
mod tables;

use core::ffi::{CStr, c_char, c_void};
use core::fmt;

/// Whose code the routines are to serve. It is the C API's `halfrt_abi`.
///
/// A version newer than any known gets the newest rules.
///
/// ```
/// use halfrt::jit::{AbiId, lookup};
///
/// let address = |abi| lookup(abi, "__extendhfsf2");
/// assert_eq!(address(AbiId::llvm(99)), address(AbiId::llvm(22)));
/// assert_eq!(address(AbiId::INVALID), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct AbiId(u32);

/// The top byte names a compiler, and the rest is its version.
const VERSION_BITS: u32 = 24;

impl AbiId {
    /// Has no routines.
    pub const INVALID: Self = Self(0);
    /// Integer registers for every name.
    pub const INT: Self = Self(1);
    /// FP registers for every name.
    pub const FP: Self = Self(2);
    /// Current compilers, and every older one that does not conflict with them.
    pub const AUTO: Self = Self(3);

    /// Code from this major version of LLVM.
    #[inline(always)]
    pub const fn llvm(major: u32) -> Self {
        Self(1 << VERSION_BITS | at_most(major, VERSION_BITS))
    }

    /// Code from this major version of GCC.
    #[inline(always)]
    pub const fn gcc(major: u32) -> Self {
        Self(2 << VERSION_BITS | at_most(major, VERSION_BITS))
    }

    /// Code from this version of Julia.
    #[inline(always)]
    pub const fn julia(major: u32, minor: u32) -> Self {
        const EACH: u32 = VERSION_BITS / 2;
        Self(3 << VERSION_BITS | at_most(major, EACH) << EACH | at_most(minor, EACH))
    }

    /// Whether `other` is this, or a later version of the same compiler.
    #[inline(always)]
    fn serves(self, other: Self) -> bool {
        let compiler = self.0 >> VERSION_BITS;
        self.0 == other.0
            || compiler != 0 && compiler == other.0 >> VERSION_BITS && self.0 < other.0
    }
}

#[inline(always)]
const fn at_most(value: u32, bits: u32) -> u32 {
    if value >> bits == 0 { value } else { (1 << bits) - 1 }
}

/// A routine in one convention. It is the C API's `halfrt_symbol`.
///
/// ```
/// let first = halfrt::jit::symbols(halfrt::jit::AbiId::INT)[0];
/// assert_eq!((first.name(), first.signature()), ("__extendhfsf2", "float (_Float16)"));
/// ```
#[derive(Clone, Copy)]
#[repr(C)]
pub struct Entry {
    name: *const c_char,
    address: *const c_void,
    signature: *const c_char,
}

// SAFETY: the pointers are to constants and to code.
unsafe impl Sync for Entry {}
// SAFETY: the pointers are to constants and to code.
unsafe impl Send for Entry {}

impl Entry {
    #[inline(always)]
    const fn new(name: &'static CStr, address: *const c_void, signature: &'static CStr) -> Self {
        Self { name: name.as_ptr(), address, signature: signature.as_ptr() }
    }

    /// The standard name as C spells it, without Mach-O's extra underscore.
    #[inline]
    pub fn name(&self) -> &'static str {
        text(self.name)
    }

    /// The address of the function.
    #[inline(always)]
    pub fn address(&self) -> *const c_void {
        self.address
    }

    /// Its C type, such as `float (_Float16)`. The convention decides where those values travel.
    #[inline]
    pub fn signature(&self) -> &'static str {
        text(self.signature)
    }
}

#[inline]
fn text(pointer: *const c_char) -> &'static str {
    // SAFETY: `Entry::new` took the pointer from a static C string.
    unsafe { CStr::from_ptr(pointer) }.to_str().unwrap_or_default()
}

impl fmt::Debug for Entry {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Entry").field(&self.name()).field(&self.address).finish()
    }
}

/// Every standard name of the target, then the routines on floats that LLVM needs for some
/// operations on halves, then the math functions. It is empty if no code follows `abi` on this target.
#[inline]
pub fn symbols(abi: AbiId) -> &'static [Entry] {
    tables::symbols(abi).map_or(&[], |table| table)
}

/// The address of one of those names.
#[inline]
pub fn lookup(abi: AbiId, name: &str) -> Option<*const c_void> {
    symbols(abi).iter().find(|symbol| symbol.name() == name).map(Entry::address)
}
