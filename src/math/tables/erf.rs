//! Written by `make tables`.

use super::*;

pub const BOTH: [&Unary; 2] = [&F16, &BF16];

pub const F16: Unary = Unary {
    format: format::F16,
    symmetry: Symmetry::Odd,
    quadratics: quadratics::DATA.borrowed(),
    table: f16::DATA.table(),
    runs: &f16::DATA.runs,
    has_proportional_runs: false,
    formula: Formula::None,
};

mod quadratics {
    pub static DATA: super::QuadraticData<49, 1024> = super::QuadraticData::new(
        [
            [0x0, 0x120d75e, 0x2b, 0x27800000], [0x7d0, 0x906eb, 0x0, 0x2a000000], [0xdbe45c45, 0x906eb, 0x0, 0x2a800000],
            [0xb7c8b045, 0x906eb, 0x0, 0x2b000000], [0x93ad0445, 0x906eb, 0x0, 0x2b800000], [0x6f91eaec, 0x906e4, 0x0, 0x2c000000],
            [0x4b759e6f, 0x906eb, 0x0, 0x2c800000], [0x3f56419a, 0x9e5c0, 0xfffffffc, 0x2c800000], [0x275bceef, 0x906da, 0x0, 0x2d000000],
            [0x272ed8c4, 0x90842, 0x0, 0x2d000000], [0x68af38c, 0x120d61, 0x0, 0x2d000000], [0x34c5458, 0x9067d, 0x0, 0x2d800000],
            [0xbe79d8ab, 0x120c56, 0x0, 0x2d800000], [0xbe970e3c, 0x120b8d, 0x0, 0x2d800000], [0xdf5c7a36, 0x90555, 0x0, 0x2e000000],
            [0xd94059fe, 0x9546d, 0xffffffff, 0x2e000000], [0x70892881, 0x125902, 0xffffffff, 0x2e000000], [0x776e19c0, 0x1204f9, 0x0, 0x2e000000],
            [0xadaeafd0, 0x9ac00, 0xfffffffe, 0x2e800000], [0xbc1f8000, 0x90000, 0x0, 0x2e800000], [0xb02f02b, 0x13b3eb, 0xfffffffb, 0x2e800000],
            [0xfaf431f2, 0x146942, 0xfffffff9, 0x2e800000], [0x81f9eda1, 0xa04a0, 0xfffffffd, 0x2f000000], [0x47b8ff71, 0x18e5f9, 0xffffffed, 0x2f000000],
            [0x5bd791e, 0x1b95ae, 0xffffffe6, 0x2f000000], [0xe4b58fd7, 0xefb3a, 0xfffffff0, 0x2f800000], [0xc6c668d3, 0x2f07d3, 0xffffffb6, 0x2f800000],
            [0x43c59460, 0x33fc95, 0xffffffaa, 0x2f800000], [0xc769e21d, 0x389c1e, 0xffffff9f, 0x2f800000], [0x2f1b9fee, 0x1e3a5f, 0xffffffcb, 0x30000000],
            [0x3be264eb, 0x1dc7f3, 0xffffffcc, 0x30000000], [0x21473978, 0x732070, 0xffffff19, 0x30000000], [0x8b8880ad, 0x786ced, 0xffffff0d, 0x30000000],
            [0x5893ae13, 0x7a35c9, 0xffffff09, 0x30000000], [0x6fbc468, 0x744215, 0xffffff16, 0x30000000], [0xba4f0555, 0x6e390a, 0xffffff23, 0x30000000],
            [0xc1df5fc4, 0x180f594, 0xfffffce7, 0x30000000], [0x1193ca22, 0x14b8c64, 0xfffffd58, 0x30000000], [0xa414d98b, 0x114536d, 0xfffffdcc, 0x30000000],
            [0x8eeb8e6f, 0xe2f34e, 0xfffffe33, 0x30000000], [0xa102f448, 0xc1308e, 0xfffffe79, 0x30000000], [0xec67bb89, 0x95881d, 0xfffffed3, 0x30000000],
            [0x99241e0, 0x73d5d9, 0xffffff18, 0x30000000], [0x613b3807, 0x26b9c6, 0xffffffb3, 0x30800000], [0xab96c6ee, 0x1c5071, 0xffffffc8, 0x30800000],
            [0x77296204, 0x3da229, 0xffffff86, 0x30800000], [0x109edbce, 0x20fc6d, 0xffffffbf, 0x30800000], [0xbfb4eaeb, 0xbc06c, 0xffffffe9, 0x30800000],
            [0x3ffe0000, 0x0, 0x0, 0x30800000],
        ],
        &[
            (0, 3), (1, 61), (2, 32), (3, 32), (4, 32), (5, 32), (6, 29), (7, 3), (8, 30), (9, 2), (10, 17), (11, 15), (12, 11), (13, 7),
            (14, 10), (15, 4), (16, 11), (17, 6), (18, 14), (19, 1), (20, 11), (21, 13), (22, 8), (23, 10), (24, 12), (25, 10), (26, 7), (27, 8),
            (28, 7), (29, 8), (30, 2), (31, 4), (32, 8), (33, 9), (34, 8), (35, 3), (36, 4), (37, 4), (38, 3), (39, 3), (40, 3), (41, 3),
            (42, 4), (43, 4), (44, 4), (45, 3), (46, 3), (47, 6), (48, 468), (255, 32),
        ],
    );
}

mod f16 {
    use super::*;

    pub static DATA: Data<25, 2, 32, 32> = Data {
        pieces: [
            piece(0, 1183234, -101, 1, 1, -44), piece(605795415, 591595, 0, 0, 1, -43),
            piece(605795415, 591595, 0, 0, 1, -42), piece(605795415, 591595, 0, 0, 1, -41),
            piece(605795415, 591595, 0, 0, 1, -40), piece(605794359, 591624, -92, 1, 1, -39),
            piece(605790945, 591606, -14, 0, 1, -38), piece(605791290, 591586, -11, 0, 1, -37),
            piece(605784688, 591533, 36, -1, 1, -36), piece(605746142, 591439, -116, -1, 1, -35),
            piece(605597672, 591019, -578, -3, 1, -34), piece(605005956, 589287, -2291, -12, 1, -33),
            piece(602652174, 582478, -9312, -42, 1, -32), piece(1186821752, 555726, -17437, -36, 2, -32),
            piece(867833276, 257025, -12183, -12, 2, -31), piece(1117765908, 230376, -14472, -7, 4, -31),
            piece(1338407500, 200115, -15632, -2, 4, -31), piece(1527181064, 337390, -64586, 48, 2, -31),
            piece(1809699510, 435435, -219687, 673, 2, -31), piece(2074691334, 62210, -22720, 57, 4, -31),
            piece(1059438924, 13729, -5692, 16, 4, -30), piece(1068722960, 5362, -2510, 8, 8, -30),
            piece(1072175752, 1890, -1100, 5, 8, -30), piece(1073219918, 1531, -951, -5, 4, -30),
            piece(1073610752, 0, 0, 0, 2, -30),
        ],
        runs: [
            run(0x0000, Constant, false, -8192, 0x0), run(0x7c00, Constant, false, 0, 0x40000000),
        ],
        binades: [
            binade(1, 0), binade(1, 0), binade(1, 0), binade(1, 0), binade(1, 0), binade(1, 0),
            binade(1, 0), binade(1, 0), binade(1, 0), binade(1, 0), binade(1, 0), binade(1, 0),
            binade(1, 0), binade(2, -13), binade(4, -41), binade(4, -41), binade(8, -105), binade(1, 10),
            binade(1, 9), binade(1, 8), binade(1, 7), binade(1, 6), binade(1, 5), binade(1, 4),
            binade(1, 3), binade(1, 2), binade(1, 1), binade(1, 0), binade(1, -1), binade(1, -2),
            binade(1, -3), binade(1, 0),
        ],
        slots: [
            0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 17, 18, 18, 19, 20, 21,
            22, 23, 23, 24, 24, 24, 24, 255,
        ],
    };
}

pub const BF16: Unary = Unary {
    format: format::BF16,
    symmetry: Symmetry::Odd,
    quadratics: Quadratics::NONE,
    table: bf16::DATA.table(),
    runs: &bf16::DATA.runs,
    has_proportional_runs: true,
    formula: Formula::None,
};

mod bf16 {
    use super::*;

    pub static DATA: Data<24, 4, 32, 25> = Data {
        pieces: [
            piece(605832120, 591560, -302, 7, 8, -29), piece(605832120, 591560, -302, 7, 8, -28),
            piece(605832120, 591560, -302, 7, 8, -27), piece(605832120, 591560, -302, 7, 8, -26),
            piece(605832120, 591560, -302, 7, 8, -25), piece(605832120, 591560, -302, 7, 8, -24),
            piece(605832120, 591560, -302, 7, 8, -23), piece(605832120, 591560, -302, 7, 8, -22),
            piece(605832120, 591560, -302, 7, 8, -21), piece(605832120, 591560, -302, 7, 8, -20),
            piece(605835136, 591504, 0, 0, 8, -19), piece(605654948, 592434, -1598, 14, 8, -18),
            piece(605654948, 592434, -1598, 14, 8, -17), piece(605781312, 591504, 0, 0, 8, -16),
            piece(605775776, 591201, 428, -6, 8, -15), piece(606053888, 585383, 12382, -129, 8, -14),
            piece(604978616, 590020, -4770, 21, 8, -13), piece(602599360, 583136, -10967, -23, 8, -12),
            piece(593434632, 555733, -35087, -138, 8, -11), piece(1117520544, 924907, -249663, 2, 8, -11),
            piece(1809515912, 435047, -216494, 632, 16, -11), piece(1037661640, 59987, -40317, 168, 16, -10),
            piece(1068985416, 32966, -72251, 688, 8, -10), piece(1072693248, 0, 0, 0, 8, -10),
        ],
        runs: [
            run(0x0000, Constant, false, -8192, 0x0), run(0x357f, Proportional, false, 0, 0x4837a760),
            run(0x7f7f, Constant, false, -1, 0x7fe00000), run(0x7f80, Constant, false, 0, 0x40000000),
        ],
        binades: [
            binade(1, -107), binade(1, -107), binade(1, -107), binade(1, -107), binade(1, -107), binade(1, -107),
            binade(1, -107), binade(1, -107), binade(1, -107), binade(1, -107), binade(1, -107), binade(1, -107),
            binade(1, -107), binade(1, -107), binade(1, -107), binade(1, -107), binade(1, -107), binade(1, -107),
            binade(1, -107), binade(1, -107), binade(2, -234), binade(1, -106), binade(1, -106), binade(1, -107),
            binade(1, -108), binade(1, -109), binade(1, -110), binade(1, -111), binade(1, -112), binade(1, -113),
            binade(1, -114), binade(1, -115),
        ],
        slots: [
            0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23,
            255,
        ],
    };
}
