# Shared with the soak.
add_library(hairline_test_driver STATIC driver.c ../store/scratch.c ../store/script.c)
target_include_directories(hairline_test_driver PUBLIC ${PROJECT_SOURCE_DIR}/tests)
target_include_directories(hairline_test_driver SYSTEM PUBLIC ${CMOCKA_INCLUDE_DIR})
target_compile_definitions(hairline_test_driver PUBLIC SDL_MAIN_HANDLED)
target_link_libraries(hairline_test_driver PUBLIC hairline_app ${CMOCKA_LIBRARY})
hairline_compile_options(hairline_test_driver)

hairline_add_test(arguments SOURCES test_arguments.c USES hairline_app)
hairline_add_test(app_window SOURCES test_window.c USES hairline_app)
foreach(name aiming belt comfort hud gamepad options play pointers releases screens sharing viewer voyage)
    hairline_add_test(app_${name} SOURCES test_${name}.c USES hairline_test_driver)
endforeach()
foreach(name carrying challenges drawing keeping nothing_lost opening pictures trials)
    hairline_add_test(app_${name} SOURCES test_${name}.c USES hairline_test_driver test_easel)
endforeach()

add_test(NAME app_command_line
         COMMAND ${CMAKE_COMMAND} "-DEMULATOR=${CMAKE_CROSSCOMPILING_EMULATOR}"
                 -DHAIRLINE=$<TARGET_FILE:hairline> -DOUTLINES=${PROJECT_SOURCE_DIR}/src/game/classic/outlines
                 -DFIXTURES=${PROJECT_SOURCE_DIR}/tests/fixtures
                 -DSYSTEM=${CMAKE_SYSTEM_NAME} -DWORK=${CMAKE_CURRENT_BINARY_DIR}/command_line
                 -P ${CMAKE_CURRENT_SOURCE_DIR}/CommandLine.cmake)
set_tests_properties(app_command_line PROPERTIES ENVIRONMENT ${HAIRLINE_NO_DBUS})
if(WIN32 AND CMAKE_CROSSCOMPILING)
    # The game starts wine's desktop, which holds its output open for as long as any other test runs.
    set_tests_properties(app_command_line PROPERTIES RUN_SERIAL ON)
endif()
