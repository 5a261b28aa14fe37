/* The JIT API's edges, with assert as the judge. */
#include <assert.h>
#include <halfrt.h>
#include <limits.h>
#include <string.h>

uint16_t halfrt_int__truncdfhf2(double);
_Float16 halfrt_fp__truncdfhf2(double);

int main(void)
{
    const char *name = "__truncdfhf2";
    halfrt_abi newest = halfrt_abi_for_llvm(22);

    /* The entries are the prefixed symbols themselves, with nothing in between. */
    assert(halfrt_lookup(halfrt_abi_for_llvm(14), name) == (void *)halfrt_int__truncdfhf2);
    assert(halfrt_lookup(newest, name) == (void *)halfrt_fp__truncdfhf2);
    assert(halfrt_int__truncdfhf2(3.140625) == 0x4248);
    _Float16 half = halfrt_fp__truncdfhf2(3.140625);
    assert(!memcmp(&half, &(uint16_t){0x4248}, sizeof half));

    const char *unknown[] = {NULL, "", "__", "__truncdfhf", "__truncdfhf22", "___truncdfhf2",
                             "__TRUNCDFHF2", "__aeabi_d2h", "halfrt_lookup"};
    for (size_t i = 0; i < sizeof unknown / sizeof *unknown; i++)
        assert(!halfrt_lookup(newest, unknown[i]));

    assert(halfrt_abi_for_llvm(0) == HALFRT_ABI_INVALID);
    assert(halfrt_abi_for_gcc(11) == HALFRT_ABI_INVALID);
    assert(halfrt_abi_for_julia(1, 8) == HALFRT_ABI_INVALID);
    const halfrt_abi invalid[] = {HALFRT_ABI_INVALID, 4, 22, 0xdeadbeef, UINT32_MAX};
    for (size_t i = 0; i < sizeof invalid / sizeof *invalid; i++) {
        size_t count = 1;
        assert(!halfrt_lookup(invalid[i], name) && !halfrt_symbols(invalid[i], &count) && !count);
    }

    size_t count;
    const halfrt_symbol *all = halfrt_symbols(newest, &count);
    assert(count == COUNT && all == halfrt_symbols(halfrt_abi_for_llvm(UINT_MAX), NULL));
    for (size_t i = 0; i < count; i++) {
        assert(all[i].address && all[i].address == halfrt_lookup(newest, all[i].name));
        assert(strcmp(all[i].name, name) || !strcmp(all[i].signature, "_Float16 (double)"));
    }
    assert(halfrt_lookup(halfrt_abi_for_julia(2, 0), name) == (void *)halfrt_fp__truncdfhf2);
    assert(halfrt_lookup(halfrt_abi_for_julia(1, UINT_MAX), name) == (void *)halfrt_fp__truncdfhf2);
}
