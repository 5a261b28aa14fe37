//! AVX-512, AVX2 with F16C, or SSE2. No path reads or writes MXCSR, which would cost more than a
//! short call does.
#![allow(unsafe_code)]

mod kernels;
mod sse2;
mod u32x4;

cfg_select! {
    f16c_dispatch => {
        mod avx2;
        mod avx512;
        mod blocks;
        mod dispatch;
        pub mod saturation;
        pub mod sums;
        pub use dispatch::convert;
    }
    _ => {
        pub use sse2::convert;
    }
}
