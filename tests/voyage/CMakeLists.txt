# Shared with the benchmark.
add_library(voyage_sandbox STATIC habits.c sandbox.c)
target_include_directories(voyage_sandbox PUBLIC ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(voyage_sandbox PUBLIC hairline_art)
hairline_compile_options(voyage_sandbox)

foreach(topic bosses chips cut descent editions ground hull journey keystone matter pieces scoring
        spawner state)
    hairline_add_test(voyage_${topic} SOURCES test_${topic}.c USES voyage_sandbox)
endforeach()
hairline_add_test(voyage_picture SOURCES test_picture.c USES voyage_sandbox hairline_render)
hairline_add_test(voyage_solidity SOURCES test_solidity.c USES test_easel)
