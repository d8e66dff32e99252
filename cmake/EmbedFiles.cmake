# Turns files into C arrays with nothing but CMake, so that a cross build needs no host tool.
# The source that it writes defines a table of src/sprites/embedded.h.

if(NOT CMAKE_SCRIPT_MODE_FILE)
    # hairline_embed_files(OUTPUT TABLE FILE...) writes OUTPUT anew when the files or their list change.
    function(hairline_embed_files output table)
        file(CONFIGURE OUTPUT ${output}.list CONTENT "${ARGN}" @ONLY)
        add_custom_command(OUTPUT ${output}
            COMMAND ${CMAKE_COMMAND} -DOUTPUT=${output} -DTABLE=${table}
                    -P ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
            DEPENDS ${ARGN} ${output}.list ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
            COMMENT "Embedding the assets" VERBATIM)
    endfunction()
    return()
endif()

file(STRINGS ${OUTPUT}.list line ENCODING UTF-8)
string(REPLACE "\\;" ";" paths "${line}")
string(REPEAT "[0-9a-f]" 48 one_line)
set(source "#include \"sprites/embedded.h\"\n\n")
set(table "")
set(index 0)
foreach(path IN LISTS paths)
    # Numbers rather than a string literal, whose length MSVC limits.
    file(READ ${path} digits HEX)
    string(REGEX REPLACE "${one_line}" "\\0\n" digits "${digits}")
    string(REGEX REPLACE "[0-9a-f][0-9a-f]" "0x\\0," numbers "${digits}")
    get_filename_component(name ${path} NAME)
    string(APPEND source "static const unsigned char file_${index}[] = {\n${numbers}};\n")
    string(APPEND table "    {\"${name}\", file_${index}, sizeof file_${index}},\n")
    math(EXPR index "${index} + 1")
endforeach()
file(WRITE ${OUTPUT} "${source}\nconst embedded_file ${TABLE}[] = {\n${table}    {0},\n};\n")
