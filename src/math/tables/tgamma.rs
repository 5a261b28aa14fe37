//! Written by `make tables`.

use super::*;

pub const BOTH: [&Unary; 2] = [&F16, &BF16];

pub const F16: Unary = f16::DATA.unary(format::F16, Symmetry::Neither, Formula::Gamma);

mod f16 {
    use super::*;

    pub static DATA: Data<0, 6, 0, 1> = Data {
        pieces: [
        ],
        runs: [
            run(0x0000, Constant, false, 8192, 0x0), run(0x7bff, ByFormula, false, -8192, 0x0),
            run(0x7c00, Constant, false, 8192, 0x0), run(0x8000, Constant, true, 8192, 0x0),
            run(0xfbff, ByFormula, false, -8192, 0x0), run(0xfc00, Constant, false, 8193, 0x20000000),
        ],
        binades: [
        ],
        slots: [
            255,
        ],
    };
}

pub const BF16: Unary = bf16::DATA.unary(format::BF16, Symmetry::Neither, Formula::Gamma);

mod bf16 {
    use super::*;

    pub static DATA: Data<0, 6, 0, 1> = Data {
        pieces: [
        ],
        runs: [
            run(0x0000, Constant, false, 8192, 0x0), run(0x7f7f, ByFormula, false, -8192, 0x0),
            run(0x7f80, Constant, false, 8192, 0x0), run(0x8000, Constant, true, 8192, 0x0),
            run(0xff7f, ByFormula, false, -8192, 0x0), run(0xff80, Constant, false, 8193, 0x20000000),
        ],
        binades: [
        ],
        slots: [
            255,
        ],
    };
}
