/* A library to preload. It kills the process at its KILL_AT'th renaming or removal of a file. */
#define _GNU_SOURCE
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

static void count(void)
{
    static int steps;
    if (++steps == atoi(getenv("KILL_AT")))
        raise(SIGKILL);
}

int rename(const char *from, const char *to)
{
    count();
    return renameat(AT_FDCWD, from, AT_FDCWD, to);
}

int unlink(const char *path)
{
    if (access(path, F_OK) == 0)
        count();
    return unlinkat(AT_FDCWD, path, 0);
}

/* The programs that the process starts are left alone. */
__attribute__((constructor)) static void spare_children(void) { unsetenv("LD_PRELOAD"); }
