//! Times plain loops over halfrt's types and over those of the `half` crate.
//!
//! It reads doubles from its input. For each loop it prints a name and both times, in nanoseconds an element.

use halfrt::{Bf16, F16, Rounding::NearestEven};
use std::ops::{Add, Div, Mul, Sub};
use std::{hint::black_box, io::Read, time::Instant};

trait Float:
    Copy
    + Into<f32>
    + Default
    + Add<Output = Self>
    + Sub<Output = Self>
    + Mul<Output = Self>
    + Div<Output = Self>
{
    fn from_f32(value: f32) -> Self;
    fn from_f64(value: f64) -> Self;
    fn to_f32(self) -> f32;
    fn to_f64(self) -> f64;
}

macro_rules! float {
    ($type:ty $(, $mode:ident)?) => {
        impl Float for $type {
            fn from_f32(value: f32) -> Self { <$type>::from_f32(value $(, $mode)?) }
            fn from_f64(value: f64) -> Self { <$type>::from_f64(value $(, $mode)?) }
            fn to_f32(self) -> f32 { <$type>::to_f32(self) }
            fn to_f64(self) -> f64 { <$type>::to_f64(self) }
        }
    };
}

float!(F16, NearestEven);
float!(Bf16, NearestEven);
float!(half::f16);
float!(half::bf16);

type Loop = Box<dyn FnMut()>;

#[inline(never)]
fn map<From: Copy, To>(to: &mut [To], a: &[From], b: &[From], step: impl Fn(From, From) -> To) {
    for ((to, &a), &b) in to.iter_mut().zip(a).zip(b) {
        *to = step(a, b);
    }
}

fn each<From: Copy + 'static, To: Clone + Default + 'static>(
    a: &[From],
    step: impl Fn(From, From) -> To + Copy + 'static,
) -> Loop {
    let (a, b) = (a.to_vec(), Vec::from_iter(a.iter().rev().copied()));
    let mut to = vec![To::default(); a.len()];
    Box::new(move || map(black_box(&mut to), black_box(&a), black_box(&b), step))
}

fn loops<T: Float + 'static>(doubles: &[f64]) -> [(&'static str, Loop); 10] {
    let floats = Vec::from_iter(doubles.iter().map(|&value| value as f32));
    let values = Vec::from_iter(doubles.iter().map(|&value| T::from_f64(value)));
    let terms = values.clone();
    // Each step waits for the one before, so this cannot vectorise.
    let running_sum = move || {
        black_box(black_box(&terms).iter().fold(T::default(), |sum, &term| sum + term));
    };
    [
        ("from_f32", each(&floats, |a, _| T::from_f32(a))),
        ("from_f64", each(doubles, |a, _| T::from_f64(a))),
        ("to_f32", each(&values, |a, _| a.to_f32())),
        ("f32::from", each(&values, |a, _| -> f32 { a.into() })),
        ("to_f64", each(&values, |a, _| a.to_f64())),
        ("a + b", each(&values, T::add)),
        ("a - b", each(&values, T::sub)),
        ("a * b", each(&values, T::mul)),
        ("a / b", each(&values, T::div)),
        ("running sum", Box::new(running_sum)),
    ]
}

fn compare<Ours: Float + 'static, Theirs: Float + 'static>(name: &str, doubles: &[f64]) {
    let mut all = [loops::<Ours>(doubles), loops::<Theirs>(doubles)];
    let (mut least, repeats) = ([[f64::INFINITY; 2]; 10], 65_536usize.div_ceil(doubles.len()));
    // All take turns, so that a busy spell of the machine does not single one out.
    for _ in 0..200 {
        for (index, pair) in least.iter_mut().enumerate() {
            for (loops, least) in all.iter_mut().zip(pair) {
                // The first pass brings the data into the cache.
                loops[index].1();
                let start = Instant::now();
                (0..repeats).for_each(|_| loops[index].1());
                *least =
                    least.min(start.elapsed().as_nanos() as f64 / (repeats * doubles.len()) as f64);
            }
        }
    }
    for ((what, _), [ours, theirs]) in all[0].iter().zip(least) {
        println!("{name} {what},{ours},{theirs}");
    }
}

fn main() {
    let mut bytes = Vec::new();
    std::io::stdin().read_to_end(&mut bytes).unwrap();
    let doubles = Vec::from_iter(bytes.as_chunks().0.iter().map(|&word| f64::from_le_bytes(word)));
    compare::<F16, half::f16>("F16", &doubles);
    compare::<Bf16, half::bf16>("Bf16", &doubles);
}
