/* sweep f16|bf16 MODE: narrows every float in order, with the flags cleared before each.
   Writes three 32-bit words whenever the outcome changes: the input, the result and the flags. */
#include "../probe/mxcsr.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <xmmintrin.h>

uint16_t to_f16(float) __asm__("__truncsfhf2");
uint16_t to_bf16(float) __asm__("__truncsfbf2");

int main(int argc, char **argv)
{
    if (argc != 3)
        return 2;
    uint16_t (*narrow)(float) = strcmp(argv[1], "f16") == 0 ? to_f16 : to_bf16;
    uint32_t mxcsr = mxcsr_for((request){.mode = atoi(argv[2])});
    uint32_t input = 0, run[3] = {0, UINT32_MAX, 0};
    do {
        float value;
        memcpy(&value, &input, sizeof value);
        _mm_setcsr(mxcsr);
        uint32_t result = narrow(value);
        uint32_t flags = flags_in(_mm_getcsr());
        if (result != run[1] || flags != run[2]) {
            run[0] = input, run[1] = result, run[2] = flags;
            fwrite(run, sizeof run, 1, stdout);
        }
    } while (++input);
    return 0;
}
