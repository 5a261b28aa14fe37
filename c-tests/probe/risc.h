/* The conventions of the machines other than x86, from their ABI documents. Part of risc.c.

   GPR and FPR are the first argument register of each class, which also holds the result
   unless RESULT_GPR and RESULT_FPR say otherwise.
   QUAD is how C passes a binary128, and PAIR how it returns a complex half. EXTENSION is what
   fills a 64-bit register above an integer. The masks name the registers that a callee must
   preserve. */
#define RANGE(first, last) ((2ull << (last)) - (1ull << (first)))

enum quad { QUAD_IN_GPRS, QUAD_IN_FPR, QUAD_IN_TWO_FPRS, QUAD_IN_MEMORY };
enum pair { PAIR_IN_GPR, PAIR_IN_FPRS, PAIR_IN_MEMORY };
enum extension { UNSPECIFIED, BY_TYPE, ALWAYS_SIGNED };

#if defined __aarch64__
enum { GPR = 0, FPR = 0, QUAD = QUAD_IN_FPR };
#ifdef __ARM_FP
enum { FPR_STEP = 1, PAIR = PAIR_IN_FPRS, EXTENSION = UNSPECIFIED };
#else
enum { FPR_STEP = 1, PAIR = PAIR_IN_GPR, EXTENSION = UNSPECIFIED };
#endif
#define SAVED_GPRS RANGE(19, 29)
#define SAVED_FPRS RANGE(8, 15)

#elif defined __arm__
enum { GPR = 0, FPR = 0, QUAD = QUAD_IN_GPRS };
enum { FPR_STEP = 1, PAIR = PAIR_IN_GPR, EXTENSION = UNSPECIFIED };
#define SAVED_GPRS RANGE(4, 11)
#define SAVED_FPRS RANGE(8, 15)

#elif defined __loongarch__
enum { GPR = 4, FPR = 0, QUAD = QUAD_IN_GPRS };
enum { FPR_STEP = 1, PAIR = PAIR_IN_FPRS, EXTENSION = ALWAYS_SIGNED };
#define SAVED_GPRS RANGE(22, 31)
#define SAVED_FPRS RANGE(24, 31)
#define NAN_BOX 0xffffffffull /* Above a float, the rest of the register is unspecified. */

#elif defined __mips64
enum { GPR = 4, FPR = 12, QUAD = QUAD_IN_TWO_FPRS };
enum { FPR_STEP = 1, PAIR = PAIR_IN_GPR, EXTENSION = ALWAYS_SIGNED };
#define RESULT_GPR 2
#define RESULT_FPR 0
#define SAVED_GPRS (RANGE(16, 23) | RANGE(30, 30))
#define SAVED_FPRS RANGE(24, 31)

#elif defined __mips__
enum { GPR = 4, FPR = 12, QUAD = QUAD_IN_GPRS };
enum { FPR_STEP = 2, PAIR = PAIR_IN_GPR, EXTENSION = UNSPECIFIED };
#define RESULT_GPR 2
#define RESULT_FPR 0
#define SAVED_GPRS (RANGE(16, 23) | RANGE(30, 30))
#define SAVED_FPRS RANGE(20, 31)

#elif defined __powerpc__
#ifdef __LITTLE_ENDIAN__
enum { GPR = 3, FPR = 1, QUAD = QUAD_IN_FPR };
#else
enum { GPR = 3, FPR = 1, QUAD = QUAD_IN_GPRS };
#endif
enum { FPR_STEP = 1, PAIR = PAIR_IN_GPR, EXTENSION = BY_TYPE };
#define QUAD_FPR 32 /* The slot of v2. */
#define SAVED_GPRS RANGE(14, 31)
#define SAVED_FPRS RANGE(14, 31)
#define FLOAT_IS_HELD_AS_DOUBLE

#elif defined __riscv
enum { GPR = 10, FPR = 10, QUAD = __riscv_xlen == 64 ? QUAD_IN_GPRS : QUAD_IN_MEMORY };
enum { FPR_STEP = 1, PAIR = PAIR_IN_FPRS, EXTENSION = ALWAYS_SIGNED };
#define SAVED_GPRS (RANGE(8, 9) | RANGE(18, 27))
#define SAVED_FPRS SAVED_GPRS
#ifdef __riscv_flen
#define NAN_BOX (UINT64_MAX >> (64 - __riscv_flen))
#endif

#elif defined __s390x__
enum { GPR = 2, FPR = 0, QUAD = QUAD_IN_MEMORY };
enum { FPR_STEP = 2, PAIR = PAIR_IN_MEMORY, EXTENSION = BY_TYPE };
#define SAVED_GPRS RANGE(6, 13)
#define SAVED_FPRS RANGE(8, 15)
#define FPR_FILLS_FROM_THE_TOP

#elif defined __sparc__
#ifdef __LP64__
enum { GPR = 8, FPR = 0, QUAD = QUAD_IN_TWO_FPRS };
#else
enum { GPR = 8, FPR = 0, QUAD = QUAD_IN_MEMORY };
#define IS_SPARC_V8
#endif
enum { FPR_STEP = 2, PAIR = PAIR_IN_GPR, EXTENSION = BY_TYPE };
#define SAVED_GPRS 0
#define SAVED_FPRS 0
#endif

#ifndef RESULT_GPR
#define RESULT_GPR GPR
#define RESULT_FPR FPR
#endif
#ifndef QUAD_FPR
#define QUAD_FPR FPR
#endif
