/* The probe's input and output with no C library: Linux's system calls under qemu-user, or WASI's. */
#include "harness.h"

int main(void);

#ifdef __wasm__
#define WASI(name) __attribute__((import_module("wasi_snapshot_preview1"), import_name(#name))) name
typedef struct { const void *start; size_t size; } span;
int WASI(fd_read)(int, const span *, size_t, size_t *);
int WASI(fd_write)(int, const span *, size_t, size_t *);
void WASI(proc_exit)(int);

enum { READ, WRITE, EXIT };

static long system_call(long number, long file, const void *buffer, size_t size)
{
    size_t moved = 0;
    if (number == EXIT)
        proc_exit(file);
    for (size_t step = 1; step > 0 && moved < size; moved += step) {
        span rest = {(const char *)buffer + moved, size - moved};
        if ((number == READ ? fd_read : fd_write)(file, &rest, 1, &step))
            break;
    }
    return moved;
}
#else
#if defined __arm__
enum { READ = 3, WRITE = 4, EXIT = 1 };
#define SYSTEM_CALL SYSTEM_CALL_IN("svc 0", "r7", "r0", "r1", "r2", first, "cc")
#elif defined __aarch64__
enum { READ = 63, WRITE = 64, EXIT = 93 };
#define SYSTEM_CALL SYSTEM_CALL_IN("svc 0", "x8", "x0", "x1", "x2", first, "cc")
#elif defined __mips__
enum { READ = 4003, WRITE = 4004, EXIT = 4001 };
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
