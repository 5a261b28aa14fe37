/* The functions that a request can name. The driver defines ROUTINES, the list of them. */
#include "harness.h"

/* The label keeps the compiler from applying what it knows about a builtin's name. */
#define ROUTINE(name) extern routine routine_##name LABEL(#name);
ROUTINES
#undef ROUTINE

#define ROUTINE(name) routine_##name,
static routine *const linked[] = {ROUTINES};
#undef ROUTINE

#ifdef WITH_LOOKUP
#include <halfrt.h>

#define ROUTINE(name) #name,
static const char *const names[] = {ROUTINES};

static halfrt_abi abi_of(const request *asked)
{
    switch ((enum setting)asked->setting) {
    case AUTO: return HALFRT_ABI_AUTO;
    case INT: return HALFRT_ABI_INT;
    case FP: return HALFRT_ABI_FP;
    case LLVM: return halfrt_abi_for_llvm(asked->major);
    case GCC: return halfrt_abi_for_gcc(asked->major);
    default: return halfrt_abi_for_julia(asked->major, asked->minor);
    }
}
#endif

routine *callee_of(const request *asked)
{
    int index = asked->routine[0] | asked->routine[1] << 8;
#ifdef WITH_LOOKUP
    if (asked->setting != AS_LINKED)
        return (routine *)halfrt_lookup(abi_of(asked), names[index]);
#endif
    return linked[index];
}
