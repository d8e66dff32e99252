hairline_add_module(app
    SOURCES app.c app_events.c arguments.c career.c demo.c flight.c flight_buttons.c headless.c hints.c
            loop.c marks.c mode.c page.c playback.c process.c run_labels.c scaler.c screen.c
            screen_input.c session.c sharing.c stage_finder.c stage_watch.c state.c trials.c window.c
            screens/briefing.c screens/controls.c screens/ending.c screens/grid.c screens/lab.c
            screens/lesson_retry.c screens/modes.c screens/options.c screens/pause.c screens/play.c
            screens/preview.c screens/preview_panes.c screens/replays.c screens/results.c
            screens/run_facts.c screens/run_table.c screens/scores.c screens/seed.c screens/share.c
            screens/title.c screens/viewer.c
    USES hairline_art hairline_audio hairline_lab hairline_stages hairline_store hairline_ui)

add_executable(hairline WIN32 main.c)
target_compile_definitions(hairline PRIVATE HAIRLINE_VERSION="${PROJECT_VERSION}")
if(WIN32)
    # It supplies WinMain, and the arguments in UTF-8.
    target_link_libraries(hairline PRIVATE SDL2::SDL2main)
    target_link_libraries(hairline_app PRIVATE psapi)
endif()
target_link_libraries(hairline PRIVATE hairline_app)
hairline_compile_options(hairline)
