/* libhalfrt_julia.so. Under LD_AUDIT, the dynamic linker asks it about each binding to Julia's
   runtime, those that the JIT makes through dlsym included, and it answers with halfrt's routines.
   The packer defines NAMES, BUILT_FOR_FP, and the first Julia version that uses FP registers. */
#define _GNU_SOURCE
#include <link.h>
#include <stdio.h>
#include <string.h>

#define X(name) __attribute__((visibility("hidden"))) void name(void);
NAMES
#undef X

unsigned la_version(unsigned offered)
{
    return offered < LAV_CURRENT ? offered : LAV_CURRENT;
}

/* The runtime is loaded as libjulia-internal.so.1.10 and so on, and before 1.10 as .so.1. */
static int suits(const char *file)
{
    const char *suffix = strstr(file, ".so.");
    unsigned major, minor = 0;
    if (!suffix || sscanf(suffix, ".so.%u.%u", &major, &minor) < 1) {
        fprintf(stderr, "halfrt: cannot tell Julia's version from %s; nothing is bound\n", file);
        return 0;
    }
    int uses_fp = major > FIRST_FP_MAJOR || (major == FIRST_FP_MAJOR && minor >= FIRST_FP_MINOR);
    if (uses_fp != BUILT_FOR_FP)
        fprintf(stderr,
                "halfrt: this Julia passes a Float16 in %s registers and libhalfrt_julia.so was "
                "built for the other convention; nothing is bound. Build with ABI=julia-%s.\n",
                uses_fp ? "FP" : "integer", uses_fp ? "1.12" : "1.10");
    return uses_fp == BUILT_FOR_FP;
}

unsigned la_objopen(struct link_map *object, Lmid_t namespace, uintptr_t *cookie)
{
    (void)namespace;
    const char *file = basename(object->l_name);
    int is_runtime = strncmp(file, "libjulia-internal", strlen("libjulia-internal")) == 0;
    *cookie = is_runtime && suits(file);
    return LA_FLG_BINDFROM | (*cookie ? LA_FLG_BINDTO : 0);
}

uintptr_t la_symbind64(Elf64_Sym *symbol, unsigned index, uintptr_t *from, uintptr_t *to,
                       unsigned *flags, const char *wanted)
{
    (void)index, (void)from, (void)flags;
    /* dlsym reports a binding if either side asked, so the target is checked again. */
    if (!*to)
        return symbol->st_value;
#define X(name)                     \
    if (strcmp(wanted, #name) == 0) \
        return (uintptr_t)name;
    NAMES
    return symbol->st_value;
}
