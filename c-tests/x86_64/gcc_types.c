/* The types that only a recent GCC converts to 16 bits. The exit status counts wrong results. */
static volatile union { _Float16 half; __bf16 brain; unsigned short bits; } result;

#define DIFFERS(field, type, value, right) \
    ({ static volatile type source = value; result.field = source; result.bits != right; })

int main(void)
{
    int wrong = DIFFERS(half, _BitInt(300), -2051, 0xe802);
    wrong += DIFFERS(half, unsigned _BitInt(300), (unsigned _BitInt(300))1 << 299, 0x7c00);
    wrong += DIFFERS(brain, _BitInt(135), 0x4040000000000001, 0x5e81);
    wrong += DIFFERS(brain, __int128, -0x4040000000000001, 0xde81);
    wrong += DIFFERS(brain, unsigned __int128, 0x4040000000000001, 0x5e81);
    wrong += DIFFERS(half, _Decimal32, 1.5DF, 0x3e00);
    wrong += DIFFERS(half, _Decimal64, 0.1DD, 0x2e66);
    wrong += DIFFERS(half, _Decimal128, -65504.DL, 0xfbff);

    result.bits = 0x4248;
    volatile _Decimal64 decimal = result.half;
    return wrong + (decimal != 3.140625DD);
}
