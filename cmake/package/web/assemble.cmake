# Lays out the site anew in the folder SITE, from the folders PAGE, PROGRAM and LICENCES, and packs
# it as ZIP if that is given.
#
# With no cache headers, a reload asks the server only for index.html. So all that it loads lies in
# a folder that is named after its contents, and no address ever means two different files.
cmake_minimum_required(VERSION 3.21)

set(root ${CMAKE_CURRENT_LIST_DIR}/../../..)
set(templates ${PAGE}/index.html ${PAGE}/worker.js)
file(GLOB files ${PAGE}/*)
list(REMOVE_ITEM files ${templates} ${PAGE}/bridge.js)
list(APPEND files ${PROGRAM}/hairline.js ${PROGRAM}/hairline.wasm ${root}/assets/icon.png)

# Sets `into` to a JSON object of each file's name and its SHA-256.
function(list_hashes into)
    set(json "{}")
    foreach(file IN LISTS ARGN)
        cmake_path(GET file FILENAME name)
        file(SHA256 ${file} hash)
        string(JSON json SET ${json} ${name} \"${hash}\")
    endforeach()
    set(${into} ${json} PARENT_SCOPE)
endfunction()

list_hashes(everything ${files} ${templates})
string(SHA256 digest ${everything})
string(SUBSTRING ${digest} 0 12 digest)

# The templates name these two.
set(release release-${digest})
list_hashes(hashes ${files})

file(REMOVE_RECURSE ${SITE})
file(COPY ${files} DESTINATION ${SITE}/${release})
configure_file(${root}/LICENSE ${SITE}/LICENSE.txt COPYONLY)
if(EXISTS ${LICENCES})
    file(COPY ${LICENCES}/ ${root}/cmake/package/NOTICE.txt DESTINATION ${SITE}/licences)
endif()
foreach(template IN LISTS templates)
    configure_file(${template} ${SITE} @ONLY)
endforeach()

# With index.html at its top, where itch.io looks for it.
if(ZIP)
    file(GLOB contents RELATIVE ${SITE} ${SITE}/*)
    execute_process(COMMAND ${CMAKE_COMMAND} -E tar cf ${ZIP} --format=zip ${contents}
                    WORKING_DIRECTORY ${SITE} COMMAND_ERROR_IS_FATAL ANY)
endif()
