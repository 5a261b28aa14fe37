//! Written by `make tables`.

use super::*;

pub const BOTH: [&Unary; 2] = [&F16, &BF16];

pub const F16: Unary = f16::DATA.unary(format::F16, Symmetry::Neither, Formula::Root { degree: -2 });

mod f16 {
    use super::*;

    pub static DATA: Data<10, 5, 32, 21> = Data {
        pieces: [
            piece(1073741824, -32729, 1476, -1, 16, -30), piece(2083341808, -59585, 1953, 6, 16, -31),
            piece(2024652944, -109792, 9111, -12, 8, -31), piece(1920766100, -187411, 27308, -52, 4, -31),
            piece(1753403780, -142578, 17419, -29, 4, -31), piece(1623338784, -113162, 11872, -17, 4, -31),
            piece(1518459794, -184838, 32916, -72, 4, -31), piece(1358144868, -132265, 18855, -33, 4, -31),
            piece(1239822510, -100705, 12131, -19, 4, -31), piece(1147863766, -79948, 8274, -11, 4, -31),
        ],
        runs: [
            run(0x0000, Constant, false, 8192, 0x0), run(0x03ff, ByFormula, false, -8192, 0x0),
            run(0x7c00, Constant, false, -8192, 0x0), run(0x8000, Constant, true, 8192, 0x0),
            run(0xfc00, Constant, false, 8193, 0x20000000),
        ],
        binades: [
            binade(1, 0), binade(1, -1), binade(1, -2), binade(1, -3), binade(1, -4), binade(1, -5),
            binade(1, -6), binade(1, -7), binade(1, -8), binade(1, -9), binade(1, -10), binade(1, -11),
            binade(1, -12), binade(1, -13), binade(1, -14), binade(16, -239), binade(4, -47), binade(1, -17),
            binade(1, -18), binade(1, -19), binade(1, -20), binade(1, -21), binade(1, -22), binade(1, -23),
            binade(1, -24), binade(1, -25), binade(1, -26), binade(1, -27), binade(1, -28), binade(1, -29),
            binade(1, -30), binade(1, -31),
        ],
        slots: [
            255, 0, 1, 2, 2, 3, 3, 3, 3, 4, 4, 4, 4, 5, 5, 5, 5, 6, 7, 8, 9,
        ],
    };
}

pub const BF16: Unary = bf16::DATA.unary(format::BF16, Symmetry::Neither, Formula::Root { degree: -2 });

mod bf16 {
    use super::*;

    pub static DATA: Data<4, 5, 32, 5> = Data {
        pieces: [
            piece(1073741824, -261590, 90857, -344, 16, -10), piece(1753376240, -285686, 71212, -242, 16, -11),
            piece(1518919272, -372689, 134778, -549, 16, -11), piece(1240412840, -203474, 47540, -87, 16, -11),
        ],
        runs: [
            run(0x0000, Constant, false, 8192, 0x0), run(0x007f, ByFormula, false, -8192, 0x0),
            run(0x7f80, Constant, false, -8192, 0x0), run(0x8000, Constant, true, 8192, 0x0),
            run(0xff80, Constant, false, 8193, 0x20000000),
        ],
        binades: [
            binade(1, -107), binade(1, -108), binade(1, -109), binade(1, -110), binade(1, -111), binade(1, -112),
            binade(1, -113), binade(1, -114), binade(1, -115), binade(1, -116), binade(1, -117), binade(1, -118),
            binade(1, -119), binade(1, -120), binade(1, -121), binade(1, -122), binade(1, -123), binade(1, -124),
            binade(1, -125), binade(1, -126), binade(2, -253), binade(2, -253), binade(1, -129), binade(1, -130),
            binade(1, -131), binade(1, -132), binade(1, -133), binade(1, -134), binade(1, -135), binade(1, -136),
            binade(1, -137), binade(1, -138),
        ],
        slots: [
            255, 0, 1, 2, 3,
        ],
    };
}
