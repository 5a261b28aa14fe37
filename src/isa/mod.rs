//! One folder for each instruction set, with all that is particular to it.
//!
//! | Each has | Which is |
//! |---|---|
//! | `array::convert` | The conversion of slices |
//! | `saturation`, `sums` | The same with no overflow, and exact sums of slices |
//! | `scalar` | A function for each operation. `tunes!` names those that are not the portable ones |
//! | `environment` | `TININESS`, `mode` and `raise`. docs/reference/numerics.md says why each target has the ones it has |
//!
//! Where an instruction set has nothing better, it takes that part from `portable`.

#[macro_use]
pub mod shared;
pub mod portable;

cfg_select! {
    all(any(target_arch = "x86", target_arch = "x86_64"), target_feature = "sse2", f16c_dispatch) => {
        pub use x86::array::{saturation, sums};
    }
    _ => {
        pub use portable::{saturation, sums};
    }
}

cfg_select! {
    all(any(target_arch = "x86", target_arch = "x86_64"), target_feature = "sse2") => {
        mod x86;
        pub use x86::*;
    }
    all(target_arch = "aarch64", target_feature = "neon", not(target_abi = "softfloat")) => {
        mod aarch64;
        pub use aarch64::*;
    }
    cortex_m => {
        #[macro_use]
        mod cortex_m;
        pub use cortex_m::*;
    }
    all(any(target_arch = "riscv32", target_arch = "riscv64"), hard_float) => {
        mod riscv;
        pub use riscv::*;
    }
    all(c_symbols, target_arch = "s390x", hard_float) => {
        mod s390x;
        pub use s390x::*;
    }
    all(c_symbols, any(target_arch = "loongarch32", target_arch = "loongarch64"), hard_float) => {
        mod loongarch;
        pub use loongarch::*;
    }
    all(c_symbols, any(target_arch = "powerpc", target_arch = "powerpc64"), hard_float, not(target_abi = "spe")) => {
        mod powerpc;
        pub use powerpc::*;
    }
    _ => {
        pub use portable::*;
    }
}
