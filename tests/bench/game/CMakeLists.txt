add_executable(bench_game main.c belt.c bosses.c busiest.c crowd.c deep.c field.c frames.c screens.c
                          speed.c startup.c voyage.c workers.c
                          ${PROJECT_SOURCE_DIR}/tests/classic/flight.c)
target_include_directories(bench_game PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_compile_definitions(bench_game PRIVATE SDL_MAIN_HANDLED _POSIX_C_SOURCE=200809L
                                              HAIRLINE_PROGRAM="$<TARGET_FILE:hairline>")
target_link_libraries(bench_game PRIVATE hairline_test_driver test_easel voyage_sandbox)
add_dependencies(bench_game hairline)
hairline_compile_options(bench_game)
