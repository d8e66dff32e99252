if(WIN32)
    set(file_source file_windows.c)
else()
    set(file_source file_posix.c)
endif()

hairline_add_module(store
    SOURCES bindings.c calendar.c crc.c ${file_source} ini.c number.c replay.c replay_file.c
            replay_list.c run_summary.c scores.c scores_file.c settings.c span.c store.c
    USES hairline_game hairline_sdl2)
if(NOT WIN32)
    # Strict C11 hides flock, fsync and realpath.
    target_compile_definitions(hairline_store PRIVATE _DEFAULT_SOURCE _DARWIN_C_SOURCE)
endif()
