/* What the generated callers and main.c share. Valid as C and as C++. */
#ifdef __cplusplus
#define EXTERN extern "C"
#ifdef __clang__
#pragma clang diagnostic ignored "-Wreturn-type-c-linkage"
#endif
#else
#define EXTERN extern
#endif

/* GCC 12 has _Float16 in C++ on x86 only. Its __fp16 is passed alike, except as a variadic argument. */
#if defined __cplusplus && !defined __clang__ && !defined __x86_64__
typedef __fp16 half;
#else
typedef _Float16 half;
#endif

enum { ARGUMENTS = 12, VALUE_BYTES = 96 };
EXTERN unsigned char values[ARGUMENTS][VALUE_BYTES], returned[VALUE_BYTES];
EXTERN void (*calls[])(void);

/* Every callee is the one in record.S. */
#define CALL(index, result, parameters, statement) \
    EXTERN result callee_##index parameters;       \
    static void call_##index(void) { statement; }
