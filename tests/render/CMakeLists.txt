add_library(render_studio STATIC studio.c)
target_include_directories(render_studio PUBLIC ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(render_studio PUBLIC hairline_render hairline_pilot)
hairline_compile_options(render_studio)

foreach(topic look overlay own_art seen_is_hit)
    hairline_add_test(render_${topic} SOURCES test_${topic}.c USES render_studio)
endforeach()
