#include <halfrt_math.h>

static volatile _Float16 one = 1, two = 2;

int main(void)
{
    return expf16(one) != 2.71875f || powf16(two, two) != 4 || ilogbf16(two) != 1;
}
