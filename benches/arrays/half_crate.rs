//! The `half` crate's slice conversions.

use half::{bf16, f16, slice::HalfFloatSliceExt};
use halfrt_test_kit::timing::least;
use std::{hint::black_box, time::Instant};

fn time<To: Clone + Default, From: Copy>(
    source: &[From],
    convert: impl Fn(&mut [To], &[From]),
) -> f64 {
    let mut destination = vec![To::default(); source.len()];
    let repeats = 1 + 1_000_000 / source.len();
    let round = |_| {
        let start = Instant::now();
        (0..repeats).for_each(|_| convert(black_box(&mut destination), black_box(source)));
        start.elapsed().as_nanos() as f64 / repeats as f64
    };
    least(&Vec::from_iter((0..11).map(round)))
}

/// The nanoseconds of converting `count` elements that repeat `values`.
pub fn nanoseconds(from: &str, to: &str, values: &[f64], count: usize) -> f64 {
    fn tiled<T>(values: &[f64], count: usize, convert: impl Fn(f64) -> T) -> Vec<T> {
        values.iter().cycle().take(count).map(|&value| convert(value)).collect()
    }
    let (singles, doubles) =
        (|| tiled(values, count, |x| x as f32), || tiled(values, count, |x| x));
    let (halves, brains) =
        (|| tiled(values, count, f16::from_f64), || tiled(values, count, bf16::from_f64));
    match (from, to) {
        ("f32", "f16") => time(&singles(), <[f16]>::convert_from_f32_slice),
        ("f64", "f16") => time(&doubles(), <[f16]>::convert_from_f64_slice),
        ("f32", _) => time(&singles(), <[bf16]>::convert_from_f32_slice),
        ("f64", _) => time(&doubles(), <[bf16]>::convert_from_f64_slice),
        ("f16", "f32") => time(&halves(), |to, from| from.convert_to_f32_slice(to)),
        ("f16", _) => time(&halves(), |to, from| from.convert_to_f64_slice(to)),
        (_, "f32") => time(&brains(), |to, from| from.convert_to_f32_slice(to)),
        _ => time(&brains(), |to, from| from.convert_to_f64_slice(to)),
    }
}
