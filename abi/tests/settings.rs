//! The spelling of settings, and the shape of the tables.

use halfrt_abi::{Abi, Error, Family, Placement, TARGETS, Target, Wide, routines};

#[test]
fn ordinary_spellings_are_accepted() {
    for (text, abi) in [
        ("auto", Abi::Auto),
        (" INT ", Abi::Int),
        ("Fp\n", Abi::Fp),
        ("LLVM-22", Abi::Llvm(22)),
        ("llvm 14", Abi::Llvm(14)),
        ("gcc12", Abi::Gcc(12)),
        ("gcc - 16", Abi::Gcc(16)),
        ("julia-1.9", Abi::Julia(1, 9)),
        ("Julia 1.10.4", Abi::Julia(1, 10)),
    ] {
        assert_eq!(text.parse(), Ok(abi));
        assert_eq!(abi.to_string().parse(), Ok(abi));
    }
    assert_eq!(Target::find(" X86_64-unknown-linux-gnu ").unwrap(), &TARGETS[0]);
}

#[test]
fn other_texts_are_refused() {
    let texts = "|soft|llvm|llvm-|llvm-0|llvm--1|llvm-+1|llvm-15.0|gcc-x|int-2|int fp|gcc-99999999999|é|\
         julia|julia-1|julia-1.|julia-1.x|julia-1.9.x|julia-1.9.4.1";
    for text in texts.split('|') {
        assert_eq!(text.parse::<Abi>(), Err(Error::UnknownAbi), "{text:?}");
    }
}

#[test]
fn a_future_version_gets_the_newest_rules() {
    for target in TARGETS {
        let (known, future) = (target.resolve(Abi::Llvm(23)), target.resolve(Abi::Llvm(99)));
        for routine in target.routines() {
            assert_eq!(known.unwrap().of_routine(routine), future.unwrap().of_routine(routine));
        }
    }
}

#[test]
fn every_listed_setting_resolves_and_is_listed_once() {
    for target in TARGETS {
        let settings: Vec<_> = target.distinct_settings().collect();
        assert!(settings.contains(&Abi::Auto));
        for (index, abi) in settings.iter().enumerate() {
            assert!(target.resolve(*abi).is_ok(), "{} {abi}", target.triple);
            assert!(!settings[..index].contains(abi), "{} {abi}", target.triple);
        }
    }
}

#[test]
fn names_are_unique() {
    for (index, routine) in routines().enumerate() {
        assert!(routines().take(index).all(|other| other.name != routine.name));
    }
}

#[test]
fn an_impossible_pair_lists_the_choices() {
    let target = Target::find("powerpc64le-unknown-linux-gnu").unwrap();
    for abi in [Abi::Fp, Abi::Gcc(12)] {
        let message = target.resolve(abi).unwrap_err().to_string();
        assert!(message.ends_with("the choices are\n  auto\n  int\n  llvm-N"), "{message}");
    }
}

#[test]
fn arm_helpers_use_core_registers_under_every_setting() {
    let target = Target::find("armv7-unknown-linux-gnueabihf").unwrap();
    let core = Placement { wide: Wide::InIntegers, ..Placement::INTEGER };
    let helpers: Vec<_> =
        target.routines().filter(|symbol| symbol.family != Family::Modes).collect();
    assert_eq!(helpers.len(), 12);
    for abi in target.distinct_settings() {
        assert!(
            helpers.iter().all(|symbol| target.resolve(abi).unwrap().of_routine(symbol) == core),
            "{abi}"
        );
    }
}
