//! Conversions of NumPy arrays whose elements are aligned, in native byte order, and side by side.
#![allow(unsafe_code)]

use crate::elements::{self, Kind, Mode, Run};
use halfrt::Rounding;
use numpy::npyffi::{NPY_ARRAY_WRITEABLE, NPY_ORDER, NPY_TYPES, PY_ARRAY_API};
use numpy::{PyArrayDescr, PyArrayDescrMethods, PyUntypedArray, PyUntypedArrayMethods};
use pyo3::{exceptions::PyValueError, prelude::*, sync::PyOnceLock, types::PyType};

type Array<'py> = Bound<'py, PyUntypedArray>;

/// With fewer elements, the work is over before another thread could use the interpreter.
pub const WORTH_DETACHING: usize = 8192;

fn mode_named(name: &str, saturates: bool) -> Option<Mode> {
    let rounding = match name {
        "nearest" => Rounding::NearestEven,
        "zero" => Rounding::TowardZero,
        "up" => Rounding::Up,
        "down" => Rounding::Down,
        _ => return None,
    };
    Some(Mode { rounding, saturates })
}

fn kind_of(dtype: &Bound<'_, PyArrayDescr>) -> Option<Kind> {
    static BFLOAT16: PyOnceLock<Py<PyType>> = PyOnceLock::new();
    const STANDARD: [(NPY_TYPES, Kind); 3] = [
        (NPY_TYPES::NPY_HALF, Kind::F16),
        (NPY_TYPES::NPY_FLOAT, Kind::F32),
        (NPY_TYPES::NPY_DOUBLE, Kind::F64),
    ];
    if dtype.is_native_byteorder() == Some(false) {
        return None;
    }
    if let Some(&(_, kind)) = STANDARD.iter().find(|&&(number, _)| number as i32 == dtype.num()) {
        return Some(kind);
    }
    if (NPY_TYPES::NPY_BYTE as i32..=NPY_TYPES::NPY_ULONGLONG as i32).contains(&dtype.num()) {
        let kind = if dtype.kind() == b'i' { Kind::Signed } else { Kind::Unsigned };
        return Some(kind(dtype.itemsize()));
    }
    // ml_dtypes registers its type at run time, so it has no fixed number.
    let scalar = dtype.typeobj();
    let known = BFLOAT16.get(dtype.py()).or_else(|| {
        (scalar.name().ok()? == "bfloat16")
            .then(|| BFLOAT16.get_or_init(dtype.py(), || scalar.clone().unbind()))
    })?;
    scalar.is(known).then_some(Kind::Bf16)
}

/// `None` unless the array's elements are aligned, side by side, and of the kind's size.
fn run_of(array: &Array<'_>, kind: Kind) -> Option<Run> {
    // SAFETY: this is an array, and it is alive.
    let address = unsafe { (*array.as_array_ptr()).fields.data } as usize;
    let fits = array.dtype().itemsize() == kind.size() && address.is_multiple_of(kind.size());
    (fits && array.is_contiguous()).then(|| Run { kind, address, count: array.len() })
}

/// Says whether a value overflowed. `None`, with nothing written, if the arrays are not a plain pair.
fn convert(out: &Array<'_>, array: &Array<'_>, kinds: [Kind; 2], mode: Mode) -> Option<bool> {
    let (to, from) = (run_of(out, kinds[0])?, run_of(array, kinds[1])?);
    // SAFETY: as in `run_of`.
    let is_writable = unsafe { (*out.as_array_ptr()).fields.flags } & NPY_ARRAY_WRITEABLE != 0;
    let has_same_order =
        out.shape() == array.shape() && out.is_c_contiguous() == array.is_c_contiguous();
    if !is_writable || !has_same_order || to.overlaps(from) {
        return None;
    }
    // SAFETY: all that it asks has been checked, and the caller keeps both arrays alive.
    let work = || unsafe { elements::convert(to, from, mode) };
    if to.count < WORTH_DETACHING { work() } else { out.py().detach(work) }
}

/// A subclass, such as a masked array, may need more care.
fn exact_array<'a, 'py>(object: &'a Bound<'py, PyAny>) -> PyResult<Option<&'a Array<'py>>> {
    static NDARRAY: PyOnceLock<Py<PyType>> = PyOnceLock::new();
    let is_array = object.get_type().is(NDARRAY.import(object.py(), "numpy", "ndarray")?);
    Ok(if is_array { object.cast().ok() } else { None })
}

#[pyfunction]
pub fn convert_if_plain<'py>(
    array: &Bound<'py, PyAny>,
    dtype: &Bound<'py, PyAny>,
    rounding: &Bound<'py, PyAny>,
    out: &Bound<'py, PyAny>,
    saturate: bool,
    size_change: Option<i8>,
) -> PyResult<Option<(Array<'py>, bool)>> {
    let py = array.py();
    let Some(array) = exact_array(array)?.filter(|array| array.is_contiguous() && !dtype.is_none())
    else {
        return Ok(None);
    };
    let (Ok(dtype), Ok(rounding)) = (PyArrayDescr::new(py, dtype), rounding.extract()) else {
        return Ok(None);
    };
    let (Some(to), Some(from), Some(mode)) =
        (kind_of(&dtype), kind_of(&array.dtype()), mode_named(rounding, saturate))
    else {
        return Ok(None);
    };
    // Rounding an integer counts as narrowing, whatever its size.
    let change =
        if from.is_integer() && from != to { -1 } else { to.size().cmp(&from.size()) as i8 };
    if size_change.is_some_and(|allowed| change != allowed) {
        return Ok(None);
    }
    let out = match exact_array(out)? {
        Some(out) if kind_of(&out.dtype()) == Some(to) => out.clone(),
        // SAFETY: the call takes over the reference to `dtype`, and gives a new array or an error.
        None if out.is_none() => unsafe {
            let (like, order) = (array.as_array_ptr(), NPY_ORDER::NPY_ANYORDER);
            let new = PY_ARRAY_API.PyArray_NewLikeArray(py, like, order, dtype.into_dtype_ptr(), 0);
            Bound::from_owned_ptr_or_err(py, new)?.cast_into_unchecked()
        },
        _ => return Ok(None),
    };
    Ok(convert(&out, array, [to, from], mode).map(|overflowed| (out, overflowed)))
}

#[pyfunction]
pub fn convert_piece(
    out: &Array<'_>,
    to: &str,
    array: &Array<'_>,
    from: &str,
    rounding: &str,
    saturate: bool,
) -> PyResult<bool> {
    let overflowed = || {
        convert(out, array, [Kind::named(to)?, Kind::named(from)?], mode_named(rounding, saturate)?)
    };
    overflowed().ok_or_else(|| PyValueError::new_err("the pieces are not a plain pair"))
}
