/* orc FILE.ll [--without-halfrt]: compiles the file with LLVM's ORC JIT, reads pairs of doubles, and
   prints what its @compute makes of each. */
#include <halfrt_orc.h>
#include <inttypes.h>
#include <llvm-c/Core.h>
#include <llvm-c/IRReader.h>
#include <llvm-c/Target.h>
#include <stdio.h>

static void fail(const char *message)
{
    fprintf(stderr, "error: %s\n", message);
    exit(1);
}

static void check(LLVMErrorRef error)
{
    if (error)
        fail(LLVMGetErrorMessage(error));
}

static LLVMOrcThreadSafeModuleRef parse(const char *path)
{
#if LLVM_VERSION_MAJOR < 21
    LLVMOrcThreadSafeContextRef shared = LLVMOrcCreateNewThreadSafeContext();
    LLVMContextRef context = LLVMOrcThreadSafeContextGetContext(shared);
#else
    LLVMContextRef context = LLVMContextCreate();
    LLVMOrcThreadSafeContextRef shared = LLVMOrcCreateNewThreadSafeContextFromLLVMContext(context);
#endif
    LLVMMemoryBufferRef text;
    LLVMModuleRef module;
    char *message;
    if (LLVMCreateMemoryBufferWithContentsOfFile(path, &text, &message))
        fail(message);
#if LLVM_VERSION_MAJOR < 22
    if (LLVMParseIRInContext(context, text, &module, &message))
#else
    if (LLVMParseIRInContext2(context, text, &module, &message))
#endif
        fail(message);
    return LLVMOrcCreateNewThreadSafeModule(module, shared);
}

int main(int argc, char **argv)
{
    if (argc < 2)
        fail("usage: orc FILE.ll [--without-halfrt]");
    LLVMInitializeNativeTarget();
    LLVMInitializeNativeAsmPrinter();
    LLVMOrcLLJITRef jit;
    check(LLVMOrcCreateLLJIT(&jit, NULL));
    LLVMOrcJITDylibRef library = LLVMOrcLLJITGetMainJITDylib(jit);

    /* Most JITs offer their process's symbols, libgcc_s's among them. halfrt's take precedence. */
    LLVMOrcDefinitionGeneratorRef process;
    check(LLVMOrcCreateDynamicLibrarySearchGeneratorForProcess(
        &process, LLVMOrcLLJITGetGlobalPrefix(jit), NULL, NULL));
    LLVMOrcJITDylibAddGenerator(library, process);

    if (argc == 2)
        check(halfrt_orc_register(jit));

    LLVMOrcExecutorAddress address;
    check(LLVMOrcLLJITAddLLVMIRModule(jit, library, parse(argv[1])));
    check(LLVMOrcLLJITLookup(jit, &address, "compute"));
    uint64_t (*compute)(double, double) = (uint64_t(*)(double, double))(uintptr_t)address;
    for (double x, y; scanf("%lf %lf", &x, &y) == 2;)
        printf("%016" PRIx64 "\n", compute(x, y));
    check(LLVMOrcDisposeLLJIT(jit));
}
