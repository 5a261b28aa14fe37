include("${CMAKE_CURRENT_LIST_DIR}/probe.cmake")

# Sets `result` to the Rust triples that suit the project's compiler, from the best, and `features` to
# those of its core that halfrt gains from. `question` is the C text that abi/src/choice.rs writes for this.
function(halfrt_suitable_triples question result features)
    get_property(languages GLOBAL PROPERTY ENABLED_LANGUAGES)
    if(NOT languages MATCHES "(^|;)(C|CXX)(;|$)")
        message(FATAL_ERROR "halfrt asks the compiler for its target, so enable C or CXX first")
    endif()
    halfrt_probe("${question}" printed)
    string(REGEX MATCHALL "halfrt suits [-a-z0-9_.]+" triples "${printed}")
    string(REPLACE "halfrt suits " "" triples "${triples}")
    list(REMOVE_DUPLICATES triples)
    set(${result} "${triples}" PARENT_SCOPE)
    string(REGEX MATCHALL "halfrt gains from [+][a-z0-9.]+" useful "${printed}")
    string(REPLACE "halfrt gains from " "" useful "${useful}")
    list(REMOVE_DUPLICATES useful)
    set(${features} "${useful}" PARENT_SCOPE)

    # With no flags a bare-metal Arm compiler is for Armv4T, which the board hardly ever is. Zephyr keeps the
    # flags of every architecture on a target.
    string(TOUPPER "${CMAKE_BUILD_TYPE}" type)
    get_directory_property(flags COMPILE_OPTIONS)
    foreach(language C CXX)
        string(APPEND flags " ${CMAKE_${language}_COMPILER_ARG1} ${CMAKE_${language}_FLAGS} ${CMAKE_${language}_FLAGS_${type}}")
    endforeach()
    if((triples MATCHES "^armv4t-none" OR TARGET zephyr_interface) AND NOT flags MATCHES "-m(cpu|arch)=|--target=armv4t")
        message(FATAL_ERROR "halfrt cannot see this project's CPU flags, which may be on a target. Set HALFRT_TARGET "
            "to the Rust triple of the core, such as thumbv7em-none-eabi.")
    endif()
endfunction()
