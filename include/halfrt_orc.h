/* Registers halfrt with an LLVM ORC JIT, version 14 or later.
   SPDX-License-Identifier: MIT OR Apache-2.0 */
#ifndef HALFRT_ORC_H
#define HALFRT_ORC_H

#include "halfrt.h"

#include <llvm-c/Error.h>
#include <llvm-c/LLJIT.h>
#include <llvm-c/Orc.h>
#include <llvm/Config/llvm-config.h>
#include <stdlib.h>
#include <string.h>

#if LLVM_VERSION_MAJOR < 15
typedef LLVMJITCSymbolMapPair halfrt_orc_pair;
#else
typedef LLVMOrcCSymbolMapPair halfrt_orc_pair;
#endif

/* Defines every name of halfrt_symbols in the JIT's main JITDylib, in the convention of the LLVM that
   these headers belong to. Call it once, before any code is looked up. If it fails, as it does when
   one of the 16-bit builtins is already defined there, it defines none. The other names are weak,
   and so give way to your own. */
static inline LLVMErrorRef halfrt_orc_register(LLVMOrcLLJITRef jit)
{
    size_t count;
    const halfrt_symbol *symbols = halfrt_symbols(halfrt_abi_for_llvm(LLVM_VERSION_MAJOR), &count);
    if (!symbols)
        return LLVMCreateStringError("halfrt: this LLVM has no 16-bit float on this target");
    halfrt_orc_pair *pairs = (halfrt_orc_pair *)calloc(count, sizeof *pairs);
    if (!pairs)
        return LLVMCreateStringError("halfrt: out of memory");
    for (size_t i = 0; i < count; i++) {
        pairs[i].Name = LLVMOrcLLJITMangleAndIntern(jit, symbols[i].name);
        pairs[i].Sym.Address = (uintptr_t)symbols[i].address;
        pairs[i].Sym.Flags.GenericFlags =
            LLVMJITSymbolGenericFlagsExported | LLVMJITSymbolGenericFlagsCallable;
        if (symbols[i].name[0] != '_' || !strstr(symbols[i].signature, "16"))
            pairs[i].Sym.Flags.GenericFlags |= LLVMJITSymbolGenericFlagsWeak;
    }
    LLVMOrcMaterializationUnitRef unit = LLVMOrcAbsoluteSymbols(pairs, count);
    free(pairs);
    LLVMErrorRef error = LLVMOrcJITDylibDefine(LLVMOrcLLJITGetMainJITDylib(jit), unit);
    if (error)
        LLVMOrcDisposeMaterializationUnit(unit);
    return error;
}

#endif
