//! The operators of halfrt's `F16` and of the `half` crate's `f16`, as C functions.
#![no_std]

macro_rules! functions {
    ($type:ty: $add:ident, $div:ident, $sum:ident) => {
        #[unsafe(no_mangle)]
        extern "C" fn $add(a: u16, b: u16) -> u16 {
            (<$type>::from_bits(a) + <$type>::from_bits(b)).to_bits()
        }

        #[unsafe(no_mangle)]
        extern "C" fn $div(a: u16, b: u16) -> u16 {
            (<$type>::from_bits(a) / <$type>::from_bits(b)).to_bits()
        }

        #[unsafe(no_mangle)]
        unsafe extern "C" fn $sum(terms: *const $type, count: usize) -> u16 {
            // SAFETY: the caller passes an array and its length.
            unsafe { core::slice::from_raw_parts(terms, count) }.iter().sum::<$type>().to_bits()
        }
    };
}

functions!(halfrt::F16: rust_f16_add, rust_f16_div, rust_f16_sum);
functions!(half::f16: half_f16_add, half_f16_div, half_f16_sum);

#[panic_handler]
fn halt(_: &core::panic::PanicInfo) -> ! {
    loop {
        core::hint::spin_loop();
    }
}
