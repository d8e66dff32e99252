include(${PROJECT_SOURCE_DIR}/cmake/EmbedFiles.cmake)

set(folder ${PROJECT_SOURCE_DIR}/src/game/voyage/trials)
file(GLOB trials CONFIGURE_DEPENDS ${folder}/*.png ${folder}/*.ini)
hairline_embed_files(${CMAKE_CURRENT_BINARY_DIR}/trial_files.c trial_files ${trials})

hairline_add_module(stages
    SOURCES fit.c kept.c keys.c legend.c notes.c overview.c painted.c sources.c text.c
            ${CMAKE_CURRENT_BINARY_DIR}/trial_files.c
    USES hairline_art hairline_store)
