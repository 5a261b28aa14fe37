/* Calls a function whose integer result is narrower than a register, and looks at the whole register.
   A caller may rely on the bits above the result, and C gives no sign when they are wrong. */
#include <stdint.h>

/* What the register must hold, by each psABI. halfrt zero-extends 16 bits on every machine. */
#if defined __riscv || defined __loongarch__ || defined __mips64
#define EXTENDED(value) (sizeof(value) == 4 ? (uintptr_t)(int32_t)(value) : (uintptr_t)(value))
#else
#define EXTENDED(value) ((uintptr_t)(value))
#endif

/* Above 32 bits, x86-64 and AArch64 leave the register unspecified, and WebAssembly has none. */
#if defined __x86_64__ || defined __aarch64__ || defined __wasm__
typedef uint32_t specified_bits;
#else
typedef uintptr_t specified_bits;
#endif

/* The result, with every bit flipped if it is wrongly extended. WebAssembly traps a call through
   another type, but there the narrow types are all one i32. */
#define WITH_EXTENSION_CHECK(type, function, parameters, arguments)                         \
    __extension__({                                                                         \
        void (*volatile erased)(void) = (void (*)(void))function;                           \
        specified_bits whole = ((specified_bits(*) parameters)erased) arguments;            \
        type narrow_result = (type)whole;                                                   \
        (type)(whole == (specified_bits)EXTENDED(narrow_result) ? narrow_result : ~narrow_result); \
    })
