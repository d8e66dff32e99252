# Fails if a file under ROOT includes one of Classic's private headers, by whatever path, unless it
# is Classic's own or one of its tests.
cmake_minimum_required(VERSION 3.21)

file(GLOB_RECURSE files RELATIVE ${ROOT} ${ROOT}/src/*.[ch] ${ROOT}/tests/*.[ch])
list(FILTER files EXCLUDE REGEX "^(src/game|tests)/classic/")
foreach(file IN LISTS files)
    file(STRINGS ${ROOT}/${file} lines REGEX "^ *# *include *[<\"].*classic/")
    list(FILTER lines EXCLUDE REGEX "game/classic/classic\\.h|\"classic/flight\\.h")
    if(lines)
        message(SEND_ERROR " ${file} looks inside Classic: ${lines}")
    endif()
endforeach()
