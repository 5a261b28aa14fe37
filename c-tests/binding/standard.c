/* Asks for the _Float16 functions as C23 says, and includes nothing of halfrt's. */
#define __STDC_WANT_IEC_60559_TYPES_EXT__
#include HEADER

/* C does not reserve the names of halfrt's functions for __bf16. */
static volatile int expbf16 = 4;

int main(void)
{
    return CALL != 2;
}
