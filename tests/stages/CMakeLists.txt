# Shared with the app's tests.
add_library(test_easel STATIC camera.c easel.c)
target_include_directories(test_easel PUBLIC ${PROJECT_SOURCE_DIR}/tests)
target_include_directories(test_easel SYSTEM PUBLIC ${CMOCKA_INCLUDE_DIR})
target_compile_definitions(test_easel PUBLIC SDL_MAIN_HANDLED)
target_link_libraries(test_easel PUBLIC hairline_stages voyage_sandbox
    ${CMOCKA_LIBRARY} $<$<BOOL:${UNIX}>:m>)
hairline_compile_options(test_easel)

foreach(topic fresh_maps maps pictures text trials)
    hairline_add_test(stages_${topic} SOURCES test_${topic}.c USES test_easel)
endforeach()
foreach(topic photos photo_clutter photo_colours)
    hairline_add_test(stages_${topic} SOURCES test_${topic}.c paper.c USES test_easel)
endforeach()
hairline_add_test(stages_files SOURCES test_files.c ../store/scratch.c USES test_easel)
target_compile_definitions(test_stages_files PRIVATE DOCS="${PROJECT_SOURCE_DIR}/docs")

add_executable(trial_search trial_search.c)
target_link_libraries(trial_search PRIVATE test_easel)
hairline_compile_options(trial_search)
