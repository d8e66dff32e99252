# Fails if any file of FOLDER was changed, added or removed since its checksum was taken.
cmake_minimum_required(VERSION 3.21)

file(GLOB_RECURSE files RELATIVE ${FOLDER} ${FOLDER}/*)
list(FILTER files EXCLUDE REGEX "(^|/)\\.")
list(SORT files)
set(listing "")
foreach(file IN LISTS files)
    file(SHA256 ${FOLDER}/${file} sum)
    string(APPEND listing "${sum} ${file}\n")
endforeach()
string(SHA256 found "${listing}")
if(NOT found STREQUAL CHECKSUM)
    message(FATAL_ERROR " ${FOLDER} is frozen, since replays depend on it, but has changed.\n"
                        " Its checksum is now ${found}")
endif()
