# Writes OUTPUT, a source file whose FUNCTION returns each of PARTS, gzipped and in base64. With no parts, the text is
# empty. Zopfli writes the same format as gzip, and makes every report about 40 kB smaller.
foreach(part IN LISTS PARTS)
  execute_process(COMMAND ${ZOPFLI} --i3 -c ${part} COMMAND base64 --wrap=0 OUTPUT_VARIABLE packed COMMAND_ERROR_IS_FATAL ANY)
  string(APPEND text " ${packed}")
endforeach()
string(STRIP "${text}" text)
file(WRITE ${OUTPUT} "#include \"report/page/page_additions.hpp\"\n\n"
  "std::string_view galloper::report::${FUNCTION}() {\n"
  "    using namespace std::string_view_literals;\n"
  "    return \"${text}\"sv;\n}\n")
