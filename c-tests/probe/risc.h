/* The conventions of the machines other than x86, from their ABI documents. Part of risc.c.

   GPR and FPR are the first argument register of each class, which also holds the result.
   QUAD is how C passes a binary128. The masks name the registers that a callee must preserve. */
#define RANGE(first, last) ((2ull << (last)) - (1ull << (first)))

enum quad { QUAD_IN_GPRS, QUAD_IN_FPR, QUAD_IN_MEMORY };

#if defined __aarch64__
enum { GPR = 0, FPR = 0, QUAD = QUAD_IN_FPR };
#define SAVED_GPRS RANGE(19, 29)
#define SAVED_FPRS RANGE(8, 15)

#elif defined __arm__
enum { GPR = 0, FPR = 0, QUAD = QUAD_IN_GPRS };
#define SAVED_GPRS RANGE(4, 11)
#define SAVED_FPRS RANGE(8, 15)

#elif defined __powerpc__
#if _CALL_ELF == 2
enum { GPR = 3, FPR = 1, QUAD = QUAD_IN_FPR };
#else
enum { GPR = 3, FPR = 1, QUAD = QUAD_IN_GPRS };
#endif
#define QUAD_FPR 32 /* The slot of v2. */
#define SAVED_GPRS RANGE(14, 31)
#define SAVED_FPRS RANGE(14, 31)
#define FLOAT_IS_HELD_AS_DOUBLE

#elif defined __riscv
enum { GPR = 10, FPR = 10, QUAD = __riscv_xlen == 64 ? QUAD_IN_GPRS : QUAD_IN_MEMORY };
#define SAVED_GPRS (RANGE(8, 9) | RANGE(18, 27))
#define SAVED_FPRS SAVED_GPRS
#ifdef __riscv_flen
#define NAN_BOX (UINT64_MAX >> (64 - __riscv_flen))
#endif

#elif defined __s390x__
enum { GPR = 2, FPR = 0, QUAD = QUAD_IN_MEMORY };
#define SAVED_GPRS RANGE(6, 13)
#define SAVED_FPRS RANGE(8, 15)
#define FPR_FILLS_FROM_THE_TOP
#endif

#ifndef QUAD_FPR
#define QUAD_FPR FPR
#endif
