/* Makes a Cortex-M trap every unaligned access, and then gives halfrt each odd address that it allows.
   With CONTROL, the program makes such an access itself. */
#include <halfrt.h>

static _Alignas(4) char bytes[32];
static _Alignas(4) uint16_t halves[12], bfloats[12];
static float floats[11];

int main(void)
{
    *(volatile uint32_t *)0xe000ed14 |= 1 << 3; /* CCR.UNALIGN_TRP */
    __asm__ volatile("dsb; isb");
    int wrong = 0;
    for (char *at = bytes; at < bytes + 4; at++) {
#ifdef CONTROL
        __asm__ volatile("ldrh r0, [%0]" : : "r"(at) : "r0");
#endif
        halfrt_store_halff(1.5f, at);
        wrong += halfrt_f32_to_f16(halfrt_load_halff(at)) != 0x3e00;
        halfrt_store_half(-1.5, at);
        wrong += halfrt_f64_to_f16(halfrt_load_half(at)) != 0xbe00;
        halfrt_store_bfloatf(1.5f, at);
        wrong += halfrt_f32_to_f16(halfrt_load_bfloatf(at)) != 0x3e00;
        halfrt_store_bfloat(-1.5, at);
        wrong += halfrt_f64_to_f16(halfrt_load_bfloat(at)) != 0xbe00;

        static const uint16_t values[] = {0xfc00, 0x7e00, 0x7bff, 0x8001, 0x2e66, 0x1400};
        for (int i = 0; i < 6; i++) {
            halfrt_f16_from_text(at, halfrt_f16_to_text(at, 16, values[i]), &halves[1]);
            wrong += halves[1] != values[i];
            halfrt_bf16_from_text(at, halfrt_bf16_to_text(at, 16, values[i]), &halves[1]);
            wrong += halves[1] != values[i];
        }
    }
    /* An array is aligned for its elements, and not for two of them. */
    for (int mode = 0; mode <= 4; mode++) {
        halfrt_f16_to_f32_array(floats, halves + 1, 11);
        halfrt_f32_to_f16_array(halves + 1, floats, 11, mode);
        halfrt_f32_to_bf16_array(bfloats + 1, floats, 11, mode);
        halfrt_bf16_to_f32_array(floats, bfloats + 1, 11);
        halfrt_f16_to_bf16_array(bfloats + 1, halves + 1, 11, mode);
        halfrt_bf16_to_f16_array(halves + 1, bfloats + 1, 11, mode);
    }
    return wrong;
}
