hairline_add_test(masktool SOURCES test_masktool.c USES hairline_masktool image_samples)

# The real program, with a name that no 8-bit code page can spell. test_masktool writes the file.
add_test(NAME masktool_program COMMAND hairline-mask info ёж-画.png)
set_tests_properties(masktool PROPERTIES FIXTURES_SETUP masktool_images)
set_tests_properties(masktool_program PROPERTIES FIXTURES_REQUIRED masktool_images
    PASS_REGULAR_EXPRESSION "size=6x5 solid=7 bounds=1,1,4,3")
