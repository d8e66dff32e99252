include(${PROJECT_SOURCE_DIR}/cmake/EmbedFiles.cmake)

set(assets ${PROJECT_SOURCE_DIR}/assets)
file(GLOB embedded CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/game/*/outlines/*.png
     ${assets}/reliefs/*.png ${assets}/scenery/*.png ${assets}/*.png ${assets}/*.ttf)
hairline_embed_files(${CMAKE_CURRENT_BINARY_DIR}/embedded.c embedded_files ${embedded})

hairline_add_module(sprites
    SOURCES animation.c asset.c cutout.c image.c mask_files.c sheet.c sprite.c surface.c
            atlas/atlas.c atlas/json.c atlas/libgdx.c atlas/listing.c atlas/scanner.c
            atlas/xml.c
            formats/bmp.c formats/exif.c formats/format.c formats/gif.c formats/inflate.c
            formats/jpeg.c formats/keyed_png.c formats/png.c formats/qoi.c formats/recognize.c
            formats/tga.c formats/webp.c
            ${CMAKE_CURRENT_BINARY_DIR}/embedded.c
    USES hairline_base hairline::collision_sdl hairline_sdl2_image)
