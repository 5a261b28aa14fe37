# Nothing may be declared before a C++20 module, so Clang takes the binding of `header` as bitcode there.
# Sets `result` to the options that give it to a target which has modules. GCC needs none.
function(halfrt_module_options header result)
    set(${result} "" PARENT_SCOPE)
    if(CMAKE_VERSION VERSION_LESS 3.28 OR NOT CMAKE_CXX_COMPILER_ID MATCHES "Clang")
        return()
    endif()
    set(clang "${CMAKE_CXX_COMPILER}" ${CMAKE_CXX_COMPILER_ARG1})
    if(CMAKE_CXX_COMPILER_TARGET)
        list(APPEND clang "--target=${CMAKE_CXX_COMPILER_TARGET}")
    endif()
    if(CMAKE_CXX_COMPILER_FRONTEND_VARIANT STREQUAL "MSVC")
        list(APPEND clang --driver-mode=g++)
    else()
        # Only the flags that choose the target matter here. Others could add code of their own.
        separate_arguments(flags NATIVE_COMMAND "${CMAKE_CXX_FLAGS}")
        list(FILTER flags INCLUDE REGEX "^(-m32|-m64|-mx32|--target=.*|-m(arch|abi|float-abi|no-sse|sse).*)$")
        list(APPEND clang ${flags})
    endif()
    execute_process(COMMAND ${clang} -w -S -emit-llvm -xc "${header}" -o -
        RESULT_VARIABLE status OUTPUT_VARIABLE code ERROR_QUIET)
    # With no options a module unit gets the header itself, which is right or does not compile.
    if(NOT status EQUAL 0 OR NOT code MATCHES "halfrt_" OR code MATCHES "halfrt_refused,1")
        return()
    endif()
    # Module flags, such as the size of wchar_t and the PIE level, would override those of the unit.
    string(REGEX REPLACE "\n(!llvm\\.|source_filename)[^\n]*" "" code "${code}")
    # Build tools do not read this file, so its name changes with its contents.
    string(MD5 digest "${code}")
    set(stem "${CMAKE_BINARY_DIR}/CMakeFiles/halfrt_bind_${digest}")
    file(WRITE "${stem}.ll" "${code}")
    execute_process(COMMAND ${clang} -w -c -emit-llvm "${stem}.ll" -o "${stem}.bc" COMMAND_ERROR_IS_FATAL ANY)

    set(has_modules "$<OR:$<BOOL:$<TARGET_PROPERTY:CXX_MODULE_SETS>>,$<BOOL:$<TARGET_PROPERTY:CXX_SCAN_FOR_MODULES>>>")
    set(options "SHELL:-DHALFRT_BOUND_BY_BITCODE -Xclang -mlink-bitcode-file -Xclang \"${stem}.bc\"")
    set(${result} "$<$<AND:$<COMPILE_LANGUAGE:CXX>,${has_modules}>:${options}>" PARENT_SCOPE)
endfunction()
