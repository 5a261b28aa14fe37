//! Written by `make tables`.

use super::*;

pub const BOTH: [&Unary; 2] = [&F16, &BF16];

pub const F16: Unary = f16::DATA.unary(format::F16, Symmetry::Odd, Formula::Root { degree: 3 });

mod f16 {
    use super::*;

    pub static DATA: Data<10, 3, 32, 13> = Data {
        pieces: [
            piece(1073741824, 87359, -7101, 11, 4, -30), piece(1156697688, 74894, -4121, -1, 4, -30),
            piece(1229130176, 133305, -14415, 30, 2, -30), piece(1352827744, 110101, -9101, 16, 4, -30),
            piece(1457307544, 94718, -5832, 4, 4, -30), piece(1548610176, 167905, -18060, 37, 2, -30),
            piece(1704446902, 138772, -11561, 21, 4, -30), piece(1836087136, 119453, -7772, 10, 4, -30),
            piece(1951130616, 105756, -5684, 6, 4, -30), piece(1027007160, 47682, -2108, 1, 4, -29),
        ],
        runs: [
            run(0x0000, Constant, false, -8192, 0x0), run(0x03ff, ByFormula, false, -8192, 0x0),
            run(0x7c00, Constant, false, 8192, 0x0),
        ],
        binades: [
            binade(1, 0), binade(1, -1), binade(1, -2), binade(1, -3), binade(1, -4), binade(1, -5),
            binade(1, -6), binade(1, -7), binade(1, -8), binade(1, -9), binade(1, -10), binade(1, -11),
            binade(1, -12), binade(1, -13), binade(1, -14), binade(4, -59), binade(4, -59), binade(4, -59),
            binade(1, -18), binade(1, -19), binade(1, -20), binade(1, -21), binade(1, -22), binade(1, -23),
            binade(1, -24), binade(1, -25), binade(1, -26), binade(1, -27), binade(1, -28), binade(1, -29),
            binade(1, -30), binade(1, -31),
        ],
        slots: [
            255, 0, 1, 2, 2, 3, 4, 5, 5, 6, 7, 8, 9,
        ],
    };
}

pub const BF16: Unary = bf16::DATA.unary(format::BF16, Symmetry::Odd, Formula::Root { degree: 3 });

mod bf16 {
    use super::*;

    pub static DATA: Data<5, 3, 32, 7> = Data {
        pieces: [
            piece(1073741824, 81925, 10915, -199, 32, -10), piece(1156193984, 80135, -17835, 145, 32, -10),
            piece(1230536096, 125556, -1968, -66, 16, -10), piece(1353302848, 434087, -118906, 435, 8, -10),
            piece(853361188, 268563, -66460, 205, 8, -9),
        ],
        runs: [
            run(0x0000, Constant, false, -8192, 0x0), run(0x007f, ByFormula, false, -8192, 0x0),
            run(0x7f80, Constant, false, 8192, 0x0),
        ],
        binades: [
            binade(1, -107), binade(1, -108), binade(1, -109), binade(1, -110), binade(1, -111), binade(1, -112),
            binade(1, -113), binade(1, -114), binade(1, -115), binade(1, -116), binade(1, -117), binade(1, -118),
            binade(1, -119), binade(1, -120), binade(1, -121), binade(1, -122), binade(1, -123), binade(1, -124),
            binade(1, -125), binade(1, -126), binade(4, -507), binade(1, -123), binade(1, -123), binade(1, -130),
            binade(1, -131), binade(1, -132), binade(1, -133), binade(1, -134), binade(1, -135), binade(1, -136),
            binade(1, -137), binade(1, -138),
        ],
        slots: [
            255, 0, 1, 2, 2, 3, 4,
        ],
    };
}
