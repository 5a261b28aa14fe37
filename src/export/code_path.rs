//! Which code serves this CPU.

use core::ffi::c_char;

functions! {
    fn halfrt_code_path() -> *const c_char {
        crate::operations::code_path().as_ptr()
    }
}
