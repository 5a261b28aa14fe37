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
    pub static DATA: super::QuadraticData<46, 1024> = super::QuadraticData::new(
        [
            [0x0, 0x1ff802, 0x2, 0x29000000], [0xfffe0000, 0x100000, 0x0, 0x29800000], [0xc05e0000, 0xfec00, 0x1, 0x2a000000],
            [0x80be0000, 0xfe400, 0x1, 0x2a800000], [0x413e0000, 0xfdc00, 0x1, 0x2b000000], [0x1de0000, 0xfd400, 0x1, 0x2b800000],
            [0xc29e0000, 0xfcc00, 0x1, 0x2c000000], [0x837e0000, 0xfc400, 0x1, 0x2c800000], [0x447e0000, 0xfbc00, 0x1, 0x2d000000],
            [0xf525f2cf, 0x109514, 0xfffffffe, 0x2d800000], [0xc1087d2b, 0xff949, 0x0, 0x2e000000], [0xc1e94946, 0xff3f4, 0x0, 0x2e000000],
            [0x991bff84, 0xffe8578c, 0x5c, 0x2e800000], [0x647723a0, 0x114fb8, 0xfffffffc, 0x2e800000], [0x5494a3a8, 0x120414, 0xfffffffa, 0x2e800000],
            [0x4c14c494, 0x12615f, 0xfffffff9, 0x2e800000], [0x24c8072e, 0x20f49fd, 0xfffffa95, 0x2f000000], [0xa94d0a7a, 0x1681f5, 0xffffffee, 0x2f000000],
            [0x83848e74, 0x180b59, 0xffffffea, 0x2f000000], [0x5c081ed5, 0x199d83, 0xffffffe6, 0x2f000000], [0x89dc0222, 0x21b831, 0xffffffd2, 0x2f000000],
            [0x819bed7d, 0x297472, 0xffffffbf, 0x2f800000], [0x13e0c591, 0x2d9876, 0xffffffb5, 0x2f800000], [0xad95efa1, 0x316365, 0xffffffac, 0x2f800000],
            [0x66c1e954, 0x33f711, 0xffffffa6, 0x2f800000], [0x3dacb8f7, 0x6107e3, 0xffffff3f, 0x30000000], [0x18333d55, 0x625b32, 0xffffff3c, 0x30000000],
            [0xaa36af9a, 0x5d58bf, 0xffffff47, 0x30000000], [0x6a1aae79, 0x56de27, 0xffffff55, 0x30000000], [0xc9ca99a4, 0x12adcd6, 0xfffffd9f, 0x30000000],
            [0x6d9cde0d, 0x1039d33, 0xfffffdf2, 0x30000000], [0xaf259fa8, 0xdfe1bd, 0xfffffe3d, 0x30000000], [0x6a4cbdb4, 0xb87d35, 0xfffffe8f, 0x30000000],
            [0x85acb77d, 0x96940f, 0xfffffed5, 0x30000000], [0xdcdf542c, 0x7b392e, 0xffffff0d, 0x30000000], [0x9609d496, 0x651542, 0xffffff3a, 0x30000000],
            [0xabbb5a3e, 0x543ea8, 0xffffff5c, 0x30000000], [0xed507a0d, 0xeff855, 0xfffffe29, 0x30000000], [0xaa4f25f7, 0xa284b6, 0xfffffec3, 0x30000000],
            [0xb66bbc8f, 0x329df4, 0xffffff9e, 0x30800000], [0x40c5eb23, 0x1eb5a4, 0xffffffc5, 0x30800000], [0xf9ac0f19, 0x115380, 0xffffffdf, 0x30800000],
            [0xfc7e3def, 0x989a4, 0xffffffee, 0x30800000], [0x9af224b0, 0x4d137, 0xfffffff7, 0x30800000], [0xaafbe4ef, 0x450d9, 0xfffffff8, 0x30800000],
            [0x3ffe0000, 0x0, 0x0, 0x30800000],
        ],
        &[
            (0, 31), (1, 33), (2, 32), (3, 32), (4, 32), (5, 32), (6, 32), (7, 32), (8, 32), (9, 32), (10, 20), (11, 10), (12, 2), (13, 10),
            (14, 15), (15, 6), (16, 1), (17, 10), (18, 10), (19, 10), (20, 2), (21, 8), (22, 7), (23, 10), (24, 7), (25, 9), (26, 9), (27, 8),
            (28, 6), (29, 4), (30, 4), (31, 4), (32, 4), (33, 4), (34, 4), (35, 5), (36, 3), (37, 3), (38, 4), (39, 4), (40, 4), (41, 4),
            (42, 6), (43, 6), (44, 13), (45, 436), (255, 32),
        ],
    );
}

mod f16 {
    use super::*;

    pub static DATA: Data<29, 2, 32, 34> = Data {
        pieces: [
            piece(0, 1047553, 1346, -9, 1, -44), piece(536806205, 523755, 725, -5, 1, -43),
            piece(536806205, 523755, 725, -5, 1, -42), piece(536806205, 523755, 725, -5, 1, -41),
            piece(536806205, 523755, 725, -5, 1, -40), piece(536806205, 523755, 725, -5, 1, -39),
            piece(536806205, 523755, 725, -5, 1, -38), piece(536806205, 523755, 725, -5, 1, -37),
            piece(536806205, 523755, 725, -5, 1, -36), piece(536740517, 524985, -889, -3, 1, -35),
            piece(536697645, 523763, -477, -3, 1, -34), piece(536171646, 522259, -2075, -10, 1, -33),
            piece(1068173401, 1032476, -16418, -73, 1, -33), piece(1051913704, 492933, -15405, -27, 2, -32),
            piece(1539136167, 456972, -20627, -18, 2, -32), piece(992381590, 206202, -11968, -5, 4, -31),
            piece(1190984916, 181593, -12787, 2, 4, -31), piece(1363961380, 312983, -50490, 42, 2, -31),
            piece(1635477428, 220417, -42419, 60, 4, -31), piece(1821668916, 147040, -31043, 51, 4, -31),
            piece(1943774416, 94810, -21381, 40, 4, -31), piece(2021571200, 59834, -14271, 31, 4, -31),
            piece(2070233900, 36984, -8667, 16, 8, -31), piece(2100293416, 22775, -5463, 11, 8, -31),
            piece(1059388040, 13790, -6348, 22, 4, -30), piece(1068436002, 5138, -2438, 9, 4, -30),
            piece(1071788256, 1892, -879, 3, 4, -30), piece(1073060704, 4197, -8122, 69, 1, -30),
            piece(1073610752, 0, 0, 0, 1, -30),
        ],
        runs: [
            run(0x0000, Constant, false, -8192, 0x0), run(0x7c00, Constant, false, 0, 0x40000000),
        ],
        binades: [
            binade(1, 0), binade(1, 0), binade(1, 0), binade(1, 0), binade(1, 0), binade(1, 0),
            binade(1, 0), binade(1, 0), binade(1, 0), binade(1, 0), binade(1, 0), binade(1, 0),
            binade(1, 0), binade(2, -13), binade(4, -41), binade(4, -41), binade(8, -105), binade(1, 14),
            binade(1, 14), binade(1, 13), binade(1, 12), binade(1, 11), binade(1, 10), binade(1, 9),
            binade(1, 8), binade(1, 7), binade(1, 6), binade(1, 5), binade(1, 4), binade(1, 3),
            binade(1, 2), binade(1, 2),
        ],
        slots: [
            0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 17, 18, 19, 20, 21, 22,
            23, 24, 24, 25, 25, 26, 26, 27, 28, 255,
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

    pub static DATA: Data<25, 4, 32, 26> = Data {
        pieces: [
            piece(536347100, 520070, 5688, -39, 8, -29), piece(536347100, 520070, 5688, -39, 8, -28),
            piece(536347100, 520070, 5688, -39, 8, -27), piece(536347100, 520070, 5688, -39, 8, -26),
            piece(536347100, 520070, 5688, -39, 8, -25), piece(536347100, 520070, 5688, -39, 8, -24),
            piece(536347100, 520070, 5688, -39, 8, -23), piece(536347100, 520070, 5688, -39, 8, -22),
            piece(536347100, 520070, 5688, -39, 8, -21), piece(536347100, 520070, 5688, -39, 8, -20),
            piece(536347100, 520070, 5688, -39, 8, -19), piece(536347100, 520070, 5688, -39, 8, -18),
            piece(536347100, 520070, 5688, -39, 8, -17), piece(536347100, 520070, 5688, -39, 8, -16),
            piece(536347100, 520070, 5688, -39, 8, -15), piece(536347100, 520070, 5688, -39, 8, -14),
            piece(536850016, 520765, -3158, 26, 8, -13), piece(1067919176, 1034249, -20332, -33, 8, -13),
            piece(1052284560, 983858, -59318, -215, 8, -12), piece(992206032, 828337, -208335, 122, 8, -11),
            piece(1635312752, 440464, -165463, 401, 16, -11), piece(1943849848, 188611, -81851, 261, 16, -11),
            piece(1035884912, 67944, -53084, 268, 16, -10), piece(1068887984, 5187, 3041, -55, 16, -10),
            piece(1072693248, 0, 0, 0, 8, -10),
        ],
        runs: [
            run(0x0000, Constant, false, -8192, 0x0), run(0x357f, Proportional, false, -1, 0x7fe00000),
            run(0x7f7f, Constant, false, -1, 0x7fe00000), run(0x7f80, Constant, false, 0, 0x40000000),
        ],
        binades: [
            binade(1, -107), binade(1, -107), binade(1, -107), binade(1, -107), binade(1, -107), binade(1, -107),
            binade(1, -107), binade(1, -107), binade(1, -107), binade(1, -107), binade(1, -107), binade(1, -107),
            binade(1, -107), binade(1, -107), binade(1, -107), binade(1, -107), binade(1, -107), binade(1, -107),
            binade(1, -107), binade(1, -107), binade(2, -234), binade(2, -234), binade(1, -105), binade(1, -106),
            binade(1, -107), binade(1, -108), binade(1, -109), binade(1, -110), binade(1, -111), binade(1, -112),
            binade(1, -113), binade(1, -114),
        ],
        slots: [
            0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23,
            24, 255,
        ],
    };
}
