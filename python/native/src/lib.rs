//! `halfrt._native`: the parts of the Python package that must be quick, or that read C structures.
//! python/halfrt/_native.pyi describes each function.

mod arrays;
mod dlpack;
mod elements;
mod sums;

use pyo3::{exceptions::PyValueError, prelude::*};

#[pyfunction]
fn canonical_setting(setting: &str) -> PyResult<String> {
    let abi = setting.parse::<halfrt_abi::Abi>();
    abi.map(|abi| abi.to_string())
        .map_err(|error| PyValueError::new_err(format!("{setting:?}: {error}")))
}

#[pymodule]
fn _native(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add("__version__", env!("CARGO_PKG_VERSION"))?;
    module.add_function(wrap_pyfunction!(canonical_setting, module)?)?;
    module.add_function(wrap_pyfunction!(arrays::convert_if_plain, module)?)?;
    module.add_function(wrap_pyfunction!(arrays::convert_piece, module)?)?;
    module.add_function(wrap_pyfunction!(sums::exact_total, module)?)?;
    module.add_function(wrap_pyfunction!(dlpack::describe_capsule, module)?)
}
