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
    formula: Formula::Root { degree: 3 },
};

mod quadratics {
    pub static DATA: super::QuadraticData<184, 1024> = super::QuadraticData::new(
        [
            [0x2ad9efd4, 0x61cda5, 0xffffd383, 0x2d800000], [0x2ec0fab0, 0x522e26, 0xffffe330, 0x2d800000], [0x322c88a6, 0x475fa3, 0xffffebbc, 0x2d800000],
            [0x338d1860, 0x43922c, 0xffffee5a, 0x2d800000], [0x369477ad, 0x3c4ee9, 0xfffff2b4, 0x2d800000], [0x37e425f5, 0x397187, 0xfffff442, 0x2d800000],
            [0x3b906a9e, 0x32a80f, 0xfffff765, 0x2d800000], [0x3e7324fa, 0x2e1815, 0xfffff933, 0x2d800000], [0x41c9ac7d, 0x29810a, 0xfffffac7, 0x2d800000],
            [0x453ef0dc, 0x257a60, 0xfffffbf3, 0x2d800000], [0x247ebc00, 0x10dca2, 0xfffffe72, 0x2e000000], [0x26f07ccf, 0xed039, 0xfffffee0, 0x2e000000],
            [0x298ece81, 0xd0153, 0xffffff30, 0x2e000000], [0x2b1fdfd4, 0xc1456, 0xffffff53, 0x2e000000], [0x2d420c70, 0xaf81a, 0xffffff78, 0x2e000000],
            [0x2f7c43fc, 0x9f70a, 0xffffff95, 0x2e000000], [0x317bd818, 0x92ccd, 0xffffffa9, 0x2e000000], [0x344b0ec0, 0x8371f, 0xffffffbe, 0x2e000000],
            [0x36a6bd8c, 0x78600, 0xffffffcb, 0x2e000000], [0x39fec4b6, 0x6ab21, 0xffffffd9, 0x2e000000], [0xf8edfbb4, 0x12b53e, 0xffffff5c, 0x2e000000],
            [0x2f13651, 0x105e3d, 0xffffff7f, 0x2e000000], [0xae78964, 0xea3ed, 0xffffff97, 0x2e000000], [0x12884742, 0xd18bc, 0xffffffab, 0x2e000000],
            [0x1aa46eda, 0xb962b, 0xffffffbd, 0x2e000000], [0xcf80d25, 0x5d8a7, 0xffffffde, 0x2e800000], [0xc6252800, 0xefb92, 0xffffff99, 0x2e800000],
            [0xd856b83b, 0xc1ca5, 0xffffffb6, 0x2e800000], [0xe3da0022, 0xa6a5b, 0xffffffc6, 0x2e800000], [0xecba1751, 0x92e31, 0xffffffd1, 0x2e800000],
            [0xf4e5bc70, 0x81bcd, 0xffffffda, 0x2e800000], [0x644424dd, 0x16d5e7, 0xffffff7f, 0x2e800000], [0x892b8882, 0x126877, 0xffffffa1, 0x2e800000],
            [0x9c14daf4, 0x103bd7, 0xffffffb1, 0x2e800000], [0xaf45dc80, 0xe1cea, 0xffffffc0, 0x2e800000], [0xbe8ebd8c, 0xc7e00, 0xffffffcb, 0x2e800000],
            [0xd40938b6, 0xa5321, 0xffffffd9, 0x2e800000], [0xbc2f13b4, 0x22153e, 0xffffff5c, 0x2e800000], [0xf5f65a51, 0x1c763d, 0xffffff7f, 0x2e800000],
            [0x20286d64, 0x187bed, 0xffffff97, 0x2e800000], [0x458f7742, 0x1510bc, 0xffffffab, 0x2e800000], [0x69ea6ada, 0x11de2b, 0xffffffbd, 0x2e800000],
            [0xb3b03925, 0x908a7, 0xffffffde, 0x2f000000], [0xd86a5000, 0x18a392, 0xffffff99, 0x2f000000], [0x1d5efc3b, 0x130ca5, 0xffffffb6, 0x2f000000],
            [0x463dbc22, 0xfda5b, 0xffffffc6, 0x2f000000], [0x641fcb51, 0xd9631, 0xffffffd1, 0x2f000000], [0x7e382070, 0xbabcd, 0xffffffda, 0x2f000000],
            [0x9ad50dd, 0x22ede7, 0xffffff7f, 0x2f000000], [0x76d5f482, 0x1b5077, 0xffffffa1, 0x2f000000], [0xacd6c6f4, 0x17a3d7, 0xffffffb1, 0x2f000000],
            [0xe1eae480, 0x141cea, 0xffffffc0, 0x2f000000], [0xad6bd8c, 0x117600, 0xffffffcb, 0x2f000000], [0x4233acb6, 0xdfb21, 0xffffffd9, 0x2f000000],
            [0xc6f02bb4, 0x31753e, 0xffffff5c, 0x2f000000], [0x57db7e51, 0x288e3d, 0xffffff7f, 0x2f000000], [0xbf495164, 0x2253ed, 0xffffff97, 0x2f000000],
            [0x18f6a742, 0x1d08bc, 0xffffffab, 0x2f000000], [0x6dd066da, 0x18262b, 0xffffffbd, 0x2f000000], [0x34286525, 0xc38a7, 0xffffffde, 0x2f800000],
            [0x76cf7800, 0x224b92, 0xffffff99, 0x2f800000], [0xf27403b, 0x19fca5, 0xffffffb6, 0x2f800000], [0x67617822, 0x154a5b, 0xffffffc6, 0x2f800000],
            [0xa6a57f51, 0x11fe31, 0xffffffd1, 0x2f800000], [0xdcca8470, 0xf3bcd, 0xffffffda, 0x2f800000], [0x1df67cdd, 0x2f05e7, 0xffffff7f, 0x2f800000],
            [0xf9a06082, 0x243877, 0xffffffa1, 0x2f800000], [0x64b8b2f4, 0x1f0bd7, 0xffffffb1, 0x2f800000], [0xcc8fec80, 0x1a1cea, 0xffffffc0, 0x2f800000],
            [0x1b7ebd8c, 0x166e00, 0xffffffcb, 0x2f800000], [0x847e20b6, 0x11a321, 0xffffffd9, 0x2f800000], [0x193143b4, 0x40d53e, 0xffffff5c, 0x2f800000],
            [0x28a0a251, 0x34a63d, 0xffffff7f, 0x2f800000], [0xe84a3564, 0x2c2bed, 0xffffff97, 0x2f800000], [0x8cbdd742, 0x2500bc, 0xffffffab, 0x2f800000],
            [0x265662da, 0x1e6e2b, 0xffffffbd, 0x2f800000], [0x8e609125, 0xf68a7, 0xffffffde, 0x30000000], [0xa154a000, 0x2bf392, 0xffffff99, 0x30000000],
            [0xadaf843b, 0x20eca5, 0xffffffb6, 0x30000000], [0x47453422, 0x1aba5b, 0xffffffc6, 0x30000000], [0xb44b3351, 0x166631, 0xffffffd1, 0x30000000],
            [0x109ce870, 0x12cbcd, 0xffffffda, 0x30000000], [0xa11fa8dd, 0x3b1de7, 0xffffff7f, 0x30000000], [0x118acc82, 0x2d2077, 0xffffffa1, 0x30000000],
            [0xc3ba9ef4, 0x2673d7, 0xffffffb1, 0x30000000], [0x6f34f480, 0x201cea, 0xffffffc0, 0x30000000], [0xf086bd8c, 0x1b6600, 0xffffffcb, 0x30000000],
            [0x9ae894b6, 0x154b21, 0xffffffd9, 0x30000000], [0xb2f25bb4, 0x50353e, 0xffffff5c, 0x30000000], [0x6845c651, 0x40be3d, 0xffffff7f, 0x30000000],
            [0x9b2b1964, 0x3603ed, 0xffffff97, 0x30000000], [0xa0e50742, 0x2cf8bc, 0xffffffab, 0x30000000], [0x937c5eda, 0x24b62b, 0xffffffbd, 0x30000000],
            [0xc258bd25, 0x1298a7, 0xffffffde, 0x30800000], [0x57f9c800, 0x359b92, 0xffffff99, 0x30800000], [0xf8f7c83b, 0x27dca5, 0xffffffb6, 0x30800000],
            [0xe5e8f022, 0x202a5b, 0xffffffc6, 0x30800000], [0x8d10e751, 0x1ace31, 0xffffffd1, 0x30800000], [0x19af4c70, 0x165bcd, 0xffffffda, 0x30800000],
            [0x9328d4dd, 0x4735e7, 0xffffff7f, 0x30800000], [0xbe953882, 0x360877, 0xffffffa1, 0x30800000], [0xc9dc8af4, 0x2ddbd7, 0xffffffb1, 0x30800000],
            [0xc9d9fc80, 0x261cea, 0xffffffc0, 0x30800000], [0x89eebd8c, 0x205e00, 0xffffffcb, 0x30800000], [0x857308b6, 0x18f321, 0xffffffd9, 0x30800000],
            [0x943373b4, 0x5f953e, 0xffffff5c, 0x30800000], [0x16caea51, 0x4cd63d, 0xffffff7f, 0x30800000], [0xd7ebfd64, 0x3fdbed, 0xffffff97, 0x30800000],
            [0x556c3742, 0x34f0bc, 0xffffffab, 0x30800000], [0xb5425ada, 0x2afe2b, 0xffffffbd, 0x30800000], [0xd010e925, 0x15c8a7, 0xffffffde, 0x31000000],
            [0x9abef000, 0x3f4392, 0xffffff99, 0x31000000], [0xf1000c3b, 0x2ecca5, 0xffffffb6, 0x31000000], [0x434cac22, 0x259a5b, 0xffffffc6, 0x31000000],
            [0x30f69b51, 0x1f3631, 0xffffffd1, 0x31000000], [0xf801b070, 0x19ebcd, 0xffffffda, 0x31000000], [0xf41200dd, 0x534de7, 0xffffff7f, 0x31000000],
            [0xbfa482, 0x3ef077, 0xffffffa1, 0x31000000], [0x771e76f4, 0x3543d7, 0xffffffb1, 0x31000000], [0xdc7f0480, 0x2c1cea, 0xffffffc0, 0x31000000],
            [0xe7b6bd8c, 0x255600, 0xffffffcb, 0x31000000], [0x441d7cb6, 0x1c9b21, 0xffffffd9, 0x31000000], [0xbcf48bb4, 0x6ef53e, 0xffffff5c, 0x31000000],
            [0x34300e51, 0x58ee3d, 0xffffff7f, 0x31000000], [0x9e8ce164, 0x49b3ed, 0xffffff97, 0x31000000], [0xaa536742, 0x3ce8bc, 0xffffffab, 0x31000000],
            [0x8ba856da, 0x31462b, 0xffffffbd, 0x31000000], [0xb7891525, 0x18f8a7, 0xffffffde, 0x31800000], [0x69a41800, 0x48eb92, 0xffffff99, 0x31800000],
            [0x95c8503b, 0x35bca5, 0xffffffb6, 0x31800000], [0x5f706822, 0x2b0a5b, 0xffffffc6, 0x31800000], [0x9ffc4f51, 0x239e31, 0xffffffd1, 0x31800000],
            [0xab941470, 0x1d7bcd, 0xffffffda, 0x31800000], [0xc3db2cdd, 0x5f65e7, 0xffffff7f, 0x31800000], [0xd80a1082, 0x47d877, 0xffffffa1, 0x31800000],
            [0xcb8062f4, 0x3cabd7, 0xffffffb1, 0x31800000], [0xa7240c80, 0x321cea, 0xffffffc0, 0x31800000], [0x9debd8c, 0x2a4e00, 0xffffffcb, 0x31800000],
            [0xd6e7f0b6, 0x204321, 0xffffffd9, 0x31800000], [0x2d35a3b4, 0x7e553e, 0xffffff5c, 0x31800000], [0xc0753251, 0x65063d, 0xffffff7f, 0x31800000],
            [0xef0dc564, 0x538bed, 0xffffff97, 0x31800000], [0x9f9a9742, 0x44e0bc, 0xffffffab, 0x31800000], [0x16ae52da, 0x378e2b, 0xffffffbd, 0x31800000],
            [0x78c14125, 0x1c28a7, 0xffffffde, 0x32000000], [0xc4a94000, 0x529392, 0xffffff99, 0x32000000], [0xe750943b, 0x3caca5, 0xffffffb6, 0x32000000],
            [0x3a542422, 0x307a5b, 0xffffffc6, 0x32000000], [0xda220351, 0x280631, 0xffffffd1, 0x32000000], [0x34667870, 0x210bcd, 0xffffffda, 0x32000000],
            [0x28458dd, 0x6b7de7, 0xffffff7f, 0x32000000], [0x44747c82, 0x50c077, 0xffffffa1, 0x32000000], [0xc7024ef4, 0x4413d7, 0xffffffb1, 0x32000000],
            [0x29c91480, 0x381cea, 0xffffffc0, 0x32000000], [0xf066bd8c, 0x2f4600, 0xffffffcb, 0x32000000], [0x3dd264b6, 0x23eb21, 0xffffffd9, 0x32000000],
            [0xe4f6bbb4, 0x8db53e, 0xffffff5c, 0x32000000], [0xbb9a5651, 0x711e3d, 0xffffff7f, 0x32000000], [0xc96ea964, 0x5d63ed, 0xffffff97, 0x32000000],
            [0x3541c742, 0x4cd8bc, 0xffffffab, 0x32000000], [0x56544eda, 0x3dd62b, 0xffffffbd, 0x32000000], [0x13b96d25, 0x1f58a7, 0xffffffde, 0x32800000],
            [0xabce6800, 0x5c3b92, 0xffffff99, 0x32800000], [0xe598d83b, 0x439ca5, 0xffffffb6, 0x32800000], [0xd3f7e022, 0x35ea5b, 0xffffffc6, 0x32800000],
            [0xdf67b751, 0x2c6e31, 0xffffffd1, 0x32800000], [0x9278dc70, 0x249bcd, 0xffffffda, 0x32800000], [0xb00d84dd, 0x7795e7, 0xffffff7f, 0x32800000],
            [0x45fee882, 0x59a877, 0xffffffa1, 0x32800000], [0x69a43af4, 0x4b7bd7, 0xffffffb1, 0x32800000], [0x646e1c80, 0x3e1cea, 0xffffffc0, 0x32800000],
            [0x9b4ebd8c, 0x343e00, 0xffffffcb, 0x32800000], [0x78dcd8b6, 0x279321, 0xffffffd9, 0x32800000], [0xe437d3b4, 0x9d153e, 0xffffff5c, 0x32800000],
            [0x259f7a51, 0x7d363d, 0xffffff7f, 0x32800000], [0x2daf8d64, 0x673bed, 0xffffff97, 0x32800000], [0x6b48f742, 0x54d0bc, 0xffffffab, 0x32800000],
            [0x4a9a4ada, 0x441e2b, 0xffffffbd, 0x32800000], [0x88719925, 0x2288a7, 0xffffffde, 0x33000000], [0x1f139000, 0x65e392, 0xffffff99, 0x33000000],
            [0x90a11c3b, 0x4a8ca5, 0xffffffb6, 0x33000000], [0x2c5b9c22, 0x3b5a5b, 0xffffffc6, 0x33000000], [0xafcd6b51, 0x30d631, 0xffffffd1, 0x33000000],
            [0xc5cb4070, 0x282bcd, 0xffffffda, 0x33000000],
        ],
        &[
            (255, 3), (0, 1), (1, 1), (2, 1), (3, 1), (4, 1), (5, 1), (6, 1), (7, 2), (8, 2), (9, 2), (10, 3), (11, 4), (12, 5),
            (13, 3), (14, 4), (15, 6), (16, 6), (17, 8), (18, 7), (19, 2), (20, 5), (21, 5), (22, 5), (23, 7), (24, 7), (25, 3), (26, 6),
            (27, 7), (28, 6), (29, 8), (30, 5), (31, 5), (32, 5), (33, 8), (34, 5), (35, 7), (36, 2), (37, 5), (38, 5), (39, 5), (40, 7),
            (41, 7), (42, 3), (43, 6), (44, 7), (45, 6), (46, 8), (47, 5), (48, 5), (49, 5), (50, 8), (51, 5), (52, 7), (53, 2), (54, 5),
            (55, 5), (56, 5), (57, 7), (58, 7), (59, 3), (60, 6), (61, 7), (62, 6), (63, 8), (64, 5), (65, 5), (66, 5), (67, 8), (68, 5),
            (69, 7), (70, 2), (71, 5), (72, 5), (73, 5), (74, 7), (75, 7), (76, 3), (77, 6), (78, 7), (79, 6), (80, 8), (81, 5), (82, 5),
            (83, 5), (84, 8), (85, 5), (86, 7), (87, 2), (88, 5), (89, 5), (90, 5), (91, 7), (92, 7), (93, 3), (94, 6), (95, 7), (96, 6),
            (97, 8), (98, 5), (99, 5), (100, 5), (101, 8), (102, 5), (103, 7), (104, 2), (105, 5), (106, 5), (107, 5), (108, 7), (109, 7), (110, 3),
            (111, 6), (112, 7), (113, 6), (114, 8), (115, 5), (116, 5), (117, 5), (118, 8), (119, 5), (120, 7), (121, 2), (122, 5), (123, 5), (124, 5),
            (125, 7), (126, 7), (127, 3), (128, 6), (129, 7), (130, 6), (131, 8), (132, 5), (133, 5), (134, 5), (135, 8), (136, 5), (137, 7), (138, 2),
            (139, 5), (140, 5), (141, 5), (142, 7), (143, 7), (144, 3), (145, 6), (146, 7), (147, 6), (148, 8), (149, 5), (150, 5), (151, 5), (152, 8),
            (153, 5), (154, 7), (155, 2), (156, 5), (157, 5), (158, 5), (159, 7), (160, 7), (161, 3), (162, 6), (163, 7), (164, 6), (165, 8), (166, 5),
            (167, 5), (168, 5), (169, 8), (170, 5), (171, 7), (172, 2), (173, 5), (174, 5), (175, 5), (176, 7), (177, 7), (178, 3), (179, 6), (180, 7),
            (181, 6), (182, 8), (183, 5), (255, 32),
        ],
    );
}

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

pub const BF16: Unary = Unary {
    format: format::BF16,
    symmetry: Symmetry::Odd,
    quadratics: Quadratics::NONE,
    table: bf16::DATA.table(),
    runs: &bf16::DATA.runs,
    has_proportional_runs: false,
    formula: Formula::Root { degree: 3 },
};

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
