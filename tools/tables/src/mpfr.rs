//! The few calls to MPFR that the generator makes.
#![allow(unsafe_code)]

use std::ffi::{c_int, c_long};

/// Room for an `mpfr_t`.
#[repr(C)]
#[derive(Default)]
pub struct Number([u64; 4]);

pub type Unary = unsafe extern "C" fn(*mut Number, *const Number, c_int) -> c_int;

const TOWARD_ZERO: c_int = 1;

#[link(name = "mpfr")]
unsafe extern "C" {
    fn mpfr_init2(number: *mut Number, precision: c_long);
    fn mpfr_clear(number: *mut Number);
    fn mpfr_set_d(number: *mut Number, value: f64, mode: c_int) -> c_int;
    fn mpfr_get_d(number: *const Number, mode: c_int) -> f64;
    fn mpfr_regular_p(number: *const Number) -> c_int;
    fn mpfr_lgamma(result: *mut Number, sign: *mut c_int, x: *const Number, mode: c_int) -> c_int;
    fn mpfr_const_pi(result: *mut Number, mode: c_int) -> c_int;
    fn mpfr_d_div(result: *mut Number, dividend: f64, divisor: *const Number, mode: c_int)
    -> c_int;
    fn mpfr_mul_d(result: *mut Number, x: *const Number, factor: f64, mode: c_int) -> c_int;
    fn mpfr_sub_d(result: *mut Number, x: *const Number, term: f64, mode: c_int) -> c_int;
}

/// The function of doubles that MPFR has under this name.
macro_rules! mpfr {
    ($name:ident) => {
        |x| {
            #[allow(unsafe_code)]
            unsafe extern "C" {
                fn $name(
                    _: *mut $crate::mpfr::Number,
                    _: *const $crate::mpfr::Number,
                    _: i32,
                ) -> i32;
            }
            $crate::mpfr::sticky($name, x)
        }
    };
}
pub(crate) use mpfr;

/// A double that rounds to 16 bits as `function` of the 16-bit value `x` does.
pub fn sticky(function: Unary, x: f64) -> f64 {
    let (mut argument, mut result) = (Number::default(), Number::default());
    // SAFETY: both numbers are initialised before they are used, and `function` has MPFR's usual type.
    let (is_inexact, is_regular, value) = unsafe {
        mpfr_init2(&mut argument, 11);
        mpfr_init2(&mut result, 20);
        mpfr_set_d(&mut argument, x, TOWARD_ZERO);
        let is_inexact = function(&mut result, &argument, TOWARD_ZERO) != 0;
        let outcome = (is_inexact, mpfr_regular_p(&result) != 0, mpfr_get_d(&result, TOWARD_ZERO));
        mpfr_clear(&mut argument);
        mpfr_clear(&mut result);
        outcome
    };
    if !is_inexact && !is_regular {
        return value;
    }
    // A result stays finite and not zero, however far out of range it is.
    let magnitude = value.abs().clamp(libm::exp2(-300.0), libm::exp2(300.0));
    (magnitude * (1.0 + f64::from(is_inexact) * libm::exp2(-30.0))).copysign(value)
}

pub fn lgamma(x: f64) -> f64 {
    unsafe extern "C" fn without_sign(result: *mut Number, x: *const Number, mode: c_int) -> c_int {
        // SAFETY: the caller passes initialised numbers.
        unsafe { mpfr_lgamma(result, &mut 0, x, mode) }
    }
    sticky(without_sign, x)
}

/// C gives -0 a negative infinity, where MPFR gives a positive one.
pub fn rsqrt(x: f64) -> f64 {
    let oracle = mpfr!(mpfr_rec_sqrt);
    if x == 0.0 { 1.0 / x } else { oracle(x) }
}

/// 1/2π in 32-bit words. The first is its whole part.
pub fn turns_in_a_radian() -> [u32; 8] {
    let mut number = Number::default();
    let rest = &raw mut number;
    // SAFETY: the number is initialised first, and MPFR lets a result be an operand too.
    unsafe {
        mpfr_init2(rest, 320);
        mpfr_const_pi(rest, TOWARD_ZERO);
        mpfr_d_div(rest, 0.5, rest, TOWARD_ZERO);
        let words = [(); 8].map(|()| {
            let word = mpfr_get_d(rest, TOWARD_ZERO).floor();
            mpfr_sub_d(rest, rest, word, TOWARD_ZERO);
            mpfr_mul_d(rest, rest, libm::exp2(32.0), TOWARD_ZERO);
            word as u32
        });
        mpfr_clear(rest);
        words
    }
}
