/* The probe's input and output with no C library: Linux's system calls under qemu-user, or one import in WebAssembly. */
#include "harness.h"

int main(void);

#ifdef __wasm__
/* simulators/wasm.py defines this. */
__attribute__((import_name("move"))) size_t move(int is_write, const void *buffer, size_t size);

enum { READ, WRITE, EXIT };

static long system_call(long number, long file, const void *buffer, size_t size)
{
    if (number == EXIT && file != 0)
        __builtin_trap();
    return number == EXIT ? 0 : move(number == WRITE, buffer, size);
}
#else
#if defined __arm__
enum { READ = 3, WRITE = 4, EXIT = 1 };
#define SYSTEM_CALL SYSTEM_CALL_IN("svc 0", "r7", "r0", "r1", "r2", first, "cc")
#elif defined __aarch64__
enum { READ = 63, WRITE = 64, EXIT = 93 };
#define SYSTEM_CALL SYSTEM_CALL_IN("svc 0", "x8", "x0", "x1", "x2", first, "cc")
#elif defined __hexagon__
enum { READ = 63, WRITE = 64, EXIT = 93 };
#define SYSTEM_CALL SYSTEM_CALL_IN("trap0(#1)", "r6", "r0", "r1", "r2", first, "r3")
#elif defined __powerpc__
enum { READ = 3, WRITE = 4, EXIT = 1 };
#define SYSTEM_CALL SYSTEM_CALL_IN("sc", "r0", "r3", "r4", "r5", first, "cr0")
#elif defined __sparc__
enum { READ = 3, WRITE = 4, EXIT = 1 };
#ifdef __LP64__
#define SYSTEM_CALL SYSTEM_CALL_IN("ta 0x6d", "g1", "o0", "o1", "o2", first, "cc")
#else
#define SYSTEM_CALL SYSTEM_CALL_IN("ta 0x10", "g1", "o0", "o1", "o2", first, "cc")
#endif
#elif defined __mips__
#ifdef __mips64
enum { READ = 5000, WRITE = 5001, EXIT = 5058 };
#else
enum { READ = 4003, WRITE = 4004, EXIT = 4001 };
#endif
#define SYSTEM_CALL SYSTEM_CALL_IN("syscall", "$2", "$4", "$5", "$6", which, "$3", "$7")
#define _start __start
#elif defined __riscv
enum { READ = 63, WRITE = 64, EXIT = 93 };
#define SYSTEM_CALL SYSTEM_CALL_IN("ecall", "a7", "a0", "a1", "a2", first, "t0")
#elif defined __loongarch__
enum { READ = 63, WRITE = 64, EXIT = 93 };
#define SYSTEM_CALL SYSTEM_CALL_IN("syscall 0", "a7", "a0", "a1", "a2", first, "t0")
#endif

/* The instruction, the registers of the number and the arguments, the result, and what it spoils. */
#define SYSTEM_CALL_IN(instruction, r0, r1, r2, r3, result, ...)                              \
    register long which __asm__(r0) = number, first __asm__(r1) = file;                       \
    register long second __asm__(r2) = (long)buffer, third __asm__(r3) = size;                \
    __asm__ volatile(instruction : "+r"(which), "+r"(first) : "r"(second), "r"(third)         \
                     : "memory", __VA_ARGS__);                                                \
    return result

static long system_call(long number, long file, const void *buffer, size_t size)
{
    SYSTEM_CALL;
}
#endif

/* Both are files, which move all that is asked. */
size_t read_requests(request *into, size_t count)
{
    return system_call(READ, 0, into, count * sizeof *into) / sizeof *into;
}

size_t write_replies(const reply *from, size_t count)
{
    return system_call(WRITE, 1, from, count * sizeof *from) / sizeof *from;
}

void _start(void)
{
    system_call(EXIT, main(), 0, 0);
}
