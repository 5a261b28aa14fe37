//! Every target: audited, compared with the compilers, and run wherever it can be.
//! Needs scripts/install-toolchains.

mod archives;
mod arm;
mod callers;
mod casts;
mod compile;
mod firmware;
mod observe;
mod probes;
mod rules;
mod storage;

use halfrt_test_kit::platform::{PLATFORMS, Platform};

macro_rules! on_each_target {
    ($($name:ident = $triple:literal: $($check:ident)::+ $(, $($more:ident)::+)*;)*) => {
        $(mod $name {
            use super::*;

            #[test]
            fn rules() {
                rules::match_the_compilers(Platform::find($triple));
            }

            #[test]
            fn archive() {
                let platform = Platform::find($triple);
                archives::audit(platform);
                $($check)::+(platform);
                $($($more)::+(platform);)*
            }
        })*

        #[test]
        fn no_target_is_left_out() {
            let mut lists = [
                vec![$($triple),*],
                PLATFORMS.iter().map(|platform| platform.triple).collect(),
                halfrt_abi::TARGETS.iter().map(|target| target.triple).collect(),
            ];
            lists.iter_mut().for_each(|list| list.sort());
            assert!(lists[0] == lists[1] && lists[1] == lists[2], "{lists:#?}");
        }
    };
}

fn runs(platform: &Platform) {
    probes::every_setting(platform);
    casts::from_real_compilers(platform);
    storage::works(platform);
}

on_each_target! {
    x86_64_gnu = "x86_64-unknown-linux-gnu": runs;
    x86_64_musl = "x86_64-unknown-linux-musl": runs;
    x86_64_none = "x86_64-unknown-none": runs, archives::no_fp_registers;
    x86_64_mingw = "x86_64-pc-windows-gnu": runs;
    x86_64_msvc = "x86_64-pc-windows-msvc": archives::links;
    x86_64_apple = "x86_64-apple-darwin": archives::links;
    aarch64_apple = "aarch64-apple-darwin": archives::links;
    loongarch64 = "loongarch64-unknown-linux-gnu": archives::links;
    wasm32 = "wasm32-unknown-unknown": archives::links;
    i686 = "i686-unknown-linux-gnu": runs, probes::f16c, storage::avx2;
    i586 = "i586-unknown-linux-gnu": runs, archives::no_fp_registers;
    aarch64 = "aarch64-unknown-linux-gnu": runs, probes::same_as_libgcc;
    armv7 = "armv7-unknown-linux-gnueabihf": runs, arm::by_value, arm::same_as_vcvtb;
    armv5te = "armv5te-unknown-linux-gnueabi": runs, arm::by_value, archives::no_fp_registers;
    powerpc = "powerpc-unknown-linux-gnu": runs;
    powerpc64 = "powerpc64-unknown-linux-gnu": runs;
    powerpc64le = "powerpc64le-unknown-linux-gnu": runs;
    riscv64 = "riscv64gc-unknown-linux-gnu": runs;
    s390x = "s390x-unknown-linux-gnu": runs;
    thumbv6m = "thumbv6m-none-eabi": runs, firmware::boots, archives::no_fp_registers;
    thumbv7m = "thumbv7m-none-eabi": runs, firmware::boots, archives::no_fp_registers;
    thumbv7em = "thumbv7em-none-eabi": runs, firmware::boots, archives::no_fp_registers;
    thumbv7em_hf = "thumbv7em-none-eabihf": runs, firmware::boots;
    thumbv8m_hf = "thumbv8m.main-none-eabihf": runs, firmware::boots;
    riscv32imac = "riscv32imac-unknown-none-elf": runs, firmware::boots, archives::no_fp_registers;
    riscv32imafc = "riscv32imafc-unknown-none-elf": runs, firmware::boots;
}
