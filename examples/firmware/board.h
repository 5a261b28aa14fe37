/* Semihosting: requests that a debugger or an emulator carries out. */
#include <stdint.h>

uintptr_t semihost(int operation, const void *argument);

static inline void print(const char *text)
{
    enum { SYS_WRITE0 = 4 };
    semihost(SYS_WRITE0, text);
}
