//! The methods of `F16` and `Bf16`, against the C functions.

use halfrt::{Bf16, F16, Rounding};
use halfrt_abi::{MathType, Type, math_functions};
use halfrt_test_kit::case::{INVALID, in_every_mode};
use halfrt_test_kit::inputs::unpack;
use halfrt_test_kit::math::{Route, inputs, on_host};

/// A method's result in the words that the C callers write. `None` where C signals invalid instead.
macro_rules! by_method {
    ($function:ident, $float:ident) => {
        fn $function(name: &str, operands: [u16; 4], mode: Rounding) -> Option<u128> {
            let ([a, b, c, _], power) = (operands.map($float::from_bits), i32::from(operands[1] as i8 >> 2));
            let bits = |value: $float| u128::from(value.to_bits());
            let with_integer = |(value, stored): ($float, i32)| bits(value) | u128::from(stored as u32) << 64;
            let integer = |value: i64| u128::from(value as u64);
            Some(bits(match name {
                "lrint" | "llrint" => return a.lrint(mode).map(integer),
                "lround" | "llround" => return a.lround().map(integer),
                "ilogb" | "llogb" => return a.ilogb().map(|exponent| integer(exponent.into())),
                "compare" => return Some(integer(a.partial_cmp(&b).map_or(2, |order| order as i64))),
                "frexp" => return Some(with_integer(a.frexp())),
                "remquo" => return Some(with_integer(a.remquo(b))),
                "modf" => return Some(bits(a.modf().0) | bits(a.modf().1) << 64),
                "sincos" => return Some(bits(a.sin_cos(mode).0) << 64 | bits(a.sin_cos(mode).1) << 80),
                "fma" => a.mul_add(b, c, mode),
                "ldexp" | "scalbn" | "scalbln" => a.ldexp(power, mode),
                "pown" => a.pown(power.into(), mode),
                "rootn" => a.rootn(power.into(), mode),
                "compoundn" => a.compoundn(power.into(), mode),
                "rint" | "nearbyint" => a.rint(mode),
                _ => by_method!(@table name,
                    a.(): fabs=abs floor=floor ceil=ceil trunc=trunc round=round roundeven=round_ties_even
                        logb=logb nextup=next_up nextdown=next_down;
                    (b): copysign=copysign fmod=fmod remainder=remainder nextafter=next_after
                        fminimum=minimum fmaximum=maximum fminimum_num=min fmaximum_num=max
                        fminimum_mag=minimum_magnitude fmaximum_mag=maximum_magnitude
                        fminimum_mag_num=min_magnitude fmaximum_mag_num=max_magnitude;
                    (b, mode): add=add_rounded sub=sub_rounded mul=mul_rounded div=div_rounded fdim=fdim
                        pow=powf powr=powr hypot=hypot atan2=atan2 atan2pi=atan2pi;
                    (mode): sqrt=sqrt exp=exp exp2=exp2 exp10=exp10 expm1=exp_m1 log=ln log2=log2 log10=log10
                        log1p=ln_1p cbrt=cbrt sin=sin cos=cos tan=tan asin=asin acos=acos atan=atan
                        sinpi=sinpi cospi=cospi tanpi=tanpi asinpi=asinpi acospi=acospi atanpi=atanpi
                        sinh=sinh cosh=cosh tanh=tanh asinh=asinh acosh=acosh atanh=atanh erf=erf
                        erfc=erfc tgamma=gamma lgamma=ln_gamma rsqrt=rsqrt exp2m1=exp2_m1 exp10m1=exp10_m1
                        logp1=ln_1p log2p1=log2_1p log10p1=log10_1p),
            }))
        }
    };
    (@table $name:ident, $a:ident.$($arguments:tt: $($in_c:ident=$method:ident)+);+) => {
        match $name {
            $($(stringify!($in_c) => $a.$method $arguments,)+)+
            other => panic!("no method for {other}"),
        }
    };
}

by_method!(of_half, F16);
by_method!(of_bfloat, Bf16);

#[test]
fn every_real_function_is_a_method() {
    // `min` and `max` differ from these only for a signalling NaN.
    let has_method = |name| !["fmin", "fmax", "nan", "nans"].contains(&name);
    let functions = || {
        math_functions().filter(|f| {
            !f.parameters.contains(&MathType::Complex) && has_method(f.name) && !f.is_gccs_own()
        })
    };
    for (format, method) in [(Type::F16, of_half as fn(_, _, _) -> _), (Type::Bf16, of_bfloat)] {
        let jobs = Vec::from_iter(
            functions().map(|f| (Route::Plain(format), f, in_every_mode(&inputs(format, 1000)))),
        );
        for ((_, function, calls), in_c) in jobs.iter().zip(on_host(&jobs)) {
            for (call, in_c) in calls.iter().zip(in_c) {
                let got = method(function.name, unpack(call.input), call.mode);
                let is_right = got.map_or(in_c.flags == INVALID, |bits| bits == in_c.bits);
                assert!(
                    is_right,
                    "{} {format:?} {call:x?}: {got:x?}, not {in_c:x?}",
                    function.name
                );
            }
        }
    }
}

/// The library's own build does not check for overflow, but a user's debug build does, as this one does.
#[test]
fn no_step_of_two_arguments_overflows() {
    macro_rules! call_each {
        ($float:ident, $a:expr, $b:expr, $n:expr) => {{
            let (a, b, mode) = ($float::from_bits($a), $float::from_bits($b), Rounding::Up);
            let powers = [
                a.powf(b, mode),
                a.powr(b, mode),
                a.pown($n, mode),
                a.rootn($n, mode),
                a.compoundn($n, mode),
            ];
            let (length, angles) = (a.hypot(b, mode), [a.atan2(b, mode), a.atan2pi(b, mode)]);
            assert!(
                (length.is_nan() || length >= a.abs())
                    && !angles.iter().any(|angle| angle.abs().to_f32() > 3.2)
            );
            assert!(
                a.is_sign_negative()
                    || powers.iter().all(|power| power.is_nan() || power.is_sign_positive())
            );
        }};
    }
    let mut state = 14u64;
    for _ in 0..500_000 {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        let (a, b, count) = (
            (state >> 48) as u16,
            (state >> 32) as u16,
            (state as i64).rotate_left(32) >> (state >> 26 & 63),
        );
        call_each!(F16, a, b, count);
        call_each!(Bf16, a, b, count);
    }
}
