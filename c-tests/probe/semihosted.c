/* The probe's input and output on bare metal: the host's files `requests` and `replies`. */
#include "../../examples/firmware/board.h"
#include "harness.h"

enum { SYS_OPEN = 1, SYS_WRITE = 5, SYS_READ = 6, READ_BINARY = 1, WRITE_BINARY = 5 };

#define OPEN(name, mode) semihost(SYS_OPEN, (uintptr_t[]){(uintptr_t)name, mode, sizeof name - 1})

/* The host answers with the number of bytes that it did not move. */
static size_t transfer(int operation, uintptr_t file, const void *buffer, size_t size)
{
    return size - semihost(operation, (uintptr_t[]){file, (uintptr_t)buffer, size});
}

size_t read_requests(request *into, size_t count)
{
    static uintptr_t file;
    file = file ? file : OPEN("requests", READ_BINARY);
    return transfer(SYS_READ, file, into, count * sizeof *into) / sizeof *into;
}

size_t write_replies(const reply *from, size_t count)
{
    static uintptr_t file;
    file = file ? file : OPEN("replies", WRITE_BINARY);
    return transfer(SYS_WRITE, file, from, count * sizeof *from) / sizeof *from;
}
