/* The alternative half format as the VCVTB instruction converts it. */
#include <stdint.h>

#define WITH_ALTERNATIVE_FORMAT(name, load, convert, store)                                   \
    void vcvt_##name(const void *in, void *out)                                               \
    {                                                                                         \
        uint32_t fpscr;                                                                       \
        __asm__ volatile("vmrs %0, fpscr; orr %0, #1 << 26; vmsr fpscr, %0\n"                 \
                         "vldr d1, [%2]; vldr " load ", [%1]; " convert "; vstr " store ", [%2]\n" \
                         "vmrs %0, fpscr; bic %0, #1 << 26; vmsr fpscr, %0"                   \
                         : "=&r"(fpscr) : "r"(in), "r"(out) : "d0", "d1", "memory");          \
    }

WITH_ALTERNATIVE_FORMAT(f16alt_to_f32, "s0", "vcvtb.f32.f16 s2, s0", "s2")
WITH_ALTERNATIVE_FORMAT(f32_to_f16alt, "s0", "vcvtb.f16.f32 s2, s0", "s2")
WITH_ALTERNATIVE_FORMAT(f64_to_f16alt, "d0", "vcvtb.f16.f64 s2, d0", "s2")
