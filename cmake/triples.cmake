include("${CMAKE_CURRENT_LIST_DIR}/probe.cmake")
set(halfrt_TRIPLES_SOURCE "${CMAKE_CURRENT_LIST_DIR}/triples.c")

# Sets `result` to the Rust triples that suit the project's compiler, from the best.
function(halfrt_suitable_triples result)
    get_property(languages GLOBAL PROPERTY ENABLED_LANGUAGES)
    if(NOT languages MATCHES "(^|;)(C|CXX)(;|$)")
        message(FATAL_ERROR "halfrt asks the compiler for its target, so enable C or CXX first")
    endif()
    file(READ "${halfrt_TRIPLES_SOURCE}" question)
    halfrt_probe("${question}" printed)
    if(NOT printed MATCHES "halfrt suits: ([-a-z0-9_. ]*)\\.")
        message(FATAL_ERROR "halfrt could not ask the compiler for its target; set HALFRT_TARGET.\n${printed}")
    endif()
    string(REGEX MATCHALL "[^ ]+" triples "${CMAKE_MATCH_1}")
    set(${result} "${triples}" PARENT_SCOPE)
endfunction()

# Flags that come later, such as -msse2 on one target, can change the convention. So each file checks
# for itself. The commonest CPUs have no such flag, and are spared: GCC would drop a precompiled header.
function(halfrt_check_each_file)
    get_target_property(options halfrt::halfrt INTERFACE_COMPILE_OPTIONS)
    if(NOT options AND NOT MSVC AND NOT halfrt_TARGET MATCHES "^(x86_64|aarch64)-")
        set_property(TARGET halfrt::halfrt PROPERTY INTERFACE_COMPILE_OPTIONS
            "$<$<OR:$<COMPILE_LANGUAGE:C>,$<COMPILE_LANGUAGE:CXX>>:--include=${halfrt_INCLUDE_DIR}/halfrt_target.h>")
    endif()
endfunction()
