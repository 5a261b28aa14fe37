// With -ftrapping-math or -fsignaling-nans, this calls __extendbfsf2 in its compiler's own convention.
module;
#include <string.h>
export module widen;

export float widened(unsigned short bits);

export __attribute__((noinline)) float of_bits(unsigned short bits)
{
    __bf16 value;
    memcpy(&value, &bits, sizeof value);
    return value;
}
