//! The few calls to MPFR that the generator makes.
#![allow(unsafe_code)]

use gmp_mpfr_sys::mpfr::{self, mpfr_t, prec_t, rnd_t};
use std::{ffi::c_int, mem::MaybeUninit};

pub type Unary = unsafe extern "C" fn(*mut mpfr_t, *const mpfr_t, rnd_t) -> c_int;

const TOWARD_ZERO: rnd_t = rnd_t::RNDZ;

fn number(precision: prec_t) -> mpfr_t {
    let mut number = MaybeUninit::uninit();
    // SAFETY: this call initialises it.
    unsafe {
        mpfr::init2(number.as_mut_ptr(), precision);
        number.assume_init()
    }
}

/// The function of doubles that MPFR has under this name.
macro_rules! by_mpfr {
    ($name:ident) => {
        |x| $crate::mpfr::sticky(gmp_mpfr_sys::mpfr::$name, x)
    };
}
pub(crate) use by_mpfr;

/// A double that rounds to 16 bits as `function` of the 16-bit value `x` does.
pub fn sticky(function: Unary, x: f64) -> f64 {
    let (mut argument, mut result) = (number(11), number(20));
    // SAFETY: both numbers are initialised, and are not used after they are cleared.
    let (is_inexact, is_regular, value) = unsafe {
        mpfr::set_d(&mut argument, x, TOWARD_ZERO);
        let is_inexact = function(&mut result, &argument, TOWARD_ZERO) != 0;
        let outcome =
            (is_inexact, mpfr::regular_p(&result) != 0, mpfr::get_d(&result, TOWARD_ZERO));
        mpfr::clear(&mut argument);
        mpfr::clear(&mut result);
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
    unsafe extern "C" fn without_sign(result: *mut mpfr_t, x: *const mpfr_t, mode: rnd_t) -> c_int {
        // SAFETY: the caller passes initialised numbers.
        unsafe { mpfr::lgamma(result, &mut 0, x, mode) }
    }
    sticky(without_sign, x)
}

/// C gives -0 a negative infinity, where MPFR gives a positive one.
pub fn rsqrt(x: f64) -> f64 {
    let oracle = by_mpfr!(rec_sqrt);
    if x == 0.0 { 1.0 / x } else { oracle(x) }
}

/// 1/2π in 32-bit words. The first is its whole part.
pub fn turns_in_a_radian() -> [u32; 8] {
    let mut number = number(320);
    let rest = &raw mut number;
    // SAFETY: the number is initialised, and MPFR lets a result be an operand too.
    unsafe {
        mpfr::const_pi(rest, TOWARD_ZERO);
        mpfr::d_div(rest, 0.5, rest, TOWARD_ZERO);
        let words = [(); 8].map(|()| {
            let word = mpfr::get_d(rest, TOWARD_ZERO).floor();
            mpfr::sub_d(rest, rest, word, TOWARD_ZERO);
            mpfr::mul_d(rest, rest, libm::exp2(32.0), TOWARD_ZERO);
            word as u32
        });
        mpfr::clear(rest);
        words
    }
}
