/* Calls the runtime library as the code that Julia compiles does. HALF is the type that this Julia declares. */
#include <stdint.h>
#include <string.h>

HALF julia__gnu_f2h_ieee(float), julia__truncdfhf2(double);
float julia__gnu_h2f_ieee(HALF);
uint16_t jl_add_halves(uint16_t, uint16_t);
int jl_helpers_are_right(void);

int main(void)
{
    HALF sum = julia__gnu_f2h_ieee(julia__gnu_h2f_ieee(julia__truncdfhf2(1)) + julia__gnu_h2f_ieee(julia__truncdfhf2(2)));
    uint16_t bits;
    memcpy(&bits, &sum, sizeof bits);
    return !(bits == 0x4200 && jl_add_halves(0x3c00, 0x4000) == 0x4200 && jl_helpers_are_right());
}
