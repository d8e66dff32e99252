set(scratch ../store/scratch.c)

hairline_add_test(files SOURCES test_files.c ${scratch} USES hairline_render hairline_store)

file(GLOB_RECURSE fonts /usr/share/fonts/*.ttf /usr/share/fonts/*.otf)
if(fonts)
    # A desktop may have thousands.
    list(SUBLIST fonts 0 100 fonts)
endif()
list(JOIN fonts "\n" fonts)
file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/fonts.txt "${fonts}")
hairline_add_test(fonts SOURCES test_fonts.c ${scratch} USES hairline_render hairline_store)

# It stands in for a system call in a way that only MinGW links.
if(MINGW)
    hairline_add_test(desktop SOURCES test_desktop.c USES hairline_app)
endif()

# Node.js and Windows have no fork(), and no such signals, modes or limits.
if(UNIX AND NOT EMSCRIPTEN)
    hairline_add_test(saving SOURCES test_saving.c ${scratch} USES hairline_sprites hairline_store)
    target_compile_definitions(test_saving PRIVATE _DEFAULT_SOURCE _DARWIN_C_SOURCE)
endif()

if(UNIX AND NOT CMAKE_CROSSCOMPILING)
    hairline_add_test(signals SOURCES test_signals.c ${scratch} USES hairline_store)
    target_compile_definitions(test_signals PRIVATE _DEFAULT_SOURCE _DARWIN_C_SOURCE
        GAME="$<TARGET_FILE:hairline>" MASKTOOL="$<TARGET_FILE:hairline-mask>"
        IMAGE="${PROJECT_SOURCE_DIR}/assets/icon.png")
    add_dependencies(test_signals hairline hairline-mask)
endif()

# It counts how long a save sleeps.
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    target_link_options(test_store_processes PRIVATE -Wl,--wrap=SDL_Delay)
endif()
