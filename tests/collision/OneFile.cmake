# The one-file form, against the same oracle and in every kernel.
set(one_file ${PROJECT_BINARY_DIR}/one-file)
set_source_files_properties(${one_file}/hairline.c PROPERTIES GENERATED ON)

# The tests' includes lead to its header.
foreach(header collision collision_sdl)
    file(CONFIGURE OUTPUT one-file/hairline/${header}.h CONTENT "#include <hairline.h>\n")
endforeach()

get_target_property(oracle_sources collision_oracle SOURCES)
add_library(one_file_oracle STATIC ${one_file}/hairline.c ${oracle_sources})
add_dependencies(one_file_oracle hairline_one_file)
target_include_directories(one_file_oracle
    PUBLIC ${PROJECT_SOURCE_DIR}/tests ${one_file} ${CMAKE_CURRENT_BINARY_DIR}/one-file)
target_link_libraries(one_file_oracle PUBLIC $<$<NOT:$<BOOL:${MSVC}>>:m>)
hairline_compile_options(one_file_oracle)

foreach(name oracle pinned terrain)
    hairline_add_test(one_file_${name} SOURCES test_${name}.c USES one_file_oracle)
endforeach()
hairline_add_test(one_file_kernels SOURCES test_kernels.c USES one_file_oracle)

if(NOT MSVC)
    add_test(NAME one_file_needs_no_flag
        COMMAND ${CMAKE_COMMAND} -DCC=${CMAKE_C_COMPILER} -DNM=${CMAKE_NM} -DFOLDER=${one_file}
                -P ${CMAKE_CURRENT_SOURCE_DIR}/packaging/CheckOneFile.cmake)
endif()
