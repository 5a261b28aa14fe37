/* arrays PAIR LONG: converts the file `inputs` in each mode, from the last, and writes the results
   to the file `outputs` for the driver to judge. It then checks that nothing changes a result: not
   the FP environment, the length or the address.
   LONG is a size of output, in bytes, to try too.
   On x86 Linux it prints which path ran. */
#define _GNU_SOURCE
#include <assert.h>
#include <fenv.h>
#include <halfrt.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#ifdef _WIN32
#include <windows.h>
#else
#include <sys/mman.h>
#endif

enum { PAGE = 65536, SHORT_CALL = 100, CANARY = 0xa5 };
static int pair;
static size_t from_size, to_size;

static int is_to_bfloat(void) { return pair == 2 || pair == 3 || pair == 8; }

static void convert(void *to, const void *from, size_t n, int mode)
{
    switch (pair) {
    case 0: halfrt_f32_to_f16_array(to, from, n, mode); break;
    case 1: halfrt_f64_to_f16_array(to, from, n, mode); break;
    case 2: halfrt_f32_to_bf16_array(to, from, n, mode); break;
    case 3: halfrt_f64_to_bf16_array(to, from, n, mode); break;
    case 4: halfrt_f16_to_f32_array(to, from, n); break;
    case 5: halfrt_f16_to_f64_array(to, from, n); break;
    case 6: halfrt_bf16_to_f32_array(to, from, n); break;
    case 7: halfrt_bf16_to_f64_array(to, from, n); break;
    case 8: halfrt_f16_to_bf16_array(to, from, n, mode); break;
    default: halfrt_bf16_to_f16_array(to, from, n, mode);
    }
#ifdef OVERRUN /* For the control that shows that the guards work. */
    if (n == 33)
        (void)((const volatile char *)from)[n * from_size];
#endif
}

/* The control bits of the FP environment, after turning flushing on or off if `flush` is 0 or 1. */
static unsigned control(int flush)
{
#if defined __SSE__
    if (flush >= 0)
        __builtin_ia32_ldmxcsr((__builtin_ia32_stmxcsr() & ~0x8040) | flush * 0x8040);
    return __builtin_ia32_stmxcsr() & ~0x3f;
#elif defined __aarch64__
    if (flush >= 0)
        __builtin_aarch64_set_fpcr((__builtin_aarch64_get_fpcr() & ~0x7080000) | flush * 0x7080000);
    return __builtin_aarch64_get_fpcr();
#else
    return (void)flush, fegetround();
#endif
}

static void in_every_environment(char *to, const char *from, size_t n, int mode, const char *right)
{
    static const int modes[] = {FE_UPWARD, FE_DOWNWARD, FE_TOWARDZERO, FE_TONEAREST};
    for (int flush = !getenv("NO_FLUSH"); flush >= 0; flush--)
        for (int i = 0; i < 4; i++) {
            fesetround(modes[i]);
            unsigned before = control(flush);
            feraiseexcept(FE_DIVBYZERO);
            int raised = fetestexcept(FE_DIVBYZERO);
            convert(memset(to, CANARY, n * to_size), from, n, mode);
            assert(control(-1) == before && fetestexcept(FE_DIVBYZERO) == raised);
            assert(!memcmp(to, right, n * to_size));

            /* Short calls have code of their own, and take AVX2 where long ones take AVX-512. */
            for (size_t length = 1; length < 32; length = length < 3 ? length + 1 : 2 * length + 1) {
                memset(to, CANARY, n * to_size);
                for (size_t at = 0; at < n; at += length)
                    convert(to + at * to_size, from + at * from_size, n - at < length ? n - at : length, mode);
                assert(!memcmp(to, right, n * to_size));
            }
        }
}

/* A page between two that fault when touched. */
static char *guarded(void)
{
#ifdef _WIN32
    char *all = VirtualAlloc(NULL, 3 * PAGE, MEM_RESERVE, PAGE_NOACCESS);
    assert(all && VirtualAlloc(all + PAGE, PAGE, MEM_COMMIT, PAGE_READWRITE));
#else
    char *all = mmap(NULL, 3 * PAGE, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    assert(all != MAP_FAILED && !mprotect(all + PAGE, PAGE, PROT_READ | PROT_WRITE));
#endif
    return all + PAGE;
}

/* Each short length, with both arrays a few elements from the start of a page, then from its end. */
static void beside_guards(const char *inputs, size_t count, int mode, const char *right)
{
    char *from_page = guarded(), *to_page = guarded();
    for (size_t n = 0, start = 0; n <= SHORT_CALL; n++)
        for (size_t turn = 0; turn < 34; turn++) {
            size_t gap = turn / 2, span = (SHORT_CALL + 17) * to_size;
            start = (start + 7919) % (count - n);
            char *from = from_page + (turn % 2 ? PAGE - (n + gap % 3) * from_size : gap % 3 * from_size);
            char *to = to_page + (turn % 2 ? PAGE - (n + gap) * to_size : gap * to_size);
            char *around = memset(to_page + (turn % 2 ? PAGE - span : 0), CANARY, span);
            convert(to, memcpy(from, inputs + start * from_size, n * from_size), n, mode);
            assert(!memcmp(to, right + start * to_size, n * to_size));
            memset(to, CANARY, n * to_size);
            assert(*around == (char)CANARY && !memcmp(around, around + 1, span - 1));
        }
}

/* The inputs over and over, to an output that starts one element into its allocation. */
static void at_length(size_t n, const char *inputs, size_t count, int mode, const char *right)
{
    char *from = malloc(n * from_size), *to = calloc(n + 2, to_size);
    for (size_t at = 0; at < n; at += count)
        memcpy(from + at * from_size, inputs, (n - at < count ? n - at : count) * from_size);
    convert(to + to_size, from, n, mode);
    for (size_t at = 0; at < n; at += count)
        assert(!memcmp(to + (at + 1) * to_size, right, (n - at < count ? n - at : count) * to_size));
    assert(!to[to_size - 1] && !to[(n + 1) * to_size]);
    free(from), free(to);
}

#if defined __SSE__ && defined __linux__
#include <signal.h>

static volatile int steps, wide_steps, evex_steps;

/* Counts the instructions whose VEX prefix says that they work on 256 bits, and those with EVEX. */
static void on_step(int number, siginfo_t *trap, void *context)
{
    const unsigned char *code = trap->si_addr;
    (void)number, (void)context;
    steps++;
    evex_steps += code[0] == 0x62;
    wide_steps += code[0] == 0xc5 ? code[1] >> 2 & 1 : code[0] == 0xc4 ? code[2] >> 2 & 1 : 0;
}

/* Steps through a call under the trap flag, so the answer is what ran, not what should have. */
static const char *path_taken(char *to)
{
    enum { TRAP_FLAG = 0x100, COUNT = 32 };
    static const double zeros[COUNT];
#ifdef __x86_64__
#define FLIP_TRAP_FLAG __builtin_ia32_writeeflags_u64(__builtin_ia32_readeflags_u64() ^ TRAP_FLAG)
#else
#define FLIP_TRAP_FLAG __builtin_ia32_writeeflags_u32(__builtin_ia32_readeflags_u32() ^ TRAP_FLAG)
#endif
    sigaction(SIGTRAP, &(struct sigaction){.sa_sigaction = on_step, .sa_flags = SA_SIGINFO}, NULL);
    FLIP_TRAP_FLAG;
    convert(to, zeros, COUNT, 0);
    FLIP_TRAP_FLAG;
    assert(steps > 10);
    return evex_steps ? "avx512" : wide_steps ? "avx2" : "sse2";
}
#else
static const char *path_taken(char *to) { return (void)to, ""; }
#endif

/* A saturated result is the usual one, unless that is infinite. Rounding toward zero never overflows, so it
   then gives the right one. */
static void saturating(const char *inputs, size_t count, int mode, const uint16_t *usual)
{
    uint16_t *right = malloc(2 * count), *got = malloc(2 * count), infinity = is_to_bfloat() ? 0x7f80 : 0x7c00;
    size_t overflows = 0;
    convert(right, inputs, count, HALFRT_ROUND_TOWARD_ZERO);
    for (size_t i = 0; i < count; i++) {
        right[i] = (usual[i] & 0x7fff) == infinity ? right[i] : usual[i];
        overflows += right[i] != usual[i];
    }
    assert(overflows || mode == HALFRT_ROUND_TOWARD_ZERO || pair == 8);
    convert(got, inputs, count, mode | HALFRT_SATURATE);
    assert(!memcmp(got, right, 2 * count));
    beside_guards(inputs, count, mode | HALFRT_SATURATE, (char *)right);
    free(right), free(got);
}

int main(int argc, char **argv)
{
    assert(argc == 3);
    pair = atoi(argv[1]);
    size_t wide = pair % 2 ? 8 : 4, limit = 1 << 23, length = atoi(argv[2]);
    from_size = pair < 4 ? wide : 2, to_size = pair < 4 || pair > 7 ? 2 : wide;
    char *inputs = malloc(limit);
    size_t count = fread(inputs, from_size, limit / from_size, fopen("inputs", "rb"));
    char *right = malloc(count * to_size), *again = malloc(count * to_size);
    FILE *outputs = fopen("outputs", "wb");

    for (int mode = to_size == 2 ? 3 : 0; mode >= 0; mode--) {
        convert(NULL, NULL, 0, mode);
        convert(right, inputs, count, mode);
        assert(fwrite(right, to_size, count, outputs) == count);
        in_every_environment(again, inputs, count, mode, right);
        beside_guards(inputs, count, mode, right);
        if (to_size == 2)
            saturating(inputs, count, mode, (uint16_t *)right);
        if (mode % 2 == 0)
            at_length(length / to_size + 5, inputs, count, mode, right);
    }
    for (int unknown = -1; unknown < 300; unknown += unknown < 0 ? 5 : 127) {
        convert(again, inputs, count, unknown);
        uint16_t nan = is_to_bfloat() ? 0x7fc0 : 0x7e00;
        for (size_t i = 0; i < count; i++)
            assert(!memcmp(again + i * to_size, to_size == 2 ? (char *)&nan : right + i * to_size, to_size));
    }
    fputs(path_taken(again), stdout);
    return fclose(outputs);
}
