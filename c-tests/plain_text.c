/* The text functions, for the probe. They are apart from plain.c, since both would not fit in the 64 kB
   of AVR or MSP430. */
#include <halfrt.h>

/* Text, in the bytes of a record. What is read comes out as its length, then its bits from the top. */
#define TEXT(type)                                                     \
    void plain_##type##_to_text(const uint16_t *in, char *out)         \
    {                                                                  \
        halfrt_##type##_to_text(out, HALFRT_TEXT_SIZE, *in);           \
    }                                                                  \
    void plain_##type##_from_text(const char *in, unsigned char *out)  \
    {                                                                  \
        uint16_t bits = 0;                                             \
        out[0] = halfrt_##type##_from_text(in, 16, &bits);             \
        out[1] = bits >> 8;                                            \
        out[2] = bits & 0xff;                                          \
    }

TEXT(f16)
TEXT(bf16)
