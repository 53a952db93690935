# CPack finds only the libraries that the program is linked with. This adds the packages of those that it loads late.
execute_process(
  COMMAND bash -c [[source "$0" && late_libraries_of "$1" | packages_of]]
          ${CMAKE_CURRENT_LIST_DIR}/../libraries.sh ${CPACK_GALLOPER_PROGRAM}
  OUTPUT_VARIABLE packages OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
string(REPLACE "\n" ", " packages "${packages}")
string(APPEND CPACK_DEBIAN_PACKAGE_DEPENDS ", ${packages}")
