include(${PROJECT_SOURCE_DIR}/cmake/EmbedFiles.cmake)

set(folder ${PROJECT_SOURCE_DIR}/src/game/voyage/trials)
file(GLOB trials CONFIGURE_DEPENDS ${folder}/*.png ${folder}/*.ini)
hairline_embed_files(${CMAKE_CURRENT_BINARY_DIR}/trial_files.c trial_files ${trials})
file(GLOB samples CONFIGURE_DEPENDS samples/*)
hairline_embed_files(${CMAKE_CURRENT_BINARY_DIR}/sample_files.c sample_files ${samples})

hairline_add_module(stages
    SOURCES blend.c fit.c fresh_map.c jpeg.c kept.c keys.c legend.c marks.c merging.c notes.c
            overview.c painted.c parcel.c retouch.c samples.c sources.c subject.c text.c
            drawing/drawing.c drawing/lettering.c drawing/packing.c drawing/painting.c
            photo/backdrop.c photo/fixings.c photo/frame.c photo/ink.c photo/photo.c photo/plane.c
            photo/ruling/edges.c photo/ruling/erase.c photo/ruling/follow.c photo/ruling/gaps.c
            photo/ruling/ridges.c photo/ruling/ruling.c
            photo/sheet/bands.c photo/sheet/cloth.c photo/sheet/ground.c photo/sheet/paint.c
            photo/sheet/regions.c photo/sheet/sheet.c photo/sheet/slivers.c photo/sheet/survey.c
            ${CMAKE_CURRENT_BINARY_DIR}/trial_files.c ${CMAKE_CURRENT_BINARY_DIR}/sample_files.c
    USES hairline_art hairline_store)
