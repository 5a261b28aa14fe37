include("${CMAKE_CURRENT_LIST_DIR}/probe.cmake")

# Sets `result` to the Rust triples that suit the project's compiler, from the best. `question` is the
# C text that abi/src/choice.rs writes for this.
function(halfrt_suitable_triples question result)
    get_property(languages GLOBAL PROPERTY ENABLED_LANGUAGES)
    if(NOT languages MATCHES "(^|;)(C|CXX)(;|$)")
        message(FATAL_ERROR "halfrt asks the compiler for its target, so enable C or CXX first")
    endif()
    halfrt_probe("${question}" printed)
    string(REGEX MATCHALL "halfrt suits [-a-z0-9_.]+" triples "${printed}")
    string(REPLACE "halfrt suits " "" triples "${triples}")
    list(REMOVE_DUPLICATES triples)
    set(${result} "${triples}" PARENT_SCOPE)
endfunction()
