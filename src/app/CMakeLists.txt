hairline_add_module(app
    SOURCES app.c app_events.c arguments.c demo.c headless.c input.c label.c loop.c menu.c
            menu_draw.c notices.c pads.c playback.c process.c run_table.c session.c widgets.c
            window.c
            screen.c screen_input.c screen_controls.c screen_lab.c screen_modes.c screen_options.c screen_pause.c
            screen_play.c screen_replays.c screen_results.c screen_scores.c screen_title.c
            screen_viewer.c
    USES hairline_art hairline_audio hairline_game hairline_lab hairline_pilot hairline_render
         hairline_sprites hairline_store hairline_sdl2)

add_executable(hairline WIN32 main.c)
target_compile_definitions(hairline PRIVATE HAIRLINE_VERSION="${PROJECT_VERSION}")
if(WIN32)
    # It supplies WinMain, and the arguments in UTF-8.
    target_link_libraries(hairline PRIVATE SDL2::SDL2main)
    target_link_libraries(hairline_app PRIVATE psapi)
endif()
target_link_libraries(hairline PRIVATE hairline_app)
hairline_compile_options(hairline)
