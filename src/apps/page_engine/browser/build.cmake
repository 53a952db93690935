# Builds the two engines that run in reports, one for battles and one for maps, and packs them as text into the library
# `galloper_packed_engine`. Each text is the worker's script and then the WebAssembly, each gzipped and in base64, with
# a space between them.
set(here ${CMAKE_CURRENT_LIST_DIR})
set(out ${CMAKE_CURRENT_BINARY_DIR}/engine)
file(MAKE_DIRECTORY ${out})

if(GALLOPER_ENGINE)
  find_program(WASM_COMPILER clang++-19 REQUIRED)
  find_program(ZOPFLI zopfli REQUIRED)
  find_path(YAML_JS_FOLDER yaml/package.json PATHS /usr/share/nodejs REQUIRED)
  # The libraries that are all in headers are the same for every machine, so they come from the usual place.
  set(compile ${WASM_COMPILER} --target=wasm32-wasi -std=c++20 -Oz -flto -DNDEBUG -fignore-exceptions
    -Wall -Wextra -Wno-missing-field-initializers -Wno-enum-constexpr-conversion
    -DFMT_HEADER_ONLY -DFMT_STATIC_THOUSANDS_SEPARATOR=44 -DJSON_NO_IO -DBOOST_DISABLE_THREADS -DBOOST_ALLOW_DEPRECATED_HEADERS
    -DBOOST_NO_CXX98_FUNCTION_BASE
    -I${CMAKE_CURRENT_SOURCE_DIR} -idirafter ${Boost_INCLUDE_DIRS})

  # Compiles as one the sources that match these patterns, and adds the object to the list that is named. It leaves out
  # the sources that use the disk or a compiled library, and any that an earlier part has taken.
  function(engine_part list name)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${ARGN})
    list(FILTER sources EXCLUDE REGEX
      "/(unicode|digest|confidence_interval|to_utf8|read_document|yaml_events|read_date|load_rules|load_map_rules|saved_game).cpp$")
    list(REMOVE_ITEM sources "" ${taken})
    if(NOT sources)
      return()
    endif()
    set(taken ${taken} ${sources} PARENT_SCOPE)
    list(TRANSFORM sources REPLACE "(.+)" "#include \"\\1\"\n")
    string(JOIN "" text ${sources})
    file(CONFIGURE OUTPUT ${out}/${name}.cpp CONTENT "${text}")
    add_custom_command(OUTPUT ${out}/${name}.o
      COMMAND ${CMAKE_CXX_COMPILER_LAUNCHER} ${compile} -MD -MF ${out}/${name}.d -c ${out}/${name}.cpp -o ${out}/${name}.o
      DEPENDS ${out}/${name}.cpp DEPFILE ${out}/${name}.d
      COMMENT "Building the engine's ${name}" VERBATIM)
    set(${list} ${${list}} ${out}/${name}.o PARENT_SCOPE)
  endfunction()

  engine_part(map_objects model_map model/map/*.cpp)
  engine_part(map_objects orders_map orders/map/*.cpp)
  engine_part(map_objects io_map io/map/*.cpp)
  engine_part(map_objects day campaign/day/*.cpp campaign/forecast_day.cpp battle/fog/map_knowledge.cpp)
  engine_part(map_objects map_receipt report/campaign/map_receipt.cpp report/campaign/map_sentences.cpp
    report/campaign/map_tags.cpp)
  engine_part(map_objects map_engine apps/page_engine/map/*.cpp ${here}/without_battles.cpp)
  engine_part(battle_objects ai_tasks ai/tasks/*.cpp)
  engine_part(battle_objects without_maps ${here}/without_maps.cpp)

  # Both engines have the rest, and the linker drops what each does not use.
  file(GLOB folders LIST_DIRECTORIES true RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} base/* model/* orders/* battle/*)
  list(REMOVE_ITEM folders base/statistics)
  foreach(folder IN LISTS folders ITEMS io/files io/json io/repair io/rules io/sheet io/yaml)
    string(REPLACE / _ name ${folder})
    engine_part(objects ${name} ${folder}/*.cpp)
  endforeach()
  engine_part(objects intake game/intake.cpp game/find_by_name.cpp)
  engine_part(objects receipt report/text/receipt.cpp report/text/blocks_text.cpp report/map/piece_tags.cpp report/page/summary.cpp
    report/text/aims_text.cpp)
  engine_part(objects page_engine apps/page_engine/*.cpp)

  # The readers take their keys from the schemas, and have no use for the descriptions.
  file(GLOB schemas ${PROJECT_SOURCE_DIR}/schemas/*.json)
  list(FILTER schemas INCLUDE REGEX "/(sheet|scenario|campaign|rules).schema.json$")
  add_custom_command(OUTPUT ${out}/schemas.o
    COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} -DOUTPUT=${out}/schemas.cpp "-DFILES=${schemas}" -DBARE=ON
            -P ${CMAKE_CURRENT_SOURCE_DIR}/io/files/embed.cmake
    COMMAND ${compile} -c ${out}/schemas.cpp -o ${out}/schemas.o
    DEPENDS ${schemas} io/files/embed.cmake VERBATIM)

  function(link_engine name)
    add_custom_command(OUTPUT ${out}/${name}.wasm
      COMMAND ${WASM_COMPILER} --target=wasm32-wasi -Oz -flto -mexec-model=reactor ${objects} ${ARGN} ${out}/schemas.o
              -o ${out}/${name}.wasm -Wl,--strip-all,--compress-relocations,--stack-first,-z,stack-size=4194304,--export-table
              -Wl,--export=allocate,--export=ask,--export=last_failure,--allow-undefined-file=${here}/imports.txt
      DEPENDS ${objects} ${ARGN} ${out}/schemas.o ${here}/imports.txt
      COMMENT "Linking ${name}.wasm" VERBATIM)
    set(${name}_parts ${out}/worker.js ${out}/${name}.wasm PARENT_SCOPE)
  endfunction()
  link_engine(engine ${battle_objects})
  link_engine(map_engine ${map_objects})

  add_custom_command(OUTPUT ${out}/worker.js
    COMMAND ${CMAKE_COMMAND} -E env NODE_PATH=${YAML_JS_FOLDER} ${ESBUILD} ${here}/worker.js --bundle --minify
            --define:process.env={} --log-level=error --outfile=${out}/worker.js
    DEPENDS ${here}/worker.js ${here}/yaml_events.js VERBATIM)
endif()

foreach(name engine map_engine)
  add_custom_command(OUTPUT ${out}/packed_${name}.cpp
    COMMAND ${CMAKE_COMMAND} "-DPARTS=${${name}_parts}" -DFUNCTION=packed_${name} -DOUTPUT=${out}/packed_${name}.cpp
            -DZOPFLI=${ZOPFLI} -P ${here}/pack.cmake
    DEPENDS ${${name}_parts} ${here}/pack.cmake VERBATIM)
endforeach()
add_library(galloper_packed_engine STATIC ${out}/packed_engine.cpp ${out}/packed_map_engine.cpp)
target_include_directories(galloper_packed_engine PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})

# Programs are given the library as a file, so that only their linking waits for the engine, and not their compiling.
target_link_libraries(galloper_report INTERFACE ${CMAKE_CURRENT_BINARY_DIR}/libgalloper_packed_engine.a)

# Nothing builds this target. It shows the linter how to read the sources in this folder.
file(GLOB stand_ins ${here}/*.cpp)
add_library(galloper_engine_stand_ins OBJECT EXCLUDE_FROM_ALL ${stand_ins})
target_link_libraries(galloper_engine_stand_ins PRIVATE galloper_apps ${json})
# This one and without_maps.cpp both define `open_engine`.
set_source_files_properties(${here}/without_battles.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
