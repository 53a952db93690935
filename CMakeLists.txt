cmake_minimum_required(VERSION 3.25)
project(Galloper VERSION 2.0.0 LANGUAGES CXX
  DESCRIPTION "play-by-email umpire for horse-and-musket wargames")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
  set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG" CACHE STRING "" FORCE)
endif()

option(GALLOPER_TESTS "Build the tests and the benchmark" OFF)
option(GALLOPER_WERROR "Treat warnings in src/ as errors" OFF)
option(GALLOPER_FUZZ "Build the fuzzer, with Clang and the sanitizers" OFF)

# Most of the time goes on the standard headers, so a folder's sources are compiled, and linted, several at once.
# No two of them may have a private name in common.
set(CMAKE_UNITY_BUILD ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 16)

# Designated initialisers leave out the fields that keep their defaults.
add_compile_options(-Wall -Wextra -Wno-missing-field-initializers)

if(GALLOPER_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=address,undefined)
endif()

find_package(PkgConfig REQUIRED)
find_package(Boost 1.74 REQUIRED)
find_package(CLI11 REQUIRED)
find_package(CURL REQUIRED)
find_package(fmt REQUIRED)
find_package(LibXml2 REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(Threads REQUIRED)
find_package(tl-expected REQUIRED)
find_package(yaml-cpp REQUIRED)
find_library(CCTZ cctz REQUIRED)
find_library(CSV csv REQUIRED)
find_library(JEMALLOC jemalloc)
find_path(MUSTACHE_INCLUDE_DIR kainjow/mustache.hpp REQUIRED)
pkg_check_modules(git2 REQUIRED IMPORTED_TARGET libgit2)
pkg_check_modules(gmime REQUIRED IMPORTED_TARGET gmime-3.0)
pkg_check_modules(png REQUIRED IMPORTED_TARGET libpng)
pkg_check_modules(rsvg REQUIRED IMPORTED_TARGET librsvg-2.0)
pkg_check_modules(sodium REQUIRED IMPORTED_TARGET libsodium)
pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)

add_subdirectory(src)
include(packaging/install.cmake)

if(GALLOPER_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(GALLOPER_TESTS OR GALLOPER_FUZZ)
  add_subdirectory(tests/fuzz)
endif()
