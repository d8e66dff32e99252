hairline_add_module(masktool
    SOURCES export.c masktool.c picture.c request.c subject.c
    USES hairline_sprites)
target_compile_definitions(hairline_masktool PRIVATE HAIRLINE_VERSION="${PROJECT_VERSION}")

add_executable(hairline-mask main.c)
target_link_libraries(hairline-mask PRIVATE hairline_masktool)
hairline_compile_options(hairline-mask)
if(MINGW)
    target_link_options(hairline-mask PRIVATE -municode)
endif()
