/* The probe's files, under an operating system. */
#include "harness.h"

#include <stdio.h>

size_t read_requests(request *into, size_t count)
{
    static FILE *file;
    file = file ? file : fopen("requests", "rb");
    return file ? fread(into, sizeof *into, count, file) : 0;
}

size_t write_replies(const reply *from, size_t count)
{
    static FILE *file;
    file = file ? file : fopen("replies", "wb");
    return file ? fwrite(from, sizeof *from, count, file) : 0;
}
