/* No libc, no start-up code and no relocation processing: dispatch must work regardless. */
static volatile double pi = 3.140625;
static volatile _Float16 half;

__attribute__((force_align_arg_pointer)) void _start(void)
{
    long wrong = 0;
    for (int i = 0; i < 2; i++) {
        half = (_Float16)pi;
        wrong |= (double)half != pi;
    }
    __asm__ volatile("syscall" : : "a"(60), "D"(wrong));
}
