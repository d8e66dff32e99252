add_library(game_sandbox STATIC sandbox.c)
target_include_directories(game_sandbox PUBLIC ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(game_sandbox PUBLIC hairline_game)
hairline_compile_options(game_sandbox)

foreach(topic contact pulse scoring ship spawner state)
    hairline_add_test(game_${topic} SOURCES test_${topic}.c USES game_sandbox)
endforeach()
