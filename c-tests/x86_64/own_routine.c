/* A user's own version of one routine, beside calls to two of ours that do the same work. */
#include <stdint.h>

float __gnu_h2f_ieee(uint16_t);
_Float16 __addhf3(_Float16, _Float16);

float __extendhfsf2(_Float16 half)
{
    (void)half;
    return 7;
}

int main(void)
{
    volatile _Float16 one = 1;
    volatile union { _Float16 value; uint16_t bits; } sum = {__addhf3(one, one)};
    return (float)one != 7 || __gnu_h2f_ieee(sum.bits) != 2;
}
