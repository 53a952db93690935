if(GALLOPER_WERROR)
  add_compile_options(-Werror)
endif()

# Each layer is one library, made of its folder and its sub-folders. USES names the layers that it may include, and
# tests/layers.py holds it to them.
function(layer name)
  cmake_parse_arguments(arg "" "" "USES;PRIVATE" ${ARGN})
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.cpp)
  list(FILTER sources EXCLUDE REGEX "/main.cpp$|/page_engine/browser/")
  add_library(galloper_${name} STATIC ${sources})
  list(TRANSFORM arg_USES PREPEND galloper_)
  target_include_directories(galloper_${name} PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
  target_link_libraries(galloper_${name} PUBLIC ${arg_USES} fmt::fmt tl::expected PRIVATE ${arg_PRIVATE})

  # Without the unity build, the standard headers are compiled once for each layer.
  if(NOT CMAKE_UNITY_BUILD)
    target_precompile_headers(galloper_${name} PRIVATE <algorithm> <array> <functional> <map> <memory> <optional> <set>
      <span> <string> <variant> <vector> <fmt/core.h> <tl/expected.hpp>)
  endif()

  # A unity build joins the sources of each folder.
  set_target_properties(galloper_${name} PROPERTIES UNITY_BUILD_MODE GROUP)
  foreach(source IN LISTS sources)
    cmake_path(GET source PARENT_PATH folder)
    cmake_path(GET folder FILENAME folder)
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${folder})
  endforeach()
endfunction()

set(json nlohmann_json::nlohmann_json)
layer(base PRIVATE Boost::headers PkgConfig::sodium PkgConfig::utf8proc)
layer(model USES base)
layer(orders USES model)
layer(ai USES orders)
layer(battle USES orders)
layer(io USES battle PRIVATE yaml-cpp ${json} ${CSV} ${CCTZ} ${CMAKE_DL_LIBS})
layer(report USES io PRIVATE ${json})
layer(campaign USES report PRIVATE ${json})
layer(store USES io PRIVATE PkgConfig::git2 PkgConfig::isal PkgConfig::nettle ${json})
layer(game USES ai campaign store PRIVATE Threads::Threads ${json})
layer(hosting USES game PRIVATE ${CCTZ} ${json})
layer(channels USES hosting PRIVATE ${CCTZ} ${json})
layer(apps USES channels PRIVATE CLI11::CLI11 ${json})

# These libraries are loaded only when they are needed, by io/system/late_library.hpp, so only their headers are used here.
target_include_directories(galloper_io SYSTEM PRIVATE ${gio_INCLUDE_DIRS} ${icu_INCLUDE_DIRS})
target_include_directories(galloper_report SYSTEM PRIVATE ${rsvg_INCLUDE_DIRS} ${png_INCLUDE_DIRS})
target_include_directories(galloper_channels SYSTEM PRIVATE
  ${gmime_INCLUDE_DIRS} ${CURL_INCLUDE_DIRS} ${LIBXML2_INCLUDE_DIRS} ${microhttpd_INCLUDE_DIRS})

target_compile_definitions(galloper_base PRIVATE BOOST_ALLOW_DEPRECATED_HEADERS)
target_include_directories(galloper_report SYSTEM PRIVATE ${MUSTACHE_INCLUDE_DIR})
target_compile_definitions(galloper_game PUBLIC GALLOPER_VERSION="${PROJECT_VERSION}")

# The page's modules become one script, which gives the page's template the function `startPage`. A game that has
# modules of its own is bundled with the same options.
set(esbuild_options
  --bundle --global-name=page --footer:js=const{startPage}=page --minify --charset=utf8 --log-level=error)
list(JOIN esbuild_options " " esbuild_line)
target_compile_definitions(galloper_game PRIVATE GALLOPER_ESBUILD_OPTIONS="${esbuild_line}")
file(GLOB modules CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/templates/script/*.js)
set(bundle ${CMAKE_CURRENT_BINARY_DIR}/page-script.js)
add_custom_command(OUTPUT ${bundle}
  COMMAND ${ESBUILD} ${PROJECT_SOURCE_DIR}/templates/script/page.js ${esbuild_options} --outfile=${bundle}
  DEPENDS ${modules}
  VERBATIM)

# The server's own pages have a script each.
file(GLOB web_modules CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/web/script/*.js)
set(made ${bundle})
foreach(page console first_page reader ruling)
  set(script ${CMAKE_CURRENT_BINARY_DIR}/${page}.js)
  add_custom_command(OUTPUT ${script}
    COMMAND ${ESBUILD} ${PROJECT_SOURCE_DIR}/web/script/${page}.js --bundle --minify --charset=utf8 --log-level=error
            --outfile=${script}
    DEPENDS ${modules} ${web_modules}
    VERBATIM)
  list(APPEND made ${script})
endforeach()

file(GLOB_RECURSE embedded CONFIGURE_DEPENDS
  ${PROJECT_SOURCE_DIR}/rules/*.yaml ${PROJECT_SOURCE_DIR}/templates/* ${PROJECT_SOURCE_DIR}/examples/*.yaml
  ${PROJECT_SOURCE_DIR}/schemas/*.json ${PROJECT_SOURCE_DIR}/web/*.html ${PROJECT_SOURCE_DIR}/web/*.css)
list(FILTER embedded EXCLUDE REGEX "/(report|case|mail).schema.json$")
add_custom_command(OUTPUT embedded.cpp
  COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} -DOUTPUT=embedded.cpp "-DFILES=${embedded}" "-DMADE=${made}"
          -P ${CMAKE_CURRENT_SOURCE_DIR}/io/files/embed.cmake
  DEPENDS ${embedded} ${made} io/files/embed.cmake
  VERBATIM)
target_sources(galloper_io PRIVATE embedded.cpp)

include(apps/page_engine/browser/build.cmake)

add_executable(galloper apps/cli/main.cpp)
target_link_libraries(galloper PRIVATE galloper_apps)
# A large turn makes millions of small strings, and is a sixth quicker with it.
if(JEMALLOC AND NOT GALLOPER_SANITIZE)
  target_link_libraries(galloper_apps INTERFACE -Wl,--push-state,--no-as-needed ${JEMALLOC} -Wl,--pop-state)
endif()
