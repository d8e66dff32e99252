# The host's compiler, with sdl2-compat on SDL3 in place of SDL2.
include(${CMAKE_CURRENT_LIST_DIR}/Prefix.cmake)
hairline_name_prefix(compat)
list(APPEND CMAKE_PREFIX_PATH ${HAIRLINE_PREFIX})
