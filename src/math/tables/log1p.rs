//! Written by `make tables`.

use super::*;

pub const BOTH: [&Unary; 2] = [&F16, &BF16];

pub const F16: Unary = Unary {
    format: format::F16,
    symmetry: Symmetry::Neither,
    quadratics: quadratics::DATA.borrowed(),
    table: f16::DATA.table(),
    runs: &f16::DATA.runs,
    has_proportional_runs: false,
    formula: Formula::LogOfOnePlus(E),
};

mod quadratics {
    pub static DATA: super::QuadraticData<171, 2048> = super::QuadraticData::new(
        [
            [0x0, 0x1ff802, 0x2, 0x29000000], [0xfffe0000, 0x100000, 0x0, 0x29800000], [0xc05e0000, 0xfec00, 0x1, 0x2a000000],
            [0x80be0000, 0xfe400, 0x1, 0x2a800000], [0xa01a36b8, 0x7fe4a, 0x0, 0x2b800000], [0x58a6ce, 0xffb2b, 0x0, 0x2b800000],
            [0x9e0c68ae, 0x56efc, 0xe, 0x2c000000], [0xbe6f4466, 0x102808, 0xffffffff, 0x2c000000], [0xde2edf19, 0xfffb6159, 0x5f, 0x2c000000],
            [0x7b7e76db, 0x10600f, 0xfffffffe, 0x2c800000], [0x7b7c321f, 0x106023, 0xfffffffe, 0x2c800000], [0x33b4d4c0, 0x10e05c, 0xfffffffc, 0x2d000000],
            [0x33ad7bd0, 0x10e094, 0xfffffffc, 0x2d000000], [0x1ecb6953, 0x8290e, 0xffffffff, 0x2d800000], [0xdfd055fe, 0x12015c, 0xfffffff8, 0x2d800000],
            [0xdfada823, 0x120249, 0xfffffff8, 0x2d800000], [0xdf7bbdb5, 0x120391, 0xfffffff8, 0x2d800000], [0x74a1a81c, 0x143416, 0xfffffff1, 0x2e000000],
            [0x7b84d38e, 0x13e01c, 0xfffffff2, 0x2e000000], [0x7bb0432a, 0x13df1a, 0xfffffff2, 0x2e000000], [0xd3bea0b3, 0x18af0a, 0xffffffe4, 0x2e800000],
            [0xdbb020d0, 0x1854da, 0xffffffe5, 0x2e800000], [0xe40dc987, 0x17f84c, 0xffffffe6, 0x2e800000], [0xd8c1eb90, 0x209841, 0xffffffcf, 0x2f000000],
            [0xf51aef97, 0x1f7128, 0xffffffd2, 0x2f000000], [0x1d0a36d2, 0x1ddcba, 0xffffffd6, 0x2f000000], [0x5d402f96, 0x2ce3ff, 0xffffffb1, 0x2f800000],
            [0xb4b7ff38, 0x299585, 0xffffffb9, 0x2f800000], [0x4943790, 0x26a0ee, 0xffffffc0, 0x2f800000], [0x3fdb0f41, 0x247a07, 0xffffffc5, 0x2f800000],
            [0x8d0fefd7, 0x727ff3, 0xffffff2b, 0x2f800000], [0x63e8c449, 0x33b4ac, 0xffffffa2, 0x30000000], [0x1a33114c, 0x2d641c, 0xffffffb0, 0x30000000],
            [0x938e4480, 0x29428f, 0xffffffb9, 0x30000000], [0x78bc0000, 0x80000, 0x0, 0x30000000], [0xa32c95a5, 0x7e9ae1, 0xffffff14, 0x30000000],
            [0x7d64e2f3, 0x6ef7c8, 0xffffff35, 0x30000000], [0x809bbaac, 0x5e2eac, 0xffffff58, 0x30000000], [0xa43bf2af, 0x27c83e, 0xffffffbb, 0x30800000],
            [0xe22106f8, 0x25d0b8, 0xffffffbf, 0x30800000], [0xace03a9e, 0x7225bf, 0xffffff31, 0x30800000], [0x6ae0859d, 0x5c6e0a, 0xffffff5c, 0x30800000],
            [0x71b246ba, 0x4c93cd, 0xffffff7b, 0x30800000], [0x82d200fd, 0x44506a, 0xffffff8b, 0x30800000], [0xcd60032a, 0x3a686e, 0xffffff9e, 0x30800000],
            [0x492d28a6, 0x36ba67, 0xffffffa5, 0x30800000], [0xb2b39bae, 0xad3924, 0xfffffed2, 0x30800000], [0x10f2b91e, 0x8c9384, 0xffffff0f, 0x30800000],
            [0x8a43a572, 0x7a3bd3, 0xffffff31, 0x30800000], [0x334c754b, 0x66a947, 0xffffff55, 0x30800000], [0x8a43ed79, 0x2c79ae, 0xffffffb7, 0x31000000],
            [0xc4dd269d, 0x239b5d, 0xffffffc7, 0x31000000], [0xf6519538, 0x6ce7fa, 0xffffff4b, 0x31000000], [0x873cc2ec, 0x5ac861, 0xffffff6b, 0x31000000],
            [0xd31b293, 0x49181d, 0xffffff8a, 0x31000000], [0x76463afc, 0x385f60, 0xffffffa7, 0x31000000], [0xe87d0d5e, 0x2e74bd, 0xffffffb8, 0x31000000],
            [0xbcd2140a, 0x220f43, 0xffffffcd, 0x31000000], [0x964d49c0, 0x7da96e, 0xffffff39, 0x31000000], [0x8615d7da, 0x6356fd, 0xffffff65, 0x31000000],
            [0xfbeb9f25, 0x4c67ea, 0xffffff8b, 0x31000000], [0x36a3d86c, 0x3dc6ca, 0xffffffa3, 0x31000000], [0x311364c, 0x3215cb, 0xffffffb6, 0x31000000],
            [0x2e395528, 0x34b387c, 0xfffffac0, 0x31000000], [0xba368884, 0x8ffef6, 0xffffff26, 0x31000000], [0xf879dc7e, 0x6ea7e9, 0xffffff5b, 0x31000000],
            [0xcad4b469, 0x568ddb, 0xffffff81, 0x31000000], [0x2cb93431, 0x234818, 0xffffffcd, 0x31800000], [0x51ada815, 0x1c2f8d, 0xffffffd8, 0x31800000],
            [0xf2a388ab, 0x184d0d, 0xffffffde, 0x31800000], [0xe35ed5c3, 0x478119, 0xffffff99, 0x31800000], [0xbc6901b0, 0x364b6e, 0xffffffb3, 0x31800000],
            [0xa0e7a1b1, 0x2af349, 0xffffffc4, 0x31800000], [0x5459395e, 0x20d918, 0xffffffd3, 0x31800000], [0x40ff3200, 0x1b68c0, 0xffffffdb, 0x31800000],
            [0x6bffef2d, 0x4cd235, 0xffffff96, 0x31800000], [0x6bd301a6, 0x3b80ab, 0xffffffaf, 0x31800000], [0xfaf31f32, 0x2cd74d, 0xffffffc4, 0x31800000],
            [0x38bb53d6, 0x20233e, 0xffffffd6, 0x31800000], [0x85e6d228, 0x1343dc, 0xffffffe8, 0x31800000], [0xd81a5b1e, 0x524f4b, 0xffffff93, 0x31800000],
            [0xa4c66498, 0x3d50e0, 0xffffffb0, 0x31800000], [0x4e4225f8, 0x2eb901, 0xffffffc4, 0x31800000], [0xede8d4d4, 0x25e506, 0xffffffd0, 0x31800000],
            [0x94ca4bbd, 0x1cfd7a, 0xffffffdc, 0x31800000], [0xb94b116f, 0x5a3c23, 0xffffff8d, 0x31800000], [0x8f4730bb, 0x45e195, 0xffffffa8, 0x31800000],
            [0x74e1d9c5, 0x315dc3, 0xffffffc3, 0x31800000], [0xf5fd120d, 0x24510d, 0xffffffd4, 0x31800000], [0x9db42374, 0x1bc865, 0xffffffdf, 0x31800000],
            [0xb58ff5b6, 0x56c7a4, 0xffffff96, 0x31800000], [0x834dd105, 0x3e5fb3, 0xffffffb5, 0x31800000], [0xaa434793, 0x2e7e6d, 0xffffffc9, 0x31800000],
            [0xc002de47, 0x2414dd, 0xffffffd6, 0x31800000], [0x37cbd49e, 0x1ccfe4, 0xffffffdf, 0x31800000], [0x352f70ab, 0x5fcc79, 0xffffff8f, 0x31800000],
            [0x5fd3c431, 0x4b62f5, 0xffffffa8, 0x31800000], [0xb4fc233, 0x1ca76b, 0xffffffdf, 0x32000000], [0xef20534e, 0x1388f8, 0xffffffea, 0x32000000],
            [0xfd8ac279, 0xe8001, 0xfffffff0, 0x32000000], [0x5901e50b, 0x2d02e8, 0xffffffcd, 0x32000000], [0x9c0e1192, 0x1dafb4, 0xffffffdf, 0x32000000],
            [0x458e3d36, 0x15f373, 0xffffffe8, 0x32000000], [0x55051e7, 0x127d32, 0xffffffec, 0x32000000], [0xb0db17a2, 0x32fe3f, 0xffffffc8, 0x32000000],
            [0x5fa383fc, 0x224368, 0xffffffdb, 0x32000000], [0x8b8a0226, 0x187d14, 0xffffffe6, 0x32000000], [0xf3cc1ef8, 0x12361e, 0xffffffed, 0x32000000],
            [0xd1e73aee, 0x11111, 0x0, 0x32000000], [0x1b811e5a, 0x33d637, 0xffffffc9, 0x32000000], [0xd9cfeb84, 0x236b6b, 0xffffffdb, 0x32000000],
            [0x8a00d3e6, 0x1c11cb, 0xffffffe3, 0x32000000], [0x7798b5a0, 0x13bcf8, 0xffffffec, 0x32000000], [0x66daec14, 0x474249, 0xffffffb5, 0x32000000],
            [0xbfb9d26e, 0x33ac2b, 0xffffffcb, 0x32000000], [0xa399557c, 0x2769d4, 0xffffffd8, 0x32000000], [0x91b5eba0, 0x1b11da, 0xffffffe5, 0x32000000],
            [0x685fdf0b, 0x136644, 0xffffffed, 0x32000000], [0xaa8c340f, 0x43dbda, 0xffffffbb, 0x32000000], [0xfffe0000, 0xfff00000, 0x0, 0x29800000],
            [0x3ffc0000, 0xfff00000, 0x0, 0x2a000000], [0x7ffc0000, 0xfff00000, 0x0, 0x2a800000], [0xbffc0000, 0xfff00000, 0x0, 0x2b000000],
            [0xd4596e84, 0xffc92e92, 0x22, 0x2b000000], [0xbff40000, 0xfff00000, 0x0, 0x2b000000], [0xfff40000, 0xfff00000, 0x0, 0x2b800000],
            [0xb1b72684, 0xffc81e92, 0x22, 0x2b800000], [0x82283240, 0xfff7fc43, 0x0, 0x2c000000], [0xea74be01, 0xfff127f8, 0xffffffff, 0x2c000000],
            [0x7a9b6672, 0x52a4ab0, 0xfffffbbc, 0x2c800000], [0xcb94b5d6, 0xfff25fde, 0xfffffffe, 0x2c800000], [0x65d58814, 0xfff92fdd, 0xffffffff, 0x2d000000],
            [0x4408ee19, 0xfff4df8b, 0xfffffffc, 0x2d000000], [0x22247d61, 0xfffa6f93, 0xfffffffe, 0x2d800000], [0x76f2f068, 0xfffb47f9, 0xfffffff7, 0x2d800000],
            [0xe174d41b, 0xfff9fdba, 0xfffffff8, 0x2d800000], [0x74e3f7a4, 0xfffb4b26, 0xfffffff7, 0x2d800000], [0xe3b54a7f, 0x297b10, 0xffffffda, 0x2e000000],
            [0x439060dc, 0x5cbae, 0xffffffef, 0x2e000000], [0xd378fd06, 0x71e79, 0xffffffee, 0x2e000000], [0x69939b09, 0x38f7a, 0xfffffff7, 0x2e800000],
            [0x81844908, 0x20a702, 0xffffffdb, 0x2e800000], [0x96f9995e, 0x235c13, 0xffffffd9, 0x2e800000], [0x9026ddb2, 0x125c56, 0xffffffec, 0x2f000000],
            [0x2db84f8f, 0x655899, 0xffffffa9, 0x2f000000], [0xddca8f52, 0x71ce3c, 0xffffffa0, 0x2f000000], [0x6a55276b, 0x75fa78, 0xffffff9d, 0x2f000000],
            [0x50c7a6a, 0x42addb, 0xffffffc9, 0x2f800000], [0x12930c8a, 0x144a259, 0xffffff0a, 0x2f800000], [0x1c2a203a, 0x171d603, 0xfffffeea, 0x2f800000],
            [0xf56c270, 0x196ad24, 0xfffffed0, 0x2f800000], [0xed22c393, 0xe7c4c5, 0xffffff54, 0x30000000], [0xa2d216ee, 0x1156ea0, 0xffffff34, 0x30000000],
            [0x37b6e03f, 0x143465a, 0xffffff14, 0x30000000], [0xe4df3695, 0x65c6e1e, 0xfffffb7d, 0x30000000], [0x52b4e650, 0x7b912fe, 0xfffffa8b, 0x30000000],
            [0xbd8532c3, 0x9812e19, 0xfffff94f, 0x30000000], [0xed2e9ef5, 0x5505f86, 0xfffffc44, 0x30800000], [0x8205aae7, 0x69d3794, 0xfffffb5e, 0x30800000],
            [0xbde3725c, 0x82481ae, 0xfffffa50, 0x30800000], [0x65437482, 0xa235b35, 0xfffff8f0, 0x30800000], [0x791e53fe, 0xd9125a0, 0xfffff694, 0x30800000],
            [0xb41d7eca, 0x117bcbbf, 0xfffff3e3, 0x30800000], [0x8f60e6a5, 0x15401262, 0xfffff14d, 0x30800000], [0x9f194acd, 0x19c884bb, 0xffffee31, 0x30800000],
            [0x2ed153a7, 0x21255fe7, 0xffffe925, 0x30800000], [0x85d14996, 0x125f3bc3, 0xfffff357, 0x31000000], [0x4d214569, 0x1a96ca8c, 0xffffedb7, 0x31000000],
            [0xda143175, 0x2439293e, 0xffffe720, 0x31000000], [0x7299bebd, 0x2f63a2d7, 0xffffdf7e, 0x31000000], [0x19d0d637, 0x4bd68529, 0xffffcc0f, 0x31000000],
        ],
        &[
            (0, 31), (1, 33), (2, 32), (3, 32), (4, 32), (5, 23), (6, 9), (7, 27), (8, 5), (9, 16), (10, 16), (11, 16), (12, 11), (13, 5),
            (14, 12), (15, 12), (16, 8), (17, 16), (18, 10), (19, 6), (20, 12), (21, 7), (22, 13), (23, 11), (24, 9), (25, 12), (26, 7), (27, 9),
            (28, 9), (29, 7), (30, 7), (31, 7), (32, 9), (33, 8), (34, 1), (35, 5), (36, 6), (37, 8), (38, 8), (39, 5), (40, 5), (41, 7),
            (42, 6), (43, 4), (44, 6), (45, 4), (46, 4), (47, 5), (48, 4), (49, 5), (50, 7), (51, 7), (52, 4), (53, 4), (54, 7), (55, 7),
            (56, 6), (57, 4), (58, 5), (59, 5), (60, 6), (61, 6), (62, 9), (63, 1), (64, 4), (65, 6), (66, 5), (67, 6), (68, 8), (69, 3),
            (70, 6), (71, 5), (72, 7), (73, 6), (74, 8), (75, 6), (76, 4), (77, 9), (78, 9), (79, 4), (80, 5), (81, 6), (82, 7), (83, 6),
            (84, 8), (85, 4), (86, 6), (87, 8), (88, 10), (89, 4), (90, 6), (91, 7), (92, 7), (93, 7), (94, 5), (95, 4), (96, 6), (97, 7),
            (98, 11), (99, 4), (100, 8), (101, 8), (102, 9), (103, 7), (104, 6), (105, 8), (106, 8), (107, 9), (108, 1), (109, 6), (110, 8), (111, 6),
            (112, 10), (113, 2), (114, 6), (115, 6), (116, 10), (117, 9), (118, 1), (255, 33), (119, 63), (120, 32), (121, 32), (122, 13), (123, 8), (124, 11),
            (125, 13), (126, 8), (127, 11), (128, 31), (129, 1), (130, 25), (131, 7), (132, 20), (133, 12), (134, 11), (135, 10), (136, 10), (137, 1), (138, 12),
            (139, 11), (140, 9), (141, 12), (142, 11), (143, 9), (144, 9), (145, 10), (146, 5), (147, 8), (148, 6), (149, 6), (150, 4), (151, 5), (152, 6),
            (153, 5), (154, 3), (155, 3), (156, 2), (157, 2), (158, 2), (159, 2), (160, 2), (161, 2), (162, 2), (163, 1), (164, 1), (165, 1), (166, 1),
            (167, 1), (168, 1), (169, 1), (170, 1), (255, 548),
        ],
    );
}

mod f16 {
    use super::*;

    pub static DATA: Data<34, 7, 64, 38> = Data {
        pieces: [
            piece(536806205, 523755, 725, -5, 1, -41), piece(536846033, 524877, -4146, 52, 1, -40),
            piece(536609181, 523774, -252, 0, 1, -39), piece(536347518, 523266, -509, 0, 1, -38),
            piece(535824618, 522249, -1014, 0, 1, -37), piece(534785607, 520217, -2000, 0, 1, -36),
            piece(1065449992, 1032376, -7804, 0, 1, -36), piece(1057307175, 1016811, -15432, 5, 1, -35),
            piece(1041519405, 986938, -29114, 18, 1, -34), piece(1011758467, 931962, -51399, 51, 1, -33),
            piece(958393412, 419440, -20950, 20, 2, -32), piece(1367773710, 381107, -16889, 11, 2, -32),
            piece(870744118, 349345, -28511, 38, 2, -31), piece(1201771003, 299536, -21166, 26, 2, -31),
            piece(1488527312, 262061, -16080, 16, 4, -31), piece(1741442408, 233188, -13348, 18, 4, -31),
            piece(983878597, 209543, -20369, 31, 2, -30), piece(1179625622, 174725, -14328, 19, 4, -30),
            piece(1345113316, 150089, -11242, 19, 4, -30), piece(1488536387, 261884, -31682, 59, 2, -30),
            piece(-537001984, -524288, 0, 0, 1, -41), piece(-536900037, -523689, -4152, 52, 1, -40),
            piece(-537133369, -524799, -258, 0, 1, -39), piece(-537395367, -525315, -514, 0, 1, -38),
            piece(-537922436, -526338, -1041, 0, 1, -37), piece(-538973709, -528453, -1998, -1, 1, -36),
            piece(-541107982, -532622, -4198, -1, 1, -35), piece(-545439231, -541195, -8734, -3, 1, -34),
            piece(-554381266, -559246, -18609, -14, 1, -33), piece(-1147035562, -599117, -21507, -16, 2, -33),
            piece(-891802283, -322655, -12361, -11, 2, -32), piece(-1235596968, -349421, -14787, -11, 4, -32),
            piece(-1609294440, -381297, -17307, -18, 4, -32), piece(-1009305354, -419742, -40647, -118, 2, -31),
        ],
        runs: [
            run(0x0000, Constant, false, -8192, 0x0), run(0x7bff, ByFormula, false, -8192, 0x0),
            run(0x7c00, Constant, false, 8192, 0x0), run(0x8000, Constant, true, -8192, 0x0),
            run(0xbbff, ByFormula, false, -8192, 0x0), run(0xbc00, Constant, true, 8192, 0x0),
            run(0xfc00, Constant, false, 8193, 0x20000000),
        ],
        binades: [
            binade(1, 0), binade(1, -1), binade(1, -2), binade(1, -2), binade(1, -2), binade(1, -2),
            binade(1, -2), binade(1, -2), binade(1, -2), binade(1, -2), binade(1, -2), binade(1, -2),
            binade(1, -2), binade(2, -15), binade(2, -15), binade(4, -45), binade(4, -45), binade(1, -17),
            binade(1, -18), binade(1, -19), binade(1, -20), binade(1, -21), binade(1, -22), binade(1, -23),
            binade(1, -24), binade(1, -25), binade(1, -26), binade(1, -27), binade(1, -28), binade(1, -29),
            binade(1, -30), binade(1, -31), binade(1, -32), binade(1, -33), binade(1, -34), binade(1, -12),
            binade(1, -12), binade(1, -12), binade(1, -12), binade(1, -12), binade(1, -12), binade(1, -12),
            binade(1, -12), binade(1, -12), binade(2, -56), binade(4, -146), binade(1, -46), binade(1, -47),
            binade(1, -48), binade(1, -49), binade(1, -50), binade(1, -51), binade(1, -52), binade(1, -53),
            binade(1, -54), binade(1, -55), binade(1, -56), binade(1, -57), binade(1, -58), binade(1, -59),
            binade(1, -60), binade(1, -61), binade(1, -62), binade(1, -63),
        ],
        slots: [
            255, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 16, 17, 18, 19, 19, 20,
            21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33, 33,
        ],
    };
}

pub const BF16: Unary = Unary {
    format: format::BF16,
    symmetry: Symmetry::Neither,
    quadratics: Quadratics::NONE,
    table: bf16::DATA.table(),
    runs: &bf16::DATA.runs,
    has_proportional_runs: true,
    formula: Formula::LogOfOnePlus(E),
};

mod bf16 {
    use super::*;

    pub static DATA: Data<25, 9, 64, 26> = Data {
        pieces: [
            piece(536347100, 520070, 5688, -39, 8, -21), piece(536347100, 520070, 5688, -39, 8, -20),
            piece(536347100, 520070, 5688, -39, 8, -19), piece(536347100, 520070, 5688, -39, 8, -18),
            piece(536614688, 529536, -34267, 427, 8, -17), piece(1069583468, 1039600, -1337, -33, 8, -17),
            piece(1065416792, 1032078, -6006, -28, 8, -16), piece(1057242452, 1017579, -17088, 20, 8, -15),
            piece(1041274708, 987998, -29133, 1, 8, -14), piece(1011707288, 930925, -48196, 15, 8, -13),
            piece(958356916, 838976, -82684, 131, 8, -12), piece(870719552, 697756, -109843, 237, 8, -11),
            piece(744436508, 522280, -121667, 387, 8, -10), piece(1180015940, 693044, -203682, 720, 8, -10),
            piece(-537919488, -524288, 0, 0, 8, -21), piece(-537919488, -524288, 0, 0, 8, -20),
            piece(-537919488, -524288, 0, 0, 8, -19), piece(-537919488, -524288, 0, 0, 8, -18),
            piece(-537061264, -519999, -32287, 410, 8, -17), piece(-538992940, -528179, -2699, 6, 8, -16),
            piece(-541101820, -532789, -3984, -1, 8, -15), piece(-545506416, -540888, -8479, -14, 8, -14),
            piece(-554310488, -559687, -17852, -20, 8, -13), piece(-573674760, -598503, -43273, -74, 8, -12),
            piece(-617806824, -700395, -106340, -676, 8, -11),
        ],
        runs: [
            run(0x0000, Constant, false, -8192, 0x0), run(0x397f, Proportional, false, -1, 0x7fe00000),
            run(0x7f7f, ByFormula, false, -8192, 0x0), run(0x7f80, Constant, false, 8192, 0x0),
            run(0x8000, Constant, true, -8192, 0x0), run(0xb97f, Proportional, false, 0, 0x40101010),
            run(0xbf7f, ByFormula, false, -8192, 0x0), run(0xbf80, Constant, true, 8192, 0x0),
            run(0xff80, Constant, false, 8193, 0x20000000),
        ],
        binades: [
            binade(1, -107), binade(1, -108), binade(1, -109), binade(1, -110), binade(1, -111), binade(1, -112),
            binade(1, -113), binade(1, -114), binade(1, -114), binade(1, -114), binade(1, -114), binade(1, -114),
            binade(1, -114), binade(1, -114), binade(1, -114), binade(1, -114), binade(1, -114), binade(1, -114),
            binade(1, -114), binade(1, -114), binade(1, -114), binade(1, -114), binade(1, -129), binade(1, -130),
            binade(1, -131), binade(1, -132), binade(1, -133), binade(1, -134), binade(1, -135), binade(1, -136),
            binade(1, -137), binade(1, -138), binade(1, -363), binade(1, -364), binade(1, -365), binade(1, -366),
            binade(1, -367), binade(1, -368), binade(1, -369), binade(1, -370), binade(1, -356), binade(1, -356),
            binade(1, -356), binade(1, -356), binade(1, -356), binade(1, -356), binade(1, -356), binade(1, -356),
            binade(1, -356), binade(1, -356), binade(1, -356), binade(1, -382), binade(1, -383), binade(1, -384),
            binade(1, -385), binade(1, -386), binade(1, -387), binade(1, -388), binade(1, -389), binade(1, -390),
            binade(1, -391), binade(1, -392), binade(1, -393), binade(1, -394),
        ],
        slots: [
            255, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22,
            23, 24,
        ],
    };
}
