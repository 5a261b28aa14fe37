/* Under MemorySanitizer, checks that exactly what halfrt wrote counts as initialised. It is C and C++. */
#include <assert.h>
#include <sanitizer/msan_interface.h>
#include <halfrt_cl.h>
#include <halfrt_math.h>
#ifdef __cplusplus
#include <halfrt.hpp>
#endif

static union {
    char text[64];
    uint16_t bits[32];
    _Float16 halves[32];
    __bf16 bfloats[32];
    float floats[16];
    double doubles[8];
    int integer;
    size_t count;
} out;

#define WRITES(size, call) \
    (__msan_poison(&out, sizeof out), (void)(call), assert(__msan_test_shadow(&out, sizeof out) == (size)))

#define FORMAT(name, word)                                              \
    WRITES(6, halfrt_f32_to_##name##_array(out.bits, floats, 3, 0));    \
    WRITES(6, halfrt_f64_to_##name##_array(out.bits, doubles, 3, 0));   \
    WRITES(12, halfrt_##name##_to_f32_array(out.floats, bits, 3));      \
    WRITES(24, halfrt_##name##_to_f64_array(out.doubles, bits, 3));     \
    WRITES(2, halfrt_store_##word(1, &out));                            \
    WRITES(2, halfrt_store_##word##f(1, &out));                         \
    WRITES(3, halfrt_##name##_to_text(out.text, 64, 0x8000));           \
    WRITES(2, halfrt_##name##_to_text(out.text, 2, 0x8000));            \
    WRITES(2, halfrt_##name##_from_text("1", 1, out.bits));             \
    WRITES(0, halfrt_##name##_from_text("x", 1, out.bits));             \
    WRITES(4, halfrt_##name##_frexp(1, &out.integer));                  \
    WRITES(4, halfrt_##name##_remquo(1, 2, &out.integer));              \
    WRITES(2, halfrt_##name##_modf(1, out.bits));                       \
    WRITES(4, halfrt_##name##_sincos(1, out.bits, out.bits + 1))

int main(void)
{
    static const float floats[3] = {1};
    static const double doubles[3] = {1};
    static const uint16_t bits[3] = {1};
#ifdef UNWRAPPED /* For the control. */
#undef halfrt_f16_to_bf16_array
#endif
    FORMAT(f16, half);
    FORMAT(bf16, bfloat);
    WRITES(6, halfrt_f16_to_bf16_array(out.bits, bits, 3, 0));
    WRITES(6, halfrt_bf16_to_f16_array(out.bits, bits, 3, 0));
    WRITES(sizeof (size_t), halfrt_symbols(HALFRT_ABI_AUTO, &out.count));
    WRITES(0, halfrt_symbols(HALFRT_ABI_AUTO, NULL));
    WRITES(4, frexpf16(1, &out.integer));
    WRITES(4, remquof16(1, 2, &out.integer));
    WRITES(2, modff16(1, out.halves));
    WRITES(4, sincosf16(1, out.halves, out.halves + 1));
    WRITES(4, sincosbf16(1, out.bfloats, out.bfloats + 1));
    WRITES(4, frexpbf16(1, &out.integer));
    WRITES(8, vstore_half4(vload_half4(0, "12345678"), 0, &out));
#ifdef __cplusplus
    WRITES(4, halfrt::frexp(_Float16(1), &out.integer));
    WRITES(1, halfrt::to_chars(out.text, out.text + 64, _Float16(1)));
    WRITES(6, halfrt::convert(reinterpret_cast<__bf16(&)[3]>(out), floats));
#endif
}
