# ctest runs a short soak; tests/long/app.sh runs the full one, and the limits.
hairline_add_test(soak SOURCES test_soak.c USES hairline_test_driver)
target_compile_definitions(test_soak PRIVATE PICTURE="${PROJECT_SOURCE_DIR}/assets/icon.png")
hairline_add_test(soak_stages SOURCES test_stages.c USES hairline_test_driver)

add_executable(check_limits EXCLUDE_FROM_ALL check_limits.c)
target_link_libraries(check_limits PRIVATE hairline_test_driver)
hairline_compile_options(check_limits)
