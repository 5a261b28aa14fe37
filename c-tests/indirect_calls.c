/* Calls every function of FUNCTIONS, and every one in the JIT tables, through a pointer. It is for
   AArch64 with BTI on, where the C library's objects would turn that off. */
#include <stddef.h>

/* These arguments suit them all: places to read or write, and a width or a length of 0. */
typedef void function(void *, void *, void *, long);
typedef struct { const char *name; function *address; const char *signature; } symbol;

/* The compiler has a type of its own for a name that starts with __builtin_. */
#define X(name) function any_##name __asm__(#name);
FUNCTIONS
#undef X
const symbol *symbols(unsigned abi, size_t *count) __asm__("halfrt_symbols");

#ifdef WITHOUT_PAD
__asm__(".text; without_pad: ret");
function any_without_pad __asm__("without_pad");
#endif

#define X(name) {#name, any_##name, ""},
static const volatile symbol functions[] = {
    FUNCTIONS
#ifdef WITHOUT_PAD
    X(without_pad)
#endif
};

static int has_part(const char *name, const char part[4])
{
    for (; *name; name++)
        if (name[0] == part[0] && name[1] == part[1] && name[2] == part[2] && name[3] == part[3])
            return 1;
    return 0;
}

void _start(void)
{
    /* Its address ends in 32 zeros, which as a _BitInt's width reads nothing. */
    register long address __asm__("x0") = 1L << 32, size __asm__("x1") = 4096, access __asm__("x2") = 3;
    register long fixed_private_anonymous __asm__("x3") = 0x32, file __asm__("x4") = -1;
    register long offset __asm__("x5") = 0, mmap __asm__("x8") = 222;
    __asm__ volatile("svc 0" : "+r"(address) : "r"(size), "r"(access), "r"(fixed_private_anonymous),
                     "r"(file), "r"(offset), "r"(mmap) : "memory");
    void *page = (void *)address;

    for (size_t i = 0; i < sizeof functions / sizeof *functions; i++) {
        const char *name = functions[i].name;
        int third_is_length = has_part(name, "_arr") || has_part(name, "_dot");
        functions[i].address(page, has_part(name, "_sum") ? 0 : page, third_is_length ? 0 : page, 0);
    }
    for (unsigned abi = 1; abi <= 3; abi++) {
        size_t count;
        const symbol *all = symbols(abi, &count);
        for (size_t i = 0; i < count; i++)
            all[i].address(page, page, page, 0);
    }
    __asm__ volatile("mov x0, 0; mov x8, 93; svc 0");
}
