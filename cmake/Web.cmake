# Links for WebAssembly. Programs are for Node.js, where they see the real files and environment,
# except the one that Site.cmake makes for browsers.

set(web_files ${CMAKE_CURRENT_LIST_DIR}/package/web)
set(for_browser $<BOOL:$<TARGET_PROPERTY:HAIRLINE_FOR_BROWSER>>)

# -O1 spares each test the slow passes that only make the download smaller.
set(node_options -O1 -sNODERAWFS -sEXIT_RUNTIME --pre-js=${web_files}/node-environment.js)
add_link_options(-sALLOW_MEMORY_GROWTH -sWASM_BIGINT "$<$<NOT:${for_browser}>:${node_options}>")

# Inline JavaScript, SDL's and ours, uses these without declaring them. They are in a file to keep
# their dollars from the shell.
file(WRITE ${PROJECT_BINARY_DIR}/runtime.json [=[["$ENV", "$autoResumeAudioContext", "$dynCall"]]=])
add_link_options(-sDEFAULT_LIBRARY_FUNCS_TO_INCLUDE=@${PROJECT_BINARY_DIR}/runtime.json)
