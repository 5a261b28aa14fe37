/* text read: for each text of the input, ended by a zero byte, prints what halfrt and strtod make of it.
   text write: prints each value's text, and checks that it reads back and that buffers are respected. */
#define _GNU_SOURCE
#include <assert.h>
#include <fenv.h>
#include <halfrt.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static size_t (*const readers[])(const char *, size_t, uint16_t *) = {halfrt_f16_from_text, halfrt_bf16_from_text};
static size_t (*const writers[])(char *, size_t, uint16_t) = {halfrt_f16_to_text, halfrt_bf16_to_text};

enum { UNTOUCHED = 0x5a5a };

static uint64_t by_strtod(const char *text, char **end, int mode)
{
    fesetround(mode);
    double value = strtod(text, end);
    uint64_t bits;
    return memcpy(&bits, &value, sizeof bits), bits;
}

static void read_all(void)
{
    char *text = NULL, *end;
    size_t room = 0;
    for (ssize_t size; (size = getdelim(&text, &room, 0, stdin)) > 0;) {
        /* Of the doubles on either side, the odd one rounds to 16 bits as the exact value does. */
        uint64_t below = by_strtod(text, &end, FE_DOWNWARD), above = by_strtod(text, &end, FE_UPWARD);
        printf("%tx %" PRIx64, end - text, below & 1 ? below : above);
        /* The mode is still upward, which must not matter. A digit after the end would show if it were read. */
        text[size - 1] = '7';
        for (int format = 0; format < 2; format++) {
            uint16_t bits = UNTOUCHED;
            size_t used = readers[format](text, size - 1, &bits);
            assert(used || bits == UNTOUCHED);
            printf(" %zx %x", used, used ? bits : 0);
        }
        putchar('\n');
    }
}

static void write_all(int format)
{
    assert(readers[format](NULL, 0, NULL) == 0);
    for (unsigned bits = 0; bits < 0x10000; bits++) {
        char whole[HALFRT_TEXT_SIZE], part[HALFRT_TEXT_SIZE + 1];
        size_t length = writers[format](whole, SIZE_MAX, bits);
        assert(length < HALFRT_TEXT_SIZE && length == writers[format](NULL, 0, bits));
        for (size_t size = 0; size <= length + 1; size++) {
            char right[sizeof part];
            snprintf(memset(right, '#', sizeof right), size, "%s", whole);
            assert(writers[format](memset(part, '#', sizeof part), size, bits) == length);
            assert(!memcmp(part, right, sizeof part));
        }
        uint16_t again;
        assert(readers[format](whole, length, &again) == length && (again == bits || strstr(whole, "nan")));
        puts(whole);
    }
}

int main(int argc, char **argv)
{
    assert(argc == 2);
    if (!strcmp(argv[1], "read"))
        read_all();
    else
        write_all(0), write_all(1);
}
