if(WIN32)
    set(file_sources file_windows.c path_windows.c)
else()
    set(file_sources file_posix.c)
endif()

hairline_add_module(base
    SOURCES array.c box.c coder.c command_line.c crc.c error.c ${file_sources} number.c path.c span.c
            stream.c unicode.c writer.c
    USES hairline::collision hairline_sdl2)
if(NOT WIN32)
    # Strict C11 hides flock, fsync and readlink.
    target_compile_definitions(hairline_base
        PRIVATE _DEFAULT_SOURCE _DARWIN_C_SOURCE _FILE_OFFSET_BITS=64)
endif()
