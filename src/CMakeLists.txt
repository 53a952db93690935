if(GALLOPER_WERROR)
  add_compile_options(-Werror)
endif()

# Each folder is one library. USES names the folders that it may include, and tests/layers.py holds it to them.
function(module name)
  cmake_parse_arguments(arg "" "" "USES;PRIVATE" ${ARGN})
  file(GLOB sources CONFIGURE_DEPENDS ${name}/*.cpp)
  list(FILTER sources EXCLUDE REGEX "/main.cpp$")
  add_library(galloper_${name} STATIC ${sources})
  list(TRANSFORM arg_USES PREPEND galloper_)
  target_include_directories(galloper_${name} PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
  target_link_libraries(galloper_${name} PUBLIC ${arg_USES} fmt::fmt tl::expected PRIVATE ${arg_PRIVATE})
endfunction()

module(core PRIVATE PkgConfig::sodium PkgConfig::utf8proc)
module(ground USES core PRIVATE Boost::headers)
module(rules USES core)
module(drill USES ground rules)
module(view USES drill)
module(orders USES view)
module(computer USES orders)
module(world USES orders)
module(fog USES world)
module(mechanics USES world)
module(turn USES mechanics fog)
module(assets)
module(formats USES orders assets PRIVATE yaml-cpp nlohmann_json::nlohmann_json PkgConfig::utf8proc ${CSV})
module(report USES formats PRIVATE nlohmann_json::nlohmann_json PkgConfig::rsvg PkgConfig::png)
module(store USES world formats PRIVATE PkgConfig::git2 nlohmann_json::nlohmann_json)
module(host USES turn computer report store PRIVATE Threads::Threads nlohmann_json::nlohmann_json)
module(mail USES core PRIVATE PkgConfig::gmime CURL::libcurl LibXml2::LibXml2 ${CCTZ})
module(post USES host mail)
module(cli USES post PRIVATE CLI11::CLI11)

target_compile_definitions(galloper_ground PRIVATE BOOST_ALLOW_DEPRECATED_HEADERS)
target_include_directories(galloper_report SYSTEM PRIVATE ${MUSTACHE_INCLUDE_DIR})
target_compile_definitions(galloper_host PUBLIC GALLOPER_VERSION="${PROJECT_VERSION}")

file(GLOB_RECURSE embedded CONFIGURE_DEPENDS
  assets/rules/*.yaml ${PROJECT_SOURCE_DIR}/templates/* ${PROJECT_SOURCE_DIR}/examples/*.yaml
  ${PROJECT_SOURCE_DIR}/schemas/*.json)
list(FILTER embedded EXCLUDE REGEX "/(report|case|mail).schema.json$")
add_custom_command(OUTPUT embedded.cpp
  COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} -DOUTPUT=embedded.cpp "-DFILES=${embedded}"
          -P ${CMAKE_CURRENT_SOURCE_DIR}/assets/embed.cmake
  DEPENDS ${embedded} assets/embed.cmake
  VERBATIM)
target_sources(galloper_assets PRIVATE embedded.cpp)

add_executable(galloper cli/main.cpp)
target_link_libraries(galloper PRIVATE galloper_cli)
# A large turn makes millions of small strings, and is a sixth quicker with it.
if(JEMALLOC AND NOT GALLOPER_FUZZ)
  target_link_libraries(galloper PRIVATE -Wl,--push-state,--no-as-needed ${JEMALLOC} -Wl,--pop-state)
endif()
