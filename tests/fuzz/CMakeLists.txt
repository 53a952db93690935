file(GLOB sources CONFIGURE_DEPENDS *.cpp)
# Without libFuzzer the same program only reads each file that it is given, which keeps the corpus as a test.
if(GALLOPER_FUZZ)
  list(FILTER sources EXCLUDE REGEX "/replay.cpp$")
else()
  list(FILTER sources EXCLUDE REGEX "/mutate.cpp$")
endif()
add_executable(galloper_fuzz ${sources})
target_link_libraries(galloper_fuzz PRIVATE
  galloper_channels nlohmann_json::nlohmann_json CURL::libcurl ${CMAKE_DL_LIBS})
target_include_directories(galloper_fuzz SYSTEM PRIVATE ${gio_INCLUDE_DIRS})
# The functions of containment.cpp must be found before those of the libraries that are loaded late.
target_link_options(galloper_fuzz PRIVATE
  LINKER:--export-dynamic-symbol=curl_easy_perform,--export-dynamic-symbol=g_subprocess_launcher_spawnv)
target_compile_definitions(galloper_fuzz PRIVATE GALLOPER_FUZZ_GAMES="${CMAKE_CURRENT_SOURCE_DIR}/games")
# The time goes on the readers, and the targets' own code builds much sooner unoptimised.
target_compile_options(galloper_fuzz PRIVATE -O0)

if(GALLOPER_FUZZ)
  target_link_options(galloper_fuzz PRIVATE -fsanitize=fuzzer)
else()
  file(GLOB targets CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/corpus corpus/*)
  foreach(target IN LISTS targets)
    file(GLOB corpus CONFIGURE_DEPENDS corpus/${target}/*)
    add_test(NAME fuzz.${target} COMMAND galloper_fuzz ${corpus})
    set_tests_properties(fuzz.${target} PROPERTIES LABELS quick ENVIRONMENT
      "GALLOPER_FUZZ_TARGET=${target};LSAN_OPTIONS=suppressions=${CMAKE_CURRENT_SOURCE_DIR}/known_leaks.txt")
  endforeach()
endif()
