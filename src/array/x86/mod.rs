//! AVX2 with F16C, else SSE2. Neither path reads or writes MXCSR, which would cost more than a
//! short call does.

mod kernels;
mod sse2;
mod u32x4;

cfg_select! {
    f16c_dispatch => {
        mod avx2;
        mod blocks;
        mod dispatch;
        pub use dispatch::convert;
    }
    _ => {
        pub use sse2::convert;
    }
}
