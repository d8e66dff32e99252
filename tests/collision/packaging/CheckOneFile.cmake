# Compiles FOLDER/hairline.c as a user would. CC must have nothing to say, and NM only hl_ names.
cmake_minimum_required(VERSION 3.21)

execute_process(COMMAND ${CC} -c ${FOLDER}/hairline.c -o one-file.o
    RESULT_VARIABLE status ERROR_VARIABLE said)
if(NOT status EQUAL 0 OR said)
    message(FATAL_ERROR "${CC} ended with ${status}:\n${said}")
endif()

execute_process(COMMAND ${NM} --extern-only --defined-only one-file.o OUTPUT_VARIABLE output)
string(REGEX MATCHALL " [A-Za-z] [^\n]+" symbols "${output}")
set(strangers ${symbols})
# Names that begin with an underscore or a dot are the toolchain's.
list(FILTER strangers EXCLUDE REGEX "^ . (hl_|[_.])")
if(strangers OR NOT output MATCHES "hl_overlaps")
    message(FATAL_ERROR "It must export hl_ symbols and no others: ${strangers}")
endif()
