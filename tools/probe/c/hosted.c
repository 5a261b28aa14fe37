/* The probe's input and output, through a C library. */
#include "harness.h"

#include <stdio.h>
#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#endif

size_t read_requests(request *into, size_t count)
{
#ifdef _WIN32
    _setmode(0, _O_BINARY);
    _setmode(1, _O_BINARY);
#endif
    return fread(into, sizeof *into, count, stdin);
}

size_t write_replies(const reply *from, size_t count)
{
    size_t written = fwrite(from, sizeof *from, count, stdout);
    return fflush(stdout) ? 0 : written;
}
