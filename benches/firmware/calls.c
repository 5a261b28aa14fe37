/* Converts COUNT inputs with SYMBOL, and exits with 1 unless every result is right. The driver
   defines those two, FROM, TO, and ARITY or ARRAY. It also writes the words of the two tables. */
#include <stddef.h>
#include <stdint.h>

typedef _Float16 f16;
typedef float f32;
typedef double f64;
typedef long double f128;
typedef int32_t i32;
#ifdef __SIZEOF_INT128__
typedef __int128 i128;
#endif

/* Further arguments are the inputs that follow. */
static union { uint16_t words[(COUNT + 1) * sizeof(FROM) / 2]; FROM values[COUNT + 1]; } inputs = {{
#include "inputs.inc"
}};
static union { uint16_t words[COUNT * sizeof(TO) / 2]; TO values[COUNT]; } outputs, right = {{
#include "right.inc"
}};

int main(void)
{
#ifdef ARRAY
    void routine(TO *, const FROM *, size_t, int) __asm__(SYMBOL);
    routine(outputs.values, inputs.values, COUNT, 0);
#elif ARITY == 2
    TO routine(FROM, FROM) __asm__(SYMBOL);
    for (size_t i = 0; i < COUNT; i++)
        outputs.values[i] = routine(inputs.values[i], inputs.values[i + 1]);
#else
    TO routine(FROM) __asm__(SYMBOL);
    for (size_t i = 0; i < COUNT; i++)
        outputs.values[i] = routine(inputs.values[i]);
#endif
    for (size_t i = 0; i < sizeof right.words / 2; i++)
        if (outputs.words[i] != right.words[i])
            return 1;
    return 0;
}
