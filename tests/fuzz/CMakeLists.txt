option(HAIRLINE_FUZZ "Build the libFuzzer programs, as tests/long/fuzz.sh does" OFF)

# seeds_NAME runs a target on its seeds, which keeps it working between long runs, and can write
# them out. fuzz_NAME is the same target under libFuzzer.
function(hairline_add_fuzzer name)
    add_library(fuzz_target_${name} OBJECT fuzz_${name}.c)
    target_include_directories(fuzz_target_${name} PUBLIC ${PROJECT_SOURCE_DIR}/tests)
    target_compile_definitions(fuzz_target_${name} PUBLIC SDL_MAIN_HANDLED)
    target_link_libraries(fuzz_target_${name} PUBLIC ${ARGN})
    hairline_compile_options(fuzz_target_${name})

    add_executable(seeds_${name} seeds.c)
    target_link_libraries(seeds_${name} PRIVATE fuzz_target_${name})
    hairline_compile_options(seeds_${name})
    add_test(NAME fuzz_seeds_${name} COMMAND seeds_${name})

    if(HAIRLINE_FUZZ)
        add_executable(fuzz_${name})
        target_link_libraries(fuzz_${name} PRIVATE fuzz_target_${name})
        target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
    endif()
endfunction()

hairline_add_fuzzer(image image_samples)
hairline_add_fuzzer(masktool hairline_masktool)
hairline_add_fuzzer(replay hairline_store)
hairline_add_fuzzer(challenge hairline_stages)
hairline_add_fuzzer(scores hairline_store)
hairline_add_fuzzer(bundle hairline_stages)
hairline_add_fuzzer(settings hairline_store)
hairline_add_fuzzer(arguments hairline_app)
hairline_add_fuzzer(stage hairline_stages)
hairline_add_fuzzer(stage_text hairline_stages)
hairline_add_fuzzer(atlas hairline_sprites)
