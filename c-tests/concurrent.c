/* Threads in different rounding modes make the first calls at once, while a timer's handler
   interrupts them with calls of its own. Then an enabled trap must fire, and only when due. */
#define _GNU_SOURCE
#include <fenv.h>
#include <halfrt.h>
#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <sys/time.h>
#include <unistd.h>

static pthread_barrier_t start;
static atomic_int interruptions, wrong;

static void on_timer(int number)
{
    (void)number;
    wrong += halfrt_f64_to_f16(halfrt_f16_to_f32(0x0123)) != 0x0123;
    interruptions++;
}

static void *convert(void *upward)
{
    fesetround(upward ? FE_UPWARD : FE_DOWNWARD);
    pthread_barrier_wait(&start);
    do {
        if (halfrt_f32_to_f16(0x1.0001p0f) != (upward ? 0x3c01 : 0x3c00))
            wrong++;
    } while (interruptions < 50);
    return NULL;
}

static void on_trap(int number)
{
    (void)number;
    _exit(wrong != 0);
}

int main(void)
{
    pthread_t threads[4];
    pthread_barrier_init(&start, NULL, 4);
    signal(SIGPROF, on_timer);
    setitimer(ITIMER_PROF, &(struct itimerval){{0, 100}, {0, 100}}, NULL);
    for (int i = 0; i < 4; i++)
        if (pthread_create(&threads[i], NULL, convert, i % 2 ? &start : NULL))
            return 2;
    for (int i = 0; i < 4; i++)
        pthread_join(threads[i], NULL);

    feenableexcept(FE_OVERFLOW | FE_INVALID | FE_INEXACT);
    wrong += halfrt_f32_to_f16(65504) != 0x7bff;
    signal(SIGFPE, on_trap);
    halfrt_f32_to_f16(65536);
    return 3;
}
