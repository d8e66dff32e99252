# The web site: the game, linked again for browsers, with its page in the build's folder "site".

set(site ${PROJECT_BINARY_DIR}/site)
set(program ${PROJECT_BINARY_DIR}/site-program)
set(page ${PROJECT_SOURCE_DIR}/src/web)
set(app ${PROJECT_SOURCE_DIR}/src/app)

add_executable(hairline_site_program ${app}/main.c ${app}/platform/web.c)
target_link_libraries(hairline_site_program PRIVATE hairline_app)
target_compile_definitions(hairline_site_program PRIVATE HAIRLINE_SITE
    $<TARGET_PROPERTY:hairline,COMPILE_DEFINITIONS>)

# What game.js calls.
set(exported tell redraw interrupt take_input is_bound fullscreen_changed reads_image drop_file
    export save save_ended write_journal recover)
list(TRANSFORM exported PREPEND _web_)
list(JOIN exported , exported)
target_link_options(hairline_site_program PRIVATE -sENVIRONMENT=web -sFORCE_FILESYSTEM
    --js-library=${page}/bridge.js -sEXPORTED_FUNCTIONS=_main,_malloc,${exported}
    -sEXPORTED_RUNTIME_METHODS=FS,ccall)
set_target_properties(hairline_site_program PROPERTIES HAIRLINE_FOR_BROWSER ON OUTPUT_NAME hairline
    RUNTIME_OUTPUT_DIRECTORY ${program} LINK_DEPENDS ${page}/bridge.js)
hairline_compile_options(hairline_site_program)

set(assemble ${CMAKE_CURRENT_LIST_DIR}/package/web/assemble.cmake)
file(GLOB page_files CONFIGURE_DEPENDS ${page}/*)
add_custom_command(OUTPUT ${site}/index.html
    COMMAND ${CMAKE_COMMAND} -DPAGE=${page} -DPROGRAM=${program} -DSITE=${site}
            -DZIP=${PROJECT_BINARY_DIR}/hairline-${PROJECT_VERSION}-web.zip
            -DLICENCES=${HAIRLINE_PREFIX}/licences -P ${assemble}
    DEPENDS hairline_site_program ${assemble} ${page_files} ${PROJECT_SOURCE_DIR}/assets/icon.png
    VERBATIM)
add_custom_target(hairline_site ALL DEPENDS ${site}/index.html)
