find_package(GTest REQUIRED)
find_package(benchmark REQUIRED)
# Debian's own Python, which has Debian's modules, may not be the first on the PATH.
find_program(SYSTEM_PYTHON python3 PATHS /usr/bin NO_DEFAULT_PATH REQUIRED)

file(GLOB support CONFIGURE_DEPENDS support/*.cpp)
add_library(galloper_test_support STATIC ${support})
target_include_directories(galloper_test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(galloper_test_support PUBLIC galloper_apps)

include(GoogleTest)

# Tests with the label `quick` make the quick suite, which is also what runs under the sanitizers.
file(GLOB unit_tests CONFIGURE_DEPENDS unit/*.cpp)
add_executable(galloper_unit_tests ${unit_tests})
target_link_libraries(galloper_unit_tests PRIVATE galloper_test_support GTest::gtest_main)
# These spend their time in the libraries, and their own code builds much sooner unoptimised.
target_compile_options(galloper_unit_tests PRIVATE -O0)
gtest_discover_tests(galloper_unit_tests DISCOVERY_MODE PRE_TEST PROPERTIES LABELS quick)

file(GLOB property_tests CONFIGURE_DEPENDS properties/*.cpp)
add_executable(galloper_property_tests ${property_tests})
target_link_libraries(galloper_property_tests PRIVATE galloper_test_support GTest::gtest_main)
target_compile_definitions(galloper_property_tests PRIVATE GALLOPER_CASES="${CMAKE_CURRENT_SOURCE_DIR}/cases")
gtest_discover_tests(galloper_property_tests DISCOVERY_MODE PRE_TEST)

add_library(galloper_bench STATIC benchmark/bench.cpp)
target_link_libraries(galloper_bench PUBLIC galloper_test_support benchmark::benchmark_main)
target_compile_definitions(galloper_bench PUBLIC GALLOPER_PROGRAM="$<TARGET_FILE:galloper>")
add_executable(galloper_benchmark benchmark/speed.cpp)
target_link_libraries(galloper_benchmark PRIVATE galloper_bench)
add_executable(galloper_release_benchmark benchmark/against_release.cpp)
target_link_libraries(galloper_release_benchmark PRIVATE galloper_bench)

add_library(galloper_interrupter MODULE interrupter/interrupter.cpp)
set_target_properties(galloper_interrupter PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_compile_options(galloper_interrupter PRIVATE -U_FORTIFY_SOURCE)

file(GLOB case_folders CONFIGURE_DEPENDS LIST_DIRECTORIES true cases/*)
foreach(folder IN LISTS case_folders)
  get_filename_component(name ${folder} NAME)
  add_test(NAME cases.${name} COMMAND galloper try ${folder})
  # Each case must expect something. `try` says "played" of one that does not.
  set_tests_properties(cases.${name} PROPERTIES LABELS quick FAIL_REGULAR_EXPRESSION "(^|\n)played  ")
endforeach()

file(GLOB command_tests CONFIGURE_DEPENDS commands/test_*.py)
foreach(file IN LISTS command_tests)
  get_filename_component(name ${file} NAME_WE)
  add_test(NAME commands.${name} COMMAND ${SYSTEM_PYTHON} -B -m unittest ${name} WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/commands)
  set_tests_properties(commands.${name} PROPERTIES ENVIRONMENT GALLOPER=$<TARGET_FILE:galloper>)
endforeach()

find_program(NODE node REQUIRED)
file(GLOB browser_tests CONFIGURE_DEPENDS browser/*.test.js)
foreach(file IN LISTS browser_tests)
  get_filename_component(name ${file} NAME_WE)
  add_test(NAME browser.${name} COMMAND ${NODE} --test ${file})
  set_tests_properties(browser.${name} PROPERTIES ENVIRONMENT GALLOPER=$<TARGET_FILE:galloper>)
endforeach()

set(python ${SYSTEM_PYTHON} -B)
add_test(NAME layers COMMAND ${python} ${CMAKE_CURRENT_SOURCE_DIR}/layers.py)

file(GLOB examples CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/examples ${PROJECT_SOURCE_DIR}/examples/*)
foreach(example IN LISTS examples)
  add_test(NAME signature.${example}
    COMMAND ${python} ${CMAKE_CURRENT_SOURCE_DIR}/signature.py $<TARGET_FILE:galloper> ${example})
  set_tests_properties(signature.${example} PROPERTIES LABELS quick)
endforeach()

set(soak ${python} ${CMAKE_CURRENT_SOURCE_DIR}/soak.py $<TARGET_FILE:galloper>)
add_test(NAME soak.quatre-bras COMMAND ${soak} --games 4)
foreach(example approach neerwinden mollwitz maida)
  add_test(NAME soak.${example} COMMAND ${soak} --games 2 --scenario ${example})
endforeach()

set_tests_properties(layers commands.test_tutorial PROPERTIES LABELS quick)
