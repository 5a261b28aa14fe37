/* Exits with the most words of stack that a sum takes. */
#include <halfrt.h>

enum { WORDS = 200, PAINT = 0x5aa5c33c };

int main(void)
{
    static const uint16_t terms[] = {0x3c00, 0x8001, 0x7bff, 0, 0xc123};
    volatile uint32_t *top;
    __asm__ volatile("mov %0, sp" : "=r"(top));
    for (int i = 1; i <= WORDS; i++)
        top[-i] = PAINT;
    halfrt_f16_dot(terms, terms, 5), halfrt_f16_dot_f32(terms, terms, 5);
    halfrt_bf16_dot(terms, terms, 5), halfrt_bf16_dot_f32(terms, terms, 5);
    halfrt_f16_sum(terms, 5), halfrt_f16_sum_f32(terms, 5);
    halfrt_bf16_sum(terms, 5), halfrt_bf16_sum_f32(terms, 5);
    int used = WORDS;
    while (top[-used] == PAINT)
        used--;
    return used;
}
