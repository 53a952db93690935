find_package(GTest REQUIRED)
find_package(benchmark REQUIRED)
# Debian's own Python, which has Debian's modules, may not be the first on the PATH.
find_program(SYSTEM_PYTHON python3 PATHS /usr/bin NO_DEFAULT_PATH REQUIRED)

file(GLOB support CONFIGURE_DEPENDS support/*.cpp)
add_library(galloper_test_support STATIC ${support})
target_include_directories(galloper_test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(galloper_test_support PUBLIC galloper_host)

file(GLOB tests CONFIGURE_DEPENDS unit/*.cpp properties/*.cpp)
add_executable(galloper_tests ${tests})
target_link_libraries(galloper_tests PRIVATE galloper_test_support GTest::gtest_main)
target_compile_definitions(galloper_tests PRIVATE GALLOPER_CASES="${CMAKE_CURRENT_SOURCE_DIR}/cases")
include(GoogleTest)
gtest_discover_tests(galloper_tests DISCOVERY_MODE PRE_TEST)

add_executable(galloper_benchmark benchmark/run_benchmark.cpp)
target_link_libraries(galloper_benchmark PRIVATE galloper_test_support benchmark::benchmark_main)
target_compile_definitions(galloper_benchmark PRIVATE GALLOPER_PROGRAM="$<TARGET_FILE:galloper>")

file(GLOB case_folders CONFIGURE_DEPENDS LIST_DIRECTORIES true cases/*)
foreach(folder IN LISTS case_folders)
  get_filename_component(name ${folder} NAME)
  add_test(NAME cases.${name} COMMAND galloper try ${folder})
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

add_test(NAME layers COMMAND ${SYSTEM_PYTHON} -B ${CMAKE_CURRENT_SOURCE_DIR}/layers.py)
add_test(NAME soak COMMAND ${SYSTEM_PYTHON} -B ${CMAKE_CURRENT_SOURCE_DIR}/soak.py $<TARGET_FILE:galloper> --games 4)
