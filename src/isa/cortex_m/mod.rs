//! Cortex-M.
//!
//! Where their operands are in core registers, `__extendhfsf2`, `__truncsfhf2`, `__truncdfhf2` and
//! their `__gnu_` and `__aeabi_` names are the assembly of `src/cortex_m.S`. That file stays there, since
//! firmware projects add it to their builds. `codegen/shims.rs` makes entry points of its macros.

#[macro_use]
#[allow(unused_macros, reason = "with an FPU, only the builtins use it")]
mod assembly;

#[cfg_attr(cortex_m_fpu, path = "array_vfp.rs")]
#[cfg_attr(not(cortex_m_fpu), path = "array_thumb.rs")]
pub mod array;
#[cfg(helium)]
mod helium;
#[cfg(all(c_symbols, cortex_m_fpu))]
pub mod scalar;

#[cfg(c_symbols)]
pub use super::portable::environment;
#[cfg(all(c_symbols, not(cortex_m_fpu)))]
pub use super::portable::scalar;
