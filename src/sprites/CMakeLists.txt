include(${PROJECT_SOURCE_DIR}/cmake/EmbedFiles.cmake)

set(assets ${PROJECT_SOURCE_DIR}/assets)
file(GLOB embedded CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/game/*/outlines/*.png
     ${assets}/reliefs/*.png ${assets}/scenery/*.png ${assets}/*.png ${assets}/*.ttf)
hairline_embed_files(${CMAKE_CURRENT_BINARY_DIR}/embedded.c embedded_files ${embedded})

hairline_add_module(sprites
    SOURCES asset.c atlas.c atlas_frames.c atlas_json.c atlas_xml.c cutout.c film.c image.c
            inflate.c mask_files.c scanner.c sheet.c sprite.c
            format.c format_bmp.c format_gif.c format_jpeg.c format_png.c format_qoi.c format_tga.c
            format_webp.c keyed_png.c
            ${CMAKE_CURRENT_BINARY_DIR}/embedded.c
    USES hairline_base hairline::collision_sdl hairline_sdl2_image)
