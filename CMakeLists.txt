# Gives FetchContent and add_subdirectory the target halfrt::halfrt, and builds the Python wheel.
# The packer writes the link options too, so it runs while CMake configures.
cmake_minimum_required(VERSION 3.15...3.31)
get_property(languages GLOBAL PROPERTY ENABLED_LANGUAGES)
project(halfrt LANGUAGES NONE)
if(NOT "C" IN_LIST languages AND NOT "CXX" IN_LIST languages)
    enable_language(C)
endif()

# A parent may set these as plain variables.
foreach(setting TARGET ABI HW)
    if(NOT DEFINED HALFRT_${setting})
        set(HALFRT_${setting} "" CACHE STRING "As ${setting} for halfrt's make. Empty is the default")
    endif()
endforeach()

find_program(HALFRT_CARGO cargo PATHS "$ENV{CARGO_HOME}/bin" "$ENV{HOME}/.cargo/bin" NO_CMAKE_FIND_ROOT_PATH)
if(NOT HALFRT_CARGO)
    message(FATAL_ERROR "Building halfrt needs Rust's cargo, and none was found. Install Rust, or use "
        "the SDK, which needs none: put halfrt-sdk-VERSION on CMAKE_PREFIX_PATH and call "
        "find_package(halfrt). See docs/installing.md.")
endif()

set(triple "${HALFRT_TARGET}")
include(cmake/triples.cmake)
if(NOT triple)
    halfrt_suitable_triples(triples)
    if(NOT triples)
        message(FATAL_ERROR "halfrt cannot tell the Rust triple of this compiler; set HALFRT_TARGET")
    endif()
    list(GET triples 0 triple)
endif()

set(cargo_options --locked --quiet)
if(EXISTS "${PROJECT_SOURCE_DIR}/vendor/config.toml")
    list(APPEND cargo_options --config=vendor/config.toml)
endif()
if(NOT DEFINED ENV{CARGO_TARGET_DIR})
    list(APPEND cargo_options "--target-dir=${PROJECT_BINARY_DIR}/tools")
endif()
get_filename_component(rust_tools "${HALFRT_CARGO}" DIRECTORY)
find_program(HALFRT_RUSTC rustc HINTS "${rust_tools}" NO_CMAKE_FIND_ROOT_PATH)

# The tools run on this machine, so RUSTFLAGS and CARGO_BUILD_TARGET are kept from them.
function(halfrt_cargo command)
    set(rustc "RUSTC=${HALFRT_RUSTC}")
    if(DEFINED ENV{RUSTC})
        set(rustc "")
    endif()
    execute_process(
        COMMAND "${CMAKE_COMMAND}" -E env --unset=CARGO_BUILD_TARGET --unset=RUSTFLAGS ${rustc}
            "HALFRT_PACK_RUSTFLAGS=$ENV{RUSTFLAGS}" "HALFRT_ABI=${HALFRT_ABI}" "HALFRT_HW=${HALFRT_HW}"
            "${HALFRT_CARGO}" ${command} ${cargo_options} ${ARGN}
        WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}" RESULT_VARIABLE status ERROR_VARIABLE complaints)
    if(NOT status EQUAL 0)
        message(FATAL_ERROR "halfrt's build for ${triple} failed:\n${complaints}")
    endif()
endfunction()

message(STATUS "Building halfrt for ${triple}")
set(packed "${PROJECT_BINARY_DIR}/packed")
halfrt_cargo(run --package=halfrt-pack -- "${packed}" "${triple}")
file(GLOB_RECURSE sources Cargo.lock src/* abi/src/* codegen/* tools/pack/*)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${sources} build.rs Cargo.toml)

# Lays the files out as `make install` does. One that has not changed keeps its time.
set(prefix "${PROJECT_BINARY_DIR}/prefix")
function(halfrt_place folder)
    file(GLOB files ${ARGN})
    file(MAKE_DIRECTORY "${prefix}/${folder}")
    execute_process(COMMAND "${CMAKE_COMMAND}" -E copy_if_different ${files} "${prefix}/${folder}"
        RESULT_VARIABLE status)
    if(NOT status EQUAL 0)
        message(FATAL_ERROR "cannot copy halfrt's files to ${prefix}/${folder}")
    endif()
endfunction()
halfrt_place(include include/halfrt_*.h "${packed}/*.h")
halfrt_place(lib "${packed}/lib*")
halfrt_place(lib/cmake/halfrt "${packed}/*.cmake")

include("${prefix}/lib/cmake/halfrt/halfrtConfig.cmake")
if(halfrt_NOT_FOUND_MESSAGE)
    message(FATAL_ERROR "${halfrt_NOT_FOUND_MESSAGE}")
endif()
set_target_properties(halfrt::halfrt PROPERTIES IMPORTED_GLOBAL TRUE)

if(SKBUILD AND CMAKE_SOURCE_DIR STREQUAL PROJECT_SOURCE_DIR)
    if(NOT EXISTS "${prefix}/lib/libhalfrt.so.0")
        message(FATAL_ERROR "The Python package needs halfrt's shared library, which is built only for Linux")
    endif()
    halfrt_cargo(install --force --no-track --profile=cli --path=tools/cli "--root=${PROJECT_BINARY_DIR}/cli")
    install(DIRECTORY "${prefix}/" DESTINATION halfrt)
    install(FILES "${packed}/halfrt.pc.in" DESTINATION halfrt/lib/pkgconfig RENAME halfrt.pc)
    install(FILES "${packed}/LICENSE-libm" DESTINATION halfrt)
    install(PROGRAMS "${PROJECT_BINARY_DIR}/cli/bin/halfrt" DESTINATION "${SKBUILD_SCRIPTS_DIR}")
endif()
