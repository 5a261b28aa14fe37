//! Each setting's table of entry points, which `build.rs` writes.

use super::{AbiId, Entry};
use crate::export;
use core::ffi::c_void;

include!(concat!(env!("OUT_DIR"), "/jit_tables.rs"));

/// Versions ascend in `SETTINGS`, so the last that serves is the nearest.
#[inline(never)]
pub fn symbols(abi: AbiId) -> Option<&'static [Entry; COUNT]> {
    SETTINGS.iter().rfind(|(since, _)| since.serves(abi)).map(|&(_, table)| table)
}
