hairline_add_module(app
    SOURCES app.c app_events.c arguments.c challenges.c headless.c opening.c sharing.c stage_finder.c
            stage_watch.c state.c
            platform/folders.c platform/frame_clock.c platform/loop.c platform/process.c
            platform/scaler.c platform/window.c
            play/career.c play/demo.c play/flight.c play/flight_buttons.c play/lessons.c play/mode.c
            play/session.c play/sketchbook.c play/trials.c
            replay/playback.c replay/snapshots.c
            screens/busy.c screens/hints.c screens/page.c screens/run_labels.c screens/screen.c
            screens/screen_input.c
            screens/draw/draw.c screens/draw/setup.c screens/draw/toolbar.c
            screens/flight/ending.c screens/flight/lesson_retry.c screens/flight/pause.c
            screens/flight/play.c screens/flight/results.c screens/flight/run_facts.c screens/flight/verdict.c
            screens/menus/briefing.c screens/menus/controls.c screens/menus/lab.c
            screens/menus/modes.c screens/menus/options.c screens/menus/picker.c
            screens/menus/seed.c screens/menus/title.c screens/menus/typing.c
            screens/records/challenge.c screens/records/replays.c screens/records/run_table.c
            screens/records/score_pages.c screens/records/scores.c screens/records/share.c
            screens/records/viewer.c
            screens/stages/grid.c screens/stages/preview.c screens/stages/preview_crop.c
            screens/stages/preview_panes.c
            screens/stages/preview_title.c
            screens/stages/versions.c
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
