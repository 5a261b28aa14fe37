//! Reads the tensor in a DLPack capsule. The structures are those of dlpack.h, version 1.
#![allow(unsafe_code)]

use pyo3::types::{PyCapsule, PyDict};
use pyo3::{exceptions::PyBufferError, prelude::*};
use std::{ffi::c_void, slice};

#[repr(C)]
struct Tensor {
    data: *mut c_void,
    device: [i32; 2],
    dimensions: i32,
    code: u8,
    bits: u8,
    lanes: u16,
    shape: *const i64,
    /// In elements. NULL means row-major with no gaps.
    strides: *const i64,
    byte_offset: u64,
}

#[repr(C)]
struct VersionedTensor {
    major: u32,
    minor: u32,
    context: *mut c_void,
    deleter: *mut c_void,
    flags: u64,
    tensor: Tensor,
}

const READ_ONLY: u64 = 1;
const IS_COPIED: u64 = 2;

/// The capsule is not consumed, so the memory lives for as long as it does.
#[pyfunction]
pub fn describe_capsule<'py>(capsule: &Bound<'py, PyCapsule>) -> PyResult<Bound<'py, PyDict>> {
    // SAFETY: the capsule's name says what it points to, and every version starts with its number.
    let (tensor, flags) = unsafe {
        if let Ok(pointer) = capsule.pointer_checked(Some(c"dltensor_versioned")) {
            let major = pointer.cast::<u32>().read();
            if major != 1 {
                return Err(PyBufferError::new_err(format!(
                    "the tensor has DLPack version {major}, and halfrt reads 1"
                )));
            }
            let versioned = pointer.cast::<VersionedTensor>().as_ref();
            (&versioned.tensor, versioned.flags)
        } else {
            // This older form cannot say that a tensor is immutable. So, as in NumPy, it is only read.
            (capsule.pointer_checked(Some(c"dltensor"))?.cast::<Tensor>().as_ref(), READ_ONLY)
        }
    };
    let count = usize::try_from(tensor.dimensions)?;
    let numbers = |start: *const i64| {
        // SAFETY: the shape and the strides, unless NULL, have a number for each dimension.
        (!start.is_null()).then(|| unsafe { slice::from_raw_parts(start, count) })
    };

    let description = PyDict::new(capsule.py());
    description.set_item("address", tensor.data as u64 + tensor.byte_offset)?;
    description.set_item("dtype", (tensor.code, tensor.bits, tensor.lanes))?;
    description.set_item("shape", numbers(tensor.shape).unwrap_or_default())?;
    description.set_item("strides", numbers(tensor.strides))?;
    // What is written to a copy would be lost.
    description.set_item("is_writable", flags & (READ_ONLY | IS_COPIED) == 0)?;
    Ok(description)
}
