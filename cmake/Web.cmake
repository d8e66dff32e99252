# Links for WebAssembly. Programs are for Node.js, where they see the real files and environment,
# except the one that hairline_add_web_site makes for browsers.

set(web_files ${CMAKE_CURRENT_LIST_DIR}/package/web)
set(for_browser $<BOOL:$<TARGET_PROPERTY:HAIRLINE_FOR_BROWSER>>)

# -O1 spares each test the slow passes that only make the download smaller.
set(node_options -O1 -sNODERAWFS -sEXIT_RUNTIME --pre-js=${web_files}/node-environment.js)
add_link_options(-sALLOW_MEMORY_GROWTH -sWASM_BIGINT "$<$<NOT:${for_browser}>:${node_options}>")

# Inline JavaScript, SDL's and ours, uses these without declaring them. They are in a file to keep
# their dollars from the shell.
file(WRITE ${PROJECT_BINARY_DIR}/runtime.json [=[["$ENV", "$autoResumeAudioContext", "$dynCall"]]=])
add_link_options(-sDEFAULT_LIBRARY_FUNCS_TO_INCLUDE=@${PROJECT_BINARY_DIR}/runtime.json)

# Links the game again, and puts it with its page in the build's folder "site".
function(hairline_add_web_site)
    set(site ${PROJECT_BINARY_DIR}/site)
    get_target_property(folder hairline SOURCE_DIR)
    get_target_property(sources hairline SOURCES)
    get_target_property(libraries hairline LINK_LIBRARIES)
    list(TRANSFORM sources PREPEND ${folder}/)

    add_executable(hairline_site ${sources} ${folder}/web_drop.c)
    target_link_libraries(hairline_site PRIVATE ${libraries} idbfs.js)
    target_compile_definitions(hairline_site PRIVATE
        $<TARGET_PROPERTY:hairline,COMPILE_DEFINITIONS>)
    target_link_options(hairline_site PRIVATE -sENVIRONMENT=web -sFORCE_FILESYSTEM
        -sEXPORTED_FUNCTIONS=_main,_malloc,_web_drop_file -sEXPORTED_RUNTIME_METHODS=FS,ccall)
    set_target_properties(hairline_site PROPERTIES
        HAIRLINE_FOR_BROWSER ON OUTPUT_NAME hairline RUNTIME_OUTPUT_DIRECTORY ${site})
    hairline_compile_options(hairline_site)

    configure_file(${web_files}/index.html ${site}/index.html COPYONLY)
    configure_file(${web_files}/page.js ${site}/page.js COPYONLY)
    configure_file(assets/icon.png ${site}/icon.png COPYONLY)
    configure_file(LICENSE ${site}/LICENSE.txt COPYONLY)
    if(HAIRLINE_PREFIX)
        file(COPY ${HAIRLINE_PREFIX}/licences DESTINATION ${site})
        configure_file(cmake/package/NOTICE.txt ${site}/licences COPYONLY)
    endif()
endfunction()
