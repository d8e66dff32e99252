# The web site: the game, linked again for browsers, with its page in the build's folder "site".

set(site ${PROJECT_BINARY_DIR}/site)
set(page ${PROJECT_SOURCE_DIR}/src/web)
set(app ${PROJECT_SOURCE_DIR}/src/app)

add_executable(hairline_site ${app}/main.c ${app}/web.c)
target_link_libraries(hairline_site PRIVATE hairline_app)
target_compile_definitions(hairline_site PRIVATE HAIRLINE_SITE
    $<TARGET_PROPERTY:hairline,COMPILE_DEFINITIONS>)

# What game.js calls.
set(exported tell redraw interrupt is_bound fullscreen_changed drop_file save save_ended
    write_journal recover)
list(TRANSFORM exported PREPEND _web_)
list(JOIN exported , exported)
target_link_options(hairline_site PRIVATE -sENVIRONMENT=web -sFORCE_FILESYSTEM
    --js-library=${page}/bridge.js -sEXPORTED_FUNCTIONS=_main,_malloc,${exported}
    -sEXPORTED_RUNTIME_METHODS=FS,ccall)
set_target_properties(hairline_site PROPERTIES HAIRLINE_FOR_BROWSER ON OUTPUT_NAME hairline
    RUNTIME_OUTPUT_DIRECTORY ${site} LINK_DEPENDS ${page}/bridge.js)
hairline_compile_options(hairline_site)

file(GLOB page_files CONFIGURE_DEPENDS RELATIVE ${page} ${page}/*)
list(REMOVE_ITEM page_files bridge.js)
foreach(name IN LISTS page_files)
    configure_file(${page}/${name} ${site}/${name} COPYONLY)
endforeach()
configure_file(${PROJECT_SOURCE_DIR}/assets/icon.png ${site}/icon.png COPYONLY)

# What offline.js keeps a copy of.
list(APPEND page_files hairline.js hairline.wasm icon.png)
list(JOIN page_files "\", \"" quoted)
file(WRITE ${site}/files.json "[\"${quoted}\"]\n")

configure_file(${PROJECT_SOURCE_DIR}/LICENSE ${site}/LICENSE.txt COPYONLY)
if(HAIRLINE_PREFIX)
    file(COPY ${HAIRLINE_PREFIX}/licences DESTINATION ${site})
    configure_file(${CMAKE_CURRENT_LIST_DIR}/package/NOTICE.txt ${site}/licences COPYONLY)
endif()
