# Gives FetchContent and add_subdirectory halfrt's targets, installs, and builds the Python wheel.
# The packer writes those targets too, so it runs while CMake configures.
cmake_minimum_required(VERSION 3.15...3.31)
get_property(languages GLOBAL PROPERTY ENABLED_LANGUAGES)
project(halfrt LANGUAGES NONE)
if(NOT "C" IN_LIST languages AND NOT "CXX" IN_LIST languages)
    enable_language(C)
endif()

# A parent may set these as plain variables.
foreach(setting TARGET ABI HW CPU FEATURES)
    if(NOT DEFINED HALFRT_${setting})
        set(HALFRT_${setting} "" CACHE STRING "As ${setting} for halfrt's make. Empty is the default")
    endif()
endforeach()

find_program(HALFRT_CARGO cargo PATHS "$ENV{CARGO_HOME}/bin" "$ENV{HOME}/.cargo/bin" NO_CMAKE_FIND_ROOT_PATH)
if(NOT HALFRT_CARGO)
    message(FATAL_ERROR "Building halfrt needs Rust's cargo, and none was found. Install Rust, or use "
        "the SDK, which needs none: put halfrt-sdk-VERSION on CMAKE_PREFIX_PATH and call "
        "find_package(halfrt). See docs/reference/installing.md.")
endif()

get_filename_component(rust_tools "${HALFRT_CARGO}" DIRECTORY)
find_program(HALFRT_RUSTC rustc HINTS "${rust_tools}" NO_CMAKE_FIND_ROOT_PATH)
set(cargo_folder "${PROJECT_BINARY_DIR}/target")
if(DEFINED ENV{CARGO_TARGET_DIR})
    get_filename_component(cargo_folder "$ENV{CARGO_TARGET_DIR}" ABSOLUTE)
endif()
set(with_rust "${CMAKE_COMMAND}" -E env "CARGO=${HALFRT_CARGO}" "CARGO_TARGET_DIR=${cargo_folder}")
if(NOT DEFINED ENV{RUSTC})
    list(APPEND with_rust "RUSTC=${HALFRT_RUSTC}")
endif()
set(built "${PROJECT_BINARY_DIR}/built")
set(packer ${with_rust} "${built}/packer/halfrt-pack")

# Runs a command in halfrt's sources, and sets `printed`.
function(halfrt_run)
    execute_process(COMMAND ${ARGN} "BUILD=${built}" WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
        RESULT_VARIABLE status OUTPUT_VARIABLE output ERROR_VARIABLE complaints)
    if(NOT status EQUAL 0)
        message(FATAL_ERROR "halfrt's build failed:\n${complaints}")
    endif()
    set(printed "${output}" PARENT_SCOPE)
endfunction()

# The packer runs on this machine, so flags for the library's target are kept from it.
file(GLOB vendored vendor/config.toml)
list(TRANSFORM vendored PREPEND --config=)
halfrt_run(${with_rust} --unset=CARGO_BUILD_TARGET --unset=RUSTFLAGS --unset=CARGO_ENCODED_RUSTFLAGS
    "${HALFRT_CARGO}" run --locked --quiet ${vendored} --package=halfrt-pack -- keep)
file(GLOB_RECURSE sources Cargo.lock cmake/* include/* src/* abi/src/* codegen/* tools/pack/*)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${sources} build.rs Cargo.toml)

set(triple "${HALFRT_TARGET}")
string(REPLACE ";" "," features "${HALFRT_FEATURES}")
if(NOT triple)
    include(cmake/triples.cmake)
    halfrt_run(${packer} question)
    halfrt_suitable_triples("${printed}" triples useful_features)
    if(NOT triples)
        message(FATAL_ERROR "halfrt has no Rust triple for this compiler, or cannot tell it; set HALFRT_TARGET")
    endif()
    list(GET triples 0 triple)
    if(NOT HALFRT_CPU AND NOT features)
        list(JOIN useful_features "," features)
    endif()
endif()

message(STATUS "Building halfrt for ${triple} ${HALFRT_CPU} ${features}")
halfrt_run(${packer} lib "TARGET=${triple}" "ABI=${HALFRT_ABI}" "HW=${HALFRT_HW}" "CPU=${HALFRT_CPU}" "FEATURES=${features}")
halfrt_run(${packer} install-lib "PREFIX=${PROJECT_BINARY_DIR}/prefix")
include("${PROJECT_BINARY_DIR}/prefix/lib/cmake/halfrt/halfrtConfig.cmake")
if(halfrt_NOT_FOUND_MESSAGE)
    message(FATAL_ERROR "${halfrt_NOT_FOUND_MESSAGE}")
endif()
set_target_properties(halfrt::halfrt halfrt::link PROPERTIES IMPORTED_GLOBAL TRUE)

# A project that includes halfrt installs the library, which its own users need, and not the command.
set(action install-lib)
if(CMAKE_SOURCE_DIR STREQUAL PROJECT_SOURCE_DIR)
    set(action install)
    add_custom_target(halfrt-command ALL ${packer} cli "BUILD=${built}" "TARGET=${triple}"
        WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}" VERBATIM)
endif()
include(GNUInstallDirs)
set(under_prefix "")
set(folders "LIBDIR=${CMAKE_INSTALL_LIBDIR}" "INCLUDEDIR=${CMAKE_INSTALL_INCLUDEDIR}"
    "BINDIR=${CMAKE_INSTALL_BINDIR}" "DATADIR=${CMAKE_INSTALL_DATADIR}")
if(SKBUILD AND action STREQUAL install)
    if(NOT EXISTS "${built}/libhalfrt.so.0")
        message(FATAL_ERROR "The Python package needs halfrt's shared library, which is built only for Linux")
    endif()
    set(under_prefix /halfrt)
    set(folders "BINDIR=${SKBUILD_SCRIPTS_DIR}" "DATADIR=${built}/unused")
    # Free-threaded CPython has no stable ABI, so the module is then for that interpreter alone.
    set(for_python PYO3_NO_PYTHON=1)
    set(module _native.abi3.so)
    if(SKBUILD_SOABI MATCHES "^cpython-[0-9]+t")
        set(for_python "PYO3_PYTHON=${Python_EXECUTABLE}")
        set(module "_native.${SKBUILD_SOABI}.so")
    endif()
    add_custom_target(halfrt-python ALL ${with_rust} --unset=CARGO_BUILD_TARGET ${for_python} PYO3_BUILD_EXTENSION_MODULE=1
        "${HALFRT_CARGO}" build --locked --quiet ${vendored} --package=halfrt-python --profile=python
        WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}" VERBATIM)
    install(PROGRAMS "${cargo_folder}/python/libhalfrt_python.so" DESTINATION halfrt RENAME "${module}")
endif()
configure_file(cmake/install.cmake.in install.cmake @ONLY)
install(SCRIPT "${PROJECT_BINARY_DIR}/install.cmake")
