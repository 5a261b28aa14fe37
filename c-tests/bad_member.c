/* An archive member that passes the audit, unless a macro gives it a defect. */
#ifndef LINKAGE
#define LINKAGE visibility("hidden")
#endif
#ifndef NAME
#define NAME "__truncsfhf2"
#endif
#define HIDDEN __attribute__((visibility("hidden")))

__attribute__((LINKAGE)) void ours(void) __asm__(NAME);
void ours(void) {}

#ifdef ALSO_DEFINES
HIDDEN void another(void) __asm__(ALSO_DEFINES);
void another(void) {}
#endif

#ifdef CALLS
void callee(void) __asm__(CALLS);
void halfrt_caller(void) { callee(); }
#endif

#ifdef BITCODE
__attribute__((used, section(".llvmbc"))) static const char bitcode[] = "BC";
#endif

#ifdef CONSTRUCTOR
static volatile int started;
__attribute__((constructor)) static void start(void) { started = 1; }
#endif
