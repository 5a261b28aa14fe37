//! The FP environment: where a target keeps its rounding mode and its flags.
//!
//! Each has `TININESS`, `mode` and `raise`. docs/numerics.md says why each target has the one it has.

mod by_operations;

cfg_select! {
    all(any(target_arch = "x86", target_arch = "x86_64"), target_feature = "sse2") => {
        pub use super::x86::environment::*;
    }
    all(target_arch = "aarch64", target_feature = "neon", not(target_abi = "softfloat")) => {
        mod aarch64;
        pub use aarch64::*;
    }
    all(any(target_arch = "riscv32", target_arch = "riscv64"), hard_float) => {
        mod riscv;
        pub use riscv::*;
    }
    all(target_arch = "s390x", hard_float) => {
        mod s390x;
        pub use s390x::*;
    }
    all(target_arch = "loongarch64", hard_float) => {
        mod loongarch;
        pub use loongarch::*;
    }
    all(any(target_arch = "powerpc", target_arch = "powerpc64"), hard_float, not(target_abi = "spe")) => {
        mod powerpc;
        pub use powerpc::*;
    }
    _ => {
        mod fixed;
        pub use fixed::*;
    }
}
