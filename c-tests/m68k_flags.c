/* Exits with 0 if a plain loop runs correctly. When it optimises for m68k, LLVM 22 puts a move between the
   loop's comparison and its branch, and on this CPU a move overwrites the condition flags. */
__attribute__((noinline)) unsigned fibonacci(unsigned limit)
{
    unsigned a = 1, b = 1;
    while (a < limit) {
        unsigned sum = a + b;
        b = a, a = sum;
    }
    return a + b;
}

void _start(void)
{
    volatile unsigned limit = 100;
    unsigned status = fibonacci(limit) != 233;
    __asm__ volatile("move.l %0, %%d1\n moveq #1, %%d0\n trap #0" : : "d"(status) : "d0", "d1");
}
