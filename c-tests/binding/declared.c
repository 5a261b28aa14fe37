/* Declares the routines with integers, as ABI=int allows, and lets the compiler call them too. */
#include <stdint.h>

uint16_t __truncsfhf2(float);
float __extendhfsf2(uint16_t);
static volatile _Float16 half = 2;

int main(void)
{
    float wide = half;
    return __truncsfhf2(wide) != 0x4000 || __extendhfsf2(0x4248) != 3.140625f;
}
