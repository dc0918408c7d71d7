cmake_minimum_required(VERSION 3.25)
project(Workaday VERSION 0.1.0 LANGUAGES CXX)

option(WORKADAY_SANITIZE "Build with the address and undefined-behaviour sanitizers" OFF)
option(WORKADAY_TESTS "Build the tests and benchmarks" ON)
option(WORKADAY_BATCHES "Compile the files of a folder together, several at a time" ON)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(QT_QML_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/qml-modules)

# Qt 6.4's moc cannot parse GCC's <concepts>; its include guard hides it.
set(CMAKE_AUTOMOC_MOC_OPTIONS -D_GLIBCXX_CONCEPTS)

find_program(CCACHE ccache)
if(CCACHE)
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CCACHE})
endif()

if(NOT MSVC)
    # Fused multiply-add would make a run depend on the processor.
    add_compile_options(-ffp-contract=off -Wall -Wextra -Wshadow -Wconversion -Wno-sign-conversion
                        -Wnon-virtual-dtor -Wno-missing-field-initializers)
endif()
if(WORKADAY_SANITIZE)
    add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer)
    add_compile_definitions(_GLIBCXX_ASSERTIONS)
    add_link_options(-fsanitize=address,undefined)
endif()

include(src/batches.cmake)

find_package(Boost 1.71 REQUIRED CONFIG)
find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(pegtl REQUIRED)
find_package(Qt6 6.4 REQUIRED COMPONENTS Charts LinguistTools Quick Quick3D Svg Widgets)
find_package(SQLite3 REQUIRED)
find_package(TBB REQUIRED)
find_package(Threads REQUIRED)
find_package(tomlplusplus REQUIRED)
find_package(zstd REQUIRED)
find_package(BZip2 REQUIRED)
find_package(EXPAT REQUIRED)
find_package(ZLIB REQUIRED)
find_library(GEOGRAPHICLIB_LIBRARY GeographicLib REQUIRED)
find_library(GEOS_LIBRARY geos_c REQUIRED)
find_library(NLOPT_LIBRARY nlopt REQUIRED)
find_path(OSMIUM_INCLUDE_DIR osmium/version.hpp REQUIRED)
find_path(XXHASH_INCLUDE_DIR xxhash.h REQUIRED)

# Warnings are errors with the compiler and the Qt that CI uses. Others' new warnings must not stop a user's build.
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION MATCHES "^12\\." AND Qt6_VERSION MATCHES "^6\\.4\\.")
    set(CMAKE_COMPILE_WARNING_AS_ERROR ON)
endif()

add_subdirectory(src)
add_subdirectory(qml)
add_subdirectory(packaging)

if(WORKADAY_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
