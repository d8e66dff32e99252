add_library(image_samples STATIC sample.c sample_png.c sample_others.c)
target_include_directories(image_samples PUBLIC ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(image_samples PUBLIC hairline_sprites)
hairline_compile_options(image_samples)

# The tests write their files under their working folder.
file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/replacements/sprites
                    ${CMAKE_CURRENT_BINARY_DIR}/ünïcode-画像)

hairline_add_test(image SOURCES test_image.c USES image_samples)
hairline_add_test(image_refusal SOURCES test_image_refusal.c USES image_samples)
target_compile_definitions(test_image_refusal
    PRIVATE FIXTURES="${PROJECT_SOURCE_DIR}/tests/fixtures")
hairline_add_test(asset SOURCES test_asset.c USES image_samples)
hairline_add_test(sprite SOURCES test_sprite.c USES image_samples)
hairline_add_test(image_corpus SOURCES test_image_corpus.c USES hairline_sprites)
set_tests_properties(image_corpus PROPERTIES SKIP_RETURN_CODE 77)
hairline_add_test(atlas SOURCES test_atlas.c USES hairline_sprites)
hairline_add_test(animation SOURCES test_animation.c USES hairline_sprites)
