//! Exact sums and dot products of contiguous bits.
#![allow(unsafe_code)]

use crate::{arrays::WORTH_DETACHING, elements::Kind};
use halfrt::array::{self, Narrow, UnequalLengths};
use halfrt::{Bf16, F16};
use numpy::PyReadonlyArray1;
use pyo3::{exceptions::PyValueError, prelude::*};

fn typed<T: Narrow>(bits: &[u16]) -> &[T] {
    // SAFETY: a `Narrow` has the layout of a `u16`, and accepts any bits.
    unsafe { std::slice::from_raw_parts(bits.as_ptr().cast(), bits.len()) }
}

fn total<T: Narrow>(
    a: &[u16],
    b: Option<&[u16]>,
    to: Kind,
    bits: fn(T) -> u16,
) -> Result<u32, UnequalLengths> {
    let (a, b) = (typed::<T>(a), b.map(typed));
    Ok(match (b, to) {
        (None, Kind::F32) => array::sum_f32(a).to_bits(),
        (None, _) => bits(array::sum(a)).into(),
        (Some(b), Kind::F32) => array::dot_f32(a, b)?.to_bits(),
        (Some(b), _) => bits(array::dot(a, b)?).into(),
    })
}

#[pyfunction]
#[pyo3(signature = (from, to, a, b = None))]
pub fn exact_total(
    py: Python<'_>,
    from: &str,
    to: &str,
    a: PyReadonlyArray1<'_, u16>,
    b: Option<PyReadonlyArray1<'_, u16>>,
) -> PyResult<u32> {
    let (a, b) = (a.as_slice()?, b.as_ref().map(PyReadonlyArray1::as_slice).transpose()?);
    let work = || match (Kind::named(from)?, Kind::named(to)?) {
        (Kind::F16, to) => total(a, b, to, F16::to_bits).ok(),
        (Kind::Bf16, to) => total(a, b, to, Bf16::to_bits).ok(),
        _ => None,
    };
    let total = if a.len() < WORTH_DETACHING { work() } else { py.detach(work) };
    total.ok_or_else(|| PyValueError::new_err("the types or the lengths do not match"))
}
