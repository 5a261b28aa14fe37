/* WebAssembly and SPARC have no 128-bit product, and the probes link no compiler's runtime. */
#include <stdint.h>

typedef unsigned __int128 wide;

wide __multi3(wide a, wide b)
{
    wide product = 0;
    /* Unrolled, the shifts need no helper of their own. */
#pragma clang loop unroll(full)
    for (int i = 0; i < 128; i += 32)
        for (int j = 0; i + j < 128; j += 32) {
            uint64_t part = (uint64_t)(uint32_t)(a >> i) * (uint32_t)(b >> j);
            product += (wide)part << (i + j);
        }
    return product;
}
