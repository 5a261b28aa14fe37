/* The instructions that do in hardware what the routines do. Each takes its operands from memory,
   side by side, and rounds as the FP environment says. */
#include <stdint.h>

#ifdef __riscv_zfh
#define INSTRUCTION(name, code)                                                       \
    void hardware_##name(const void *in, void *out)                                   \
    {                                                                                 \
        __asm__ volatile(code : : "r"(in), "r"(out) : "t0", "ft0", "ft1", "ft2", "memory"); \
    }
#define HALVES "flh ft0, (%0); flh ft1, 2(%0); flh ft2, 4(%0);"
#define TO_HALF(name, code) INSTRUCTION(name, code "; fsh ft0, (%1)")

INSTRUCTION(f16_to_f32, HALVES "fcvt.s.h ft0, ft0; fsw ft0, (%1)")
TO_HALF(f32_to_f16, "flw ft0, (%0); fcvt.h.s ft0, ft0")
TO_HALF(i32_to_f16, "lw t0, (%0); fcvt.h.w ft0, t0")
TO_HALF(u32_to_f16, "lw t0, (%0); fcvt.h.wu ft0, t0")
TO_HALF(f16_add, HALVES "fadd.h ft0, ft0, ft1")
TO_HALF(f16_sub, HALVES "fsub.h ft0, ft0, ft1")
TO_HALF(f16_mul, HALVES "fmul.h ft0, ft0, ft1")
TO_HALF(f16_div, HALVES "fdiv.h ft0, ft0, ft1")
TO_HALF(f16_sqrt, HALVES "fsqrt.h ft0, ft0")
TO_HALF(f16_fma, HALVES "fmadd.h ft0, ft0, ft1, ft2")
#if __riscv_flen == 64
INSTRUCTION(f16_to_f64, HALVES "fcvt.d.h ft0, ft0; fsd ft0, (%1)")
TO_HALF(f64_to_f16, "fld ft0, (%0); fcvt.h.d ft0, ft0")
#endif
#if __riscv_xlen == 64
TO_HALF(i64_to_f16, "ld t0, (%0); fcvt.h.l ft0, t0")
TO_HALF(u64_to_f16, "ld t0, (%0); fcvt.h.lu ft0, t0")
#endif

#elif defined __POWER9_VECTOR__
void hardware_f64_to_f16(const double *in, uint16_t *out)
{
    __asm__ volatile("lfd 0, 0(%0); xscvdphp 0, 0; stxsihx 0, 0, %1" : : "b"(in), "r"(out) : "fr0", "memory");
}

#else
#error "no half instructions are known for this target"
#endif
