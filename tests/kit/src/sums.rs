//! Sums and dot products: terms at which they can go wrong, their exact totals, and checks for c-tests/sums.c.

use crate::case::{Call, Outcome};
use crate::check::{Check, by_pointer_giving};
use crate::inputs::{self, pack, unpack, widths};
use crate::{
    command::scratch, library, oracle, probe::Probe, testbed::Testbed, toolchain::Compiler,
};
use halfrt::Rounding::NearestEven;
use halfrt_abi::{Operation, Type, Value};
use num_bigint::BigInt;
use num_traits::FromPrimitive;
use rustc_apfloat::Float;
use rustc_apfloat::ieee::{BFloat, Half, Single};
use std::cell::RefCell;

/// The two factors of each term.
pub type Terms = Vec<[u16; 2]>;

const SIGN: u16 = 0x8000;

/// 1 in the format.
pub fn one(format: Type) -> u16 {
    0x4000 - (1 << widths(format).1)
}

/// The bits of the exact total, rounded to the format and to a float. Every product is a whole multiple of
/// 2^-266, and is exact as a double.
pub fn right(format: Type, terms: &[[u16; 2]]) -> (u16, u32) {
    let widening = Operation::Convert(Value::Float(format), Value::Float(Type::F64));
    let value = |bits: u16| {
        f64::from_bits(oracle::outcome(widening, Call::new(bits.into(), NearestEven)).bits as u64)
    };
    let products = Vec::from_iter(terms.iter().map(|&[a, b]| value(a) * value(b)));
    let numerator = |product: &f64| BigInt::from_f64(libm::scalbn(*product, 266));
    let text = match (
        products.iter().map(numerator).sum::<Option<BigInt>>(),
        products.iter().sum::<f64>(),
    ) {
        (None, total) => total.to_string(),
        _ if !terms.is_empty() && products.iter().all(|product| product.to_bits() == 1 << 63) => {
            "-0".into()
        }
        (Some(total), _) => format!("{total:#x}p-266"),
    };
    fn rounded<To: Float>(text: &str) -> u128 {
        To::from_str_r(text, rustc_apfloat::Round::NearestTiesToEven).unwrap().value.to_bits()
    }
    let narrow =
        if format == Type::F16 { rounded::<Half>(&text) } else { rounded::<BFloat>(&text) };
    (narrow as u16, rounded::<Single>(&text) as u32)
}

/// Terms that set every bit from the least subnormal's up, and then one more, which carries through them all.
fn carrying(format: Type, factor: u16) -> Terms {
    let places = widths(format).1;
    let fields = (1..(SIGN >> places) - 1).step_by(places as usize + 1);
    let all_ones = fields.map(|field| ((field + 1) << places) - 1);
    all_ones.chain([1]).map(|bits| [bits, factor]).collect()
}

/// `count` lists of each random kind, and those that are designed. None is longer than `c-tests/sums.c` holds.
pub fn cases(format: Type, count: usize) -> Vec<Terms> {
    let (one, places) = (one(format), widths(format).1 as u16);
    let largest = SIGN - (1 << places) - 1;
    let negated = |terms: &[[u16; 2]]| Terms::from_iter(terms.iter().map(|&[a, b]| [a ^ SIGN, b]));
    let mut cases = vec![Terms::new(), vec![[largest; 2]; 100]];
    for factor in [1, one, largest + 1 - (1 << places)] {
        let carried = carrying(format, factor);
        // The second borrows through every bit.
        cases.extend([
            negated(&carried),
            [negated(&carried[..carried.len() - 1]), carried.clone()].concat(),
            carried,
        ]);
    }
    // Only the least term breaks a tie, in the format and in a float.
    for half_place in [[one - ((places + 1) << places), one], [one - (12 << places); 2]] {
        cases.extend([0, 1, SIGN | 1].map(|least| vec![[one, one], half_place, [least, 1]]));
    }
    let pairs = |input: u128| unpack(input).as_chunks().0.to_vec();
    let complex =
        if format == Type::F16 { Operation::ComplexMul } else { Operation::ComplexMulBf16 };
    cases.extend(inputs::edges(complex).into_iter().step_by(1 + 400 / count).map(pairs));
    let random = Terms::from_iter(
        inputs::random(complex, 8 * count).iter().flat_map(|call| pairs(call.input)),
    );
    for (index, terms) in random.chunks(16).enumerate() {
        let finite = Terms::from_iter(
            terms.iter().copied().filter(|term| term.iter().all(|bits| bits & !SIGN <= largest)),
        );
        // All but the first few cancel.
        let cancelled = [&finite[..], &negated(&finite[index % 3..])].concat();
        cases.extend([terms[..1 + index % 16].to_vec(), finite, cancelled]);
    }
    cases
}

/// `c-tests/sums.c` on this machine, with room for the `long_cases`.
pub fn probe(name: &str) -> Probe {
    let object = Compiler::host().compile(
        "c-tests/sums.c",
        &["-DMOST_TERMS=5000"],
        scratch(name).join("sums.o"),
    );
    Probe::link(name, &library::archive("ABI=auto"), &[object])
}

/// Lists that the vector paths take, and those that they must decline: with products that span any number of
/// binades, at both ends of a float's range, and with one awkward term among ordinary ones.
pub fn long_cases(format: Type) -> Vec<Terms> {
    let (one, places) = (one(format), widths(format).1 as u16);
    let (infinity, top_field) = (SIGN - (1 << places), (SIGN >> places) - 2);
    let complex =
        if format == Type::F16 { Operation::ComplexMul } else { Operation::ComplexMulBf16 };
    let random =
        Vec::from_iter(inputs::random(complex, 5000).iter().map(|call| unpack(call.input)));
    // Each factor has an exponent field from `least` up to `least + spread`.
    let within = |least: u16, spread: u16, length: usize| {
        let factor = |bits: u16, choice: u16| {
            bits & !infinity | (least + choice % (spread + 1)).min(top_field) << places
        };
        Terms::from_iter(random[..length].iter().map(|&[a, b, c, d]| [factor(a, c), factor(b, d)]))
    };
    let mut cases = vec![
        vec![[infinity - 1; 2]; 4500],
        vec![[2 * one - 1 - (one >> 1); 2]; 4100],
        within(one >> places, 9, 4999),
    ];
    for least in (0..=top_field).step_by(1 + usize::from(top_field / 64)) {
        for spread in [0, 3, 29, 31, 33, 62, 65] {
            let terms = within(least, spread, 16 + usize::from(least + spread) % 70);
            // Only the term that is least in magnitude is left, so no bit of it may be lost.
            let mut others = terms.clone();
            others.sort_by_key(|&[a, b]| (a & !SIGN) + (b & !SIGN));
            cases.push(
                terms.into_iter().chain(others[1..].iter().map(|&[a, b]| [a ^ SIGN, b])).collect(),
            );
        }
    }
    for awkward in [0, SIGN, 1, SIGN | 1 << places, infinity - 1, infinity, infinity | 1] {
        for ordinary in [within(one >> places, 2, 70), vec![[SIGN, one]; 70], vec![[0, one]; 70]] {
            for (at, term) in [(0, [awkward, one]), (37, [0, awkward]), (69, [awkward; 2])] {
                cases.push([&ordinary[..at], &[term], &ordinary[at + 1..]].concat());
            }
        }
    }
    cases.push([vec![[SIGN | one, one]; 32], vec![[one, one]; 32]].concat());
    cases
}

/// Each case, through the four C functions of both formats.
pub fn checks(testbed: &Testbed, count: usize) -> Vec<Check> {
    checks_of(testbed, |format| cases(format, count))
}

pub fn checks_of(testbed: &Testbed, cases: impl Fn(Type) -> Vec<Terms>) -> Vec<Check> {
    let check = |(format, function): (Type, &str)| {
        let (mut calls, mut totals) = (Vec::new(), Vec::new());
        for terms in cases(format) {
            calls.extend(terms.iter().map(|term| pack(term)).chain([pack(&[0, 0, 1])]));
            let terms = Vec::from_iter(
                terms.iter().map(|&[a, b]| [a, if function == "sum" { one(format) } else { b }]),
            );
            let (narrow, float) = right(format, &terms);
            totals.extend(
                terms.iter().map(|_| 0).chain([u64::from(float) << 16 | u64::from(narrow)]),
            );
        }
        // The mode changes nothing, and no flag is raised.
        let calls =
            Vec::from_iter(calls.into_iter().map(|input| Call::new(input, halfrt::Rounding::Up)));
        let totals = RefCell::new(totals.into_iter());
        let right = |_| Outcome::new(totals.borrow_mut().next().unwrap(), 0);
        by_pointer_giving(
            testbed,
            format!("{}_{function}", format.name()),
            [Value::Float(format); 2],
            calls,
            right,
        )
    };
    [Type::F16, Type::Bf16]
        .into_iter()
        .flat_map(|format| [(format, "dot"), (format, "sum")])
        .map(check)
        .collect()
}
