//! Sums and dot products against exact arithmetic, in C and in Rust.

use halfrt::{Bf16, F16, array};
use halfrt_abi::Type;
use halfrt_test_kit::check::{assert_all, faults};
use halfrt_test_kit::{sums, testbed::HOST};

#[test]
fn in_c() {
    let probe = sums::probe("sums");
    let mut checks = sums::checks(HOST, 2000);
    checks.extend(sums::checks_of(HOST, sums::long_cases));
    assert_all("sums", &probe, &checks, |outcome| outcome);

    // The control: one format's function does not pass for the other's.
    checks[0].routine = "bf16_dot".into();
    assert!(faults(&probe, &checks[..1], |outcome| outcome)[0].is_some());
}

macro_rules! in_rust {
    ($test:ident: $type:ident) => {
        #[test]
        fn $test() {
            let (format, largest) = (Type::$type, $type::MAX.to_bits());
            // These carry beyond the two limbs that a term is added to, and then cancel.
            let long = [
                vec![[largest; 2]; 70_000],
                vec![[1, 1]],
                vec![[largest | 0x8000, largest]; 70_000],
            ]
            .concat();
            for terms in sums::cases(format, 500)
                .into_iter()
                .chain(sums::long_cases(format))
                .chain([long[..70_001].to_vec(), long])
            {
                let [a, b] = [0, 1].map(|side| {
                    Vec::from_iter(terms.iter().map(|term| $type::from_bits(term[side])))
                });
                let dot = (
                    array::dot(&a, &b).unwrap().to_bits(),
                    array::dot_f32(&a, &b).unwrap().to_bits(),
                );
                assert_eq!(dot, sums::right(format, &terms), "{terms:x?}");

                let alone = Vec::from_iter(terms.iter().map(|term| [term[0], sums::one(format)]));
                let sum = array::sum(&a);
                assert_eq!(
                    (sum.to_bits(), array::sum_f32(&a).to_bits()),
                    sums::right(format, &alone),
                    "{a:?}"
                );
                if !a.is_empty() && !sum.is_nan() {
                    assert_eq!(a.iter().sum::<$type>().to_bits(), sum.to_bits(), "{a:?}");
                }
            }
        }
    };
}

in_rust!(halves_in_rust: F16);
in_rust!(bfloats_in_rust: Bf16);
