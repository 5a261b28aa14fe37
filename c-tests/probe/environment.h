/* The FP environment around a call, through <fenv.h> where there is one. Part of risc.c. */
#include "harness.h"

/* <fenv.h> lacks RISC-V's fifth mode. */
#if __STDC_HOSTED__ && !defined __riscv
#include <fenv.h>

int fesetexcept(int);

static const int exceptions[] = {FE_INVALID, FE_OVERFLOW, FE_UNDERFLOW, FE_INEXACT, FE_DIVBYZERO};
static int mode_before;

static void enter_environment(const request *asked)
{
    static const int modes[] = {FE_TONEAREST, FE_TOWARDZERO, FE_UPWARD, FE_DOWNWARD};
    fesetround(modes[asked->mode]);
    mode_before = fegetround();
    feclearexcept(FE_ALL_EXCEPT);
#ifdef __aarch64__
    enum { AHP_DN_FZ_FZ16 = 0x7080000 };
    unsigned fpcr = __builtin_aarch64_get_fpcr() & ~AHP_DN_FZ_FZ16;
    __builtin_aarch64_set_fpcr(fpcr | (asked->flush ? AHP_DN_FZ_FZ16 : 0));
    for (int i = 0; i < 5; i++)
        __builtin_aarch64_set_fpsr(__builtin_aarch64_get_fpsr() | (asked->flags >> i & 1) * exceptions[i]);
#elif defined __s390x__ || defined __powerpc__
    for (int i = 0; i < 5; i++)
        fesetexcept((asked->flags >> i & 1) * exceptions[i]);
#endif
}

static void leave_environment(reply *answer)
{
    int raised = fetestexcept(FE_ALL_EXCEPT);
    answer->flags = 0;
    for (int i = 0; i < 5; i++)
        answer->flags |= (raised & exceptions[i] ? 1 : 0) << i;
    answer->faults = fegetround() != mode_before ? CONTROL_STATE : 0;
}
#else
/* With no FPU there is no environment, and these do nothing. PLACES has the bit of each flag. */
#if defined __ARM_FP && defined __aarch64__
/* The bits of FPCR and FPSR do not overlap, so one word holds both. */
#define READ(word) (word) = __builtin_arm_rsr64("fpcr") | __builtin_arm_rsr64("fpsr")
#define WRITE(word) __builtin_arm_wsr64("fpcr", (word) & ~flags), __builtin_arm_wsr64("fpsr", (word) & flags)
static const uint32_t modes[] = {0 << 22, 3 << 22, 1 << 22, 2 << 22};
static const uint32_t flags = 0x9f;
#define FLUSHING 0x7080000 /* AHP, DN, FZ and FZ16 */
#define PLACES {0, 2, 3, 4, 1}
#elif defined __ARM_FP
#define READ(word) __asm__ volatile("vmrs %0, fpscr" : "=r"(word))
#define WRITE(word) __asm__ volatile("vmsr fpscr, %0" : : "r"(word))
static const uint32_t modes[] = {0 << 22, 3 << 22, 1 << 22, 2 << 22};
static const uint32_t flags = 0xf000009f; /* With those of a comparison. */
#define FLUSHING 0x7000000 /* AHP, DN and FZ */
#ifdef __ARM_FEATURE_MVE
#define ALWAYS (4 << 16) /* No loop with tail predication is running. */
#endif
#elif defined __riscv_flen
#define READ(word) __asm__ volatile("frcsr %0" : "=r"(word))
#define WRITE(word) __asm__ volatile("fscsr %0" : : "r"(word))
static const uint32_t modes[] = {0 << 5, 1 << 5, 3 << 5, 2 << 5, 4 << 5};
static const uint32_t flags = 0x1f;
#define PLACES {4, 2, 1, 0, 3}
#elif defined __mips_hard_float
/* Release 6 has two read-only bits that are always set. */
#define READ(word) do { __asm__ volatile("cfc1 %0, $31" : "=r"(word)); (word) &= ~0xc0000u; } while (0)
#define WRITE(word) __asm__ volatile("ctc1 %0, $31" : : "r"(word))
static const uint32_t modes[] = {0, 1, 2, 3};
static const uint32_t flags = 0xfe83f07c; /* With their causes, and those of a comparison. */
#elif defined __powerpc__
/* Bit 29 only sums up the causes of an invalid operation, of which bit 10 is one. */
#define READ(word) (word) = (union { double in_fpr; uint64_t bits; }){.in_fpr = __builtin_readflm()}.bits
#define WRITE(word) __builtin_setflm((union { double in_fpr; uint64_t bits; }){.bits = (word) | ((word) >> 29 & 1) << 10}.in_fpr)
static const uint32_t modes[] = {0, 1, 2, 3};
static const uint32_t flags = 0xffffff00;
#define PLACES {29, 28, 27, 25, 26}
#elif defined __sparc__
#define READ(word) __asm__ volatile("st %%fsr, %0" : "=m"(word)); (word) &= ~0xe0000 /* The FPU's version. */
#define WRITE(word) __asm__ volatile("ld %0, %%fsr" : : "m"(word))
static const uint32_t modes[] = {0, 1u << 30, 2u << 30, 3u << 30};
static const uint32_t flags = 0xfff; /* With their causes, and those of a comparison. */
#elif defined __loongarch_hard_float
#define READ(word) __asm__ volatile("movfcsr2gr %0, $fcsr0" : "=r"(word))
#define WRITE(word) __asm__ volatile("movgr2fcsr $fcsr0, %0" : : "r"(word))
static const uint32_t modes[] = {0 << 8, 1 << 8, 2 << 8, 3 << 8};
static const uint32_t flags = 0x1f1f0000; /* With their causes. */
#define PLACES {20, 18, 17, 16, 19}
#else
#define READ(word) (word) = 0
#define WRITE(word) (void)(word)
static const uint32_t modes[4], flags;
#endif

#ifndef ALWAYS
#define ALWAYS 0
#endif
#ifndef FLUSHING
#define FLUSHING 0
#endif
#ifdef PLACES
static const uint8_t places[] = PLACES;
#endif
static uint32_t status_before;

static void enter_environment(const request *asked)
{
    uint32_t status = status_before = ALWAYS | modes[asked->mode] | (asked->flush ? FLUSHING : 0);
#ifdef PLACES
    for (int i = 0; i < 5; i++)
        status |= (uint32_t)(asked->flags >> i & 1) << places[i];
#endif
    WRITE(status);
}

static void leave_environment(reply *answer)
{
    uint32_t status;
    READ(status);
#ifdef PLACES
    answer->flags = 0;
    for (int i = 0; i < 5; i++)
        answer->flags |= (status >> places[i] & 1) << i;
#else
    /* These targets promise to raise nothing, so the flags need not be told apart. */
    answer->flags = status & flags ? INVALID : 0;
#endif
    answer->faults = (status & ~flags) != status_before ? CONTROL_STATE : 0;
}
#endif
