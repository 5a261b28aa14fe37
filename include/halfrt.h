/* halfrt: binary16 and bfloat16 routines. SPDX-License-Identifier: MIT OR Apache-2.0
   Written by `make generate` from tools/generate/src/halfrt.h.in.

   Compilers call the standard names (__truncsfhf2 and so on) without any header. The functions
   here do the same work on plain bits, and are the same under every ABI setting. */
#ifndef HALFRT_H
#define HALFRT_H

#include <stddef.h>
#include <stdint.h>

/* An installed copy defines HALFRT_TARGET and HALFRT_SETTING here, as strings, and includes halfrt_guard.h. */

/* halfrt_guard.h defines this to refuse a compiler that passes floating values elsewhere. */
#ifndef HALFRT_PASSES_FLOATS
#define HALFRT_PASSES_FLOATS
#endif

/* A C library that declares the math functions too does so with noexcept. */
#if defined __cplusplus && __cplusplus >= 201103L
#define HALFRT_NOEXCEPT noexcept
#else
#define HALFRT_NOEXCEPT
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* The bits of an x87 value: the significand in `low`, the sign and exponent in the bottom 16 bits
   of `high`. The rest of `high` is ignored in an argument and zero in a result. */
typedef struct halfrt_f80 {
    uint64_t low, high;
} halfrt_f80;

/* The bits of a binary128, with the sign at the top of `high`. */
typedef struct halfrt_f128 {
    uint64_t low, high;
} halfrt_f128;

/* A uint16_t is the encoding of a binary16 (f16) or a bfloat16 (bf16). Results are rounded once.
   A NaN keeps its sign and top payload bits and comes out quiet. The rounding mode and the
   exception flags are treated as by the target's standard names. */
HALFRT_PASSES_FLOATS float halfrt_f16_to_f32(uint16_t value);
HALFRT_PASSES_FLOATS double halfrt_f16_to_f64(uint16_t value);
halfrt_f80 halfrt_f16_to_f80(uint16_t value);
halfrt_f128 halfrt_f16_to_f128(uint16_t value);
HALFRT_PASSES_FLOATS uint16_t halfrt_f32_to_f16(float value);
HALFRT_PASSES_FLOATS uint16_t halfrt_f64_to_f16(double value);
uint16_t halfrt_f80_to_f16(halfrt_f80 value);
uint16_t halfrt_f128_to_f16(halfrt_f128 value);
HALFRT_PASSES_FLOATS float halfrt_bf16_to_f32(uint16_t value);
HALFRT_PASSES_FLOATS uint16_t halfrt_f32_to_bf16(float value);
HALFRT_PASSES_FLOATS uint16_t halfrt_f64_to_bf16(double value);
uint16_t halfrt_f80_to_bf16(halfrt_f80 value);
uint16_t halfrt_f128_to_bf16(halfrt_f128 value);
uint16_t halfrt_f16_to_bf16(uint16_t value);
uint16_t halfrt_bf16_to_f16(uint16_t value);

/* a * b + c and the square root, likewise rounded once. Of several NaNs the first is kept;
   zero times infinity counts as a new one. */
uint16_t halfrt_f16_fma(uint16_t a, uint16_t b, uint16_t c) HALFRT_NOEXCEPT;
uint16_t halfrt_f16_sqrt(uint16_t value) HALFRT_NOEXCEPT;
uint16_t halfrt_bf16_fma(uint16_t a, uint16_t b, uint16_t c) HALFRT_NOEXCEPT;
uint16_t halfrt_bf16_sqrt(uint16_t value) HALFRT_NOEXCEPT;

/* The code that converts binary16 on this CPU, such as "f16c" or "sse2". The string is static. */
const char *halfrt_code_path(void);

/* Clang's __builtin_load_half and its relatives, for code with no half type. The pointer is to two
   bytes at any address. They round and raise flags as the functions above do. */
HALFRT_PASSES_FLOATS double halfrt_load_half(const void *from);
HALFRT_PASSES_FLOATS float halfrt_load_halff(const void *from);
HALFRT_PASSES_FLOATS void halfrt_store_half(double value, void *to);
HALFRT_PASSES_FLOATS void halfrt_store_halff(float value, void *to);
HALFRT_PASSES_FLOATS double halfrt_load_bfloat(const void *from);
HALFRT_PASSES_FLOATS float halfrt_load_bfloatf(const void *from);
HALFRT_PASSES_FLOATS void halfrt_store_bfloat(double value, void *to);
HALFRT_PASSES_FLOATS void halfrt_store_bfloatf(float value, void *to);

/* These are not the FE_ modes of fenv.h. With `mode | HALFRT_SATURATE`, a finite value that would overflow
   gives the largest finite one of its sign. Any other value fills the output with NaNs. */
#define HALFRT_SATURATE 64
typedef int halfrt_rounding;
enum halfrt_rounding_mode {
    HALFRT_ROUND_NEAREST_EVEN = 0,
    HALFRT_ROUND_TOWARD_ZERO = 1,
    HALFRT_ROUND_UP = 2,
    HALFRT_ROUND_DOWN = 3
};

/* Convert n elements. The arrays must be aligned for their elements and must not overlap; with
   n = 0 either may be NULL. The caller's rounding mode and flush settings have no effect and are
   kept. No exception flag is cleared. Which are raised is unspecified, so keep FP traps off. */
void halfrt_f32_to_f16_array(uint16_t *dst, const float *src, size_t n, halfrt_rounding mode);
void halfrt_f64_to_f16_array(uint16_t *dst, const double *src, size_t n, halfrt_rounding mode);
void halfrt_f32_to_bf16_array(uint16_t *dst, const float *src, size_t n, halfrt_rounding mode);
void halfrt_f64_to_bf16_array(uint16_t *dst, const double *src, size_t n, halfrt_rounding mode);
void halfrt_f16_to_bf16_array(uint16_t *dst, const uint16_t *src, size_t n, halfrt_rounding mode);
void halfrt_bf16_to_f16_array(uint16_t *dst, const uint16_t *src, size_t n, halfrt_rounding mode);
void halfrt_f16_to_f32_array(float *dst, const uint16_t *src, size_t n);
void halfrt_f16_to_f64_array(double *dst, const uint16_t *src, size_t n);
void halfrt_bf16_to_f32_array(float *dst, const uint16_t *src, size_t n);
void halfrt_bf16_to_f64_array(double *dst, const uint16_t *src, size_t n);

/* The sum of a[i] * b[i], or of a[i], for any n. It is exact until it is rounded once, to nearest-even, so
   neither the order of the terms nor the FP environment changes it. Infinities and zeros add as in IEEE 754,
   an empty sum is +0, and any NaN or invalid step gives the default quiet NaN. With n = 0, a and b may be NULL. */
uint16_t halfrt_f16_dot(const uint16_t *a, const uint16_t *b, size_t n);
HALFRT_PASSES_FLOATS float halfrt_f16_dot_f32(const uint16_t *a, const uint16_t *b, size_t n);
uint16_t halfrt_f16_sum(const uint16_t *a, size_t n);
HALFRT_PASSES_FLOATS float halfrt_f16_sum_f32(const uint16_t *a, size_t n);
uint16_t halfrt_bf16_dot(const uint16_t *a, const uint16_t *b, size_t n);
HALFRT_PASSES_FLOATS float halfrt_bf16_dot_f32(const uint16_t *a, const uint16_t *b, size_t n);
uint16_t halfrt_bf16_sum(const uint16_t *a, size_t n);
HALFRT_PASSES_FLOATS float halfrt_bf16_sum_f32(const uint16_t *a, size_t n);

/* Write the shortest text that reads back, as C++23's std::to_chars does: 0.1, 65504, 6e-08, -inf.
   As with snprintf, at most size bytes are written, the last of them a zero, and the result is the
   length of the whole text. HALFRT_TEXT_SIZE bytes are always enough. */
#define HALFRT_TEXT_SIZE 12
size_t halfrt_f16_to_text(char *buffer, size_t size, uint16_t bits);
size_t halfrt_bf16_to_text(char *buffer, size_t size, uint16_t bits);

/* The same, but always with an exponent: 1e-01, 6.55e+04. */
size_t halfrt_f16_to_scientific_text(char *buffer, size_t size, uint16_t bits);
size_t halfrt_bf16_to_scientific_text(char *buffer, size_t size, uint16_t bits);

/* Read a number from the first length bytes, as strtod does in the C locale, and round it once to
   nearest-even. The result is the count of bytes used. If it is 0, there is no number and *bits is
   left alone. The text needs no terminator, and may have any length. */
size_t halfrt_f16_from_text(const char *text, size_t length, uint16_t *bits);
size_t halfrt_bf16_from_text(const char *text, size_t length, uint16_t *bits);

/* The same for hexadecimal digits with no 0x and no leading space, such as 1.8p3. */
size_t halfrt_f16_from_hex_text(const char *text, size_t length, uint16_t *bits);
size_t halfrt_bf16_from_hex_text(const char *text, size_t length, uint16_t *bits);

/* For JITs: the standard routines in any calling convention, whatever the library was built for.
   Everything here is constant, and safe in any thread. */

/* Whose code the routines are to serve. */
typedef uint32_t halfrt_abi;

#define HALFRT_ABI_INVALID 0u
#define HALFRT_ABI_INT 1u  /* A 16-bit float travels as a uint16_t. */
#define HALFRT_ABI_FP 2u   /* It travels in an FP register. Invalid on targets where none does. */
#define HALFRT_ABI_AUTO 3u /* Current compilers, and older ones that do not conflict with them. */

/* A version newer than any known gets the newest rules. One with no 16-bit float on this target
   gets HALFRT_ABI_INVALID. */
halfrt_abi halfrt_abi_for_llvm(unsigned major);
halfrt_abi halfrt_abi_for_gcc(unsigned major);
halfrt_abi halfrt_abi_for_julia(unsigned major, unsigned minor);

/* The address of a standard name, or NULL for an unknown name, a NULL name or an invalid ABI.
   Names are as C spells them on every target: drop the underscore that Mach-O adds. */
void *halfrt_lookup(halfrt_abi abi, const char *name);

typedef struct halfrt_symbol {
    const char *name;
    void *address;
    const char *signature; /* The C type, such as "float (_Float16)". */
} halfrt_symbol;

/* Every standard name of the target, then the routines on floats that LLVM needs for some operations
   on halves, then the math functions. *count gets how many, unless count is NULL. An invalid ABI
   gives NULL and 0. The standard routines can be linked directly as halfrt_int__truncsfhf2,
   halfrt_fp__truncsfhf2 and so on. */
const halfrt_symbol *halfrt_symbols(halfrt_abi abi, size_t *count);

/* C would silently turn a floating argument into an integer. Each function that takes bits is also a
   macro, which makes that an error. To pass a value's bits, copy them with memcpy. */
#define HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(bits) ((bits) | 0)
#define HALFRT_TAKES_AN_INTEGER_NOT_A_FLOATING_VALUE(count) ((count) | 0)
#define halfrt_f16_to_f32(a) halfrt_f16_to_f32(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a))
#define halfrt_f16_to_f64(a) halfrt_f16_to_f64(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a))
#define halfrt_f16_to_f80(a) halfrt_f16_to_f80(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a))
#define halfrt_f16_to_f128(a) halfrt_f16_to_f128(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a))
#define halfrt_bf16_to_f32(a) halfrt_bf16_to_f32(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a))
#define halfrt_f16_to_bf16(a) halfrt_f16_to_bf16(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a))
#define halfrt_bf16_to_f16(a) halfrt_bf16_to_f16(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a))
#define halfrt_f16_fma(a, b, c) halfrt_f16_fma(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a), HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(b), HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(c))
#define halfrt_f16_sqrt(a) halfrt_f16_sqrt(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a))
#define halfrt_bf16_fma(a, b, c) halfrt_bf16_fma(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a), HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(b), HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(c))
#define halfrt_bf16_sqrt(a) halfrt_bf16_sqrt(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a))
#define halfrt_f16_to_text(a, b, c) halfrt_f16_to_text(a, b, HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(c))
#define halfrt_f16_to_scientific_text(a, b, c) halfrt_f16_to_scientific_text(a, b, HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(c))
#define halfrt_bf16_to_text(a, b, c) halfrt_bf16_to_text(a, b, HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(c))
#define halfrt_bf16_to_scientific_text(a, b, c) halfrt_bf16_to_scientific_text(a, b, HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(c))

/* The encodings of the limits, named as in float.h, and the classification of an encoding, as in math.h.
   These make no call and raise no flag. fpclassify gives the FP_ names of math.h, so it needs that header. */
#if defined __cplusplus && __cplusplus >= 201103L
#define HALFRT_CONSTEXPR constexpr
#elif defined __GNUC__
#define HALFRT_CONSTEXPR static __inline__ __attribute__((__unused__))
#else
#define HALFRT_CONSTEXPR static __inline
#endif
HALFRT_CONSTEXPR int halfrt_class_of(int halfrt_magnitude, int halfrt_least_normal, int halfrt_infinity, int halfrt_zero,
    int halfrt_subnormal, int halfrt_normal, int halfrt_infinite, int halfrt_nan) HALFRT_NOEXCEPT
{
    return halfrt_magnitude == 0 ? halfrt_zero : halfrt_magnitude < halfrt_least_normal ? halfrt_subnormal
        : halfrt_magnitude < halfrt_infinity ? halfrt_normal : halfrt_magnitude == halfrt_infinity ? halfrt_infinite : halfrt_nan;
}
#define HALFRT_FPCLASSIFY(bits, least_normal, infinity)                                             \
    halfrt_class_of(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(bits) & 0x7fff, least_normal, infinity, \
                    FP_ZERO, FP_SUBNORMAL, FP_NORMAL, FP_INFINITE, FP_NAN)

#define HALFRT_F16_MAX_BITS 0x7bff
#define HALFRT_F16_LOWEST_BITS 0xfbff
#define HALFRT_F16_MIN_BITS 0x0400
#define HALFRT_F16_TRUE_MIN_BITS 0x0001
#define HALFRT_F16_EPSILON_BITS 0x1400
#define HALFRT_F16_INFINITY_BITS 0x7c00
#define HALFRT_F16_NAN_BITS 0x7e00
HALFRT_CONSTEXPR int halfrt_f16_isnan(uint16_t halfrt_bits) HALFRT_NOEXCEPT { return (halfrt_bits & 0x7fff) > HALFRT_F16_INFINITY_BITS; }
#define halfrt_f16_isnan(a) halfrt_f16_isnan(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a))
HALFRT_CONSTEXPR int halfrt_f16_isinf(uint16_t halfrt_bits) HALFRT_NOEXCEPT { return (halfrt_bits & 0x7fff) == HALFRT_F16_INFINITY_BITS; }
#define halfrt_f16_isinf(a) halfrt_f16_isinf(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a))
HALFRT_CONSTEXPR int halfrt_f16_isfinite(uint16_t halfrt_bits) HALFRT_NOEXCEPT { return (halfrt_bits & 0x7fff) < HALFRT_F16_INFINITY_BITS; }
#define halfrt_f16_isfinite(a) halfrt_f16_isfinite(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a))
HALFRT_CONSTEXPR int halfrt_f16_isnormal(uint16_t halfrt_bits) HALFRT_NOEXCEPT { return (halfrt_bits & 0x7fff) >= HALFRT_F16_MIN_BITS && (halfrt_bits & 0x7fff) < HALFRT_F16_INFINITY_BITS; }
#define halfrt_f16_isnormal(a) halfrt_f16_isnormal(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a))
HALFRT_CONSTEXPR int halfrt_f16_signbit(uint16_t halfrt_bits) HALFRT_NOEXCEPT { return halfrt_bits >> 15; }
#define halfrt_f16_signbit(a) halfrt_f16_signbit(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a))
#define halfrt_f16_fpclassify(bits) HALFRT_FPCLASSIFY(bits, HALFRT_F16_MIN_BITS, HALFRT_F16_INFINITY_BITS)

#define HALFRT_BF16_MAX_BITS 0x7f7f
#define HALFRT_BF16_LOWEST_BITS 0xff7f
#define HALFRT_BF16_MIN_BITS 0x0080
#define HALFRT_BF16_TRUE_MIN_BITS 0x0001
#define HALFRT_BF16_EPSILON_BITS 0x3c00
#define HALFRT_BF16_INFINITY_BITS 0x7f80
#define HALFRT_BF16_NAN_BITS 0x7fc0
HALFRT_CONSTEXPR int halfrt_bf16_isnan(uint16_t halfrt_bits) HALFRT_NOEXCEPT { return (halfrt_bits & 0x7fff) > HALFRT_BF16_INFINITY_BITS; }
#define halfrt_bf16_isnan(a) halfrt_bf16_isnan(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a))
HALFRT_CONSTEXPR int halfrt_bf16_isinf(uint16_t halfrt_bits) HALFRT_NOEXCEPT { return (halfrt_bits & 0x7fff) == HALFRT_BF16_INFINITY_BITS; }
#define halfrt_bf16_isinf(a) halfrt_bf16_isinf(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a))
HALFRT_CONSTEXPR int halfrt_bf16_isfinite(uint16_t halfrt_bits) HALFRT_NOEXCEPT { return (halfrt_bits & 0x7fff) < HALFRT_BF16_INFINITY_BITS; }
#define halfrt_bf16_isfinite(a) halfrt_bf16_isfinite(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a))
HALFRT_CONSTEXPR int halfrt_bf16_isnormal(uint16_t halfrt_bits) HALFRT_NOEXCEPT { return (halfrt_bits & 0x7fff) >= HALFRT_BF16_MIN_BITS && (halfrt_bits & 0x7fff) < HALFRT_BF16_INFINITY_BITS; }
#define halfrt_bf16_isnormal(a) halfrt_bf16_isnormal(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a))
HALFRT_CONSTEXPR int halfrt_bf16_signbit(uint16_t halfrt_bits) HALFRT_NOEXCEPT { return halfrt_bits >> 15; }
#define halfrt_bf16_signbit(a) halfrt_bf16_signbit(HALFRT_TAKES_BITS_NOT_A_FLOATING_VALUE(a))
#define halfrt_bf16_fpclassify(bits) HALFRT_FPCLASSIFY(bits, HALFRT_BF16_MIN_BITS, HALFRT_BF16_INFINITY_BITS)

/* A mode that is an unknown constant, or that belongs to another library, is an error too. FE_UPWARD
   and FE_DOWNWARD are known by name, since on RISC-V each has the other's number. */
#if defined __GNUC__ && ((defined __cplusplus && __cplusplus >= 201103L) || (defined __STDC_VERSION__ && __STDC_VERSION__ >= 199901L))
#define HALFRT_IS_KNOWN_MODE(text, constant)                                                     \
    (((constant) & ~(3L | HALFRT_SATURATE)) == 0 && __builtin_strncmp(text, "FE_UPWARD", 9) != 0 \
     && __builtin_strncmp(text, "FE_DOWNWARD", 11) != 0)
#ifdef __cplusplus
extern "C++" {
template <bool halfrt_is_known, class halfrt_type> inline halfrt_rounding halfrt_checked_mode(halfrt_type halfrt_mode)
{
    static_assert(halfrt_is_known && !__is_enum(halfrt_type), "HALFRT_UNKNOWN_ROUNDING_MODE: use a HALFRT_ROUND_ name");
    return halfrt_mode;
}
template <bool> inline halfrt_rounding halfrt_checked_mode(halfrt_rounding_mode halfrt_mode) { return halfrt_mode; }
}
#define HALFRT_CHECKED_MODE(text, mode) \
    ::halfrt_checked_mode<HALFRT_IS_KNOWN_MODE(text, __builtin_constant_p(mode) ? static_cast<long>(mode) : 0)>(mode)
#else
/* Only a constant makes the first pointer a null one, which gives way to the type of the second. */
#define HALFRT_IF_CONSTANT(mode) \
    __builtin_choose_expr(__builtin_types_compatible_p(__typeof__(1 ? (void *)((size_t)(mode) * 0) : (int *)0), int *), (long)(mode), 0)
#define HALFRT_CHECKED_MODE(text, mode)                                                                                  \
    (__extension__(void) sizeof(struct { int HALFRT_UNKNOWN_ROUNDING_MODE : HALFRT_IS_KNOWN_MODE(text, HALFRT_IF_CONSTANT(mode)) ? 1 : -1; }), (mode))
#endif
/* A comma in braces or angle brackets splits an argument of a macro. Such a call is left as it is. */
#define HALFRT_UNCHECKED_MODE(text, ...) __VA_ARGS__
#define HALFRT_SECOND(first, second, ...) second
#define HALFRT_SECOND_OF(...) HALFRT_SECOND(__VA_ARGS__)
#define HALFRT_IS_ALONE() ~, HALFRT_CHECKED_MODE
#define HALFRT_MODE_CHECK(first, second, ...) HALFRT_SECOND_OF(second(), HALFRT_UNCHECKED_MODE, ~)
#define HALFRT_MODE(text, ...) HALFRT_MODE_CHECK(__VA_ARGS__, HALFRT_IS_ALONE, ~)(text, __VA_ARGS__)
#define halfrt_f32_to_f16_array(a, b, c, ...) halfrt_f32_to_f16_array(a, b, c, HALFRT_MODE(#__VA_ARGS__, __VA_ARGS__))
#define halfrt_f64_to_f16_array(a, b, c, ...) halfrt_f64_to_f16_array(a, b, c, HALFRT_MODE(#__VA_ARGS__, __VA_ARGS__))
#define halfrt_f32_to_bf16_array(a, b, c, ...) halfrt_f32_to_bf16_array(a, b, c, HALFRT_MODE(#__VA_ARGS__, __VA_ARGS__))
#define halfrt_f64_to_bf16_array(a, b, c, ...) halfrt_f64_to_bf16_array(a, b, c, HALFRT_MODE(#__VA_ARGS__, __VA_ARGS__))
#define halfrt_f16_to_bf16_array(a, b, c, ...) halfrt_f16_to_bf16_array(a, b, c, HALFRT_MODE(#__VA_ARGS__, __VA_ARGS__))
#define halfrt_bf16_to_f16_array(a, b, c, ...) halfrt_bf16_to_f16_array(a, b, c, HALFRT_MODE(#__VA_ARGS__, __VA_ARGS__))
#endif

/* MemorySanitizer cannot see the library write, so under it each call that writes goes through a
   function that tells it. */
#ifdef __has_feature
#if __has_feature(memory_sanitizer)
#define HALFRT_UNDER_MSAN 1
void __msan_unpoison(const volatile void *address, size_t size);
__extension__ static __inline__ void halfrt_msan_store_half(double halfrt_a, void *halfrt_b)
{ halfrt_store_half(halfrt_a, halfrt_b); __msan_unpoison(halfrt_b, 2); }
#undef halfrt_store_half
#define halfrt_store_half halfrt_msan_store_half
__extension__ static __inline__ void halfrt_msan_store_halff(float halfrt_a, void *halfrt_b)
{ halfrt_store_halff(halfrt_a, halfrt_b); __msan_unpoison(halfrt_b, 2); }
#undef halfrt_store_halff
#define halfrt_store_halff halfrt_msan_store_halff
__extension__ static __inline__ void halfrt_msan_store_bfloat(double halfrt_a, void *halfrt_b)
{ halfrt_store_bfloat(halfrt_a, halfrt_b); __msan_unpoison(halfrt_b, 2); }
#undef halfrt_store_bfloat
#define halfrt_store_bfloat halfrt_msan_store_bfloat
__extension__ static __inline__ void halfrt_msan_store_bfloatf(float halfrt_a, void *halfrt_b)
{ halfrt_store_bfloatf(halfrt_a, halfrt_b); __msan_unpoison(halfrt_b, 2); }
#undef halfrt_store_bfloatf
#define halfrt_store_bfloatf halfrt_msan_store_bfloatf
__extension__ static __inline__ void halfrt_msan_f32_to_f16_array(uint16_t *halfrt_a, const float *halfrt_b, size_t halfrt_c, int halfrt_d)
{ halfrt_f32_to_f16_array(halfrt_a, halfrt_b, halfrt_c, halfrt_d); __msan_unpoison(halfrt_a, halfrt_c * sizeof *halfrt_a); }
#undef halfrt_f32_to_f16_array
#define halfrt_f32_to_f16_array halfrt_msan_f32_to_f16_array
__extension__ static __inline__ void halfrt_msan_f16_to_f32_array(float *halfrt_a, const uint16_t *halfrt_b, size_t halfrt_c)
{ halfrt_f16_to_f32_array(halfrt_a, halfrt_b, halfrt_c); __msan_unpoison(halfrt_a, halfrt_c * sizeof *halfrt_a); }
#undef halfrt_f16_to_f32_array
#define halfrt_f16_to_f32_array halfrt_msan_f16_to_f32_array
__extension__ static __inline__ void halfrt_msan_f64_to_f16_array(uint16_t *halfrt_a, const double *halfrt_b, size_t halfrt_c, int halfrt_d)
{ halfrt_f64_to_f16_array(halfrt_a, halfrt_b, halfrt_c, halfrt_d); __msan_unpoison(halfrt_a, halfrt_c * sizeof *halfrt_a); }
#undef halfrt_f64_to_f16_array
#define halfrt_f64_to_f16_array halfrt_msan_f64_to_f16_array
__extension__ static __inline__ void halfrt_msan_f16_to_f64_array(double *halfrt_a, const uint16_t *halfrt_b, size_t halfrt_c)
{ halfrt_f16_to_f64_array(halfrt_a, halfrt_b, halfrt_c); __msan_unpoison(halfrt_a, halfrt_c * sizeof *halfrt_a); }
#undef halfrt_f16_to_f64_array
#define halfrt_f16_to_f64_array halfrt_msan_f16_to_f64_array
__extension__ static __inline__ void halfrt_msan_f32_to_bf16_array(uint16_t *halfrt_a, const float *halfrt_b, size_t halfrt_c, int halfrt_d)
{ halfrt_f32_to_bf16_array(halfrt_a, halfrt_b, halfrt_c, halfrt_d); __msan_unpoison(halfrt_a, halfrt_c * sizeof *halfrt_a); }
#undef halfrt_f32_to_bf16_array
#define halfrt_f32_to_bf16_array halfrt_msan_f32_to_bf16_array
__extension__ static __inline__ void halfrt_msan_bf16_to_f32_array(float *halfrt_a, const uint16_t *halfrt_b, size_t halfrt_c)
{ halfrt_bf16_to_f32_array(halfrt_a, halfrt_b, halfrt_c); __msan_unpoison(halfrt_a, halfrt_c * sizeof *halfrt_a); }
#undef halfrt_bf16_to_f32_array
#define halfrt_bf16_to_f32_array halfrt_msan_bf16_to_f32_array
__extension__ static __inline__ void halfrt_msan_f64_to_bf16_array(uint16_t *halfrt_a, const double *halfrt_b, size_t halfrt_c, int halfrt_d)
{ halfrt_f64_to_bf16_array(halfrt_a, halfrt_b, halfrt_c, halfrt_d); __msan_unpoison(halfrt_a, halfrt_c * sizeof *halfrt_a); }
#undef halfrt_f64_to_bf16_array
#define halfrt_f64_to_bf16_array halfrt_msan_f64_to_bf16_array
__extension__ static __inline__ void halfrt_msan_bf16_to_f64_array(double *halfrt_a, const uint16_t *halfrt_b, size_t halfrt_c)
{ halfrt_bf16_to_f64_array(halfrt_a, halfrt_b, halfrt_c); __msan_unpoison(halfrt_a, halfrt_c * sizeof *halfrt_a); }
#undef halfrt_bf16_to_f64_array
#define halfrt_bf16_to_f64_array halfrt_msan_bf16_to_f64_array
__extension__ static __inline__ void halfrt_msan_f16_to_bf16_array(uint16_t *halfrt_a, const uint16_t *halfrt_b, size_t halfrt_c, int halfrt_d)
{ halfrt_f16_to_bf16_array(halfrt_a, halfrt_b, halfrt_c, halfrt_d); __msan_unpoison(halfrt_a, halfrt_c * sizeof *halfrt_a); }
#undef halfrt_f16_to_bf16_array
#define halfrt_f16_to_bf16_array halfrt_msan_f16_to_bf16_array
__extension__ static __inline__ void halfrt_msan_bf16_to_f16_array(uint16_t *halfrt_a, const uint16_t *halfrt_b, size_t halfrt_c, int halfrt_d)
{ halfrt_bf16_to_f16_array(halfrt_a, halfrt_b, halfrt_c, halfrt_d); __msan_unpoison(halfrt_a, halfrt_c * sizeof *halfrt_a); }
#undef halfrt_bf16_to_f16_array
#define halfrt_bf16_to_f16_array halfrt_msan_bf16_to_f16_array
__extension__ static __inline__ size_t halfrt_msan_f16_to_text(char *halfrt_a, size_t halfrt_b, uint16_t halfrt_c)
{ size_t halfrt_result = halfrt_f16_to_text(halfrt_a, halfrt_b, halfrt_c); __msan_unpoison(halfrt_a, halfrt_result < halfrt_b ? halfrt_result + 1 : halfrt_b); return halfrt_result; }
#undef halfrt_f16_to_text
#define halfrt_f16_to_text halfrt_msan_f16_to_text
__extension__ static __inline__ size_t halfrt_msan_f16_from_text(const char *halfrt_a, size_t halfrt_b, uint16_t *halfrt_c)
{ size_t halfrt_result = halfrt_f16_from_text(halfrt_a, halfrt_b, halfrt_c); if (halfrt_result) __msan_unpoison(halfrt_c, 2); return halfrt_result; }
#undef halfrt_f16_from_text
#define halfrt_f16_from_text halfrt_msan_f16_from_text
__extension__ static __inline__ size_t halfrt_msan_bf16_to_text(char *halfrt_a, size_t halfrt_b, uint16_t halfrt_c)
{ size_t halfrt_result = halfrt_bf16_to_text(halfrt_a, halfrt_b, halfrt_c); __msan_unpoison(halfrt_a, halfrt_result < halfrt_b ? halfrt_result + 1 : halfrt_b); return halfrt_result; }
#undef halfrt_bf16_to_text
#define halfrt_bf16_to_text halfrt_msan_bf16_to_text
__extension__ static __inline__ size_t halfrt_msan_bf16_from_text(const char *halfrt_a, size_t halfrt_b, uint16_t *halfrt_c)
{ size_t halfrt_result = halfrt_bf16_from_text(halfrt_a, halfrt_b, halfrt_c); if (halfrt_result) __msan_unpoison(halfrt_c, 2); return halfrt_result; }
#undef halfrt_bf16_from_text
#define halfrt_bf16_from_text halfrt_msan_bf16_from_text
__extension__ static __inline__ size_t halfrt_msan_f16_to_scientific_text(char *halfrt_a, size_t halfrt_b, uint16_t halfrt_c)
{ size_t halfrt_result = halfrt_f16_to_scientific_text(halfrt_a, halfrt_b, halfrt_c); __msan_unpoison(halfrt_a, halfrt_result < halfrt_b ? halfrt_result + 1 : halfrt_b); return halfrt_result; }
#undef halfrt_f16_to_scientific_text
#define halfrt_f16_to_scientific_text halfrt_msan_f16_to_scientific_text
__extension__ static __inline__ size_t halfrt_msan_f16_from_hex_text(const char *halfrt_a, size_t halfrt_b, uint16_t *halfrt_c)
{ size_t halfrt_result = halfrt_f16_from_hex_text(halfrt_a, halfrt_b, halfrt_c); if (halfrt_result) __msan_unpoison(halfrt_c, 2); return halfrt_result; }
#undef halfrt_f16_from_hex_text
#define halfrt_f16_from_hex_text halfrt_msan_f16_from_hex_text
__extension__ static __inline__ size_t halfrt_msan_bf16_to_scientific_text(char *halfrt_a, size_t halfrt_b, uint16_t halfrt_c)
{ size_t halfrt_result = halfrt_bf16_to_scientific_text(halfrt_a, halfrt_b, halfrt_c); __msan_unpoison(halfrt_a, halfrt_result < halfrt_b ? halfrt_result + 1 : halfrt_b); return halfrt_result; }
#undef halfrt_bf16_to_scientific_text
#define halfrt_bf16_to_scientific_text halfrt_msan_bf16_to_scientific_text
__extension__ static __inline__ size_t halfrt_msan_bf16_from_hex_text(const char *halfrt_a, size_t halfrt_b, uint16_t *halfrt_c)
{ size_t halfrt_result = halfrt_bf16_from_hex_text(halfrt_a, halfrt_b, halfrt_c); if (halfrt_result) __msan_unpoison(halfrt_c, 2); return halfrt_result; }
#undef halfrt_bf16_from_hex_text
#define halfrt_bf16_from_hex_text halfrt_msan_bf16_from_hex_text
__extension__ static __inline__ const halfrt_symbol *halfrt_msan_symbols(uint32_t halfrt_a, size_t *halfrt_b)
{ const halfrt_symbol *halfrt_result = halfrt_symbols(halfrt_a, halfrt_b); if (halfrt_b) __msan_unpoison(halfrt_b, sizeof (size_t)); return halfrt_result; }
#undef halfrt_symbols
#define halfrt_symbols halfrt_msan_symbols
#endif
#endif

/* Here a call would link and be wrong, so it does not compile. On AVR, -mdouble=64 gives a real
   double. On AVR and MSP430, compilers disagree on how to pass a struct. */
#if defined __SIZEOF_DOUBLE__ && __SIZEOF_DOUBLE__ != 8
#undef halfrt_f16_to_f64
#undef halfrt_f64_to_f16_array
#undef halfrt_f64_to_bf16_array
#pragma GCC poison halfrt_f16_to_f64 halfrt_f64_to_f16 halfrt_f64_to_bf16
#pragma GCC poison halfrt_load_half halfrt_store_half halfrt_load_bfloat halfrt_store_bfloat
#pragma GCC poison halfrt_f64_to_f16_array halfrt_f64_to_bf16_array
#pragma GCC poison halfrt_f16_to_f64_array halfrt_bf16_to_f64_array
#endif
#if defined __AVR__ || defined __MSP430__
#pragma GCC poison halfrt_f80_to_f16 halfrt_f128_to_f16 halfrt_f80_to_bf16 halfrt_f128_to_bf16
#endif

#ifdef __cplusplus
}
#endif

#endif
