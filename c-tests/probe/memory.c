/* Without a C library, the compiler still copies and clears structs with these. */
#include <stddef.h>

void *memcpy(void *to, const void *from, size_t size)
{
    typedef size_t __attribute__((may_alias)) word;
    size_t done = 0;
    if (((size_t)to | (size_t)from) % sizeof(word) == 0)
        for (; size - done >= sizeof(word); done += sizeof(word))
            *(word *)((char *)to + done) = *(const word *)((const char *)from + done);
    for (; done < size; done++)
        ((char *)to)[done] = ((const char *)from)[done];
    return to;
}

void *memset(void *to, int byte, size_t size)
{
    while (size > 0)
        ((char *)to)[--size] = byte;
    return to;
}
